import { expect, test } from '@jest/globals';
import { Attr } from '@spanglass/semconv';
import { useTelemetry } from '@spanglass/test-utils';
import { agent } from '../../src/agents/agent.ts';
import { tool } from '../../src/agents/tool.ts';

const telemetry = useTelemetry();

const createFailingTool = (name, message) =>
  tool(name, async () => {
    throw new Error(message);
  });
const getRunErrorOrigin = () => telemetry.getOnlySpan('invoke_agent').attributes[Attr.errorOrigin];

test.each([
  ['rethrown', (error) => error],
  [
    'wrapped as a cause',
    (error) => new Error('Failed', { cause: new Error('Too', { cause: error }) }),
  ],
  ['aggregated', (error) => new AggregateError([error], 'All failed')],
  ['quoted', (error) => new Error(`Tool call failed: ${error.message}`)],
])('an error that is %s has the innermost failed span as its origin', async (_, wrapError) => {
  const callOuterTool = tool('outer', createFailingTool('inner', 'timeout'));
  const run = agent('a', async () => {
    const error = await callOuterTool().catch((caughtError) => caughtError);
    await createFailingTool('clean_up', 'Nothing to clean')().catch(() => {});
    throw wrapError(error);
  });
  await expect(run).rejects.toThrow(Error);
  expect(getRunErrorOrigin()).toBe(
    telemetry.getOnlySpan('execute_tool inner').spanContext().spanId,
  );
});

test('an error that only shares a word with a handled one has no origin', async () => {
  await agent('a', async (run) => {
    await createFailingTool('search', 'timeout')().catch(() => {});
    run.fail('The timeout setting is missing');
  });
  expect(getRunErrorOrigin()).toBeUndefined();
});

test('steps within one millisecond keep their order', () => {
  const step = tool('step', () => 1);
  agent('a', () => Array.from({ length: 200 }, () => step()));
  const times = telemetry
    .getSpans('execute_tool')
    .flatMap(({ startTime, endTime }) => [startTime, endTime])
    .map(([seconds, nanos]) => BigInt(seconds) * 1_000_000_000n + BigInt(nanos));
  expect(times.filter((time, index) => time < times[index - 1])).toEqual([]);
});
