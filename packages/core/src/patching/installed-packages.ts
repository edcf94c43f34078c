// Finds the application's copies of a package on disk.
import { existsSync, readdirSync, realpathSync } from 'node:fs';
import Module from 'node:module';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { tryRead } from '@spanglass/protocols';

/** Returns the directory that `specifier` resolves to from the application, if it is installed. */
export function findPackageDirectory(specifier: string): string | undefined {
  const basePaths = [process.argv[1], join(process.cwd(), 'index.js')];
  for (const basePath of basePaths) {
    const manifestPath =
      basePath && tryRead(() => Module.findPackageJSON(specifier, pathToFileURL(basePath)));
    if (manifestPath) return realpathSync(dirname(manifestPath));
  }
  return undefined;
}

function listSymlinkTargets(directory: string): string[] {
  const entries = tryRead(() => readdirSync(directory, { withFileTypes: true })) ?? [];
  return entries.flatMap((entry) => {
    const path = join(directory, entry.name);
    if (entry.name.startsWith('@')) return listSymlinkTargets(path);
    return entry.isSymbolicLink() ? (tryRead(() => realpathSync.native(path)) ?? []) : [];
  });
}

let linkedModuleDirectories: string[] | undefined;

/** Returns the directories of the application's copy and of transitive copies in pnpm's layout. */
export function findPackageCopies(packageName: string): string[] {
  linkedModuleDirectories ??= [...new Set([findPackageDirectory('./'), process.cwd()])]
    .flatMap((directory) => (directory ? listSymlinkTargets(join(directory, 'node_modules')) : []))
    .flatMap((path) => /^.*[/\\]node_modules(?=[/\\])/.exec(path)?.[0] ?? []);
  const linkedCopies = linkedModuleDirectories
    .map((directory) => join(directory, packageName))
    .filter((path) => existsSync(path))
    .map((path) => realpathSync(path));
  return [...new Set([findPackageDirectory(packageName) ?? [], linkedCopies].flat())];
}
