import {
  ANTHROPIC_HEADERS,
  classifyError,
  type ModelCall,
  OPENAI_HEADERS,
  recordResponseHeaders,
} from '@spanglass/core';
import { isObject } from '@spanglass/protocols';
import type { ModelResponse, StreamPart } from './telemetry-types.ts';

export type ModelResult = ModelResponse & { stream?: ReadableStream<StreamPart> };

/** Records the request `url` and the response `headers` of a result or an error on `call`. */
export function recordHttpExchange(call: ModelCall, url: unknown, headers: unknown): void {
  if (call.isSuperseded) return;
  call.setEndpointFromUrl(url);
  if (!isObject(headers)) return;
  const headerNames = 'request-id' in headers ? ANTHROPIC_HEADERS : OPENAI_HEADERS;
  recordResponseHeaders(
    call.operation,
    { get: (name) => headers[name] as string | undefined },
    headerNames,
  );
}

/** Returns the last provider error of an `AI_RetryError`, or any other `error` unchanged. */
export const unwrapRetryError = (error: unknown): unknown =>
  isObject(error) && error.name === 'AI_RetryError' ? (error.lastError ?? error) : error;

/** Ends the current attempt with `error`. Returns true if the AI SDK will retry. */
export function failAttempt(call: ModelCall, error: unknown, maxRetries: number): boolean {
  const { url, responseHeaders, statusCode, isRetryable } = isObject(error) ? error : {};
  recordHttpExchange(call, url, responseHeaders);
  const failure = classifyError(error);
  const status = typeof statusCode === 'number' ? statusCode : undefined;
  Object.assign(call.attempts.at(-1) ?? {}, { endedAt: performance.now(), status, failure });
  return isRetryable === true && call.attempts.length <= maxRetries;
}

// The provider package emits `stream-start` before it receives the first chunk.
const isStreamStart = ({ type }: StreamPart): boolean => type === 'stream-start';

/**
 * Returns a stream of the parts of `source` that preserves back-pressure and forwards cancellation
 * immediately. `onError` receives each error part, and with `isTerminal` a read error, for which it
 * must end `call`.
 */
export function tapStream(
  source: ReadableStream<StreamPart>,
  call: ModelCall,
  onError: (error: unknown, isTerminal: boolean) => void,
): ReadableStream<StreamPart> {
  const reader = source.getReader();
  const { operation } = call;
  const readyAt = performance.now();
  let firstReadAt = 0;
  let isCancelled = false;
  call.waitForReader(readyAt);
  return new ReadableStream(
    {
      pull(controller) {
        firstReadAt ||= performance.now();
        operation.idleSince = undefined;
        return reader.read().then(
          ({ done, value }) => {
            if (isCancelled) return;
            if (done) {
              call.onDone();
              return controller.close();
            }
            const receivedAt = (operation.idleSince = performance.now());
            if (!isStreamStart(value)) call.onChunk(value, receivedAt, firstReadAt);
            if (value.type === 'error') onError(value.error, false);
            else if (value.type === 'finish') call.onDone();
            controller.enqueue(value);
          },
          (error: unknown) => {
            onError(error, true);
            throw error;
          },
        );
      },
      cancel(reason: unknown) {
        isCancelled = true;
        call.onFailure({ kind: 'cancelled', error: reason });
        return reader.cancel(reason);
      },
    },
    { highWaterMark: 0 },
  );
}
