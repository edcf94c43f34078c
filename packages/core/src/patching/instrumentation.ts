import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type MeterProvider, metrics, trace, type TracerProvider } from '@opentelemetry/api';
import { warnIfUnsupportedNode } from '../runtime/node-version.ts';
import { endOpenOperations } from '../runtime/open-operations.ts';
import { type LoggerProvider, setHostProviders, VERSION } from '../runtime/providers.ts';
import { configure } from '../runtime/settings.ts';
import { runSafely, warnOnce } from '../runtime/warnings.ts';
import type { Settings } from '../settings-types.ts';
import { visitLoadedModules } from './loaded-modules.ts';
import { type LoadListener, onModuleLoad, onPackageLoad } from './module-hooks.ts';
import { warnEarlyLoad, warnMissingPatchTarget, warnHooksUnavailable } from './patch-warnings.ts';
import { enabledInstrumentors } from './wrap-method.ts';

export interface HookedModule {
  packageName: string;
  /** Paths inside the package, for each module format and supported layout. */
  files: string[];
  /** A function that the files declare and export, which `patch` may then replace in `exports`. */
  replaces?: string;
  /** Returns false if a patch target is missing. Must be idempotent. */
  patch(exports: unknown): boolean;
}

/** The definition of one SDK's instrumentation. */
export interface Instrumentor {
  name: string;
  /** The semver range of each package in `modules`, by package name. Ranges have no upper bound. */
  supportedVersions: Record<string, `>=${string}`>;
  modules: HookedModule[];
  /** Subscribes to the SDK's own hooks, which need no patching. */
  listen?(): void;
  /** Patches a client, class or module. Returns false if `target` does not belong to this SDK. */
  instrument(target: unknown): boolean;
}

/** Options of an instrumentation class. The settings apply to the whole process. */
export interface InstrumentationConfig extends Settings {
  /**
   * With `false`, the instrumentation is disabled until `enable()` is called.
   * @default true
   */
  enabled?: boolean;
}

/**
 * Registers the module listeners. With `scanLoaded`, also patches loaded packages and returns their
 * names.
 */
function hookModules({ name, modules }: Instrumentor, scanLoaded: boolean): string[] {
  return modules.flatMap(({ packageName, files, replaces, patch }) => {
    const warnIfEnabled = (): void => {
      if (enabledInstrumentors.has(name)) warnMissingPatchTarget(packageName);
    };
    const onExportsLoaded: LoadListener = (exports) => {
      if (!runSafely(() => patch(exports))) warnIfEnabled();
    };
    onModuleLoad(
      files.map((file) => `${packageName}/${file}`),
      onExportsLoaded,
      replaces,
    );
    // If a release has moved the files, `onExportsLoaded` is never called.
    onPackageLoad(packageName, (directory) => {
      const expectedFiles = modules.flatMap((hookedModule) =>
        hookedModule.packageName === packageName ? hookedModule.files : [],
      );
      if (!expectedFiles.some((file) => existsSync(join(directory, file)))) warnIfEnabled();
    });
    return scanLoaded && visitLoadedModules(packageName, files, onExportsLoaded)
      ? [packageName]
      : [];
  });
}

/**
 * Implements OpenTelemetry's `Instrumentation` interface for SDK 2 and 3. No single version of
 * `InstrumentationBase` supports both.
 */
export class Instrumentation {
  readonly instrumentationName: string;
  readonly instrumentationVersion: string = VERSION;
  readonly shortName: string;
  readonly instrumentor: Instrumentor;
  private config: InstrumentationConfig = {};
  private isHooked = false;

  constructor(instrumentor: Instrumentor, config: InstrumentationConfig = {}) {
    this.instrumentor = instrumentor;
    this.shortName = instrumentor.name;
    this.instrumentationName = `@spanglass/instrumentation-${instrumentor.name}`;
    this.setConfig(config);
    if (config.enabled !== false) this.enable();
  }

  /** Returns the last config that was set, with the current value of `enabled`. */
  getConfig(): InstrumentationConfig {
    return { ...this.config, enabled: this.isHooked && enabledInstrumentors.has(this.shortName) };
  }

  /** Applies `config`. Settings are process-wide, so they affect every instrumentation. */
  setConfig(config: InstrumentationConfig): void {
    const { enabled, ...settings } = config;
    if (enabled !== false || Object.keys(settings).length > 0) configure(settings);
    this.config = config;
  }

  /**
   * Sets the tracer provider. The default is the global one, which is resolved at each use so that
   * it can be registered later.
   */
  setTracerProvider(provider: TracerProvider): void {
    setHostProviders({
      tracerProvider: provider === trace.getTracerProvider() ? undefined : provider,
    });
  }

  /** Sets the meter provider. The default is the global one, resolved at each use. */
  setMeterProvider(provider: MeterProvider): void {
    setHostProviders({
      meterProvider: provider === metrics.getMeterProvider() ? undefined : provider,
    });
  }

  /** Sets the logger provider. The default is the global one. */
  setLoggerProvider(loggerProvider: LoggerProvider): void {
    setHostProviders({ loggerProvider });
  }

  /** Starts tracing. `scanLoaded` (default `true`) also patches an SDK that is already imported. */
  enable({ scanLoaded = true }: { scanLoaded?: boolean } = {}): void {
    if (warnIfUnsupportedNode()) return;
    const wasEnabled = enabledInstrumentors.has(this.shortName);
    enabledInstrumentors.add(this.shortName);
    if (this.isHooked) return;
    this.isHooked = true;
    runSafely(() => this.instrumentor.listen?.());
    try {
      const [preloadedPackage] = hookModules(this.instrumentor, scanLoaded);
      if (preloadedPackage && !wasEnabled) warnEarlyLoad(preloadedPackage);
    } catch {
      warnHooksUnavailable();
    }
  }

  /** Stops tracing. Disabling the last instrumentation ends all open spans. */
  disable(): void {
    enabledInstrumentors.delete(this.shortName);
    if (enabledInstrumentors.size === 0) endOpenOperations();
  }
}

/** Patches the client or module `target` with each matching instrumentor, and returns it. */
export function instrumentWith<Target>(
  instrumentors: readonly Instrumentor[],
  target: Target,
): Target {
  if (warnIfUnsupportedNode()) return target;
  const matchingInstrumentors = instrumentors.filter((instrumentor) =>
    runSafely(() => instrumentor.instrument(target)),
  );
  const disabledNames = (process.env.OTEL_NODE_DISABLED_INSTRUMENTATIONS ?? '')
    .toLowerCase()
    .split(/\s*,\s*/);
  for (const { name } of matchingInstrumentors)
    if (!disabledNames.includes(name)) enabledInstrumentors.add(name);
  if (matchingInstrumentors.length === 0) {
    const names = instrumentors.map(({ name }) => name).join(', ');
    warnOnce(
      'instrument',
      `instrument() received an unsupported value. It takes a client or module of: ${names}.`,
    );
  }
  return target;
}
