import { context } from '@opentelemetry/api';
import {
  cloneWithOverrides,
  observeToolLoop,
  type Interceptor,
  overrideProperty,
  runSafely,
  type SdkClient,
  startToolLoop,
  type ToolLoop,
  type ToolCallOptions,
  traceToolFunction,
  traceToolParser,
  wrapMethod,
} from '@spanglass/core';
import { asArray } from '@spanglass/protocols';
import { INSTRUMENTATION_NAME, suppressSdkSpans } from './suppress-sdk-spans.ts';

type Callback = (...parameters: never[]) => unknown;

interface RunnableTool {
  name?: string;
  description?: string;
  run?: Callback;
  parse?: Callback;
}

interface Runner {
  [Symbol.asyncIterator](): AsyncGenerator;
}

/** Holds the tool loop that currently runs a set of tools. */
interface LoopReference {
  loop?: ToolLoop;
}

function traceTool(tool: RunnableTool, loopReference: LoopReference): RunnableTool {
  const { name, description, run, parse } = tool;
  if (!name || typeof run !== 'function') return tool;
  // The parent is explicit, because the caller's loop body can run the tools in another context.
  const describeToolCall = ([, details]: unknown[]): Omit<ToolCallOptions, 'arguments'> => ({
    name,
    description,
    source: INSTRUMENTATION_NAME,
    callId: (details as { toolUse?: { id?: string } } | undefined)?.toolUse?.id,
    parent: loopReference.loop?.context,
  });
  return cloneWithOverrides(tool, {
    run: traceToolFunction(run.bind(tool), describeToolCall),
    ...(parse && { parse: traceToolParser(parse.bind(tool), describeToolCall) }),
  });
}

function wrapRequestTools(
  resource: unknown,
  request: unknown,
  loopReference: LoopReference,
): unknown {
  const tracedRequest = runSafely(() => {
    const suppression = suppressSdkSpans((resource as { _client: SdkClient })._client);
    const originalTools = (request as { tools?: RunnableTool[] }).tools;
    const tools = asArray(originalTools).map((tool) => traceTool(tool, loopReference));
    for (const { name, run } of tools) if (name && run) suppression?.tracedToolNames.add(name);
    return originalTools && { ...(request as object), tools };
  });
  return tracedRequest ?? request;
}

/**
 * Starts a tool loop when `runner` is first iterated or awaited, which is when it sends a request.
 */
function traceRunner(runner: Runner, options: unknown, loopReference: LoopReference): Runner {
  const creationContext = context.active();
  runSafely(() => {
    const createIterator = runner[Symbol.asyncIterator];
    const callerSignal = (options as { signal?: AbortSignal } | undefined)?.signal;
    overrideProperty(runner, Symbol.asyncIterator, function (this: Runner) {
      const turns = createIterator.call(this);
      const isRunning = loopReference.loop && !loopReference.loop.operation.ended;
      const loop = isRunning ? undefined : startToolLoop('toolRunner', {}, creationContext);
      if (!loop) return turns;
      loopReference.loop = loop;
      observeToolLoop(turns, loop, callerSignal);
      return turns;
    });
  });
  return runner;
}

/** Traces `beta.messages.toolRunner()` as one tool loop, with a span for each tool call. */
export const interceptToolRunner: Interceptor = (original, self, [request, ...rest]) => {
  const loopReference: LoopReference = {};
  return traceRunner(
    original.call(self, wrapRequestTools(self, request, loopReference), ...rest) as Runner,
    rest[0],
    loopReference,
  );
};

const loopsByThread = new WeakMap<object, LoopReference>();

const interceptThreadRunner: Interceptor = (original, self, parameters) =>
  traceRunner(
    original.apply(self, parameters) as Runner,
    parameters[1],
    loopsByThread.get(self as object) ?? {},
  );

/** Wraps the tools passed to `beta.messages.thread()`, which the thread's `toolRunner()` calls. */
export const interceptThread: Interceptor = (original, self, [request, ...rest]) => {
  const loopReference: LoopReference = {};
  const thread = original.call(
    self,
    wrapRequestTools(self, request, loopReference),
    ...rest,
  ) as object;
  runSafely(() => {
    loopsByThread.set(thread, loopReference);
    wrapMethod(
      INSTRUMENTATION_NAME,
      Object.getPrototypeOf(thread),
      'toolRunner',
      interceptThreadRunner,
    );
  });
  return thread;
};
