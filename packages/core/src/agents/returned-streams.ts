// Streams that an agent or tool returns. Their sources run only when the caller reads, and would
// otherwise run in the caller's context. Each stream stays the same object, and none is read here.
import { EventEmitter } from 'node:events';
import { finished, Readable } from 'node:stream';
import { isProxy } from 'node:util/types';
import { context as contextApi, type Context } from '@opentelemetry/api';
import { isObject } from '@spanglass/protocols';
import type { Method } from '../patching/wrap-method.ts';
import { overrideProperty } from '../runtime/observe-stream.ts';

/** Neither method may throw. */
export interface StreamObserver {
  /** A stream can produce work until its `onClose`. */
  onOpen(): void;
  onClose(error: unknown): void;
}

type Methods = Record<PropertyKey, Method | undefined>;

const MAX_SEARCH_DEPTH = 2;
const MAX_SEARCHED_PROPERTIES = 32;
const MAX_PENDING_OBSERVERS = 16;

/** The innermost operation that returns a stream binds it, so a shared stream is wrapped once. */
const boundSources = new WeakSet<object>();

export const isStream = (value: object): boolean =>
  Symbol.asyncIterator in value ||
  'textStream' in value ||
  'toTextStream' in value ||
  ('bodyUsed' in value && 'body' in value);

/** The end of such a stream can be observed whether or not it has a reader. */
export const isPlatformStream = (value: object): boolean =>
  value instanceof Readable || value instanceof ReadableStream || value instanceof Response;

/** A socket or an HTTP message is readable, but runs none of the application's code. */
const isConnection = (value: object): boolean =>
  value instanceof EventEmitter && ('socket' in value || 'remoteAddress' in value);

/** Returns `value` if it is a stream, else the streams in its data properties. Calls no getter. */
export function findStreams(value: unknown, depth: number = MAX_SEARCH_DEPTH): object[] {
  if (!isObject(value) || isProxy(value) || ArrayBuffer.isView(value) || isConnection(value))
    return [];
  if (isStream(value)) return value instanceof Response && value.bodyUsed ? [] : [value];
  if (depth === 0 || value instanceof EventEmitter) return [];
  const keys = Array.isArray(value) ? value.keys() : Object.keys(value).values();
  const streams: object[] = [];
  for (const key of keys.take(MAX_SEARCHED_PROPERTIES))
    streams.push(...findStreams(Object.getOwnPropertyDescriptor(value, key)?.value, depth - 1));
  return streams;
}

function bindMethods(source: object | undefined, keys: string[], context: Context): void {
  if (!source || boundSources.has(source) || !Object.isExtensible(source)) return;
  boundSources.add(source);
  for (const key of keys) {
    const method = (source as Methods)[key];
    if (typeof method !== 'function') continue;
    overrideProperty(source as Methods, key, function (...parameters) {
      return contextApi.with(context, method, this, ...parameters);
    });
  }
}

/**
 * Node's internal slots of the stream's controller. Wrapping `getReader()` would miss `pipeTo()`,
 * `tee()`, `Readable.fromWeb()` and `pipeline()`, which create their readers internally.
 */
function getControllerSlots(stream: ReadableStream): object | undefined {
  const key = Object.getOwnPropertySymbols(stream).find(
    (symbol) => symbol.description === 'kState',
  );
  type Slots = Record<symbol, { controller?: Slots } | undefined>;
  return key && (stream as unknown as Slots)[key]?.controller?.[key];
}

/** The observers that wait for the first read of each bound iterable. */
const pendingObservers = new WeakMap<object, StreamObserver[]>();

function bindIterator(iterator: Methods, context: Context, pending: StreamObserver[]): void {
  if (!Object.isExtensible(iterator)) return;
  const observers: StreamObserver[] = [];
  const notifyClose = (error?: unknown): void => {
    for (const observer of observers.splice(0)) observer.onClose(error);
  };
  for (const key of ['next', 'return', 'throw']) {
    const method = iterator[key];
    if (typeof method !== 'function') continue;
    overrideProperty(iterator, key, function (...parameters) {
      for (const observer of pending.splice(0)) {
        observers.push(observer);
        observer.onOpen();
      }
      const resultPromise = contextApi.with(context, method, this, ...parameters);
      return Promise.resolve(resultPromise as Promise<IteratorResult<unknown>>).then(
        (result) => {
          if (key === 'return' || result?.done) notifyClose();
          return result;
        },
        (error: unknown) => {
          notifyClose(error);
          throw error;
        },
      );
    });
  }
}

/** Any other async iterable is open from the first read of an iterator until its last. */
function bindIterable(iterable: object, context: Context, observer?: StreamObserver): void {
  const createIterator = (iterable as Methods)[Symbol.asyncIterator];
  if (!createIterator || !Object.isExtensible(iterable)) return;
  const isBound = pendingObservers.has(iterable);
  const pending = pendingObservers.get(iterable) ?? [];
  if (observer && pending.push(observer) > MAX_PENDING_OBSERVERS) pending.shift();
  if (isBound) return;
  pendingObservers.set(iterable, pending);
  if ('next' in iterable) return bindIterator(iterable as Methods, context, pending);
  overrideProperty(iterable as Methods, Symbol.asyncIterator, function (...parameters) {
    const iterator = contextApi.with(context, createIterator, this, ...parameters) as Methods;
    bindIterator(iterator, context, pending);
    return iterator;
  });
}

/** Makes the source of `stream` run in `context`, and reports its lifetime to `observer`. */
export function bindStream(stream: object, context: Context, observer?: StreamObserver): void {
  if (stream instanceof Readable) {
    if (!isConnection(stream))
      bindMethods(stream, ['_read', '_write', '_final', '_destroy'], context);
    if (!observer || stream.closed) return;
    // `finished()` would add an error listener, which stops an unhandled error from being thrown.
    stream.once('close', () => observer.onClose(stream.errored));
    return observer.onOpen();
  }
  const isResponse = stream instanceof Response;
  const body = isResponse ? stream.body : stream;
  if (!(body instanceof ReadableStream)) return bindIterable(stream, context, observer);
  bindMethods(getControllerSlots(body), ['pullAlgorithm', 'cancelAlgorithm'], context);
  const isJson = isResponse && stream.headers.get('content-type')?.startsWith('application/json');
  if (!observer || isJson) return;
  finished(body as never, (error) => observer.onClose(error));
  observer.onOpen();
}
