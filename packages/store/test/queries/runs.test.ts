import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { Attr, EventName } from '@spanglass/semconv';
import {
  createChatAttributes,
  DAY_MS,
  createLogRow,
  createRunAttributes,
  toSpanId,
  createSpanRow,
  BASE_TIME_MS,
  toTraceId,
} from '@spanglass/test-utils/store/rows';
import * as fc from 'fast-check';
import { deleteUser } from '../../src/delete-user.ts';
import { writeBatch } from '../../src/ingest-rows.ts';
import { openStore } from '../../src/open-store.ts';
import { findRuns } from '../../src/queries/find-runs.ts';
import { listRuns, listRunsInTraces } from '../../src/queries/list-runs.ts';
import { readSpans } from '../../src/queries/read-spans.ts';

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
const readTraceRuns = (trace) => listRunsInTraces(store, [toTraceId(trace)]);
const readTraceRows = (view, trace) =>
  store.query(`SELECT * FROM spanglass.${view} WHERE trace_id = {id:String}`, {
    id: toTraceId(trace),
  });
const thirdPartyAgent = { [Attr.operationName]: 'invoke_agent', [Attr.agentName]: 'planner' };

test('a run and its audit row are built from spans alone, and log records do not change them', async () => {
  const trace = 'alone';
  const refund = {
    [Attr.operationName]: 'execute_tool',
    [Attr.runId]: trace,
    [Attr.toolName]: 'refund',
    [Attr.toolStatus]: 'completed',
    [Attr.toolSideEffect]: true,
    [Attr.auditActor]: 'u1',
    [Attr.auditResource]: 'order/7',
  };
  await writeRows([
    createSpanRow('root', createRunAttributes(trace), { trace, ms: 100 }),
    createSpanRow(
      'chat',
      { ...createChatAttributes(2400, trace), [Attr.cost]: 0.0034 },
      { trace, parent: 'root', ms: 60 },
    ),
    createSpanRow('tool', refund, { trace, parent: 'root', at: 60, ms: 30 }),
  ]);
  const [runs, audit] = [await readTraceRuns(trace), await readTraceRows('audit_records', trace)];
  expect(runs).toMatchObject([
    {
      outcome: 'ok',
      inputTokens: 2400,
      outputTokens: null,
      costUsd: 0.0034,
      toolCalls: 1,
      modelMs: 60,
      toolMs: 30,
      ownMs: 10,
    },
  ]);
  expect(audit).toMatchObject([{ actor: 'u1', resource: 'order/7', tool_status: 'completed' }]);

  await writeRows(
    [],
    [
      createLogRow(EventName.runStarted, createRunAttributes(trace, ''), { trace, parent: 'root' }),
      createLogRow(EventName.audit, refund, { trace, parent: 'tool', at: 90 }),
      createLogRow(EventName.runFinished, createRunAttributes(trace), {
        trace,
        parent: 'root',
        at: 100,
      }),
    ],
  );
  expect(await readTraceRuns(trace)).toEqual(runs);
  expect(await readTraceRows('audit_records', trace)).toEqual(audit);
});

test('model calls outside any run form one run, and a response lookup is not counted', async () => {
  const trace = 'loose';
  await writeRows([
    createSpanRow('GET /', {}, { trace, scope: 'http' }),
    createSpanRow(
      'first',
      { ...createChatAttributes(5), [Attr.cost]: 0.1 },
      { trace, parent: 'GET /' },
    ),
    createSpanRow('second', createChatAttributes(7), { trace, parent: 'GET /' }),
    createSpanRow('look', { [Attr.operationName]: 'fetch_response' }, { trace, parent: 'GET /' }),
    createSpanRow(
      'refused',
      { [Attr.operationName]: 'chat', [Attr.httpStatus]: 429 },
      { trace, error: '', ms: 1 },
    ),
  ]);
  expect(await readTraceRuns(trace)).toMatchObject([
    {
      runId: toTraceId(trace),
      outcome: 'ok',
      modelCalls: 3,
      modelErrors: 1,
      unpricedCalls: 1,
      inputTokens: 12,
      costUsd: 0.1,
    },
  ]);
  expect(await readTraceRows('model_calls', trace)).toHaveLength(3);
});

test('tokens count once despite an agent-level total and a call recorded by two instrumentations', async () => {
  const [trace, scope] = ['twice', 'other'];
  await writeRows([
    createSpanRow('agent', { ...thirdPartyAgent, [Attr.inputTokens]: 29_899 }, { trace, scope }),
    ...[3031, 4421, 10_709].map((tokens) =>
      createSpanRow(`${tokens}`, createChatAttributes(tokens), { trace, scope, parent: 'agent' }),
    ),
    createSpanRow('outer', createChatAttributes(11_738), { trace, scope, parent: 'agent' }),
    createSpanRow('inner', createChatAttributes(11_738), { trace, parent: 'outer' }),
  ]);
  expect(await readTraceRuns(trace)).toMatchObject([
    { runId: toSpanId('agent'), agent: 'planner', modelCalls: 4, inputTokens: 29_899 },
  ]);
});

test('deprecated attribute names are read, and an invalid number is null', async () => {
  const trace = 'spellings';
  const deprecatedAttributes = {
    'gen_ai.system': 'anthropic',
    [Attr.requestModel]: 'small',
    'gen_ai.usage.prompt_tokens': 1000,
    'gen_ai.usage.completion_tokens': -5,
    'gen_ai.usage.cache_creation.input_tokens': 900,
    [Attr.cost]: 'NaN',
  };
  await writeRows([createSpanRow('old', deprecatedAttributes, { trace, scope: 'other' })]);
  expect(await readTraceRuns(trace)).toMatchObject([
    {
      inputTokens: 1000,
      outputTokens: null,
      cacheWriteTokens: 900,
      costUsd: null,
      unpricedCalls: 1,
    },
  ]);
});

test('an out-of-range run duration falls back to the span duration', async () => {
  const trace = 'forever';
  await writeRows([
    createSpanRow(
      'root',
      { ...createRunAttributes(trace), [Attr.runDuration]: 1e308 },
      { trace, ms: 25 },
    ),
  ]);
  expect(await readTraceRuns(trace)).toMatchObject([{ durationMs: 25 }]);
});

test('an idle run is running, then unfinished, until its root span sets the outcome', async () => {
  const createStartedRecord = (trace, offsetMs) =>
    createLogRow(EventName.runStarted, createRunAttributes(trace, ''), {
      trace,
      parent: 'root',
      at: offsetMs,
    });
  await writeRows([], [createStartedRecord('recent', 0), createStartedRecord('silent', -DAY_MS)]);
  expect(await readTraceRuns('recent')).toMatchObject([
    { outcome: 'running', failed: false, durationMs: null },
  ]);
  expect(await readTraceRuns('silent')).toMatchObject([{ outcome: 'unfinished', failed: true }]);
  await writeRows([
    createSpanRow('root', createRunAttributes('silent'), {
      trace: 'silent',
      at: -DAY_MS,
      ms: DAY_MS,
    }),
  ]);
  expect(await readTraceRuns('silent')).toMatchObject([{ outcome: 'ok', durationMs: DAY_MS }]);
});

test('totals are independent of delivery order and duplicates', async () => {
  const trees = await fc.sample(
    fc.record({
      nodes: fc.array(
        fc.record({ parent: fc.nat(), tokens: fc.option(fc.nat(1e6), { freq: 3 }) }),
        { minLength: 1, maxLength: 12 },
      ),
      isNative: fc.boolean(),
      rounds: fc.array(fc.subarray([0, 1, 2], { minLength: 1 }), { minLength: 13, maxLength: 13 }),
    }),
    { seed: 7, numRuns: 200 },
  );
  const deliveries = [[], [], []];
  const expected = trees.map(({ nodes, isNative, rounds }, index) => {
    const trace = `tree ${index}`;
    const options = { trace, scope: isNative ? undefined : 'other' };
    const parents = [trace];
    const spans = nodes.map(({ parent, tokens }, spanIndex) => {
      const childOptions = { ...options, parent: parents[parent % parents.length], at: spanIndex };
      if (tokens !== null)
        return createSpanRow(
          `${spanIndex}`,
          createChatAttributes(tokens, isNative ? trace : undefined),
          childOptions,
        );
      parents.push(`${spanIndex}`);
      return createSpanRow(`${spanIndex}`, spanIndex % 2 ? thirdPartyAgent : {}, {
        ...childOptions,
        scope: 'other',
      });
    });
    spans.push(
      createSpanRow(trace, isNative ? createRunAttributes(trace) : thirdPartyAgent, options),
    );
    for (const [spanIndex, span] of spans.entries())
      for (const round of rounds[spanIndex]) deliveries[round].push(span);
    const counts = nodes.flatMap(({ tokens }) => tokens ?? []);
    return [
      toTraceId(trace),
      counts.length,
      counts.length > 0 ? counts.reduce((sum, count) => sum + count) : null,
    ];
  });
  for (const spans of deliveries) await writeRows(spans);
  const runs = await listRunsInTraces(
    store,
    expected.map(([id]) => id),
  );
  const sortRows = (rows) =>
    rows.map(String).toSorted((remainingSpans, right) => remainingSpans.localeCompare(right));
  expect(
    sortRows(
      runs.map((storedRun) => [storedRun.traceId, storedRun.modelCalls, storedRun.inputTokens]),
    ),
  ).toEqual(sortRows(expected));
});

test('spans whose parent ids form a cycle are read', async () => {
  const [trace, scope] = ['circle', 'other'];
  await writeRows([
    createSpanRow('a', {}, { trace, scope, parent: 'b' }),
    createSpanRow('b', {}, { trace, scope, parent: 'a' }),
    createSpanRow('c', createChatAttributes(3), { trace, scope, parent: 'a' }),
  ]);
  expect(await readTraceRuns(trace)).toMatchObject([{ inputTokens: 3 }]);
});

test('filters match special characters literally, and time ranges by run start', async () => {
  const feature = String.raw`it's \N {x:String} '); DROP` + '\t\n退款';
  await writeRows(
    [-9, -5, -3].map((days) =>
      createSpanRow(
        'root',
        { ...createRunAttributes(`day${days}`), [Attr.feature]: feature, [Attr.userId]: feature },
        { trace: `day${days}`, at: days * DAY_MS },
      ),
    ),
  );
  const listMatchingIds = async (filter, limit) =>
    (await listRuns(store, filter, limit)).map((storedRun) => storedRun.runId);
  expect(await listMatchingIds({ feature, userIds: [feature] }, 2)).toEqual(['day-3', 'day-5']);
  expect(
    await listMatchingIds({
      feature,
      since: new Date(BASE_TIME_MS - 9 * DAY_MS),
      until: new Date(BASE_TIME_MS - 3 * DAY_MS),
    }),
  ).toEqual(['day-5', 'day-9']);
  await expect(findRuns(store, 'day-')).rejects.toThrow('More than one id');
  expect((await findRuns(store, 'day-9')).runs).toHaveLength(1);
});

test("deleting a user preserves another user's run in the same trace", async () => {
  const trace = 'shared';
  await writeRows(
    ['ann', 'bob'].flatMap((user) => [
      createSpanRow(
        user,
        { ...createRunAttributes(user), [Attr.userId]: user, [Attr.inputMessages]: `from ${user}` },
        { trace },
      ),
      createSpanRow(
        `${user} chat`,
        { ...createChatAttributes(1, user), [Attr.rawRequest]: `raw ${user}` },
        { trace, parent: user },
      ),
      createSpanRow(`${user} query`, {}, { trace, parent: user, scope: 'pg' }),
    ]),
    [
      createLogRow(
        'feedback',
        { [Attr.runId]: 'ann', [Attr.guardrailReason]: 'ann again' },
        { trace: 'later' },
      ),
    ],
  );
  expect(await deleteUser(store, ['ann'], { dryRun: true })).toEqual({ runs: 1, spans: 3 });
  expect(await deleteUser(store, ['ann'])).toEqual({ runs: 1, spans: 3 });
  const remainingSpans = await readSpans(store, [toTraceId(trace)], { content: true });
  expect(remainingSpans.map((span) => span.runId)).toEqual(['bob', 'bob', 'bob']);
  expect(await readTraceRows('content', trace)).toMatchObject([{ value: 'from bob' }]);
  expect(await readTraceRows('raw_bodies', trace)).toMatchObject([{ value: 'raw bob' }]);
  expect([
    ...(await readTraceRows('records', 'later')),
    ...(await readTraceRows('content', 'later')),
  ]).toEqual([]);
});

test('retention in the embedded store starts at insert time', async () => {
  const trace = 'imported';
  await writeRows([
    createSpanRow(
      'root',
      { ...createRunAttributes(trace), [Attr.inputMessages]: 'kept' },
      { trace, at: -400 * DAY_MS },
    ),
  ]);
  await store.execute('SYSTEM STOP TTL MERGES');
  for (const days of [29, 31]) {
    await store.execute(`INSERT INTO spanglass.content (timestamp, stored_at, trace_id, name, value)
      SELECT now() - toIntervalDay(${days}) AS time, time, '${toTraceId(trace)}', '${days}', '${days} days'`);
  }
  await store.close();
  store = await openStore({ data: dataDirectory });
  expect(await readTraceRuns(trace)).toHaveLength(1);
  expect(new Set((await readTraceRows('content', trace)).map((row) => row.value))).toEqual(
    new Set(['29 days', 'kept']),
  );
});
