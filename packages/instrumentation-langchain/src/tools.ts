import {
  checkUninterceptableCall,
  type Interceptor,
  interceptToolMethod,
  rejectOnNextTurn,
  type ResultListener,
  runAndObserve,
  runSafely,
  startRetrieval,
  startToolCall,
  type ToolHandle,
} from '@spanglass/core';
import { isObject, parseArguments } from '@spanglass/protocols';
import { Attr } from '@spanglass/semconv';
import { isParentCommand } from './graph-errors.ts';
import type { ChainMessage, ToolCall } from './messages.ts';
import { INSTRUMENTATION_NAME } from './name.ts';

interface Tool {
  name: string;
  description?: string;
  responseFormat?: string;
}

interface ToolConfig {
  toolCall?: ToolCall;
  signal?: AbortSignal;
}

/** Unwraps LangChain's `ToolMessage` results and tool errors before it passes them to `call`. */
function createToolListener(call: ToolHandle): ResultListener {
  const { operation, signal } = call;
  return {
    operation,
    signal,
    onOpaqueReturn: () => call.onOpaqueReturn(),
    onReturn(result) {
      if (!isObject(result) || !('tool_call_id' in result)) return call.onReturn(result);
      const { content, status } = result as ChainMessage;
      if (status === 'error')
        call.onFailure({ kind: 'error', error: { name: 'ToolError', message: content } });
      else call.onReturn(parseArguments(content));
    },
    onFailure(failure) {
      if (isParentCommand(failure.error)) return call.onOpaqueReturn();
      const isInputInvalid =
        isObject(failure.error) && failure.error.constructor?.name === 'ToolInputParsingException';
      if (isInputInvalid) operation.attributes[Attr.toolArgumentsValid] = false;
      call.onFailure(failure);
    },
  };
}

export const traceTool: Interceptor = (original, self, parameters) => {
  const call = runSafely(() => {
    const [input, config] = parameters as [unknown, ToolConfig?];
    const toolCall =
      isObject(input) && input.type === 'tool_call' ? (input as ToolCall) : undefined;
    return startToolCall({
      name: (self as Tool).name,
      description: (self as Tool).description,
      arguments: toolCall ? toolCall.args : input,
      argumentsValid: true,
      callId: (toolCall ?? config?.toolCall)?.id,
      source: INSTRUMENTATION_NAME,
      signal: config?.signal,
    });
  });
  const rejection = call ? call.rejection : checkUninterceptableCall();
  if (rejection) return rejectOnNextTurn(rejection);
  if (call?.substitute) {
    const hasArtifact = (self as Tool).responseFormat === 'content_and_artifact';
    const formatResult = (content: unknown): unknown =>
      hasArtifact ? [content, undefined] : content;
    if (!interceptToolMethod(INSTRUMENTATION_NAME, self, '_call', formatResult))
      return runAndObserve(call.substitute.resolveResult, createToolListener(call));
  }
  const callOriginal = (): unknown => original.apply(self, parameters);
  return call ? runAndObserve(callOriginal, createToolListener(call)) : callOriginal();
};

interface Retriever {
  k?: number;
  getName(): string;
}

export const traceRetriever: Interceptor = (original, self, parameters) => {
  const retriever = self as Retriever;
  const step = runSafely(() =>
    startRetrieval(retriever.getName(), parameters[0], { topK: retriever.k }),
  );
  const callOriginal = (): unknown => original.apply(self, parameters);
  return step
    ? runAndObserve(step.substitute?.resolveResult ?? callOriginal, step)
    : callOriginal();
};
