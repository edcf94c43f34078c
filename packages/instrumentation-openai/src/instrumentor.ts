import {
  type Instrumentor,
  OPENAI_HEADERS,
  type ResourceMethod,
  getResourcePrototype,
  type ResourceSdk,
  type SdkClient,
  traceResourceMethod,
  wrapMethod,
} from '@spanglass/core';
import { getNestedProperty } from '@spanglass/protocols';
import {
  chatCompletionsApi,
  textCompletionsApi,
  openaiEmbeddingsApi,
  fetchResponseApi,
  responsesApi,
} from '@spanglass/protocols/openai';
import { INSTRUMENTATION_NAME } from './name.ts';
import { interceptRunTools } from './run-tools.ts';
import { streamUsageHooks } from './stream-usage.ts';
import { patchWebSocket } from './websocket.ts';

const resourceSdk: ResourceSdk = {
  name: INSTRUMENTATION_NAME,
  headers: OPENAI_HEADERS,
  getProviderName: (client: SdkClient) => ('apiVersion' in client ? 'azure.ai.openai' : 'openai'),
};

const CHAT_RESOURCE_PATH = ['chat', 'completions'];

/** Only the first entry, chat, exists in every supported version. */
const TRACED_METHODS: (ResourceMethod & { resource: string[] })[] = [
  { resource: CHAT_RESOURCE_PATH, method: 'create', api: chatCompletionsApi, ...streamUsageHooks },
  { resource: ['completions'], method: 'create', api: textCompletionsApi, ...streamUsageHooks },
  { resource: ['embeddings'], method: 'create', api: openaiEmbeddingsApi },
  { resource: ['responses'], method: 'create', api: responsesApi },
  { resource: ['responses'], method: 'compact', api: responsesApi },
  { resource: ['responses'], method: 'retrieve', api: fetchResponseApi, optionsIndex: 2 },
  { resource: ['beta', 'responses'], method: 'create', api: responsesApi },
  { resource: ['beta', 'responses'], method: 'compact', api: responsesApi },
  { resource: ['beta', 'responses'], method: 'retrieve', api: fetchResponseApi, optionsIndex: 2 },
];

/** `target` is the module, the `OpenAI` class or a client. */
function patchOpenAI(target: unknown): boolean {
  const root =
    getNestedProperty(target, ['OpenAI']) ?? getNestedProperty(target, ['default']) ?? target;
  if (!getResourcePrototype(root, CHAT_RESOURCE_PATH)) return false;
  const patchResults = TRACED_METHODS.map((entry) =>
    traceResourceMethod(resourceSdk, getResourcePrototype(root, entry.resource), entry),
  );
  for (const resource of [CHAT_RESOURCE_PATH, ['beta', ...CHAT_RESOURCE_PATH]]) {
    wrapMethod(
      INSTRUMENTATION_NAME,
      getResourcePrototype(root, resource),
      'runTools',
      interceptRunTools,
    );
  }
  return patchResults[0] === true;
}

export const openaiInstrumentor: Instrumentor = {
  name: INSTRUMENTATION_NAME,
  supportedVersions: { openai: '>=4.0.0' },
  // Version 4 defines the client in `index`, and later versions in `client`, which subpaths also
  // import.
  modules: [
    {
      packageName: 'openai',
      files: ['client.mjs', 'client.js', 'index.mjs', 'index.js'],
      patch: patchOpenAI,
    },
    {
      packageName: 'openai',
      files: ['resources/responses/ws', 'resources/beta/responses/ws'].flatMap((file) => [
        `${file}.mjs`,
        `${file}.js`,
      ]),
      patch: patchWebSocket,
    },
  ],
  instrument: (target) => patchOpenAI(target) || patchWebSocket(target),
};
