import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { evaluateConditions } from '../../src/cases/conditions.ts';
import { proposeConditions } from '../../src/cases/propose-conditions.ts';

/** In `calls`, `!` marks a failure, `?` unique arguments, and a capital letter a side effect. */
function createRun(calls, outcome = 'ok') {
  return {
    outcome,
    tokens: 100,
    costUsd: undefined,
    calls: calls.map((call, index) => ({
      kind: 'tool',
      name: call.replace(/[!?]/, ''),
      arguments: call.endsWith('?') ? index : {},
      failed: call.endsWith('!'),
      sideEffect: /^[A-Z]/.test(call),
    })),
  };
}

const getFailedConditions = (run) =>
  evaluateConditions(run, proposeConditions(run)).flatMap(({ pass, condition }) =>
    pass ? [] : condition,
  );

test.each([
  [
    'Refund search! search! Ticket',
    { sideEffects: ['Refund'], maxRetries: { search: 1 } },
    ['sideEffects'],
  ],
  ['search! search Ticket', { sideEffects: ['Ticket'], toolOrder: ['search', 'Ticket'] }, []],
  ['Refund Refund', { sideEffects: ['Refund'] }, ['sideEffects']],
  ['Refund? Refund?', { sideEffects: ['Refund', 'Refund'] }, []],
])('proposes conditions for the calls "%s"', (calls, expectedProposal, expectedFailures) => {
  const run = createRun(calls.split(' '));
  expect(proposeConditions(run)).toMatchObject({
    ...expectedProposal,
    maxTokens: 125,
    maxCostUsd: undefined,
  });
  expect(getFailedConditions(run)).toEqual(expectedFailures);
});

test('a run can fail only the outcome and sideEffects conditions proposed for it', async () => {
  const calls = fc.array(fc.constantFrom('a', 'a!', 'a?', 'B', 'B!', 'B?', 'C'));
  await fc.assert(
    fc.property(calls, fc.constantFrom('ok', 'failed', 'limited'), (callNames, outcome) => {
      const otherFailures = getFailedConditions(createRun(callNames, outcome)).filter(
        (name) => name !== 'sideEffects',
      );
      expect(otherFailures).toEqual(outcome === 'ok' ? [] : ['outcome']);
    }),
    { seed: 7 },
  );
});
