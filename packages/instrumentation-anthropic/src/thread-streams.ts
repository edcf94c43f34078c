// A message thread, which the tool runner also uses, reads the HTTP response from one `APIPromise`
// and parses its stream with another. The shared response props object links the two.
import { type ApiPromise, type Interceptor, overrideProperty, wrapMethod } from '@spanglass/core';
import { INSTRUMENTATION_NAME } from './suppress-sdk-spans.ts';

type Transform = (data: unknown, props: object) => unknown;

const streamListenersByProps = new WeakMap<object, (stream: unknown) => void>();

const interceptThenUnwrap: Interceptor = (original, self, [transform]) =>
  original.call(self, (data: unknown, props: object) => {
    streamListenersByProps.get(props)?.(data);
    return (transform as Transform)(data, props);
  });

export function observeThreadStream(
  promise: ApiPromise & { _responseProps?(): Promise<object> },
  onStream: (stream: unknown) => void,
): void {
  const { _responseProps } = promise;
  if (!_responseProps) return;
  overrideProperty(promise, '_responseProps', async () => {
    wrapMethod(
      INSTRUMENTATION_NAME,
      Object.getPrototypeOf(promise),
      '_thenUnwrap',
      interceptThenUnwrap,
    );
    const props = await _responseProps.call(promise);
    streamListenersByProps.set(props, onStream);
    return props;
  });
}
