// `generateObject` and `streamObject` are not on the tracing channel, and offer only callbacks.
import { enterContext, getPolicy, markIdle } from '@spanglass/core';
import type { Generation } from './generation.ts';
import type { ModelMessage, ModelResponse, ModelUsage, TelemetryEvent } from './telemetry-types.ts';

export interface ObjectStepStart extends TelemetryEvent {
  promptMessages?: ModelMessage[];
}

export interface ObjectStepEnd
  extends TelemetryEvent, Pick<ModelResponse, 'request' | 'response' | 'providerMetadata'> {
  finishReason: string;
  objectText: string;
  reasoning?: string;
  msToFirstChunk?: number;
  usage: {
    inputTokens?: number;
    outputTokens?: number;
    inputTokenDetails?: { cacheReadTokens?: number; cacheWriteTokens?: number };
    outputTokenDetails?: { reasoningTokens?: number };
    raw?: ModelUsage['raw'];
  };
}

// In a bundle, the reads of `streamObject` are not observed, so an active stream cannot be
// distinguished from an abandoned one. Its timeout is therefore a multiple of `unreadTimeoutMs`.
const UNREAD_TIMEOUT_MULTIPLIER = 5;

export function startObjectCall(
  generation: Generation,
  { promptMessages = [] }: ObjectStepStart,
): void {
  const call = generation.startAttempt(
    {
      ...generation.startEvent,
      instructions: promptMessages.filter(({ role }) => role === 'system'),
      messages: promptMessages.filter(({ role }) => role !== 'system'),
      tools: undefined,
    },
    promptMessages,
  );
  if (!call) return;
  // The AI SDK runs this callback in the function that then calls the model, so the context
  // persists.
  enterContext(call.context);
  if (!generation.isStreaming) return;
  const { operation } = call;
  const readState = generation.scope?.readState;
  if (readState === 'idle') markIdle(operation, operation.startedAt);
  if (readState) return;
  const timer = setTimeout(
    () => call.abandon(operation.startedAt),
    getPolicy().unreadTimeoutMs * UNREAD_TIMEOUT_MULTIPLIER,
  );
  timer.unref();
  operation.onEnded = () => clearTimeout(timer);
}

export function endObjectCall(generation: Generation, event: ObjectStepEnd): void {
  const { usage, objectText, reasoning, msToFirstChunk, finishReason } = event;
  const { call, loop } = generation;
  enterContext(loop.context);
  // The next event reports the error.
  if (finishReason === 'error' && generation.isStreaming) return;
  if (call && msToFirstChunk !== undefined)
    call.onChunk(undefined, call.operation.startedAt + msToFirstChunk);
  generation.onAttemptResult({
    content: [
      ...(reasoning ? [{ type: 'reasoning', text: reasoning }] : []),
      { type: 'text', text: objectText },
    ],
    finishReason: { unified: finishReason },
    usage: {
      inputTokens: {
        total: usage.inputTokens,
        cacheRead: usage.inputTokenDetails?.cacheReadTokens,
        cacheWrite: usage.inputTokenDetails?.cacheWriteTokens,
      },
      outputTokens: {
        total: usage.outputTokens,
        reasoning: usage.outputTokenDetails?.reasoningTokens,
      },
      raw: usage.raw,
    },
    request: event.request,
    response: event.response,
    providerMetadata: event.providerMetadata,
  });
}
