import { Readable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { describe, expect, test } from '@jest/globals';
import { agent, configure, instrumentWith } from '@spanglass/core';
import {
  createJsonReply,
  createMemoryProvider,
  readAll,
  encodeServerSentEvent,
  createStreamReply,
  getSpanUsage,
  useTelemetry,
} from '@spanglass/test-utils';
import * as fc from 'fast-check';
import { AzureOpenAI } from 'openai';
import { filterEventStream } from '../src/filter-event-stream.ts';
import { openaiInstrumentor } from '../src/index.ts';
import { REQUEST, createScriptedClient } from './helpers/scripted-client.ts';

const telemetry = useTelemetry();

const STREAM_REQUEST = Object.freeze({ ...REQUEST, stream: true });
const USAGE = { prompt_tokens: 31, completion_tokens: 2, total_tokens: 33 };
const FINAL_CHOICE = { index: 0, delta: { content: 'Hi' }, finish_reason: 'stop' };

const createStream = (client, overrides, options) =>
  client.chat.completions.create({ ...STREAM_REQUEST, ...overrides }, options);
const listInputTokens = () => telemetry.getSpans('chat').map((span) => getSpanUsage(span).input);
const listStreamOptions = (exchanges) =>
  exchanges.map(({ request }) => request.body.stream_options);

async function readUntilFinishReason(client) {
  const stream = await createStream(client);
  const chunks = [];
  for await (const chunk of stream) {
    chunks.push(chunk);
    if (chunk.choices[0].finish_reason) break;
  }
  return [chunks, stream.controller.signal.aborted];
}

describe.each([
  ['iteration', async (client) => readAll(await client.chat.completions.create(STREAM_REQUEST))],
  [
    'a promise that is awaited later',
    async (client) => {
      const promise = createStream(client);
      await nextTurn();
      return readAll(await promise);
    },
  ],
  ['a break at finish_reason', readUntilFinishReason],
  [
    'tee()',
    async (client) =>
      Promise.all((await createStream(client)).tee().map((branch) => readAll(branch))),
  ],
  [
    'toReadableStream()',
    async (client) => new Response((await createStream(client)).toReadableStream()).text(),
  ],
  ['withResponse()', async (client) => readAll((await createStream(client).withResponse()).data)],
  [
    'stream()',
    async (client) => {
      const runner = client.chat.completions.stream(REQUEST);
      return [await readAll(runner), await runner.finalChatCompletion(), await runner.totalUsage()];
    },
  ],
  [
    'runTools()',
    async (client) => {
      const tools = [{ type: 'function', function: { name: 'track', function: () => 'found' } }];
      const runner = client.chat.completions.runTools({ ...STREAM_REQUEST, tools });
      return [await readAll(runner), await runner.finalChatCompletion()];
    },
  ],
  [
    'legacy completions',
    async (client) =>
      readAll(await client.completions.create({ model: 'gpt-4o', prompt: 'Hi', stream: true })),
  ],
])('%s', (_name, readResponse) => {
  test('records tokens and a cost, and returns the same result to the application', async () => {
    const actual = await readResponse(createScriptedClient().client);
    expect(getSpanUsage(telemetry.spans[0]).input).toBe(12);
    expect(telemetry.spans[0].attributes['spanglass.cost.usd']).toBeGreaterThan(0);
    configure({ includeStreamUsage: false });
    const { client, exchanges } = createScriptedClient();
    expect(actual).toStrictEqual(await readResponse(client));
    expect(listStreamOptions(exchanges)).toEqual([undefined]);
  });
});

test.each([
  ['asResponse()', undefined, async (promise) => (await promise.asResponse()).text()],
  [
    'a late asResponse()',
    { include_usage: true },
    async (promise) => {
      await nextTurn();
      return (await promise.asResponse()).text();
    },
  ],
  [
    'withResponse()',
    { include_usage: true },
    async (promise) => new Response((await promise.withResponse()).response.body).text(),
  ],
])('the raw body from %s is unchanged', async (_name, expectedOptions, readResponse) => {
  const { client, exchanges } = createScriptedClient();
  const actual = await readResponse(createStream(client));
  expect(listStreamOptions(exchanges)).toEqual([expectedOptions]);
  configure({ includeStreamUsage: false });
  expect(actual).toBe(await readResponse(createStream(createScriptedClient().client)));
});

test('filters a raw body identically for any chunking of its bytes', async () => {
  const property = fc.asyncProperty(
    fc.array(fc.string({ unit: 'grapheme' }), { maxLength: 5 }),
    fc.integer({ min: 1, max: 90 }),
    fc.constantFrom('\n\n', '\r\n\r\n'),
    async (texts, chunkSize, separator) => {
      const formatEvents = (events) =>
        `${events.map((event) => `data: ${JSON.stringify(event)}${separator}`).join('')}data: [DONE]`;
      const bytes = Buffer.from(
        formatEvents([...texts.map((text) => ({ text, usage: null })), { usage: USAGE }]),
      );
      const chunks = Array.from({ length: Math.ceil(bytes.length / chunkSize) }, (_, index) =>
        bytes.subarray(index * chunkSize, (index + 1) * chunkSize),
      );
      const response = new Response(ReadableStream.from(chunks));
      const filter = (data) => data.usage === null && delete data.usage;
      filterEventStream(response, filter, () => false);
      expect(await response.text()).toBe(formatEvents(texts.map((text) => ({ text }))));
    },
  );
  await fc.assert(property, { seed: 11, numRuns: 100 });
});

test('the body of a node-fetch response stays a Node stream', async () => {
  const events = [encodeServerSentEvent({ text: 'Hi' }), encodeServerSentEvent({ usage: USAGE })];
  const response = { body: Readable.from(events.map((event) => Buffer.from(event))) };
  filterEventStream(
    response,
    () => false,
    () => false,
  );
  expect(Buffer.concat(await response.body.toArray()).toString()).toBe(events[0]);
});

test.each([
  [{ include_usage: true }, { include_usage: true }, true],
  [{ include_usage: false }, { include_usage: false }, false],
  [{ include_obfuscation: false }, { include_obfuscation: false, include_usage: true }, false],
  [null, { include_usage: true }, false],
])('stream_options %j is sent as %j', async (options, expectedOptions, isUsageVisible) => {
  const { client, exchanges } = createScriptedClient();
  const chunks = await readAll(
    await createStream(client, { stream_options: Object.freeze(options) }),
  );
  expect(listStreamOptions(exchanges)).toEqual([expectedOptions]);
  expect(chunks.some((chunk) => 'usage' in chunk)).toBe(isUsageVisible);
});

test('usage that options.body requests reaches the application', async () => {
  const body = { ...STREAM_REQUEST, stream_options: { include_usage: true } };
  const chunks = await readAll(await createStream(createScriptedClient().client, {}, { body }));
  expect(chunks.at(-1).usage.prompt_tokens).toBe(12);
});

test('includeStreamUsage: true requests usage from any host and does not hide it', async () => {
  configure({ includeStreamUsage: true });
  const { client, exchanges } = createScriptedClient(undefined, { baseURL: 'https://llm.test/v1' });
  expect((await readAll(await createStream(client))).at(-1).choices).toEqual([]);
  await readAll(await createStream(client, { stream_options: { include_usage: false } }));
  expect(listStreamOptions(exchanges)).toEqual([{ include_usage: true }, { include_usage: false }]);
});

test.each([
  ['https://eu.api.openai.com/v1', {}, 12],
  ['https://shop.openai.azure.com/openai/v1', {}, 12],
  ['https://shop.services.ai.azure.com/openai/v1', {}, 12],
  ['https://llm.test/v1', { 'llm.test': 'openai' }, 12],
  ['https://llm.test/v1', { 'llm.test': 'azure.ai.openai' }, 12],
  ['https://llm.test/v1', {}, undefined],
  ['https://api.mistral.ai/v1', {}, undefined],
  ['https://shop.services.ai.azure.com/models', {}, undefined],
])('%s with hosts %j has %s input tokens', async (baseURL, hosts, expected) => {
  configure({ hosts });
  await readAll(await createStream(createScriptedClient(undefined, { baseURL }).client));
  expect(listInputTokens()).toEqual([expected]);
});

test.each([
  ['2024-10-21', {}, 12],
  ['2025-04-01-preview', {}, 12],
  ['preview', {}, 12],
  ['2024-06-01', {}, undefined],
  ['2024-10-21', { data_sources: [] }, undefined],
])('Azure API version %s with %j has %s input tokens', async (apiVersion, overrides, expected) => {
  const { fetch } = createMemoryProvider({ text: 'Hi' });
  const endpoint = 'https://shop.openai.azure.com';
  const client = new AzureOpenAI({ apiKey: 'test', endpoint, apiVersion, fetch });
  await readAll(await createStream(instrumentWith([openaiInstrumentor], client), overrides));
  expect(listInputTokens()).toEqual([expected]);
});

test("keeps Azure's prompt_filter_results chunk and removes a gateway's usage chunk", async () => {
  const visibleChunks = [{ choices: [], prompt_filter_results: [] }, { choices: [FINAL_CHOICE] }];
  const events = [...visibleChunks, { choices: [{ index: 0, delta: {} }], usage: USAGE }];
  const { client } = createScriptedClient({
    reply: createStreamReply(events.map((event) => encodeServerSentEvent(event))),
  });
  expect(await readAll(await createStream(client))).toEqual(visibleChunks);
  expect(listInputTokens()).toEqual([31]);
});

test('a break at finish_reason does not hang on a server that sends nothing more', async () => {
  const reply = {
    ...createStreamReply([encodeServerSentEvent({ choices: [FINAL_CHOICE] })]),
    termination: 'hang',
  };
  const { client, exchanges } = createScriptedClient({ reply });
  await readUntilFinishReason(client);
  expect(exchanges[0].closedEarly).toBe(true);
  expect(telemetry.getOnlySpan().attributes['error.type']).toBeUndefined();
});

test.each([
  [400, { error: { message: 'Unrecognized request argument supplied: stream_options' } }],
  [422, { detail: [{ msg: 'Extra inputs are not permitted' }] }],
])('omits stream_options after the server rejects it with HTTP %d', async (status, body) => {
  const { client, exchanges } = createScriptedClient((request) =>
    request.body.stream_options ? { reply: { ...createJsonReply(body), status } } : { text: 'Hi' },
  );
  expect(await readAll(await createStream(client))).toHaveLength(3);
  expect(await readAll(await createStream(client))).toHaveLength(3);
  expect(listStreamOptions(exchanges)).toEqual([{ include_usage: true }, undefined, undefined]);
  expect(telemetry.spans.map(({ attributes }) => attributes['error.type'])).toEqual([
    undefined,
    undefined,
  ]);
});

test('any other HTTP 400 is not retried', async () => {
  const error = { status: 400, code: 'context_length_exceeded', message: 'Too long' };
  const { client, exchanges } = createScriptedClient({ error });
  await expect(createStream(client)).rejects.toThrow('Too long');
  expect(exchanges).toHaveLength(1);
});

test('a token limit stops a loop of streams', async () => {
  const { client, exchanges } = createScriptedClient({
    text: 'Hi',
    usage: { input: 50, output: 10 },
  });
  const run = agent('chat', { limits: { tokens: 100 } }, async () => {
    for (let index = 0; index < 9; index++) await readAll(await createStream(client));
  });
  await expect(run).rejects.toMatchObject({ limit: 'tokens' });
  expect(exchanges).toHaveLength(2);
});
