// Traces the `AgentExecutor` of `@langchain/classic`, which is neither a graph nor a sequence.
import { context } from '@opentelemetry/api';
import {
  classifyError,
  cloneWithOverrides,
  findPropertyOwner,
  type Interceptor,
  type Method,
  observeToolLoop,
  runSafely,
  startAgent,
  startToolLoop,
  type ToolLoop,
  wrapMethod,
} from '@spanglass/core';
import type { RunConfig } from './graphs.ts';
import { extractRunInput } from './messages.ts';
import { INSTRUMENTATION_NAME } from './name.ts';
import { traceTool } from './tools.ts';

type ChainValues = { input?: unknown; output?: unknown; signal?: AbortSignal } | undefined;

function startExecutor(
  executor: unknown,
  values: ChainValues,
  config?: RunConfig,
): ToolLoop | undefined {
  const options = { input: extractRunInput(values?.input ?? values) };
  // Inside a node, `runName` may be inherited from the node.
  const runName =
    config?.runName === config?.metadata?.langgraph_node ? undefined : config?.runName;
  const name = runName ?? (executor as { name?: string }).name;
  return name ? startAgent(name, options) : startToolLoop('AgentExecutor', options);
}

const traceInvoke: Interceptor = (original, self, parameters) => {
  const [values, config] = parameters as [ChainValues, RunConfig?];
  const run = runSafely(() => startExecutor(self, values, config));
  if (!run) return original.apply(self, parameters);
  return run
    .execute(() => context.with(run.context, original, self, ...parameters) as Promise<ChainValues>)
    .then(
      (result) => {
        run.finish({ output: { value: result?.output ?? result } });
        return result;
      },
      (error: unknown) => {
        run.finish({ failure: classifyError(error, config?.signal ?? values?.signal) });
        throw error;
      },
    );
};

const traceStream: Interceptor = (original, self, parameters) => {
  const [values, config] = parameters as [ChainValues, RunConfig?];
  const steps = original.apply(self, parameters) as AsyncGenerator;
  runSafely(() => {
    const run = startExecutor(self, values, config);
    if (run) observeToolLoop(steps, run, config?.signal);
  });
  return steps;
};

/** A streaming executor runs each tool through `call()`, which bypasses its traced `invoke()`. */
const traceStreamedTools: Interceptor = (original, self, parameters) => {
  const [toolsByName, ...otherParameters] = parameters as [
    Record<string, { call: Method }>,
    ...unknown[],
  ];
  const tracedEntries = Object.entries(toolsByName).map(([name, tool]) => [
    name,
    cloneWithOverrides(tool, {
      call: (...values: unknown[]) => traceTool(tool.call, tool, values),
    }),
  ]);
  return original.call(self, Object.fromEntries(tracedEntries), ...otherParameters);
};

/** Returns false unless `object` is an `AgentExecutor` or its prototype. */
export function patchAgentExecutor(object: unknown): boolean {
  const prototype = findPropertyOwner(object, '_takeNextStep');
  return (
    wrapMethod(INSTRUMENTATION_NAME, prototype, 'invoke', traceInvoke) &&
    wrapMethod(INSTRUMENTATION_NAME, prototype, '_takeNextStep', traceStreamedTools) &&
    wrapMethod(INSTRUMENTATION_NAME, prototype, '_streamIterator', traceStream)
  );
}
