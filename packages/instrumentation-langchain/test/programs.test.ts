import { fileURLToPath } from 'node:url';
import { expect, test } from '@jest/globals';
import { Attr } from '@spanglass/semconv';
import { REGISTER_URL } from '@spanglass/test-utils';
import {
  describePrograms,
  expectForecastSpans,
  runForecastBundle,
  runForecastProgram,
} from '@spanglass/test-utils/frameworks/describe-programs';

const getFixturePath = (name) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));

describePrograms(getFixturePath(''));

test('an uninstrumented Anthropic SDK in a bundle counts no token twice', async () => {
  const spans = await runForecastBundle(getFixturePath('bundled-anthropic.mjs'));
  const duplicates = spans.filter(({ attributes }) => attributes[Attr.duplicateOf]);
  expect(duplicates).toHaveLength(2);
  expect(duplicates.flatMap(({ attributes }) => Object.keys(attributes)).join()).not.toContain(
    'gen_ai.usage',
  );
  expectForecastSpans(spans.filter((span) => !duplicates.includes(span)));
});

test.each([
  ['invoke', 'invoke_agent AgentExecutor'],
  ['stream', 'invoke_agent forecaster'],
])('AgentExecutor.%s() is one run', async (method, expectedName) => {
  const spans = await runForecastProgram([
    '--import',
    REGISTER_URL,
    getFixturePath('agent-executor.mjs'),
    method,
  ]);
  expect(spans.map(({ name }) => name)).toEqual([
    'chat scripted',
    'execute_tool weather',
    'chat scripted',
    expectedName,
  ]);
  expect(spans.at(-1).attributes).toMatchObject({
    [Attr.runOutcome]: 'ok',
    [Attr.runInputTokens]: 540,
    [Attr.runToolCalls]: 1,
  });
});
