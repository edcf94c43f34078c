// Two-sample tests: the difference between two samples, with confidence bounds and p-values.
import { countBy, sumBy } from '../aggregation.ts';
import { computeFisherLogP } from '../triage/fisher.ts';
import type { Ratio } from '../triage/result.ts';

type Values = readonly number[];

export interface Difference {
  baseline: number;
  candidate: number;
  /** One-sided 95% confidence bounds on `candidate - baseline`. */
  low: number;
  high: number;
  /** One-sided p-values. */
  pHigher: number;
  pLower: number;
}

/** A point estimate with its one-sided 95% confidence bounds. */
type Estimate = [low: number, value: number, high: number];

const Z_95 = 1.645;
/** With fewer values, the normal approximation of the mean is too inaccurate for a test. */
const MIN_MEAN_SAMPLE_SIZE = 5;

/** The normal distribution's upper tail, to 1e-7: Abramowitz and Stegun, 26.2.17. */
export function computeNormalTail(z: number): number {
  if (z < 0) return 1 - computeNormalTail(-z);
  const t = 1 / (1 + 0.231_641_9 * z);
  const terms = [1.330_274_429, -1.821_255_978, 1.781_477_937, -0.356_563_782, 0.319_381_53];
  const series = terms.reduce((sum, term) => (sum + term) * t, 0);
  return (series * Math.exp((-z * z) / 2)) / Math.sqrt(2 * Math.PI);
}

/** Bounds the difference with Newcombe's method, and computes p-values with Fisher's exact test. */
function compareEstimates(
  baselineStats: Estimate,
  candidateStats: Estimate,
  ratios: [Ratio, Ratio],
): Difference {
  const change = candidateStats[1] - baselineStats[1];
  return {
    baseline: baselineStats[1],
    candidate: candidateStats[1],
    low:
      change -
      Math.hypot(candidateStats[1] - candidateStats[0], baselineStats[2] - baselineStats[1]),
    high:
      change +
      Math.hypot(candidateStats[2] - candidateStats[1], baselineStats[1] - baselineStats[0]),
    pHigher: Math.exp(computeFisherLogP(ratios[1], ratios[0])),
    pLower: Math.exp(computeFisherLogP(ratios[0], ratios[1])),
  };
}

const getRatioAbove = (values: Values, cutoff: number): Ratio => ({
  count: countBy(values, (value) => value > cutoff),
  of: values.length,
});

export function computeWilsonInterval({ count, of: total }: Ratio): Estimate {
  const center = (count + Z_95 ** 2 / 2) / (total + Z_95 ** 2);
  const halfWidth =
    (Z_95 * Math.sqrt((count * (total - count)) / total + Z_95 ** 2 / 4)) / (total + Z_95 ** 2);
  return [center - halfWidth, count / total, center + halfWidth];
}

function computeMoments(values: Values): { mean: number; sumOfSquares: number; variance: number } {
  // Shift by the first value, so that identical values have a variance of exactly 0.
  const [origin = 0] = values;
  const mean = origin + sumBy(values, (value) => value - origin) / values.length;
  const sumOfSquares = sumBy(values, (value) => (value - mean) ** 2);
  return {
    mean,
    sumOfSquares,
    variance: sumOfSquares / Math.max(values.length - 1, 1) / values.length,
  };
}

const isBinary = (value: number): boolean => value === 0 || value === 1;

export function compareMeans(baseline: Values, candidate: Values): Difference {
  if (baseline.every(isBinary) && candidate.every(isBinary)) {
    const ratios: [Ratio, Ratio] = [getRatioAbove(baseline, 0), getRatioAbove(candidate, 0)];
    return compareEstimates(
      computeWilsonInterval(ratios[0]),
      computeWilsonInterval(ratios[1]),
      ratios,
    );
  }
  const [baselineStats, candidateStats] = [computeMoments(baseline), computeMoments(candidate)];
  const change = candidateStats.mean - baselineStats.mean;
  const standardError = Math.sqrt(baselineStats.variance + candidateStats.variance);
  const weight = 1 / baseline.length + 1 / candidate.length;
  const sumOfSquares =
    baselineStats.sumOfSquares + candidateStats.sumOfSquares + change ** 2 / weight;
  const permutationError = Math.sqrt(
    (weight * sumOfSquares) / (baseline.length + candidate.length - 1),
  );
  // With heavy tails and unequal sample sizes, either standard error alone gives false positives.
  const z = change && change / Math.max(standardError, permutationError);
  const isTestable = Math.min(baseline.length, candidate.length) >= MIN_MEAN_SAMPLE_SIZE;
  return {
    baseline: baselineStats.mean,
    candidate: candidateStats.mean,
    low: change - Z_95 * standardError,
    high: change + Z_95 * standardError,
    pHigher: isTestable ? computeNormalTail(z) : 1,
    pLower: isTestable ? computeNormalTail(-z) : 1,
  };
}

/** Interpolates linearly between ranks, as the report's percentiles do. */
function interpolateQuantile(sorted: Float64Array, level: number): number {
  const rank = Math.min(Math.max(level, 0), 1) * (sorted.length - 1);
  const [lowerValue = 0, upperValue = lowerValue] = sorted.subarray(Math.floor(rank));
  return lowerValue + (upperValue - lowerValue) * (rank % 1);
}

function estimateQuantile(values: Values, level: number): Estimate {
  const sorted = Float64Array.from(values).sort();
  const halfWidth = Z_95 * Math.sqrt((level * (1 - level)) / values.length);
  return [
    interpolateQuantile(sorted, level - halfWidth),
    interpolateQuantile(sorted, level),
    interpolateQuantile(sorted, level + halfWidth),
  ];
}

/** Mood's test: compares each sample's ratio of values above the pooled quantile at `level`. */
export function compareQuantiles(baseline: Values, candidate: Values, level: number): Difference {
  const [, cutoff] = estimateQuantile(baseline.concat(candidate), level);
  // Ties with `cutoff` count as above or below it, whichever brings the ratio closer to `level`.
  const ratios = [cutoff, cutoff - Math.abs(cutoff) * 1e-12]
    .map((threshold): [Ratio, Ratio] => [
      getRatioAbove(baseline, threshold),
      getRatioAbove(candidate, threshold),
    ])
    .reduce((closestPair, ratioPair) =>
      getDistanceFromLevel(ratioPair, level) < getDistanceFromLevel(closestPair, level)
        ? ratioPair
        : closestPair,
    );
  return compareEstimates(
    estimateQuantile(baseline, level),
    estimateQuantile(candidate, level),
    ratios,
  );
}

function getDistanceFromLevel([left, right]: [Ratio, Ratio], level: number): number {
  const count = left.count + right.count;
  const total = left.of + right.of;
  return count === 0 || count === total ? Infinity : Math.abs(count / total - (1 - level));
}

/** Applies the Holm-Bonferroni correction for multiple comparisons. */
export function applyHolmCorrection(pValues: Values): number[] {
  const ascending = pValues.toSorted((left, right) => left - right);
  const scaled = ascending.map((p, rank) => p * (pValues.length - rank));
  return pValues.map((p) => Math.min(1, Math.max(...scaled.slice(0, ascending.indexOf(p) + 1))));
}
