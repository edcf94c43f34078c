import {
  getActiveModelCall,
  type Interceptor,
  markFailure,
  type Method,
  type ModelCall,
  performAttempt,
  wrapMethod,
} from '@spanglass/core';
import { isObject } from '@spanglass/protocols';
import { INSTRUMENTATION_NAME } from './function-calling.ts';

const FETCH_PARAMETER_INDEX = 5;

const traceAttempt = (call: ModelCall, send: () => unknown): unknown =>
  performAttempt(call, send as () => Promise<Response>, (response) => response);

/** `ApiClient.apiCall` retries internally, and calls its `fetch` parameter for each attempt. */
const interceptApiCall: Interceptor = (original, self, parameters) => {
  const call = getActiveModelCall();
  if (!call) return original.apply(self, parameters);
  const send = (parameters[FETCH_PARAMETER_INDEX] ?? fetch) as Method;
  const tracedParameters = [...parameters];
  tracedParameters[FETCH_PARAMETER_INDEX] = (url: string, init: RequestInit) => {
    const { signal } = init;
    // The SDK implements its timeout as a plain abort, which can occur while the body is read.
    signal?.addEventListener('abort', () => {
      if (!call.signal?.aborted) markFailure(signal.reason, 'timeout');
    });
    return traceAttempt(call, () => send(url, init));
  };
  return original.apply(self, tracedParameters);
};

const interceptRequest: Interceptor = (original, self, parameters) => {
  const call = getActiveModelCall();
  const send = (): unknown => original.apply(self, parameters);
  return call ? traceAttempt(call, send) : send();
};

/** In older versions `apiCall` has no `fetch` parameter, so attempts are not recorded. */
export function patchApiCall(apiClient: object): void {
  const prototype = Object.getPrototypeOf(apiClient) as { apiCall?: Method };
  if ((prototype.apiCall?.length ?? 0) > FETCH_PARAMETER_INDEX)
    wrapMethod(INSTRUMENTATION_NAME, prototype, 'apiCall', interceptApiCall);
}

/** The Interactions API uses a separate HTTP client, which `getClient` returns. */
export const interceptGetClient: Interceptor = (original, self, parameters) => {
  const client = original.apply(self, parameters);
  const httpClient = isObject(client) && client._httpClient;
  if (httpClient)
    wrapMethod(
      INSTRUMENTATION_NAME,
      Object.getPrototypeOf(httpClient),
      'request',
      interceptRequest,
    );
  return client;
};
