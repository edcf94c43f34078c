import { configure, getSharedState, warnIfUnsupportedNode } from '@spanglass/core';
import { readEnumVariable, readListVariable, readStringVariable } from './environment.ts';
import { createInstrumentations } from './instrumentations.ts';
import {
  mergeOptions,
  type RegisterOptions,
  type SetupOptions,
  splitOptions,
} from './register-options.ts';
import { type Registration, type Sdk, startSdk } from './sdk.ts';

type Instrumentation = ReturnType<typeof createInstrumentations>[number];

interface ActiveRegistration {
  sdk: Sdk;
  options: SetupOptions;
  enabled: Instrumentation[];
}

const state = getSharedState<{ started?: ActiveRegistration }>('registration', () => ({}));

const NOOP_REGISTRATION: Registration = { flush: async () => {}, shutdown: async () => {} };

const hasName = ({ shortName, instrumentationName }: Instrumentation, name: string): boolean =>
  name === shortName || name === instrumentationName;

function validateInstrumentationNames(names: string[], instrumentations: Instrumentation[]): void {
  const unknownName = names.find(
    (name) => !instrumentations.some((instrumentation) => hasName(instrumentation, name)),
  );
  if (unknownName === undefined) return;
  const validNames = instrumentations.map(({ shortName }) => shortName).join(', ');
  throw new TypeError(
    `Spanglass: "disabledInstrumentations" has "${unknownName}"; use ${validNames}`,
  );
}

/** `isPreloaded` is true if no module of the application has run yet. */
export function startRegistration(
  inputOptions: RegisterOptions,
  isPreloaded: boolean,
): Registration {
  if (warnIfUnsupportedNode()) return NOOP_REGISTRATION;
  const [setupOptions, settings] = splitOptions(inputOptions);
  const instrumentations = createInstrumentations();
  validateInstrumentationNames(setupOptions.disabledInstrumentations ?? [], instrumentations);
  configure(settings);

  const spoolDirectory = readStringVariable('SPANGLASS_SPOOL_DIRECTORY');
  const activeRegistration = state.started;
  const options = mergeOptions(activeRegistration?.options ?? {}, setupOptions);
  // The variable is shared with other instrumentations, so an unknown name in it is not an error.
  const disabledNames = spoolDirectory
    ? []
    : [
        ...(options.disabledInstrumentations ?? []),
        ...(readListVariable('OTEL_NODE_DISABLED_INSTRUMENTATIONS') ?? []),
      ];
  const isEnabled = (instrumentation: Instrumentation): boolean =>
    !disabledNames.some((name) => hasName(instrumentation, name));

  if (activeRegistration) {
    activeRegistration.options = options;
    activeRegistration.sdk.reconfigure(options);
    for (const instrumentation of activeRegistration.enabled)
      if (!isEnabled(instrumentation)) instrumentation.disable();
    activeRegistration.enabled = activeRegistration.enabled.filter(isEnabled);
  } else {
    if (!spoolDirectory && readEnumVariable('OTEL_SDK_DISABLED', ['true', 'false']) === 'true') {
      return NOOP_REGISTRATION;
    }
    const sdk = startSdk(options, spoolDirectory);
    const enabled = instrumentations.filter(isEnabled);
    state.started = { sdk, options, enabled };
    for (const instrumentation of enabled) instrumentation.enable({ scanLoaded: !isPreloaded });
  }
  const { flush, shutdown } = state.started!.sdk;
  return { flush, shutdown };
}

/**
 * Sets up tracing, metrics, logs and export, and enables the instrumentations. Call it before any
 * model SDK is loaded. A later call merges its `options` into the earlier ones.
 *
 * @param options Default: `{}`, which uses the environment variables and the configuration file.
 * @throws If an option is unknown or invalid.
 */
export function register(options: RegisterOptions = {}): Registration {
  return startRegistration(options, false);
}
