// The API accepts only the first registration of each global, and has no fallback provider. Under
// `--import`, Spanglass runs first: with a plain `setGlobalTracerProvider()`, the application's own
// SDK or Sentry would fail with "duplicate registration" and lose its spans. So our providers are
// accessors on the prototype of the API's registry, and apply until another SDK registers.
import {
  context,
  type ContextManager,
  type LoggerProvider,
  type MeterProvider,
  type TextMapPropagator,
  trace,
  type Tracer,
  type TracerProvider,
} from '@opentelemetry/api';
import { getCallingApiVersion } from './api-version.ts';
import { getCallerOrigin, setActiveOrigin } from './policy/origin.ts';

export interface Globals {
  trace: TracerProvider;
  metrics: MeterProvider;
  logs: LoggerProvider;
  context: ContextManager;
  propagation: TextMapPropagator;
}

type Registry = Partial<Globals> & { version?: string };

const REGISTRY_KEY = Symbol.for('opentelemetry.js.api.1');
const globalScope = globalThis as { [REGISTRY_KEY]?: Registry | undefined };

const parseMinorVersion = (version: string): number => Number(version.split('.')[1]);
const selectNewerVersion = (version: string, otherVersion = version): string =>
  parseMinorVersion(otherVersion) > parseMinorVersion(version) ? otherVersion : version;

/** Caches the result of `create` per provider, so that an early tracer or logger uses the active one. */
function cachePerProvider<Provider, Instance>(
  getProvider: () => Provider,
  create: (provider: Provider) => Instance,
): () => Instance {
  let cachedProvider: Provider | undefined;
  let instance: Instance;
  return () => {
    const provider = getProvider();
    if (provider !== cachedProvider) instance = create((cachedProvider = provider));
    return instance;
  };
}

function createDelegatingTracerProvider(getProvider: () => TracerProvider): TracerProvider {
  return {
    getTracer(...scopeArguments): Tracer {
      const getTracer = cachePerProvider(getProvider, (provider) =>
        provider.getTracer(...scopeArguments),
      );
      return {
        startSpan(...spanArguments) {
          setActiveOrigin(getCallerOrigin());
          return getTracer().startSpan(...spanArguments);
        },
        startActiveSpan(...spanArguments: unknown[]) {
          setActiveOrigin(getCallerOrigin());
          return Reflect.apply(getTracer().startActiveSpan, getTracer(), spanArguments);
        },
      };
    },
  };
}

function createDelegatingLoggerProvider(getProvider: () => LoggerProvider): LoggerProvider {
  return {
    getLogger(...scopeArguments) {
      const getLogger = cachePerProvider(getProvider, (provider) =>
        provider.getLogger(...scopeArguments),
      );
      return {
        emit(record) {
          setActiveOrigin(getCallerOrigin());
          getLogger().emit(record);
        },
        enabled: (options) => getLogger().enabled(options),
      };
    },
  };
}

/** Returns a predicate for whether the application has registered its own tracer provider. */
export function installFallbackGlobals(
  defaultGlobals: Globals,
  flush: () => Promise<void>,
): () => boolean {
  const previousRegistry = globalScope[REGISTRY_KEY];
  const registry: Registry = { ...previousRegistry };
  const getActiveGlobal = <Type extends keyof Globals>(type: Type): Globals[Type] =>
    (Object.hasOwn(registry, type) ? registry : defaultGlobals)[type] as Globals[Type];

  // One real registration, in a temporary registry, connects the proxy tracers that already exist.
  globalScope[REGISTRY_KEY] = undefined;
  const tracerProvider = createDelegatingTracerProvider(() => getActiveGlobal('trace'));
  if (previousRegistry?.trace) context.setGlobalContextManager(defaultGlobals.context);
  else trace.setGlobalTracerProvider(Object.assign(tracerProvider, { forceFlush: flush }));
  const { version: importedApiVersion, trace: proxy = tracerProvider } = globalScope[
    REGISTRY_KEY
  ]! as Registry;

  const fallbacks: Globals = {
    ...defaultGlobals,
    trace: proxy,
    logs: createDelegatingLoggerProvider(() => getActiveGlobal('logs')),
  };
  // `registerGlobal()` reassigns the registry, then checks that the key is unset.
  let isRegistering = false;
  const fallbackAccessors = {};
  for (const [type, fallback] of Object.entries(fallbacks)) {
    Object.defineProperty(fallbackAccessors, type, {
      get: () => (isRegistering ? undefined : fallback),
      set(value: unknown) {
        const descriptor = { value, writable: true, enumerable: true, configurable: true };
        Object.defineProperty(this, type, descriptor);
      },
    });
  }
  Object.setPrototypeOf(registry, fallbackAccessors);

  let currentRegistry: Registry | undefined = registry;
  Object.defineProperty(globalThis, REGISTRY_KEY, {
    configurable: true,
    enumerable: true,
    get() {
      isRegistering = false;
      return currentRegistry;
    },
    set(value: Registry | undefined) {
      isRegistering = true;
      currentRegistry = value;
    },
  });

  // Registering requires the registry's exact version. Reading requires that version or an older one.
  let newestVersion = selectNewerVersion(importedApiVersion!, previousRegistry?.version);
  Object.defineProperty(registry, 'version', {
    enumerable: true,
    get() {
      if (!isRegistering) return newestVersion;
      const version = getCallingApiVersion() ?? previousRegistry?.version ?? importedApiVersion;
      newestVersion = selectNewerVersion(newestVersion, version);
      return version;
    },
  });

  return () => Object.hasOwn(registry, 'trace');
}
