// The text completion and embedding bodies of Titan, Llama, Mistral, Cohere, Jurassic and early
// Claude models.
import { Attr, type Message } from '@spanglass/semconv';
import type { ModelApi } from '../model-api.ts';
import { toFinishReason } from '../finish-reason.ts';
import type { Usage } from '../usage.ts';
import { asArray, asCount, asNumber, asTexts, isObject } from '../coerce.ts';
import { extractTextPrompts } from '../text-prompts.ts';
import { getNestedProperty } from '../safe-access.ts';

type Body = Record<string, unknown>;

interface CompletionFields {
  text?: unknown;
  reason?: unknown;
  input?: unknown;
  output?: unknown;
}

const getFirstItem = (list: unknown): Body | undefined => asArray(list as Body[])[0];

function extractCompletion(body: Body): CompletionFields {
  const item =
    getFirstItem(
      body.results ?? body.outputs ?? body.generations ?? body.choices ?? body.completions,
    ) ?? body;
  return {
    text:
      item.outputText ??
      item.generation ??
      item.completion ??
      item.text ??
      getNestedProperty(item, ['data', 'text']),
    reason:
      item.completionReason ??
      item.stop_reason ??
      item.finish_reason ??
      getNestedProperty(item, ['finishReason', 'reason']),
    input: body.inputTextTokenCount ?? body.prompt_token_count,
    output: item.tokenCount ?? body.totalOutputTextTokenCount ?? body.generation_token_count,
  };
}

function toUsage(input: unknown, output?: unknown): Usage | undefined {
  const usage = { input: asCount(input), output: asCount(output) };
  return (usage.input ?? usage.output) === undefined ? undefined : usage;
}

const toMessage = (content: string): Message => ({
  role: 'user',
  parts: [{ type: 'text', content }],
});

export const textCompletionApi: ModelApi<Body, Body, Body> = {
  operation: 'text_completion',
  readRequest(body) {
    const config = isObject(body.textGenerationConfig) ? body.textGenerationConfig : body;
    const maxTokens =
      config.maxTokenCount ??
      config.max_gen_len ??
      config.max_tokens_to_sample ??
      config.max_tokens ??
      config.maxTokens;
    return {
      model: undefined,
      attributes: {
        [Attr.requestMaxTokens]: asCount(maxTokens),
        [Attr.requestTemperature]: asNumber(config.temperature),
        [Attr.requestTopP]: asNumber(config.topP ?? config.top_p ?? config.p),
        [Attr.requestTopK]: asNumber(config.top_k ?? config.k),
        [Attr.requestStopSequences]: asTexts(
          config.stopSequences ?? config.stop_sequences ?? config.stop,
        ),
      },
      system: body.preamble,
    };
  },
  getInputItems: (body) => extractTextPrompts(body.prompt ?? body.inputText ?? body.message),
  toMessage,
  // Chunks of every format are accumulated in Llama's response format.
  foldChunk(accumulator, chunk) {
    const { text, reason, input, output } = extractCompletion(chunk);
    return {
      generation:
        ((accumulator?.generation as string | undefined) ?? '') +
        (typeof text === 'string' ? text : ''),
      stop_reason: reason ?? accumulator?.stop_reason,
      prompt_token_count: input ?? accumulator?.prompt_token_count,
      generation_token_count: output ?? accumulator?.generation_token_count,
    };
  },
  readResponse(body, isComplete) {
    const { reason, input, output } = extractCompletion(body);
    return {
      id: body.id ?? body.response_id,
      finishReasons: typeof reason === 'string' ? [reason] : undefined,
      usage: toUsage(input, isComplete || reason ? output : undefined),
    };
  },
  getOutputMessages(body) {
    const { text, reason } = extractCompletion(body);
    if (typeof text !== 'string') return [];
    return [{ ...toMessage(text), role: 'assistant', finish_reason: toFinishReason(reason) }];
  },
};

export const embeddingsApi: ModelApi<Body, Body> = {
  operation: 'embeddings',
  readRequest: (body) => ({
    model: undefined,
    attributes: {
      [Attr.requestEncodingFormats]: asTexts(body.embeddingTypes ?? body.embedding_types),
    },
  }),
  getInputItems: (body) => extractTextPrompts(body.inputText ?? body.texts),
  toMessage,
  readResponse(body) {
    const firstEmbedding = getFirstItem(
      getNestedProperty(body, ['embeddings', 'float']) ?? body.embeddings,
    );
    const vector = body.embedding ?? firstEmbedding?.embedding ?? firstEmbedding;
    return {
      usage: toUsage(body.inputTextTokenCount),
      attributes: { [Attr.embeddingDimensions]: Array.isArray(vector) ? vector.length : undefined },
    };
  },
};

/**
 * The adapter for image models and unrecognized bodies. Bedrock's token counts are still recorded.
 */
export const unknownFormatApi: ModelApi<Body, Body, Body> = {
  operation: 'generate_content',
  readRequest: () => ({ model: undefined }),
  readResponse: () => ({}),
};
