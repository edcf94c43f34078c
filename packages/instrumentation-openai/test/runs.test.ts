import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { SpanStatusCode } from '@opentelemetry/api';
import { agent, configure, flush, instrumentWith, tool } from '@spanglass/core';
import {
  isChildOf,
  readAll,
  getDurationSeconds,
  startProvider,
  waitUntil,
  useTelemetry,
} from '@spanglass/test-utils';
import OpenAI from 'openai';
import { openaiInstrumentor } from '../src/index.ts';
import { REQUEST, createScriptedClient } from './helpers/scripted-client.ts';

const telemetry = useTelemetry();

const createTurnFromSeed = ({ body }) => ({ usage: { input: body.seed, output: 1 } });
const getRunInputTokens = (name) =>
  telemetry.getOnlySpan(`invoke_agent ${name}`).attributes['spanglass.run.input_tokens'];

test('nested and parallel agents have separate totals, and each token is counted once', async () => {
  const { sendChat } = createScriptedClient(createTurnFromSeed);
  await agent('lead', async () => {
    await sendChat({ seed: 3031 });
    await Promise.all([
      agent('left', () => sendChat({ seed: 4421 })),
      agent('right', () => Promise.all([sendChat({ seed: 10_709 }), sendChat({ seed: 11_738 })])),
    ]);
  });
  expect(['lead', 'left', 'right'].map(getRunInputTokens)).toEqual([29_899, 4421, 22_447]);
  expect(
    telemetry.spans.reduce(
      (sum, { attributes }) => sum + (attributes['gen_ai.usage.input_tokens'] ?? 0),
      0,
    ),
  ).toBe(29_899);
  expect(await telemetry.getTotal('gen_ai.client.inference.usage.input_tokens')).toBe(29_899);
  expect(telemetry.logs.map(({ eventName }) => eventName)).toEqual([
    'spanglass.run.started',
    'spanglass.run.finished',
  ]);
  expect(await telemetry.getTotal('spanglass.runs')).toBe(1);
});

test('records 50 concurrent runs in 50 separate traces', async () => {
  const { sendChat } = createScriptedClient((request) => ({
    ...createTurnFromSeed(request),
    delayMs: request.body.seed % 7,
  }));
  const seeds = Array.from({ length: 50 }, (_, index) => index + 1);
  await Promise.all(
    seeds.map((seed) =>
      agent('a', { taskId: seed }, async () => [
        await sendChat({ seed }),
        await sendChat({ seed }),
      ]),
    ),
  );
  expect(new Set(telemetry.spans.map((span) => span.spanContext().traceId)).size).toBe(50);
  for (const { attributes } of telemetry.getSpans('invoke_agent')) {
    expect(attributes['spanglass.run.input_tokens']).toBe(
      2 * Number(attributes['spanglass.task.id']),
    );
  }
});

test('the run.finished event has totals, durations and tools without content capture', async () => {
  configure({ prices: { 'gpt-4o-mini': { input: 1, output: 2 } } });
  const toolCalls = [{ name: 'track', arguments: { id: 1 } }, { name: 'notify' }];
  const { sendChat } = createScriptedClient({
    toolCalls,
    usage: { input: 2400, output: 500 },
    delayMs: 30,
  });
  await agent('support', async () => {
    await sendChat();
    await tool('track', () => sleep(30))({ id: 1 });
    await sleep(30);
    return '';
  });
  const [{ attributes }] = telemetry.getEvents('spanglass.run.finished');
  const getRunField = (name) => attributes[`spanglass.run.${name}`];
  expect(['outcome', 'cost_usd', 'models', 'answer_empty', 'input_hash'].map(getRunField)).toEqual([
    'ok',
    0.0034,
    ['gpt-4o-mini'],
    true,
    expect.stringMatching(/^hk_/),
  ]);
  expect(JSON.parse(getRunField('tools'))).toEqual([
    { name: 'track', status: 'completed', count: 1 },
    { name: 'notify', status: 'requested', count: 1 },
  ]);
  const durations = ['model_time', 'tool_time', 'own_time'].map(getRunField);
  expect(Math.min(...durations)).toBeGreaterThan(0.025);
  expect(durations[0] + durations[1] + durations[2]).toBeCloseTo(getRunField('duration'), 6);
});

test("matches a tool call to the model's request, and validates it against the tool's schema", async () => {
  const toolCalls = [1, 2, 'three'].map((id) => ({
    name: 'track',
    id: `call_${id}`,
    arguments: { id },
  }));
  const parameters = { type: 'object', properties: { id: { type: 'number' } } };
  const track = tool('track', () => 'found');
  await agent('a', async () => {
    await createScriptedClient({ toolCalls }).sendChat({
      tools: [{ type: 'function', function: { name: 'track', parameters } }],
    });
    for (const id of [2, 'three', 99]) track({ id });
  });
  const getCallMetadata = ({ attributes }) =>
    ['gen_ai.tool.call.id', 'spanglass.tool.arguments_match', 'spanglass.tool.arguments_valid'].map(
      (key) => attributes[key],
    );
  expect(telemetry.getSpans('execute_tool').map(getCallMetadata)).toEqual([
    ['call_2', true, true],
    ['call_three', true, false],
    ['call_1', false, true],
  ]);
});

test.each([
  ['a stream', ({ streamChat }) => streamChat()],
  [
    'a stream helper',
    ({ client }) =>
      client.chat.completions.stream({ ...REQUEST, stream_options: { include_usage: true } }),
  ],
])('a run that returns %s stays open until its tokens are recorded', async (_, startStream) => {
  const scriptedClientHandle = createScriptedClient({ text: 'On its way.', chunkDelayMs: 2 });
  const stream = await agent('streamer', () => startStream(scriptedClientHandle));
  expect(telemetry.spans).toEqual([]);
  await readAll(stream);
  await flush();
  expect(telemetry.getOnlySpan('invoke_agent').attributes).toMatchObject({
    'spanglass.run.outcome': 'ok',
    'spanglass.run.output_tokens': 5,
    'spanglass.run.answer_size': 11,
  });
});

test("waiting for an unread stream changes neither the run's outcome nor its duration", async () => {
  configure({ unreadTimeoutMs: 300 });
  const startedAt = performance.now();
  await agent('forgetful', async () => typeof (await createScriptedClient().streamChat()));
  const elapsedMs = performance.now() - startedAt;
  await waitUntil(() => telemetry.spans.length === 2);
  const run = telemetry.getOnlySpan('invoke_agent');
  expect(run.attributes['spanglass.run.outcome']).toBe('ok');
  expect(run.attributes['spanglass.run.input_tokens']).toBeUndefined();
  expect(getDurationSeconds(run) * 1000).toBeLessThanOrEqual(elapsedMs + 1);
});

test('a dropped socket in step 2 fails that call and the run, and ends every span', async () => {
  const provider = await startProvider([
    { text: 'One' },
    { text: 'Two three four', streamFailure: { after: 2, kind: 'drop' } },
  ]);
  const client = instrumentWith(
    [openaiInstrumentor],
    new OpenAI({ apiKey: 'k', baseURL: provider.url, maxRetries: 0 }),
  );
  const readChatStream = async () =>
    readAll(await client.chat.completions.create({ ...REQUEST, stream: true }));
  await expect(
    agent('a', async () => [await readChatStream(), await readChatStream()]),
  ).rejects.toThrow('terminated');
  await provider.close();
  const [firstCall, secondCall, run] = telemetry.spans;
  expect(telemetry.spans.map(({ status }) => status.code)).toEqual([
    SpanStatusCode.UNSET,
    SpanStatusCode.ERROR,
    SpanStatusCode.ERROR,
  ]);
  expect([
    telemetry.startedSpanCount,
    isChildOf(firstCall, run),
    isChildOf(secondCall, run),
  ]).toEqual([3, true, true]);
});

test('breaking out of a stream closes its connection', async () => {
  const provider = await startProvider({
    text: 'One two',
    streamFailure: { after: 2, kind: 'hang' },
  });
  const client = instrumentWith(
    [openaiInstrumentor],
    new OpenAI({ apiKey: 'k', baseURL: provider.url }),
  );
  for await (const _ of await client.chat.completions.create({ ...REQUEST, stream: true })) break;
  await waitUntil(() => provider.exchanges[0].closedEarly);
  await provider.close();
  expect(telemetry.getOnlySpan().attributes['spanglass.response.incomplete']).toBe('cancelled');
});

test('runTools() starts a run, and a tool wrapped in tool() has one span', async () => {
  const { client } = createScriptedClient([
    { toolCalls: [{ name: 'refund', arguments: { id: 1 } }] },
    { text: 'Done.' },
  ]);
  const refund = tool('refund', async () => 'ok', { sideEffect: true });
  await client.chat.completions
    .runTools({
      ...REQUEST,
      tools: [{ type: 'function', function: { name: 'refund', parameters: {}, function: refund } }],
    })
    .done();
  expect(telemetry.getOnlySpan('execute_tool').attributes).toMatchObject({
    'spanglass.tool.side_effect': true,
    'gen_ai.tool.call.id': 'call_0_0',
  });
  expect(telemetry.getOnlySpan('invoke_agent').attributes).toMatchObject({
    'spanglass.run.root': true,
    'spanglass.run.input_tokens': 24,
  });
  expect(telemetry.getEvents('spanglass.audit')).toHaveLength(1);
});
