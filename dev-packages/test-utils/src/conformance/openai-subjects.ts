import type OpenAI from 'openai';
import type { ChatCompletionCreateParamsNonStreaming as ChatRequest } from 'openai/resources/chat/completions';
import type { CompletionCreateParamsNonStreaming as CompletionRequest } from 'openai/resources/completions';
import type { ResponseCreateParamsNonStreaming as ResponseRequest } from 'openai/resources/responses/responses';
import type { Turn } from '../provider/index.ts';
import { RESPONSE_TEXT, type Case, PROMPT, readAll, type Subject } from './subject.ts';

type Connect = Subject<OpenAI>['connect'];

const model = 'gpt-4o-mini';
const messages = [{ role: 'user' as const, content: PROMPT }];
const streamUsageOptions = { stream_options: { include_usage: true } };
const schema = {
  name: 'answer',
  strict: true,
  schema: { type: 'object', properties: { a: { type: 'number' } } },
};
const toolTurns: Turn[] = [
  { toolCalls: [{ name: 'track', arguments: { parcel: 'canary-argument' } }] },
  { text: RESPONSE_TEXT },
];

const createToolRequest = (track: (input: unknown) => unknown) => ({
  model,
  messages,
  tools: [
    {
      type: 'function' as const,
      function: {
        name: 'track',
        description: 'Tracks a parcel',
        parameters: { type: 'object' },
        parse: JSON.parse,
        function: track,
      },
    },
  ],
});

const chatHelperCases: Case<OpenAI>[] = [
  {
    name: 'parse()',
    turns: [{ text: '{"a":1}' }],
    act: ({ client }) =>
      client.chat.completions.parse({
        model,
        messages,
        response_format: { type: 'json_schema', json_schema: schema },
      }),
    expected: { attributes: { 'gen_ai.output.type': 'json' } },
  },
  {
    name: 'parse() that rejects a truncated response',
    turns: [{ text: '{"a"', cutOff: true }],
    act: ({ client }) =>
      client.chat.completions.parse({
        model,
        messages,
        response_format: { type: 'json_schema', json_schema: schema },
      }),
    expected: { attributes: { 'gen_ai.response.finish_reasons': ['length'] } },
  },
  {
    name: 'stream() with a chained listener',
    async act({ client }) {
      const events: string[] = [];
      const stream = client.chat.completions
        .stream({ model, messages, ...streamUsageOptions })
        .on('content', (delta) => events.push(delta));
      return [await stream.finalChatCompletion(), events];
    },
    expected: {},
  },
  {
    name: 'runTools()',
    turns: toolTurns,
    act: ({ client }) =>
      client.chat.completions.runTools(createToolRequest(() => 'canary-result')).finalContent(),
    expected: { calls: 2, tools: 1 },
  },
  {
    name: 'runTools(), streamed',
    turns: toolTurns,
    act: ({ client }) =>
      readAll(
        client.chat.completions.runTools({
          ...createToolRequest(async () => 'canary-result'),
          stream: true,
          ...streamUsageOptions,
        }),
      ),
    expected: { calls: 2, tools: 1 },
  },
  {
    name: 'runTools() with a tool that throws',
    turns: toolTurns,
    act: ({ client }) =>
      client.chat.completions
        .runTools(createToolRequest(() => Promise.reject(new RangeError('canary-error'))))
        .finalContent(),
    expected: { tools: 1 },
  },
];

const responseHelperCases: Case<OpenAI>[] = [
  {
    name: 'parse()',
    turns: [{ text: '{"a":1}' }],
    act: ({ client }) =>
      client.responses.parse({
        model,
        input: PROMPT,
        text: { format: { type: 'json_schema', ...schema } },
      }),
    expected: {},
  },
  {
    name: 'stream()',
    act: ({ client }) => client.responses.stream({ model, input: PROMPT }).finalResponse(),
    expected: {},
  },
];

const toUserMessages = (texts: string[]) => texts.map((content) => ({ role: 'user', content }));

export const createChatSubject = (connect: Connect): Subject<OpenAI> => ({
  name: 'chat',
  connect,
  request: (texts) => ({ model, messages: toUserMessages(texts) }),
  call: (client, request: ChatRequest, signal) =>
    client.chat.completions.create(request, { signal }),
  stream: (client, request: ChatRequest, signal) =>
    client.chat.completions.create({ ...request, stream: true, ...streamUsageOptions }, { signal }),
  hasResponseHelpers: true,
  additionalCases: chatHelperCases,
});

export const createResponsesSubject = (connect: Connect): Subject<OpenAI> => ({
  name: 'Responses',
  connect,
  request: (texts) => ({ model, input: toUserMessages(texts) }),
  call: (client, request: ResponseRequest, signal) => client.responses.create(request, { signal }),
  stream: (client, request: ResponseRequest, signal) =>
    client.responses.create({ ...request, stream: true }, { signal }),
  hasResponseHelpers: true,
  additionalCases: responseHelperCases,
});

export const createCompletionsSubject = (connect: Connect): Subject<OpenAI> => ({
  name: 'legacy completions',
  connect,
  request: (prompt) => ({ model: 'gpt-3.5-turbo-instruct', prompt }),
  call: (client, request: CompletionRequest, signal) =>
    client.completions.create(request, { signal }),
  stream: (client, request: CompletionRequest, signal) =>
    client.completions.create({ ...request, stream: true, ...streamUsageOptions }, { signal }),
  hasResponseHelpers: true,
});
