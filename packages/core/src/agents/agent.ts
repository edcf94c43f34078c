import { context, INVALID_TRACEID } from '@opentelemetry/api';
import { Attr } from '@spanglass/semconv';
import { warnIfLimitsUnenforced } from '../limits/limit-interceptor.ts';
import { validateLimits } from '../limits/resolve-limits.ts';
import { type Failure, classifyError } from '../runtime/failure.ts';
import { runSafely } from '../runtime/warnings.ts';
import { resolveAgentParent } from './agent-parent.ts';
import { type AgentOptions, type AgentRun, startAgent } from './agent-run.ts';
import { runAndObserve } from './observe-result.ts';
import { createRunReference, type RunReference } from './run-reference.ts';
import { startToolCall } from './tool-call.ts';

/** The handle that the callback of `agent()` receives. */
export interface Run extends RunReference {
  /** The id of the run, which nested agents share with the outermost agent. */
  readonly id: string;
  /** The id of the run's trace. */
  readonly traceId: string;
  /** Aborts when a limit stops this agent or an ancestor, or when the `signal` option aborts. */
  readonly signal: AbortSignal;
  /** Marks the agent as failed although its callback returns. */
  fail(reason?: unknown): void;
  /** Marks the agent as paused for human input, which is not a failure. */
  pause(): void;
  /** Flags the trace, so that the Collector's tail sampling keeps it. */
  flag(): void;
  /** Records a tool call that was skipped or that awaits approval. */
  recordTool(name: string, status: 'skipped' | 'pending', toolArguments?: unknown): void;
}

function createRunHandle(agent: AgentRun | undefined, callerSignal: AbortSignal | undefined): Run {
  let signal: AbortSignal | undefined;
  const declareFailure = (failure: AgentRun['declaredFailure']): void => {
    if (agent) agent.declaredFailure = failure;
  };
  return {
    ...(agent ? createRunReference(agent) : { id: '' }),
    traceId: agent?.operation.span.spanContext().traceId ?? INVALID_TRACEID,
    get signal() {
      const sources = [callerSignal ?? [], agent?.guards.map((guard) => guard.signal) ?? []];
      return (signal ??= AbortSignal.any(sources.flat()));
    },
    fail(reason) {
      const error =
        typeof reason === 'object' && reason ? reason : { name: 'MarkedFailed', message: reason };
      declareFailure({
        kind: classifyError(error).kind === 'timeout' ? 'timeout' : 'error',
        error,
      });
    },
    pause: () => declareFailure({ kind: 'paused', error: undefined }),
    flag() {
      if (agent) agent.operation.attributes[Attr.flagged] = true;
    },
    recordTool(name, status, toolArguments) {
      startToolCall({
        name,
        arguments: toolArguments,
        source: 'api',
        isRecordOnly: true,
        parent: agent?.context,
      })?.skip(status);
    },
  };
}

/**
 * An abort error while the caller's `signal` is not aborted is internal, so it counts as an error.
 */
const reclassifyInternalAbort = (failure: Failure, signal: AbortSignal | undefined): Failure =>
  failure.kind === 'cancelled' && failure.error && signal?.aborted === false
    ? { kind: 'error', error: failure.error }
    : failure;

/** Traces an agent, and returns the result of `callback`. The outermost agent starts a run. */
export function agent<Result>(name: string, callback: (run: Run) => Result): Result;
export function agent<Result>(
  name: string,
  options: AgentOptions | undefined,
  callback: (run: Run) => Result,
): Result;
export function agent<Result>(
  name: string,
  optionsOrCallback: AgentOptions | undefined | ((run: Run) => Result),
  lastArgument?: (run: Run) => Result,
): Result {
  const [options, callback] =
    typeof optionsOrCallback === 'function'
      ? [{}, optionsOrCallback]
      : [optionsOrCallback ?? {}, lastArgument];
  if (typeof callback !== 'function')
    throw new TypeError(
      'Spanglass: agent() expects a name, an optional options object, and a callback function.',
    );
  if (options.limits) validateLimits(options.limits, name);
  const parent = runSafely(() => resolveAgentParent(name, options, context.active()));
  const agentRun = startAgent(name, options, parent);
  const run = createRunHandle(agentRun, options.signal);
  if (!agentRun) return callback(run);
  if (agentRun.guard) warnIfLimitsUnenforced(agentRun.context);
  return runAndObserve(() => agentRun.execute(() => agentRun.invokeCallback(() => callback(run))), {
    operation: agentRun.operation,
    signal: options.signal,
    onReturn: (value) => agentRun.finishWithValue(value),
    onStreamsReturn: (streams, container) => agentRun.finishWithStreams(streams, container),
    onOpaqueReturn: () => agentRun.finishWithStreams([]),
    onFailure: (failure) =>
      agentRun.finishWithFailure(reclassifyInternalAbort(failure, options.signal)),
  });
}
