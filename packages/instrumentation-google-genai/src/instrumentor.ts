import { isPromise } from 'node:util/types';
import {
  resolveEndpoint,
  type Instrumentor,
  type Interceptor,
  performCall,
  runSafely,
  getSharedState,
  startModelCall,
  wrapMethod,
} from '@spanglass/core';
import { type Endpoint, isObject, getNestedProperty, type ModelApi } from '@spanglass/protocols';
import {
  createInteractionApi,
  googleEmbeddingsApi,
  generateContentApi,
  generateContentStreamApi,
  getInteractionApi,
} from '@spanglass/protocols/google';
import { interceptGetClient, patchApiCall } from './attempts.ts';
import {
  interceptFunctionCalling,
  INSTRUMENTATION_NAME,
  registerStreamedTurn,
} from './function-calling.ts';
import { routeThroughIterator } from './readable-stream.ts';

type AnyApi = ModelApi<never, unknown, never>;

interface ApiClient {
  isVertexAI(): boolean;
  getBaseUrl(): string;
}

interface ModelsRequest {
  config?: { httpOptions?: { baseUrl?: string }; abortSignal?: AbortSignal };
}

interface InteractionOptions {
  signal?: AbortSignal;
  fetchOptions?: RequestInit;
  fetch_options?: RequestInit;
  server_url?: string;
}

const LOOP_METHODS = ['generateContent', 'generateContentStream'];

const patchedPrototypes = getSharedState('google.patched', () => new WeakSet<object>());

const getClientEndpoint = (client: ApiClient, baseUrl = client.getBaseUrl()): Endpoint =>
  resolveEndpoint(baseUrl, client.isVertexAI() ? 'gcp.vertex_ai' : 'gcp.gemini');

const traceModels =
  (api: AnyApi): Interceptor =>
  (original, self, parameters) => {
    const call = runSafely(() => {
      const { apiClient } = self as { apiClient: ApiClient };
      patchApiCall(apiClient);
      const originalRequest = (parameters[0] ?? {}) as ModelsRequest;
      // `httpOptions` contains headers, which must not be recorded in the raw request.
      const { httpOptions, abortSignal: signal, ...config } = originalRequest.config ?? {};
      const request = httpOptions || signal ? { ...originalRequest, config } : originalRequest;
      return startModelCall(
        api,
        request as never,
        getClientEndpoint(apiClient, httpOptions?.baseUrl),
        {
          signal,
        },
      );
    });
    if (call && !call.rejection && call.isStreaming) registerStreamedTurn(call);
    return performCall(call, original, self, parameters);
  };

const traceInteractions =
  (api: AnyApi, optionsIndex: number): Interceptor =>
  (original, self, parameters) => {
    const call = runSafely(() => {
      const { parentClient, _client } = self as {
        parentClient?: ApiClient;
        _client?: { clientAdapter: ApiClient; baseURL: string };
      };
      const options = (parameters[optionsIndex] ?? {}) as InteractionOptions;
      const signal = options.signal ?? (options.fetch_options ?? options.fetchOptions)?.signal;
      const endpoint = getClientEndpoint(
        parentClient ?? _client!.clientAdapter,
        options.server_url ?? _client?.baseURL,
      );
      return startModelCall(api, (parameters[0] ?? {}) as never, endpoint, { signal });
    });
    const result = performCall(call, original, self, parameters);
    if (!call || call.rejection || !call.isStreaming || !isPromise(result)) return result;
    return result.then((stream) => {
      if (stream instanceof ReadableStream) runSafely(() => routeThroughIterator(stream));
      return stream;
    });
  };

function patchInteractions(interactions: unknown): void {
  const prototype = isObject(interactions) && (Object.getPrototypeOf(interactions) as object);
  if (!prototype || patchedPrototypes.has(prototype)) return;
  patchedPrototypes.add(prototype);
  wrapMethod(INSTRUMENTATION_NAME, prototype, 'create', traceInteractions(createInteractionApi, 1));
  wrapMethod(INSTRUMENTATION_NAME, prototype, 'get', traceInteractions(getInteractionApi, 2));
  wrapMethod(INSTRUMENTATION_NAME, prototype, 'getClient', interceptGetClient);
}

/**
 * The class of `interactions` is not exported, so it is patched on the first read of the getter.
 */
function patchClient(prototype: object): void {
  const descriptor = Object.getOwnPropertyDescriptor(prototype, 'interactions');
  if (!descriptor?.get || patchedPrototypes.has(prototype)) return;
  patchedPrototypes.add(prototype);
  wrapMethod(INSTRUMENTATION_NAME, descriptor, 'get', (original, self) => {
    const interactions = original.call(self);
    runSafely(() => patchInteractions(interactions));
    return interactions;
  });
  Object.defineProperty(prototype, 'interactions', descriptor);
}

function patchModels(prototype: unknown): boolean {
  if (
    !isObject(prototype) ||
    !wrapMethod(
      INSTRUMENTATION_NAME,
      prototype,
      'generateContentInternal',
      traceModels(generateContentApi),
    )
  )
    return false;
  // The constructor assigns the public methods to each instance, so prototype setters wrap them.
  for (const key of LOOP_METHODS.filter((name) => !(name in prototype))) {
    Object.defineProperty(prototype, key, {
      configurable: true,
      set(this: object, value: unknown) {
        Object.defineProperty(this, key, {
          value,
          writable: true,
          enumerable: true,
          configurable: true,
        });
        if (this !== prototype)
          wrapMethod(INSTRUMENTATION_NAME, this, key, interceptFunctionCalling);
      },
    });
  }
  const embedMethodName =
    'embedContentInternal' in prototype ? 'embedContentInternal' : 'embedContent';
  return (
    wrapMethod(
      INSTRUMENTATION_NAME,
      prototype,
      'generateContentStreamInternal',
      traceModels(generateContentStreamApi),
    ) &&
    wrapMethod(INSTRUMENTATION_NAME, prototype, embedMethodName, traceModels(googleEmbeddingsApi))
  );
}

/** `target` is the module or a client. */
function patchGoogleGenAI(target: unknown): boolean {
  const models = getNestedProperty(target, ['models']);
  if (!isObject(models)) {
    if (!patchModels(getNestedProperty(target, ['Models', 'prototype']))) return false;
    patchClient(getNestedProperty(target, ['GoogleGenAI', 'prototype']) as object);
    return true;
  }
  if (!patchModels(Object.getPrototypeOf(models))) return false;
  for (const key of LOOP_METHODS)
    wrapMethod(INSTRUMENTATION_NAME, models, key, interceptFunctionCalling);
  patchClient(Object.getPrototypeOf(target) as object);
  patchInteractions(getNestedProperty(target, ['_interactions']));
  return true;
}

export const googleGenAIInstrumentor: Instrumentor = {
  name: INSTRUMENTATION_NAME,
  supportedVersions: { '@google/genai': '>=1.0.1' },
  modules: [
    {
      packageName: '@google/genai',
      files: [
        'dist/node/index.mjs',
        'dist/node/index.cjs',
        'dist/node/index.js',
        'dist/index.mjs',
        'dist/index.cjs',
        'dist/web/index.mjs',
      ],
      patch: patchGoogleGenAI,
    },
  ],
  instrument: patchGoogleGenAI,
};
