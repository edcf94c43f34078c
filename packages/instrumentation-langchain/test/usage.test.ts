import { expect, test } from '@jest/globals';
import { ChatOpenAI } from '@langchain/openai';
import { configure } from '@spanglass/core';
import { Attr } from '@spanglass/semconv';
import {
  createMemoryProvider,
  readAll,
  enableOnly,
  getSpanUsage,
  useTelemetry,
} from '@spanglass/test-utils';
import { ALL_INSTRUMENTORS, createOpenAIFields } from './helpers/forecaster.ts';

const telemetry = useTelemetry();

function createModel(fields) {
  const { fetch } = createMemoryProvider({
    text: 'It is sunny.',
    usage: { input: 100, output: 100 },
  });
  return new ChatOpenAI({
    ...createOpenAIFields({ url: 'https://api.openai.com', fetch }),
    ...fields,
  });
}

test('with streamUsage: false, the span has tokens and the chunks are unchanged', async () => {
  const readChunks = async () => readAll(await createModel({ streamUsage: false }).stream('Oslo?'));
  enableOnly([]);
  const expected = await readChunks();
  enableOnly(ALL_INSTRUMENTORS);
  expect(await readChunks()).toEqual(expected);
  expect(getSpanUsage(telemetry.getOnlySpan())).toMatchObject({ input: 100, output: 100 });
});

test.each([[ALL_INSTRUMENTORS], [['langchain']]])(
  'with %j, a price keyed by an ARN matches and its account id stays masked',
  async (instrumentors) => {
    enableOnly(instrumentors);
    const model = 'arn:aws:bedrock:us-east-1:123456789012:application-inference-profile/a1b2';
    configure({ prices: { [model]: { input: 3, output: 15 } } });
    await createModel({ model }).invoke('Oslo?');
    expect(telemetry.getOnlySpan().attributes[Attr.cost]).toBe(0.0018);
    expect(await telemetry.getExportedText()).not.toContain('123456789012');
  },
);
