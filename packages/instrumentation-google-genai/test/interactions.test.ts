import { expect, test } from '@jest/globals';
import { configure } from '@spanglass/core';
import { Attr, Metric } from '@spanglass/semconv';
import {
  parseContent,
  googleInteractions,
  createJsonReply,
  readAll,
  encodeServerSentEvent,
  createStreamReply,
  resolveTurn,
  getSpanUsage,
  useTelemetry,
} from '@spanglass/test-utils';
import { MODEL, createScriptedClient } from './helpers/clients.ts';

const telemetry = useTelemetry();

test.each([false, true])('records steps as messages (stream: %s)', async (stream) => {
  configure({ content: { mode: 'SPAN_ONLY' } });
  const usage = { input: 100, output: 30, reasoning: 20, cacheRead: 60 };
  const result = await createScriptedClient({
    text: 'Let me look.',
    toolCalls: [{ id: 'call_2', name: 'track', arguments: { id: '8' } }],
    usage,
  }).interactions.create({
    model: MODEL,
    stream,
    tools: [{ type: 'mcp_server', name: 'shop', headers: { 'x-gateway': 'canary' } }],
    input: [
      { type: 'user_input', content: [{ type: 'text', text: 'Where?' }] },
      { type: 'function_result', call_id: 'call_1', result: 'Oslo' },
    ],
  });
  if (stream) await readAll(result);
  const span = telemetry.getOnlySpan(`generate_content ${MODEL}`);
  expect(getSpanUsage(span)).toEqual(usage);
  expect(parseContent(span, Attr.inputMessages).map(({ role }) => role)).toEqual(['user', 'tool']);
  expect(parseContent(span, Attr.outputMessages)).toEqual([
    {
      role: 'assistant',
      parts: [
        { type: 'text', content: 'Let me look.' },
        { type: 'tool_call', id: 'call_2', name: 'track', arguments: { id: '8' } },
      ],
      finish_reason: 'tool_call',
    },
  ]);
  expect(await telemetry.getExportedText()).not.toContain('canary');
});

test("counts a background interaction's tokens once, on the first completed poll", async () => {
  const partialUsage = { total_input_tokens: 3, total_output_tokens: 1 };
  const pendingTurn = {
    reply: createJsonReply({ id: 'scripted2', status: 'in_progress', usage: partialUsage }),
  };
  const completedTurn = {
    reply: createJsonReply(
      googleInteractions.encodeResponse(resolveTurn({ text: 'Hi' }, MODEL, 2)),
    ),
  };
  const { interactions } = createScriptedClient([pendingTurn, pendingTurn, completedTurn]);
  const { id } = await interactions.create({ model: MODEL, input: 'Hello', background: true });
  for (let pollIndex = 0; pollIndex < 3; pollIndex += 1) await interactions.get(id);
  expect(telemetry.spans.map((span) => getSpanUsage(span).input)).toEqual([
    undefined,
    undefined,
    12,
    undefined,
  ]);
  expect(await telemetry.getTotal(Metric.outputTokens.name)).toBe(5);
});

test('sums the usage of all requests in a stream that the SDK continues', async () => {
  const usage = { total_input_tokens: 10, total_output_tokens: 100 };
  const interaction = {
    id: 'first',
    status: 'requires_continuation',
    continuation_token: 'more',
    usage,
  };
  const events = ['created', 'completed'].map((name) =>
    encodeServerSentEvent({ event_type: `interaction.${name}`, interaction }),
  );
  const { interactions } = createScriptedClient([
    { reply: createStreamReply(events) },
    { text: 'The end.' },
  ]);
  await readAll(await interactions.create({ model: MODEL, input: 'Hello', stream: true }));
  expect(getSpanUsage(telemetry.getOnlySpan())).toEqual({ input: 22, output: 105 });
});

async function readFirstEventWithReader(stream) {
  const reader = stream.getReader();
  const { value } = await reader.read();
  expect(stream.locked).toBe(true);
  reader.releaseLock();
  return [value, ...(await readAll(stream))];
}

test.each([
  ['getReader()', readFirstEventWithReader],
  ['pipeThrough()', (stream) => readAll(stream.pipeThrough(new TransformStream()))],
  [
    'tee()',
    async (stream) => (await Promise.all(stream.tee().map((branch) => readAll(branch))))[1],
  ],
])('a stream that is read through %s has its tokens and events', async (_name, readStream) => {
  const createStream = () =>
    createScriptedClient({ text: 'Hi' }).interactions.create({
      model: MODEL,
      input: 'Hello',
      stream: true,
    });
  const events = await readStream(await createStream());
  expect(getSpanUsage(telemetry.getOnlySpan())).toMatchObject({ input: 12 });
  expect(telemetry.getOnlySpan().attributes[Attr.incomplete]).toBeUndefined();
  expect(events).toEqual(await readAll(await createStream()));
});
