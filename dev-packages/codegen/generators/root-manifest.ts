// npm installs only the root from a git URL, so the root lists each library that the build bundles.
import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { GeneratedFiles } from '../generated-files.ts';

type Versions = Record<string, string>;

interface Manifest {
  dependencies?: Versions;
  devDependencies?: Versions;
}

const TOOLS =
  /^(@jest\/|@swc\/|@types\/node$|@opentelemetry\/api$|fast-check$|jest$|ox|tsdown$|typescript$)/;

export function generateOutputs(root: string): GeneratedFiles {
  const readManifest = (path: string): Manifest =>
    JSON.parse(readFileSync(join(root, path), 'utf8'));
  const manifest = readManifest('package.json');
  const tools = Object.entries(manifest.devDependencies ?? {}).filter(([name]) => TOOLS.test(name));
  const bundledDependencies = globSync('packages/*/package.json', { cwd: root })
    .toSorted()
    .flatMap((path) => Object.entries(readManifest(path).dependencies ?? {}))
    .filter(([name]) => !name.startsWith('@spanglass/') && !manifest.dependencies?.[name]);
  manifest.devDependencies = Object.fromEntries(
    [...tools, ...bundledDependencies].toSorted(([left], [right]) => (left < right ? -1 : 1)),
  );
  return { 'package.json': `${JSON.stringify(manifest, null, 2)}\n` };
}
