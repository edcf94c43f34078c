// The SDK creates its own spans once a tracer provider exists, which would count each token twice.
// The option that disables them is read only in the constructor, so `_tracer` is replaced on each
// client.
import {
  context,
  INVALID_SPAN_CONTEXT,
  propagation,
  type Span,
  trace,
  type Tracer,
} from '@opentelemetry/api';
import {
  getActiveModelCall,
  enabledInstrumentors,
  type SdkClient,
  getSharedState,
} from '@spanglass/core';
import { Attr } from '@spanglass/semconv';

export const INSTRUMENTATION_NAME = 'anthropic';

interface SuppressionState {
  /** The names of the tools that Spanglass traces, whose SDK spans are suppressed. */
  tracedToolNames: Set<unknown>;
}

const suppressionByClient = getSharedState(
  'anthropic.clients',
  () => new WeakMap<object, SuppressionState>(),
);

// The SDK excludes trace headers from a request's signature only if the request has an SDK span.
const isSigningClient = (client: SdkClient): boolean =>
  client._genAIProviderName === 'aws.bedrock' || 'awsRegion' in client;

const createNonRecordingSpan = (): Span =>
  trace.wrapSpanContext(trace.getSpanContext(context.active()) ?? INVALID_SPAN_CONTEXT);

/**
 * Suppresses the SDK spans of `client` for traced calls. Other spans, such as for files, are kept.
 */
export function suppressSdkSpans(client: SdkClient): SuppressionState | undefined {
  const existingState = suppressionByClient.get(client);
  const sdkTracer = existingState ? undefined : (client._tracer as Tracer | undefined);
  if (!sdkTracer) return existingState;
  const state: SuppressionState = { tracedToolNames: new Set() };
  suppressionByClient.set(client, state);
  const filteringTracer: Pick<Tracer, 'startSpan'> = {
    startSpan(name, options, parent) {
      const isDuplicate =
        /^anthropic\.messages\.(create|tool_runner)$/.test(name) ||
        state.tracedToolNames.has(options?.attributes?.[Attr.toolName]);
      return isDuplicate ? createNonRecordingSpan() : sdkTracer.startSpan(name, options, parent);
    },
  };
  Object.defineProperty(client, '_tracer', {
    get() {
      if (!enabledInstrumentors.has(INSTRUMENTATION_NAME)) return sdkTracer;
      // Without a tracer the SDK skips all tracing work, including its wrapper for each chunk.
      return getActiveModelCall() && !isSigningClient(client) ? undefined : filteringTracer;
    },
  });
  return state;
}

/** Adds to `init` the trace headers that the SDK would have sent for its suppressed span. */
export function injectTraceHeaders(client: SdkClient, init: RequestInit): void {
  const settings = client.openTelemetry as { propagation?: boolean } | undefined;
  if (!suppressionByClient.has(client) || !settings?.propagation || isSigningClient(client)) return;
  const headers =
    init.headers instanceof Headers ? init.headers : (init.headers = new Headers(init.headers));
  propagation.inject(context.active(), headers, {
    set: (carrier, key, value) => carrier.set(key, value),
  });
}
