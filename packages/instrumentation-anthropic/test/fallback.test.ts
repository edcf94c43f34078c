import Anthropic from '@anthropic-ai/sdk';
import { beforeEach, describe, expect, test } from '@jest/globals';
import { configure, instrumentWith } from '@spanglass/core';
import {
  createJsonReply,
  createMemoryProvider,
  encodeTypedEvent,
  readAll,
  createStreamReply,
  getSpanUsage,
  useTelemetry,
} from '@spanglass/test-utils';
import { anthropicInstrumentor } from '../src/index.ts';

const telemetry = useTelemetry();

// A token costs $1 at `first`, $10 at `second` and $100 at `last`.
const createRates = (usdPerToken) => ({ input: usdPerToken * 1e6, output: usdPerToken * 1e6 });
beforeEach(() =>
  configure({ prices: { first: createRates(1), second: createRates(10), last: createRates(100) } }),
);

const createIteration = (model, input, output, type = 'message') => ({
  type,
  model,
  input_tokens: input,
  output_tokens: output,
});
const createFallbackBlock = (from, to, category) => ({
  type: 'fallback',
  from: { model: from },
  to: { model: to },
  trigger: { type: 'refusal', category },
});
const FINAL_ITERATION = createIteration('last', 4, 2, 'fallback_message');

/**
 * Builds the events of a mid-stream fallback, where `message_start` describes the first attempt.
 */
function toEvents({ content, usage, stop_reason, stop_details }) {
  const model = content[0]?.from.model ?? 'last';
  const firstUsage = content[0] ? { input_tokens: 5, cache_read_input_tokens: 70 } : {};
  return [
    { type: 'message_start', message: { id: 'msg_1', model, content: [], usage: firstUsage } },
    ...content.map((block, index) => ({
      type: 'content_block_start',
      index,
      content_block: block,
    })),
    { type: 'message_delta', delta: { stop_reason, stop_details }, usage },
    { type: 'message_stop' },
  ].map((event) => encodeTypedEvent(event));
}

describe.each([false, true])('stream: %s', (stream) => {
  async function recordCall(fields) {
    const message = { id: 'msg_1', model: 'last', content: [], stop_reason: 'end_turn', ...fields };
    const reply = stream ? createStreamReply(toEvents(message)) : createJsonReply(message);
    const client = new Anthropic({ apiKey: 'test', fetch: createMemoryProvider({ reply }).fetch });
    instrumentWith([anthropicInstrumentor], client);
    const request = { model: 'first', max_tokens: 9, messages: [], fallbacks: 'default', stream };
    const response = await client.beta.messages.create(request);
    if (stream) await readAll(response);
    return telemetry.getOnlySpan();
  }

  test.each([
    ['after some output', 'cyber', 3, 608],
    ['before output, in a billed category', 'bio', 0, 605],
    ['before output, in a free category', 'cyber', 0, 600],
    ['before output, with no category', null, 0, 600],
    ['before output, in an unknown category', 'new_category', 0, undefined],
  ])(
    'computes the cost and usage of an attempt that was declined %s',
    async (_description, category, output, expectedUsd) => {
      const iterations = [createIteration('first', 5, output), FINAL_ITERATION];
      const span = await recordCall({
        content: [createFallbackBlock('first', 'last', category)],
        usage: { input_tokens: 4, output_tokens: 2, iterations },
      });
      expect(span.attributes['spanglass.cost.usd']).toBe(expectedUsd);
      expect(span.attributes['gen_ai.response.model']).toBe('last');
      expect(getSpanUsage(span)).toEqual({ input: 9, output: 2 + output });
    },
  );

  test("prices each attempt at its model's rates, and counts the final attempt's iterations once", async () => {
    const iterations = [
      createIteration('first', 5, 3),
      createIteration('first', 6, 0),
      createIteration('second', 2, 0),
      createIteration('last', 1, 1),
      FINAL_ITERATION,
    ];
    const span = await recordCall({
      content: [
        createFallbackBlock('first', 'second', 'cyber'),
        createFallbackBlock('second', 'last', 'bio'),
      ],
      usage: { input_tokens: 5, output_tokens: 3, iterations },
    });
    expect(span.attributes['spanglass.cost.usd']).toBe(14 + 20 + 800);
    expect(getSpanUsage(span)).toEqual({ input: 18, output: 6 });
  });

  test('adds no cost for a declined attempt with sticky routing', async () => {
    const usage = { input_tokens: 4, output_tokens: 2, iterations: [FINAL_ITERATION] };
    expect((await recordCall({ usage })).attributes['spanglass.cost.usd']).toBe(600);
  });

  test.each([
    ['cyber', 0, 0],
    ['bio', 0, 400],
    ['cyber', 2, 600],
  ])(
    'a final %s refusal after %d output tokens costs $%d',
    async (category, output, expectedUsd) => {
      const span = await recordCall({
        stop_reason: 'refusal',
        stop_details: { type: 'refusal', category },
        usage: { input_tokens: 4, output_tokens: output },
      });
      expect(span.attributes['spanglass.cost.usd']).toBe(expectedUsd);
    },
  );
});
