// `@ai-sdk/otel` creates spans for the same calls, which would count each token twice. It ignores
// every event of a call for which its `onStart` did not run, so `onStart` is skipped.
import { findPropertyOwner, wrapMethod } from '@spanglass/core';
import { openEmbeddings } from './embeddings.ts';
import { openGenerations, INSTRUMENTATION_NAME } from './generation.ts';
import type { TelemetryEvent } from './telemetry-types.ts';

/**
 * `integration` is an instance or its prototype. It keeps its spans for calls that Spanglass does
 * not trace, such as speech.
 */
export function suppressSdkSpans(integration: unknown): boolean {
  if (
    !findPropertyOwner(integration, 'cleanupCallState') ||
    !findPropertyOwner(integration, 'onGenerateStart')
  )
    return false;
  return wrapMethod(
    INSTRUMENTATION_NAME,
    findPropertyOwner(integration, 'onStart'),
    'onStart',
    (original, self, parameters) => {
      const { callId } = parameters[0] as TelemetryEvent;
      return openGenerations.has(callId) || openEmbeddings.has(callId)
        ? undefined
        : original.apply(self, parameters);
    },
  );
}
