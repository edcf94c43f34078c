// The OpenAI and Anthropic SDKs share one design: resources that return lazy promises from a client.
import { type Endpoint, isObject, getNestedProperty, type ModelApi } from '@spanglass/protocols';
import { wrapMethod } from '../patching/wrap-method.ts';
import type { ApiPromise, ResponseFilter } from '../runtime/api-promise.ts';
import { runSafely } from '../runtime/warnings.ts';
import type { HeaderNames } from './attempts.ts';
import { resolveEndpoint } from './endpoint.ts';
import { interceptClientFetch } from './intercept-requests.ts';
import { getActiveModelCall, startModelCall } from './model-call.ts';
import { performAttempt, performCall } from './perform-call.ts';

export interface SdkClient {
  baseURL?: string;
  [member: string]: unknown;
}

export interface ResourceSdk {
  /** The instrumentor's name. */
  name: string;
  headers: HeaderNames;
  /** Returns the provider name to use for an unknown host. */
  getProviderName(client: SdkClient): string;
  /** Runs before each HTTP attempt of a traced call. */
  beforeAttempt?(client: SdkClient, init: RequestInit): void;
  /** For a streamed call that the SDK may parse with a promise other than this one. */
  observeSdkStream?(this: void, promise: ApiPromise, onData: (stream: unknown) => void): void;
}

/** A request with added parameters, and the filter that removes their effect from the response. */
export interface ExtendedRequest {
  request: object;
  filter: ResponseFilter;
}

export interface ResourceMethod {
  method: string;
  api: ModelApi<never, unknown, never>;
  /** The index of the request options parameter. The default is 1. */
  optionsIndex?: number;
  /** Returns the parameters to call the SDK with. It must not change the caller's objects. */
  prepareParameters?(parameters: unknown[], client: SdkClient): unknown[];
  /** Returns a request to send instead of the caller's. The span still describes the caller's. */
  extendRequest?(
    parameters: unknown[],
    client: SdkClient,
    endpoint: Endpoint,
  ): ExtendedRequest | undefined;
}

const patchedPrototypes = new WeakSet<object>();

/** `fetchWithTimeout` runs once for each attempt, in every version of both SDKs. */
function traceAttempts(client: SdkClient, sdk: ResourceSdk): void {
  const prototype = Object.getPrototypeOf(client) as object;
  if (patchedPrototypes.has(prototype)) return;
  patchedPrototypes.add(prototype);
  // OpenAI changes its abort handling where a subclass overrides this, so the base class is patched.
  let basePrototype: object | undefined;
  for (
    let candidate: object | null = prototype;
    candidate;
    candidate = Object.getPrototypeOf(candidate)
  ) {
    if (Object.hasOwn(candidate, 'fetchWithTimeout')) basePrototype = candidate;
  }
  wrapMethod(sdk.name, basePrototype, 'fetchWithTimeout', (original, self, parameters) => {
    const call = getActiveModelCall();
    if (!call) return original.apply(self, parameters);
    if (sdk.beforeAttempt)
      runSafely(() => sdk.beforeAttempt?.(self as SdkClient, parameters[1] as RequestInit));
    const sendRequest = (): Promise<Response> =>
      original.apply(self, parameters) as Promise<Response>;
    return performAttempt(call, sendRequest, (response) => response, sdk.headers);
  });
}

/** Traces a method of a resource class. Returns false if the class or the method is missing. */
export function traceResourceMethod(
  sdk: ResourceSdk,
  prototype: unknown,
  { method, api, optionsIndex = 1, prepareParameters, extendRequest }: ResourceMethod,
): boolean {
  return wrapMethod(sdk.name, prototype, method, (original, self, originalParameters) => {
    let parameters = originalParameters;
    let filter: ResponseFilter | undefined;
    const call = runSafely(() => {
      const { _client, client = _client } = self as { _client?: SdkClient; client?: SdkClient };
      if (!client) return undefined;
      traceAttempts(client, sdk);
      interceptClientFetch(sdk.name, client);
      if (prepareParameters) parameters = prepareParameters(originalParameters, client);
      const options = parameters[optionsIndex];
      const signal = isObject(options) ? (options.signal as AbortSignal | undefined) : undefined;
      const endpoint = resolveEndpoint(client.baseURL, sdk.getProviderName(client));
      const request = parameters[0] ?? {};
      const extended = extendRequest?.(parameters, client, endpoint);
      if (extended) parameters = parameters.with(0, extended.request);
      filter = extended?.filter;
      return startModelCall(api, request as never, endpoint, { signal });
    });
    return performCall(
      call,
      original,
      self,
      call ? parameters : originalParameters,
      sdk.observeSdkStream,
      filter,
    );
  });
}

/** The prototype of a resource such as `chat.completions`, from a client or from the client's class. */
export function getResourcePrototype(root: unknown, path: readonly string[]): unknown {
  if (typeof root === 'function') {
    return getNestedProperty(root, [
      ...path.map((name) => name.charAt(0).toUpperCase() + name.slice(1)),
      'prototype',
    ]);
  }
  const resource = getNestedProperty(root, path);
  const prototype: unknown = isObject(resource) ? Object.getPrototypeOf(resource) : undefined;
  return prototype === Object.prototype ? undefined : prototype;
}
