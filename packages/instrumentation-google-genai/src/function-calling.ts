// Traces automatic function calling, the SDK's loop of model calls and callable tools.
import type {
  CallableTool,
  FunctionCall,
  FunctionDeclaration,
  GenerateContentParameters,
  Part,
} from '@google/genai';
import { context } from '@opentelemetry/api';
import {
  classifyError,
  getRunContext,
  type Interceptor,
  isSubstitutingResults,
  type ModelCall,
  observeStream,
  type Operation,
  runSafely,
  startToolCall,
  startToolLoop,
  type ToolHandle,
  type ToolLoop,
  withToolBatch,
} from '@spanglass/core';
import { asArray, isObject } from '@spanglass/protocols';
import { getParameterSchema } from '@spanglass/protocols/google';

export const INSTRUMENTATION_NAME = 'google-genai';

/** The model call that is streaming, by tool loop. */
const streamedTurns = new WeakMap<Operation, ModelCall>();

export function registerStreamedTurn(call: ModelCall): void {
  const loop = call.operation.parent?.operation;
  if (loop) streamedTurns.set(loop, call);
}

/** A streaming loop runs tools between two reads of a turn. */
function suspendStreamedTurn(): void {
  const loop = getRunContext(context.active())?.operation;
  if (loop) streamedTurns.get(loop)?.suspendReading();
}

const isCallable = (tool: unknown): tool is CallableTool =>
  isObject(tool) && typeof tool.callTool === 'function';

/** Ends each of `calls` with its function response in `parts`. An `error` key marks a failure. */
function endCalls(calls: Map<ToolHandle, FunctionCall>, parts: Part[]): void {
  const functionResponses = asArray(parts).flatMap((part) => part?.functionResponse ?? []);
  for (const [handle, { id, name }] of calls) {
    const index = functionResponses.findIndex((functionResponse) =>
      functionResponse.id && id ? functionResponse.id === id : functionResponse.name === name,
    );
    const response = index < 0 ? undefined : functionResponses.splice(index, 1)[0]?.response;
    const error = response?.error;
    if (index < 0) handle.skip('skipped');
    else if (!error) handle.onReturn(response);
    else
      handle.onFailure(
        classifyError(error instanceof Error ? error : { name: 'tool_error', message: error }),
      );
  }
}

async function resolveSubstitutePart([{ substitute }, { id, name }]: [
  ToolHandle,
  FunctionCall,
]): Promise<Part> {
  const response = await substitute?.resolveResult().catch((error: Error) => {
    if (error.name !== 'tool_error') throw error;
    return { error: error.message };
  });
  return { functionResponse: { id, name, response: response as Record<string, unknown> } };
}

function traceCallable(tool: CallableTool, signal: AbortSignal | undefined): CallableTool {
  let declarations: readonly FunctionDeclaration[] = [];

  // Each tool receives all function calls of a turn, and runs only those that it declared.
  function startCalls(functionCalls: FunctionCall[]): Map<ToolHandle, FunctionCall> {
    const calls = new Map<ToolHandle, FunctionCall>();
    for (const call of functionCalls) {
      const declaration = declarations.find(({ name }) => name === call.name);
      const handle =
        declaration &&
        startToolCall({
          name: call.name ?? '',
          arguments: call.args,
          hasModelArguments: true,
          source: INSTRUMENTATION_NAME,
          callId: call.id,
          description: declaration.description,
          schema: getParameterSchema(declaration),
        });
      if (handle) calls.set(handle, call);
    }
    return calls;
  }

  const tracedTool: CallableTool = {
    async tool() {
      const definition = await tool.tool();
      declarations = asArray(definition?.functionDeclarations);
      return definition;
    },
    async callTool(functionCalls) {
      suspendStreamedTurn();
      const calls =
        runSafely(() => startCalls(functionCalls)) ?? new Map<ToolHandle, FunctionCall>();
      const handles = [...calls.keys()];
      const toolContext =
        handles.length === 1
          ? handles[0]!.operation.context
          : withToolBatch(context.active(), handles);
      try {
        const rejection = handles.find((handle) => handle.rejection)?.rejection;
        if (rejection) {
          for (const handle of handles) handle.skip('skipped');
          throw rejection;
        }
        const parts = isSubstitutingResults()
          ? await Promise.all([...calls].map(resolveSubstitutePart))
          : await context.with(toolContext, () => tool.callTool(functionCalls));
        runSafely(() => endCalls(calls, parts));
        return parts;
      } catch (error) {
        for (const handle of handles) handle.onFailure(classifyError(error, signal));
        throw error;
      }
    },
  };
  // The SDK identifies MCP tools by their class, so the wrapper inherits from `tool`.
  return Object.setPrototypeOf(tracedTool, tool) as CallableTool;
}

function wrapCallableTools(
  request: GenerateContentParameters,
): GenerateContentParameters | undefined {
  const { config } = request;
  const { disable, maximumRemoteCalls } = config?.automaticFunctionCalling ?? {};
  if (!config?.tools?.some(isCallable) || disable || maximumRemoteCalls === 0) return undefined;
  const tools = config.tools.map((tool) =>
    isCallable(tool) ? traceCallable(tool, config.abortSignal) : tool,
  );
  return {
    ...request,
    config: { ...config, tools },
    // A streaming loop writes its history back to the caller's request.
    get contents() {
      return request.contents;
    },
    set contents(history) {
      request.contents = history;
    },
  };
}

function finishLoopOnResult(
  result: unknown,
  loop: ToolLoop,
  signal: AbortSignal | undefined,
): void {
  const finishLoop = (): void => loop.finish({ usesModelOutput: true });
  if (!isObject(result) || !(Symbol.asyncIterator in result)) return finishLoop();
  observeStream(
    result as unknown as AsyncIterable<unknown>,
    {
      operation: loop.operation,
      onChunk() {},
      onDone: finishLoop,
      onFailure: (failure) => loop.finish({ failure }),
    },
    { context: loop.context, callerSignal: signal },
  );
}

/**
 * Traces a `generateContent` or `generateContentStream` call that has callable tools as one tool
 * loop.
 */
export const interceptFunctionCalling: Interceptor = (original, self, parameters) => {
  const request = parameters[0] as GenerateContentParameters | undefined;
  const tracedRequest = request && runSafely(() => wrapCallableTools(request));
  const loop = tracedRequest && startToolLoop('automaticFunctionCalling');
  if (!loop) return original.apply(self, parameters);
  const signal = tracedRequest.config?.abortSignal;
  return (context.with(loop.context, original, self, tracedRequest) as Promise<unknown>).then(
    (result) => {
      runSafely(() => finishLoopOnResult(result, loop, signal));
      return result;
    },
    (error: unknown) => {
      loop.finish({ failure: classifyError(error, signal) });
      throw error;
    },
  );
};
