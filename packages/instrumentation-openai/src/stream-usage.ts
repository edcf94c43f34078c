// A chat or completions stream reports tokens only if its request has `include_usage`.
import {
  type ExtendedRequest,
  findPropertyOwner,
  type Interceptor,
  getPolicy,
  type ResourceMethod,
  type SdkClient,
  wrapMethod,
} from '@spanglass/core';
import { type Endpoint, isObject, getNestedProperty } from '@spanglass/protocols';
import { INSTRUMENTATION_NAME } from './name.ts';
import { UsageFilter } from './usage-filter.ts';

interface StreamRequest {
  model?: unknown;
  n?: number | null;
  stream_options?: { include_usage?: boolean | null } | null;
  /** Azure's "On Your Data", which rejects `stream_options`. */
  data_sources?: unknown;
}

const FIRST_AZURE_VERSION_WITH_USAGE = '2024-08-01';

/** Usage filters by the request body that was passed to the SDK. */
const filtersByRequest = new WeakMap<object, UsageFilter>();
/** The models for which each client's server has rejected `stream_options`. */
const unsupportedModels = new WeakMap<object, Set<unknown>>();

/** True for a streamed request that does not set `include_usage` to either value. */
const lacksUsageOption = (request: unknown): request is StreamRequest =>
  isObject(request) &&
  Boolean(request.stream) &&
  typeof getNestedProperty(request, ['stream_options', 'include_usage']) !== 'boolean';

/** With `includeStreamUsage: true`, requests usage from any host. The application receives it. */
function requestVisibleUsage(parameters: unknown[]): unknown[] {
  const [request] = parameters;
  if (!getPolicy().settings.includeStreamUsage || !lacksUsageOption(request)) return parameters;
  const streamOptions = { ...request.stream_options, include_usage: true };
  return parameters.with(0, { ...request, stream_options: streamOptions });
}

function supportsUsage(client: SdkClient, endpoint: Endpoint, options: unknown): boolean {
  if (endpoint.billingProvider !== 'azure') return endpoint.billingProvider === 'openai';
  // Outside `/openai`, Foundry serves its model inference API, which lacks `stream_options`.
  if (endpoint.provider === 'azure.ai.inference' && !/\/openai(\/|$)/.test(client.baseURL ?? ''))
    return false;
  const version =
    getNestedProperty(options, ['query', 'api-version']) ??
    getNestedProperty(client, ['_options', 'defaultQuery', 'api-version']);
  // The names of the v1 API, `v1` and `preview`, sort after every date.
  return typeof version !== 'string' || version >= FIRST_AZURE_VERSION_WITH_USAGE;
}

/** Some hosts reject an unknown field with HTTP 422, or with a body that the SDK does not parse. */
function mayRejectUsageOption(error: unknown): boolean {
  if (!isObject(error)) return false;
  if (error.status !== 400) return error.status === 422;
  return !error.error || /stream_options|include_usage/.test(String(error.message));
}

/** Wraps `makeRequest` to retry without the added `include_usage` if the server rejects it. */
const retryWithoutUsage: Interceptor = (original, client, parameters) =>
  (original.apply(client, parameters) as Promise<unknown>).catch(async (error: unknown) => {
    if (!mayRejectUsageOption(error)) throw error;
    const request = getNestedProperty(await parameters[0], ['body']) as StreamRequest;
    const filter = filtersByRequest.get(request);
    if (!filter?.usageRequested) throw error;
    filter.disable();
    const result = await original.apply(client, parameters);
    unsupportedModels.getOrInsert(client as object, new Set()).add(request.model);
    return result;
  });

/** Without `includeStreamUsage`, requests usage from OpenAI and Azure, and hides it. */
function requestHiddenUsage(
  [request, options]: unknown[],
  client: SdkClient,
  endpoint: Endpoint,
): ExtendedRequest | undefined {
  if (getPolicy().settings.includeStreamUsage !== undefined || !lacksUsageOption(request))
    return undefined;
  // The SDK sends `options.body` instead of the request.
  if (getNestedProperty(options, ['body']) !== undefined || request.data_sources) return undefined;
  if (
    !supportsUsage(client, endpoint, options) ||
    unsupportedModels.get(client)?.has(request.model)
  )
    return undefined;
  if (
    !wrapMethod(
      INSTRUMENTATION_NAME,
      findPropertyOwner(client, 'makeRequest'),
      'makeRequest',
      retryWithoutUsage,
    )
  )
    return undefined;
  const filter = new UsageFilter(request.n ?? 1);
  const extendedRequest = {
    ...request,
    // The SDK serializes the body in a later microtask, after a chained `asResponse()` has run.
    get stream_options(): unknown {
      return filter.resolveStreamOptions(request.stream_options);
    },
  };
  filtersByRequest.set(extendedRequest, filter);
  return { request: extendedRequest, filter };
}

export const streamUsageHooks: Pick<ResourceMethod, 'prepareParameters' | 'extendRequest'> = {
  prepareParameters: requestVisibleUsage,
  extendRequest: requestHiddenUsage,
};
