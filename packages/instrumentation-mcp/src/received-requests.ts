import { context, type Context, SpanKind, trace } from '@opentelemetry/api';
import {
  extractContext,
  type Failure,
  type Interceptor,
  runSafely,
  getSharedState,
  wrapMethod,
} from '@spanglass/core';
import { isObject } from '@spanglass/protocols';
import { type Exchange, isTracedRequest, startExchange } from './exchange.ts';
import { INSTRUMENTATION_NAME, type Peer, type Request, type Transport } from './peer.ts';

const CANCELLED: Failure = { kind: 'cancelled', error: undefined };

/** The requests that await a response, by transport and request id. */
const pendingByTransport = getSharedState(
  'mcp.unanswered',
  () => new WeakMap<Transport, Map<unknown, Exchange>>(),
);

function getPendingExchanges(transport: Transport): Map<unknown, Exchange> {
  const existingExchanges = pendingByTransport.get(transport);
  if (existingExchanges) return existingExchanges;
  const pendingExchanges = new Map<unknown, Exchange>();
  pendingByTransport.set(transport, pendingExchanges);
  wrapMethod(INSTRUMENTATION_NAME, transport, 'send', (original, self, parameters) => {
    const [message] = parameters;
    const exchange =
      isObject(message) && !('method' in message) && pendingExchanges.get(message.id);
    if (exchange) {
      pendingExchanges.delete(message.id);
      if (isObject(message.error)) exchange.recordRpcError(message.error);
      else exchange.recordResult(message.result);
    }
    return original.apply(self, parameters);
  });
  return pendingExchanges;
}

/** Returns the caller's context, if `params._meta` has a valid `traceparent`. */
function extractCallerContext({ params }: Request): Context | undefined {
  const { traceparent, tracestate, baggage } = params?._meta ?? {};
  if (typeof traceparent !== 'string') return undefined;
  const carrierEntries = Object.entries({ traceparent, tracestate, baggage }).filter(
    ([, value]) => typeof value === 'string',
  );
  const remoteContext = extractContext(Object.fromEntries(carrierEntries));
  const callerContext = trace.getSpanContext(remoteContext);
  // An in-memory transport runs in the caller's context, which also holds the agent scope.
  const activeContext = context.active();
  return (
    callerContext &&
    (callerContext.spanId === trace.getSpanContext(activeContext)?.spanId
      ? activeContext
      : remoteContext)
  );
}

/** `Protocol._onrequest` runs the handler, and later sends the response through the transport. */
export const traceReceivedRequest: Interceptor = (original, self, parameters) => {
  const peer = self as Peer;
  const [request, extra] = parameters;
  const transport = peer._transport;
  if (!transport || !isTracedRequest(request)) return original.apply(self, parameters);
  const pendingExchanges = getPendingExchanges(transport);
  const exchange = runSafely(() => {
    const callerContext = extractCallerContext(request);
    return startExchange({
      peer,
      request,
      extra,
      kind: SpanKind.SERVER,
      parent: callerContext ?? context.active(),
      isCountedByCaller: callerContext !== undefined,
    });
  });
  if (!exchange) return original.apply(self, parameters);
  pendingExchanges.get(request.id)?.recordFailure(CANCELLED);
  pendingExchanges.set(request.id, exchange);
  const result = context.with(exchange.context, original, self, ...parameters);
  // The SDK sends no response for a cancelled request.
  peer._requestHandlerAbortControllers?.get(request.id)?.signal.addEventListener('abort', () => {
    if (pendingExchanges.get(request.id) === exchange) pendingExchanges.delete(request.id);
    exchange.recordFailure(CANCELLED);
  });
  return result;
};

export const cancelPendingOnClose: Interceptor = (original, self, parameters) => {
  const pendingExchanges = pendingByTransport.get((self as Peer)._transport as Transport);
  for (const exchange of pendingExchanges?.values() ?? []) exchange.recordFailure(CANCELLED);
  pendingExchanges?.clear();
  return original.apply(self, parameters);
};
