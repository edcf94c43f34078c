import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { Attr } from '@spanglass/semconv';
import { createApiHandlers } from '@spanglass/server';
import {
  connectToStore,
  dropExpiredPartitions,
  migrate,
  openStore,
  readRunExpiry,
  readState,
  writeBatch,
} from '@spanglass/store';
import { createCliRunner } from '@spanglass/test-utils/cli/start-cli';
import { startClickHouseServer } from '@spanglass/test-utils/store/clickhouse-server';
import {
  createChatAttributes,
  DAY_MS,
  createRunAttributes,
  toSpanId,
  createSpanRow,
  toTraceId,
} from '@spanglass/test-utils/store/rows';
import { createTemporaryDirectory } from '@spanglass/test-utils/temporary-directory';

const RUNS_EXPIRED = "Runs older than the store's retention of 90 days have expired.";
const PROMPT = { [Attr.inputMessages]: '[{"role":"user","parts":[]}]' };

const directory = createTemporaryDirectory();
const spanglass = createCliRunner(directory);

function buildRun(runId, ageDays, content = PROMPT) {
  const options = { trace: runId, at: -ageDays * DAY_MS };
  const call = { ...createChatAttributes(1, runId), ...content };
  const spans = [
    createSpanRow(runId, createRunAttributes(runId), options),
    createSpanRow('chat', call, { ...options, parent: runId }),
  ];
  return { spans, logs: [] };
}

describe('on a server', () => {
  let server;
  let store;
  const runCommand = (...args) => spanglass([...args, '--clickhouse', server.url]);
  const readApi = (name, query) => createApiHandlers(store, {})[name](new URLSearchParams(query));
  async function writeAndExpire(batch) {
    await writeBatch(store, batch);
    for (const table of ['spans', 'content'])
      await store.execute(`OPTIMIZE TABLE spanglass.${table} FINAL`);
  }
  beforeAll(async () => {
    server = await startClickHouseServer();
    store = await connectToStore({ clickhouse: server.url });
    await migrate(store);
  });
  afterAll(async () => {
    await store.close();
    await server.stop();
  });

  test('a new store has no runs yet', async () => {
    expect((await runCommand('runs')).stdout).toContain('No runs yet');
    expect(await readApi('status')).toMatchObject({ isEmpty: true, expiryNote: null });
  });

  test('reports runs that are older than the retention as expired', async () => {
    await writeAndExpire(buildRun('old', 100));
    for (const command of ['runs', 'report', 'triage', 'check'])
      expect((await runCommand(command)).stdout).toBe(`No runs are stored. ${RUNS_EXPIRED}\n`);
    expect((await runCommand('show', 'old')).stderr).toContain(RUNS_EXPIRED);
    expect((await runCommand('runs', '--since', '1d')).stdout).toBe('No run matches.\n');
    expect(await readApi('status')).toMatchObject({ isEmpty: false, expiryNote: RUNS_EXPIRED });
  });

  test('expired content is distinguished from content that was not captured', async () => {
    await writeAndExpire(buildRun('expired', 40));
    await writeAndExpire(buildRun('uncaptured', 0, {}));
    const getMessages = async (runId) => [
      (await runCommand('show', runId, '--content')).stdout.trim().split('\n').at(-1),
      (await runCommand('case', runId)).stderr,
    ];
    for (const message of await getMessages('expired')) {
      expect(message).toContain('has expired');
      expect(message).not.toContain('captured');
    }
    for (const message of await getMessages('uncaptured')) {
      expect(message).toContain('not captured');
      expect(message).not.toContain('has expired');
    }
    expect(JSON.parse((await runCommand('check', '--json')).stdout).notChecked).toEqual({
      content_expired: 1,
      no_content: 1,
    });
    const readSpan = (runId) =>
      readApi('span', { trace: toTraceId(runId), span: toSpanId('chat') });
    expect(await readSpan('expired')).toMatchObject({ contentExpired: true });
    expect(await readSpan('uncaptured')).toMatchObject({ contentExpired: false });
  });
});

describe('in a local store', () => {
  const dataDirectory = join(directory, '.spanglass');
  let store;
  beforeAll(async () => {
    store = await openStore({ data: dataDirectory, create: true });
  });
  afterAll(() => store.close());

  test('dropping expired spans is recorded', async () => {
    await store.execute('SYSTEM STOP TTL MERGES spanglass.spans');
    await store.execute(
      'INSERT INTO spanglass.spans (timestamp, stored_at) SELECT now(), now() - INTERVAL 91 DAY',
    );
    await dropExpiredPartitions(store, await readState(store));
    expect((await spanglass(['runs'])).stdout).toBe(`No runs are stored. ${RUNS_EXPIRED}\n`);
  });

  test('retention counts from the time of storage', async () => {
    await writeBatch(store, buildRun('imported', 100, {}));
    expect((await spanglass(['show', 'imported', '--content'])).stdout).toContain('not captured');
  });
});

test('reports expiry for a store that is older than its retention, regardless of the writer', async () => {
  const store = await openStore({ data: join(directory, 'old'), create: true });
  try {
    expect(await readRunExpiry(store)).toEqual({ retentionDays: 90, expiredBefore: null });
    await store.execute(
      `INSERT INTO spanglass.settings SELECT 'earlier', '', now() - INTERVAL 91 DAY`,
    );
    expect((await readRunExpiry(store)).expiredBefore).not.toBeNull();
  } finally {
    await store.close();
  }
});
