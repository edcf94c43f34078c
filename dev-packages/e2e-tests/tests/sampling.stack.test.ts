import { afterAll, beforeAll, expect, jest, test } from '@jest/globals';
import {
  readComposeEnvironment,
  createDeltaCounter,
  retryUntilPasses,
  createSpanId,
  createTraceId,
  sendLogs,
  sendMetrics,
  sendSpans,
  startBackends,
  startPrometheus,
  sumMetric,
} from '../index.ts';

jest.setTimeout(600_000);

const PROMPT = { 'gen_ai.input.messages': '["Hello"]' };
const DROPPED = [
  'otelcol_processor_tail_sampling_global_count_traces_sampled',
  'decision="not_sampled"',
];

let backends;
beforeAll(async () => {
  backends = await startBackends();
});
afterAll(() => backends?.stop());

/** Creates a model call span and its run's root span. */
function createRunSpans({ outcome = 'ok', root = {}, call = {}, traceId = createTraceId() } = {}) {
  const spanId = createSpanId();
  const createSpan = (operation, span) => ({
    traceId,
    ...span,
    attributes: {
      'spanglass.run.id': spanId,
      'gen_ai.operation.name': operation,
      ...PROMPT,
      ...span.attributes,
    },
  });
  const rootAttributes = {
    'spanglass.run.root': true,
    'spanglass.run.outcome': outcome,
    ...root.attributes,
  };
  return [
    createSpan('chat', { parentSpanId: spanId, ...call }),
    createSpan('invoke_agent', { spanId, ...root, attributes: rootAttributes }),
  ];
}

const getTraceIds = (spans) => new Set(spans.map(({ traceId }) => traceId));
const buildTraceFilter = (spans) => `trace_id IN ('${[...getTraceIds(spans)].join("','")}')`;
const getSampledTraceIds = (sink, spans) =>
  getTraceIds(sink.spans()).intersection(getTraceIds(spans));
const countStoredRows = (table, spans) =>
  backends.clickhouse.queryNumber(
    `SELECT count() FROM ${table} FINAL WHERE ${buildTraceFilter(spans)}`,
  );

async function getTraceIdsWithContent(spans, name = 'gen_ai.input.messages') {
  const sql = `SELECT trace_id AS traceId FROM content WHERE name = '${name}' AND ${buildTraceFilter(spans)}`;
  return getTraceIds(await backends.clickhouse.queryRows(sql));
}

/** Sends a failed run and waits for it. The sampler preserves order, so earlier spans precede it. */
async function waitForSampler(collector) {
  const markerRun = createRunSpans({ outcome: 'failed' });
  await sendSpans(collector, markerRun);
  await backends.tempo.trace(markerRun[0].traceId, 2);
  await backends.phoenix.trace(markerRun[0].traceId, 2);
  await retryUntilPasses(async () => {
    expect((await getTraceIdsWithContent(markerRun)).size).toBe(1);
    expect(await collector.readSelfMetric('otelcol_exporter_queue_size')).toBe(0);
  });
}

test('by default, a first trace appears without waiting for a decision', async () => {
  const collector = await backends.startCollector();
  const run = createRunSpans();
  await sendSpans(collector, run);
  expect(await backends.phoenix.trace(run[0].traceId, 2)).toHaveLength(2);
  await collector.stop();
});

test('at a sample rate of 0, exactly the failed, slow, costly and flagged runs are sampled', async () => {
  const collector = await backends.startCollector({ SPANGLASS_SAMPLE_PERCENT: '0' });
  const expectedSpans = [
    createRunSpans({ outcome: 'failed', root: { error: 'No such order' } }),
    createRunSpans({ outcome: 'limited' }),
    createRunSpans({ root: { seconds: 31 } }),
    createRunSpans({ root: { attributes: { 'spanglass.run.cost_usd': 0.5 } } }),
    createRunSpans({ call: { attributes: { 'spanglass.cost.usd': 2 } } }),
    createRunSpans({ call: { attributes: { 'spanglass.flagged': true } } }),
    createRunSpans({ call: { attributes: { 'spanglass.guardrail.decision': 'blocked' } } }),
    [{ traceId: createTraceId(), error: "Another sender's", attributes: PROMPT }],
  ].flat();
  const otherSpans = [
    createRunSpans({ root: { seconds: 29, attributes: { 'spanglass.run.cost_usd': 0.49 } } }),
    createRunSpans({ call: { error: 'Handled' } }),
    createRunSpans({ outcome: 'cancelled' }),
    createRunSpans({ outcome: 'paused' }),
    createRunSpans({ call: { attributes: { 'spanglass.guardrail.decision': 'allowed' } } }),
    createRunSpans({ call: { attributes: { 'spanglass.cost.usd': 'unknown' } } }),
  ].flat();
  const allSpans = [...expectedSpans, ...otherSpans];
  for (const span of allSpans) await sendSpans(collector, [span]);
  await waitForSampler(collector);

  for (const sink of [backends.tempo, backends.phoenix]) {
    const spans = sink.spans().filter(({ traceId }) => getTraceIds(allSpans).has(traceId));
    expect(getTraceIds(spans)).toEqual(getTraceIds(expectedSpans));
    expect(spans).toHaveLength(expectedSpans.length);
  }
  expect(await getTraceIdsWithContent(allSpans)).toEqual(getTraceIds(expectedSpans));
  expect(await getTraceIdsWithContent(otherSpans, 'otel.status_description')).toEqual(new Set());
  expect(await countStoredRows('spans', allSpans)).toBe(allSpans.length);
  await collector.stop();
});

test('in production 10% is sampled, the same for spans and logs, and totals are exact', async () => {
  const collector = await backends.startCollector(
    readComposeEnvironment('docker-compose.production.yml', 'collector'),
  );
  const traceIds = Array.from({ length: 1000 }, (_, index) => `a${index}`.padStart(32, '0'));
  const call = { attributes: { 'gen_ai.usage.input_tokens': 580 } };
  const spans = traceIds.flatMap((traceId) => createRunSpans({ traceId, call }));
  const attributes = { 'gen_ai.output.messages': '["Hi"]' };
  await sendSpans(collector, spans);
  await sendLogs(
    collector,
    traceIds.map((traceId) => ({ traceId, attributes, eventName: 'said', body: 'Hi' })),
  );
  await waitForSampler(collector);

  const sampledIds = getSampledTraceIds(backends.tempo, spans);
  expect(sampledIds.size).toBeGreaterThan(70);
  expect(sampledIds.size).toBeLessThan(130);
  expect(getSampledTraceIds(backends.phoenix, spans)).toEqual(sampledIds);
  for (const name of ['gen_ai.input.messages', 'gen_ai.output.messages', 'said']) {
    expect(await getTraceIdsWithContent(spans, name)).toEqual(sampledIds);
  }
  expect(await countStoredRows('records', spans)).toBe(1000);
  expect(
    await backends.clickhouse.queryNumber(
      `SELECT sum(input_tokens) FROM model_calls WHERE ${buildTraceFilter(spans)}`,
    ),
  ).toBe(580_000);
  await collector.stop();
});

test('after an error past the decision wait, metadata is complete and later spans are sampled', async () => {
  const collector = await backends.startCollector({
    SPANGLASS_SAMPLE_PERCENT: '0',
    SPANGLASS_SAMPLE_WAIT: '1s',
  });
  const [call, root] = createRunSpans({ outcome: 'failed' });
  await sendSpans(collector, [call]);
  await retryUntilPasses(async () => expect(await collector.readSelfMetric(...DROPPED)).toBe(1));
  await sendSpans(collector, [root]);
  await waitForSampler(collector);
  expect(await countStoredRows('spans', [root])).toBe(2);
  expect(backends.tempo.spans(root.traceId)).toHaveLength(1);
  await collector.stop();
});

test('a burst of 300 runs with capacity for 100 samples the 47 failed, and counts evictions', async () => {
  const collector = await backends.startCollector({
    SPANGLASS_SAMPLE_PERCENT: '0',
    SPANGLASS_SAMPLE_TRACES: '100',
    COLLECTOR_SCRAPE_INTERVAL: '1s',
  });
  const prometheus = await startPrometheus([collector]);
  try {
    const runs = Array.from({ length: 300 }, (_, index) =>
      createRunSpans({ outcome: index % 6 === 0 && index < 282 ? 'failed' : 'ok' }),
    );
    const spans = runs.flat();
    await sendSpans(collector, spans);
    const counts = [
      [47, { outcome: 'failed' }],
      [253, { outcome: 'ok' }],
    ];
    await sendMetrics(collector, [createDeltaCounter('burst.runs', counts)]);
    await waitForSampler(collector);

    expect(getSampledTraceIds(backends.tempo, spans).size).toBe(47);
    expect(await countStoredRows('spans', spans)).toBe(600);
    expect(sumMetric(await collector.fetchMetricsPage(), 'burst_runs_total')).toBe(300);
    // Each is one sample from a sender that has exited, which a plain increase() would miss.
    await retryUntilPasses(async () => {
      expect(await prometheus.queryNumber('sum(burst_runs_total{outcome="failed"})')).toBe(47);
      expect(
        await prometheus.queryNumber(
          'sum(max_over_time(burst_runs_total[5m]) - min_over_time(burst_runs_total[5m]))',
        ),
      ).toBe(300);
      expect(
        await prometheus.queryNumber('sum(increase(burst_runs_total[5m]))'),
      ).toBeGreaterThanOrEqual(300);
      const evicted = await prometheus.queryNumber('spanglass:sampler_evicted_traces');
      expect(evicted).toBeGreaterThanOrEqual(253 - 100);
      expect(evicted).toBeLessThan(253 - 100 + 47);
    });
  } finally {
    await Promise.all([prometheus.stop(), collector.stop()]);
  }
});
