import { context, createContextKey } from '@opentelemetry/api';
import {
  type AgentOptions,
  type Interceptor,
  overrideProperty,
  runSafely,
  startAgent,
  startToolLoop,
  type ToolLoop,
  wrapMethod,
} from '@spanglass/core';
import { classifyGraphError } from './graph-errors.ts';
import { extractRunOutput, extractRunInput } from './messages.ts';
import { INSTRUMENTATION_NAME } from './name.ts';

export interface RunConfig {
  runName?: string;
  tags?: string[];
  signal?: AbortSignal;
  metadata?: { langgraph_node?: string };
  configurable?: { thread_id?: string; __pregel_task_id?: string };
}

interface Graph {
  name?: string;
  nodes?: object;
  config?: RunConfig;
}

interface LoopParameters {
  loop: { status: string; output: unknown; checkpointerPromises?: Iterable<unknown> };
  config: RunConfig;
}

const GRAPH_RUN_KEY = createContextKey('spanglass.v1.langchain.graph');
const DEFAULT_GRAPH_NAME = 'LangGraph';

/** Graphs from `createAgent()` and `createReactAgent()` are agents. Other graphs are workflows. */
const isAgent = ({ nodes = {} }: Graph): boolean =>
  'model_request' in nodes || ('agent' in nodes && 'tools' in nodes);

function startGraph(graph: Graph, input: unknown, config: RunConfig = {}): ToolLoop | undefined {
  const options: AgentOptions = {
    input: extractRunInput(input),
    workflow: !isAgent(graph),
    conversationId: (config.configurable ?? graph.config?.configurable)?.thread_id,
  };
  // Inside a node, `runName` may be inherited from the node.
  const runName = config.runName === config.metadata?.langgraph_node ? undefined : config.runName;
  const name = runName ?? graph.config?.runName ?? graph.name ?? DEFAULT_GRAPH_NAME;
  return name === DEFAULT_GRAPH_NAME ? startToolLoop(name, options) : startAgent(name, options);
}

/** The first `next()` starts the graph, which then runs to completion without further reads. */
const traceGraphStart: Interceptor = (original, self, parameters) => {
  const chunks = original.apply(self, parameters) as AsyncGenerator;
  const { next } = chunks;
  overrideProperty(chunks, 'next', (...values) => {
    Reflect.deleteProperty(chunks, 'next');
    const [input, config] = parameters as [unknown, RunConfig?];
    const run = runSafely(() => startGraph(self as Graph, input, config));
    const graphContext = (run?.context ?? context.active()).setValue(GRAPH_RUN_KEY, run);
    return context.with(graphContext, next, chunks, ...values).catch((error: unknown) => {
      run?.finish({ failure: classifyGraphError(error, config?.signal) });
      throw error;
    });
  });
  return chunks;
};

const traceGraphEnd: Interceptor = (original, self, parameters) => {
  const run = context.active().getValue(GRAPH_RUN_KEY) as ToolLoop | undefined;
  if (!run) return original.apply(self, parameters);
  const loopPromise = run.execute(() => original.apply(self, parameters) as Promise<unknown>);
  const { loop, config } = parameters[0] as LoopParameters;
  const finishRun = (): void => {
    // The root graph swallows an interrupt, and leaves `loop.status` at a value other than `done`.
    if (loop.status === 'done')
      run.finish({ output: { value: runSafely(() => extractRunOutput(loop.output)) } });
    else run.finish({ failure: { kind: 'paused', error: undefined } });
  };
  loopPromise
    .then(() => Promise.all(loop.checkpointerPromises ?? []))
    .then(finishRun, (error: unknown) =>
      run.finish({ failure: classifyGraphError(error, config.signal) }),
    );
  return loopPromise;
};

/** `prototype` is that of `Pregel`, the base class of every graph and entry point. */
export function patchGraphs(prototype: object): boolean {
  return (
    wrapMethod(INSTRUMENTATION_NAME, prototype, '_runLoop', traceGraphEnd) &&
    wrapMethod(INSTRUMENTATION_NAME, prototype, '_streamIterator', traceGraphStart)
  );
}
