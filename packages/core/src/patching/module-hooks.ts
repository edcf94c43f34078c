// Notifies listeners after specific files are evaluated. Instrumentors patch the exported objects
// in place, so no module needs a wrapper.
import Module from 'node:module';
import { fileURLToPath } from 'node:url';
import { getSharedState } from '../runtime/shared-state.ts';
import { runSafely } from '../runtime/warnings.ts';
import { buildReplacementCode } from './declared-functions.ts';

/** `path` is the file's path or URL, with forward slashes. */
export type LoadListener = (exports: unknown, path: string) => void;

interface CommonJsModule {
  exports: unknown;
  load: (this: CommonJsModule, filename: string) => void;
}

export const NODE_MODULES = '/node_modules/';
const PACKAGE_NAME = /^(@[^/]+\/)?[^/]+/;

const state = getSharedState('modules', () => ({
  /** Keyed by `package/file`. */
  listeners: new Map<string, Set<LoadListener>>(),
  /** The code to append to each ES module, keyed by `package/file`. */
  appendedCode: new Map<string, string>(),
  /** Keyed by package name. */
  packageListeners: new Map<string, (directory: string) => void>(),
  visitedDirectories: new Set<string>(),
  isHooked: false,
  notify(path: string, exports: unknown): void {
    for (const listener of state.listeners.get(getPackagePath(path)) ?? []) {
      runSafely(() => listener(exports, path));
    }
  },
}));

/** Converts `path` to `package/file`, for the layouts of npm, pnpm and Yarn. */
function getPackagePath(path: string): string {
  const index = path.lastIndexOf(NODE_MODULES);
  return index < 0 ? '' : path.slice(index + NODE_MODULES.length);
}

const getPackageName = (packagePath: string): string => PACKAGE_NAME.exec(packagePath)?.[0] ?? '';

function notifyPackageListener(path: string): void {
  const name = getPackagePath(path);
  const packageName = getPackageName(name);
  const listener = state.packageListeners.get(packageName);
  if (!listener) return;
  const directory = path.slice(0, path.length - name.length + packageName.length);
  if (state.visitedDirectories.has(directory)) return;
  state.visitedDirectories.add(directory);
  runSafely(() => listener(directory.startsWith('file:') ? fileURLToPath(directory) : directory));
}

const NOTIFY_EXPRESSION = `globalThis[Symbol.for('spanglass.v1.modules')]?.notify`;

/** The code is appended to the module, which preserves line numbers and source maps. */
function buildNotifyCode(replacedExport: string | undefined): string {
  if (!replacedExport)
    return `\n;import * as __spanglassSelf from URL;${NOTIFY_EXPRESSION}(URL, __spanglassSelf);`;
  // An exported binding can be reassigned only inside its module.
  return `\n;try { const __spanglassExports = { ${replacedExport} }; ${NOTIFY_EXPRESSION}(URL, __spanglassExports); ${replacedExport} = __spanglassExports.${replacedExport}; } catch {}`;
}

function hookEsModules(): void {
  Module.registerHooks({
    load(url, context, nextLoad) {
      const loadResult = nextLoad(url, context);
      if (loadResult.format !== 'module') return loadResult;
      notifyPackageListener(url);
      const packagePath = getPackagePath(url);
      const { source } = loadResult;
      const getSource = (): string =>
        typeof source === 'string' ? source : new TextDecoder().decode(source);
      const notifyCode = state.appendedCode.get(packagePath) ?? '';
      const appendedCode =
        buildReplacementCode(getPackageName(packagePath), getSource) +
        notifyCode.replaceAll('URL', () => JSON.stringify(url));
      return appendedCode ? { ...loadResult, source: getSource() + appendedCode } : loadResult;
    },
  });
}

// Without this patch of `Module.prototype.load`, some CommonJS SDKs would not be traced.
// `require-in-the-middle` wraps `Module.prototype.require`, so it misses a CommonJS file that an ES
// module imports. `import-in-the-middle` does not affect `require()`.
// `@opentelemetry/instrumentation` combines the two, and needs the application to register its
// loader. `Module.registerHooks()` has no hook after evaluation, and code that it appends does not
// run if a `require.extensions` handler reads the file itself or if the file has a top-level
// `return`.
function hookCommonJs(): void {
  const commonJs = Module.prototype as unknown as CommonJsModule;
  const { load } = commonJs;
  commonJs.load = function (filename) {
    load.call(this, filename);
    const path = filename.replaceAll('\\', '/');
    notifyPackageListener(path);
    state.notify(path, this.exports);
  };
}

/** Calls `listener` after each of `files`, in the form `package/file`, has been evaluated. */
export function onModuleLoad(
  files: string[],
  listener: LoadListener,
  replacedExport?: string,
): void {
  const code = buildNotifyCode(replacedExport);
  for (const file of files) {
    state.appendedCode.set(file, code);
    state.listeners.set(file, (state.listeners.get(file) ?? new Set()).add(listener));
  }
  if (state.isHooked) return;
  hookEsModules();
  hookCommonJs();
  state.isHooked = true;
}

/** Calls `listener` with the directory of each copy of `packageName`, when its first file loads. */
export function onPackageLoad(packageName: string, listener: (directory: string) => void): void {
  state.packageListeners.set(packageName, listener);
}
