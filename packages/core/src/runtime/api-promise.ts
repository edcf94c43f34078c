import { isObject } from '@spanglass/protocols';
import type { StreamOptions } from './observe-stream.ts';
import { markIdle } from './open-operations.ts';
import type { Operation } from './operation.ts';
import { rejectOnNextTurn } from './rejections.ts';
import { runSafely } from './warnings.ts';

type Transform = (data: unknown, ...rest: unknown[]) => unknown;

/**
 * The `APIPromise` of the OpenAI and Anthropic SDKs. It reads the body only when `parse()` is
 * called.
 */
export interface ApiPromise {
  responsePromise: Promise<unknown>;
  parse(): Promise<unknown>;
  asResponse(): Promise<unknown>;
  withResponse(): Promise<{ response: unknown }>;
  _thenUnwrap(transform: Transform): ApiPromise;
}

export const isApiPromise = (value: unknown): value is ApiPromise =>
  isObject(value) &&
  typeof value._thenUnwrap === 'function' &&
  typeof value.parse === 'function' &&
  isObject(value.responsePromise);

/**
 * Creates the `ApiPromise` of a call that was not sent. Each of its methods rejects with `error`.
 */
export function createRejectedApiPromise(error: Error): Promise<never> {
  const promise = rejectOnNextTurn(error);
  const getPromise = (): Promise<never> => promise;
  return Object.assign(promise, {
    withResponse: getPromise,
    asResponse: getPromise,
    _thenUnwrap: getPromise,
    _responseProps: getPromise,
  });
}

/** Receives the result of an `ApiPromise` in the form that the application consumes. */
export interface ApiPromiseListener {
  readonly operation: Operation;
  endWithResponse(response: unknown, endedAt?: number): void;
  endWithError(error: unknown): void;
  observeResponseStream(
    stream: AsyncIterable<unknown>,
    options: StreamOptions,
    readyAt?: number,
  ): void;
  endWithRawResponse(): void;
}

/** Removes from a response the data that only the instrumentation requested. */
export interface ResponseFilter {
  /** Called when the application asks for the raw `Response` and has not asked for parsed data. */
  onRawResponseRequested(): void;
  /** Called after the model call has begun to observe `stream`, so telemetry gets every chunk. */
  filterStream(stream: AsyncIterable<unknown>): void;
  /** Called before the application receives the raw `Response`. */
  filterRawResponse(response: unknown): void;
}

const ignoreError = (): void => {};

function filterRawResponses(promise: ApiPromise, filter: ResponseFilter): void {
  const { asResponse, withResponse } = promise;
  promise.asResponse = async function () {
    const response = await asResponse.call(this);
    runSafely(() => filter.filterRawResponse(response));
    return response;
  };
  promise.withResponse = async function () {
    const result = await withResponse.call(this);
    runSafely(() => filter.filterRawResponse(result.response));
    return result;
  };
}

/**
 * Ends `call` when the application consumes `promise`. It never requests the body itself. Returns a
 * callback for the parsed body, for SDK code that parses it without `promise`.
 */
export function observeApiPromise(
  promise: ApiPromise,
  call: ApiPromiseListener,
  filter?: ResponseFilter,
): (data: unknown) => void {
  let requestedKind: 'data' | 'response' | undefined;
  let headersReceivedAt: number | undefined;
  let awaitDelayMs = 0;
  let isDelivered = false;
  let hasFailed = false;

  const onHeaders = (responseProps: unknown): unknown => {
    headersReceivedAt = performance.now();
    if (requestedKind === 'response') call.endWithRawResponse();
    else if (!requestedKind) markIdle(call.operation, headersReceivedAt);
    return responseProps;
  };

  // Attaching a handler suppresses `unhandledRejection`, so `observedPromise` rethrows the error
  // and stays unhandled until the application consumes the result.
  const { responsePromise } = promise;
  const observedPromise: Promise<unknown> = responsePromise.then(onHeaders, (error: unknown) => {
    call.endWithError(error);
    hasFailed = true;
    if (requestedKind) observedPromise.catch(ignoreError);
    throw error;
  });

  const onResultRequested = (resultKind: 'data' | 'response'): void => {
    if (hasFailed) observedPromise.catch(ignoreError);
    if (requestedKind === 'data') return;
    requestedKind = resultKind;
    if (resultKind === 'response') filter?.onRawResponseRequested();
    if (headersReceivedAt === undefined) return;
    awaitDelayMs = performance.now() - headersReceivedAt;
    call.operation.idleSince = undefined;
    if (resultKind === 'response') call.endWithRawResponse();
  };

  const onData = (data: unknown): void => {
    if (isDelivered) return;
    isDelivered = true;
    if (isObject(data) && Symbol.asyncIterator in data) {
      const signal = (data.controller as AbortController | undefined)?.signal;
      const stream = data as unknown as AsyncIterable<unknown>;
      call.observeResponseStream(stream, { signal }, headersReceivedAt);
      if (filter) runSafely(() => filter.filterStream(stream));
    } else {
      // The delay between the response headers and the `await` is excluded from the duration.
      call.endWithResponse(data, awaitDelayMs > 0 ? performance.now() - awaitDelayMs : undefined);
    }
  };

  const onBodyError = (error: unknown): void => {
    if (!isDelivered) call.endWithError(error);
  };

  // Helpers such as `chat.completions.parse()` derive their own promises, which bypass this one.
  const patchPromise = (target: ApiPromise): ApiPromise => {
    const { parse, asResponse, _thenUnwrap } = target;
    if (target.responsePromise === responsePromise) target.responsePromise = observedPromise;
    target.parse = function () {
      onResultRequested('data');
      const parsed = parse.call(this);
      parsed.then(onData, onBodyError);
      return parsed;
    };
    target.asResponse = function () {
      onResultRequested('response');
      return asResponse.call(this);
    };
    target._thenUnwrap = function (transform) {
      const transformAndObserve: Transform = (data, ...rest) => {
        onData(data);
        return transform(data, ...rest);
      };
      return patchPromise(_thenUnwrap.call(this, transformAndObserve));
    };
    if (filter) filterRawResponses(target, filter);
    return target;
  };
  patchPromise(promise);
  return onData;
}
