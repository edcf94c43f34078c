// `node build.ts [outfile]` builds a single file that runs without node_modules or flags.
import { join } from 'node:path';
import { build } from 'esbuild';

await build({
  entryPoints: [join(import.meta.dirname, 'app.ts')],
  outfile: process.argv[2] ?? join(import.meta.dirname, 'dist/app.mjs'),
  bundle: true,
  minify: true,
  platform: 'node',
  format: 'esm',
});
