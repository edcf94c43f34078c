import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';

const resolvePath = (relativePath) => fileURLToPath(new URL(relativePath, import.meta.url));
const { resolve } = createRequire(import.meta.url);

const FONT_PATH = resolve('@fontsource-variable/inter/files/inter-latin-wght-normal.woff2');

const staticFilesPlugin = {
  name: 'static-files',
  generateBundle() {
    const stylesheetNames = readdirSync(resolvePath('../../packages/web/src/styles')).toSorted();
    const stylesheetPaths = [
      resolve('uplot/dist/uPlot.min.css'),
      ...stylesheetNames.map((name) => resolvePath(`../../packages/web/src/styles/${name}`)),
    ];
    const files = {
      'index.html': readFileSync(resolvePath('../../packages/web/src/index.html')),
      'icon.svg': readFileSync(resolvePath('../../packages/web/src/icon.svg')),
      'inter.woff2': readFileSync(FONT_PATH),
      'page.css': stylesheetPaths.map((file) => readFileSync(file, 'utf8')).join('\n'),
    };
    for (const [name, source] of Object.entries(files))
      this.emitFile({ type: 'asset', fileName: `page/${name}`, source });
  },
};

/** The third-party files in the web UI that are not JavaScript modules. */
export const PAGE_ASSETS = [FONT_PATH];

/** tsdown's settings for `dist/page`. */
export const pageBuildConfig = {
  entry: { 'page/page': 'packages/web/src/main.tsx' },
  tsconfig: 'packages/web/tsconfig.json',
  platform: 'browser',
  target: 'es2023',
  fixedExtension: false,
  logLevel: 'warn',
  dts: false,
  minify: true,
  // React Query's "use client" directive has no effect in a client-only bundle.
  checks: { moduleLevelDirective: false },
  define: { 'process.env.NODE_ENV': '"production"' },
  deps: { onlyBundle: false },
  plugins: [staticFilesPlugin],
};
