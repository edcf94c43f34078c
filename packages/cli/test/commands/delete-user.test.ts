import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { openStore } from '@spanglass/store';
import { REGISTER_URL, runProgram } from '@spanglass/test-utils';
import {
  createChatSpan,
  createLogRequest,
  START_TIME_UNIX_NANO,
  postJson,
  toAnyValue,
  toKeyValues,
  toTraceId,
  createTraceRequest,
} from '@spanglass/test-utils/cli/requests';
import { createCliRunner, getFixturePath } from '@spanglass/test-utils/cli/start-cli';
import { startClickHouseServer } from '@spanglass/test-utils/store/clickhouse-server';
import { createTemporaryDirectory } from '@spanglass/test-utils/temporary-directory';

const directory = createTemporaryDirectory();
const spanglass = createCliRunner(directory);
const ALL_KINDS = ['comment', 'continued', 'error', 'input', 'later', 'nested', 'retraced'];
let devServer, store, storeOption;

/** `users` maps a label to a user id. */
async function sendRuns(users, env = {}) {
  const { code, stderr } = await runProgram(
    ['--import', REGISTER_URL, getFixturePath('user-runs.mjs'), JSON.stringify(users)],
    {
      env: {
        OTEL_EXPORTER_OTLP_ENDPOINT: devServer.url,
        OTEL_EXPORTER_OTLP_PROTOCOL: 'http/protobuf',
        OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT: 'SPAN_AND_EVENT',
        ...env,
      },
    },
  );
  if (code !== 0) throw new Error(stderr);
}

/** Only the root span has the user id. The child span and the log record are sent before it. */
async function sendThirdPartyTrace(label, attributes, resource = {}) {
  const root = createChatSpan(label, { ...attributes, 'input.value': `canary-${label}-root` });
  const { traceId, spanId } = root;
  const child = createChatSpan(
    `${label} child`,
    { 'input.value': `canary-${label}-child` },
    { traceId, parentSpanId: spanId },
  );
  await postJson(devServer.url, createTraceRequest([child]));
  await postJson(
    devServer.url,
    createLogRequest([
      { traceId, timeUnixNano: START_TIME_UNIX_NANO, body: toAnyValue(`canary-${label}-log`) },
    ]),
  );
  await postJson(devServer.url, createTraceRequest([root], resource));
}

async function listStoredKinds(label) {
  const rows = await store.query(
    `SELECT DISTINCT extract(value, 'canary-${label}-([a-z]+)') AS kind FROM spanglass.content WHERE kind != '' ORDER BY kind`,
  );
  return rows.map((row) => row.kind);
}

const deleteUser = (args, env) => spanglass(['delete-user', storeOption, ...args], env);

describe('a local store with a hash key', () => {
  beforeAll(async () => {
    storeOption = '--data=local';
    devServer = await spanglass.dev([storeOption]);
    store = await openStore({ data: join(directory, 'local') });
  }, 120_000);
  afterAll(() => Promise.all([store.close(), devServer.stop()]));

  test('if the sender has no hash key, deletes by numeric id and deletes the content of dropped ids', async () => {
    const longId = 'x'.repeat(300);
    await sendRuns({ number: 6_125_550_134, long: longId, email: 'ann@example.com', other: 'bob' });
    expect(await listStoredKinds('number')).toEqual(ALL_KINDS);
    // Given only a run id, `feedback()` cannot detect that the user id was dropped.
    expect(await listStoredKinds('email')).toEqual(['later']);

    const { code, stdout } = await deleteUser(['ann@example.com', '--json']);
    expect([code, JSON.parse(stdout)]).toMatchObject([0, { runs: 0, unidentifiedValues: 1 }]);
    for (const id of ['6125550134', longId])
      expect((await deleteUser([id])).stdout).toMatch(/^Deleted 1 run and 5 spans/);
    for (const label of ['number', 'long', 'email'])
      expect(await listStoredKinds(label)).toEqual([]);
    expect(await listStoredKinds('other')).toEqual(ALL_KINDS);
  }, 120_000);

  test("matches third-party user attributes, and keeps other users' rows in the same trace", async () => {
    const id = 'cy@example.com';
    const labels = ['enduser.id', 'langfuse.user.id', 'user.email'];
    for (const key of labels) await sendThirdPartyTrace(key, { [key]: id });
    await sendThirdPartyTrace('resource', {}, { 'user.id': id });
    await sendThirdPartyTrace('second', { 'user.id': '7', 'enduser.id': id });
    const users = Object.entries({ own: id, otheruser: 'dee' });
    const traceId = toTraceId('shared');
    const spans = users.map(([label, user]) =>
      createChatSpan(
        label,
        { 'user.id': user, 'input.value': `canary-${label}-span` },
        { traceId },
      ),
    );
    const records = users.map(([label, user]) => ({
      timeUnixNano: START_TIME_UNIX_NANO,
      attributes: toKeyValues({ 'user.id': user }),
      body: toAnyValue(`canary-${label}-log`),
    }));
    await postJson(devServer.url, createTraceRequest(spans));
    await postJson(devServer.url, createLogRequest(records));
    expect(await listStoredKinds('user.email')).toEqual(['child', 'log', 'root']);

    expect(await deleteUser([id])).toMatchObject({ code: 0, stderr: '' });
    for (const label of [...labels, 'resource', 'second', 'own'])
      expect([label, await listStoredKinds(label)]).toEqual([label, []]);
    expect(await listStoredKinds('otheruser')).toEqual(['log', 'span']);
  }, 120_000);

  test('fails if ids are hashed with an unknown key, and reads that key from --key-file', async () => {
    await sendRuns(
      { keyed: 'eve@example.com', kept: 'fay@example.com' },
      { SPANGLASS_HASH_KEY: 'sender' },
    );
    expect(await deleteUser(['eve@example.com'], { SPANGLASS_HASH_KEY: 'wrong' })).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/other keys.* [\da-f]{6} \(2 users\)/),
    });
    writeFileSync(join(directory, 'key'), 'sender\n');
    expect(await deleteUser(['eve@example.com', '--key-file=key'])).toMatchObject({
      code: 0,
      stderr: '',
    });
    expect([await listStoredKinds('keyed'), await listStoredKinds('kept')]).toEqual([
      [],
      ALL_KINDS,
    ]);
  }, 120_000);
});

describe('a server, with no hash key in the receiver or the command', () => {
  let server;
  beforeAll(async () => {
    server = await startClickHouseServer();
    storeOption = `--clickhouse=${server.url}`;
    await spanglass.json(['migrate', storeOption]);
    [devServer, store] = await Promise.all([
      spanglass.dev([storeOption]),
      openStore({ clickhouse: server.url }),
    ]);
  }, 180_000);
  afterAll(async () => {
    await Promise.all([store.close(), devServer.stop()]);
    await server.stop();
  });

  test('deletes content that was sent separately from a dropped user id', async () => {
    await sendThirdPartyTrace('dropped', { 'enduser.id': 'ann@example.com' });
    await sendThirdPartyTrace('masked', { 'user.id': '[EMAIL]' });
    await sendThirdPartyTrace('number', { 'user.id': 6_125_550_134 });
    expect(await listStoredKinds('dropped')).toEqual(['child', 'log']);
    expect(await deleteUser(['ann@example.com'])).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('Deleted 5 content values of runs whose user id was dropped'),
    });
    expect(await listStoredKinds('(?:dropped|masked)')).toEqual([]);
    expect(await listStoredKinds('number')).toHaveLength(3);
    await deleteUser(['6125550134']);
    expect(await listStoredKinds('number')).toEqual([]);
  }, 120_000);
});
