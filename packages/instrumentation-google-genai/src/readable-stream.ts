// An interaction's stream is a `ReadableStream`, and a model call observes only its async iterator.
import { overrideProperty } from '@spanglass/core';

const CONSUMING_METHODS = ['getReader', 'pipeTo', 'pipeThrough', 'tee'] as const;
const DELEGATED_METHODS = [...CONSUMING_METHODS, 'cancel', 'values', Symbol.asyncIterator] as const;

/**
 * Makes readers, pipes and `tee()` consume `stream` through its async iterator. The iterator then
 * holds the lock, so every later call is delegated to a wrapper stream.
 */
export function routeThroughIterator(stream: ReadableStream): void {
  const createWrapper = (): void => {
    const wrapper = ReadableStream.from(stream);
    for (const name of DELEGATED_METHODS)
      overrideProperty(stream, name, wrapper[name].bind(wrapper));
    Object.defineProperty(stream, 'locked', { get: () => wrapper.locked, configurable: true });
  };
  for (const name of CONSUMING_METHODS) {
    overrideProperty(stream, name, (...parameters: unknown[]) => {
      if (stream.locked) return Reflect.apply(ReadableStream.prototype[name], stream, parameters);
      createWrapper();
      return Reflect.apply(stream[name], stream, parameters);
    });
  }
}
