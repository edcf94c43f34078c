import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { startClickHouseServer } from '@spanglass/test-utils/store/clickhouse-server';
import {
  DAY_MS,
  createLogRow,
  toSpanId,
  createSpanRow,
  BASE_TIME_MS,
  toTraceId,
} from '@spanglass/test-utils/store/rows';
import { dropExpiredPartitions } from '../../src/drop-expired.ts';
import { writeBatch } from '../../src/ingest-rows.ts';
import { migrate } from '../../src/migrate.ts';
import { connectToStore } from '../../src/open-store.ts';
import { readSignals } from '../../src/queries/read-signals.ts';
import { buildMigrations } from '../../src/schema/migrations.ts';
import {
  buildChangeSettingSql,
  buildCreateSettingsSql,
  buildSaveSettingSql,
} from '../../src/schema/settings.ts';

const CONTENT_KEYS = [
  'gen_ai.prompt.variables',
  'gen_ai.skill.description',
  'gen_ai.skill.source.uri',
  'gen_ai.input.messages_ref',
  'gcp.vertex.agent.llm_request',
  'gcp.vertex.agent.tool_response',
  'llm.prompt_template.variables',
  'llm.invocation_parameters',
  'tool.parameters',
  'db.query.retrieved_documents',
  'crew_tasks',
  'user_prompt',
  'full_command',
  'output',
  'error',
];
const CONTENT = Object.fromEntries(CONTENT_KEYS.map((key) => [key, `canary in ${key}`]));
const METADATA = {
  'gen_ai.prompt.name': 'greeting',
  'gen_ai.skill.name': 'review',
  'llm.token_count.prompt': '7',
  'output.mime_type': 'text/plain',
  'error.type': 'ValueError',
  'spanglass.run.id': 'run',
  'spanglass.run.span_count': '5',
  'spanglass.run.model_calls': '3',
};
const ATTRIBUTES = { ...METADATA, ...CONTENT };

let server, store;
beforeAll(async () => {
  server = await startClickHouseServer();
  store = await connectToStore({ clickhouse: server.url });
});
afterAll(async () => {
  await store.close();
  await server.stop();
});

async function executeAll(statements) {
  for (const statement of statements) await store.execute(statement);
}

async function readMetadataText() {
  const readTable = (table) => store.query(`SELECT * FROM spanglass.${table}`);
  return JSON.stringify([await readTable('spans'), await readTable('records')]);
}

async function readTrace(trace) {
  const pages = await Array.fromAsync(readSignals(store, { content: true }));
  const selectRows = (kind) =>
    pages.flatMap((page) => page[kind]).filter(({ traceId }) => traceId === toTraceId(trace));
  return { spans: selectRows('spans'), records: selectRows('records') };
}

/** Inserts a span and a record as the views of schema 1 stored them. */
async function insertSchema1Rows(trace, ageDays) {
  const timestamp = `fromUnixTimestamp64Milli(${BASE_TIME_MS - ageDays * DAY_MS})`;
  const ids = `${timestamp}, '${toTraceId(trace)}', '${toSpanId(trace)}', now() - INTERVAL 2 DAY`;
  const columns = 'timestamp, trace_id, span_id, stored_at, attributes';
  const map = `map(${Object.entries(ATTRIBUTES)
    .flat()
    .map((text) => `'${text}'`)
    .join()})`;
  await executeAll([
    `INSERT INTO spanglass.spans (${columns}, events, links) SELECT ${ids}, ${map},
       [(${timestamp}, 'first', map('step', '1')), (${timestamp}, 'second', ${map})], [('a', 'b', ${map})]`,
    `INSERT INTO spanglass.records (${columns}, fingerprint) SELECT ${ids}, ${map}, 7`,
  ]);
}

test('migration 2 moves the content that schema 1 stored as metadata, and loses none', async () => {
  const [schema1, schema2] = buildMigrations({});
  await executeAll([
    ...buildCreateSettingsSql({}),
    ...schema1,
    ...buildChangeSettingSql('contentDays', 30, {}),
  ]);
  await store.execute(buildSaveSettingSql('views', 'schema 1'));
  await insertSchema1Rows('recent', 1);
  await insertSchema1Rows('expired', 40);

  // Simulates a migration that was interrupted after the first copy and before its UPDATE.
  await executeAll(
    schema2.slice(
      0,
      schema2.findIndex((sql) => sql.includes('UPDATE')),
    ),
  );
  await dropExpiredPartitions(store, await migrate(store));

  expect(await readMetadataText()).not.toContain('canary');
  for (const [trace, attributes] of [
    ['recent', ATTRIBUTES],
    ['expired', METADATA],
  ]) {
    const { spans, records } = await readTrace(trace);
    const holders = [spans[0], ...spans[0].eventList, ...spans[0].linkList, ...records];
    expect(holders.map((holder) => holder.attributes)).toEqual([
      attributes,
      { step: '1' },
      attributes,
      attributes,
      attributes,
    ]);
  }
  expect(
    await store.query(
      'SELECT count() AS rows, max(stored_at) < now() - INTERVAL 1 DAY AS keepsStoredAt FROM spanglass.content FINAL',
    ),
  ).toEqual([{ rows: 4 * CONTENT_KEYS.length, keepsStoredAt: 1 }]);
});

test.each([
  ['spans', { has_run_id: true }],
  ['records', {}],
])('migration 2 stores the count columns of existing rows in %s', async (table, extraColumns) => {
  await migrate(store);
  expect(
    await store.query(`SELECT * FROM spanglass.${table} WHERE trace_id = '${toTraceId('recent')}'`),
  ).toMatchObject([
    { run_span_count: 5, run_model_calls: 3, run_tool_calls: null, ...extraColumns },
  ]);
  expect(
    await store.query(`SELECT name FROM system.parts_columns WHERE active AND table = '${table}'
    GROUP BY name HAVING countIf(column = 'run_span_count') = 0`),
  ).toEqual([]);
});

test('semantic-convention and third-party content attributes are stored as content', async () => {
  await migrate(store);
  const options = { trace: 'new', scope: 'other' };
  await writeBatch(store, {
    spans: [createSpanRow('chat', ATTRIBUTES, options)],
    logs: [createLogRow('details', ATTRIBUTES, options)],
  });
  expect(await readMetadataText()).not.toContain('canary');
  const { spans, records } = await readTrace('new');
  expect([spans[0].attributes, records[0].attributes]).toEqual([ATTRIBUTES, ATTRIBUTES]);
  expect(await store.query(`SELECT attributes FROM spanglass.spans WHERE name = 'chat'`)).toEqual([
    { attributes: METADATA },
  ]);
});
