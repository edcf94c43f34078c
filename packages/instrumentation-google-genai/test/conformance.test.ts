import {
  RESPONSE_TEXT,
  describeConformance,
  PROMPT,
  readAll,
  useTelemetry,
} from '@spanglass/test-utils';
import { googleGenAIInstrumentor } from '../src/index.ts';
import { createClient, createVertexClient, MODEL } from './helpers/clients.ts';

const telemetry = useTelemetry();

const addAbortSignal = (request, abortSignal) =>
  abortSignal ? { ...request, config: { ...request.config, abortSignal } } : request;

const trackingTool = {
  tool: async () => ({ functionDeclarations: [{ name: 'track' }] }),
  callTool: async (calls) =>
    calls.map(({ name }) => ({ functionResponse: { name, response: { at: 'canary-depot' } } })),
};
const toolTurns = [
  { toolCalls: [{ name: 'track', arguments: { id: 'canary-id' } }] },
  { text: RESPONSE_TEXT },
];

const modelsSubject = {
  request: (texts) => ({
    model: MODEL,
    contents: texts.map((text) => ({ role: 'user', parts: [{ text }] })),
  }),
  call: (client, request, signal) => client.models.generateContent(addAbortSignal(request, signal)),
  stream: (client, request, signal) =>
    client.models.generateContentStream(addAbortSignal(request, signal)),
};

describeConformance(telemetry, googleGenAIInstrumentor, {
  ...modelsSubject,
  name: 'Gemini API',
  connect: createClient,
  additionalCases: [
    {
      name: 'a chat',
      async act({ client }) {
        const chat = client.chats.create({ model: MODEL });
        await chat.sendMessage({ message: PROMPT });
        return [
          await readAll(await chat.sendMessageStream({ message: 'And then?' })),
          chat.getHistory(),
        ];
      },
      expected: { calls: 2 },
    },
    {
      name: 'automatic function calling',
      turns: toolTurns,
      act: ({ call }) =>
        call(undefined, { model: MODEL, contents: PROMPT, config: { tools: [trackingTool] } }),
      expected: { calls: 2, tools: 1 },
    },
    {
      name: 'automatic function calling in a stream',
      turns: toolTurns,
      async act({ client }) {
        const request = { model: MODEL, contents: PROMPT, config: { tools: [trackingTool] } };
        return [
          await readAll(await client.models.generateContentStream(request)),
          request.contents,
        ];
      },
      expected: { calls: 2, tools: 1 },
    },
  ],
});

describeConformance(telemetry, googleGenAIInstrumentor, {
  ...modelsSubject,
  name: 'Vertex',
  connect: createVertexClient,
});

const retries = {
  strategy: 'attempt-count-backoff',
  maxRetries: 1,
  backoff: { initialInterval: 1 },
};

describeConformance(telemetry, googleGenAIInstrumentor, {
  name: 'interactions',
  connect: createClient,
  request: (texts) => ({
    model: MODEL,
    input: texts.map((text) => ({ type: 'user_input', content: [{ type: 'text', text }] })),
  }),
  call: (client, request, signal) => client.interactions.create(request, { signal, retries }),
  stream: (client, request, signal) =>
    client.interactions.create({ ...request, stream: true }, { signal, retries }),
  additionalCases: [
    {
      name: 'a stream with automatic_continuation disabled',
      act: async ({ client, request }) =>
        readAll(
          await client.interactions.create({
            ...request([PROMPT]),
            stream: true,
            continuation_token: 'more',
            automatic_continuation: false,
          }),
        ),
      expected: {},
    },
  ],
});
