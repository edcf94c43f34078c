import { context as contextApi, type Context } from '@opentelemetry/api';
import { classifyAbort, type Failure, classifyError } from './failure.ts';
import { markIdle } from './open-operations.ts';
import type { Operation } from './operation.ts';
import { reportInternalError } from './warnings.ts';

export interface StreamListener<Chunk> {
  operation: Operation;
  /** `firstReadAt` and `lastReadAt` are the times of the application's first and latest reads. */
  onChunk(chunk: Chunk, receivedAt: number, firstReadAt: number, lastReadAt: number): void;
  /** `value` is a generator's return value. */
  onDone(value: unknown): void;
  /** Called on an error, an abort, or an early `return()` by the consumer. */
  onFailure(failure: Failure): void;
}

export interface StreamOptions {
  /** The SDK's signal, which also aborts when the SDK itself closes the stream. */
  signal?: AbortSignal;
  /** The caller's signal, whose `reason` distinguishes a timeout from a cancellation. */
  callerSignal?: AbortSignal | null;
  /** Makes each read run in this context, for generators that do work when read. */
  context?: Context;
}

type IteratorMethod = (this: unknown, value?: unknown) => Promise<IteratorResult<unknown>>;
type IteratorMethods = Partial<Record<'next' | 'return' | 'throw', IteratorMethod>>;

/**
 * Defines `key` on `target` as non-enumerable, so that key listings and equality checks ignore it.
 */
export function overrideProperty<Target extends object, Key extends keyof Target>(
  target: Target,
  key: Key,
  value: Target[Key],
): void {
  Object.defineProperty(target, key, { value, writable: true, configurable: true });
}

/** Calls `patch` with each iterator of `stream`, before its consumer receives that iterator. */
export function patchIterators(
  stream: AsyncIterable<unknown>,
  patch: (iterator: IteratorMethods) => void,
): void {
  const source = stream as unknown as IteratorMethods & Record<string | symbol, unknown>;
  if (typeof source.next === 'function') {
    patch(source);
  } else {
    // Older OpenAI and Anthropic streams call `iterator()` directly in `tee()`.
    const usesIteratorProperty =
      typeof source.iterator === 'function' &&
      Object.hasOwn(source, 'iterator') &&
      !Object.hasOwn(source, Symbol.asyncIterator);
    const key = usesIteratorProperty ? 'iterator' : Symbol.asyncIterator;
    // Read from the prototype, because a proxy's method would call the override recursively.
    const methodOwner = Object.hasOwn(source, key) ? source : Object.getPrototypeOf(source);
    const createIterator = methodOwner[key] as (...parameters: unknown[]) => IteratorMethods;
    overrideProperty(source, key, function (this: unknown, ...parameters: unknown[]) {
      const iterator = createIterator.apply(this, parameters);
      if (Object.isExtensible(iterator)) patch(iterator);
      return iterator;
    });
  }
}

/**
 * Reports each read of `stream` to `listener`. It patches the stream and its iterator in place and
 * never reads ahead, which preserves object identity and backpressure.
 */
export function observeStream<Chunk>(
  stream: AsyncIterable<Chunk>,
  listener: StreamListener<Chunk>,
  { signal, callerSignal, context }: StreamOptions = {},
): void {
  const { operation } = listener;
  let activeIterator: IteratorMethods | undefined;
  let pendingReadCount = 0;
  let firstReadAt = 0;
  let lastReadAt = 0;
  let isClosing = false;

  const getAbortFailure = (): Failure =>
    classifyAbort(callerSignal?.aborted ? callerSignal : signal);

  // The SDK also aborts its signal before it throws, so a pending read determines the outcome.
  const onAbort = (): void => {
    if (pendingReadCount === 0) listener.onFailure(getAbortFailure());
  };
  // A caller's signal may outlive many streams, so each stream removes its listener when it ends.
  const observedSignal = signal ?? callerSignal;

  const onResult = (result: IteratorResult<unknown>): IteratorResult<unknown> => {
    pendingReadCount -= 1;
    try {
      if (result.done) {
        observedSignal?.removeEventListener('abort', onAbort);
        // SDKs end an aborted stream as if it were complete.
        if (isClosing || signal?.aborted || callerSignal?.aborted)
          listener.onFailure(getAbortFailure());
        else listener.onDone(result.value);
      } else if (!operation.ended) {
        const receivedAt = performance.now();
        if (pendingReadCount === 0) operation.idleSince = receivedAt;
        listener.onChunk(result.value as Chunk, receivedAt, firstReadAt, lastReadAt);
      }
    } catch (error) {
      reportInternalError(error);
    }
    return result;
  };

  const onError = (error: unknown): never => {
    pendingReadCount -= 1;
    observedSignal?.removeEventListener('abort', onAbort);
    listener.onFailure(classifyError(error, callerSignal));
    throw error;
  };

  const patchIterator = (iterator: IteratorMethods): void => {
    for (const name of ['next', 'return', 'throw'] as const) {
      const method = iterator[name];
      if (!method) continue;
      overrideProperty(iterator, name, function (value) {
        // A second iterator throws the SDK's "already consumed" error, which must not fail the
        // span.
        if ((activeIterator ??= iterator) !== iterator) return method.call(this, value);
        if (name === 'return') isClosing = true;
        lastReadAt = performance.now();
        firstReadAt ||= lastReadAt;
        pendingReadCount += 1;
        operation.idleSince = undefined;
        const result = context
          ? contextApi.with(context, method, this, value)
          : method.call(this, value);
        return Promise.resolve(result).then(onResult, onError);
      });
    }
  };

  patchIterators(stream, patchIterator);
  markIdle(operation, performance.now());
  if (observedSignal?.aborted) onAbort();
  else observedSignal?.addEventListener('abort', onAbort, { once: true });
}
