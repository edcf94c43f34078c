// chdb has no distributed DDL or replication. The test therefore sends each ON CLUSTER statement to
// both shards, and checks the replicated table definitions separately from sharding.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { Attr, EventName } from '@spanglass/semconv';
import { startClickHouseServer } from '@spanglass/test-utils/store/clickhouse-server';
import { findFreePort } from '@spanglass/test-utils/store/free-port';
import {
  createChatAttributes,
  createLogRow,
  createRunAttributes,
  createSpanRow,
} from '@spanglass/test-utils/store/rows';
import { deleteUser } from '../../src/delete-user.ts';
import { writeBatch } from '../../src/ingest-rows.ts';
import { migrate } from '../../src/migrate.ts';
import { connectToStore } from '../../src/open-store.ts';
import { findRuns } from '../../src/queries/find-runs.ts';
import { listRuns } from '../../src/queries/list-runs.ts';
import { readSignals } from '../../src/queries/read-signals.ts';
import { readSpans } from '../../src/queries/read-spans.ts';
import { buildMigrations } from '../../src/schema/migrations.ts';

const ON_CLUSTER = " ON CLUSTER 'pair'";
const temporaryDirectory = mkdtempSync(join(tmpdir(), 'spanglass-'));
let servers, shards, singleServer;

beforeAll(async () => {
  const ports = [await findFreePort(), await findFreePort()];
  const buildShardXml = (port) =>
    `<shard><replica><host>127.0.0.1</host><port>${port}</port></replica></shard>`;
  const configFile = join(temporaryDirectory, 'cluster.xml');
  writeFileSync(
    configFile,
    `<clickhouse>
      <remote_servers><pair>${ports.map(buildShardXml).join('')}</pair></remote_servers>
      <zookeeper><implementation>testkeeper</implementation></zookeeper>
      <macros><shard>1</shard><replica>a</replica></macros>
      <interserver_http_host>127.0.0.1</interserver_http_host><interserver_http_port>1</interserver_http_port>
    </clickhouse>`,
  );
  servers = [];
  for (const tcpPort of ports) servers.push(await startClickHouseServer({ tcpPort, configFile }));
  shards = await Promise.all(servers.map(({ url }) => connectToStore({ clickhouse: url })));
  singleServer = await connectToStore({ data: join(temporaryDirectory, 'single'), create: true });
}, 120_000);

afterAll(async () => {
  await Promise.all([singleServer, ...shards].map((store) => store.close()));
  await Promise.all(servers.map((server) => server.stop()));
  rmSync(temporaryDirectory, { recursive: true });
});

const cluster = {
  query: (sql, parameters) => shards[0].query(sql, parameters),
  async execute(sql, parameters) {
    const unreplicated = sql
      .replace(ON_CLUSTER, '')
      .replace(/Replicated(\w+)\(.*'\{replica\}'(, )?/, '$1(');
    for (const shard of sql.includes(ON_CLUSTER) ? shards : [shards[0]])
      await shard.execute(unreplicated, parameters);
  },
};

test('ClickHouse accepts the replicated table definitions', async () => {
  await shards[0].execute('CREATE DATABASE replicated');
  for (const sql of buildMigrations({ cluster: 'pair' })
    .flat()
    .filter((statement) => statement.includes('Replicated')))
    await shards[0].execute(sql.replace(ON_CLUSTER, '').replace('spanglass.', 'replicated.'));
  const paths = await shards[0].query(
    'SELECT zookeeper_path AS path FROM system.replicas ORDER BY path',
  );
  expect(paths.map(({ path }) => path)).toEqual(
    ['content', 'raw_bodies', 'records', 'spans'].map(
      (name) => `/clickhouse/tables/1/spanglass/${name}`,
    ),
  );
});

test('two shards return the same results as a single store when each receives the batch', async () => {
  expect(await migrate(cluster, { cluster: 'pair' })).toMatchObject({
    cluster: 'pair',
    version: 2,
  });
  const traces = Array.from({ length: 20 }, (_, index) => `trace-${index}`);
  const batch = {
    spans: traces.flatMap((trace, traceIndex) => [
      createSpanRow(
        'root',
        traceIndex % 2
          ? { ...createRunAttributes(trace), [Attr.userId]: 'ann' }
          : { [Attr.operationName]: 'invoke_agent' },
        { trace, at: traceIndex, scope: 'other' },
      ),
      createSpanRow('outer', createChatAttributes(traceIndex), {
        trace,
        at: traceIndex,
        parent: 'root',
        scope: 'other',
      }),
      createSpanRow(
        'inner',
        { ...createChatAttributes(traceIndex), [Attr.inputMessages]: trace },
        { trace, at: traceIndex, parent: 'outer' },
      ),
    ]),
    logs: [createLogRow(EventName.runStarted, createRunAttributes('open', ''), { trace: 'open' })],
  };
  for (const store of [singleServer, ...shards]) await writeBatch(store, batch);
  for (const shard of shards)
    expect((await shard.query('SELECT 1 FROM spanglass.spans_local FINAL')).length).toBeLessThan(
      50,
    );

  async function readQueryResults(store) {
    const runs = await listRuns(store, {}, 100);
    const exportedSignals = [];
    for await (const page of readSignals(store, { content: true })) exportedSignals.push(page);
    return {
      runs,
      found: await findRuns(store, 'trace-3'),
      spans: await readSpans(
        store,
        runs.flatMap((run) => run.traceIds),
        { content: true },
      ),
      calls: await store.query(
        `SELECT sum(input_tokens) AS tokens FROM spanglass.model_calls_between(since = '2020-01-01', until = '2099-01-01')`,
      ),
      exported: exportedSignals,
    };
  }
  const expected = await readQueryResults(singleServer);
  expect(expected.calls).toEqual([{ tokens: 190 }]);
  expect(await readQueryResults(shards[1])).toEqual(expected);

  expect(await deleteUser(cluster, ['ann'])).toEqual({ runs: 10, spans: 30 });
  expect(await listRuns(shards[1])).toEqual(expected.runs.filter((run) => run.userId !== 'ann'));
}, 300_000);
