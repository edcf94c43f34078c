import {
  ANTHROPIC_HEADERS,
  type Instrumentor,
  type Interceptor,
  type ResourceMethod,
  getResourcePrototype,
  type ResourceSdk,
  runSafely,
  type SdkClient,
  traceResourceMethod,
  wrapMethod,
} from '@spanglass/core';
import { isObject, getNestedProperty } from '@spanglass/protocols';
import { anthropicMessagesApi } from '@spanglass/protocols/anthropic';
import {
  INSTRUMENTATION_NAME,
  suppressSdkSpans,
  injectTraceHeaders,
} from './suppress-sdk-spans.ts';
import { observeThreadStream } from './thread-streams.ts';
import { interceptThread, interceptToolRunner } from './tool-runner.ts';

function getClientProvider(client: SdkClient): string {
  if (typeof client._genAIProviderName === 'string') return client._genAIProviderName;
  if ('awsRegion' in client) return 'aws.bedrock';
  return 'region' in client ? 'gcp.vertex_ai' : 'anthropic';
}

const resourceSdk: ResourceSdk = {
  name: INSTRUMENTATION_NAME,
  headers: ANTHROPIC_HEADERS,
  getProviderName: getClientProvider,
  beforeAttempt: injectTraceHeaders,
  observeSdkStream: observeThreadStream,
};

const createMethod: ResourceMethod = {
  method: 'create',
  api: anthropicMessagesApi,
  prepareParameters(parameters, client) {
    suppressSdkSpans(client);
    const [request, options] = parameters;
    // The `stream()` helper passes its SDK span in `__span`, which would duplicate the call's span.
    return isObject(options) && options.__span
      ? [request, { ...options, __span: undefined }]
      : parameters;
  },
};

const suppressSpansBeforeCall: Interceptor = (original, self, parameters) => {
  runSafely(() => suppressSdkSpans((self as { _client: SdkClient })._client));
  return original.apply(self, parameters);
};

/** `target` is the module, the `Anthropic` class, or an Anthropic, Bedrock or Vertex client. */
function patchAnthropic(target: unknown): boolean {
  // The static member `Anthropic.Anthropic` is the base class, which has no resources.
  const roots = [
    getNestedProperty(target, ['Anthropic']),
    getNestedProperty(target, ['default']),
    target,
  ];
  const root = roots.find((candidate) => getResourcePrototype(candidate, ['messages']));
  const betaPrototype = getResourcePrototype(root, ['beta', 'messages']);
  const patchResults = [getResourcePrototype(root, ['messages']), betaPrototype].map(
    (prototype) => {
      if (!wrapMethod(INSTRUMENTATION_NAME, prototype, 'stream', suppressSpansBeforeCall))
        return false;
      return traceResourceMethod(resourceSdk, prototype, createMethod);
    },
  );
  wrapMethod(INSTRUMENTATION_NAME, betaPrototype, 'toolRunner', interceptToolRunner);
  wrapMethod(INSTRUMENTATION_NAME, betaPrototype, 'thread', interceptThread);
  return patchResults[0] === true;
}

export const anthropicInstrumentor: Instrumentor = {
  name: INSTRUMENTATION_NAME,
  supportedVersions: { '@anthropic-ai/sdk': '>=0.14.0' },
  modules: [
    {
      packageName: '@anthropic-ai/sdk',
      files: ['client.mjs', 'client.js', 'index.mjs', 'index.js'],
      patch: patchAnthropic,
    },
  ],
  instrument: patchAnthropic,
};
