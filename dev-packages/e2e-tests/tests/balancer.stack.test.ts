import { afterAll, beforeAll, expect, jest, test } from '@jest/globals';
import {
  createDeltaCounter,
  retryUntilPasses,
  createTraceId,
  sendLogs,
  sendMetrics,
  sendSpans,
  startBackends,
  sumMetric,
} from '../index.ts';

jest.setTimeout(600_000);

let backends, samplers, balancer;
beforeAll(async () => {
  backends = await startBackends();
  const startSampler = () => backends.startCollector({ SPANGLASS_SAMPLE_PERCENT: '0' });
  samplers = await Promise.all([startSampler(), startSampler()]);
  balancer = await backends.startCollector(
    { BALANCER_COLLECTORS: `[${samplers.map(({ grpc }) => grpc).join(', ')}]` },
    ['deploy/collector/balancer.yaml'],
  );
});
afterAll(() => backends?.stop());

const countRows = (table) => backends.clickhouse.queryNumber(`SELECT count() FROM ${table} FINAL`);

test('traces are distributed over two samplers, and each failed trace is complete', async () => {
  const traceIds = Array.from({ length: 100 }, createTraceId);
  const failedTraceIds = traceIds.slice(0, 40);
  await sendSpans(
    balancer,
    traceIds.map((traceId) => ({ traceId, name: 'first' })),
  );
  await sendSpans(
    balancer,
    traceIds.map((traceId) => ({ traceId, name: 'second' })),
  );
  await sendSpans(
    balancer,
    failedTraceIds.map((traceId) => ({ traceId, name: 'last', error: 'Broke' })),
  );
  await sendLogs(balancer, [...traceIds.map((traceId) => ({ traceId })), { eventName: 'alone' }]);

  const sampledSpans = await backends.tempo.trace('', 120);
  expect(sampledSpans.map(({ traceId }) => traceId).toSorted()).toEqual(
    [...failedTraceIds, ...failedTraceIds, ...failedTraceIds].toSorted(),
  );
  await retryUntilPasses(async () =>
    expect([await countRows('spans'), await countRows('records')]).toEqual([240, 101]),
  );
  for (const sampler of samplers) {
    expect(await sampler.readSelfMetric('otelcol_receiver_accepted_spans')).toBeGreaterThan(0);
  }
});

test("each process's counters are summed once", async () => {
  for (let index = 0; index < 20; index++) {
    const resource = { 'service.instance.id': `replica-${index}` };
    await sendMetrics(balancer, [createDeltaCounter('balanced', [[5, {}]])], { resource });
  }
  await retryUntilPasses(async () => {
    const pages = await Promise.all(samplers.map((sampler) => sampler.fetchMetricsPage()));
    expect(sumMetric(pages.join('\n'), 'balanced_total')).toBe(100);
  });
});

test('while a sampler is down the sender receives 503, and its retry adds no duplicates', async () => {
  const initialRowCount = await countRows('spans');
  const endedAt = Date.now();
  const spans = Array.from({ length: 100 }, () => ({
    traceId: createTraceId(),
    spanId: 'ab'.repeat(8),
    endedAt,
  }));
  await samplers[0].kill();
  await expect(sendSpans(balancer, spans)).rejects.toThrow('503');
  await samplers[0].restart();
  await retryUntilPasses(() => sendSpans(balancer, spans));
  await retryUntilPasses(async () => expect(await countRows('spans')).toBe(initialRowCount + 100));
});
