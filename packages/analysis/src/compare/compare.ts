import { countBy } from '../aggregation.ts';
import {
  applyHolmCorrection,
  compareMeans,
  compareQuantiles,
  type Difference,
} from './differences.ts';
import {
  createMeasures,
  DEFAULT_THRESHOLDS,
  isUsageMeasure,
  MAX_NOISE_MARGINS,
  type Measure,
} from './measures.ts';
import type {
  CompareOptions,
  Gate,
  MeasureResult,
  MeasureSide,
  MeasureVerdict,
  RunSample,
} from './result.ts';

export const DEFAULT_MIN_RUNS = 20;

/** The family-wise error rate: the probability of a false regression across all measures. */
const ALPHA = 0.05;

/** A change with an uncorrected p-value up to this is inconclusive, rather than noise. */
const INCONCLUSIVE_P_VALUE = 0.02;

/**
 * The candidate can pass only if its ratio of excluded runs exceeds the baseline's by at most this.
 */
const MAX_EXCLUDED_INCREASE = 0.1;

type RunSamples = readonly RunSample[];

/** One measure on both sides. The values in `change` are signed so that positive is worse. */
interface Measurement {
  measure: Measure;
  threshold: number | null;
  sides: Pick<MeasureResult, 'baseline' | 'candidate'>;
  /** Absent if either side has no value. */
  change?: {
    delta: number;
    worstDelta: number;
    allowedDelta: number;
    largeDelta: number;
    pWorse: number;
    pBetter: number;
  };
}

function computeDifference(
  { quantile }: Measure,
  baseline: number[],
  candidate: number[],
): Difference {
  return quantile
    ? compareQuantiles(baseline, candidate, quantile)
    : compareMeans(baseline, candidate);
}

function computeMeasurement(
  measure: Measure,
  threshold: number | null,
  baseline: RunSamples,
  candidate: RunSamples,
): Measurement {
  const isPartial = (run: RunSample): boolean => measure.isPartial?.(run) ?? false;
  const getKnownValues = (runs: RunSamples): number[] =>
    runs
      .map((run) => (isPartial(run) ? null : measure.getValue(run)))
      .filter((value) => value !== null);
  const [baselineValues, candidateValues] = [getKnownValues(baseline), getKnownValues(candidate)];
  if (baselineValues.length === 0 || candidateValues.length === 0) {
    const summarizeSide = (values: number[], runs: RunSamples): MeasureSide => ({
      value: values.length > 0 ? computeDifference(measure, values, values).baseline : null,
      runs: values.length,
      excludedRuns: countBy(runs, isPartial),
    });
    return {
      measure,
      threshold,
      sides: {
        baseline: summarizeSide(baselineValues, baseline),
        candidate: summarizeSide(candidateValues, candidate),
      },
    };
  }
  const difference = computeDifference(measure, baselineValues, candidateValues);
  const increase = difference.candidate - difference.baseline;
  const scale = isUsageMeasure(measure)
    ? Math.max(difference.baseline, measure.minBaseline ?? 0)
    : 1;
  const allowedDelta = (threshold ?? 0) * scale;
  return {
    measure,
    threshold,
    sides: {
      baseline: {
        value: difference.baseline,
        runs: baselineValues.length,
        excludedRuns: countBy(baseline, isPartial),
      },
      candidate: {
        value: difference.candidate,
        runs: candidateValues.length,
        excludedRuns: countBy(candidate, isPartial),
      },
    },
    change: {
      allowedDelta,
      largeDelta: allowedDelta + MAX_NOISE_MARGINS[measure.group] * scale,
      ...(measure.isHumanScore
        ? {
            delta: -increase,
            worstDelta: -difference.low,
            pWorse: difference.pLower,
            pBetter: difference.pHigher,
          }
        : {
            delta: increase,
            worstDelta: difference.high,
            pWorse: difference.pHigher,
            pBetter: difference.pLower,
          }),
    },
  };
}

// The epsilon keeps a change equal to the threshold within it, despite floating-point error.
const exceedsThreshold = ({ change }: Measurement): boolean =>
  change !== undefined && change.delta > change.allowedDelta * (1 + 1e-9);

const getExcludedRatio = ({ runs, excludedRuns }: MeasureSide): number =>
  excludedRuns / (runs + excludedRuns);

function classifyMeasurement(
  measurement: Measurement,
  pValue: number,
  minRuns: number,
): MeasureVerdict {
  const { measure, threshold, sides, change } = measurement;
  if (threshold === null) return 'off';
  const isSignificant = pValue <= ALPHA;
  if (isSignificant && exceedsThreshold(measurement)) return 'regression';
  const requiredRunCount = Math.max(minRuns, measure.minRuns ?? 0);
  if (!change || Math.min(sides.baseline.runs, sides.candidate.runs) < requiredRunCount) {
    // The gate must not pass if the baseline has a measure that the candidate is missing.
    const isRequired =
      sides.baseline.runs >= requiredRunCount && !measure.isHumanScore && !measure.minRuns;
    return isRequired ? 'too_little_data' : 'not_compared';
  }
  // Excluded runs are a biased sample: a run with more calls is more likely to be partial.
  const [baselineRatio, candidateRatio] = [
    getExcludedRatio(sides.baseline),
    getExcludedRatio(sides.candidate),
  ];
  if (candidateRatio - baselineRatio > MAX_EXCLUDED_INCREASE) return 'too_little_data';
  if (isSignificant && change.delta > 0) return 'within_threshold';
  if (isSignificant && change.delta < 0)
    return baselineRatio + candidateRatio > 0 ? 'partial' : 'better';
  const isInconclusive =
    change.pWorse <= INCONCLUSIVE_P_VALUE || change.worstDelta > change.largeDelta;
  return exceedsThreshold(measurement) && isInconclusive ? 'too_little_data' : 'no_clear_change';
}

/**
 * Returns each measurement's one-sided p-value, Holm-corrected over the measures with a threshold.
 */
function computePValues(measurements: Measurement[]): Map<Measurement, number> {
  const gatedMeasurements = measurements.flatMap((measurement) =>
    measurement.change && measurement.threshold !== null
      ? { measurement, ...measurement.change }
      : [],
  );
  const worsePValues = applyHolmCorrection(gatedMeasurements.map(({ pWorse }) => pWorse));
  const betterPValues = applyHolmCorrection(gatedMeasurements.map(({ pBetter }) => pBetter));
  return new Map(
    gatedMeasurements.map(({ measurement, delta }, index) => [
      measurement,
      (delta < 0 ? betterPValues : worsePValues)[index] ?? 1,
    ]),
  );
}

function toResult(
  measurement: Measurement,
  pValue: number | null,
  verdict: MeasureVerdict,
): MeasureResult {
  const { measure, threshold, sides, change } = measurement;
  const sign = measure.isHumanScore ? -1 : 1;
  return {
    name: measure.name,
    group: measure.group,
    unit: measure.unit,
    higherIsBetter: sign < 0,
    ...sides,
    change: change ? sign * change.delta : null,
    worstChange: change ? sign * change.worstDelta : null,
    allowedChange: change && threshold !== null ? sign * change.allowedDelta : null,
    pValue: pValue && Number(pValue.toPrecision(2)),
    verdict,
  };
}

/** Compares the `candidate` runs with the `baseline` runs, and returns the release gate verdict. */
export function compareSamples(
  baseline: RunSamples,
  candidate: RunSamples,
  options: CompareOptions = {},
): Gate {
  const { thresholds, minRuns = DEFAULT_MIN_RUNS } = options;
  const measurements = createMeasures(baseline.concat(candidate)).map((measure) => {
    const key = [measure.name, measure.group].find((name) => thresholds?.has(name));
    const threshold = key ? (thresholds?.get(key) ?? null) : DEFAULT_THRESHOLDS[measure.group];
    return computeMeasurement(measure, threshold, baseline, candidate);
  });
  const pValues = computePValues(measurements);
  const getMeasureVerdict = (measurement: Measurement): MeasureVerdict =>
    classifyMeasurement(measurement, pValues.get(measurement) ?? 1, minRuns);

  // Failed runs stop early, so a fix can increase usage. In that case, compare only successful
  // runs.
  const hasFewerFailures = measurements.some(
    (measurement) =>
      measurement.measure.group === 'failures' && getMeasureVerdict(measurement) === 'better',
  );
  const isExplainedByFix = (measurement: Measurement): boolean => {
    if (!hasFewerFailures || !isUsageMeasure(measurement.measure) || !exceedsThreshold(measurement))
      return false;
    const filterSuccessful = (runs: RunSamples): RunSamples => runs.filter((run) => !run.failed);
    const successfulOnly = computeMeasurement(
      measurement.measure,
      measurement.threshold,
      filterSuccessful(baseline),
      filterSuccessful(candidate),
    );
    if (!successfulOnly.change && successfulOnly.sides.candidate.excludedRuns > 0) return false;
    return !exceedsThreshold(successfulOnly) || (successfulOnly.change?.pWorse ?? 1) > ALPHA;
  };

  const hasEnoughRuns = Math.min(baseline.length, candidate.length) >= minRuns;
  const measures = measurements.map((measurement) => {
    let verdict = getMeasureVerdict(measurement);
    if (verdict === 'not_compared' && !hasEnoughRuns) verdict = 'too_little_data';
    if (
      (verdict === 'regression' || verdict === 'too_little_data') &&
      isExplainedByFix(measurement)
    )
      verdict = 'follows_fix';
    return toResult(measurement, pValues.get(measurement) ?? null, verdict);
  });
  const hasVerdict = (verdict: MeasureVerdict): boolean =>
    measures.some((measure) => measure.verdict === verdict);
  if (hasVerdict('regression')) return { verdict: 'regression', minRuns, measures };
  const isConclusive = hasEnoughRuns && !hasVerdict('too_little_data');
  return { verdict: isConclusive ? 'pass' : 'too_little_data', minRuns, measures };
}
