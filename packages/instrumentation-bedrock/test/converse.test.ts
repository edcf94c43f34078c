import { getEventListeners } from 'node:events';
import { expect, test } from '@jest/globals';
import { configure, instrumentWith } from '@spanglass/core';
import { Attr } from '@spanglass/semconv';
import {
  parseContent,
  createMemoryProvider,
  readAll,
  getSpanUsage,
  useTelemetry,
} from '@spanglass/test-utils';
import {
  CLAUDE_MODEL_ID,
  createClient,
  instrumentor,
  createScriptedClient,
} from './helpers/clients.ts';

const telemetry = useTelemetry();
const request = {
  modelId: CLAUDE_MODEL_ID,
  messages: [{ role: 'user', content: [{ text: 'Hello' }] }],
};

test('counts cache read and write tokens once in the input tokens', async () => {
  configure({
    prices: { [CLAUDE_MODEL_ID]: { input: 3, output: 15, cacheRead: 0.3, cacheWrite: 3.75 } },
  });
  const usage = { input: 130_213, output: 0, cacheRead: 128_955, cacheWrite: 1253 };
  await createScriptedClient({ usage }).converse(request);
  expect(getSpanUsage(telemetry.getOnlySpan())).toEqual(usage);
  expect(telemetry.getOnlySpan().attributes[Attr.cost]).toBe(0.04340025);
});

test('records the same output messages for streamed and non-streamed calls', async () => {
  configure({ content: { mode: 'SPAN_ONLY' } });
  const client = createScriptedClient({
    text: 'Let me look.',
    toolCalls: [{ id: 'use_1', name: 'track', arguments: { id: '7' } }],
  });
  await client.converse(request);
  await readAll((await client.converseStream(request)).stream);
  const parts = [
    { type: 'text', content: 'Let me look.' },
    { type: 'tool_call', id: 'use_1', name: 'track', arguments: { id: '7' } },
  ];
  const expectedMessages = [{ role: 'assistant', parts, finish_reason: 'tool_call' }];
  expect(telemetry.spans.map((span) => parseContent(span, Attr.outputMessages))).toEqual([
    expectedMessages,
    expectedMessages,
  ]);
});

test('records a span event for each attempt of a retried call', async () => {
  const throttledTurn = { error: { status: 429, code: 'throttled', message: 'Slow down' } };
  await createScriptedClient([
    throttledTurn,
    throttledTurn,
    { headers: { 'x-amzn-requestid': 'request-3' } },
  ]).converse(request);
  const { events, attributes } = telemetry.getOnlySpan();
  expect(events.map((event) => event.attributes[Attr.httpStatus])).toEqual([429, 429, 200]);
  expect(attributes[Attr.providerRequestId]).toBe('request-3');
});

test('masks the account id in model and guardrail ARNs', async () => {
  configure({ content: { mode: 'SPAN_ONLY' } });
  const arn = 'arn:aws:bedrock:us-east-1:123456789012';
  await createScriptedClient({ text: 'Hi' }).converse({
    ...request,
    modelId: `${arn}:inference-profile/${CLAUDE_MODEL_ID}`,
    guardrailConfig: { guardrailIdentifier: `${arn}:guardrail/g1`, guardrailVersion: '1' },
  });
  expect(telemetry.getOnlySpan().attributes[Attr.bedrockGuardrailId]).toMatch(/guardrail\/g1$/);
  expect(await telemetry.getExportedText()).not.toContain('123456789012');
});

test('records a failed span when the credentials provider rejects', async () => {
  const credentials = () => Promise.reject(new TypeError('No credentials'));
  await expect(
    createScriptedClient({}, undefined, { credentials }).converse(request),
  ).rejects.toThrow('No credentials');
  expect(telemetry.getOnlySpan().attributes[Attr.errorType]).toBe('TypeError');
});

test('traces a client with cacheMiddleware, and ignores commands that call no model', async () => {
  const client = createClient(createMemoryProvider({ reply: { chunks: ['{}'] } }).fetch, {
    cacheMiddleware: true,
  });
  await client.converse(request);
  telemetry.spans.length = 0;
  instrumentWith([instrumentor], client);
  await client.converse(request);
  await client.listAsyncInvokes({});
  expect(telemetry.getOnlySpan().name).toBe(`chat ${CLAUDE_MODEL_ID}`);
});

test('removes its abort listener when a stream ends', async () => {
  const { signal: abortSignal } = new AbortController();
  const client = createClient((url, init) =>
    createMemoryProvider({ text: 'Hi' }).fetch(url, { ...init, signal: undefined }),
  );
  await readAll(
    (await instrumentWith([instrumentor], client).converseStream(request, { abortSignal })).stream,
  );
  expect(getEventListeners(abortSignal, 'abort')).toEqual([]);
});
