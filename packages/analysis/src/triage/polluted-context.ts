import { computeMedian, computePercentile, countBy, groupBySize } from '../aggregation.ts';
import type { Step, StepSequence } from './evidence.ts';
import { getStepFailure, isToolLike } from './failures.ts';
import { computeFisherLogP, LOG_ALPHA } from './fisher.ts';
import type { Anomaly } from './result.ts';
import { summarizeRuns } from './anomalies.ts';

interface ResultBaseline {
  medianSize: number;
  largeSizeThreshold: number;
  shapes: Set<string | null>;
}

const MIN_RESULTS = 5;
const LARGE_SIZE_FACTOR = 5;
/** A result below this many characters is never large, regardless of the median size. */
const MIN_LARGE_SIZE = 500;
const MIN_COMMON_SHAPE_RATIO = 0.05;

const getResultSteps = ({ steps }: StepSequence): Step[] =>
  steps.filter((step) => isToolLike(step) && step.resultShape !== null && !step.resultEmpty);

const hasFailureAfter = ({ steps }: StepSequence, step: Step): boolean =>
  steps.slice(steps.indexOf(step)).some(getStepFailure);

function computeResultBaselines(healthyRuns: readonly StepSequence[]): Map<string, ResultBaseline> {
  const baselines = new Map<string, ResultBaseline>();
  for (const [tool, results] of Map.groupBy(
    healthyRuns.flatMap(getResultSteps),
    (step) => step.name,
  )) {
    if (results.length < MIN_RESULTS) continue;
    const sizes = results.map((step) => step.resultSize);
    const medianSize = computeMedian(sizes) ?? Infinity;
    const commonShapeGroups = groupBySize(results, (step) => step.resultShape).filter(
      (group) => group.length >= MIN_COMMON_SHAPE_RATIO * results.length,
    );
    baselines.set(tool, {
      medianSize,
      largeSizeThreshold: Math.max(
        LARGE_SIZE_FACTOR * medianSize,
        2 * (computePercentile(sizes, 0.9) ?? 0),
        MIN_LARGE_SIZE,
      ),
      shapes: new Set(commonShapeGroups.map(([step]) => step.resultShape)),
    });
  }
  return baselines;
}

/**
 * Reports unusual tool results that were followed by a bad outcome in every run, or in at least
 * half of the runs and significantly more often than overall.
 */
export function findPollutedContexts(
  runs: readonly StepSequence[],
  hasBadOutcome: (run: StepSequence) => boolean,
): Anomaly[] {
  const sample = runs.filter((run) => run.sampled);
  const healthyRuns = sample.filter((run) => !hasBadOutcome(run));
  const baselines = computeResultBaselines(healthyRuns);

  const outliers = runs.flatMap((run) => {
    for (const step of getResultSteps(run)) {
      const baseline = baselines.get(step.name);
      if (!baseline) continue;
      const isLarge = (step.resultSize ?? 0) >= baseline.largeSizeThreshold;
      if (isLarge || (baseline.shapes.size > 0 && !baseline.shapes.has(step.resultShape)))
        return [{ run, step, unusual: isLarge ? ('size' as const) : ('shape' as const) }];
    }
    return [];
  });

  const groups = groupBySize(outliers, ({ step, unusual }) => `${unusual} ${step.name}`);
  return groups.flatMap((group): Anomaly[] => {
    const [{ step, unusual }] = group;
    const harmfulOutliers = group.filter(
      (outlier) => hasBadOutcome(outlier.run) || hasFailureAfter(outlier.run, outlier.step),
    );
    const badRatio = {
      count: countBy(harmfulOutliers, ({ run }) => run.sampled),
      of: countBy(group, ({ run }) => run.sampled),
    };
    const overallRatio = { count: sample.length - healthyRuns.length, of: sample.length };
    const isHarmless =
      badRatio.count < badRatio.of &&
      (badRatio.count < badRatio.of / 2 || computeFisherLogP(badRatio, overallRatio) > LOG_ALPHA);
    if (harmfulOutliers.length === 0 || isHarmless) return [];
    return [
      {
        kind: 'polluted_context',
        subject: step.name,
        ...summarizeRuns(harmfulOutliers.map(({ run }) => run)),
        unusual,
        size: computeMedian(harmfulOutliers.map((outlier) => outlier.step.resultSize)),
        usualSize: baselines.get(step.name)?.medianSize ?? null,
        failed: countBy(harmfulOutliers, ({ run }) => run.failed),
      },
    ];
  });
}
