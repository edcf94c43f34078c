import {
  assessGrounding,
  type Grounding,
  type GroundingInput,
  type UnsupportedStatement,
} from './assess-grounding.ts';
import { type CheckTarget, recordCheck, type Verdict } from './verdict.ts';

/** The evaluation name that grounding checks record. */
export const GROUNDING_CHECK = 'hallucination';

/** The result of `checkGrounding()`. */
export interface GroundingResult extends Grounding {
  verdict: Verdict;
}

export function formatExplanation(unsupported: UnsupportedStatement[]): string {
  return unsupported
    .map(({ statement, problems }) => {
      const reasons = problems.map(({ kind, text }) => `${kind}: ${text}`);
      return `${statement} (${reasons.join('; ')})`;
    })
    .join('\n');
}

/**
 * Scores how much of `answer` is unsupported by `documents`, and records the evaluation
 * `hallucination`. It makes no model call and no network request.
 */
export function checkGrounding(input: GroundingInput & CheckTarget): GroundingResult {
  const grounding = assessGrounding(input);
  const verdict = recordCheck({
    run: input.run,
    name: GROUNDING_CHECK,
    source: 'check',
    score: grounding.score,
    explanation: formatExplanation(grounding.unsupported),
  });
  return { ...grounding, verdict };
}
