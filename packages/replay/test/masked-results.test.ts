import { afterEach, expect, jest, test } from '@jest/globals';
import { agent, tool } from '@spanglass/core';
import { useTelemetry } from '@spanglass/test-utils';
import { assertPasses, replay } from '../src/index.ts';
import { createCase } from './helpers/cases.ts';

useTelemetry();
afterEach(() => jest.restoreAllMocks());

const getQuote = tool('get_quote', async () => ({}));
const runAgent = () => agent('payer', () => getQuote({}));
const STEP = { tool: 'get_quote', result: { secret: 'secret-example1' } };
const MESSAGE = 'step 1: tool "get_quote" returned a replacement for SECRET';

test('a replay that uses a masked result warns, and a failed assertion names the step', async () => {
  const emitWarning = jest.spyOn(process, 'emitWarning').mockImplementation(() => {});
  const run = await replay(createCase([{ ...STEP, masked: ['SECRET'] }]), runAgent);
  expect(run.maskedResults).toEqual([MESSAGE]);
  expect(emitWarning.mock.calls).toEqual([
    [expect.any(String), { code: 'SPANGLASS_MASKED_RESULT', detail: MESSAGE }],
  ]);
  expect(() => assertPasses(run, { outcome: 'failed' })).toThrow(MESSAGE);
});

test('a reviewed step and an unused step cause no warning', async () => {
  const emitWarning = jest.spyOn(process, 'emitWarning');
  const run = await replay(createCase([STEP, { ...STEP, masked: ['SECRET'] }]), runAgent);
  expect([run.maskedResults, emitWarning.mock.calls]).toEqual([[], []]);
});
