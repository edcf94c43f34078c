import { context, type Context, createContextKey } from '@opentelemetry/api';
import type { AgentRun, ToolHandle } from '@spanglass/core';

export const INSTRUMENTATION_NAME = 'openai-agents';

/** The state of one `Runner.run()` call. */
export interface RunnerState {
  /** The initial agent, whose span stays open until the run ends. */
  rootAgent: AgentRun;
  /** The root agent, or the target of the latest handoff. */
  activeAgent: AgentRun;
  /** The context of `activeAgent`, with this state added. */
  context: Context;
  /** The tool call that started this run, if its agent is used as a tool. */
  parentToolCall: ToolHandle | undefined;
  /** The tool calls in progress, by call id. */
  openToolCalls: Map<string | undefined, ToolHandle>;
  /** The ids of the calls that a tool's input guardrail blocked. */
  blockedCallIds: Set<string | undefined>;
  /**
   * The ids of the calls with unparsable arguments, so that a retried request does not record them
   * again.
   */
  unparsableCallIds: Set<string | undefined>;
  signal: AbortSignal | undefined;
  hasCalledModel: boolean;
  isFinished?: boolean;
}

const RUNNER_STATE_KEY = createContextKey('spanglass.v1.openai-agents.run');

export const getRunnerState = (): RunnerState | undefined =>
  context.active().getValue(RUNNER_STATE_KEY) as RunnerState | undefined;

export function setActiveAgent(state: RunnerState, agent: AgentRun): void {
  state.activeAgent = agent;
  state.context = agent.context.setValue(RUNNER_STATE_KEY, state);
}

/**
 * The SDK runs all agents in one loop, so the loop's context delegates to that of the active agent.
 */
export const createDelegatingContext = (state: RunnerState): Context => ({
  getValue: (key) => state.context.getValue(key),
  setValue: (key, value) => state.context.setValue(key, value),
  deleteValue: (key) => state.context.deleteValue(key),
});
