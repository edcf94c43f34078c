import { context, type Context, createContextKey } from '@opentelemetry/api';
import {
  checkUninterceptableCall,
  resolveEndpoint,
  type Failure,
  classifyError,
  interceptToolMethod,
  isSubstitutingResults,
  markIdle,
  type ModelCall,
  normalizeProviderName,
  getSharedState,
  startAgent,
  startModelCall,
  startToolCall,
  startToolLoop,
  type ToolHandle,
  type ToolLoop,
} from '@spanglass/core';
import { asArray } from '@spanglass/protocols';
import { selectLanguageApi } from './language-api.ts';
import { getLastUserText } from './messages.ts';
import {
  failAttempt,
  unwrapRetryError,
  type ModelResult,
  recordHttpExchange,
  tapStream,
} from './model-attempts.ts';
import { throwOnRead, startUnlessRejected } from './reject-calls.ts';
import type { ContentPart, ModelRequest, OperationStart } from './telemetry-types.ts';

export const INSTRUMENTATION_NAME = 'ai-sdk';

/** The fields of a `ToolLoopAgent` call that the telemetry events omit. */
export interface AgentCaller {
  id?: string;
  signal?: AbortSignal;
}

export const AGENT_CALLER_KEY: symbol = createContextKey('spanglass.v1.ai-sdk.caller');

/** The state of one call of an AI SDK function. It is absent in a bundle, where none is patched. */
export interface CallScope {
  signal: AbortSignal | undefined;
  generation?: Generation;
  /** Set if the reads of a `streamObject` result are observed. */
  readState?: 'idle' | 'reading';
}

export const CALL_SCOPE_KEY: symbol = createContextKey('spanglass.v1.ai-sdk.call');

export const getCallScope = (activeContext: Context = context.active()): CallScope | undefined =>
  activeContext.getValue(CALL_SCOPE_KEY) as CallScope | undefined;

export const isObjectCall = ({ operationId }: OperationStart): boolean =>
  operationId === 'ai.generateObject' || operationId === 'ai.streamObject';

const getErrorName = (error: unknown): string => String((error as Error | undefined)?.name);

/** The open generations, by the AI SDK's `callId`. */
export const openGenerations: Map<string, Generation> = getSharedState(
  'ai-sdk.generations',
  () => new Map(),
);

/** One `generateText`, `streamText`, `generateObject` or `streamObject`, with all its steps. */
export class Generation {
  readonly loop: ToolLoop;
  readonly startEvent: OperationStart;
  readonly isStreaming: boolean;
  readonly tools: Map<string | undefined, ToolHandle> = new Map();
  call: ModelCall | undefined;
  scope: CallScope | undefined;
  /** False while the current attempt has reported neither a result nor an error. */
  isAttemptSettled = true;
  /** False if per-call integrations replace the global integration, as they do in a bundle. */
  hasGlobalIntegration = false;
  /** The error that the global integration throws instead of sending the next model call. */
  rejection: Error | undefined;
  /**
   * A stream reports an error as a part and then completes normally, so the failure is kept here.
   */
  private failure: Failure | undefined;
  private isRetrying = false;
  private readonly signal: AbortSignal | undefined;

  constructor(loop: ToolLoop, startEvent: OperationStart, signal: AbortSignal | undefined) {
    this.loop = loop;
    this.startEvent = startEvent;
    this.signal = signal;
    this.isStreaming = startEvent.operationId.startsWith('ai.stream');
  }

  /** Makes the next model call throw `rejection`. Returns false if the call will be sent anyway. */
  private tryReject(rejection: Error, requestData: object | undefined): boolean {
    this.failure = classifyError(rejection);
    if (!this.hasGlobalIntegration || isObjectCall(this.startEvent))
      return throwOnRead(this.isStreaming ? requestData : this.startEvent.headers, rejection);
    this.rejection = rejection;
    return true;
  }

  /** Starts a model call, or the next attempt of one that the AI SDK is retrying. */
  startAttempt(
    event: ModelRequest,
    requestData: object | undefined = event.tools,
  ): ModelCall | undefined {
    if (!this.isRetrying || this.call?.operation.ended) {
      const { output } = this.startEvent;
      const isJsonOutput = typeof output === 'string' || (output?.name ?? 'text') !== 'text';
      let isRejected = false;
      const call = startUnlessRejected(
        (cannotReject) =>
          startModelCall(
            selectLanguageApi(event),
            { event, stream: this.isStreaming, isJsonOutput },
            resolveEndpoint(undefined, normalizeProviderName(event.provider)),
            {
              isFallback: true,
              parent: this.loop.context,
              signal: this.signal,
              cannotReject,
            },
          ),
        (rejection) => (isRejected = this.tryReject(rejection, requestData)),
      );
      if (isRejected) return undefined;
      this.call = call;
      if (isSubstitutingResults()) this.interceptAllTools();
    }
    this.failure = undefined;
    this.isAttemptSettled = this.isRetrying = false;
    this.call?.attempts.push({ startedAt: performance.now() });
    return this.call;
  }

  onAttemptResult(result: ModelResult | undefined): void {
    const { call } = this;
    if (!call || this.isAttemptSettled) return;
    this.isAttemptSettled = true;
    if (!result) return call.endWithRawResponse();
    Object.assign(call.attempts.at(-1) ?? {}, { endedAt: performance.now(), status: 200 });
    recordHttpExchange(call, result.request?.url, result.response?.headers);
    if (!result.stream) return call.endWithResponse(result);
    result.stream = tapStream(result.stream, call, (error, isTerminal) =>
      this.onStreamError(call, error, isTerminal),
    );
  }

  private onStreamError(call: ModelCall, error: unknown, isTerminal: boolean): void {
    this.failure ??= classifyError(error, this.signal);
    if (isTerminal) this.resolveFailure(error, (failure) => call.onFailure(failure));
  }

  /**
   * Classifies `error` and passes it to `onFailure`. A stream errors with the abort reason before
   * the AI SDK emits `onAbort`, so a possible abort reason is classified on the next tick.
   */
  private resolveFailure(error: unknown, onFailure: (failure: Failure) => void): void {
    const failure = classifyError(error, this.signal);
    const mayBeAbortReason =
      this.isStreaming &&
      !this.signal &&
      failure.kind === 'error' &&
      !getErrorName(error).startsWith('AI_');
    if (mayBeAbortReason) process.nextTick(() => onFailure(classifyError(error)));
    else onFailure(failure);
  }

  onAttemptError(error: unknown): void {
    const { call } = this;
    if (!call || this.isAttemptSettled) return;
    this.isAttemptSettled = true;
    this.failure = classifyError(error, this.signal);
    this.isRetrying =
      failAttempt(call, error, this.startEvent.maxRetries ?? 0) && !call.isSuperseded;
    if (!this.isRetrying) this.resolveFailure(error, (failure) => call.onFailure(failure));
  }

  private interceptTool(name: string): boolean {
    return interceptToolMethod(INSTRUMENTATION_NAME, this.startEvent.tools?.[name], 'execute');
  }

  /**
   * Without the global integration a tool call cannot be rejected, so this check runs before the
   * model call that could request one.
   */
  private interceptAllTools(): void {
    const { tools, recordInputs } = this.startEvent;
    const hasUninterceptableTool = Object.entries(tools ?? {}).some(
      ([name, tool]) => tool && 'execute' in tool && tool.execute && !this.interceptTool(name),
    );
    if (
      !this.hasGlobalIntegration &&
      (hasUninterceptableTool || (!tools && recordInputs === false))
    )
      checkUninterceptableCall(
        'the hidden or frozen tools of an AI SDK call with per-call integrations',
      );
  }

  startTool(toolCall: ContentPart, isRecordOnly = false): ToolHandle | undefined {
    const name = toolCall.toolName ?? '';
    const description = this.startEvent.tools?.[name]?.description;
    const call = startToolCall({
      name,
      arguments: toolCall.input,
      argumentsHidden: this.startEvent.recordInputs === false,
      isRecordOnly,
      cannotReject: !this.hasGlobalIntegration,
      argumentsValid: !toolCall.invalid,
      source: INSTRUMENTATION_NAME,
      callId: toolCall.toolCallId,
      description: typeof description === 'string' ? description : undefined,
      parent: this.loop.context,
      signal: this.signal,
    });
    if (call?.substitute && !this.interceptTool(name))
      call.rejection = checkUninterceptableCall(`the tool "${name}"`);
    return call;
  }

  /** Records the tool calls in a step's `content` that were invalid, denied or await approval. */
  endStep(content: ContentPart[] | undefined): void {
    const parts = asArray(content);
    for (const part of parts) {
      if (part.type === 'tool-call' && part.invalid && !part.providerExecuted) {
        const errorPart = parts.find(
          (candidate) =>
            candidate.type === 'tool-error' && candidate.toolCallId === part.toolCallId,
        );
        this.startTool(part, true)?.onFailure(classifyError(part.error ?? errorPart?.error));
      } else if (part.type === 'tool-approval-request' && part.toolCall) {
        const approvalResponse = parts.find(
          (candidate) => candidate !== part && candidate.approvalId === part.approvalId,
        );
        if (approvalResponse?.approved) continue;
        this.startTool(part.toolCall, true)?.skip(approvalResponse ? 'skipped' : 'pending');
        if (!approvalResponse) this.failure ??= { kind: 'paused', error: undefined };
      }
    }
  }

  fail(error: unknown): void {
    // `AI_NoOutputGeneratedError` omits the cause, so the failure from the stream is used.
    if (this.failure && getErrorName(error) === 'AI_NoOutputGeneratedError') this.finish();
    else this.resolveFailure(unwrapRetryError(error), (failure) => this.finish(failure));
  }

  finish(failure: Failure | undefined = this.failure): void {
    if (failure && failure.kind !== 'paused') this.call?.onFailure(failure);
    this.loop.finish({ failure, usesModelOutput: true });
  }
}

export function startGeneration(
  startEvent: OperationStart,
  activeContext: Context = context.active(),
): Generation | undefined {
  const caller = activeContext.getValue(AGENT_CALLER_KEY) as AgentCaller | undefined;
  const scope = getCallScope(activeContext);
  const callerContext = caller ? activeContext.deleteValue(AGENT_CALLER_KEY) : activeContext;
  const parent = scope ? callerContext.deleteValue(CALL_SCOPE_KEY) : callerContext;
  const name = startEvent.functionId ?? caller?.id;
  const options = { input: getLastUserText(startEvent.prompt ?? startEvent.messages) };
  const loop = name
    ? startAgent(name, options, parent)
    : startToolLoop(
        caller ? 'ToolLoopAgent' : startEvent.operationId.replace('ai.', ''),
        options,
        parent,
      );
  if (!loop) return undefined;
  const generation = new Generation(loop, startEvent, scope?.signal ?? caller?.signal);
  generation.scope = scope;
  if (scope) scope.generation = generation;
  const { operation } = loop;
  openGenerations.set(startEvent.callId, generation);
  operation.onEnded = () => openGenerations.delete(startEvent.callId);
  operation.isDrivenByReader = generation.isStreaming;
  if (generation.isStreaming) markIdle(operation, operation.startedAt);
  return generation;
}
