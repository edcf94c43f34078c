// Records one JSON-RPC request and its response, on the client or the server.
import { type Attributes, type Context, SpanKind } from '@opentelemetry/api';
import {
  asLabel,
  declareToolName,
  getErrorType,
  type Failure,
  getExportedToolName,
  isError,
  markToolNameUnknown,
  pickMetricAttributes,
  getPolicy,
  recordMetric,
  isUnknownToolFailure,
  type ResultListener,
  runSafely,
  startStep,
  startToolCall,
  type Substitute,
} from '@spanglass/core';
import { asArray, isObject } from '@spanglass/protocols';
import { Attr, Metric } from '@spanglass/semconv';
import {
  getConnectionAttributes,
  INSTRUMENTATION_NAME,
  recordProtocolVersion,
  type Peer,
  type Request,
} from './peer.ts';

export interface ExchangeStart {
  peer: Peer;
  request: Request;
  kind: SpanKind.CLIENT | SpanKind.SERVER;
  parent: Context;
  extra?: unknown;
  isCountedByCaller?: boolean;
}

/** No method throws, and only the first recorded result or failure takes effect. */
export interface Exchange {
  context: Context;
  /** An interceptor has rejected the call, which must not be sent. */
  rejection: Error | undefined;
  /** Supplies the result instead of the server. */
  resolveSubstitute?: () => Promise<object>;
  recordResult(result: unknown): void;
  /** Records a JSON-RPC error response that the peer sent or received. */
  recordRpcError(error: { code?: unknown; message?: unknown; stack?: unknown }): void;
  recordFailure(failure: Failure): void;
}

interface ToolResult {
  content?: { text?: string }[];
  structuredContent?: unknown;
  isError?: boolean;
  resultType?: string;
  task?: unknown;
}

const METRIC_ATTRIBUTE_KEYS = [
  Attr.mcpMethod,
  Attr.toolName,
  Attr.promptName,
  Attr.mcpProtocolVersion,
  Attr.networkTransport,
  Attr.networkProtocol,
  Attr.serverAddress,
  Attr.serverPort,
  Attr.rpcStatusCode,
  Attr.errorType,
];

/** The clients and servers whose tool names are all known, from a `tools/list` response. */
const peersWithToolList = new WeakSet<Peer>();

/** Excludes `ping` and `subscriptions/listen`, which stays open until the connection closes. */
export const isTracedRequest = (request: unknown): request is Request =>
  isObject(request) &&
  typeof request.method === 'string' &&
  request.method !== 'ping' &&
  request.method !== 'subscriptions/listen';

const getToolResultText = ({ content }: ToolResult): string =>
  asArray(content)
    .map((block) => block?.text ?? '')
    .join('\n');

/** Unwraps `result`, so that the recorded size, shape and emptiness describe the tool's output. */
function getToolResultValue(result: ToolResult): unknown {
  const isText = asArray(result.content).every((block) => typeof block?.text === 'string');
  return (
    result.structuredContent ?? (isText ? getToolResultText(result) : { content: result.content })
  );
}

function getToolResultFailure(result: ToolResult): Failure | undefined {
  if (result.isError)
    return { kind: 'error', error: { name: 'tool_error', message: getToolResultText(result) } };
  // The tool requires more input, or continues as a task.
  const isPending =
    result.resultType === 'input_required' || result.resultType === 'task' || result.task;
  return isPending ? { kind: 'paused', error: undefined } : undefined;
}

/** The inverse of `getToolResultValue` and `getToolResultFailure`. */
async function toToolResult(substitute: Substitute): Promise<object> {
  const createTextResult = (text: string): object => ({ content: [{ type: 'text', text }] });
  try {
    const value = (await substitute.resolveResult()) ?? '';
    if (typeof value === 'string') return createTextResult(value);
    if (Object.keys(value).join() === 'content') return value;
    return { ...createTextResult(JSON.stringify(value)), structuredContent: value };
  } catch (error) {
    if (!isObject(error) || error.name !== 'tool_error') throw error;
    return { ...createTextResult(String(error.message)), isError: true };
  }
}

function startRequestSpan(
  { request, kind, parent, isCountedByCaller }: ExchangeStart,
  name: string,
): ResultListener | undefined {
  if (request.method !== 'tools/call')
    return startStep(() => ({ name, kind, parent, attributes: {} }));
  const { name: toolName = '', arguments: toolArguments } = request.params ?? {};
  return startToolCall({
    name: toolName,
    arguments: toolArguments,
    source: INSTRUMENTATION_NAME,
    spanNamePrefix: request.method,
    mayBePrefixed: true,
    // Interceptors run in the client.
    isRecordOnly: kind === SpanKind.SERVER,
    kind,
    parent,
    isCountedByCaller: isCountedByCaller,
  });
}

export function startExchange(start: ExchangeStart): Exchange | undefined {
  const { peer, request, kind, extra } = start;
  const { id, method, params } = request;
  const isToolCall = method === 'tools/call';
  const targetName = isToolCall || method === 'prompts/get' ? asLabel(params?.name) : undefined;
  const mcpAttributes: Attributes = {
    [Attr.mcpMethod]: asLabel(method),
    [Attr.promptName]: isToolCall ? undefined : targetName,
    [Attr.jsonRpcRequestId]: id === undefined ? undefined : asLabel(String(id)),
    ...getConnectionAttributes(peer, extra),
  };
  const listener = startRequestSpan(
    start,
    [mcpAttributes[Attr.mcpMethod], targetName].filter(Boolean).join(' '),
  );
  if (!listener) return undefined;
  const { operation } = listener;
  const startedAt = performance.now();
  Object.assign(operation.attributes, mcpAttributes);
  if (typeof params?.uri === 'string' && operation.capturesContent)
    operation.captureContent(Attr.mcpResourceUri, getPolicy().privacy.captureText(params.uri));
  let isEnded = false;

  function endExchange(failure: Failure | undefined, value?: unknown): void {
    if (isEnded) return;
    isEnded = true;
    if (targetName && failure && isError(failure)) {
      const hasListedNames = isToolCall && peersWithToolList.has(peer);
      if (hasListedNames || isUnknownToolFailure(failure, targetName))
        markToolNameUnknown(targetName);
    }
    const exportedTarget = targetName && getExportedToolName(targetName);
    if (!isToolCall && exportedTarget !== targetName) {
      mcpAttributes[Attr.promptName] = exportedTarget;
      operation.updateName(`${method} ${exportedTarget}`);
    }
    Object.assign(operation.attributes, mcpAttributes);
    if (failure) listener?.onFailure(failure);
    else listener?.onReturn(value);
    const labels = {
      ...mcpAttributes,
      [Attr.toolName]: isToolCall ? exportedTarget : undefined,
      [Attr.errorType]: failure && isError(failure) ? getErrorType(failure) : undefined,
    };
    const metric = kind === SpanKind.CLIENT ? Metric.mcpClientDuration : Metric.mcpServerDuration;
    recordMetric(
      metric,
      (performance.now() - startedAt) / 1000,
      pickMetricAttributes(labels, METRIC_ATTRIBUTE_KEYS),
    );
  }

  function recordResult(result: unknown): void {
    if (method === 'initialize') {
      recordProtocolVersion(peer, result);
      Object.assign(mcpAttributes, getConnectionAttributes(peer, extra));
    }
    if (isObject(result) && (method === 'tools/list' || method === 'prompts/list')) {
      const definitions = asArray((result.tools ?? result.prompts) as { name?: unknown }[]);
      for (const definition of definitions) declareToolName(definition?.name);
      if (result.tools && !result.nextCursor) peersWithToolList.add(peer);
    }
    if (isToolCall && isObject(result))
      endExchange(getToolResultFailure(result), getToolResultValue(result));
    else endExchange(undefined);
  }

  return {
    context: operation.context,
    rejection: listener.rejection,
    resolveSubstitute: listener.substitute && toToolResult.bind(undefined, listener.substitute),
    recordResult: (result) => runSafely(() => recordResult(result)),
    recordRpcError: (error) =>
      runSafely(() => {
        const { code, message, stack } = error;
        // The MCP semantic conventions use the JSON-RPC error code as `error.type`.
        const name = (mcpAttributes[Attr.rpcStatusCode] = asLabel(String(code)));
        endExchange({ kind: 'error', error: { name, code, message, stack } });
      }),
    recordFailure: (failure) => runSafely(() => endExchange(failure)),
  };
}
