import { context } from '@opentelemetry/api';
import {
  cloneWithOverrides,
  classifyError,
  type Interceptor,
  overrideProperty,
  runSafely,
  startToolLoop,
  type ToolLoop,
  traceToolFunction,
  traceToolParser,
} from '@spanglass/core';

type Callback = (...parameters: never[]) => unknown;

interface RunnableTool {
  function?: { name?: string; description?: string; function?: Callback; parse?: Callback };
  /** Set on tools created by `zodFunction()`. */
  $callback?: Callback;
  $parseRaw?: Callback;
}

interface Runner {
  _emit(event: string, ...values: unknown[]): unknown;
}

function traceTool(tool: RunnableTool): RunnableTool {
  const definition = tool.function;
  const run = tool.$callback ?? definition?.function;
  if (!definition || typeof run !== 'function') return tool;
  const toolStart = {
    name: definition.name || run.name,
    description: definition.description,
    source: 'openai',
  };
  const tracedFunction = traceToolFunction(run, () => toolStart);
  if (tool.$callback) return cloneWithOverrides(tool, { $callback: tracedFunction });
  const parser = definition.parse && { parse: traceToolParser(definition.parse, () => toolStart) };
  return cloneWithOverrides(tool, {
    function: cloneWithOverrides(definition, { function: tracedFunction, ...parser }),
  });
}

// An 'error' listener would suppress the SDK's unhandled rejection, so `_emit` is wrapped instead.
function finishWithRunner(runner: Runner, loop: ToolLoop, signal: AbortSignal | undefined): void {
  const emit = runner._emit;
  overrideProperty(runner, '_emit', function (this: Runner, event, ...values) {
    if (event === 'error' || event === 'abort')
      loop.finish({ failure: classifyError(values[0], signal) });
    else if (event === 'end') loop.finish({ usesModelOutput: true });
    return emit.call(this, event, ...values);
  });
}

/** Traces `chat.completions.runTools()` as one tool loop, with a span for each tool call. */
export const interceptRunTools: Interceptor = (original, self, parameters) => {
  const [request, options] = parameters as [{ tools: RunnableTool[] }, { signal?: AbortSignal }?];
  const tracedRequest = runSafely(() => ({ ...request, tools: request.tools.map(traceTool) }));
  const loop = tracedRequest && startToolLoop('runTools');
  if (!loop) return original.apply(self, parameters);
  try {
    const runner = context.with(
      loop.context,
      original,
      self,
      tracedRequest,
      ...parameters.slice(1),
    );
    runSafely(() => finishWithRunner(runner as Runner, loop, options?.signal));
    return runner;
  } catch (error) {
    loop.finish({ failure: classifyError(error) });
    throw error;
  }
};
