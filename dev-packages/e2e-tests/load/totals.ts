import { deepEqual } from 'node:assert';
import type { ClickHouse } from '../native/clickhouse.ts';
import type { Collector } from '../native/collector.ts';
import { retryUntilPasses } from '@spanglass/test-utils/run-program';
import type { Traffic } from './traffic.ts';

/** Waits until the queue of each exporter whose name starts with `exporter` is empty. */
export function waitForEmptyQueues(
  collector: Collector,
  exporter = '',
  timeoutSeconds = 600,
): Promise<void> {
  return retryUntilPasses(async () => {
    const bytes = await collector.readSelfMetric(
      'otelcol_exporter_queue_size',
      `exporter="${exporter}`,
    );
    if (bytes > 0) throw new Error(`${bytes} bytes are still queued`);
  }, timeoutSeconds * 1000);
}

/** Throws unless ClickHouse's spans, runs and tokens are exactly those of `batches` batches. */
export async function assertTotals(
  clickhouse: ClickHouse,
  traffic: Traffic,
  batches: number,
): Promise<void> {
  const [storedTotals] = await clickhouse.queryRows(`SELECT
    (SELECT count() FROM spans FINAL) AS spans,
    (SELECT count() FROM records FINAL WHERE name = 'spanglass.run.finished') AS runs,
    (SELECT sum(input_tokens) FROM model_calls) AS inputTokens`);
  deepEqual(
    { ...storedTotals },
    {
      spans: traffic.spans * batches,
      runs: traffic.runs * batches,
      inputTokens: traffic.inputTokens * batches,
    },
  );
}
