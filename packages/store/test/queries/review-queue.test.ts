import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { Attr, EventName } from '@spanglass/semconv';
import {
  createLogRow,
  createRunAttributes,
  toSpanId,
  createSpanRow,
  toTraceId,
} from '@spanglass/test-utils/store/rows';
import { deleteUser } from '../../src/delete-user.ts';
import { writeBatch } from '../../src/ingest-rows.ts';
import { openStore } from '../../src/open-store.ts';
import { readEvaluations } from '../../src/queries/read-evaluations.ts';
import { markReview, readReviewQueue } from '../../src/queries/review-queue.ts';
import { triageRuns } from '../../src/queries/triage-runs.ts';

const dataDirectory = mkdtempSync(join(tmpdir(), 'spanglass-'));
let store;
beforeAll(async () => {
  store = await openStore({ data: dataDirectory, create: true });
});
afterAll(async () => {
  await store.close();
  rmSync(dataDirectory, { recursive: true });
});

const writeRows = (spans, logs = []) => writeBatch(store, { spans, logs });
const readRunEvaluations = (run) =>
  readEvaluations(store, [{ runId: run, traceIds: [toTraceId(run)] }]);

function createToolSpans(agent, count, { from = 0, status = 'completed' } = {}) {
  const attributes = {
    [Attr.operationName]: 'execute_tool',
    [Attr.runId]: agent,
    [Attr.agentName]: agent,
    [Attr.toolName]: 'search',
    [Attr.toolStatus]: status,
  };
  return Array.from({ length: count }, (_, index) =>
    createSpanRow(`${status} ${from + index}`, attributes, { trace: agent }),
  );
}

const createScoreRecord = (
  run,
  name,
  source,
  value,
  { at: offsetMs = 0, ...extraAttributes } = {},
) =>
  createLogRow(
    EventName.evaluation,
    {
      [Attr.runId]: run,
      [Attr.agentName]: 'scored',
      [Attr.evaluationName]: name,
      [Attr.evaluationSource]: source,
      [Attr.evaluationScore]: value,
      ...extraAttributes,
    },
    { trace: run, parent: run, at: offsetMs },
  );

test('the queue samples 5% of successful tool results, and the sample is stable as more arrive', async () => {
  const readQueuedSpanIds = async () =>
    (await readReviewQueue(store, { agent: 'steady' })).items.map((item) => item.spanId);
  await writeRows([
    ...createToolSpans('steady', 1000),
    ...createToolSpans('steady', 500, { status: 'failed' }),
  ]);
  const initialIds = await readQueuedSpanIds();
  await writeRows(createToolSpans('steady', 3000));
  const finalIds = await readQueuedSpanIds();

  expect(finalIds).toEqual(expect.arrayContaining(initialIds));
  expect(new Set(finalIds).size).toBe(finalIds.length);
  expect(finalIds.length / 3000).toBeGreaterThan(0.04);
  expect(finalIds.length / 3000).toBeLessThan(0.06);
  const successes = new Set(createToolSpans('steady', 3000).map((span) => span.SpanId));
  expect(finalIds.filter((id) => !successes.has(id))).toEqual([]);
});

test('every run with a high score is queued once, highest first, and user feedback is excluded', async () => {
  const recordWithoutTrace = {
    ...createScoreRecord('by-id', 'hallucination', 'model', 0.8),
    TraceId: '',
    SpanId: '',
  };
  await writeRows(createToolSpans('scored', 100), [
    createScoreRecord('high', 'hallucination', 'check', 0.75),
    createScoreRecord('high', 'consistency', 'model', 0.9),
    createScoreRecord('borderline', 'hallucination', 'check', 0.7),
    createScoreRecord('liked', 'user_feedback', 'user', 1),
    recordWithoutTrace,
  ]);
  const { items } = await readReviewQueue(store, { agent: 'scored' });
  expect(items.slice(0, 3)).toMatchObject([
    { kind: 'answer', runId: 'high', subject: 'consistency', score: 0.9 },
    { kind: 'answer', runId: 'by-id', traceId: null },
    { kind: 'tool_result', subject: 'search', score: null },
  ]);

  for (const item of items.slice(0, 2)) await markReview(store, item, 'bad');
  const markedQueue = await readReviewQueue(store, { agent: 'scored' }, 'bad');
  expect(markedQueue.items.map((item) => item.runId)).toEqual(['high', 'by-id']);
  expect(markedQueue.counts).toEqual({ waiting: items.length - 2, good: 0, bad: 2 });
});

test("a mark is stored as an evaluation, replaces the previous mark, and is deleted with the user's runs", async () => {
  const root = createSpanRow(
    'marked',
    { ...createRunAttributes('marked'), [Attr.userId]: 'ada' },
    { trace: 'marked' },
  );
  await writeRows([root, ...createToolSpans('marked', 100)]);
  const [item] = (await readReviewQueue(store, { agent: 'marked' })).items;
  await markReview(store, item, 'bad');
  expect((await triageRuns(store, { agent: 'support' })).suspicious).toMatchObject([
    { kind: 'marked_bad', subject: 'search', runIds: ['marked'], bad: { count: 1, of: 1 } },
  ]);
  expect((await triageRuns(store, { agent: 'steady' })).suspicious).toEqual([]);
  await markReview(store, item, 'good');

  expect(await readRunEvaluations('marked')).toMatchObject([
    {
      evaluation: 'tool_result_review',
      source: 'review',
      label: 'good',
      score: 1,
      tool: 'search',
      spanId: item.spanId,
    },
  ]);
  const { items, counts } = await readReviewQueue(store, { agent: 'marked' });
  expect(items.map(({ spanId }) => spanId)).not.toContain(item.spanId);
  expect(counts).toMatchObject({ good: 1, bad: 0 });

  await deleteUser(store, ['ada']);
  expect(await readRunEvaluations('marked')).toEqual([]);
  await expect(markReview(store, item, 'bad')).rejects.toThrow('no longer in the store');
});

test('an evaluation that is delivered twice is returned once, with its explanation', async () => {
  const createFeedbackRecord = (value, text, offsetMs) =>
    createScoreRecord('rated', 'user_feedback', 'user', value, {
      at: offsetMs,
      [Attr.evaluationExplanation]: text,
    });
  const logs = [
    createFeedbackRecord(0, 'Wrong date', 0),
    createFeedbackRecord(1, 'Better now', 5),
    createScoreRecord('rated', 'judge', 'model', '', { at: 9 }),
  ];
  await writeRows([], logs);
  await writeRows([], logs);
  expect(await readRunEvaluations('rated')).toMatchObject([
    { score: 0, explanation: 'Wrong date', spanId: toSpanId('rated') },
    { score: 1, explanation: 'Better now' },
    { score: null, explanation: null },
  ]);
});
