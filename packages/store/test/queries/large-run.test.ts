import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { buildCase } from '@spanglass/analysis';
import { Attr } from '@spanglass/semconv';
import {
  createChatAttributes,
  createRunAttributes,
  createSpanRow,
} from '@spanglass/test-utils/store/rows';
import { deleteUser } from '../../src/delete-user.ts';
import { writeBatch } from '../../src/ingest-rows.ts';
import { openStore } from '../../src/open-store.ts';
import { checkRuns } from '../../src/queries/check-runs.ts';
import { compareRuns } from '../../src/queries/compare-runs.ts';
import { findSuccessfulRun } from '../../src/queries/find-successful-run.ts';
import { listRuns } from '../../src/queries/list-runs.ts';
import { readEvaluations } from '../../src/queries/read-evaluations.ts';
import { readRun } from '../../src/queries/read-run.ts';
import { readSignals } from '../../src/queries/read-signals.ts';
import { reportRuns } from '../../src/queries/report-runs.ts';
import { readReviewQueue } from '../../src/queries/review-queue.ts';
import { triageRuns } from '../../src/queries/triage-runs.ts';

const STEP_COUNT = 20_000;
/** A query that is quadratic in `STEP_COUNT` needs 400 MB for each byte of an element. */
const MAX_QUERY_BYTES = 300e6;
const RUN_ID = 'large-run';

const identity = { [Attr.runId]: RUN_ID, [Attr.userId]: 'ann', [Attr.agentVersion]: '1' };
const createToolAttributes = (index) => ({
  [Attr.operationName]: 'execute_tool',
  [Attr.toolName]: 'search',
  [Attr.toolStatus]: 'completed',
  [Attr.toolArgumentsHash]: `hash ${index % 100}`,
  [Attr.toolArguments]: `{"page":${index % 100}}`,
  [Attr.toolResult]: '"none"',
});

const dataDirectory = mkdtempSync(join(tmpdir(), 'spanglass-'));
let connection;
let store;
beforeAll(async () => {
  connection = await openStore({ data: dataDirectory, create: true });
  const limit = `max_memory_usage = ${MAX_QUERY_BYTES}, max_threads = 2`;
  store = {
    ...connection,
    query: (sql, parameters) =>
      connection.query(`${sql}${/SETTINGS/.test(sql) ? ',' : ' SETTINGS'} ${limit}`, parameters),
  };
  const root = {
    ...createRunAttributes(RUN_ID, 'failed'),
    ...identity,
    [Attr.runModelTime]: 1,
    [Attr.runToolTime]: 1,
    [Attr.runSpanCount]: STEP_COUNT + 1,
  };
  const steps = Array.from({ length: STEP_COUNT }, (_, index) =>
    createSpanRow(
      `step ${index}`,
      { ...(index % 2 ? createToolAttributes(index) : createChatAttributes(10)), ...identity },
      { trace: RUN_ID, parent: RUN_ID, at: index, ms: 1 },
    ),
  );
  const rootSpan = createSpanRow(RUN_ID, root, { trace: RUN_ID, ms: STEP_COUNT, error: 'Error' });
  await writeBatch(connection, { spans: [rootSpan, ...steps], logs: [] });
});
afterAll(async () => {
  await connection.close();
  rmSync(dataDirectory, { recursive: true });
});

const expectReport = async () =>
  expect(await reportRuns(store, { userIds: ['ann'] })).toMatchObject({
    modelCalls: STEP_COUNT / 2,
    toolCalls: STEP_COUNT / 2,
    inputTokens: (10 * STEP_COUNT) / 2,
    partialRuns: 0,
  });
const expectTriage = async () =>
  expect((await triageRuns(store)).causes).toMatchObject([{ kind: 'loop', runIds: [RUN_ID] }]);

describe(`on a run of ${STEP_COUNT} steps, each query stays within the memory limit:`, () => {
  test('the limit is enforced', async () => {
    await expect(
      store.query('SELECT sum(length(range(number))) FROM numbers(20000)'),
    ).rejects.toThrow('MEMORY_LIMIT_EXCEEDED');
  });

  test('report', expectReport);

  test('triage', expectTriage);

  test('runs, show, case and the run page', async () => {
    const [run] = await listRuns(store, {}, 20);
    expect(run).toMatchObject({ modelCalls: STEP_COUNT / 2, missingSpans: 0 });
    const { spans } = await readRun(store, RUN_ID, { content: true });
    expect(buildCase(run, spans).case.steps).toHaveLength(STEP_COUNT);
    expect(await readEvaluations(store, [run])).toEqual([]);
    expect(await findSuccessfulRun(store, run)).toBeUndefined();
  });

  test('compare, check and review', async () => {
    const sides = { baseline: { version: '1' }, candidate: { version: '2' } };
    expect((await compareRuns(store, sides)).baseline.runs).toBe(1);
    expect((await checkRuns(store)).notChecked).toEqual({ too_large: 1 });
    expect((await readReviewQueue(store)).counts.waiting).toBeGreaterThan(0);
  });

  test('export and delete-user', async () => {
    const pages = await Array.fromAsync(
      readSignals(store, { filter: { runIds: [RUN_ID] }, content: true }),
      ({ spans }) => spans.length,
    );
    expect(pages.length).toBeGreaterThan(1);
    expect(pages.reduce((sum, spanCount) => sum + spanCount)).toBe(STEP_COUNT + 1);
    expect(await deleteUser(store, ['ann'], { dryRun: true })).toMatchObject({
      runs: 1,
      spans: STEP_COUNT + 1,
    });
  });

  test.each([
    ['runs', 1],
    ['model_calls', STEP_COUNT / 2],
    ['tool_calls', STEP_COUNT / 2],
    ['run_spans', STEP_COUNT + 1],
  ])("the dashboards' view %s", async (view, rowCount) => {
    expect(
      await store.query(`SELECT countIf(NOT ignore(*)) AS rowCount FROM spanglass.${view}`),
    ).toEqual([{ rowCount }]);
  });

  test('report and triage, when a third-party span requires the lineage query', async () => {
    const span = createSpanRow('other', createChatAttributes(1), {
      trace: 'other',
      scope: 'other',
    });
    await writeBatch(connection, { spans: [span], logs: [] });
    await expectReport();
    await expectTriage();
  });
});
