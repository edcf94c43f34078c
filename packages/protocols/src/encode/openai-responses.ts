import { openaiErrorEncoders, serializeArguments } from './openai-chat.ts';
import { type ResolvedTurn, encodeTypedEvent, type WireFormat, splitWords } from './turn.ts';

type Event = { type: string; [field: string]: unknown };

const buildTextPart = (text: string): object => ({ type: 'output_text', text, annotations: [] });

function buildItems({
  id,
  text,
  toolCalls,
}: ResolvedTurn): { id: string; text?: string; arguments?: string; item: object }[] {
  const calls = toolCalls.map((call) => {
    const argumentsJson = serializeArguments(call.arguments);
    const item = {
      type: 'function_call',
      id: `fc_${call.id}`,
      call_id: call.id,
      name: call.name,
      arguments: argumentsJson,
      status: 'completed',
    };
    return { id: item.id, arguments: argumentsJson, item };
  });
  if (text === undefined) return calls;
  const item = {
    type: 'message',
    id: `msg_${id}`,
    role: 'assistant',
    status: 'completed',
    content: [buildTextPart(text)],
  };
  return [{ id: item.id, text, item }, ...calls];
}

function buildResponse(turn: ResolvedTurn): object {
  const { id, model, usage, cutOff } = turn;
  return {
    id: `resp_${id}`,
    object: 'response',
    created_at: 1_700_000_000,
    model,
    status: cutOff ? 'incomplete' : 'completed',
    incomplete_details: cutOff ? { reason: 'max_output_tokens' } : null,
    output: buildItems(turn).map(({ item }) => item),
    usage: {
      input_tokens: usage.input,
      output_tokens: usage.output,
      total_tokens: usage.input + usage.output,
      input_tokens_details: {
        cached_tokens: usage.cacheRead ?? 0,
        cache_write_tokens: usage.cacheWrite,
      },
      output_tokens_details: { reasoning_tokens: usage.reasoning ?? 0 },
    },
  };
}

/** Returns the events of one response, for both server-sent events and WebSockets. */
export function buildResponseEvents(turn: ResolvedTurn): Event[] {
  const response = buildResponse(turn);
  const items = buildItems(turn).flatMap(
    ({ id, text, arguments: argumentsJson, item }, index): Event[] => {
      const indexFields = { item_id: id, output_index: index, content_index: 0 };
      const contentEvents =
        text === undefined
          ? [
              {
                type: 'response.function_call_arguments.delta',
                ...indexFields,
                delta: argumentsJson,
              },
              {
                type: 'response.function_call_arguments.done',
                ...indexFields,
                arguments: argumentsJson,
              },
            ]
          : [
              { type: 'response.content_part.added', ...indexFields, part: buildTextPart('') },
              ...splitWords(text).map((delta) => ({
                type: 'response.output_text.delta',
                ...indexFields,
                delta,
              })),
              { type: 'response.output_text.done', ...indexFields, text },
              { type: 'response.content_part.done', ...indexFields, part: buildTextPart(text) },
            ];
      const emptyFields = text === undefined ? { arguments: '' } : { content: [] };
      return [
        {
          type: 'response.output_item.added',
          output_index: index,
          item: { ...item, ...emptyFields, status: 'in_progress' },
        },
        ...contentEvents,
        { type: 'response.output_item.done', output_index: index, item },
      ];
    },
  );
  return [
    {
      type: 'response.created',
      response: {
        ...response,
        status: 'in_progress',
        incomplete_details: null,
        output: [],
        usage: null,
      },
    },
    ...items,
    { type: turn.cutOff ? 'response.incomplete' : 'response.completed', response },
  ].map((event, index) => ({ ...event, sequence_number: index }));
}

export const openaiResponses: WireFormat = {
  ...openaiErrorEncoders,
  encodeResponse: buildResponse,
  encodeStream: (turn) => buildResponseEvents(turn).map(encodeTypedEvent),
};
