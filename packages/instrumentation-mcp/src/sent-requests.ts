import { context, SpanKind } from '@opentelemetry/api';
import {
  classifyAbort,
  createCarrier,
  checkUninterceptableCall,
  classifyError,
  type Interceptor,
  markFailure,
  rejectOnNextTurn,
  runSafely,
  getSharedState,
} from '@spanglass/core';
import { isObject, getNestedProperty } from '@spanglass/protocols';
import { Attr } from '@spanglass/semconv';
import { type Exchange, isTracedRequest, startExchange } from './exchange.ts';
import type { Peer, Request } from './peer.ts';

const REQUEST_TIMEOUT_CODE = -32_001;

/** SDK version 2 resends a request with the same `_meta` after an `input_required` result. */
const injectedMetaObjects = getSharedState('mcp.metas', () => new WeakSet<object>());

function injectRequestContext(request: Request, exchange: Exchange): Request {
  // A server may belong to a third party, so the run id is the only run identifier that is sent.
  const _meta = {
    ...request.params?._meta,
    ...createCarrier(exchange.context, [Attr.runId, Attr.userIdDropped]),
  };
  if (!_meta.traceparent) return request;
  injectedMetaObjects.add(_meta);
  return { ...request, params: { ...request.params, _meta } };
}

function endWithError(exchange: Exchange, error: unknown, signal: AbortSignal | undefined): void {
  const { code, message } = isObject(error) ? error : { code: undefined, message: undefined };
  // Both SDK versions report an abort with the timeout error code.
  if (signal?.aborted) exchange.recordFailure(markFailure(error, classifyAbort(signal).kind));
  else if (
    code === 'REQUEST_TIMEOUT' ||
    (code === REQUEST_TIMEOUT_CODE && /time/i.test(String(message)))
  )
    exchange.recordFailure(markFailure(error, 'timeout'));
  // The name is checked because an HTTP transport error has the HTTP status in `code`.
  else if (
    typeof code === 'number' &&
    /^(Mcp|Protocol)Error$/.test(String(getNestedProperty(error, ['name'])))
  )
    exchange.recordRpcError(error as object);
  else exchange.recordFailure(classifyError(error));
}

/** Wraps the method that sends every request. Its options parameter is at `requestIndex + 2`. */
export const traceSentRequests =
  (requestIndex: number): Interceptor =>
  (original, self, parameters) => {
    const peer = self as Peer;
    const request = parameters[requestIndex];
    if (!isTracedRequest(request) || injectedMetaObjects.has(request.params?._meta as object))
      return original.apply(self, parameters);
    const exchange = runSafely(() =>
      startExchange({
        peer,
        request: { ...request, id: peer._requestMessageId },
        kind: SpanKind.CLIENT,
        parent: context.active(),
      }),
    );
    const rejection = exchange ? exchange.rejection : checkUninterceptableCall('an MCP request');
    if (rejection) return rejectOnNextTurn(rejection);
    if (!exchange) return original.apply(self, parameters);
    const signal = getNestedProperty(parameters[requestIndex + 2], ['signal']) as
      | AbortSignal
      | undefined;
    const tracedParameters = parameters.with(
      requestIndex,
      runSafely(() => injectRequestContext(request, exchange)) ?? request,
    );
    const send = exchange.resolveSubstitute ?? original;
    return (
      context.with(exchange.context, send, self, ...tracedParameters) as Promise<unknown>
    ).then(
      (result) => {
        exchange.recordResult(result);
        return result;
      },
      (error: unknown) => {
        runSafely(() => endWithError(exchange, error, signal));
        throw error;
      },
    );
  };
