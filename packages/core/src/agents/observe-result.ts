import {
  isAsyncFunction,
  isGeneratorFunction,
  isGeneratorObject,
  isPromise,
} from 'node:util/types';
import { context } from '@opentelemetry/api';
import { isObject, tryRead } from '@spanglass/protocols';
import { Attr } from '@spanglass/semconv';
import { type ApiPromise, isApiPromise, observeApiPromise } from '../runtime/api-promise.ts';
import type { Substitute } from '../runtime/call-interceptors.ts';
import { type Failure, classifyError } from '../runtime/failure.ts';
import { observeStream, overrideProperty } from '../runtime/observe-stream.ts';
import { markIdle } from '../runtime/open-operations.ts';
import type { Operation } from '../runtime/operation.ts';
import { checkUninterceptableCall, rejectOnNextTurn } from '../runtime/rejections.ts';
import { runSafely } from '../runtime/warnings.ts';
import { findStreams, bindStream, isStream } from './returned-streams.ts';
import { invokeSubstitute } from './substitutes.ts';

/** Receives the result of a traced function. No method may throw. */
export interface ResultListener {
  operation: Operation;
  signal?: AbortSignal;
  /** An interceptor has rejected the call, whose span has ended. Throw this instead of running it. */
  rejection?: Error;
  /** The call was not rejected, and an interceptor may supply its result. */
  isSubstitutable?: boolean;
  /** Supplies the result instead of the call, which must not run. */
  substitute?: Substitute;
  onReturn(value: unknown): void;
  /** The function returned a value that cannot be awaited or read without side effects. */
  onOpaqueReturn(): void;
  /** Replaces `onReturn` and `onOpaqueReturn` if the operation stays open until `streams` end. */
  onStreamsReturn?(streams: object[], container?: { value: unknown }): void;
  onFailure(failure: Failure): void;
}

type ThenCallback = ((value: unknown) => unknown) | null | undefined;

function observeGenerator(generator: AsyncIterable<unknown>, listener: ResultListener): void {
  const { operation } = listener;
  let text: string | undefined;
  let lastChunk: unknown;
  const onChunk = (value: unknown): void => {
    if (typeof value === 'string') text = (text ?? '') + value;
    else lastChunk = value;
  };
  const onDone = (value: unknown): void => listener.onReturn(value ?? text ?? lastChunk);
  const onFailure = (failure: Failure): void => listener.onFailure(failure);
  observeStream(
    generator,
    { operation, onChunk: onChunk, onDone: onDone, onFailure: onFailure },
    { context: operation.context, callerSignal: listener.signal },
  );
}

function reportStreams(
  listener: ResultListener,
  streams: object[],
  container?: { value: unknown },
): void {
  if (listener.onStreamsReturn) return listener.onStreamsReturn(streams, container);
  for (const stream of streams) tryRead(() => bindStream(stream, listener.operation.context));
  if (container) listener.onReturn(container.value);
  else listener.onOpaqueReturn();
}

function reportResult<Value>(value: Value, listener: ResultListener): Value {
  if (!isObject(value)) listener.onReturn(value);
  else if (!tryRead(() => isStream(value))) {
    const streams = tryRead(() => findStreams(value));
    if (streams?.length) reportStreams(listener, streams, { value });
    else listener.onReturn(value);
  } else if (isGeneratorObject(value) && Object.isExtensible(value))
    observeGenerator(value as unknown as AsyncIterable<unknown>, listener);
  else reportStreams(listener, [value]);
  return value;
}

/**
 * A lazy thenable, such as a query builder, executes on `then()`, so only the application calls it.
 */
function observeThenable(thenable: PromiseLike<unknown>, listener: ResultListener): void {
  const { operation } = listener;
  const { then } = thenable;
  markIdle(operation, performance.now());
  // oxlint-disable-next-line unicorn/no-thenable -- the object is already a thenable
  overrideProperty(thenable, 'then', function (
    this: unknown,
    onValue: ThenCallback,
    onError: ThenCallback,
  ) {
    operation.idleSince = undefined;
    return context.with(
      operation.ended ? context.active() : operation.context,
      then,
      this,
      context.bind(context.active(), (value: unknown) =>
        onValue ? onValue(reportResult(value, listener)) : reportResult(value, listener),
      ),
      context.bind(context.active(), (error: unknown) => {
        listener.onFailure(classifyError(error, listener.signal));
        if (onError) return onError(error);
        throw error;
      }),
    );
  } as typeof then);
}

/** Observes an `ApiPromise` that a non-async function returned, without requesting its body. */
function observeSdkPromise(promise: ApiPromise, listener: ResultListener): void {
  observeApiPromise(promise, {
    operation: listener.operation,
    endWithResponse: (value) => reportResult(value, listener),
    observeResponseStream: () => listener.onOpaqueReturn(),
    endWithRawResponse: () => listener.onOpaqueReturn(),
    endWithError: (error) => listener.onFailure(classifyError(error, listener.signal)),
  });
}

/** Calls `callback` in the context of `listener.operation`, and reports and returns its result. */
export function runAndObserve<Result>(callback: () => Result, listener: ResultListener): Result {
  if (listener.rejection) throw listener.rejection;
  const reportAndRethrow = (error: unknown): never => {
    listener.onFailure(classifyError(error, listener.signal));
    throw error;
  };
  let result: Result;
  try {
    result = context.with(listener.operation.context, callback);
  } catch (error) {
    return reportAndRethrow(error);
  }
  if (isPromise(result) && result.constructor.name === 'Promise') {
    // Return a derived promise, so that an unhandled rejection is still reported exactly once.
    return Object.assign(
      result.then((value) => reportResult(value, listener), reportAndRethrow),
      Object.fromEntries(Object.entries(result)),
    ) as Result;
  }
  if (!isObject(result) || tryRead(() => typeof result.then) !== 'function')
    return reportResult(result, listener);
  if (tryRead(() => isApiPromise(result)))
    runSafely(() => observeSdkPromise(result as unknown as ApiPromise, listener));
  else if (tryRead(() => !isStream(result) && Object.isExtensible(result)))
    runSafely(() => observeThenable(result as unknown as PromiseLike<unknown>, listener));
  else listener.onOpaqueReturn();
  return result;
}

/**
 * Routes calls of `original` through `intercept`, and preserves its name, length and properties.
 */
export function wrapFunction<Original extends (...parameters: never[]) => unknown>(
  original: Original,
  intercept: (callback: () => unknown, parameters: unknown[]) => unknown,
): Original {
  if (typeof original !== 'function')
    throw new TypeError('Spanglass: expected a name and a function to trace.');
  return new Proxy(original, {
    apply: (target, self: unknown, parameters: unknown[]) =>
      intercept(() => Reflect.apply(target, self, parameters), parameters),
  });
}

/** Records whether `invokeCallback` returns a promise, which a later substitute has to match. */
function invokeAndRecordSynchronous(
  invokeCallback: () => unknown,
  { attributes }: Operation,
): unknown {
  const previousValue = attributes[Attr.synchronous];
  attributes[Attr.synchronous] = true;
  const result = invokeCallback();
  if (isObject(result) && tryRead(() => 'then' in result))
    attributes[Attr.synchronous] = previousValue;
  return result;
}

/** Wraps `callback` so that each call runs inside the operation that `startOperation` returns. */
export function traceCalls<Fn extends (...parameters: never[]) => unknown>(
  callback: Fn,
  startOperation: (parameters: unknown[]) => ResultListener | undefined,
  wrapInvocation?: (invoke: () => unknown) => unknown,
): Fn {
  return wrapFunction(callback, (invoke, parameters) => {
    const listener = startOperation(parameters);
    const invokeCallback = wrapInvocation ? (): unknown => wrapInvocation(invoke) : invoke;
    if (listener?.rejection && isAsyncFunction(callback) && !isGeneratorFunction(callback))
      return rejectOnNextTurn(listener.rejection);
    if (!listener) {
      const rejection = checkUninterceptableCall();
      if (rejection) throw rejection;
      return invokeCallback();
    }
    const { substitute, operation } = listener;
    if (substitute) return runAndObserve(() => invokeSubstitute(callback, substitute), listener);
    const recordsResultKind =
      listener.isSubstitutable && operation.capturesContent && !isAsyncFunction(callback);
    return runAndObserve(
      recordsResultKind
        ? () => invokeAndRecordSynchronous(invokeCallback, operation)
        : invokeCallback,
      listener,
    );
  });
}
