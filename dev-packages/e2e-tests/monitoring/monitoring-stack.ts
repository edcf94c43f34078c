// Starts the backends, runs the batch example to completion, and leaves fixtures/day.js running.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect } from '@jest/globals';
import { generateAlertFiles, ROUTING_FILE } from '@spanglass/codegen/monitoring/alerts/files';
import { SEVERITIES } from '@spanglass/codegen/monitoring/alerts/settings';
import { readDefaultSettings } from '@spanglass/codegen/monitoring/shipped-settings';
import { Attr, Metric } from '@spanglass/semconv';
import { runProgram, startProgram } from '@spanglass/test-utils';
import {
  createDeltaCounter,
  retryUntilPasses,
  createTraceId,
  getRepositoryPath,
  sendMetrics,
  sendSpans,
  startAlertmanager,
  startCollector,
  startOtlpSink,
  startPrometheus,
} from '../index.ts';
import { createGrafanaClient, startClickHouseForGrafana } from './grafana.ts';
import { startNotificationServers } from './notification-servers.ts';

/** The feature of the first four runs of fixtures/day.js. */
export const FEATURE_WITH_SPECIAL_CHARACTERS = `it's \\ "$new", 50%`;
/** The batch's 300 runs, 1,312 model calls and 827 tool calls, 14 spans of day.js, and one old span. */
export const EXPECTED_SPAN_COUNT = 2454;
const REGISTER_FLAGS = ['--import', 'spanglass/register'];

/** Returns an object that `beforeAll` populates. */
export function useMonitoringStack() {
  const stack = {};
  const directory = mkdtempSync(join(tmpdir(), 'spanglass-monitoring-'));
  const startService = async (name, startup) => (stack[name] = await startup);

  beforeAll(async () => {
    const notificationServers = await startService('inbox', startNotificationServers());
    const routing = join(directory, 'alertmanager.yml');
    const webhook = { url: notificationServers.url, severities: SEVERITIES };
    writeFileSync(
      routing,
      generateAlertFiles(readDefaultSettings({ notify: { webhook } }))[ROUTING_FILE],
    );
    const [tempo, alertmanager, clickhouse] = await Promise.all([
      startService('tempo', startOtlpSink('nop')),
      startService('alertmanager', startAlertmanager(routing)),
      startService('clickhouse', startClickHouseForGrafana(join(directory, 'users'))),
    ]);
    const collector = await startService(
      'collector',
      startCollector({
        CLICKHOUSE_ENDPOINT: clickhouse.endpoint,
        TEMPO_ENDPOINT: tempo.grpc,
        // Not an OTLP receiver, so it rejects each batch.
        PHOENIX_ENDPOINT: alertmanager.url,
        COLLECTOR_SCRAPE_INTERVAL: '1s',
      }),
    );
    const prometheus = await startService(
      'prometheus',
      startPrometheus([collector], [alertmanager]),
    );
    stack.grafana = createGrafanaClient(clickhouse, prometheus);
    stack.createSenderEnvironment = (service) => ({
      OTEL_SERVICE_NAME: service,
      OTEL_EXPORTER_OTLP_ENDPOINT: `http://${collector.grpc}`,
    });

    const batchJob = runProgram([...REGISTER_FLAGS, 'main.ts'], {
      cwd: getRepositoryPath('examples/overnight-batch'),
      // One metric export, at exit: an alert on part of the batch would have another failure rate.
      env: { ...stack.createSenderEnvironment('batch'), OTEL_METRIC_EXPORT_INTERVAL: '600000' },
      timeoutMs: 240_000,
    });
    const day = startProgram([...REGISTER_FLAGS, 'day.js', FEATURE_WITH_SPECIAL_CHARACTERS], {
      cwd: getRepositoryPath('dev-packages/e2e-tests/monitoring/fixtures'),
      env: { ...stack.createSenderEnvironment('day'), OTEL_METRIC_EXPORT_INTERVAL: '1000' },
      timeoutMs: 600_000,
    });
    stack.day = { ...day, stop: () => day.child.kill('SIGKILL') };
    expect(await batchJob).toMatchObject({ code: 0, stderr: '' });

    // A forecast needs history: $40, four days ago.
    const attributes = { 'gen_ai.operation.name': 'chat', 'spanglass.cost.usd': 40 };
    const earlier = { traceId: createTraceId(), endedAt: Date.now() - 4 * 86_400_000, attributes };
    const origin = { resource: { 'service.name': 'earlier' } };
    await sendSpans(collector, [earlier], origin);
    const dropAttributes = { [Attr.signal]: 'traces', [Attr.dropReason]: 'queue_full' };
    await sendMetrics(
      collector,
      [createDeltaCounter(Metric.dropped.name, [[7, dropAttributes]])],
      origin,
    );
    const countQuery = `SELECT (SELECT count() FROM spans FINAL) AS spans, (SELECT count() FROM evaluations) AS scores`;
    await retryUntilPasses(async () =>
      expect(await clickhouse.queryRows(countQuery)).toEqual([
        { spans: EXPECTED_SPAN_COUNT, scores: 6 },
      ]),
    );
  });

  afterAll(async () => {
    await Promise.all(Object.values(stack).map((part) => part.stop?.()));
    rmSync(directory, { recursive: true });
  });
  return stack;
}
