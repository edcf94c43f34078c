import {
  resolveEndpoint,
  findPropertyOwner,
  type Interceptor,
  normalizeProviderName,
  runSafely,
  startModelCall,
  traceModelMethod,
  wrapMethod,
} from '@spanglass/core';
import { isObject } from '@spanglass/protocols';
import { agentsModelApi, type ModelRequest } from './model-api.ts';
import { getRunnerState, INSTRUMENTATION_NAME } from './runner-state.ts';
import { recordUnparsableCalls } from './tools.ts';

interface Model {
  _model?: unknown;
  model?: unknown;
  _client?: { baseURL?: unknown };
}

/**
 * The name passed to `getModel()`, by model, since most models store their name in a private field.
 */
const modelNames = new WeakMap<object, unknown>();

const traceCall = (stream: boolean): Interceptor =>
  traceModelMethod(stream, (self, parameters) => {
    const request = parameters[0] as ModelRequest;
    const state = getRunnerState();
    if (state) recordUnparsableCalls(state, request.input);
    const { _model, model = _model ?? modelNames.get(self as object), _client } = self as Model;
    const isOpenAI =
      _client !== undefined || (self as object).constructor.name.startsWith('OpenAI');
    const endpoint = resolveEndpoint(
      _client?.baseURL,
      normalizeProviderName(isOpenAI ? 'openai' : undefined),
    );
    return startModelCall(agentsModelApi, { model, request, stream }, endpoint, {
      isFallback: true,
      signal: request.signal,
    });
  });

const MODEL_METHODS = Object.entries({
  getResponse: traceCall(false),
  getStreamedResponse: traceCall(true),
});

/** `Model` is an interface with no base class, so each implementation is patched on first use. */
export function patchModel(model: unknown): void {
  if (!isObject(model)) return;
  for (const [key, intercept] of MODEL_METHODS)
    wrapMethod(INSTRUMENTATION_NAME, findPropertyOwner(model, key), key, intercept);
}

const interceptGetModel: Interceptor = (original, self, parameters) => {
  const registerModel = (model: unknown): void => {
    if (isObject(model) && parameters[0] !== undefined) modelNames.set(model, parameters[0]);
    runSafely(() => patchModel(model));
  };
  const modelOrPromise = original.apply(self, parameters);
  // The runner also awaits this promise, and handles its rejection.
  Promise.resolve(modelOrPromise).then(registerModel, () => {});
  return modelOrPromise;
};

export function patchProvider(provider: unknown): void {
  wrapMethod(
    INSTRUMENTATION_NAME,
    findPropertyOwner(provider, 'getModel'),
    'getModel',
    interceptGetModel,
  );
}
