import { type Evaluation, recordEvaluation, type RunReference } from '@spanglass/core';

export const PASSING_SCORE = 0.3;
export const ALERT_SCORE = 0.7;

/**
 * `pass` for a score up to 0.3, `warn` up to 0.7, `alert` above that, and `no_score` without a
 * score.
 */
export type Verdict = 'pass' | 'warn' | 'alert' | 'no_score';

export interface CheckTarget {
  /** The run, or run id, to record the evaluation for. Default: the active run. */
  run?: RunReference | string | undefined;
}

export const roundToHundredths = (value: number): number => Math.round(value * 100) / 100;

export function getVerdict(score: number | undefined): Verdict {
  if (score === undefined) return 'no_score';
  if (score > ALERT_SCORE) return 'alert';
  return score > PASSING_SCORE ? 'warn' : 'pass';
}

export function recordCheck(result: Omit<Evaluation, 'label'>): Verdict {
  const label = getVerdict(result.score);
  recordEvaluation({ ...result, label });
  return label;
}
