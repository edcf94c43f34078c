import { setTimeout as sleep } from 'node:timers/promises';
import {
  type ProviderRequest,
  type Reply,
  createReply,
  type Script,
  type WireFormat,
} from '@spanglass/protocols/encode';

/** A request, and how much of its response the client has read. */
export interface Exchange {
  request: ProviderRequest;
  sentChunkCount: number;
  /** True if the client cancelled the response before its end. */
  closedEarly: boolean;
}

export interface MemoryProvider {
  fetch: typeof fetch;
  exchanges: Exchange[];
}

/** Enqueues one chunk for each read, so `sentChunkCount` measures back-pressure exactly. */
function createResponseBody(
  reply: Reply,
  exchange: Exchange,
  signal: AbortSignal,
): ReadableStream<Uint8Array> {
  let isComplete = false;
  const markClosedEarly = (): void => {
    exchange.closedEarly ||= !isComplete;
  };
  return new ReadableStream(
    {
      start(controller) {
        signal.addEventListener('abort', () => {
          markClosedEarly();
          controller.error(signal.reason);
        });
      },
      async pull(controller) {
        const chunk = reply.chunks[exchange.sentChunkCount];
        if (chunk === undefined) {
          if (reply.termination === 'hang') return new Promise(() => {});
          isComplete = true;
          return reply.termination === 'drop'
            ? controller.error(new TypeError('terminated'))
            : controller.close();
        }
        if (reply.chunkDelayMs && exchange.sentChunkCount > 0)
          await sleep(reply.chunkDelayMs, undefined, { signal });
        exchange.sentChunkCount += 1;
        controller.enqueue(typeof chunk === 'string' ? new TextEncoder().encode(chunk) : chunk);
      },
      cancel: markClosedEarly,
    },
    { highWaterMark: 0 },
  );
}

/** A scripted model provider behind a `fetch` that opens no connection. */
export function createMemoryProvider(script: Script, format?: WireFormat): MemoryProvider {
  const exchanges: Exchange[] = [];
  async function fetchFromScript(
    input: string | URL | Request,
    init?: RequestInit,
  ): Promise<Response> {
    const fetchRequest = new Request(input, init);
    // A request's own signal stops following the caller's once the request is collected.
    const signal = init?.signal ?? fetchRequest.signal;
    const text = await fetchRequest.text();
    signal.throwIfAborted();
    const request = {
      method: fetchRequest.method,
      url: fetchRequest.url,
      headers: Object.fromEntries(fetchRequest.headers),
      body: text ? JSON.parse(text) : undefined,
    };
    const exchange = { request, sentChunkCount: 0, closedEarly: false };
    const reply = createReply(request, exchanges.push(exchange) - 1, script, format);
    if (reply.delayMs)
      await sleep(reply.delayMs, undefined, { signal }).catch(() => signal.throwIfAborted());
    return new Response(createResponseBody(reply, exchange, signal), {
      status: reply.status,
      headers: reply.headers,
    });
  }
  return { fetch: fetchFromScript, exchanges };
}
