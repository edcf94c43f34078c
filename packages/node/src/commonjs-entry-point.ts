// Any `--import` flag makes Node load the entry point through the ESM loader, which ignores require
// hooks such as ts-node's. This restores the CommonJS loader for an entry point that needs one.
import Module from 'node:module';
import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { tryRead } from '@spanglass/protocols';

/** Node itself handles `.js`, `.json` and `.node`. */
const BUILT_IN_EXTENSION_COUNT = 3;
const ESM_EXTENSIONS = new Set(['.mjs', '.mts', '.wasm']);

function isCompiledByRequireHook(url: string): boolean {
  const { _extensions: extensions } = Module as unknown as { _extensions: object };
  if (Object.keys(extensions).length <= BUILT_IN_EXTENSION_COUNT) return false;
  const path = fileURLToPath(url);
  const extension = extname(path);
  if (!(extension in extensions) || ESM_EXTENSIONS.has(extension)) return false;
  const require = Module.createRequire(url);
  // The ts-node command replaces `process.argv[1]` with the script that it starts.
  if (require.resolve(process.argv[1]!) !== path) return false;
  const manifestPath = Module.findPackageJSON(url);
  return !manifestPath?.endsWith('package.json') || require(manifestPath).type !== 'module';
}

/** Call only if Spanglass is the sole `--import`: any other one selects the ESM loader anyway. */
export function restoreCommonJsEntryPoint(): void {
  Module.registerHooks({
    load: (url, context, nextLoad) =>
      nextLoad(
        url,
        tryRead(() => isCompiledByRequireHook(url)) ? { ...context, format: 'commonjs' } : context,
      ),
  });
}
