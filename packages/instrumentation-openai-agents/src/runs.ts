// A trace processor cannot set the active context, receives no error objects, and does not run when
// the SDK's tracing is disabled. `Runner.run()` and its public events are intercepted instead.
import { context } from '@opentelemetry/api';
import {
  classifyAbort,
  type AgentCompletion,
  checkUninterceptableCall,
  type Failure,
  classifyError,
  findPropertyOwner,
  type Interceptor,
  runSafely,
  startAgent,
  wrapMethod,
} from '@spanglass/core';
import { asArray } from '@spanglass/protocols';
import { type Guardrail, patchGuardrails } from './guardrails.ts';
import { getLastUserText } from './model-api.ts';
import { patchModel, patchProvider } from './models.ts';
import {
  getRunnerState,
  createDelegatingContext,
  setActiveAgent,
  INSTRUMENTATION_NAME,
  type RunnerState,
} from './runner-state.ts';
import {
  getRunnerToolCall,
  onToolEnd,
  onToolStart,
  startRunnerToolCall,
  type Tool,
  type ToolCall,
  traceHandoff,
} from './tools.ts';

interface GuardrailOwner {
  inputGuardrails?: Guardrail[];
  outputGuardrails?: Guardrail[];
}

interface Agent extends GuardrailOwner {
  name: string;
  model?: unknown;
  tools?: GuardrailOwner[];
}

interface Runner {
  config?: { model?: unknown; modelProvider?: unknown; groupId?: string };
  inputGuardrailDefs?: Guardrail[];
  outputGuardrailDefs?: Guardrail[];
}

interface RunOptions {
  signal?: AbortSignal;
  conversationId?: string;
}

interface RunResult {
  state?: { _currentStep?: { type: string; output?: unknown } };
  interruptions?: { rawItem: ToolCall; agent?: Agent }[];
  lastAgent?: Agent;
  /** This and the following fields exist only on a streamed result. */
  completed?: Promise<void>;
  cancelled?: boolean;
  error?: unknown;
  _getStreamLoopPromise?(): Promise<void> | undefined;
}

const PAUSED: Failure = { kind: 'paused', error: undefined };

// The SDK creates new handoff objects for each turn, unless the application created them.
const patchHandoffs: Interceptor = (original, self, parameters) =>
  (original.apply(self, parameters) as Promise<{ toolName: string }[]>).then((handoffs) => {
    runSafely(() => {
      for (const handoff of handoffs)
        wrapMethod(INSTRUMENTATION_NAME, handoff, 'onInvokeHandoff', traceHandoff(handoff));
    });
    return handoffs;
  });

function patchAgent(agent: Agent): void {
  patchModel(agent.model);
  for (const owner of [agent, ...asArray(agent.tools)])
    patchGuardrails(owner.inputGuardrails, owner.outputGuardrails);
  wrapMethod(
    INSTRUMENTATION_NAME,
    findPropertyOwner(agent, 'getEnabledHandoffs'),
    'getEnabledHandoffs',
    patchHandoffs,
  );
}

function startRun(
  runner: Runner,
  initialAgent: Agent,
  input: unknown,
  options: RunOptions | undefined,
): RunnerState | undefined {
  // A run that is resumed from a `RunState` continues with the agent that was active.
  const agent = (input as { _currentAgent?: Agent } | undefined)?._currentAgent ?? initialAgent;
  patchAgent(agent);
  patchModel(runner.config?.model);
  patchProvider(runner.config?.modelProvider);
  patchGuardrails(runner.inputGuardrailDefs, runner.outputGuardrailDefs);
  const conversationId = options?.conversationId ?? runner.config?.groupId;
  const rootAgent = startAgent(agent.name, { input: getLastUserText(input), conversationId });
  if (!rootAgent) return undefined;
  const state: RunnerState = {
    rootAgent,
    activeAgent: rootAgent,
    context: rootAgent.context,
    parentToolCall: getRunnerToolCall(),
    openToolCalls: new Map(),
    blockedCallIds: new Set(),
    unparsableCallIds: new Set(),
    signal: options?.signal,
    hasCalledModel: false,
  };
  setActiveAgent(state, rootAgent);
  return state;
}

function finishRun(state: RunnerState, outcome: AgentCompletion): void {
  for (const call of state.openToolCalls.values())
    call.onFailure({ kind: 'cancelled', error: undefined });
  state.activeAgent.finish(outcome);
  state.rootAgent.finish(outcome);
}

function finishRunWithResult(state: RunnerState, result: RunResult): void {
  if (state.isFinished) return;
  state.isFinished = true;
  const step = result.state?._currentStep;
  const interruptions = asArray(result.interruptions);
  if (result.error != null && !result.cancelled)
    return finishRun(state, { failure: classifyError(result.error, state.signal) });
  if (step?.type === 'next_step_final_output')
    return finishRun(state, { output: { value: step.output } });
  if (result.cancelled) return finishRun(state, { failure: classifyAbort(state.signal) });
  if (interruptions.length === 0) return finishRun(state, { usesModelOutput: true });
  // An agent that is used as a tool records its pending calls in its nested run.
  for (const { rawItem, agent } of interruptions)
    if (agent === result.lastAgent)
      startRunnerToolCall(state, rawItem, { isRecordOnly: true })?.skip('pending');
  finishRun(state, { failure: PAUSED });
  state.parentToolCall?.onFailure(PAUSED);
}

export const traceRun: Interceptor = (original, self, parameters) => {
  const [agent, input, options] = parameters as [Agent, unknown, RunOptions?];
  const state = runSafely(() => startRun(self as Runner, agent, input, options));
  if (!state) return original.apply(self, parameters);
  const callOriginal = (): Promise<RunResult> =>
    context.with(
      createDelegatingContext(state),
      original,
      self,
      ...parameters,
    ) as Promise<RunResult>;
  return state.rootAgent.execute(callOriginal).then(
    (result) => {
      const onSettled = (): void => runSafely(() => finishRunWithResult(state, result));
      // A streamed run continues even if unread. The SDK already marks its rejection as handled.
      if (!result.completed) onSettled();
      else
        for (const completion of [result.completed, result._getStreamLoopPromise?.()])
          completion?.then(onSettled, onSettled);
      return result;
    },
    (error: unknown) => {
      finishRun(state, { failure: classifyError(error, state.signal) });
      throw error;
    },
  );
};

function startHandoffAgent(state: RunnerState, agent: Agent): void {
  patchAgent(agent);
  const nextAgent = startAgent(agent.name, {}, state.rootAgent.context);
  if (!nextAgent) return;
  if (state.activeAgent !== state.rootAgent) state.activeAgent.finish({});
  setActiveAgent(state, nextAgent);
}

export const interceptRunnerEvents: Interceptor = (original, self, parameters) => {
  const state = getRunnerState();
  const [event, , , toolOrAgent, ...rest] = parameters;
  const { toolCall = {} } = (rest.at(-1) ?? {}) as { toolCall?: ToolCall };
  if (event === 'agent_tool_start') {
    const isIntercepted =
      state && runSafely(() => onToolStart(state, toolOrAgent as Tool, toolCall));
    // A computer, shell or patch tool starts immediately after this event.
    const rejection =
      !isIntercepted && checkUninterceptableCall(`the tool "${(toolOrAgent as Tool).name}"`);
    if (rejection) throw rejection;
  } else if (state)
    runSafely(() => {
      if (event === 'agent_tool_end') onToolEnd(state, rest[0], toolCall);
      else if (event === 'agent_handoff') startHandoffAgent(state, toolOrAgent as Agent);
    });
  return original.apply(self, parameters);
};
