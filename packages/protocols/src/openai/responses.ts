import { Attr, type Message } from '@spanglass/semconv';
import type { ResponseCreateParams } from 'openai/resources/responses/responses';
import type { ModelApi, ResponseMetadata } from '../model-api.ts';
import { toFinishReason } from '../finish-reason.ts';
import { asArray, asId, asText } from '../coerce.ts';
import {
  getOutputType,
  readParameters,
  extractSystemContents,
  toSystemPrompt,
} from './parameters.ts';
import { extractText, toParts, toToolDefinitions } from './parts.ts';
import { type Item, convertItemToMessage, convertItemToParts } from './response-items.ts';
import { readCost, readUsage, type WireUsage } from './usage.ts';

export interface WireResponse {
  id?: string;
  model?: string;
  status?: string;
  background?: boolean | null;
  service_tier?: string | null;
  incomplete_details?: { reason?: string } | null;
  error?: unknown;
  output?: Item[];
  usage?: WireUsage | null;
}

export interface ResponseEvent {
  type?: string;
  response?: WireResponse;
  output_index?: number;
  item?: Item;
  delta?: string;
  error?: unknown;
}

const MAX_OUTPUT_ITEMS = 10_000;

function foldEvent(accumulator: WireResponse | undefined, event: ResponseEvent): WireResponse {
  const output = accumulator?.output ?? [];
  const response = accumulator ?? { output };
  const index = event.output_index ?? 0;
  if (event.response) {
    // `event.response` is a snapshot of the response, but some hosts omit its `output`.
    const snapshotItems = asArray(event.response.output);
    return { ...event.response, output: snapshotItems.length > 0 ? [...snapshotItems] : output };
  }
  if (event.type === 'error') response.error = event.error ?? { ...event, type: undefined };
  else if (!(index >= 0 && index < MAX_OUTPUT_ITEMS)) return response;
  else if (event.type === 'response.output_text.delta') {
    output[index] = { content: extractText(output[index]?.content) + (event.delta ?? '') };
  } else if (event.type === 'response.output_item.done' && event.item)
    output[index] = { ...event.item };
  return response;
}

function getFinishReason({ status, incomplete_details, output }: WireResponse): string | undefined {
  if (status === 'incomplete') return toFinishReason(incomplete_details?.reason ?? status);
  if (status === 'failed') return 'error';
  if (status === 'cancelled') return status;
  if (status !== 'completed') return undefined;
  const hasToolCall = asArray(output).some(
    (item) => item?.call_id && convertItemToParts(item)[0]?.type === 'tool_call',
  );
  return hasToolCall ? 'tool_call' : 'stop';
}

function readResponse(response: WireResponse): ResponseMetadata {
  const output = asArray(response.output);
  const usage = readUsage(response.usage);
  if (usage) {
    // Only the `search` action is counted. Opening a result page is not another search.
    const isSearch = ({ type, action }: Item): boolean =>
      type === 'web_search_call' &&
      ((action as { type?: string } | undefined)?.type ?? 'search') === 'search';
    usage.webSearches = output.filter((item) => item && isSearch(item)).length;
    usage.fileSearches = output.filter((item) => item?.type === 'file_search_call').length;
  }
  const reason = getFinishReason(response);
  return {
    id: response.id,
    model: response.model,
    finishReasons: reason ? [reason] : undefined,
    usage,
    cost: readCost(response.usage),
    serviceTier: response.service_tier ?? undefined,
    error:
      response.error ?? (response.status === 'failed' ? { name: 'ResponseFailed' } : undefined),
    attributes: {
      [Attr.responseStatus]: asText(response.status),
      [Attr.openaiResponseTier]: asText(response.service_tier),
      [Attr.openaiApiType]: 'responses',
    },
  };
}

function toOutputMessages(response: WireResponse): Message[] {
  const parts = asArray(response.output).flatMap(convertItemToParts);
  return parts.length > 0
    ? [{ role: 'assistant', parts, finish_reason: toFinishReason(getFinishReason(response)) }]
    : [];
}

export const responsesApi: ModelApi<ResponseCreateParams, WireResponse, ResponseEvent> = {
  operation: 'chat',
  readRequest(request) {
    const attributes = readParameters(request);
    const { conversation, instructions } = request;
    attributes[Attr.openaiApiType] = 'responses';
    attributes[Attr.requestReasoningLevel] = asText(request.reasoning?.effort);
    attributes[Attr.requestPreviousResponseId] = asId(request.previous_response_id);
    attributes[Attr.outputType] = getOutputType(request.text?.format);
    const system = extractSystemContents(asArray(request.input));
    return {
      model: request.model,
      stream: Boolean(request.stream),
      attributes,
      conversationId: typeof conversation === 'string' ? conversation : conversation?.id,
      system: toSystemPrompt(instructions ? [instructions, ...system] : system),
      tools: asArray(request.tools),
    };
  },
  getInputItems: ({ input }) => (typeof input === 'string' ? [input] : asArray(input)),
  toMessage: convertItemToMessage,
  getSystemParts: ({ instructions }) => toParts(instructions),
  toToolDefinitions,
  foldChunk: foldEvent,
  readResponse(response) {
    const metadata = readResponse(response);
    const isBackground = response.background || response.status === 'queued';
    return isBackground && !metadata.usage ? { ...metadata, isUsagePending: true } : metadata;
  },
  getOutputMessages: toOutputMessages,
};

/**
 * The adapter for `responses.retrieve()`. The usage of a repeatedly fetched response counts once.
 */
export const fetchResponseApi: ModelApi<string, WireResponse, ResponseEvent> = {
  operation: 'fetch_response',
  readRequest: (id) => ({ model: undefined, attributes: { [Attr.responseId]: asId(id) } }),
  foldChunk: foldEvent,
  readResponse,
  getOutputMessages: toOutputMessages,
};
