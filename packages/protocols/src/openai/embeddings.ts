import { Attr } from '@spanglass/semconv';
import type { EmbeddingCreateParams } from 'openai/resources/embeddings';
import type { ModelApi } from '../model-api.ts';
import { asArray, asCount, asTexts } from '../coerce.ts';
import { extractTextPrompts } from '../text-prompts.ts';
import { convertPromptToMessage } from './chat.ts';
import { readCost, type WireUsage } from './usage.ts';

interface EmbeddingsResponse {
  model?: string;
  data?: { embedding?: number[] | string }[];
  usage?: WireUsage;
}

const BYTES_PER_FLOAT = 4;

function countDimensions(embedding: number[] | string | undefined): number | undefined {
  return typeof embedding === 'string'
    ? asCount(Buffer.byteLength(embedding, 'base64') / BYTES_PER_FLOAT)
    : embedding?.length;
}

export const openaiEmbeddingsApi: ModelApi<EmbeddingCreateParams, EmbeddingsResponse> = {
  operation: 'embeddings',
  readRequest: (request) => ({
    model: request.model,
    attributes: { [Attr.requestEncodingFormats]: asTexts(request.encoding_format) },
  }),
  getInputItems: (request) => extractTextPrompts(request.input),
  toMessage: convertPromptToMessage,
  readResponse({ model, data, usage }) {
    // Voyage reports only `total_tokens`, which for embeddings equals the input token count.
    const input = asCount(usage?.prompt_tokens ?? usage?.total_tokens);
    return {
      model,
      usage: input === undefined ? undefined : { input },
      cost: readCost(usage),
      attributes: { [Attr.embeddingDimensions]: countDimensions(asArray(data)[0]?.embedding) },
    };
  },
};
