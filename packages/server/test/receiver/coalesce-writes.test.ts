import { setImmediate as waitForImmediate } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { coalesceWrites } from '../../src/receiver/coalesce-writes.ts';

test('each batch is written once, and is acknowledged only if its own write succeeded', async () => {
  const spansArbitrary = fc.array(fc.record({ delayTicks: fc.nat(8), shouldFail: fc.boolean() }), {
    maxLength: 30,
  });
  await fc.assert(
    fc.asyncProperty(spansArbitrary, async (inputSpans) => {
      const [attemptedSpans, storedSpans] = [[], []];
      const write = coalesceWrites(async ({ spans }) => {
        attemptedSpans.push(...spans);
        await waitForImmediate().then(waitForImmediate);
        if (spans[0].shouldFail) throw new Error('not stored');
        storedSpans.push(...spans);
      });
      await Promise.all(
        inputSpans.map(async (span) => {
          for (let tick = 0; tick < span.delayTicks; tick++) await waitForImmediate();
          const isAcknowledged = await write({ spans: [span], logs: [] }).then(
            () => true,
            () => false,
          );
          expect(storedSpans.includes(span)).toBe(isAcknowledged);
        }),
      );
      expect(attemptedSpans).toHaveLength(inputSpans.length);
    }),
    { seed: 1, numRuns: 100 },
  );
});

test('merges concurrent batches into one write', async () => {
  const writes = [];
  const write = coalesceWrites(async ({ spans }) => {
    writes.push(spans);
  });
  await Promise.all([1, 2, 3].map((span) => write({ spans: [span], logs: [] })));
  expect(writes).toEqual([[1, 2, 3]]);
});
