import { compareText } from '../aggregation.ts';
import type { RunSample, Unit } from './result.ts';

/** Absolute differences for ratios and scores. For other measures, a ratio of the baseline. */
export const DEFAULT_THRESHOLDS = {
  failures: 0.01,
  timeouts: 0.02,
  scores: 0.05,
  tokens: 0.1,
  cost: 0.1,
  'tool-calls': 0.2,
  'side-effects': 0.05,
  latency: 0.2,
} as const;

/**
 * A non-significant change above the threshold is noise only if its confidence bound exceeds the
 * threshold by at most this.
 */
export const MAX_NOISE_MARGINS: Record<keyof typeof DEFAULT_THRESHOLDS, number> = {
  failures: 0.2,
  timeouts: 0.2,
  scores: 0.2,
  tokens: 0.75,
  cost: 0.75,
  'tool-calls': 0.75,
  'side-effects': 0.3,
  latency: 1,
};

export interface Measure {
  name: string;
  group: keyof typeof DEFAULT_THRESHOLDS;
  unit: Unit;
  getValue(run: RunSample): number | null;
  /** Whether `getValue(run)` is only a lower bound. Such a run is excluded from the measure. */
  isPartial?(run: RunSample): boolean;
  /** The quantile to compare. Without it, the means are compared. */
  quantile?: number;
  /** The lower limit on the baseline that scales the threshold, which would otherwise be near 0. */
  minBaseline?: number;
  /** The run count that this measure requires, if higher than the gate's minimum. */
  minRuns?: number;
  /** A human score: 1 is best, and an unreleased version has none. */
  isHumanScore?: boolean;
}

const LATENCY_FIELDS = {
  group: 'latency',
  unit: 'ms',
  getValue: (run: RunSample) => run.durationMs,
  minBaseline: 500,
} as const;

const hasMissingSpans = (run: RunSample): boolean => run.partial;

const OUTCOME_MEASURES: Measure[] = [
  { name: 'failures', group: 'failures', unit: 'share', getValue: (run) => Number(run.failed) },
  {
    name: 'timeouts',
    group: 'timeouts',
    unit: 'share',
    getValue: (run) => Number(run.timedOut),
    isPartial: hasMissingSpans,
  },
];

const CALL_COUNT_FIELDS = { unit: 'calls', minBaseline: 1, isPartial: hasMissingSpans } as const;

const USAGE_MEASURES: Measure[] = [
  {
    name: 'tokens',
    group: 'tokens',
    unit: 'tokens',
    getValue: (run) => run.tokens,
    isPartial: (run) => run.partial || run.callsWithoutUsage > 0,
  },
  {
    name: 'cost',
    group: 'cost',
    unit: 'usd',
    getValue: (run) => run.costUsd,
    isPartial: (run) => run.partial || run.unpricedCalls > 0,
  },
  {
    name: 'tool-calls',
    group: 'tool-calls',
    ...CALL_COUNT_FIELDS,
    getValue: (run) => run.toolCalls,
  },
  {
    name: 'side-effects',
    group: 'side-effects',
    ...CALL_COUNT_FIELDS,
    getValue: (run) => run.sideEffects,
  },
  { name: 'latency-p50', ...LATENCY_FIELDS, quantile: 0.5 },
  { name: 'latency-p95', ...LATENCY_FIELDS, quantile: 0.95, minRuns: 100 },
];

const MAX_SCORES = 50;

/** Returns a measure for each of the `MAX_SCORES` most frequent scores. */
function createScoreMeasures(runs: readonly RunSample[]): Measure[] {
  const scoresByKey = Map.groupBy(
    runs.flatMap((run) => run.scores),
    ({ name, isHumanScore }) => `${Number(isHumanScore)}${name}`,
  );
  return [...scoresByKey]
    .sort(([a, left], [b, right]) => right.length - left.length || compareText(a, b))
    .slice(0, MAX_SCORES)
    .flatMap(([, scores]) => scores.slice(0, 1))
    .map(({ name, isHumanScore }) => ({
      name,
      group: 'scores',
      unit: 'score',
      isHumanScore,
      getValue: (run) =>
        run.scores.find((score) => score.name === name && score.isHumanScore === isHumanScore)
          ?.score ?? null,
    }));
}

export const isUsageMeasure = (measure: Measure): boolean => USAGE_MEASURES.includes(measure);

export function createMeasures(runs: readonly RunSample[]): Measure[] {
  return [...OUTCOME_MEASURES, ...createScoreMeasures(runs), ...USAGE_MEASURES];
}
