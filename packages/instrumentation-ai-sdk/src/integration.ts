// A global integration records what the tracing channel omits: object calls, approvals, aborts, and
// the results of calls with `recordInputs` or `recordOutputs` off. The AI SDK copies the event for
// each callback, so only the required callbacks are defined.
import {
  classifyAbort,
  enabledInstrumentors,
  expectOperation,
  classifyError,
  markFailure,
  rejectOnNextTurn,
  runSafely,
} from '@spanglass/core';
import { addBatch } from './embeddings.ts';
import {
  type Generation,
  openGenerations,
  isObjectCall,
  INSTRUMENTATION_NAME,
  startGeneration,
} from './generation.ts';
import type { ModelResult } from './model-attempts.ts';
import { endObjectCall, startObjectCall } from './objects.ts';
import { suppressSdkSpans } from './suppress-sdk-spans.ts';
import type { ContentPart, OperationStart, TelemetryEvent } from './telemetry-types.ts';

interface Execution<Result> extends TelemetryEvent {
  toolCallId?: string;
  execute(): PromiseLike<Result>;
}

const globalRegistry = globalThis as { AI_SDK_TELEMETRY_INTEGRATIONS?: object[] };

function createGenerationListener<Event extends TelemetryEvent>(
  listener: (generation: Generation, event: Event) => void,
) {
  return (event: Event): void => {
    const generation = openGenerations.get(event.callId);
    if (generation) runSafely(() => listener(generation, event));
  };
}

function onStart(event: OperationStart): void {
  if (isObjectCall(event) && enabledInstrumentors.has(INSTRUMENTATION_NAME))
    runSafely(() => startGeneration(event));
  const generation = openGenerations.get(event.callId);
  if (generation) generation.hasGlobalIntegration = true;
}

export const integration: object = {
  // The AI SDK reads this getter at the start of each call, before it reads other integrations.
  get onStart() {
    runSafely(() => globalRegistry.AI_SDK_TELEMETRY_INTEGRATIONS?.forEach(suppressSdkSpans));
    if (enabledInstrumentors.has(INSTRUMENTATION_NAME)) expectOperation();
    return onStart;
  },
  onObjectStepStart: createGenerationListener(startObjectCall),
  onObjectStepEnd: createGenerationListener(endObjectCall),
  onEmbedEnd: addBatch,
  onStepEnd: createGenerationListener<TelemetryEvent & { content?: ContentPart[] }>(
    (generation, { content }) => {
      generation.endStep(content);
    },
  ),
  onEnd: createGenerationListener<TelemetryEvent & { error?: unknown }>((generation, { error }) => {
    if (!isObjectCall(generation.startEvent)) return;
    if (error === undefined) generation.finish();
    else generation.fail(error);
  }),
  onError: createGenerationListener<TelemetryEvent & { error?: unknown }>((generation, { error }) =>
    generation.fail(error),
  ),
  onAbort: createGenerationListener<TelemetryEvent & { reason?: unknown }>(
    (generation, { reason }) =>
      generation.finish(markFailure(reason, classifyAbort({ reason } as AbortSignal).kind)),
  ),

  async executeLanguageModelCall(execution: Execution<ModelResult>): Promise<ModelResult> {
    const generation = openGenerations.get(execution.callId);
    if (generation?.rejection) return rejectOnNextTurn(generation.rejection);
    try {
      const result = await execution.execute();
      runSafely(() => generation?.onAttemptResult(result));
      return result;
    } catch (error) {
      runSafely(() => generation?.onAttemptError(error));
      throw error;
    }
  },

  async executeTool(execution: Execution<unknown>): Promise<unknown> {
    const tool = openGenerations.get(execution.callId)?.tools.get(execution.toolCallId);
    if (tool?.rejection) throw tool.rejection;
    try {
      return await execution.execute();
    } catch (error) {
      tool?.onFailure(classifyError(error, tool.signal));
      throw error;
    }
  },
};

export function registerIntegration(): void {
  (globalRegistry.AI_SDK_TELEMETRY_INTEGRATIONS ??= []).unshift(integration);
}
