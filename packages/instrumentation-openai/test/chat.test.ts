import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { SpanKind, SpanStatusCode } from '@opentelemetry/api';
import { configure, instrumentWith } from '@spanglass/core';
import { foldCompletion } from '@spanglass/protocols/openai';
import {
  parseContent,
  createJsonReply,
  createMemoryProvider,
  readAll,
  getDurationSeconds,
  encodeServerSentEvent,
  createStreamReply,
  waitUntil,
  getSpanUsage,
  useTelemetry,
} from '@spanglass/test-utils';
import * as fc from 'fast-check';
import { AzureOpenAI } from 'openai';
import { openaiInstrumentor } from '../src/index.ts';
import { REQUEST, createScriptedClient } from './helpers/scripted-client.ts';

const telemetry = useTelemetry();

const createChunkEvent = (choices, fields = {}) =>
  encodeServerSentEvent({ id: 'c', model: 'm', choices, ...fields });

test('records the request, response model, tokens and cost in one span, and each metric once', async () => {
  configure({ prices: { 'gpt-4o-mini': { input: 2, cacheRead: 0.5, output: 0 } } });
  const usage = { input: 17_903, cacheRead: 17_817, output: 40, reasoning: 10 };
  const { sendChat } = createScriptedClient({
    text: 'Hello',
    model: 'gpt-4o-mini-2024-07-18',
    usage,
    headers: { 'x-request-id': 'req_1' },
  });
  await sendChat({
    temperature: 0,
    top_p: 0.9,
    max_completion_tokens: 50,
    seed: 7,
    stop: 'END',
    n: 2,
    presence_penalty: 0.5,
  });

  const span = telemetry.getOnlySpan();
  expect([span.name, span.kind]).toEqual(['chat gpt-4o-mini', SpanKind.CLIENT]);
  expect(getSpanUsage(span)).toEqual(usage);
  expect(span.attributes).toMatchObject({
    'gen_ai.provider.name': 'openai',
    'server.address': 'api.openai.com',
    'server.port': 443,
    'gen_ai.response.model': 'gpt-4o-mini-2024-07-18',
    'gen_ai.request.temperature': 0,
    'gen_ai.request.top_p': 0.9,
    'gen_ai.request.max_tokens': 50,
    'gen_ai.request.seed': 7,
    'gen_ai.request.choice.count': 2,
    'gen_ai.request.presence_penalty': 0.5,
    'gen_ai.response.finish_reasons': ['stop'],
    'spanglass.response.request_id': 'req_1',
    'spanglass.cost.usd': 0.0090805,
    'spanglass.cost.source': 'configured',
  });
  const getInferenceTotal = (name) => telemetry.getTotal(`gen_ai.client.inference.${name}`);
  const counterNames = [
    'input_tokens',
    'output_tokens',
    'cache_read.input_tokens',
    'cache_write.input_tokens',
    'reasoning.output_tokens',
  ];
  expect(await Promise.all(counterNames.map((name) => getInferenceTotal(`usage.${name}`)))).toEqual(
    [17_903, 40, 17_817, undefined, 10],
  );
  expect(await telemetry.getPoints('gen_ai.client.inference.duration')).toMatchObject([
    { count: 1 },
  ]);
  expect(await telemetry.getTotal('spanglass.cost.usd')).toBe(0.0090805);
  expect(telemetry.logs).toEqual([]);
});

test.each([false, true])('the system fingerprint is recorded (stream: %s)', async (stream) => {
  const body = { id: 'a', model: 'm', system_fingerprint: 'fp_1', choices: [] };
  const reply = stream ? createStreamReply([encodeServerSentEvent(body)]) : createJsonReply(body);
  const response = await createScriptedClient({ reply }).sendChat({ stream });
  if (stream) await readAll(response);
  expect(telemetry.getOnlySpan().attributes['openai.response.system_fingerprint']).toBe('fp_1');
});

test('records the time to first chunk separately from the duration', async () => {
  await readAll(
    await createScriptedClient({ text: 'a b c d e f', delayMs: 50, chunkDelayMs: 25 }).streamChat(),
  );
  const span = telemetry.getOnlySpan();
  const firstChunkSeconds = span.attributes['gen_ai.response.time_to_first_chunk'];
  expect(firstChunkSeconds).toBeGreaterThan(0.045);
  expect(getDurationSeconds(span) - firstChunkSeconds).toBeGreaterThan(0.15);
  expect(await telemetry.getTotal('gen_ai.client.inference.time_to_first_chunk')).toBe(
    firstChunkSeconds,
  );
  expect(await telemetry.getPoints('gen_ai.client.inference.time_per_output_chunk')).toEqual([]);
});

test('chunkTiming records the time between chunks', async () => {
  configure({ chunkTiming: true });
  const chunks = await readAll(await createScriptedClient().streamChat());
  expect(await telemetry.getPoints('gen_ai.client.inference.time_per_output_chunk')).toMatchObject([
    { count: chunks.length - 1 },
  ]);
});

test('a stream without usage has no tokens and is unpriced', async () => {
  await readAll(
    await createScriptedClient().streamChat({ stream_options: { include_usage: false } }),
  );
  expect(getSpanUsage(telemetry.getOnlySpan()).input).toBeUndefined();
  expect(await telemetry.getTotal('spanglass.cost.unpriced_calls')).toBe(1);
});

test('ends the span of an unread stream after unreadTimeoutMs, and the stream remains readable', async () => {
  configure({ unreadTimeoutMs: 200 });
  const { streamChat, exchanges } = createScriptedClient();
  const unreadStream = await streamChat();
  const returnedAt = performance.now();
  await waitUntil(() => telemetry.spans.length > 0);
  const [endSeconds, endNanos] = telemetry.getOnlySpan().endTime;
  expect(endSeconds * 1000 + endNanos / 1e6).toBeLessThan(
    performance.timeOrigin + returnedAt + 100,
  );
  expect(exchanges[0]).toMatchObject({ sentChunkCount: 0, closedEarly: false });
  expect(await readAll(unreadStream)).toHaveLength(6);
  expect(getSpanUsage(telemetry.getOnlySpan())).toEqual({});
});

test('excludes the delay before await from the span duration', async () => {
  const responsePromise = createScriptedClient().sendChat();
  await sleep(400);
  const awaitedAt = performance.now();
  await responsePromise;
  const [endSeconds, endNanos] = telemetry.getOnlySpan().endTime;
  expect(endSeconds * 1000 + endNanos / 1e6).toBeLessThan(performance.timeOrigin + awaitedAt);
});

test("records each retry's status and delay in one span, and rate limit headers as gauges", async () => {
  const createErrorTurn = (status) => ({
    error: { status, code: 'busy', message: 'Busy' },
    headers: { 'retry-after-ms': '20' },
  });
  const headers = {
    'x-ratelimit-limit-requests': '500',
    'x-ratelimit-remaining-requests': '0',
    'x-ratelimit-remaining-tokens': '-1',
  };
  await createScriptedClient([createErrorTurn(503), createErrorTurn(429), { headers }]).sendChat();
  const { events, status } = telemetry.getOnlySpan();
  expect(status.code).toBe(SpanStatusCode.UNSET);
  expect(events.map(({ attributes }) => attributes['http.response.status_code'])).toEqual([
    503, 429, 200,
  ]);
  expect(events[0].attributes['spanglass.attempt.wait']).toBeGreaterThan(0.015);
  expect(await telemetry.getTotal('spanglass.retries')).toBe(2);
  expect(await telemetry.getPoints('spanglass.rate_limit.remaining')).toMatchObject([
    { value: 0, attributes: { 'spanglass.rate_limit.kind': 'requests' } },
  ]);
  expect(await telemetry.getTotal('spanglass.rate_limit.limit')).toBe(500);
});

test("exports an error's type, code, status and template hash, and no tokens", async () => {
  const createContextLengthError = (tokenCount) => ({
    error: {
      status: 400,
      code: 'context_length_exceeded',
      message: `You sent ${tokenCount} tokens of secret`,
    },
  });
  const { sendChat } = createScriptedClient([
    createContextLengthError(9001),
    createContextLengthError(12_345),
  ]);
  await Promise.allSettled([sendChat(), sendChat()]);
  const [firstAttributes, secondAttributes] = telemetry.spans.map(({ attributes }) => attributes);
  expect(firstAttributes).toMatchObject({
    'error.type': 'BadRequestError',
    'spanglass.error.code': 'context_length_exceeded',
    'http.response.status_code': 400,
  });
  expect(firstAttributes['spanglass.error.template_hash']).toBe(
    secondAttributes['spanglass.error.template_hash'],
  );
  expect(await telemetry.getExportedText()).not.toContain('secret');
  expect(await telemetry.getPoints('gen_ai.client.inference.operation.input_tokens')).toEqual([]);
  expect(await telemetry.getPoints('spanglass.cost.unpriced_calls')).toEqual([]);
});

test("records the SDK's timeout with error.type timeout", async () => {
  // Under jest, Node's abort error is not an instance of the sandbox's `Error`.
  const abortError = Object.assign(new Error('Aborted'), { name: 'AbortError' });
  const fetch = (_, { signal }) =>
    new Promise((_, reject) => signal.addEventListener('abort', () => reject(abortError)));
  await expect(
    createScriptedClient({}, { fetch, timeout: 20, maxRetries: 0 }).sendChat(),
  ).rejects.toThrow('timed out');
  expect(telemetry.getOnlySpan().attributes['error.type']).toBe('timeout');
});

test('empty choices and null arguments pass through a stream unchanged', async () => {
  configure({ content: { mode: 'SPAN_ONLY' } });
  const createToolCallChunk = (delta) =>
    createChunkEvent([
      { index: 0, delta: { tool_calls: [{ index: 0, ...delta }] }, finish_reason: null },
    ]);
  const serverEvents = [
    createChunkEvent([]),
    createToolCallChunk({ id: 'call_1', function: { name: 'track', arguments: null } }),
    createToolCallChunk({ function: { arguments: '{"id":1}' } }),
    createChunkEvent([{ index: 0, delta: null, finish_reason: 'tool_calls' }]),
  ];
  const chunks = await readAll(
    await createScriptedClient({ reply: createStreamReply(serverEvents) }).streamChat(),
  );
  expect(chunks.map((chunkValue) => encodeServerSentEvent(chunkValue))).toEqual(serverEvents);
  expect(parseContent(telemetry.getOnlySpan(), 'gen_ai.output.messages')).toEqual([
    {
      role: 'assistant',
      finish_reason: 'tool_call',
      parts: [{ type: 'tool_call', id: 'call_1', name: 'track', arguments: { id: 1 } }],
    },
  ]);
});

test('accumulates the same response for any chunking of a stream', async () => {
  const chunksArbitrary = fc.array(fc.string({ unit: 'binary' }), { minLength: 1 });
  const foldDeltas = (texts, argumentChunks) =>
    [
      ...texts.map((content) => ({ content })),
      ...argumentChunks.map((text) => ({
        tool_calls: [{ index: 0, function: { arguments: text } }],
      })),
    ].reduce(
      (accumulated, delta) => foldCompletion(accumulated, { choices: [{ index: 0, delta }] }),
      undefined,
    );
  await fc.assert(
    fc.property(chunksArbitrary, chunksArbitrary, (texts, argumentChunks) => {
      expect(foldDeltas(texts, argumentChunks)).toEqual(
        foldDeltas([texts.join('')], [argumentChunks.join('')]),
      );
    }),
    { seed: 8 },
  );
});

test('without content capture, hashes identify a changed prompt or tool, with no extra toJSON() call', async () => {
  const { sendChat } = createScriptedClient();
  let serializationCount = 0;
  const user = {
    role: 'user',
    content: 'Hi',
    toJSON: () => ((serializationCount += 1), { role: 'user', content: 'Hi' }),
  };
  const sendWithPrompt = (system, name) =>
    sendChat({
      messages: [{ role: 'system', content: system }, user],
      tools: [{ type: 'function', function: { name } }],
    });
  for (const [system, name] of ['Aa', 'Aa', 'Ba', 'Ab']) await sendWithPrompt(system, name);
  const compareWithFirstSpan = (key) =>
    telemetry.spans.map(({ attributes }) => attributes[key] === telemetry.spans[0].attributes[key]);
  expect(compareWithFirstSpan('spanglass.request.system_hash')).toEqual([true, true, false, true]);
  expect(compareWithFirstSpan('spanglass.request.tools_hash')).toEqual([true, true, true, false]);
  expect(serializationCount).toBe(4);
});

test.each([
  ['true', true, false],
  ['span_only', true, false],
  ['Event_Only', false, true],
  ['SPAN_AND_EVENT', true, true],
  ['false', false, false],
  ['yes', false, false],
])(
  'selects where content is recorded for CAPTURE_MESSAGE_CONTENT=%s',
  async (value, isOnSpan, isInEvent) => {
    process.env.OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT = value;
    await createScriptedClient().sendChat({
      messages: [{ role: 'user', content: 'Write to kim@example.com' }],
    });
    const hasPrompt = (record) => /Write to/.test(record?.attributes['gen_ai.input.messages']);
    expect([hasPrompt(telemetry.getOnlySpan()), hasPrompt(telemetry.logs[0])]).toEqual([
      isOnSpan,
      isInEvent,
    ]);
    expect(await telemetry.getExportedText()).not.toMatch(/kim@|spanglass\.raw/);
  },
);

test.each([
  ['https://api.groq.com/openai/v1', {}, 'groq', undefined],
  ['https://api.openai.com/v1', {}, 'openai', 'catalog'],
  ['https://user:canary@llm.internal/v1?key=canary', {}, 'openai', undefined],
  ['https://llm.internal/v1', { hosts: { 'LLM.internal': 'openai' } }, 'openai', 'catalog'],
  [
    'https://llm.internal/v1',
    { hosts: { 'https://llm.internal/v1': ' Azure' } },
    'azure',
    'catalog',
  ],
])(
  '%s with settings %j has provider %s and cost source %s',
  async (baseURL, settings, provider, source) => {
    configure(settings);
    const { fetch } = createMemoryProvider({});
    await createScriptedClient(
      {},
      { baseURL, fetch: (_, init) => fetch('https://llm.internal/chat/completions', init) },
    ).sendChat();
    const { attributes } = telemetry.getOnlySpan();
    expect([attributes['gen_ai.provider.name'], attributes['spanglass.cost.source']]).toEqual([
      provider,
      source,
    ]);
    expect(await telemetry.getExportedText()).not.toContain('canary');
  },
);

test('records an Azure client as azure.ai.openai on any host, and create() returns an APIPromise', async () => {
  const client = new AzureOpenAI({
    apiKey: 'k',
    endpoint: 'https://gateway.internal',
    apiVersion: 'v',
    fetch: createMemoryProvider({}).fetch,
  });
  const responsePromise = instrumentWith([openaiInstrumentor], client).chat.completions.create(
    REQUEST,
  );
  expect(responsePromise.constructor.name).toBe('APIPromise');
  await responsePromise;
  expect(telemetry.getOnlySpan().attributes['gen_ai.provider.name']).toBe('azure.ai.openai');
});

test('a provider-reported cost takes precedence over the catalog', async () => {
  const body = {
    model: 'openai/gpt-4o',
    choices: [],
    usage: { prompt_tokens: 5, completion_tokens: 1, cost: 0.25 },
  };
  await createScriptedClient(
    { reply: createJsonReply(body) },
    { baseURL: 'https://openrouter.ai/api/v1' },
  ).sendChat();
  expect(telemetry.getOnlySpan().attributes).toMatchObject({
    'spanglass.cost.usd': 0.25,
    'spanglass.cost.source': 'provider',
  });
});

test('records embeddings in separate metrics, and omits vectors unless raw content is enabled', async () => {
  configure({ content: { mode: 'SPAN_ONLY' } });
  const { data } = await createScriptedClient().client.embeddings.create({
    model: 'text-embedding-3-small',
    input: ['a', 'b'],
  });
  expect([...data[0].embedding]).toEqual([0.25, 0.5, 0.75]);
  const span = telemetry.getOnlySpan('embeddings text-embedding-3-small');
  expect(getSpanUsage(span)).toEqual({ input: 12 });
  expect(span.attributes).toMatchObject({
    'gen_ai.embeddings.dimension.count': 3,
    'spanglass.cost.source': 'catalog',
  });
  expect(await telemetry.getTotal('gen_ai.client.embeddings.operation.input_tokens')).toBe(12);
  expect(await telemetry.getExportedText()).not.toMatch(/client\.inference|0\.75\]/);
});

test("converts xAI's cost_in_usd_ticks to the cost of the call", async () => {
  const usage = { prompt_tokens: 9, completion_tokens: 1, cost_in_usd_ticks: 25_000_000 };
  const reply = createJsonReply({ id: 'a', model: 'grok-4.6', choices: [], usage });
  await createScriptedClient({ reply }, { baseURL: 'https://eu-west-1.api.x.ai/v1' }).sendChat();
  expect(telemetry.getOnlySpan().attributes).toMatchObject({
    'gen_ai.provider.name': 'x_ai',
    'spanglass.cost.usd': 0.0025,
    'spanglass.cost.source': 'provider',
  });
});
