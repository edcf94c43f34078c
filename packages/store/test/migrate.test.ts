import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { Attr } from '@spanglass/semconv';
import { startClickHouseServer } from '@spanglass/test-utils/store/clickhouse-server';
import {
  createChatAttributes,
  DAY_MS,
  createLogRow,
  createSpanRow,
} from '@spanglass/test-utils/store/rows';
import { dropExpiredPartitions } from '../src/drop-expired.ts';
import { writeBatch } from '../src/ingest-rows.ts';
import { migrate, readState } from '../src/migrate.ts';
import { connectToStore, openStore } from '../src/open-store.ts';

let server;
let store;
beforeAll(async () => {
  server = await startClickHouseServer();
  store = await connectToStore({ clickhouse: server.url });
});
afterAll(async () => {
  await store.close();
  await server.stop();
});

const countRows = async (table) =>
  (await store.query(`SELECT count() AS rows FROM spanglass.${table} FINAL`))[0].rows;

test('an interrupted migration is reported as incomplete, and resumes', async () => {
  const executedStatements = new Set();
  let interruptionCount = 0;
  // Each attempt fails after five statements that no earlier attempt executed.
  function createFailingConnection() {
    const limit = executedStatements.size + 5;
    return {
      query: store.query,
      async execute(sql) {
        if (!executedStatements.has(sql) && executedStatements.size === limit)
          throw new Error('stopped');
        executedStatements.add(sql);
        await store.execute(sql);
      },
    };
  }
  while (
    !(await migrate(createFailingConnection()).catch((error) =>
      expect(error.message).toBe('stopped'),
    ))
  ) {
    interruptionCount += 1;
    await expect(openStore({ clickhouse: server.url })).rejects.toThrow('Run `spanglass migrate`');
  }
  expect(interruptionCount).toBeGreaterThan(5);
  expect(await readState(store)).toMatchObject({
    version: 2,
    metadataDays: 90,
    contentDays: 30,
    rawDays: 7,
  });
  await migrate({
    query: store.query,
    execute: () => Promise.reject(new Error('unexpected statement on a migrated store')),
  });
});

test('metadata, content and raw bodies have separate, configurable retention periods', async () => {
  const content = { [Attr.inputMessages]: 'prompt', [Attr.rawRequest]: 'body' };
  const ages = [0, 6, 8, 29, 31, 89, 91].map((days) => ({ trace: `${days}`, at: -days * DAY_MS }));
  await writeBatch(store, {
    spans: ages.map((age) =>
      createSpanRow('chat', { ...createChatAttributes(1), ...content }, age),
    ),
    logs: ages.map((age) => createLogRow('note', {}, age)),
  });
  const tables = ['spans', 'records', 'content', 'raw_bodies'];
  for (const table of tables) await store.execute(`OPTIMIZE TABLE spanglass.${table} FINAL`);
  expect(await Promise.all(tables.map(countRows))).toEqual([6, 6, 4, 2]);
  expect(JSON.stringify(await store.query('SELECT * FROM spanglass.spans'))).not.toMatch(
    /prompt|body/,
  );

  await dropExpiredPartitions(
    store,
    await migrate(store, { metadataDays: 30, contentDays: 7, rawDays: 1 }),
  );
  expect(await Promise.all(tables.map(countRows))).toEqual([4, 4, 2, 1]);
  expect(await migrate(store)).toMatchObject({ metadataDays: 30, contentDays: 7, rawDays: 1 });
});

test('a store with a newer schema version is rejected', async () => {
  await store.execute(`INSERT INTO spanglass.settings (name, value) VALUES ('version', '99')`);
  await expect(migrate(store)).rejects.toThrow('newer Spanglass');
  await expect(openStore({ clickhouse: server.url })).rejects.toThrow('newer Spanglass');
});
