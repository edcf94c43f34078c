// Traces `RunnableSequence`, which implements both application chains and LangGraph nodes.
import { context, createContextKey } from '@opentelemetry/api';
import {
  asLabel,
  observeToolLoop,
  getRunContext,
  getAbortError,
  type Interceptor,
  resolveParentContext,
  rejectOnNextTurn,
  runSafely,
  startAgent,
  startStep,
  type ToolLoop,
  wrapMethod,
} from '@spanglass/core';
import { getNestedProperty } from '@spanglass/protocols';
import { Attr } from '@spanglass/semconv';
import { recordPendingCalls, recordSkippedCalls } from './approvals.ts';
import { classifyGraphError } from './graph-errors.ts';
import type { RunConfig } from './graphs.ts';
import { extractRunOutput, extractRunInput } from './messages.ts';
import { INSTRUMENTATION_NAME } from './name.ts';

interface Sequence {
  name?: string;
  first?: unknown;
}

type TracedExecution = Pick<ToolLoop, 'context' | 'execute' | 'finish'>;

const TASK_ID_KEY = createContextKey('spanglass.v1.langchain.task');

/**
 * Every runnable in a node inherits its task id, so only the first with a new id gets a node span.
 */
function startNode({
  runName,
  tags,
  metadata,
  configurable,
}: RunConfig): TracedExecution | undefined {
  const taskId = configurable?.__pregel_task_id;
  const isNode =
    taskId &&
    runName === metadata?.langgraph_node &&
    context.active().getValue(TASK_ID_KEY) !== taskId;
  if (!isNode || (tags?.includes('langsmith:hidden') && runName?.startsWith('__')))
    return undefined;
  const name = asLabel(runName);
  const step = startStep(() => ({ name: `node ${name}`, attributes: { [Attr.nodeName]: name } }));
  return (
    step && {
      context: step.operation.context.setValue(TASK_ID_KEY, taskId),
      execute: (callback) => callback(),
      finish: ({ failure }) => (failure ? step.onFailure(failure) : step.onOpaqueReturn()),
    }
  );
}

/**
 * A model followed by a parser, as `withStructuredOutput()` builds, is traced as a model call only.
 */
function startsWithModel({ first }: Sequence): boolean {
  let step = getNestedProperty(first, ['steps', 'raw']) ?? first;
  while (getNestedProperty(step, ['bound'])) step = getNestedProperty(step, ['bound']);
  return typeof getNestedProperty(step, ['_modelType']) === 'function';
}

export function startChain(
  sequence: Sequence,
  input: unknown,
  config: RunConfig,
): ToolLoop | undefined {
  const parentScope = getRunContext(resolveParentContext(context.active(), 'agent'));
  if (
    parentScope?.agentScope ||
    parentScope?.operation?.owner.role === 'tool' ||
    config.configurable?.__pregel_task_id
  )
    return undefined;
  if (startsWithModel(sequence) && getNestedProperty(sequence, ['middle', 'length']) === 0)
    return undefined;
  const name = config.runName ?? sequence.name ?? 'RunnableSequence';
  return startAgent(name, { input: extractRunInput(input), workflow: true });
}

const traceInvoke: Interceptor = (original, self, parameters) => {
  const [input, config = {}] = parameters as [unknown, RunConfig?];
  // A node that catches its run's abort error would otherwise loop until `recursionLimit`.
  const abortError = config.configurable?.__pregel_task_id ? getAbortError() : undefined;
  if (abortError) return rejectOnNextTurn(abortError);
  const node = runSafely(() => startNode(config));
  const execution = node ?? runSafely(() => startChain(self as Sequence, input, config));
  if (!execution) return original.apply(self, parameters);
  const callOriginal = (): Promise<unknown> =>
    context.with(execution.context, original, self, ...parameters) as Promise<unknown>;
  return execution.execute(callOriginal).then(
    (output) => {
      if (node) runSafely(() => recordSkippedCalls(config.runName, input, output, node.context));
      execution.finish(
        node ? {} : { output: { value: runSafely(() => extractRunOutput(output)) } },
      );
      return output;
    },
    (error: unknown) => {
      if (node) runSafely(() => recordPendingCalls(input, error, node.context));
      execution.finish({ failure: classifyGraphError(error, config.signal) });
      throw error;
    },
  );
};

const traceStream: Interceptor = (original, self, parameters) => {
  const [input, config = {}] = parameters as [unknown, RunConfig?];
  const chunks = original.apply(self, parameters) as AsyncGenerator;
  runSafely(() => {
    const run = startChain(self as Sequence, input, config);
    if (run) observeToolLoop(chunks, run, config.signal);
  });
  return chunks;
};

export function patchSequences(prototype: object): boolean {
  return (
    wrapMethod(INSTRUMENTATION_NAME, prototype, 'invoke', traceInvoke) &&
    wrapMethod(INSTRUMENTATION_NAME, prototype, '_streamIterator', traceStream)
  );
}
