// Finds the modules that were loaded before the hooks were set.
import { existsSync } from 'node:fs';
import Module from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { tryRead } from '@spanglass/protocols';
import { findPackageCopies } from './installed-packages.ts';
import { type LoadListener, NODE_MODULES } from './module-hooks.ts';

interface CommonJsModule {
  exports: unknown;
  loaded: boolean;
  _compile(source: string, filename: string, format: string): void;
}

const commonJsLoader = Module as unknown as {
  new (id: string): CommonJsModule;
  _cache: Record<string, CommonJsModule | undefined>;
};

/**
 * Returns the namespace of the ES module at `path`, or throws if it is not loaded. Node does not
 * expose its ESM cache, so this imports the module while a hook rejects every new load.
 */
function getImportedNamespace(path: string): unknown {
  const blockingHooks = Module.registerHooks({
    load() {
      throw new Error('The module is not loaded.');
    },
  });
  try {
    const name = `${path}.spanglass-probe.mjs`;
    const probe = new commonJsLoader(name);
    probe._compile(
      `export * as target from ${JSON.stringify(pathToFileURL(path).href)};`,
      name,
      'module',
    );
    return (probe.exports as { target: unknown }).target;
  } finally {
    blockingHooks.deregister();
  }
}

/** Calls `listener` for each of `files` that is already loaded. Returns false if none is. */
export function visitLoadedModules(
  packageName: string,
  files: string[],
  listener: LoadListener,
): boolean {
  const exportsByPath = new Map<string, unknown>();
  const pathSuffixes = files.map((file) => `${NODE_MODULES}${packageName}/${file}`);
  for (const [filename, cachedModule] of Object.entries(commonJsLoader._cache)) {
    const path = filename.replaceAll('\\', '/');
    if (cachedModule?.loaded && pathSuffixes.some((suffix) => path.endsWith(suffix))) {
      exportsByPath.set(path, cachedModule.exports);
    }
  }
  const paths = findPackageCopies(packageName).flatMap((directory) =>
    files.map((file) => join(directory, file)),
  );
  for (const path of paths) {
    if (commonJsLoader._cache[path] || !existsSync(path)) continue;
    const exports = tryRead(() => getImportedNamespace(path));
    if (exports) exportsByPath.set(path.replaceAll('\\', '/'), exports);
  }
  exportsByPath.forEach((exports, path) => listener(exports, path));
  return exportsByPath.size > 0;
}
