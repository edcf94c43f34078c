import { wrapMethod } from '../patching/wrap-method.ts';
import { type CallInterceptor, runInterceptors } from '../runtime/call-interceptors.ts';

const getRequestInterceptor = (): CallInterceptor | undefined =>
  runInterceptors((interceptor) => (interceptor.sendRequest ? interceptor : undefined));

/** A client keeps the `fetch` that it was created with, so patching the global one is not enough. */
export function interceptClientFetch(instrumentor: string, client: object): void {
  if (!getRequestInterceptor()) return;
  wrapMethod(instrumentor, client, 'fetch', (original, self, parameters) => {
    const next = original.bind(self) as typeof fetch;
    const request = parameters as Parameters<typeof fetch>;
    return getRequestInterceptor()?.sendRequest?.(next, ...request) ?? next(...request);
  });
}

/** For an SDK with another transport: returns the `fetch` that must replace it, if there is one. */
export function getReplacementTransport(): typeof fetch | undefined {
  const interceptor = getRequestInterceptor();
  return interceptor?.isOffline ? interceptor.sendRequest?.bind(interceptor, fetch) : undefined;
}
