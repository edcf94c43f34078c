import { expect, test } from '@jest/globals';
import { computeTriage } from '../../src/triage/triage.ts';

const ERROR = { type: 'Error', code: null, template: 'a', httpStatus: null };
const MODEL = { kind: 'model', name: 'small', status: 'completed', error: null };
const FAILED = { kind: 'tool', name: 'search', status: 'failed', error: ERROR };
const COMPLETED = { ...FAILED, status: 'completed', error: null };

/** Counts how often triage reads a step, or an element of the array of steps. */
function countReads(pattern, stepCount) {
  let readCount = 0;
  const createCountingProxy = (target) =>
    new Proxy(target, {
      get(object, key) {
        readCount += 1;
        return object[key];
      },
    });
  const steps = Array.from({ length: stepCount }, (_, index) =>
    createCountingProxy({
      ...pattern[index % pattern.length],
      spanId: `span ${index}`,
      attempts: 1,
      finishReasons: [],
      argumentsHash: `hash ${index}`,
      argumentsValid: null,
      resultShape: null,
    }),
  );
  const run = {
    runId: 'run',
    startedAt: 0,
    outcome: 'failed',
    failed: true,
    sampled: true,
    agent: 'support',
    error: { ...ERROR, template: 'b' },
    steps: createCountingProxy(steps),
  };
  const { failed } = computeTriage({
    outcomes: { failed: 1 },
    stepSequences: [run],
    agentBaselines: [],
    modelPeriods: [],
    successfulRunByInput: new Map(),
  });
  expect(failed).toBe(1);
  return readCount;
}

test.each([
  ['a tool fails on every turn', [MODEL, FAILED]],
  ['every call of one turn fails', [FAILED]],
  ['half of the calls of one turn fail', [FAILED, COMPLETED]],
  ['the run loops', [MODEL, COMPLETED]],
])('triage is linear in the step count when %s', (_, pattern) => {
  expect(countReads(pattern, 2000) / countReads(pattern, 1000)).toBeLessThan(2.1);
});
