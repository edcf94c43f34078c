import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { computeFisherLogP } from '../../src/triage/fisher.ts';
import { computeTriage } from '../../src/triage/triage.ts';

const computeBinomial = (n, k) => (k === 0 ? 1 : (computeBinomial(n - 1, k - 1) * n) / k);
const ratioArbitrary = fc
  .integer({ min: 1, max: 40 })
  .chain((total) => fc.record({ count: fc.nat(total), of: fc.constant(total) }));

test("Fisher's test is the tail of the hypergeometric distribution", () => {
  const property = fc.property(ratioArbitrary, ratioArbitrary, (cases, controls) => {
    fc.pre(cases.count / cases.of > controls.count / controls.of);
    const positiveCount = cases.count + controls.count;
    let combinationCount = 0;
    for (let k = cases.count; k <= Math.min(cases.of, positiveCount); k++)
      combinationCount +=
        computeBinomial(cases.of, k) * computeBinomial(controls.of, positiveCount - k);
    expect(computeFisherLogP(cases, controls)).toBeCloseTo(
      Math.log(combinationCount / computeBinomial(cases.of + controls.of, positiveCount)),
      8,
    );
  });
  void fc.assert(property, { seed: 5 });
});

const errorArbitrary = fc.record({
  type: fc.constantFrom('Error', 'SyntaxError', 'MarkedFailed', 'ProcessExit', null),
  code: fc.constantFrom(null),
  template: fc.constantFrom('a', 'b', null),
  httpStatus: fc.constantFrom(null, 429, 500),
});
const stepArbitrary = fc.record({
  spanId: fc.uuid(),
  kind: fc.constantFrom('model', 'tool', 'tool', 'retrieval', 'guardrail'),
  name: fc.constantFrom('a', 'b', '__proto__'),
  status: fc.constantFrom('completed', 'completed', 'failed', 'timed_out', 'blocked', 'pending'),
  error: fc.option(errorArbitrary),
  attempts: fc.constantFrom(1, 2),
  answeringModel: fc.constantFrom('m', null),
  finishReasons: fc.constantFrom([], ['length'], ['tool_calls']),
  sideEffect: fc.boolean(),
  argumentsValid: fc.constantFrom(null, true, false),
  argumentsHash: fc.constantFrom('x', null),
  argumentHashes: fc.constantFrom('{"id":"x"}', 'not JSON', 'null', null),
  resultSize: fc.constantFrom(2, 9000, null),
  resultShape: fc.constantFrom('s', 't', null),
  resultEmpty: fc.boolean(),
});
const runArbitrary = fc.record({
  startedAt: fc.nat(20),
  outcome: fc.constantFrom('ok', 'ok', 'failed', 'failed', 'limited', 'unfinished', 'cancelled'),
  agent: fc.constantFrom('a', 'b', null),
  userId: fc.constantFrom('u', 'v'),
  feature: fc.constantFrom('f', null),
  inputHash: fc.constantFrom('i', 'j', null),
  answerEmpty: fc.boolean(),
  limit: fc.constantFrom('tokens', 'repeatedToolCalls', null),
  unansweredTool: fc.constantFrom('a', null),
  error: errorArbitrary,
  steps: fc.array(stepArbitrary, { maxLength: 12 }),
});

test('triage is independent of run order, and assigns each failed run to exactly one cause', () => {
  const property = fc.property(
    fc.array(runArbitrary, { maxLength: 50, size: 'max' }),
    (generatedRuns) => {
      const runs = generatedRuns.map((run, index) => ({
        ...run,
        runId: `run-${index}`,
        sampled: true,
        failed: !['ok', 'cancelled'].includes(run.outcome),
      }));
      const evidence = {
        outcomes: {},
        agentBaselines: [],
        modelPeriods: [],
        successfulRunByInput: new Map(),
      };
      const result = computeTriage({ ...evidence, stepSequences: runs });
      expect(computeTriage({ ...evidence, stepSequences: runs.toReversed() })).toEqual(result);
      expect(result.causes.flatMap(({ runIds }) => runIds).sort()).toEqual(
        runs.flatMap(({ failed, runId }) => (failed ? runId : [])).sort(),
      );
      expect(new Set(result.causes.map(({ id }) => id)).size).toBe(result.causes.length);
    },
  );
  void fc.assert(property, { seed: 5, numRuns: 40 });
});
