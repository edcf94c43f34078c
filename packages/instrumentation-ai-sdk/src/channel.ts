// The AI SDK's tracing channel reports every text and embedding call, including calls with per-call
// integrations, and can set each call's context. It needs no loader hook, so it works in bundles.
import { tracingChannel } from 'node:diagnostics_channel';
import { context, type Context } from '@opentelemetry/api';
import { enabledInstrumentors, enterContext, classifyError, runSafely } from '@spanglass/core';
import { type EmbedStartEvent, endEmbedding, startEmbedding } from './embeddings.ts';
import {
  type Generation,
  openGenerations,
  INSTRUMENTATION_NAME,
  startGeneration,
} from './generation.ts';
import { unwrapRetryError, type ModelResult } from './model-attempts.ts';
import type {
  ContentPart,
  ModelRequest,
  OperationStart,
  TelemetryEvent,
} from './telemetry-types.ts';

interface ChannelMessage {
  type: string;
  event: TelemetryEvent & { toolCall?: ContentPart };
  /** Absent if the call sets `recordInputs` or `recordOutputs` to false. */
  result?: unknown;
  error?: unknown;
}

function onChannelStart({ type, event }: ChannelMessage): Context | undefined {
  if (type === 'generateText' || type === 'streamText')
    return startGeneration(event as OperationStart)?.loop.context;
  if (type === 'embed' || type === 'embedMany')
    return startEmbedding(event as EmbedStartEvent)?.context;
  const generation = openGenerations.get(event.callId);
  if (type === 'languageModelCall') return generation?.startAttempt(event as ModelRequest)?.context;
  if (type !== 'executeTool' || !event.toolCall) return generation?.loop.context;
  const tool = generation?.startTool(event.toolCall);
  if (tool) generation?.tools.set(event.toolCall.toolCallId, tool);
  return tool?.operation.context;
}

function endTool({ tools }: Generation, message: ChannelMessage): void {
  const toolCallId = message.event.toolCall?.toolCallId;
  const tool = tools.get(toolCallId);
  tools.delete(toolCallId);
  const output = (message.result as { output?: ContentPart } | undefined)?.output;
  if ('error' in message || output?.type === 'tool-error')
    tool?.onFailure(classifyError(output?.error ?? message.error, tool.signal));
  else if (output) tool?.onReturn(output.output);
  else tool?.onOpaqueReturn();
}

function endGeneration(generation: Generation, message: ChannelMessage): void {
  if ('error' in message) return generation.fail(message.error);
  const steps = (message.result as { steps?: { content: ContentPart[] }[] } | undefined)?.steps;
  if (!generation.hasGlobalIntegration)
    for (const step of steps ?? []) generation.endStep(step.content);
  generation.finish();
}

function onChannelEnd(message: ChannelMessage): void {
  const { type, event } = message;
  if (type === 'embed' || type === 'embedMany')
    return endEmbedding(
      event.callId,
      'error' in message ? { error: unwrapRetryError(message.error) } : message,
    );
  const generation = openGenerations.get(event.callId);
  if (!generation) return;
  if (type === 'generateText' || type === 'streamText') endGeneration(generation, message);
  else if (type === 'executeTool') endTool(generation, message);
  else if (type !== 'languageModelCall') return;
  else if ('error' in message) generation.onAttemptError(message.error);
  else generation.onAttemptResult(message.result as ModelResult | undefined);
}

/** Implements the part of `AsyncLocalStorage` that `bindStore()` uses. */
const contextStore = { withScope: enterContext };

const channel = tracingChannel<ChannelMessage, Context>('ai:telemetry');

export function listenToChannel(): void {
  channel.start.bindStore(
    contextStore as never,
    (message) =>
      (enabledInstrumentors.has(INSTRUMENTATION_NAME) &&
        runSafely(() => onChannelStart(message))) ||
      context.active(),
  );
  channel.asyncEnd.subscribe((message) => runSafely(() => onChannelEnd(message as ChannelMessage)));
}
