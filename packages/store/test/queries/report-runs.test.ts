import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { Attr } from '@spanglass/semconv';
import {
  createChatAttributes,
  DAY_MS,
  createRunAttributes,
  createSpanRow,
  BASE_TIME_MS,
} from '@spanglass/test-utils/store/rows';
import { writeBatch } from '../../src/ingest-rows.ts';
import { openStore } from '../../src/open-store.ts';
import { reportRuns } from '../../src/queries/report-runs.ts';
import { triageRuns } from '../../src/queries/triage-runs.ts';

// Noon UTC on the 20th of the previous month.
const NOON = Date.UTC(
  new Date(BASE_TIME_MS).getUTCFullYear(),
  new Date(BASE_TIME_MS).getUTCMonth() - 1,
  20,
  12,
);
const until = new Date(NOON + 3_600_000);

/** Builds a run of 100 ms per step, with 60% model time and 30% tool time. */
function createRunSpans(id, outcome, userId, steps, daysEarlier = 0) {
  const offsetMs = NOON - BASE_TIME_MS - daysEarlier * DAY_MS;
  const ids = { [Attr.runId]: id, [Attr.userId]: userId };
  const seconds = steps.length / 10;
  const times = {
    [Attr.runDuration]: seconds,
    [Attr.runModelTime]: seconds * 0.6,
    [Attr.runToolTime]: seconds * 0.3,
  };
  return [
    createSpanRow(
      id,
      { ...createRunAttributes(id, outcome), ...ids, ...times },
      { trace: id, at: offsetMs },
    ),
    ...steps.map((step, index) =>
      createSpanRow(
        `${id}${index}`,
        { ...step, ...ids },
        { trace: id, parent: id, at: offsetMs + index * 100 },
      ),
    ),
  ];
}
const createChatStep = (tokens, overrides = {}) => ({
  ...createChatAttributes(tokens),
  [Attr.cost]: tokens / 1000,
  ...overrides,
});
const createSearchStep = (hash, status = 'completed') => ({
  [Attr.operationName]: 'execute_tool',
  [Attr.toolName]: 'search',
  [Attr.toolStatus]: status,
  [Attr.toolArgumentsHash]: hash,
});
const createGuardrailStep = (decision) => ({
  [Attr.operationName]: 'guardrail',
  [Attr.guardrailDecision]: decision,
});
const unpricedStep = {
  ...createChatAttributes(50),
  [Attr.requestModel]: 'local',
  [Attr.timeToFirstChunk]: 0.2,
};

const dataDirectory = mkdtempSync(join(tmpdir(), 'spanglass-'));
let store;
beforeAll(async () => {
  store = await openStore({ data: dataDirectory, create: true });
  const spans = [
    ...createRunSpans('a', 'ok', 'ann', [
      createChatStep(100),
      createSearchStep('x'),
      createChatStep(200),
      createSearchStep('x'),
      createChatStep(300),
      createSearchStep('y'),
    ]),
    ...createRunSpans(
      'b',
      'failed',
      'ann',
      [createChatStep(350), createSearchStep('x', 'timed_out')],
      1,
    ),
    ...createRunSpans('c', 'ok', 'bo', [
      createGuardrailStep('allowed'),
      createGuardrailStep('blocked'),
      unpricedStep,
      createSearchStep('z', 'skipped'),
    ]),
  ];
  await writeBatch(store, { spans, logs: [] });
  await writeBatch(store, { spans, logs: [] });
});
afterAll(async () => {
  await store.close();
  rmSync(dataDirectory, { recursive: true });
});

test('report metrics are exact when every span is delivered twice', async () => {
  const report = await reportRuns(store, { until });
  expect(report).toMatchObject({
    runs: 3,
    failureRate: 1 / 3,
    latencyMs: {
      total: { p50: 400, p95: 580, p99: 596 },
      model: { p50: 240 },
      tool: { p50: 120 },
      own: { p50: 40 },
    },
    firstChunkMs: { p50: 200 },
    inputTokens: 1000,
    outputTokens: null,
    failedTokens: 350,
    repeatedTokens: 200,
    wastedTokenShare: 0.55,
    costUsd: 0.95,
    unpricedCalls: 1,
    toolFailureRate: 1 / 4,
    guardrailInterceptionRate: 1 / 2,
  });
  expect(report.by).toMatchObject({
    model: [
      {
        name: 'small',
        runs: 2,
        modelCalls: 4,
        inputTokens: 950,
        repeatedTokens: 200,
        firstChunkMs: null,
      },
      { name: 'local', runs: 1, costUsd: null, unpricedCalls: 1, toolFailureRate: null },
    ],
    tool: [
      { name: 'search', runs: 2, failed: 1, toolCalls: 4, toolFailures: 1, inputTokens: null },
    ],
    user: [
      { name: 'ann', runs: 2, guardrailInterceptionRate: null },
      { name: 'bo', runs: 1 },
    ],
    feature: [{ name: null, runs: 3 }],
  });
  expect(report.series.points.map(({ runs }) => runs)).toEqual([1, 2]);
});

test('daily and monthly usage is compared with budgets regardless of the agent filter', async () => {
  const budgets = {
    perUser: { daily: { costUsd: 0.5 }, monthly: { costUsd: 2 } },
    users: { bo: { monthly: { tokens: 100 } } },
  };
  const report = await reportRuns(store, { until, agent: 'nobody' }, budgets);
  expect(report).toMatchObject({ runs: 0, failureRate: null, costUsd: null });
  expect(report.budgets.users).toMatchObject([
    {
      userId: 'ann',
      daily: { costUsd: 0.6, share: 1.2, over: true },
      monthly: { costUsd: 0.95, over: false },
    },
    {
      userId: 'bo',
      daily: { costUsd: null, unpricedCalls: 1, share: null },
      monthly: { share: 0.5 },
    },
  ]);
});

test('third-party runs are triaged, and do not change the metrics of other agents', async () => {
  const reportBefore = await reportRuns(store, { until });
  const thirdPartyOptions = { trace: 'other', scope: 'other', at: NOON - BASE_TIME_MS, error: '' };
  const error = { [Attr.errorType]: 'DatabaseError' };
  await writeBatch(store, {
    spans: [
      createSpanRow(
        'plan',
        { [Attr.operationName]: 'invoke_agent', [Attr.agentName]: 'planner', ...error },
        thirdPartyOptions,
      ),
      createSpanRow(
        'query',
        { [Attr.toolName]: 'query', ...error },
        { ...thirdPartyOptions, parent: 'plan' },
      ),
    ],
    logs: [],
  });
  const [reportAfter, triageResult] = await Promise.all([
    reportRuns(store, { until, agent: 'support' }),
    triageRuns(store),
  ]);
  expect(reportAfter).toEqual(reportBefore);
  expect(triageResult.causes.map(({ kind, subject }) => `${kind} ${subject}`).sort()).toEqual([
    'tool_error query',
    'tool_timeout search',
  ]);
});

test('with more runs than the sample size, counts are exact and the pattern is detected', async () => {
  const spans = Array.from({ length: 2600 }, (_, index) =>
    index % 20 === 0
      ? createRunSpans(`big${index}`, 'failed', 'user-0', [createSearchStep('x', 'failed')], 5)
      : createRunSpans(
          `big${index}`,
          'ok',
          `user-${index % 7}`,
          index % 500 === 1 ? Array(3).fill(createSearchStep('x')) : [createSearchStep('x')],
          5,
        ),
  ).flat();
  await writeBatch(store, { spans, logs: [] });
  expect(
    await triageRuns(store, {
      since: new Date(NOON - 6 * DAY_MS),
      until: new Date(NOON - 2 * DAY_MS),
    }),
  ).toMatchObject({
    runs: 2600,
    sampled: true,
    causes: [{ count: 130, patterns: [{ factor: 'user', value: 'user-0' }] }],
    suspicious: [{ kind: 'detour', count: 6 }],
  });
});

test('succeededElsewhere counts only runs of the same agent', async () => {
  const spans = [
    ['support', 'failed', 'hard'],
    ['router', 'ok', 'hard'],
    ['support', 'failed', 'flaky'],
    ['support', 'ok', 'flaky'],
  ].map(([name, outcome, input], index) => {
    const [root] = createRunSpans(`same${index}`, outcome, 'ann', [], 9);
    Object.assign(root.SpanAttributes, { [Attr.agentName]: name, [Attr.runInputHash]: input });
    return root;
  });
  await writeBatch(store, { spans, logs: [] });
  const range = { since: new Date(NOON - 10 * DAY_MS), until: new Date(NOON - 8 * DAY_MS) };
  expect((await triageRuns(store, range)).causes).toMatchObject([
    { sameInput: { succeededElsewhere: 1, alwaysFailed: 0, triedOnce: 1 } },
  ]);
});
