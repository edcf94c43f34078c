import { context as contextApi, type Context } from '@opentelemetry/api';
import { observeStream } from '../runtime/observe-stream.ts';
import { resolveParentContext, type Operation } from '../runtime/operation.ts';
import {
  type AgentCompletion,
  getNearestAgent,
  type AgentOptions,
  startAgent,
} from './agent-run.ts';
import { startStep } from './step.ts';

export interface ToolLoop {
  /** The context for the loop's work. */
  context: Context;
  operation: Operation;
  /**
   * Calls `callback`. If the loop is an agent that a limit stops, the result is the limit error.
   */
  execute<Result>(callback: () => Result): Result;
  finish(completion: AgentCompletion): void;
}

/**
 * Starts the tool loop of an SDK or framework. Outside an agent, it starts a run. Inside an agent,
 * it is a plain span, so that its calls inherit the agent's name and the agent waits for it.
 */
export function startToolLoop(
  name: string,
  options: AgentOptions = {},
  parent: Context = contextApi.active(),
): ToolLoop | undefined {
  const parentAgent = getNearestAgent(resolveParentContext(parent, 'agent'));
  if (!parentAgent || parentAgent.operation.ended) return startAgent(name, options, parent);
  const step = startStep(() => ({ name, attributes: {}, parent }));
  if (!step) return undefined;
  return {
    context: step.operation.context,
    operation: step.operation,
    execute: (callback) => callback(),
    finish({ failure }) {
      if (step.operation.ended) return;
      parentAgent.onNestedAgentEnd(failure);
      if (failure) step.onFailure(failure);
      else step.onOpaqueReturn();
    },
  };
}

/** For an SDK function that starts its loop only after a microtask, and may not be awaited. */
export function expectOperation(): void {
  const agent = getNearestAgent(contextApi.active());
  if (agent) agent.pendingWork.expectsOperation = true;
}

/** Runs each read of `turns` in the context of `loop`, and finishes `loop` when `turns` ends. */
export function observeToolLoop(
  turns: AsyncIterable<unknown>,
  loop: ToolLoop,
  callerSignal: AbortSignal | null | undefined,
): void {
  observeStream(
    turns,
    {
      operation: loop.operation,
      onChunk() {},
      onDone: () => loop.finish({ usesModelOutput: true }),
      onFailure: (failure) => loop.finish({ failure }),
    },
    { context: loop.context, callerSignal },
  );
}
