import { afterEach, beforeAll, beforeEach, expect, jest, test } from '@jest/globals';
import { retryUntilPasses, createTraceId, sendSpans, startBackends } from '../index.ts';
import { sendLoad } from '../load/send-load.ts';
import { assertTotals, waitForEmptyQueues } from '../load/totals.ts';
import { recordTraffic } from '../load/traffic.ts';

jest.setTimeout(600_000);

let traffic, backends;
beforeAll(async () => {
  traffic = await recordTraffic(false);
});
beforeEach(async () => {
  backends = await startBackends('nop');
});
afterEach(() => backends?.stop());

test('each span is stored once after a ClickHouse outage, a full queue and a Collector SIGKILL', async () => {
  const { clickhouse } = backends;
  const collector = await backends.startCollector({
    SPANGLASS_SAMPLE_PERCENT: '10',
    COLLECTOR_QUEUE_BYTES: '3000000',
    COLLECTOR_BATCH_BYTES: '1000000',
  });
  await sendLoad(collector.grpc, traffic, { batches: 2 }).done;
  await clickhouse.kill();
  const loadState = sendLoad(collector.grpc, traffic, { batches: 12 });
  // A full queue rejects the request, so the sender retries it, and increments a metric.
  await retryUntilPasses(async () =>
    expect(
      await collector.readSelfMetric(
        'otelcol_exporter_enqueue_failed_spans',
        'exporter="clickhouse"',
      ),
    ).toBeGreaterThan(0),
  );
  await retryUntilPasses(() => expect(loadState.acknowledged).toBeGreaterThan(0));
  expect(loadState.acknowledged).toBeLessThan(12);

  await collector.restart();
  await clickhouse.restart();
  await loadState.done;
  await retryUntilPasses(() => assertTotals(clickhouse, traffic, 14));
  await waitForEmptyQueues(collector, 'clickhouse');
  await assertTotals(clickhouse, traffic, 14);
});

test('a Phoenix outage does not block other exporters, even when its queue is full', async () => {
  const { clickhouse, phoenix, tempo } = backends;
  await phoenix.kill();
  const collector = await backends.startCollector({
    COLLECTOR_QUEUE_BYTES: '2000000',
    COLLECTOR_BATCH_BYTES: '400000',
  });
  const getAcceptedSpanCount = (sink) => sink.readSelfMetric('otelcol_receiver_accepted_spans');
  for (let batch = 1; batch <= 8; batch++) {
    const loadState = sendLoad(collector.grpc, traffic, { batches: 1 });
    await loadState.done;
    expect(loadState.retried).toBe(0);
    await retryUntilPasses(async () =>
      expect(await getAcceptedSpanCount(tempo)).toBe(batch * traffic.spans),
    );
    await waitForEmptyQueues(collector, 'clickhouse');
  }
  await assertTotals(clickhouse, traffic, 8);
  const droppedCount = await collector.readSelfMetric(
    'otelcol_exporter_enqueue_failed_spans',
    'phoenix',
  );
  expect(droppedCount).toBeGreaterThan(0);

  await phoenix.restart();
  await retryUntilPasses(async () =>
    expect((await getAcceptedSpanCount(phoenix)) + droppedCount).toBe(8 * traffic.spans),
  );
});

test('above its memory limit the Collector rejects spans, and counts them in a metric', async () => {
  const collector = await backends.startCollector({ COLLECTOR_MEMORY_MIB: '5' });
  await retryUntilPasses(() =>
    expect(sendSpans(collector, [{ traceId: createTraceId() }])).rejects.toThrow('503'),
  );
  expect(await collector.readSelfMetric('otelcol_receiver_refused_spans')).toBeGreaterThan(0);
});
