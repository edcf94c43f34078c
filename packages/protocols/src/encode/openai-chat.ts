import {
  type ResolvedTurn,
  type ProviderRequest,
  encodeServerSentEvent,
  type WireFormat,
  splitWords,
} from './turn.ts';

const CREATED_EPOCH_SECONDS = 1_700_000_000;

const buildUsage = ({ usage }: ResolvedTurn): object => ({
  prompt_tokens: usage.input,
  completion_tokens: usage.output,
  total_tokens: usage.input + usage.output,
  prompt_tokens_details: { cached_tokens: usage.cacheRead, cache_write_tokens: usage.cacheWrite },
  completion_tokens_details: { reasoning_tokens: usage.reasoning },
});

const getFinishReason = ({ toolCalls, cutOff }: ResolvedTurn): string =>
  cutOff ? 'length' : toolCalls.length > 0 ? 'tool_calls' : 'stop';

const buildEnvelope = ({ id, model }: ResolvedTurn, object: string): object => ({
  id: `chatcmpl-${id}`,
  object,
  created: CREATED_EPOCH_SECONDS,
  model,
});

export const serializeArguments = (value: unknown): string =>
  typeof value === 'string' ? value : JSON.stringify(value);

export const openaiErrorEncoders: Pick<WireFormat, 'encodeError' | 'encodeStreamError'> = {
  encodeError: ({ code, message }) => ({ error: { message, type: code, code } }),
  encodeStreamError: (message) =>
    encodeServerSentEvent({ error: { message, type: 'server_error' } }),
};

function encodeChunks(
  turn: ResolvedTurn,
  request: ProviderRequest,
  object: string,
  choices: object[],
): string[] {
  const envelope = buildEnvelope(turn, object);
  const includeUsage = request.body.stream_options?.include_usage;
  const usage = includeUsage ? [{ ...envelope, choices: [], usage: buildUsage(turn) }] : [];
  const payloads = [
    ...choices.map((choice) => ({
      ...envelope,
      choices: [{ index: 0, finish_reason: null, ...choice }],
      usage: includeUsage ? null : undefined,
    })),
    ...usage,
  ];
  return [...payloads.map((chunk) => encodeServerSentEvent(chunk)), 'data: [DONE]\n\n'];
}

export const openaiChat: WireFormat = {
  ...openaiErrorEncoders,
  encodeResponse(turn) {
    const calls = turn.toolCalls.map(({ id, name, arguments: toolArguments }) => ({
      id,
      type: 'function',
      function: { name, arguments: serializeArguments(toolArguments) },
    }));
    const message = {
      role: 'assistant',
      content: turn.text ?? null,
      tool_calls: calls.length > 0 ? calls : undefined,
    };
    return {
      ...buildEnvelope(turn, 'chat.completion'),
      choices: [{ index: 0, message, finish_reason: getFinishReason(turn) }],
      usage: buildUsage(turn),
    };
  },
  encodeStream(turn, request) {
    const calls = turn.toolCalls.flatMap(({ id, name, arguments: toolArguments }, index) => [
      { index, id, type: 'function', function: { name, arguments: '' } },
      { index, function: { arguments: serializeArguments(toolArguments) } },
    ]);
    return encodeChunks(turn, request, 'chat.completion.chunk', [
      { delta: { role: 'assistant', content: '' } },
      ...splitWords(turn.text).map((content) => ({ delta: { content } })),
      ...calls.map((call) => ({ delta: { tool_calls: [call] } })),
      { delta: {}, finish_reason: getFinishReason(turn) },
    ]);
  },
};

export const openaiCompletions: WireFormat = {
  ...openaiErrorEncoders,
  encodeResponse: (turn) => ({
    ...buildEnvelope(turn, 'text_completion'),
    choices: [{ index: 0, text: turn.text, finish_reason: getFinishReason(turn) }],
    usage: buildUsage(turn),
  }),
  encodeStream: (turn, request) =>
    encodeChunks(turn, request, 'text_completion', [
      ...splitWords(turn.text).map((text) => ({ text })),
      { text: '', finish_reason: getFinishReason(turn) },
    ]),
};

const EMBEDDING_VECTOR = new Float32Array([0.25, 0.5, 0.75]);

export const openaiEmbeddings: WireFormat = {
  ...openaiErrorEncoders,
  encodeResponse: ({ model, usage }, { body }) => ({
    object: 'list',
    model,
    data: [body.input].flat().map((_, index) => ({
      object: 'embedding',
      index,
      embedding:
        body.encoding_format === 'base64'
          ? Buffer.from(EMBEDDING_VECTOR.buffer).toString('base64')
          : [...EMBEDDING_VECTOR],
    })),
    usage: { prompt_tokens: usage.input, total_tokens: usage.input },
  }),
  encodeStream: () => [],
};
