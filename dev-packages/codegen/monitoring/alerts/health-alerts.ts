import { FAILED_OUTCOMES, Metric } from '@spanglass/semconv';
import {
  buildExactMatchRegex,
  getLabelName,
  MODEL,
  NEW_FEATURE,
  QUOTA_REMAINING,
  SERVICE,
} from '../series-names.ts';
import { FAILED_TOOL_STATUSES, EXECUTED_TOOL_STATUSES } from '../status-groups.ts';
import {
  MODEL_TEMPLATE,
  type Alert,
  AGENT_TEMPLATE,
  buildBucketMatcher,
  DECIMAL,
  INF_BUCKET,
  PERCENT,
  RECENT_WINDOW,
  formatLabelTemplate,
} from './alert.ts';
import {
  BY_AGENT,
  BY_MODEL,
  type CounterName,
  buildTotalQuery,
  type Window,
} from './counter-rules.ts';
import type { Settings } from './settings.ts';

const TIMINGS = {
  run_seconds: { by: BY_AGENT, edges: Metric.agentDuration.buckets },
  first_chunk_seconds: { by: BY_MODEL, edges: Metric.timeToFirstChunk.buckets },
};
type Timing = keyof typeof TIMINGS;

const buildQuantileQuery = (name: Timing, rank: number, window: Window): string =>
  `histogram_quantile(${rank}, ${buildTotalQuery(name, [...TIMINGS[name].by, 'le'], window)})`;
const buildSampleCountQuery = (name: Timing, window: Window, labelMatcher = INF_BUCKET): string =>
  buildTotalQuery(name, TIMINGS[name].by, { ...window, where: labelMatcher });

export function createHealthAlerts({ failures, latency, rateLimit, minimum }: Settings): Alert[] {
  const recentWindow = { duration: RECENT_WINDOW };

  function buildFailureConditions(
    name: CounterName,
    groupLabels: string[],
    percent: number,
    failureMatcher: string,
    totalMatcher?: string,
  ): string[] {
    const buildFailureCountQuery = (duration: string): string =>
      buildTotalQuery(name, groupLabels, { duration, where: failureMatcher });
    const buildMinTrafficQuery = (duration: string): string =>
      `(${buildTotalQuery(name, groupLabels, { duration, where: totalMatcher })} >= ${minimum.traffic})`;
    const buildFailureRateQuery = (duration: string): string =>
      `(${buildFailureCountQuery(duration)} >= ${minimum.affected})\n/ ${buildMinTrafficQuery(duration)}\n> ${percent} / 100`;
    // The 6h window detects failures of an agent whose traffic is below the minimum for 15m.
    return [
      `${buildFailureRateQuery(RECENT_WINDOW)}\nor (\n${buildFailureRateQuery('6h')}\nand ${buildFailureCountQuery('1h')}\nunless ${buildMinTrafficQuery(RECENT_WINDOW)}\n)`,
    ];
  }

  function buildLatencyConditions(name: Timing, rank: number, seconds: number): string[] {
    const edge = TIMINGS[name].edges?.findLast((boundary) => boundary <= seconds) ?? 0.01;
    return [
      `${buildQuantileQuery(name, rank, recentWindow)} > ${seconds}`,
      `${buildSampleCountQuery(name, recentWindow)} >= ${minimum.traffic}`,
      `${buildSampleCountQuery(name, recentWindow)} - ${buildSampleCountQuery(name, recentWindow, buildBucketMatcher(edge))} >= ${minimum.affected}`,
    ];
  }

  const [today, yesterday] = [{ duration: '30m' }, { duration: '30m', offset: '1d' }];
  const status = getLabelName('toolStatus');
  const error = getLabelName('errorType');
  return [
    {
      name: 'RunFailures',
      severity: 'critical',
      conditions: buildFailureConditions(
        'runs',
        BY_AGENT,
        failures.runPercent,
        `${getLabelName('runOutcome')}=~${buildExactMatchRegex(FAILED_OUTCOMES)}`,
      ),
      summary: `${PERCENT} of the runs of ${AGENT_TEMPLATE} failed`,
    },
    {
      name: 'ModelCallErrors',
      severity: 'critical',
      conditions: buildFailureConditions(
        'model_calls',
        BY_MODEL,
        failures.modelCallPercent,
        `${error}!="", ${error}!~".*AbortError"`,
      ),
      summary: `${PERCENT} of the calls to ${MODEL_TEMPLATE} failed`,
    },
    {
      name: 'ToolFailures',
      severity: 'warning',
      conditions: buildFailureConditions(
        'tool_calls',
        [SERVICE, NEW_FEATURE, getLabelName('toolName')],
        failures.toolPercent,
        `${status}=~${buildExactMatchRegex(FAILED_TOOL_STATUSES)}`,
        `${status}=~${buildExactMatchRegex(EXECUTED_TOOL_STATUSES)}`,
      ),
      summary: `${PERCENT} of the calls to ${formatLabelTemplate(getLabelName('toolName'))} in ${formatLabelTemplate(SERVICE)} failed`,
    },
    {
      name: 'RunLatencyP95',
      severity: 'warning',
      conditions: buildLatencyConditions('run_seconds', 0.95, latency.runP95Seconds),
      summary: `The p95 of ${AGENT_TEMPLATE} is about ${DECIMAL} s`,
    },
    {
      name: 'RunLatencyP99',
      severity: 'critical',
      conditions: buildLatencyConditions('run_seconds', 0.99, latency.runP99Seconds),
      summary: `The p99 of ${AGENT_TEMPLATE} is about ${DECIMAL} s`,
    },
    {
      name: 'SlowFirstChunk',
      severity: 'warning',
      conditions: buildLatencyConditions('first_chunk_seconds', 0.95, latency.firstChunkP95Seconds),
      summary: `The p95 time to the first chunk of ${MODEL_TEMPLATE} is about ${DECIMAL} s`,
    },
    {
      name: 'LatencyAnomaly',
      severity: 'warning',
      for: '10m',
      conditions: [
        `(${buildQuantileQuery('run_seconds', 0.95, today)} > ${latency.anomalyMinimumSeconds})\n/ ${buildQuantileQuery('run_seconds', 0.95, yesterday)}\n> ${latency.anomalyFactor}`,
        `${buildSampleCountQuery('run_seconds', today)} >= ${minimum.traffic}`,
        `${buildSampleCountQuery('run_seconds', yesterday)} >= ${minimum.traffic}`,
      ],
      summary: `The p95 of ${AGENT_TEMPLATE} is about ${DECIMAL} times that of this time yesterday`,
    },
    {
      name: 'RateLimitLow',
      severity: 'warning',
      // Quotas refill, so the last value from an idle process is stale. Require recent calls.
      conditions: [
        `${QUOTA_REMAINING} < ${rateLimit.remainingPercent} / 100\nand on (${MODEL}) ${buildTotalQuery('model_calls', [MODEL], { duration: '5m' })}`,
      ],
      summary: `${PERCENT} of the quota of ${formatLabelTemplate(getLabelName('rateLimitKind'))} for ${formatLabelTemplate(MODEL)} remains`,
    },
  ];
}
