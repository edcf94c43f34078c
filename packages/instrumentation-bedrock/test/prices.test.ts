import { expect, test } from '@jest/globals';
import { configure } from '@spanglass/core';
import { Attr } from '@spanglass/semconv';
import { createJsonReply, readAll, useTelemetry } from '@spanglass/test-utils';
import { createScriptedClient } from './helpers/clients.ts';

const telemetry = useTelemetry();

const modelId = 'arn:aws:bedrock:us-east-1:123456789012:application-inference-profile/a1b2';
const conversation = { modelId, messages: [{ role: 'user', content: [{ text: 'Hello' }] }] };
const turn = { text: 'Hi', usage: { input: 100, output: 100 } };

test.each([
  ['Converse', () => createScriptedClient(turn).converse(conversation)],
  [
    'ConverseStream',
    async () => readAll((await createScriptedClient(turn).converseStream(conversation)).stream),
  ],
  [
    'InvokeModel',
    () => {
      const usage = { input_tokens: 100, output_tokens: 100 };
      const reply = createJsonReply({ model: 'claude-haiku-4-5', content: [], usage });
      const body = JSON.stringify({ anthropic_version: 'bedrock-2023-05-31', messages: [] });
      return createScriptedClient({ reply }).invokeModel({ modelId, body });
    },
  ],
])("%s finds the price of a profile's ARN, and masks its account id", async (_name, send) => {
  configure({ prices: { [modelId]: { input: 3, output: 15 } } });
  await send();
  expect(telemetry.getOnlySpan().attributes[Attr.cost]).toBe(0.0018);
  expect(await telemetry.getExportedText()).not.toContain('123456789012');
});
