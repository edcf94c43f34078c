// The telemetry events omit a call's `abortSignal`, and its `telemetry.integrations` replace the
// global integration. Both are therefore handled in the options of the AI SDK's functions.
import { context } from '@opentelemetry/api';
import { type Interceptor, runSafely, wrapMethod } from '@spanglass/core';
import { CALL_SCOPE_KEY, type CallScope, INSTRUMENTATION_NAME } from './generation.ts';
import { integration } from './integration.ts';
import { observeObjectStream } from './object-streams.ts';
import { suppressSdkSpans } from './suppress-sdk-spans.ts';

interface TelemetryOptions {
  integrations?: object | object[] | null;
}

interface CallOptions {
  abortSignal?: AbortSignal;
  telemetry?: TelemetryOptions;
  experimental_telemetry?: TelemetryOptions;
}

export const CALL_FUNCTION_NAMES: readonly string[] = [
  'generateText',
  'streamText',
  'generateObject',
  'streamObject',
  'embed',
  'embedMany',
];

/** Returns a copy of `options` with Spanglass's integration, if it has per-call integrations. */
function addIntegration(options: CallOptions): CallOptions | undefined {
  const { experimental_telemetry, telemetry = experimental_telemetry } = options;
  if (!telemetry?.integrations) return undefined;
  const integrations = [telemetry.integrations].flat();
  if (integrations.includes(integration)) return undefined;
  integrations.forEach(suppressSdkSpans);
  return { ...options, telemetry: { ...telemetry, integrations: [integration, ...integrations] } };
}

const createCallInterceptor =
  (functionName: string): Interceptor =>
  (original, self, parameters) => {
    const [options, ...otherParameters] = parameters as [CallOptions | undefined, ...unknown[]];
    if (!options) return original.apply(self, parameters);
    const scope: CallScope = { signal: runSafely(() => options.abortSignal) };
    const result = context.with(
      context.active().setValue(CALL_SCOPE_KEY, scope),
      original,
      self,
      runSafely(() => addIntegration(options)) ?? options,
      ...otherParameters,
    );
    if (functionName === 'streamObject') runSafely(() => observeObjectStream(result, scope));
    return result;
  };

/** Replaces each of `CALL_FUNCTION_NAMES` that `functions` has. */
export function patchCallFunctions(functions: Record<string, unknown>): void {
  for (const name of CALL_FUNCTION_NAMES)
    wrapMethod(INSTRUMENTATION_NAME, functions, name, createCallInterceptor(name));
}
