// LangChain callbacks cannot set the active context, so the methods that call the provider are
// wrapped. Each model class overrides them, and is patched when one of its instances is first used.
import { context, type Context } from '@opentelemetry/api';
import {
  resolveEndpoint,
  findPropertyOwner,
  type Interceptor,
  isCausedByAbort,
  normalizeProviderName,
  runSafely,
  startModelCall,
  traceModelMethod,
  wrapMethod,
} from '@spanglass/core';
import {
  type CallOptions,
  chatApi,
  completionApi,
  type Model,
  type ModelRequest,
} from './model-api.ts';
import { INSTRUMENTATION_NAME } from './name.ts';

interface LanguageModel extends Model {
  _llmType(): string;
  _modelType(): string;
  clientConfig?: { baseURL?: unknown };
  apiUrl?: unknown;
  baseUrl?: unknown;
  caller?: unknown;
}

const traceCall = (isStreaming: boolean): Interceptor =>
  traceModelMethod(isStreaming, (self, parameters) => {
    const model = self as LanguageModel;
    const [input, options] = parameters as [ModelRequest['items'] | string, CallOptions?];
    const url = model.clientConfig?.baseURL ?? model.apiUrl ?? model.baseUrl;
    return startModelCall(
      model._modelType() === 'base_llm' ? completionApi : chatApi,
      { model, items: [input].flat(), options, stream: isStreaming },
      resolveEndpoint(url, normalizeProviderName(model._llmType())),
      { isFallback: true, signal: options?.signal },
    );
  });

const PROVIDER_METHODS = Object.entries({
  _generate: traceCall(false),
  _streamResponseChunks: traceCall(true),
  _streamChatModelEvents: traceCall(true),
});

const RETRYABLE_KEY = Symbol.for('langchain.errors.retryable');

/**
 * Marks an abort error as not retryable. LangChain would otherwise retry for about a minute, and
 * every retry would be rejected.
 */
function rethrowWithoutRetry(error: unknown, callContext: Context): never {
  if (isCausedByAbort(error, callContext))
    Reflect.defineProperty(error as object, RETRYABLE_KEY, { value: false, configurable: true });
  throw error;
}

/**
 * Binds the callback at `callbackIndex` to the caller's context. A queued request would otherwise
 * run in the context of the request that preceded it.
 */
const bindCallbackContext =
  (callbackIndex: number): Interceptor =>
  (original, self, parameters) => {
    const send = parameters[callbackIndex] as (...values: unknown[]) => Promise<unknown>;
    const activeContext = context.active();
    const sendInContext: typeof send = (...values) =>
      context
        .with(activeContext, send, undefined, ...values)
        .catch((error: unknown) => rethrowWithoutRetry(error, activeContext));
    return original.apply(self, parameters.with(callbackIndex, sendInContext));
  };

export function patchCaller(prototype: unknown): boolean {
  return (
    wrapMethod(INSTRUMENTATION_NAME, prototype, 'call', bindCallbackContext(0)) &&
    wrapMethod(INSTRUMENTATION_NAME, prototype, 'callWithOptions', bindCallbackContext(1))
  );
}

/** `base` is the prototype of `BaseChatModel` or `BaseLLM`. */
export function patchModels(base: object): boolean {
  const patchOnFirstUse: Interceptor = (original, self, parameters) => {
    runSafely(() => {
      for (const [key, intercept] of PROVIDER_METHODS) {
        const owner = findPropertyOwner(self, key);
        if (owner !== base) wrapMethod(INSTRUMENTATION_NAME, owner, key, intercept);
      }
      patchCaller(findPropertyOwner((self as LanguageModel).caller, 'callWithOptions'));
    });
    return original.apply(self, parameters);
  };
  wrapMethod(INSTRUMENTATION_NAME, base, 'streamEvents', patchOnFirstUse);
  return ['_generateUncached', '_streamIterator'].every((key) =>
    wrapMethod(INSTRUMENTATION_NAME, base, key, patchOnFirstUse),
  );
}
