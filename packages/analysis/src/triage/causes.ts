import { computeShortHash } from '@spanglass/redaction';
import { compareText, countBy, sumBy } from '../aggregation.ts';
import { describeCause, getInputKey } from './describe-cause.ts';
import { diagnoseRuns } from './diagnose.ts';
import type { Evidence } from './evidence.ts';
import { buildFactorProfile } from './factors.ts';
import { isSameStep } from './failures.ts';
import { type CauseGroup, groupCauses } from './group-causes.ts';
import { findPatterns, MIN_RUNS, type Observation } from './patterns.ts';
import type { Cause } from './result.ts';

/**
 * Patterns are searched for in this many of the largest causes, on at most `MAX_CASES` runs each.
 */
const MAX_SEARCHED_CAUSES = 50;
const MAX_CASES = 500;

/**
 * Returns the runs of the same agents that reached the failing step, or all their runs if fewer
 * than `MIN_RUNS` successful runs did.
 */
function selectComparableRuns(group: CauseGroup, sample: Observation[]): Observation[] {
  const agents = new Set(group.map(({ run }) => run.agent));
  const agentRuns = sample.filter(({ run }) => agents.has(run.agent));
  const failingSteps = group.map(
    ({ run, step }) => step ?? run.steps.findLast(({ kind }) => kind === 'tool'),
  );
  const [failingStep] = failingSteps;
  if (
    !failingStep ||
    !failingSteps.every((otherStep) => otherStep && isSameStep(otherStep, failingStep))
  )
    return agentRuns;
  const runsWithStep = agentRuns.filter(({ run }) =>
    run.steps.some((step) => isSameStep(step, failingStep)),
  );
  return countBy(runsWithStep, ({ run }) => !run.failed) >= MIN_RUNS ? runsWithStep : agentRuns;
}

function sampleEvenly<Item>(items: Item[], maxCount: number): Item[] {
  const sampleRate = maxCount / items.length;
  return items.filter(
    (_, index) => Math.ceil(index * sampleRate) < Math.ceil((index + 1) * sampleRate),
  );
}

/** `stepSequences` must be sorted by start time. */
export function findCauses({ stepSequences, successfulRunByInput }: Evidence): Cause[] {
  const failedRuns = stepSequences.filter((run) => run.failed);
  const sample = stepSequences
    .filter((run) => run.sampled && (run.failed || run.outcome === 'ok'))
    .map((run): Observation => ({ run, profile: buildFactorProfile(run) }));
  const successfulRuns = sample.flatMap(({ run }) => (run.failed ? [] : run));
  const history = { successfulRunByInput, failedByInput: Map.groupBy(failedRuns, getInputKey) };

  const groups = [...groupCauses(diagnoseRuns(failedRuns, successfulRuns))].sort(
    ([a, left], [b, right]) => right.length - left.length || compareText(a, b),
  );
  const searchedGroups = groups
    .slice(0, MAX_SEARCHED_CAUSES)
    .filter(([, group]) => group.length >= MIN_RUNS);
  const searchedRunCount = sumBy(searchedGroups, ([, group]) => group.length);

  return groups.map(([key, group], rank) => {
    const comparableRuns = rank < MAX_SEARCHED_CAUSES ? selectComparableRuns(group, sample) : [];
    const controls = comparableRuns.filter(({ run }) => !run.failed);
    const members = new Set(group.map(({ run }) => run));
    const { patterns, factorCount } = findPatterns(
      {
        cases: sampleEvenly(rank < searchedGroups.length ? group : [], MAX_CASES).map(
          ({ run, step }) => ({
            run,
            step,
            profile: buildFactorProfile(run, step),
          }),
        ),
        successful: controls,
        otherFailed: comparableRuns.filter(({ run }) => run.failed && !members.has(run)),
      },
      group.length / searchedRunCount,
    );
    return {
      id: computeShortHash(key) as string,
      ...describeCause(
        group,
        history,
        controls.map(({ run }) => run),
      ),
      patterns,
      comparedWith: { goodRuns: controls.length, factors: factorCount },
    };
  });
}
