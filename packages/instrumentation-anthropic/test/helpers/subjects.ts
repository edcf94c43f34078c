import type Anthropic from '@anthropic-ai/sdk';
import type { MessageCreateParamsNonStreaming as Request } from '@anthropic-ai/sdk/resources/messages';
import {
  RESPONSE_TEXT,
  type Case,
  PROMPT,
  readAll,
  type Subject,
} from '@spanglass/test-utils/conformance/subject';
import type { Turn } from '@spanglass/test-utils/provider';

type Messages = Anthropic['messages'];

const settings = { model: 'claude-haiku-4-5', max_tokens: 100 };
const request = { ...settings, messages: [{ role: 'user' as const, content: PROMPT }] };
const toolTurns: Turn[] = [
  { toolCalls: [{ name: 'track', arguments: { parcel: 'canary-argument' } }] },
  { text: RESPONSE_TEXT },
];

const createToolRequest = (run: () => Promise<string>) => ({
  ...request,
  tools: [
    {
      name: 'track',
      input_schema: { type: 'object' as const },
      parse: (input: unknown) => input,
      run,
    },
  ],
});

const createHelperCases = (getResource: (client: Anthropic) => Messages): Case<Anthropic>[] => [
  {
    name: 'stream() with a chained listener',
    async act({ client }) {
      const events: unknown[] = [];
      const stream = getResource(client)
        .stream(request)
        .on('streamEvent', (event) => events.push(structuredClone(event)));
      return [await stream.finalMessage(), events];
    },
    expected: {},
  },
  {
    name: 'stream() aborted',
    turns: [{ text: RESPONSE_TEXT, streamFailure: { after: 3, kind: 'hang' } }],
    act({ client }) {
      const stream = getResource(client).stream(request);
      return stream.on('text', () => stream.abort()).finalMessage();
    },
    expected: { usage: 'partial' },
  },
  {
    name: 'parse()',
    turns: [{ text: '{"a":1}' }],
    act: ({ client }) =>
      getResource(client).parse({
        ...request,
        output_config: { format: { type: 'json_schema', schema: { type: 'object' } } },
      }),
    expected: { attributes: { 'gen_ai.output.type': 'json' } },
  },
];

const toolRunnerCases: Case<Anthropic>[] = [
  {
    name: 'the tool runner',
    turns: toolTurns,
    act: async ({ client }) =>
      await client.beta.messages.toolRunner(createToolRequest(async () => 'canary-result')),
    expected: { calls: 2, tools: 1 },
  },
  {
    name: 'the tool runner, streamed',
    turns: toolTurns,
    async act({ client }) {
      const turns = [];
      for await (const stream of client.beta.messages.toolRunner({
        ...createToolRequest(async () => 'canary-result'),
        stream: true,
      })) {
        turns.push(await readAll(stream));
      }
      return turns;
    },
    expected: { calls: 2, tools: 1 },
  },
  {
    name: 'the tool runner with a tool that throws',
    turns: toolTurns,
    act: ({ client }) =>
      client.beta.messages
        .toolRunner(createToolRequest(() => Promise.reject(new RangeError('canary-error'))))
        .runUntilDone(),
    expected: { calls: 2, tools: 1 },
  },
  {
    name: 'the streamed tool runner with HTTP 400',
    turns: [{ error: { status: 400, code: 'invalid_request_error', message: 'No.' } }],
    act: ({ client }) =>
      client.beta.messages
        .toolRunner({ ...createToolRequest(async () => ''), stream: true })
        .runUntilDone(),
    expected: { usage: 'none', failed: true },
  },
  {
    name: 'a thread: send() and stream()',
    async act({ client }) {
      const thread = client.beta.messages.thread(settings);
      return [
        await thread.send(request.messages),
        await thread.stream(request.messages).finalMessage(),
      ];
    },
    expected: { calls: 2 },
  },
  {
    name: "a thread's tool runner",
    turns: toolTurns,
    act: ({ client }) =>
      client.beta.messages
        .thread(createToolRequest(async () => 'canary-result'))
        .toolRunner()
        .runUntilDone(),
    expected: { calls: 2, tools: 1 },
  },
  {
    name: 'break out of the tool runner',
    turns: toolTurns,
    async act({ client }) {
      for await (const message of client.beta.messages.toolRunner(
        createToolRequest(async () => 'canary-result'),
      ))
        return message;
      return undefined;
    },
    expected: {},
  },
];

export function createMessagesSubject(
  connect: Subject<Anthropic>['connect'],
  { beta = false } = {},
): Subject<Anthropic> {
  const getResource = (client: Anthropic): Messages =>
    beta ? (client.beta.messages as unknown as Messages) : client.messages;
  return {
    name: beta ? 'beta messages' : 'messages',
    connect,
    request: (texts) => ({
      ...settings,
      messages: texts.map((content) => ({ role: 'user', content })),
    }),
    call: (client, input: Request, signal) => getResource(client).create(input, { signal }),
    stream: (client, input: Request, signal) =>
      getResource(client).create({ ...input, stream: true }, { signal }),
    hasResponseHelpers: true,
    additionalCases: [...createHelperCases(getResource), ...(beta ? toolRunnerCases : [])],
  };
}
