import { expect, test } from '@jest/globals';
import { computeTriage } from '../../src/triage/triage.ts';

const createStep = (spanId, overrides) => ({
  spanId,
  kind: 'tool',
  name: 'search',
  status: 'completed',
  error: null,
  attempts: 1,
  finishReasons: [],
  argumentHashes: null,
  argumentsHash: null,
  resultSize: 100,
  resultShape: 'list',
  resultEmpty: false,
  ...overrides,
});
const createRun = (runId, overrides = {}, stepOverrides = {}) => ({
  runId,
  traceId: runId,
  startedAt: 0,
  outcome: 'ok',
  failed: false,
  sampled: true,
  agent: 'support',
  inputHash: null,
  feature: null,
  answerEmpty: false,
  error: { type: null, template: null },
  steps: [createStep(`${runId} step`, stepOverrides)],
  ...overrides,
});
const baselineRuns = Array.from({ length: 30 }, (_, index) => createRun(`baseline ${index}`));
const createEvidence = (...runs) => ({
  outcomes: {},
  stepSequences: [...baselineRuns, ...runs],
  agentBaselines: [],
  modelPeriods: [],
  successfulRunByInput: new Map(),
});
const createMark = (runId, target, isGood) => ({
  runId,
  target,
  isGood,
  subject: 'search',
  spanId: target === 'answer' ? null : `${runId} step`,
});
const getAnomalyKinds = (...input) => computeTriage(...input).suspicious.map(({ kind }) => kind);
const FAILED_RUN_FIELDS = { outcome: 'failed', failed: true };

test('a bad mark is reported, and makes an unusual result a polluted_context anomaly', () => {
  const input = createEvidence(createRun('large-result', {}, { resultSize: 90_000 }));
  expect(getAnomalyKinds(input)).toEqual([]);
  expect(getAnomalyKinds(input, [createMark('large-result', 'answer', false)])).toEqual([
    'marked_bad',
    'polluted_context',
  ]);
});

test('good marks suppress the polluted_context and silent_failure anomalies', () => {
  const input = createEvidence(
    createRun('large-result', FAILED_RUN_FIELDS, { resultSize: 90_000 }),
    createRun('empty-answer', { answerEmpty: true }, { resultEmpty: true }),
  );
  expect(getAnomalyKinds(input)).toEqual(['silent_failure', 'polluted_context']);
  expect(
    getAnomalyKinds(input, [
      createMark('large-result', 'tool_result', true),
      createMark('empty-answer', 'answer', true),
    ]),
  ).toEqual([]);
});

test('failures are not compared with a run that is marked bad', () => {
  const { causes } = computeTriage(createEvidence(createRun('failed', FAILED_RUN_FIELDS)), [
    createMark('baseline 0', 'tool_result', false),
  ]);
  expect(causes).toMatchObject([{ count: 1, comparedWith: { goodRuns: 29 } }]);
});
