import { type ResolvedTurn, encodeTypedEvent, type WireFormat, splitWords } from './turn.ts';

function buildMessage({ id, model, usage }: ResolvedTurn, outputTokens: number): object {
  const { input, cacheRead = 0, cacheWrite = 0 } = usage;
  return {
    id: `msg_${id}`,
    type: 'message',
    role: 'assistant',
    model,
    content: [],
    stop_reason: null,
    stop_sequence: null,
    usage: {
      input_tokens: input - cacheRead - cacheWrite,
      cache_read_input_tokens: cacheRead,
      cache_creation_input_tokens: cacheWrite,
      output_tokens: outputTokens,
    },
  };
}

/** Bedrock's Converse API uses the same values. */
export const getStopReason = ({ toolCalls, cutOff }: ResolvedTurn): string =>
  cutOff ? 'max_tokens' : toolCalls.length > 0 ? 'tool_use' : 'end_turn';

function buildBlocks({
  text,
  toolCalls,
}: ResolvedTurn): { final: object; start: object; deltas: object[] }[] {
  const calls = toolCalls.map(({ id, name, arguments: input }) => ({
    final: { type: 'tool_use', id, name, input },
    start: { type: 'tool_use', id, name, input: {} },
    deltas: [{ type: 'input_json_delta', partial_json: JSON.stringify(input) }],
  }));
  if (text === undefined) return calls;
  const deltas = splitWords(text).map((word) => ({ type: 'text_delta', text: word }));
  return [{ final: { type: 'text', text }, start: { type: 'text', text: '' }, deltas }, ...calls];
}

export const anthropicMessages: WireFormat = {
  encodeResponse: (turn) => ({
    ...buildMessage(turn, turn.usage.output),
    content: buildBlocks(turn).map(({ final }) => final),
    stop_reason: getStopReason(turn),
  }),
  encodeStream: (turn) =>
    [
      { type: 'message_start', message: buildMessage(turn, 1) },
      ...buildBlocks(turn).flatMap(({ start, deltas }, index) => [
        { type: 'content_block_start', index, content_block: start },
        ...deltas.map((delta) => ({ type: 'content_block_delta', index, delta })),
        { type: 'content_block_stop', index },
      ]),
      {
        type: 'message_delta',
        delta: { stop_reason: getStopReason(turn), stop_sequence: null },
        usage: { output_tokens: turn.usage.output },
      },
      { type: 'message_stop' },
    ].map(encodeTypedEvent),
  encodeError: ({ code, message }) => ({ type: 'error', error: { type: code, message } }),
  encodeStreamError: (message) =>
    encodeTypedEvent({ type: 'error', error: { type: 'overloaded_error', message } }),
};
