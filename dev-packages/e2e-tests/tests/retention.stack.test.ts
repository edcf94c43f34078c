import { afterAll, beforeAll, expect, jest, test } from '@jest/globals';
import { DAY_MS } from '@spanglass/test-utils/store/rows';
import {
  retryUntilPasses,
  createTraceId,
  getRepositoryPath,
  runMigrateScript,
  sendLogs,
  sendSpans,
  startBackends,
  startPhoenix,
  startServer,
} from '../index.ts';

jest.setTimeout(600_000);

const CONTENT = { 'gen_ai.prompt.variables': { name: 'canary' }, user_prompt: 'canary' };

let backends, phoenix, syncRetention;
beforeAll(async () => {
  [backends, phoenix] = await Promise.all([startBackends('nop'), startPhoenix()]);
});
afterAll(async () => {
  await Promise.all([syncRetention?.stop(), backends?.stop(), phoenix?.stop()]);
});

async function readPhoenixPolicy() {
  const fields = 'cronExpression rule { ... on TraceRetentionRuleMaxDays { maxDays } }';
  const data = await phoenix.graphql(
    `{ policy: defaultProjectTraceRetentionPolicy { ${fields} } }`,
  );
  return data.policy;
}

const waitForPhoenixSpans = (expectedNames) =>
  retryUntilPasses(async () => {
    const spans = await phoenix.spans('other-sender');
    expect(spans.map(({ name }) => name).toSorted()).toEqual(expectedNames);
  });

const countContentSpans = () =>
  backends.clickhouse.queryNumber('SELECT uniqExact(span_id) FROM content');

test('content outside the sample rate is not stored, whichever attribute holds it', async () => {
  const collector = await backends.startCollector({ SPANGLASS_SAMPLE_PERCENT: '0' });
  const attributes = { ...CONTENT, 'gen_ai.prompt.name': 'greeting' };
  const traceId = createTraceId();
  await sendSpans(collector, [{ traceId, attributes, events: [{ name: 'details', attributes }] }]);
  await sendLogs(collector, [{ traceId, attributes }]);
  for (const table of ['spans', 'records']) {
    await retryUntilPasses(async () => {
      const text = JSON.stringify(await backends.clickhouse.queryRows(`SELECT * FROM ${table}`));
      expect(text).toContain('greeting');
      expect(text).not.toContain('canary');
    });
  }
  expect(await countContentSpans()).toBe(0);
  await collector.stop();
});

test('ClickHouse and Phoenix expire content by SPANGLASS_CONTENT_DAYS, also after it changes', async () => {
  const { clickhouse } = backends;
  const collector = await backends.startCollector({ PHOENIX_ENDPOINT: phoenix.url });
  await sendSpans(
    collector,
    [1, 10].map((ageDays) => ({
      traceId: createTraceId(),
      name: `age ${ageDays}`,
      endedAt: Date.now() - ageDays * DAY_MS,
      attributes: CONTENT,
    })),
  );
  syncRetention = await startServer(() => ({
    command: ['bash', getRepositoryPath('deploy/phoenix/sync-retention.sh')],
    env: {
      CLICKHOUSE_URL: clickhouse.url,
      PHOENIX_ENDPOINT: phoenix.url,
      RETENTION_SYNC_SECONDS: '1',
    },
    readyUrl: `${phoenix.url}/readyz`,
  }));
  const waitForPolicy = (maxDays) =>
    retryUntilPasses(async () =>
      expect(await readPhoenixPolicy()).toEqual({ cronExpression: '0 * * * *', rule: { maxDays } }),
    );
  await waitForPolicy(30);
  await waitForPhoenixSpans(['age 1', 'age 10']);
  await retryUntilPasses(async () => expect(await countContentSpans()).toBe(2));

  await runMigrateScript(clickhouse.url, { SPANGLASS_CONTENT_DAYS: '7' });
  await waitForPolicy(7);
  await waitForPhoenixSpans(['age 1']);
  await clickhouse.queryRows('OPTIMIZE TABLE content FINAL');
  expect(await countContentSpans()).toBe(1);
  // The script's own environment still has the default, as Tempo's would.
  await retryUntilPasses(() => expect(syncRetention.log).toContain('Set SPANGLASS_CONTENT_DAYS=7'));

  await runMigrateScript(clickhouse.url, { SPANGLASS_CONTENT_DAYS: '60' });
  await waitForPolicy(60);
});
