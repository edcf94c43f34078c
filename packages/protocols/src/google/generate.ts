import type { GenerateContentConfig, GenerateContentParameters } from '@google/genai';
import { Attr, type Message } from '@spanglass/semconv';
import type { ModelApi, ResponseMetadata } from '../model-api.ts';
import { toFinishReason } from '../finish-reason.ts';
import { asArray, asCount, asNumber, asText, asTexts } from '../coerce.ts';
import { toContents, toMessage, toParts, toToolDefinitions } from './contents.ts';
import { type Candidate, foldResponse, type WireResponse } from './fold-response.ts';
import { countBilledSearches, readUsage, getServiceTier } from './usage.ts';

// The Gemini API and Vertex assign different enum values to the reasons after these.
const FINISH_REASONS = [undefined, 'STOP', 'MAX_TOKENS', 'SAFETY', 'RECITATION', 'OTHER'];
const BLOCK_REASONS = [undefined, 'SAFETY', 'OTHER', 'BLOCKLIST', 'PROHIBITED_CONTENT'];

const getReasonName = (
  reason: string | number | undefined,
  names: (string | undefined)[],
): string | undefined =>
  typeof reason === 'number' && reason > 0
    ? (names[reason] ?? String(reason))
    : (reason as string) || undefined;

/** Removes the resource path prefix from the name of a Google model. */
export const normalizeModelName = (model: unknown): unknown =>
  typeof model === 'string' ? model.replace(/^(.*publishers\/google\/)?models\//, '') : model;

export function getOutputType(
  modalities: readonly string[] | undefined,
  isJson: boolean,
): string | undefined {
  const requestedModalities = asArray(modalities).map((modality) => String(modality).toLowerCase());
  if (requestedModalities.includes('image')) return 'image';
  if (requestedModalities.includes('audio')) return 'speech';
  return isJson ? 'json' : undefined;
}

function readResponse(response: WireResponse, isComplete: boolean): ResponseMetadata {
  const candidates = asArray(response.candidates).filter(Boolean);
  const blockReason = getReasonName(response.promptFeedback?.blockReason, BLOCK_REASONS);
  const reasons = candidates.flatMap(
    ({ finishReason }) => getReasonName(finishReason, FINISH_REASONS) ?? [],
  );
  const isFinished =
    blockReason !== undefined || (reasons.length > 0 && reasons.length === candidates.length);
  const usage = readUsage(response.usageMetadata, isFinished || isComplete);
  if (usage) {
    const queries = candidates.flatMap(({ groundingMetadata }) =>
      asArray(groundingMetadata?.webSearchQueries),
    );
    usage.webSearches = countBilledSearches(
      response.modelVersion,
      new Set(queries.filter(Boolean)).size,
    );
  }
  return {
    id: response.responseId,
    model: normalizeModelName(response.modelVersion),
    finishReasons: blockReason ? [blockReason] : isFinished ? reasons : undefined,
    usage,
    serviceTier: getServiceTier(response.usageMetadata),
  };
}

function toOutputMessage(candidate: Candidate): Message {
  const parts = toParts(candidate.content?.parts);
  const reason = toFinishReason(getReasonName(candidate.finishReason, FINISH_REASONS));
  // Gemini reports the finish reason STOP for a tool call.
  const hasToolCall = reason === 'stop' && parts.some(({ type }) => type === 'tool_call');
  return { role: 'assistant', parts, finish_reason: hasToolCall ? 'tool_call' : reason };
}

type GenerateApi = ModelApi<GenerateContentParameters, WireResponse, WireResponse>;

const createGenerateApi = (isStream: boolean): GenerateApi => ({
  operation: 'generate_content',
  readRequest(request) {
    const config: GenerateContentConfig = request.config ?? {};
    return {
      model: normalizeModelName(request.model),
      fullModelName: request.model,
      stream: isStream,
      attributes: {
        [Attr.requestMaxTokens]: asCount(config.maxOutputTokens),
        [Attr.requestChoiceCount]:
          config.candidateCount === 1 ? undefined : asCount(config.candidateCount),
        [Attr.requestTemperature]: asNumber(config.temperature),
        [Attr.requestTopP]: asNumber(config.topP),
        [Attr.requestTopK]: asNumber(config.topK),
        [Attr.requestStopSequences]: asTexts(config.stopSequences),
        [Attr.requestFrequencyPenalty]: asNumber(config.frequencyPenalty),
        [Attr.requestPresencePenalty]: asNumber(config.presencePenalty),
        [Attr.requestSeed]: asNumber(config.seed),
        [Attr.requestReasoningLevel]: asText(config.thinkingConfig?.thinkingLevel)?.toLowerCase(),
        [Attr.outputType]: getOutputType(
          config.responseModalities,
          config.responseMimeType === 'application/json',
        ),
      },
      system: config.systemInstruction,
      tools: asArray(config.tools),
    };
  },
  getInputItems: (request) => toContents(request.contents),
  toMessage,
  getSystemParts: ({ config }) =>
    toContents(config?.systemInstruction).flatMap(({ parts }) => toParts(parts)),
  toToolDefinitions,
  foldChunk: foldResponse,
  readResponse,
  getOutputMessages: (response) =>
    response.promptFeedback?.blockReason
      ? [{ role: 'assistant', parts: [], finish_reason: 'content_filter' }]
      : asArray(response.candidates).filter(Boolean).map(toOutputMessage),
});

export const generateContentApi: GenerateApi = createGenerateApi(false);
export const generateContentStreamApi: GenerateApi = createGenerateApi(true);
