import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { Attr, EventName } from '@spanglass/semconv';
import {
  createChatAttributes,
  createLogRow,
  createRunAttributes,
  createSpanRow,
} from '@spanglass/test-utils/store/rows';
import { writeBatch } from '../../src/ingest-rows.ts';
import { openStore } from '../../src/open-store.ts';
import { compareRuns } from '../../src/queries/compare-runs.ts';
import { listRuns } from '../../src/queries/list-runs.ts';
import { reportRuns } from '../../src/queries/report-runs.ts';
import { triageRuns } from '../../src/queries/triage-runs.ts';
import { buildRunsSql } from '../../src/schema/runs-sql.ts';

const CHAT = { ...createChatAttributes(100), [Attr.outputTokens]: 10, [Attr.cost]: 0.5 };
const NO_USAGE = { [Attr.operationName]: 'chat', [Attr.requestModel]: 'small' };
const countSpans = (count) => ({ [Attr.runSpanCount]: count });
const countCalls = (modelCalls) => ({ [Attr.runModelCalls]: modelCalls, [Attr.runToolCalls]: 0 });

/** Returns row builders for one run. `id` is also its agent name, version and user id. */
function defineRun(id) {
  const identity = {
    [Attr.runId]: id,
    [Attr.agentName]: id,
    [Attr.agentVersion]: id,
    [Attr.userId]: id,
  };
  const options = { trace: id, parent: id };
  const createRootAttributes = (counts) => ({ ...createRunAttributes(id), ...identity, ...counts });
  return {
    createRoot: (counts) => createSpanRow(id, createRootAttributes(counts), { trace: id }),
    createFinished: (counts) =>
      createLogRow(EventName.runFinished, createRootAttributes(counts), options),
    createStep: (name, attributes = CHAT, overrides = {}) =>
      createSpanRow(`${id} ${name}`, { ...attributes, ...identity }, { ...options, ...overrides }),
    createStepWithoutRunId: (name, overrides = {}) =>
      createSpanRow(`${id} ${name}`, CHAT, { ...options, ...overrides }),
  };
}

// prettier-ignore
const LOSS_CASES = [
  ['every span arrived', 0, (run) => [run.createRoot(countSpans(2)), run.createFinished(countSpans(2)), run.createStep('a')]],
  ['two spans are lost', 2, (run) => [run.createRoot(countSpans(4)), run.createStep('a')]],
  ['one span is duplicated and one is lost', 1, (run) => [run.createRoot(countSpans(3)), run.createStep('a'), run.createStep('a')]],
  ['the root span is duplicated', 0, (run) => [run.createRoot(countSpans(1)), run.createRoot(countSpans(1)), run.createFinished(countSpans(1)), run.createFinished(countSpans(1))]],
  ['the root span is lost', 1, (run) => [run.createFinished(countSpans(2)), run.createStep('a')]],
  ['only the finished record arrived', 3, (run) => [run.createFinished(countSpans(3))]],
  ['a graph node arrived', 0, (run) => [run.createRoot(countSpans(2)), run.createStep('node', {})]],
  ['a span ends after the root', 0, (run) => [run.createRoot(countSpans(1)), run.createStep('late', { ...CHAT, ...countSpans(1) })]],
  ['a span ends after the root and one is lost', 1, (run) => [run.createRoot(countSpans(2)), run.createStep('late', { ...CHAT, ...countSpans(1) })]],
  ['a span of another process is lost', 1, (run) => [run.createRoot(countSpans(1)), run.createStep('remote', { [Attr.operationName]: 'invoke_agent', ...countSpans(3) }), run.createStep('a')]],
  ["another process's agent span is lost", 1, (run) => [run.createRoot(countSpans(1)), run.createStep('a')]],
  ["third-party spans arrived and one span is lost", 1, (run) => [run.createRoot(countSpans(2)), run.createStep('a', CHAT, { scope: 'other' }), run.createStepWithoutRunId('b')]],
  ['a failed run lost a span', 1, (run) => [run.createRoot({ ...countSpans(2), [Attr.runOutcome]: 'failed' })]],
  ['the run is in progress', null, (run) => [run.createStep('a')]],
  ['the root has only call counts, which match', 0, (run) => [run.createRoot(countCalls(1)), run.createStep('a'), run.createStep('remote')]],
  ['the root has only call counts, and a call is lost', 2, (run) => [run.createRoot(countCalls(3)), run.createStep('a')]],
  ['the root has no counts', null, (run) => [run.createRoot({}), run.createStep('a')]],
];

const dataDirectory = mkdtempSync(join(tmpdir(), 'spanglass-'));
let store;
let runs;
beforeAll(async () => {
  store = await openStore({ data: dataDirectory, create: true });
  const run = defineRun('usage');
  const rows = [
    ...LOSS_CASES.flatMap(([id, , build]) => build(defineRun(id))),
    run.createRoot(countSpans(7)),
    run.createStep('complete'),
    run.createStep('stream', NO_USAGE),
    run.createStep('input only', createChatAttributes(5)),
    run.createStep('timeout', NO_USAGE, { error: 'timeout' }),
    run.createStep(
      'rejected',
      { ...NO_USAGE, [Attr.httpStatus]: 429 },
      { error: 'RateLimitError' },
    ),
    run.createStep('embeddings', {
      ...createChatAttributes(7),
      [Attr.operationName]: 'embeddings',
    }),
  ];
  await writeBatch(store, {
    spans: rows.filter((row) => 'SpanName' in row),
    logs: rows.filter((row) => 'EventName' in row),
  });
  runs = new Map((await listRuns(store)).map((row) => [row.runId, row]));
});
afterAll(async () => {
  await store.close();
  rmSync(dataDirectory, { recursive: true });
});

test.each(LOSS_CASES)('when %s, missingSpans is %s', (id, missingSpans) => {
  expect(runs.get(id)).toMatchObject({ missingSpans, partial: missingSpans > 0 });
});

test('detecting missing spans does not read the attributes column', async () => {
  const plan = JSON.stringify(await store.query(`EXPLAIN header = 1 ${buildRunsSql('true')}`));
  expect(plan).toContain('run_span_count');
  expect(plan).not.toContain('attributes');
});

test('calls without usage exclude rejected requests and the output of embeddings', () => {
  expect(runs.get('usage')).toMatchObject({
    inputTokens: 112,
    outputTokens: 10,
    callsWithoutUsage: 3,
    partial: false,
  });
});

describe('partial runs and calls without usage are counted in', () => {
  const partialRuns = LOSS_CASES.filter(([, missingSpans]) => missingSpans > 0).length;

  test('report and budgets', async () => {
    const budget = { tokens: 1000 };
    const report = await reportRuns(store, {}, { perUser: { daily: budget, monthly: budget } });
    expect(report).toMatchObject({ partialRuns, callsWithoutUsage: 3 });
    expect(report.by.model).toMatchObject([{ name: 'small', callsWithoutUsage: 3 }]);
    const getMonthlyUsage = (id) =>
      report.budgets.users.find(({ userId }) => userId === id).monthly;
    expect(getMonthlyUsage('usage')).toMatchObject({
      tokens: 122,
      callsWithoutUsage: 3,
      partial: true,
    });
    expect(getMonthlyUsage('only the finished record arrived')).toMatchObject({
      partialRuns: 1,
      partial: true,
    });
    expect(getMonthlyUsage('every span arrived')).toMatchObject({ share: 0.11, partial: false });
  });

  test('triage', async () => {
    expect(await triageRuns(store)).toMatchObject({
      partialRuns,
      callsWithoutUsage: 3,
      causes: [{ count: 1, partialRuns: 1 }],
    });
  });

  test('compare', async () => {
    const { baseline, candidate, measures } = await compareRuns(store, {
      baseline: { version: 'usage' },
      candidate: { version: 'two spans are lost' },
    });
    expect([baseline, candidate]).toMatchObject([
      { callsWithoutUsage: 3, partialRuns: 0 },
      { callsWithoutUsage: 0, partialRuns: 1 },
    ]);
    const excludedSummary = { value: null, runs: 0, excludedRuns: 1 };
    expect(measures.find(({ name }) => name === 'tokens')).toMatchObject({
      baseline: excludedSummary,
      candidate: excludedSummary,
    });
  });
});
