import { randomUUID } from 'node:crypto';
import { type Attributes, context as contextApi, type Context } from '@opentelemetry/api';
import { tryRead, omitUndefined } from '@spanglass/protocols';
import { describeValue } from '@spanglass/redaction';
import { Attr, type Message, type RunOutcome, type ToolDefinition } from '@spanglass/semconv';
import { runWithLimits } from '../limits/run-with-limits.ts';
import { findLimitErrorInCauses } from '../limits/limit-error.ts';
import { enableLimits, type GuardedAgent } from '../limits/limit-interceptor.ts';
import { resolveLimits } from '../limits/resolve-limits.ts';
import { setLimitAttributes, RunGuard } from '../limits/run-guard.ts';
import { createExitError } from '../runtime/exit-error.ts';
import { type Failure, type FailureKind, classifyError, isError } from '../runtime/failure.ts';
import {
  getRunContext,
  resolveParentContext,
  type WorkKind,
  Operation,
  type OperationOwner,
} from '../runtime/operation.ts';
import { getPolicy } from '../runtime/settings.ts';
import { asIdentity, asLabel, getIdText } from '../runtime/attribute-values.ts';
import { runSafely } from '../runtime/warnings.ts';
import type { Limits } from '../settings-types.ts';
import { captureAgentMessage } from './agent-content.ts';
import { resetAsyncResourceCounts } from './count-async-resources.ts';
import { PendingWork } from './pending-work.ts';
import {
  recordAgentMetrics,
  recordRunFinished,
  recordRunStarted,
  recordTokenThresholds,
} from './run-telemetry.ts';
import { type ModelCallTotals, RunTotals } from './run-totals.ts';
import { ToolCallHistory } from './tool-call-history.ts';
import { UnfinishedTools } from './unfinished-tools.ts';
import { getUserAttributes } from './user-attributes.ts';

/** Options of `agent()`. */
export interface AgentOptions {
  /**
   * The agent's input, exported only with content capture on. By default, the input hash is
   * computed from the first user message that the agent sends.
   */
  input?: unknown;
  /** The id of the task that the run works on. The default is the enclosing agent's, if any. */
  taskId?: string | number | undefined;
  /** Recorded as `gen_ai.conversation.id`. The default is the enclosing agent's, if any. */
  conversationId?: string | number | undefined;
  /**
   * Recorded as `user.id`, as a keyed hash if it looks like personal data. The default is the
   * enclosing agent's, if any.
   */
  userId?: string | number | undefined;
  /**
   * The product feature, for grouping cost and failures. The default is the enclosing agent's, if
   * any.
   */
  feature?: string | undefined;
  /** Recorded as `gen_ai.agent.version`. The default is the enclosing agent's, if any. */
  version?: string | number | undefined;
  /**
   * Records `invoke_workflow` instead of `invoke_agent`.
   * @default false
   */
  workflow?: boolean | undefined;
  /**
   * The caller's abort signal. Its `reason` distinguishes a timeout, which fails the run, from a
   * cancellation. None by default.
   */
  signal?: AbortSignal | undefined;
  /** The limits of this agent. The defaults come from the `agents` and `limits` settings. */
  limits?: Limits | undefined;
}

export interface EndedModelCall extends ModelCallTotals {
  failure: Failure | undefined;
  output: Message[];
  outputText: string | undefined;
  getOfferedTools: () => ToolDefinition[];
}

/** The result of an agent's callback. */
export interface AgentCompletion {
  failure?: Failure;
  output?: { value: unknown };
  /** The callback returned a stream, or an object that contains one. */
  isStreaming?: boolean;
  /** Work continues after the callback returns, so the last model call or loop sets the outcome. */
  usesLastCallOutcome?: boolean;
  /** The agent's output is the text of the last model response. */
  usesModelOutput?: boolean;
}

const OUTCOME_BY_FAILURE_KIND: Record<FailureKind, RunOutcome> = {
  error: 'failed',
  timeout: 'failed',
  cancelled: 'cancelled',
  paused: 'paused',
};

export const getParentAgent = (operation: Operation): AgentRun | undefined =>
  operation.parent?.agentScope as AgentRun | undefined;

/** Returns the innermost agent of `context` that runs in this process. */
export const getNearestAgent = (context: Context): AgentRun | undefined =>
  getRunContext(context)?.agentScope as AgentRun | undefined;

function buildInheritedAttributes(
  name: string,
  options: AgentOptions,
  parentAttributes: Attributes | undefined,
): Attributes {
  const { version } = options;
  return {
    ...parentAttributes,
    ...omitUndefined({
      [Attr.runId]: parentAttributes?.[Attr.runId] ?? randomUUID(),
      [Attr.agentName]: name,
      [Attr.agentVersion]: asLabel(typeof version === 'number' ? String(version) : version),
      [Attr.feature]: asLabel(options.feature),
      [Attr.conversationId]: asIdentity(options.conversationId),
      [Attr.taskId]: asIdentity(options.taskId),
    }),
    ...getUserAttributes(options.userId),
  };
}

/** An agent or workflow. Its span ends after its callback and all of its calls have ended. */
export class AgentRun implements OperationOwner, GuardedAgent {
  readonly role = 'agent';
  readonly operation: Operation;
  readonly totals: RunTotals = new RunTotals();
  readonly toolHistory: ToolCallHistory = new ToolCallHistory();
  readonly unfinishedTools: UnfinishedTools = new UnfinishedTools();
  /** This agent and its ancestors in this process, innermost first. */
  readonly agentChain: AgentRun[];
  readonly guard: RunGuard | undefined;
  readonly guards: readonly RunGuard[];
  /** The outcome that `run.fail()` or `run.pause()` set. */
  declaredFailure: Failure | undefined;
  directToolCallCount = 0;
  readonly pendingWork: PendingWork = new PendingWork(() => this.endSpanIfDone());
  /** The last operation to end was a nested `agent()`. */
  followsNestedAgent = false;
  /** The original `userId`, for comparison only. The exported id may be a hash or absent. */
  readonly userIdText: string | undefined;
  /** Work was still pending when the callback completed. */
  private hasUnawaitedWork = false;
  private isExplicit = false;
  /** Set if a nested agent or loop paused for human input, until the next model call. */
  private nestedPause: Failure | undefined;
  private directModelCallCount = 0;
  private readonly isRoot: boolean;
  private readonly signal: AbortSignal | undefined;
  private hasInput: boolean;
  private lastEndedAt = 0;
  private closedAt = 0;
  private lastModelOutput: AgentCompletion['output'];
  private completion: AgentCompletion | undefined;

  constructor(agentName: string, options: AgentOptions, parent: Context) {
    const name = asLabel(agentName) ?? 'agent';
    const parentAttributes = getRunContext(parent)?.inheritedAttributes;
    const operationName = options.workflow ? 'invoke_workflow' : 'invoke_agent';
    const { input } = options;
    this.isRoot = parentAttributes?.[Attr.runId] === undefined;
    this.hasInput = input !== undefined;
    this.signal = options.signal;
    this.agentChain = [this, ...(getNearestAgent(parent)?.agentChain ?? [])];
    this.userIdText = getIdText(options.userId) ?? this.agentChain[1]?.userIdText;
    this.operation = new Operation(this, {
      name: `${operationName} ${name}`,
      attributes: {
        [Attr.operationName]: operationName,
        [Attr.runRoot]: this.isRoot || undefined,
        [Attr.runInputHash]: this.hasInput
          ? getPolicy().privacy.computeKeyedHash(input)
          : undefined,
      },
      parent,
      childRunContext: {
        inheritedAttributes: buildInheritedAttributes(name, options, parentAttributes),
        agentScope: this,
      },
    });
    const limits = resolveLimits(name, options.limits, this.agentChain.length === 1);
    if (limits) enableLimits();
    this.guard = limits && new RunGuard(limits, this.operation, this.totals);
    // A rejected call starts no operation, so nothing else would end a wait for deferred work.
    this.guard?.signal.addEventListener('abort', () => this.endSpanIfDone());
    this.guards = this.agentChain.flatMap(({ guard }) => guard ?? []);
    runSafely(() => {
      if (this.hasInput && this.operation.capturesContent)
        captureAgentMessage(this.operation, 'user', input);
      if (this.isRoot) recordRunStarted(this.operation);
    });
  }

  /** The context for the agent's work. */
  get context(): Context {
    return this.operation.context;
  }

  /** The callback has completed, or `durationMs` has stopped the agent. */
  get isFinished(): boolean {
    return this.completion !== undefined;
  }

  /** The callback returned a stream whose source may still run. */
  get mayFeedStream(): boolean {
    return this.completion?.isStreaming === true && !this.pendingWork.hasClosedAllStreams;
  }

  /** For an ended span: a returned stream, or unawaited work that a limit stopped, may continue. */
  get mayHaveRemainingWork(): boolean {
    return this.mayFeedStream || (this.hasUnawaitedWork && this.isLimited);
  }

  private get isLimited(): boolean {
    return this.operation.attributes[Attr.runOutcome] === 'limited';
  }

  /** Calls `callback`. If a limit stops the agent, throws or rejects with the limit error. */
  execute<Result>(callback: () => Result): Result {
    return runWithLimits(callback, this.guard);
  }

  acceptsWork(workKind: WorkKind): boolean {
    if (!this.operation.ended || this.guard?.isCallbackRunning) return true;
    // After a framework's own run, the next loop is a new run, unless it may feed a returned stream
    // or would bypass a reached limit. After `agent()`, a loop is treated like a direct call.
    const acceptsLoop = this.isExplicit || this.completion?.isStreaming || this.isLimited;
    if (workKind === 'agent' && !acceptsLoop) return false;
    return performance.now() - this.closedAt < getPolicy().unreadTimeoutMs;
  }

  onOperationStart(): void {
    this.followsNestedAgent = false;
    this.pendingWork.addOperation();
  }

  onOperationEnd(endedAt: number): void {
    this.lastEndedAt = Math.max(this.lastEndedAt, endedAt);
    this.pendingWork.removeOperation();
  }

  /** Calls the callback of `agent()`. */
  invokeCallback<Result>(callback: () => Result): Result {
    this.isExplicit = true;
    // Without a context manager, no later work can find this agent.
    if (contextApi.active() !== this.context) return callback();
    return this.pendingWork.invokeCallback(callback);
  }

  /** Sets the input hash from `getInput()` for each agent in the chain that has no `input`. */
  setDefaultInput(getInput: () => unknown): void {
    if (this.agentChain.every((agent) => agent.hasInput)) return;
    const input = getInput();
    if (input === undefined) return;
    const hash = getPolicy().privacy.computeKeyedHash(input);
    for (const agent of this.agentChain) {
      if (!agent.hasInput) agent.operation.attributes[Attr.runInputHash] = hash;
      agent.hasInput = true;
    }
  }

  addModelCall(call: EndedModelCall): void {
    if (call.isCounted) this.directModelCallCount += 1;
    this.unfinishedTools.abortedSpanId = undefined;
    for (const agent of this.agentChain) {
      const previousTokenCount = agent.totals.uncachedTokens;
      agent.totals.addModelCall(call);
      if (agent.isRoot)
        recordTokenThresholds(agent.operation, previousTokenCount, agent.totals.uncachedTokens);
      if (call.isBillable && !call.failure) {
        if (!call.usage) agent.guard?.recordUncountedCall('tokens', call.model);
        if (call.cost === undefined) agent.guard?.recordUncountedCall('costUsd', call.model);
      }
      agent.nestedPause = undefined;
      if (call.outputText !== undefined) agent.lastModelOutput = { value: call.outputText };
      if (!agent.completion?.usesLastCallOutcome) continue;
      agent.completion.failure = call.failure;
      agent.completion.usesModelOutput =
        agent.completion.output === undefined || agent.completion.isStreaming;
    }
    for (const part of call.output[0]?.parts ?? []) {
      if (part.type !== 'tool_call' || !('name' in part)) continue;
      const name = asLabel(part.name) ?? 'tool';
      // A copy, because the application may change the model's arguments in place.
      const requestedArguments =
        'arguments' in part ? tryRead(() => structuredClone(part.arguments)) : undefined;
      this.toolHistory.addRequest({
        id: part.id,
        name,
        arguments: requestedArguments || {},
        getOfferedTools: call.getOfferedTools,
      });
      for (const agent of this.agentChain) agent.totals.addToolStatus(name, 'requested');
    }
  }

  /** Called when a nested agent or loop ends, which may be the source of a returned stream. */
  onNestedAgentEnd(failure: Failure | undefined): void {
    this.nestedPause = failure?.kind === 'paused' ? failure : undefined;
    if (this.completion?.usesLastCallOutcome) this.completion.failure = failure;
  }

  /** Records the completion of the agent's callback. Later calls do nothing. */
  finish(completion: AgentCompletion, endedAt: number = performance.now()): void {
    if (this.completion) return;
    this.completion = completion;
    this.hasUnawaitedWork = this.pendingWork.hasWork;
    this.guard?.finish();
    this.operation.idleSince = undefined;
    this.lastEndedAt = Math.max(this.lastEndedAt, endedAt);
    this.endSpanIfDone();
  }

  /** Records that the agent's callback threw. */
  finishWithFailure(failure: Failure): void {
    if (!this.completion && isError(failure))
      tryRead(() =>
        this.unfinishedTools.onAgentError(
          this.operation,
          failure,
          this.pendingWork.openOperationCount,
        ),
      );
    this.finish({ failure });
  }

  /** The callback of `agent()` has returned `value`, and may have left work running. */
  finishWithValue(value: unknown): void {
    if (this.completion) return;
    const { hasStartedOperation, expectsOperation } = this.pendingWork;
    const isResultUndefined = value === undefined;
    const usesLastCallOutcome =
      this.pendingWork.detectDeferredWork(this.isRoot) &&
      (!hasStartedOperation ||
        (isResultUndefined && (expectsOperation || this.directModelCallCount === 0)));
    const output = usesLastCallOutcome && isResultUndefined ? undefined : { value };
    this.finish({ output: output, usesLastCallOutcome, usesModelOutput: output === undefined });
  }

  /** The callback of `agent()` has returned streams, whose calls may not have started yet. */
  finishWithStreams(streams: object[], output?: AgentCompletion['output']): void {
    if (this.completion) return;
    this.pendingWork.addStreams(streams, this.operation, (error) => {
      if (this.completion) this.completion.failure = classifyError(error, this.signal);
      this.lastEndedAt = performance.now();
    });
    this.finish({ output: output, isStreaming: true, usesLastCallOutcome: true });
    this.pendingWork.markIdleIfUnread(this.operation);
  }

  stopWaiting(): void {
    this.pendingWork.stopWaiting();
  }

  abandon(endedAt: number): void {
    // An idle agent returned a result that was never read. Any other is interrupted by process
    // exit.
    const isIdle = this.operation.idleSince !== undefined;
    this.pendingWork.openOperationCount = 0;
    this.finish(isIdle ? {} : { failure: { kind: 'error', error: createExitError() } }, endedAt);
    this.stopWaiting();
  }

  private endSpanIfDone(): void {
    const { operation, completion } = this;
    if (!completion || operation.ended) return;
    if (!this.pendingWork.checkDone(this.lastEndedAt, this.guard?.error !== undefined)) return;
    this.closedAt = performance.now();
    const limitError =
      this.guard?.error ?? (completion.failure && findLimitErrorInCauses(completion.failure.error));
    const failure: Failure | undefined = limitError
      ? { kind: 'error', error: limitError }
      : (completion.failure ?? this.declaredFailure ?? this.nestedPause);
    const parent = getParentAgent(operation);
    parent?.onNestedAgentEnd(failure);
    if (parent) parent.followsNestedAgent = this.isExplicit;
    const recordSummary = (endedAt: number): void => {
      const { attributes } = operation;
      attributes[Attr.runOutcome] = limitError
        ? 'limited'
        : failure
          ? OUTCOME_BY_FAILURE_KIND[failure.kind]
          : 'ok';
      if (limitError) setLimitAttributes(operation, limitError);
      Object.assign(attributes, this.totals.toAttributes(endedAt - operation.startedAt));
      const output =
        completion.usesModelOutput && !failure ? this.lastModelOutput : completion.output;
      if (output) this.recordOutput(output.value);
      recordAgentMetrics(operation, this.directModelCallCount, this.directToolCallCount);
      if (this.isRoot) recordRunFinished(operation, this.totals.tokens, endedAt);
      completion.output = this.lastModelOutput = undefined;
    };
    operation.end(failure, recordSummary, this.lastEndedAt);
    resetAsyncResourceCounts();
  }

  private recordOutput(output: unknown): void {
    const { operation } = this;
    const { size, empty } = describeValue(output);
    operation.attributes[Attr.runAnswerSize] = size;
    operation.attributes[Attr.runAnswerEmpty] = empty;
    if (output !== undefined && operation.capturesContent)
      captureAgentMessage(operation, 'assistant', output);
  }
}

/** Returns undefined after an internal error, and the caller continues without telemetry. */
export function startAgent(
  name: string,
  options: AgentOptions = {},
  parent: Context = contextApi.active(),
): AgentRun | undefined {
  return runSafely(() => new AgentRun(name, options, resolveParentContext(parent, 'agent')));
}
