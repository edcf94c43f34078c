// Synthetic traffic, as the series that Prometheus would scrape from the Collector.
import { getSeriesName } from '@spanglass/codegen/monitoring/series-names';
import { Metric, type MetricDefinition } from '@spanglass/semconv';

/** The traffic of one service in one minute. */
export const DEFAULT_TRAFFIC = {
  runs: 50,
  failed: 0.02,
  outcome: 'failed',
  /** This ratio of the runs takes `slowSeconds`, and the rest `seconds`. */
  slow: 0.02,
  slowSeconds: 12,
  seconds: 2,
  tokensPerRun: 3000,
  usdPerRun: 0.001,
  callErrors: 0.02,
  errorType: 'RateLimitError',
  answering: 'gpt-4o-2024-08-06',
  firstChunkSeconds: 4.9,
  toolFailures: 0.08,
  intercepted: 0.02,
  guarded: true,
  highScores: 0,
  tokenMark: 10_000,
  marks: 1,
  quotaLeft: 0.5,
  feature: 'orders',
  senderDrops: 0,
  collectorDrops: 0,
  evictions: 0,
  queueUsed: 0.1,
  collectorUp: true,
  /** A change of this value resets the counters. */
  start: 0,
  /** The sender uses cumulative temporality, so its counters reset when it restarts. */
  cumulative: false,
};
export type MinuteTraffic = typeof DEFAULT_TRAFFIC;

// Only the bucket edges around the values that the tests use, which halves promtool's time.
const EDGES = [0.7, 1.28, 2.56, 5, 5.12, 10.24, 15, 20.48, 30, 40.96];

type Entry = [series: string, value: number];

const formatSeries = (name: string, ...labels: string[]): string => `${name}{${labels.join(',')}}`;

function getApplicationCounts(minute: MinuteTraffic): Entry[] {
  const { runs, failed, slow, callErrors, toolFailures, intercepted, highScores } = minute;
  const sender = [
    'job="shop",instance="a",gen_ai_agent_name="support"',
    `spanglass_feature="${minute.feature}"`,
    ...(minute.cumulative ? [] : [`counted_since="${minute.start}"`]),
  ];
  const createCounterEntry = (
    metric: MetricDefinition,
    value: number,
    ...labels: string[]
  ): Entry => [formatSeries(getSeriesName(metric), ...sender, ...labels), value];
  const createHistogramEntry = (
    metric: MetricDefinition,
    suffix: string,
    value: number,
    ...labels: string[]
  ) => [formatSeries(`${getSeriesName(metric)}_${suffix}`, ...sender, ...labels), value] as Entry;
  const createBucketEntries = (
    metric: MetricDefinition,
    values: number[][],
    labels: string,
  ): Entry[] =>
    [...metric.buckets.filter((edge) => EDGES.includes(edge)), Infinity].map((edge) => {
      const cumulativeCount = values.reduce(
        (sum, [value, times]) => sum + (value <= edge ? times : 0),
        0,
      );
      return createHistogramEntry(
        metric,
        'bucket',
        cumulativeCount,
        labels,
        `le="${edge === Infinity ? '+Inf' : edge}"`,
      );
    });
  const model = 'gen_ai_provider_name="openai",gen_ai_request_model="gpt-4o"';
  const formatToolLabels = (status: string) =>
    `gen_ai_tool_name="refund",spanglass_tool_status="${status}"`;
  const createDecisionEntry = (decision: string, ratio: number): Entry =>
    createCounterEntry(
      Metric.guardrailDecisions,
      minute.guarded ? runs * ratio : 0,
      `spanglass_guardrail_name="policy",spanglass_guardrail_decision="${decision}"`,
    );
  const responseModelLabel = `gen_ai_response_model="${minute.answering}"`;
  const durations = [
    [minute.seconds, runs * (1 - slow)],
    [minute.slowSeconds, runs * slow],
  ];
  const scores = [
    [0.7, runs],
    [0.8, highScores],
  ];
  const check = 'gen_ai_evaluation_name="hallucination",spanglass_evaluation_source="check"';
  const dropLabels = 'spanglass_signal="traces",spanglass_drop_reason="queue_full"';
  return [
    createCounterEntry(Metric.runs, runs * (1 - failed), 'spanglass_run_outcome="ok"'),
    createCounterEntry(Metric.runs, runs * failed, `spanglass_run_outcome="${minute.outcome}"`),
    createHistogramEntry(Metric.agentDuration, 'count', runs),
    ...createBucketEntries(Metric.agentDuration, durations, 'spanglass_run_root="true"'),
    createHistogramEntry(Metric.runTokens, 'count', runs),
    createHistogramEntry(Metric.runTokens, 'sum', runs * minute.tokensPerRun),
    createCounterEntry(
      Metric.tokenMarks,
      minute.marks,
      `spanglass_run_token_mark="${minute.tokenMark}"`,
    ),
    createCounterEntry(Metric.cost, runs * minute.usdPerRun, model),
    createHistogramEntry(
      Metric.inferenceDuration,
      'count',
      runs * (1 - callErrors),
      model,
      responseModelLabel,
    ),
    createHistogramEntry(
      Metric.inferenceDuration,
      'count',
      runs * callErrors,
      model,
      `error_type="${minute.errorType}"`,
    ),
    ...createBucketEntries(Metric.timeToFirstChunk, [[minute.firstChunkSeconds, runs]], model),
    createCounterEntry(Metric.toolCalls, runs * (1 - toolFailures), formatToolLabels('completed')),
    createCounterEntry(Metric.toolCalls, runs * toolFailures, formatToolLabels('timed_out')),
    createCounterEntry(Metric.toolCalls, runs, formatToolLabels('skipped')),
    createDecisionEntry('allowed', 1 - intercepted),
    createDecisionEntry('blocked', intercepted),
    ...createBucketEntries(Metric.evaluationScore, scores, check),
    createCounterEntry(Metric.dropped, minute.senderDrops, dropLabels),
  ];
}

const COLLECTOR = 'job="otelcol",instance="collector"';
const TEMPO = 'exporter="otlp_grpc/tempo"';
const SAMPLER = 'otelcol_processor_tail_sampling';

const getCollectorCounts = ({ runs, collectorDrops, evictions }: MinuteTraffic): Entry[] => [
  [formatSeries('otelcol_exporter_sent_spans_total', COLLECTOR, TEMPO), runs],
  [formatSeries('otelcol_exporter_enqueue_failed_spans_total', COLLECTOR, TEMPO), collectorDrops],
  [formatSeries(`${SAMPLER}_sampling_trace_removal_age_count`, COLLECTOR), runs + evictions],
  [
    formatSeries(`${SAMPLER}_global_count_traces_sampled_total`, COLLECTOR, 'decision="sampled"'),
    runs,
  ],
];

function getGauges({ quotaLeft, queueUsed }: MinuteTraffic): Entry[] {
  const quota = 'job="shop",gen_ai_request_model="gpt-4o",spanglass_rate_limit_kind="tokens"';
  const queue = [COLLECTOR, TEMPO, 'data_type="traces"'];
  return [
    [formatSeries('up', COLLECTOR), 1],
    [formatSeries(getSeriesName(Metric.rateLimitRemaining), quota), 1000 * quotaLeft],
    [formatSeries(getSeriesName(Metric.rateLimitSize), quota), 1000],
    [formatSeries('otelcol_exporter_queue_size', ...queue), 1000 * queueUsed],
    [formatSeries('otelcol_exporter_queue_capacity', ...queue), 1000],
  ];
}

/**
 * promtool's `input_series`, a sample every `step` minutes. A counter appears with its first count,
 * without a zero before it, and becomes stale when the Collector is down or the counters reset.
 */
export function generateInputSeries(
  minutes: number,
  step: number,
  getChanges: (minute: number) => Partial<MinuteTraffic> | false,
): { series: string; values: string }[] {
  const scrapes: Map<string, number>[] = [];
  let totals = new Map<string, number>();
  let { start } = DEFAULT_TRAFFIC;
  for (let minuteIndex = 0; minuteIndex <= minutes; minuteIndex += step) {
    const minute = { ...DEFAULT_TRAFFIC, ...getChanges(minuteIndex) };
    if (minute.start !== start) [start, totals] = [minute.start, new Map()];
    // A sample covers the preceding interval, so the first sample has no counts.
    const counts =
      minuteIndex > 0 ? [...getApplicationCounts(minute), ...getCollectorCounts(minute)] : [];
    for (const [name, value] of minute.collectorUp ? counts : []) {
      const isEmptyBucket = name.includes('_bucket{') && minute.runs > 0;
      if (value > 0 || isEmptyBucket) totals.set(name, (totals.get(name) ?? 0) + value * step);
    }
    const scrapedValues = new Map(minute.collectorUp ? [...totals, ...getGauges(minute)] : []);
    scrapes.push(
      scrapedValues.set('up{job="collector",instance="c:8889"}', Number(minute.collectorUp)),
    );
  }
  const names = new Set(scrapes.flatMap((scrape) => [...scrape.keys()]));
  return [...names].map((name) => ({
    series: name,
    values: scrapes
      .map((scrape, index) => scrape.get(name) ?? (scrapes[index - 1]?.has(name) ? 'stale' : '_'))
      .join(' '),
  }));
}
