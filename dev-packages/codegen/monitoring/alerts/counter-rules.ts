// increase() extrapolates, and misses the first sample of a series. Each evaluation therefore
// records a snapshot of every counter (`:seen`) and its increment since the previous snapshot
// (`:added`). The sum of increments over a window is exact, even for a one-shot job and across
// restarts.
import { EVALUATION_FEATURE } from '@spanglass/core';
import { Metric } from '@spanglass/semconv';
import {
  AGENT,
  buildExactMatchRegex,
  getLabelName,
  MODEL,
  NEW_FEATURE,
  PROVIDER,
  getSeriesName,
  SERVICE,
} from '../series-names.ts';

export interface RecordingRule {
  record: string;
  expr: string;
}

interface Source {
  series: string;
  by: string[];
  /** A histogram needs its empty buckets. Other counters are recorded only when they increase. */
  buckets?: true;
}

export const BY_AGENT: string[] = [SERVICE, AGENT, NEW_FEATURE];
export const BY_MODEL: string[] = [SERVICE, PROVIDER, MODEL, NEW_FEATURE];
export const NOT_EVALUATOR: string = `${getLabelName('feature')}!="${EVALUATION_FEATURE}"`;

const buildApplicationSelector = (name: string, ...matchers: string[]): string =>
  `${name}{${[...matchers, NOT_EVALUATOR].join(', ')}}`;
const MODEL_CALLS = [Metric.inferenceDuration, Metric.embeddingsDuration].map(
  (metric) => `${getSeriesName(metric)}_count`,
);

export type CounterName =
  | 'runs'
  | 'agent_calls'
  | 'run_seconds'
  | 'run_tokens'
  | 'runs_with_tokens'
  | 'token_marks'
  | 'model_calls'
  | 'first_chunk_seconds'
  | 'tool_calls'
  | 'guardrail_decisions'
  | 'scores'
  | 'cost_usd'
  | 'sender_drops';

const SOURCES: Record<CounterName, Source> = {
  runs: {
    series: buildApplicationSelector(getSeriesName(Metric.runs)),
    by: [...BY_AGENT, getLabelName('runOutcome')],
  },
  agent_calls: {
    series: buildApplicationSelector(`${getSeriesName(Metric.agentDuration)}_count`),
    by: BY_AGENT,
  },
  run_seconds: {
    series: buildApplicationSelector(
      `${getSeriesName(Metric.agentDuration)}_bucket`,
      `${getLabelName('runRoot')}="true"`,
    ),
    by: BY_AGENT,
    buckets: true,
  },
  run_tokens: {
    series: buildApplicationSelector(`${getSeriesName(Metric.runTokens)}_sum`),
    by: BY_AGENT,
  },
  runs_with_tokens: {
    series: buildApplicationSelector(`${getSeriesName(Metric.runTokens)}_count`),
    by: BY_AGENT,
  },
  token_marks: {
    series: buildApplicationSelector(getSeriesName(Metric.tokenMarks)),
    by: [SERVICE, AGENT, getLabelName('tokenMark')],
  },
  model_calls: {
    series: buildApplicationSelector('', `__name__=~${buildExactMatchRegex(MODEL_CALLS)}`),
    by: [...BY_MODEL, getLabelName('responseModel'), getLabelName('errorType')],
  },
  first_chunk_seconds: {
    series: buildApplicationSelector(`${getSeriesName(Metric.timeToFirstChunk)}_bucket`),
    by: BY_MODEL,
    buckets: true,
  },
  tool_calls: {
    series: buildApplicationSelector(getSeriesName(Metric.toolCalls)),
    by: [SERVICE, NEW_FEATURE, getLabelName('toolName'), getLabelName('toolStatus')],
  },
  guardrail_decisions: {
    series: buildApplicationSelector(getSeriesName(Metric.guardrailDecisions)),
    by: [...BY_AGENT, getLabelName('guardrailName'), getLabelName('guardrailDecision')],
  },
  scores: {
    series: buildApplicationSelector(
      `${getSeriesName(Metric.evaluationScore)}_bucket`,
      `${getLabelName('evaluationSource')}=~"check|model"`,
    ),
    by: [...BY_AGENT, getLabelName('evaluationName')],
    buckets: true,
  },
  // Cost includes evaluator calls.
  cost_usd: { series: getSeriesName(Metric.cost), by: [...BY_AGENT, getLabelName('feature')] },
  sender_drops: {
    series: getSeriesName(Metric.dropped),
    by: [SERVICE, getLabelName('signal'), getLabelName('dropReason')],
  },
};

const COLLECTOR = 'up{job="otelcol"}';

/** Present if the Collector was scraped at `offset`, so that a series without a snapshot is new. */
const buildWasScrapedQuery = (offset: string): string =>
  `last_over_time(${COLLECTOR}[50m] offset ${offset})`;

/**
 * Absent just after a long outage, when a series without a snapshot may already have been counted.
 */
const SNAPSHOTS_COMPLETE: RecordingRule = {
  record: 'spanglass:notes_are_whole',
  expr: `count(${buildWasScrapedQuery('30s')} or absent_over_time(${COLLECTOR}[7d] offset 30s))`,
};
const WHERE_SNAPSHOTS_COMPLETE = `and on () count_over_time(${SNAPSHOTS_COMPLETE.record}[1s])`;

/** `selectFromZero` selects the series that count from 0 if they have no snapshot or were reset. */
function buildIncrementQuery(name: string, selectFromZero: (snapshot: string) => string[]): string {
  const snapshot = `spanglass:${name}:seen`;
  const increment = `${snapshot} - last_over_time(${snapshot}[1h] offset 1ms) >= 0`;
  return [increment, ...selectFromZero(snapshot)].join('\nor ');
}

function createSenderRules(name: string, source: Source, newFeatures: string[]): RecordingRule[] {
  let incrementQuery = buildIncrementQuery(name, (snapshot) => [
    `${snapshot}{counted_since!=""} ${WHERE_SNAPSHOTS_COMPLETE}`,
    // After an outage, a cumulative sender's existing series reappear with a delay.
    `${snapshot} and on () ${buildWasScrapedQuery('5m')}`,
    `${snapshot} and min_over_time(${source.series}[2m]) == 0`,
  ]);
  if (newFeatures.length > 0) {
    incrementQuery = `label_replace(${incrementQuery}, "${NEW_FEATURE}", "$0", "${getLabelName('feature')}", ${buildExactMatchRegex(newFeatures)})`;
  }
  const groupLabels = source.buckets ? [...source.by, 'le'] : source.by;
  return [
    { record: `spanglass:${name}:seen`, expr: source.series },
    {
      record: `spanglass:${name}:added`,
      expr: `sum by (${groupLabels.join(', ')}) (\n${incrementQuery}\n)${source.buckets ? '' : ' > 0'}`,
    },
  ];
}

const ITEMS =
  'otelcol_(?:receiver|exporter)_(accepted|refused|sent|send_failed|enqueue_failed)_(spans|log_records|metric_points)_total';
const extractLabelFromName = (series: string, labelName: string, group: string): string =>
  `label_replace(${series}, "${labelName}", "${group}", "__name__", "${ITEMS}")`;

/** The Collector's internal counters, labeled by outcome (`fate`) and data type (`item`). */
const COLLECTOR_RULES: RecordingRule[] = [
  {
    record: 'spanglass:collector_items:seen',
    expr: [
      extractLabelFromName(
        extractLabelFromName(`{__name__=~"${ITEMS}"}`, 'fate', '$1'),
        'item',
        '$2',
      ),
      'label_replace(otelcol_deltatocumulative_datapoints_total{error!=""}, "fate", "not_counted", "", "")',
      'label_replace(otelcol_processor_tail_sampling_global_count_traces_sampled_total, "fate", "$0", "decision", ".+")',
    ].join('\nor '),
  },
  {
    record: 'spanglass:collector_items:added',
    expr: `sum by (instance, receiver, exporter, fate, item) (\n${buildIncrementQuery('collector_items', (snapshot) => [`${snapshot} ${WHERE_SNAPSHOTS_COMPLETE}`])}\n) > 0`,
  },
];

export function createCounterRules(newFeatures: string[]): RecordingRule[] {
  return [
    SNAPSHOTS_COMPLETE,
    ...Object.entries(SOURCES).flatMap(([name, source]) =>
      createSenderRules(name, source, newFeatures),
    ),
    ...COLLECTOR_RULES,
  ];
}

export interface Window {
  duration: string;
  offset?: string;
  where?: string;
}

export function buildTotalQuery(
  name: CounterName | 'collector_items',
  groupLabels: string[],
  { duration, offset, where }: Window,
): string {
  const range = `spanglass:${name}:added${where ? `{${where}}` : ''}[${duration}]`;
  return `sum by (${groupLabels.join(', ')}) (sum_over_time(${range}${offset ? ` offset ${offset}` : ''}))`;
}

/** Has a value only if counter `name` has samples that are at least `days` days old. */
export const buildHasHistoryQuery = (
  name: CounterName,
  groupLabels: string[],
  days: number,
): string => buildTotalQuery(name, groupLabels, { duration: '7d', offset: `${days}d` });
