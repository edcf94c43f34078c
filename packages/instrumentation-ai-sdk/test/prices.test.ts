import { expect, test } from '@jest/globals';
import { configure } from '@spanglass/core';
import { Attr } from '@spanglass/semconv';
import { createJsonReply, createMemoryProvider, useTelemetry } from '@spanglass/test-utils';
import { generateText } from 'ai';
import { createAnthropicModel, createOpenAIProvider } from './helpers/forecaster.ts';

const telemetry = useTelemetry();

const createSetup = (turn) => ({
  url: 'https://llm.test',
  fetch: createMemoryProvider(turn).fetch,
});
const getCost = () => telemetry.getSpans('chat')[0].attributes[Attr.cost];

test('a price keyed by an ARN matches, and the account id stays masked', async () => {
  const modelId = 'arn:aws:bedrock:us-east-1:123456789012:application-inference-profile/a1b2';
  configure({ prices: { [modelId]: { input: 3, output: 15 } } });
  const setup = createSetup({ text: 'Hi', usage: { input: 100, output: 100 } });
  await generateText({ model: createOpenAIProvider(setup).chat(modelId), prompt: 'Hello' });
  expect(getCost()).toBe(0.0018);
  expect(await telemetry.getExportedText()).not.toContain('123456789012');
});

test.each([
  ['after some output', 'cyber', 100, 0.0024],
  ['before output, in a billed category', 'bio', 0, 0.0014],
  ['before output, in a free category', 'cyber', 0, 0.0004],
])(
  'computes the cost of an Anthropic attempt that was declined %s',
  async (_description, category, output, expectedUsd) => {
    configure({ prices: { first: { input: 10, output: 10 }, last: { input: 2, output: 2 } } });
    const tokenCounts = { input_tokens: 100, output_tokens: 100 };
    const iterations = [
      { type: 'message', model: 'first', input_tokens: 100, output_tokens: output },
      { type: 'fallback_message', model: 'last', ...tokenCounts },
    ];
    const trigger = { type: 'refusal', category };
    const reply = createJsonReply({
      type: 'message',
      model: 'last',
      content: [{ type: 'fallback', from: { model: 'first' }, to: { model: 'last' }, trigger }],
      stop_reason: 'end_turn',
      usage: { ...tokenCounts, iterations },
    });
    await generateText({ model: createAnthropicModel(createSetup({ reply })), prompt: 'Hello' });
    expect(getCost()).toBe(expectedUsd);
  },
);
