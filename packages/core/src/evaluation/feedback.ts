import { asNumber, isObject } from '@spanglass/protocols';
import type { RunReference } from '../agents/run-reference.ts';
import { asLabel } from '../runtime/attribute-values.ts';
import { warnOnce } from '../runtime/warnings.ts';
import { recordEvaluation } from './record-evaluation.ts';

/** The input of `feedback()`. It needs at least one of `rating`, `signal` and `comment`. */
export interface Feedback {
  /** `'good'`, `'bad'`, or a number within `scale`. By default, no score is recorded. */
  rating?: 'good' | 'bad' | number | undefined;
  /**
   * The worst and the best numeric rating.
   * @default [0, 1]
   */
  scale?: readonly [worst: number, best: number] | undefined;
  /** An implicit signal from the user's behavior. By default, none is recorded. */
  signal?: 'asked_again' | 'abandoned' | (string & {}) | undefined;
  /** Free text, exported only with content capture on. By default, none is recorded. */
  comment?: string | undefined;
  /**
   * The evaluation name, which distinguishes several ratings of one run.
   * @default 'user_feedback', or 'user_signal' for a `signal`
   */
  name?: string | undefined;
}

function computeScore({ rating, scale }: Feedback): number | undefined {
  if (rating === 'good' || rating === 'bad') return Number(rating === 'good');
  const [worstRating, bestRating] = [scale?.[0] ?? 0, scale?.[1] ?? 1];
  const score = ((asNumber(rating) ?? NaN) - worstRating) / (bestRating - worstRating);
  return score >= 0 && score <= 1 ? Math.abs(score) : undefined;
}

function getScoreLabel(score: number): string {
  if (score === 0.5) return 'neutral';
  return score > 0.5 ? 'good' : 'bad';
}

function rejectFeedback(reason: string): false {
  warnOnce(`feedback ${reason}`, `feedback() recorded nothing: ${reason}.`);
  return false;
}

/**
 * Records a user's rating of `run`, or an implicit signal, at any time and from any process. On
 * invalid input, it warns and returns `false` instead of throwing.
 */
export function feedback(run: RunReference | string, input: Feedback): boolean {
  if (!asLabel(isObject(run) ? run.id : run) || !isObject(input))
    return rejectFeedback('the arguments must be a run or its id, and a feedback object');
  const { rating, signal, comment: explanation, name }: Feedback = input;
  const score = computeScore(input);
  if (rating != null && score === undefined)
    return rejectFeedback(
      "`rating` must be 'good', 'bad' or a number within `scale`, by default [0, 1]",
    );
  const signalLabel = asLabel(signal);
  if (score === undefined && !signalLabel && !explanation)
    return rejectFeedback('a rating, a signal or a comment is required');
  if (signalLabel) {
    const hasRatingOrComment = score !== undefined || Boolean(explanation);
    const signalName = (!hasRatingOrComment && name) || 'user_signal';
    recordEvaluation({ run, name: signalName, source: 'signal', label: signalLabel });
    if (!hasRatingOrComment) return true;
  }
  const label = score === undefined ? undefined : getScoreLabel(score);
  recordEvaluation({
    run,
    name: name || 'user_feedback',
    source: 'user',
    score,
    label,
    explanation,
  });
  return true;
}
