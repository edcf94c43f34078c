import { context, createContextKey } from '@opentelemetry/api';
import {
  classifyAbort,
  cloneWithOverrides,
  classifyError,
  type Interceptor,
  type Method,
  runAndObserve,
  runSafely,
  getSharedState,
  wrapFunction,
  startToolCall,
  type ToolHandle,
  type ToolCallOptions,
} from '@spanglass/core';
import { asArray, isObject, parseArguments } from '@spanglass/protocols';
import { type AgentItem, getToolOutput } from './model-api.ts';
import { getRunnerState, INSTRUMENTATION_NAME, type RunnerState } from './runner-state.ts';

export interface Tool {
  type?: string;
  name: string;
  description?: string;
  timeoutMs?: number;
  invoke?: Method;
}

export interface ToolCall extends AgentItem {
  /** `action` or `operation` holds the arguments of a computer, shell or patch tool. */
  action?: unknown;
  operation?: unknown;
}

const TOOL_CALL_KEY = createContextKey('spanglass.v1.openai-agents.tool');

/**
 * The `invoke` functions of tools with a wrapped `execute`, for which the SDK's result handling
 * also runs on a substitute result.
 */
const wrappedInvokeFunctions = getSharedState('openai-agents.watched', () => new WeakSet<Method>());
/** The result that the SDK sends to the model for a tool error, unless `errorFunction` is set. */
const DEFAULT_ERROR_RESULT = 'An error occurred while running the tool. Please try again.';

export const getRunnerToolCall = (): ToolHandle | undefined =>
  context.active().getValue(TOOL_CALL_KEY) as ToolHandle | undefined;

export function startRunnerToolCall(
  state: RunnerState,
  call: ToolCall,
  details?: Partial<ToolCallOptions>,
): ToolHandle | undefined {
  return startToolCall({
    name: call.name ?? call.type ?? '',
    arguments: parseArguments(call.arguments) ?? call.action ?? call.operation,
    callId: call.callId,
    source: INSTRUMENTATION_NAME,
    parent: state.context,
    signal: state.signal,
    ...details,
  });
}

/**
 * The SDK looks up a tool's parser by the identity of `invoke`, so it cannot stay wrapped. The SDK
 * calls `invoke` immediately after the start event, so it is replaced for that call only.
 */
function wrapNextInvocation(tool: Tool, invoke: Method, call: ToolHandle): boolean {
  const restoreInvoke = (): void => {
    if (tool.invoke === invokeOnce) tool.invoke = invoke;
  };
  const invokeOnce: Method = function (...parameters) {
    restoreInvoke();
    // The SDK would wrap a thrown error in its own type. The next model call throws it unwrapped.
    if (call.rejection) return Promise.resolve(call.rejection.message);
    if (call.substitute && !wrappedInvokeFunctions.has(invoke))
      return runAndObserve(call.substitute.resolveResult, call).catch(() => DEFAULT_ERROR_RESULT);
    const { signal } = (parameters[2] ?? {}) as { signal?: AbortSignal };
    if (tool.timeoutMs)
      signal?.addEventListener('abort', () => call.onFailure(classifyAbort(signal)), {
        once: true,
      });
    const toolContext = call.operation.context.setValue(TOOL_CALL_KEY, call);
    return runAndObserve(() => context.with(toolContext, invoke, this, ...parameters), call);
  };
  const isReplaced = Reflect.set(tool, 'invoke', invokeOnce);
  // With a substitute, the wrapper stays installed until it is called.
  if (isReplaced && !call.substitute) queueMicrotask(restoreInvoke);
  return isReplaced;
}

/** Returns false if the tool will run without being intercepted. */
export function onToolStart(state: RunnerState, tool: Tool, toolCall: ToolCall): boolean {
  const { name, description, invoke } = tool;
  const isRecordOnly = state.blockedCallIds.delete(toolCall.callId);
  const call = startRunnerToolCall(state, toolCall, {
    name,
    description,
    isRecordOnly,
    cannotReject: !invoke,
  });
  if (isRecordOnly) call?.skip('skipped');
  if (isRecordOnly || !call) return isRecordOnly;
  state.openToolCalls.set(toolCall.callId, call);
  return invoke !== undefined && wrapNextInvocation(tool, invoke, call);
}

/** Ends the calls of tools without `invoke`. Other calls have already ended. */
export function onToolEnd(state: RunnerState, output: unknown, { callId }: ToolCall): void {
  state.openToolCalls.get(callId)?.onReturn(output);
  state.openToolCalls.delete(callId);
}

const PARSE_ERROR_PREFIX = 'An error occurred while parsing tool arguments';

/**
 * The SDK emits no event for unparsable arguments, so they are read from the next request's
 * `input`.
 */
export function recordUnparsableCalls(state: RunnerState, input: string | AgentItem[]): void {
  const items = state.hasCalledModel ? asArray(input) : [];
  state.hasCalledModel = true;
  const results = items.slice(
    items.findLastIndex(({ type }) => type !== 'function_call_result') + 1,
  );
  for (const result of results) {
    const message = getToolOutput(result);
    if (
      typeof message !== 'string' ||
      !message.startsWith(PARSE_ERROR_PREFIX) ||
      state.unparsableCallIds.has(result.callId)
    )
      continue;
    state.unparsableCallIds.add(result.callId);
    const request = items.findLast(
      ({ type, callId }) => type === 'function_call' && callId === result.callId,
    );
    startRunnerToolCall(state, request ?? result, {
      argumentsValid: false,
      argumentsHidden: !request,
      isRecordOnly: true,
    })?.onFailure({
      kind: 'error',
      error: { name: 'InvalidToolInputError', message },
    });
  }
}

/**
 * The SDK converts a tool's error to a result, so only a wrapped `execute` receives the error
 * object.
 */
export const interceptToolFactory: Interceptor = (original, self, [options, ...rest]) => {
  const wrappedOptions = runSafely(() => {
    if (!isObject(options) || typeof options.execute !== 'function') return options;
    const execute = wrapFunction((options.execute as Method).bind(options), async (invoke) => {
      const call = getRunnerToolCall();
      try {
        return await (call?.substitute?.resolveResult ?? invoke)();
      } catch (error) {
        call?.onFailure(classifyError(error, call.signal));
        throw error;
      }
    });
    // The SDK defaults the tool name to `execute.name`, which the wrapper does not preserve.
    return cloneWithOverrides(options, { name: options.name || options.execute.name, execute });
  });
  const tool = original.call(self, wrappedOptions ?? options, ...rest) as Tool;
  if (wrappedOptions && wrappedOptions !== options && tool.invoke)
    wrappedInvokeFunctions.add(tool.invoke);
  return tool;
};

/**
 * If `tool()` is not wrapped, as in a bundle, `setError()` on the SDK's span reports the tool
 * failure.
 */
export const interceptSpanError: Interceptor = (original, self, parameters) => {
  const message = (parameters[0] as { message?: unknown } | undefined)?.message;
  if (
    message === 'Error running tool (non-fatal)' &&
    getRunnerState()?.parentToolCall !== getRunnerToolCall()
  )
    getRunnerToolCall()?.onFailure({ kind: 'error', error: { name: 'ToolError' } });
  return original.apply(self, parameters);
};

interface Handoff {
  toolName: string;
  toolDescription?: string;
}

/** Traces a handoff as a tool call, which is how the model requests it. */
export const traceHandoff =
  (handoff: Handoff): Interceptor =>
  (original, self, parameters) => {
    // A cloned handoff calls the original's function, which must not start a second span.
    const state = self === handoff ? getRunnerState() : undefined;
    const tool = { name: handoff.toolName, description: handoff.toolDescription };
    const call = state && startRunnerToolCall(state, { arguments: parameters[1] as string }, tool);
    const callOriginal = (): unknown => original.apply(self, parameters);
    if (!call) return callOriginal();
    return runAndObserve(callOriginal, {
      operation: call.operation,
      rejection: call.rejection,
      onReturn: (agent) =>
        call.onReturn({ assistant: (agent as { name?: string } | undefined)?.name }),
      onOpaqueReturn: () => call.onOpaqueReturn(),
      onFailure: (failure) => call.onFailure(failure),
    });
  };
