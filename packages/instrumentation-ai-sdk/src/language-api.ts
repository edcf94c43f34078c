import { asLabel, toFrameworkUsage, readFrameworkSettings } from '@spanglass/core';
import {
  asArray,
  asCount,
  asNumber,
  getNestedProperty,
  type ModelApi,
  type ResponseMetadata,
  toFinishReason,
} from '@spanglass/protocols';
import {
  type FallbackBlock,
  findFallbackIteration,
  getRefusalBilling,
  readDeclinedAttempts,
} from '@spanglass/protocols/anthropic';
import { Attr } from '@spanglass/semconv';
import { getInstructionTexts, toMessage, toParts } from './messages.ts';
import type {
  ContentPart,
  ModelRequest,
  ModelResponse,
  ModelTool,
  ProviderMetadata,
  StreamPart,
  TelemetryEvent,
} from './telemetry-types.ts';

export interface LanguageRequest {
  event: ModelRequest;
  stream: boolean;
  isJsonOutput: boolean;
}

type AccumulatedResponse = Omit<ModelResponse, 'content'> & {
  content: (ContentPart & { id?: string })[];
};
type LanguageApi = ModelApi<LanguageRequest, ModelResponse, StreamPart>;

function foldChunk(response: ModelResponse | undefined, part: StreamPart): ModelResponse {
  const accumulated = (response ?? { content: [] }) as AccumulatedResponse;
  const { content } = accumulated;
  if (part.type === 'text-delta' || part.type === 'reasoning-delta') {
    const type = part.type === 'text-delta' ? 'text' : 'reasoning';
    const block = content.findLast(
      (candidate) => candidate.id === part.id && candidate.type === type,
    );
    if (block) block.text += part.delta ?? '';
    else if (part.delta) content.push({ type, id: part.id, text: part.delta });
  } else if (part.type === 'tool-call' || part.type === 'tool-result' || part.type === 'file') {
    content.push({ ...part });
  } else if (part.type === 'response-metadata') {
    const { id = accumulated.response?.id, modelId = accumulated.response?.modelId } = part;
    accumulated.response = { id, modelId };
  } else if (part.type === 'error') {
    accumulated.error ??= part.error;
  } else if (part.type === 'finish') {
    const { usage, finishReason, providerMetadata } = part;
    Object.assign(accumulated, { usage, finishReason, providerMetadata });
  }
  return accumulated;
}

/** Returns the cost in USD that Vercel's gateway or OpenRouter reports in `metadata`. */
function getReportedCost(metadata: ProviderMetadata | undefined): number | undefined {
  const reportedCost =
    metadata?.gateway?.cost ?? getNestedProperty(metadata, ['openrouter', 'usage', 'cost']);
  const cost = asNumber(
    typeof reportedCost === 'string' ? Number.parseFloat(reportedCost) : reportedCost,
  );
  return cost !== undefined && cost >= 0 ? cost : undefined;
}

function readResponse(result: ModelResponse): ResponseMetadata {
  const { response, finishReason, providerMetadata: metadata, error } = result;
  const { inputTokens, outputTokens, raw } = result.usage ?? {};
  const reason = finishReason?.raw ?? finishReason?.unified;
  // After an error, a provider package still reports its partial token counts as final.
  const usage = error
    ? undefined
    : toFrameworkUsage({
        input: inputTokens?.total,
        output: outputTokens?.total,
        cacheRead: inputTokens?.cacheRead,
        cacheWrite: inputTokens?.cacheWrite,
        reasoning: outputTokens?.reasoning,
      });
  if (usage) usage.cacheWrite1h = asCount(raw?.cache_creation?.ephemeral_1h_input_tokens);
  // The refusal category of a declined attempt is only in the raw body, which streams omit.
  const responseBlocks = getNestedProperty(response, ['body', 'content']) as
    | FallbackBlock[]
    | undefined;
  const isAnthropicRefusal = reason === 'refusal' && metadata?.anthropic !== undefined;
  const refusalCategory =
    getNestedProperty(metadata, ['anthropic', 'stopDetails', 'category']) ?? null;
  return {
    id: response?.id,
    model: findFallbackIteration(raw?.iterations)?.model ?? response?.modelId,
    finishReasons: reason ? [reason] : [],
    usage,
    extraUsage: readDeclinedAttempts(raw?.iterations, responseBlocks),
    billing: isAnthropicRefusal ? getRefusalBilling(refusalCategory, usage?.output) : undefined,
    serviceTier: asLabel((metadata?.openai ?? metadata?.azure)?.serviceTier ?? raw?.service_tier),
    cost: getReportedCost(metadata),
    error,
  };
}

const languageApi: LanguageApi = {
  operation: 'chat',
  readRequest({ event, stream, isJsonOutput }) {
    const attributes = readFrameworkSettings(event);
    attributes[Attr.outputType] = isJsonOutput ? 'json' : undefined;
    attributes[Attr.requestReasoningLevel] = asLabel(event.reasoning);
    const system = getInstructionTexts(event.instructions);
    return {
      model: event.modelId,
      stream,
      attributes,
      system: system.length > 1 ? system : system[0],
      tools: event.tools,
    };
  },
  foldChunk,
  readResponse,
  getInputItems: ({ event }) => asArray(event.messages),
  toMessage,
  getSystemParts: ({ event }) =>
    getInstructionTexts(event.instructions).map((content) => ({ type: 'text', content })),
  toToolDefinitions: ({ type, name, description, inputSchema }: ModelTool) =>
    type === 'function' ? { type, name, description, parameters: inputSchema } : { type, name },
  getOutputMessages: ({ content, finishReason }) => [
    {
      role: 'assistant',
      parts: toParts(content),
      finish_reason: toFinishReason(finishReason?.unified),
    },
  ],
};

const languageApiWithoutOutput: LanguageApi = { ...languageApi, getOutputMessages: undefined };

/**
 * The AI SDK removes inputs for `recordInputs: false`, but passes the complete model response for
 * `recordOutputs: false`, so output messages are omitted here.
 */
export const selectLanguageApi = ({ recordOutputs }: TelemetryEvent): LanguageApi =>
  recordOutputs === false ? languageApiWithoutOutput : languageApi;
