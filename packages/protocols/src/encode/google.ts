import { type ResolvedTurn, encodeServerSentEvent, type WireFormat, splitWords } from './turn.ts';

const errorEncoders: Pick<WireFormat, 'encodeError' | 'encodeStreamError'> = {
  encodeError: ({ status, code, message }) => ({ error: { code: status, message, status: code } }),
  encodeStreamError: (message) =>
    encodeServerSentEvent({ error: { code: 503, message, status: 'UNAVAILABLE' } }),
};

const buildCallParts = ({ toolCalls }: ResolvedTurn): object[] =>
  toolCalls.map(({ name, arguments: args }) => ({ functionCall: { name, args } }));

function buildGenerateResponse(turn: ResolvedTurn, parts: object[], isLastChunk: boolean): object {
  const { input, output, cacheRead, reasoning } = turn.usage;
  const counts = {
    cachedContentTokenCount: cacheRead,
    candidatesTokenCount: output - (reasoning ?? 0),
    thoughtsTokenCount: reasoning,
    totalTokenCount: input + output,
  };
  const finishReason = turn.cutOff ? 'MAX_TOKENS' : 'STOP';
  return {
    responseId: turn.id,
    modelVersion: turn.model,
    candidates: [{ content: { role: 'model', parts }, ...(isLastChunk && { finishReason }) }],
    usageMetadata: { promptTokenCount: input, totalTokenCount: input, ...(isLastChunk && counts) },
  };
}

export const googleGenerate: WireFormat = {
  ...errorEncoders,
  isStream: ({ url }) => url.includes(':streamGenerateContent'),
  encodeResponse: (turn) =>
    buildGenerateResponse(
      turn,
      [...(turn.text ? [{ text: turn.text }] : []), ...buildCallParts(turn)],
      true,
    ),
  encodeStream: (turn) =>
    [
      ...[...splitWords(turn.text).map((text) => ({ text })), ...buildCallParts(turn)].map((part) =>
        buildGenerateResponse(turn, [part], false),
      ),
      buildGenerateResponse(turn, [{ text: '' }], true),
    ].map((chunk) => encodeServerSentEvent(chunk)),
};

const EMBEDDING_VALUES = [0.25, 0.5, 0.75];

export const googleEmbeddings: WireFormat = {
  ...errorEncoders,
  encodeResponse({ usage }, { body }) {
    const usageMetadata = { promptTokenCount: usage.input };
    if (body.requests)
      return { embeddings: body.requests.map(() => ({ values: EMBEDDING_VALUES })), usageMetadata };
    if (!body.instances) return { embedding: { values: EMBEDDING_VALUES }, usageMetadata };
    const embeddings = { values: EMBEDDING_VALUES, statistics: { token_count: usage.input } };
    return { predictions: body.instances.map(() => ({ embeddings })) };
  },
  encodeStream: () => [],
};

function buildInteraction({ id, model, usage, toolCalls, cutOff }: ResolvedTurn): object {
  return {
    id,
    model,
    status: cutOff ? 'incomplete' : toolCalls.length > 0 ? 'requires_action' : 'completed',
    usage: {
      total_input_tokens: usage.input,
      total_cached_tokens: usage.cacheRead,
      total_output_tokens: usage.output - (usage.reasoning ?? 0),
      total_thought_tokens: usage.reasoning,
      total_tokens: usage.input + usage.output,
    },
  };
}

function buildSteps({
  text,
  toolCalls,
}: ResolvedTurn): { final: object; start: object; deltas: object[] }[] {
  const calls = toolCalls.map((call) => ({
    final: { type: 'function_call', ...call },
    start: { type: 'function_call', ...call, arguments: {} },
    deltas: [{ type: 'arguments_delta', arguments: JSON.stringify(call.arguments) }],
  }));
  const output = {
    final: { type: 'model_output', content: [{ type: 'text', text }] },
    start: { type: 'model_output' },
    deltas: splitWords(text).map((word) => ({ type: 'text', text: word })),
  };
  return text === undefined ? calls : [output, ...calls];
}

export const googleInteractions: WireFormat = {
  ...errorEncoders,
  encodeResponse: (turn) => ({
    ...buildInteraction(turn),
    steps: buildSteps(turn).map(({ final }) => final),
  }),
  encodeStream: (turn) =>
    [
      {
        event_type: 'interaction.created',
        interaction: { id: turn.id, model: turn.model, status: 'in_progress' },
      },
      ...buildSteps(turn).flatMap(({ start, deltas }, index) => [
        { event_type: 'step.start', index, step: start },
        ...deltas.map((delta) => ({ event_type: 'step.delta', index, delta })),
        { event_type: 'step.stop', index },
      ]),
      { event_type: 'interaction.completed', interaction: buildInteraction(turn) },
    ].map((event) => encodeServerSentEvent(event, event.event_type)),
  encodeStreamError: (message) =>
    encodeServerSentEvent(
      { event_type: 'error', error: { code: 'unavailable', message } },
      'error',
    ),
};
