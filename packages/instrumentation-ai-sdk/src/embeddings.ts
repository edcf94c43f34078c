import {
  resolveEndpoint,
  toFrameworkUsage,
  type ModelCall,
  normalizeProviderName,
  getSharedState,
  startModelCall,
} from '@spanglass/core';
import { asCount, type ModelApi } from '@spanglass/protocols';
import { Attr } from '@spanglass/semconv';
import { getCallScope } from './generation.ts';
import { throwOnRead, startUnlessRejected } from './reject-calls.ts';
import type { TelemetryEvent } from './telemetry-types.ts';

export interface EmbedStartEvent extends TelemetryEvent {
  provider: string;
  modelId: string;
  headers?: object;
}

export interface EmbeddingResult {
  usage?: { tokens?: number };
  embedding?: number[];
  embeddings?: number[][];
}

const embeddingsApi: ModelApi<EmbedStartEvent, EmbeddingResult> = {
  operation: 'embeddings',
  readRequest: ({ modelId }) => ({ model: modelId }),
  readResponse: ({ usage, embeddings, embedding = embeddings?.[0] }) => ({
    usage: toFrameworkUsage({ input: usage?.tokens }),
    attributes: { [Attr.embeddingDimensions]: asCount(embedding?.length) || undefined },
  }),
};

interface OpenEmbedding {
  call: ModelCall;
  /** The sum of the completed batches, whose tokens are billed even if a later batch fails. */
  batches?: EmbeddingResult;
}

/** The open `embed` and `embedMany` calls, by the AI SDK's `callId`. */
export const openEmbeddings: Map<string, OpenEmbedding> = getSharedState(
  'ai-sdk.embeddings',
  () => new Map(),
);

export function startEmbedding(event: EmbedStartEvent): ModelCall | undefined {
  const endpoint = resolveEndpoint(undefined, normalizeProviderName(event.provider));
  const call = startUnlessRejected(
    (cannotReject) =>
      startModelCall(embeddingsApi, event, endpoint, {
        isFallback: true,
        signal: getCallScope()?.signal,
        cannotReject,
      }),
    (rejection) => throwOnRead(event.headers, rejection),
  );
  if (call) openEmbeddings.set(event.callId, { call });
  return call;
}

export function addBatch(event: TelemetryEvent & EmbeddingResult): void {
  const openEmbedding = openEmbeddings.get(event.callId);
  if (!openEmbedding) return;
  // A batch without a token count makes the sum NaN, which is recorded as unknown.
  const tokenCount =
    (openEmbedding.batches?.usage?.tokens ?? 0) + (event.usage?.tokens ?? Number.NaN);
  openEmbedding.batches = { usage: { tokens: tokenCount }, embedding: event.embeddings?.[0] };
}

export function endEmbedding(callId: string, outcome: { result?: unknown; error?: unknown }): void {
  const openEmbedding = openEmbeddings.get(callId);
  openEmbeddings.delete(callId);
  if ('error' in outcome) openEmbedding?.call.endWithError(outcome.error, openEmbedding.batches);
  else openEmbedding?.call.endWithResponse(outcome.result ?? openEmbedding.batches);
}
