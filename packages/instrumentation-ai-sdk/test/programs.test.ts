import { fileURLToPath } from 'node:url';
import { expect, test } from '@jest/globals';
import { Attr } from '@spanglass/semconv';
import { FORECAST, REGISTER_URL } from '@spanglass/test-utils';
import {
  describePrograms,
  runForecastProgram,
} from '@spanglass/test-utils/frameworks/describe-programs';

describePrograms(fileURLToPath(new URL('fixtures', import.meta.url)));

test('the preload reads the abortSignal and the integrations of a call', async () => {
  const spans = await runForecastProgram(
    [
      '--import',
      REGISTER_URL,
      fileURLToPath(new URL('fixtures/call-options.mjs', import.meta.url)),
    ],
    { text: JSON.stringify({ forecast: FORECAST }) },
  );
  expect(
    spans
      .filter(({ attributes }) => attributes[Attr.runRoot])
      .map(({ name, attributes }) => [name, attributes[Attr.runOutcome]]),
  ).toEqual([
    ['invoke_agent generateObject', 'ok'],
    ['invoke_agent generateText', 'cancelled'],
  ]);
});
