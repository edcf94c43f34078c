// The output of `spanglass check --json`.
import { PASSING_SCORE, roundToHundredths, getVerdict } from '../checks/verdict.ts';
import { computeWilsonInterval } from '../compare/differences.ts';
import { compareText, countBy, sumBy } from '../aggregation.ts';
import type { SkipReason } from './check-stored-run.ts';

export const CHECK_DIMENSIONS = ['feature', 'tools', 'agent', 'version'] as const;

export type CheckDimension = (typeof CHECK_DIMENSIONS)[number];

/** A run with a new or previously stored score. A missing dimension is an empty string. */
export interface ScoredRun extends Record<CheckDimension, string> {
  runId: string;
  score: number;
}

export interface ScoreGroup {
  name: string | null;
  checked: number;
  /** The number of runs with a score above 0.3. */
  flagged: number;
  alerts: number;
  meanScore: number;
  /** The id of the run with the highest score. */
  worstRunId: string;
}

export interface CheckSummary {
  runs: number;
  checked: number;
  /** The number of checked runs that had no stored score. */
  newlyChecked: number;
  verdicts: Record<'pass' | 'warn' | 'alert', number>;
  notChecked: Partial<Record<SkipReason, number>>;
  /** Worst first. */
  by: Record<CheckDimension, ScoreGroup[]>;
  worst: { runId: string; score: number; explanation: string | null }[];
}

const MAX_GROUPS = 1000;
const MAX_WORST_RUNS = 20;

const isFlagged = ({ score }: ScoredRun): boolean => score > PASSING_SCORE;
const countByVerdict = (runs: readonly ScoredRun[], verdict: string): number =>
  countBy(runs, ({ score }) => getVerdict(score) === verdict);

/** Groups are ranked by this Wilson lower bound, so that 1 of 1 ranks below 40 of 50. */
const getFlaggedRatioLowerBound = ({ flagged, checked }: ScoreGroup): number =>
  flagged && computeWilsonInterval({ count: flagged, of: checked })[0];

function buildScoreGroups(
  sortedRuns: readonly ScoredRun[],
  dimension: CheckDimension,
): ScoreGroup[] {
  return [...Map.groupBy(sortedRuns, (run) => run[dimension])]
    .map(([name, runs]) => ({
      name: name || null,
      checked: runs.length,
      flagged: countBy(runs, isFlagged),
      alerts: countByVerdict(runs, 'alert'),
      meanScore: roundToHundredths(sumBy(runs, ({ score }) => score) / runs.length),
      worstRunId: runs[0]?.runId ?? '',
    }))
    .sort(
      (a, b) =>
        getFlaggedRatioLowerBound(b) - getFlaggedRatioLowerBound(a) ||
        b.meanScore - a.meanScore ||
        compareText(a.name, b.name),
    )
    .slice(0, MAX_GROUPS);
}

export function summarizeScores(
  scoredRuns: readonly ScoredRun[],
): Pick<CheckSummary, 'checked' | 'verdicts' | 'by' | 'worst'> {
  const runs = scoredRuns.toSorted((a, b) => b.score - a.score || compareText(a.runId, b.runId));
  return {
    checked: runs.length,
    verdicts: {
      pass: countByVerdict(runs, 'pass'),
      warn: countByVerdict(runs, 'warn'),
      alert: countByVerdict(runs, 'alert'),
    },
    by: Object.fromEntries(
      CHECK_DIMENSIONS.map((dimension) => [dimension, buildScoreGroups(runs, dimension)]),
    ) as never,
    worst: runs
      .slice(0, MAX_WORST_RUNS)
      .filter(isFlagged)
      .map(({ runId, score }) => ({ runId, score, explanation: null })),
  };
}
