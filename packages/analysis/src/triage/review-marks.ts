// Applies the marks from human review to the triage evidence.
import { countBy, groupBySize } from '../aggregation.ts';
import type { Evidence, StepSequence } from './evidence.ts';
import type { Anomaly } from './result.ts';

export interface ReviewMark {
  runId: string;
  /** Whether the mark applies to a tool result or to the agent's answer. */
  target: 'tool_result' | 'answer';
  /** The name of the tool or agent. */
  subject: string | null;
  spanId: string | null;
  isGood: boolean;
}

export const getBadRunIds = (marks: readonly ReviewMark[]): Set<string> =>
  new Set(marks.flatMap(({ isGood, runId }) => (isGood ? [] : runId)));

export const getGoodAnswerRunIds = (marks: readonly ReviewMark[]): Set<string> =>
  new Set(
    marks.flatMap(({ isGood, target, runId }) => (isGood && target === 'answer' ? runId : [])),
  );

/** Removes the runs in `badRunIds` from the control group. */
export function excludeBadControls(evidence: Evidence, badRunIds: ReadonlySet<string>): Evidence {
  if (badRunIds.size === 0) return evidence;
  return {
    ...evidence,
    stepSequences: evidence.stepSequences.filter((run) => run.failed || !badRunIds.has(run.runId)),
    successfulRunByInput: new Map(
      [...evidence.successfulRunByInput].filter(([, runId]) => !badRunIds.has(runId)),
    ),
  };
}

/** Removes the steps marked good, so that their results are not reported as polluted context. */
export function excludeGoodResults(
  runs: readonly StepSequence[],
  marks: readonly ReviewMark[],
): readonly StepSequence[] {
  const goodSpanIds = new Set(marks.flatMap(({ isGood, spanId }) => (isGood ? spanId : [])));
  if (goodSpanIds.size === 0) return runs;
  return runs.map((run) => ({
    ...run,
    steps: run.steps.filter(({ spanId }) => !goodSpanIds.has(spanId)),
  }));
}

/** `marks` must be sorted by run start time. */
export function summarizeBadMarks(marks: readonly ReviewMark[]): Anomaly[] {
  const getMarkKey = ({ target, subject }: ReviewMark): string => `${target} ${subject}`;
  const badMarks = marks.filter(({ isGood }) => !isGood);
  return groupBySize(badMarks, getMarkKey).map((group) => {
    const [firstMark] = group;
    const runIds = [...getBadRunIds(group)];
    return {
      kind: 'marked_bad',
      subject: firstMark.subject,
      count: runIds.length,
      runIds,
      target: firstMark.target,
      bad: {
        count: group.length,
        of: countBy(marks, (mark) => getMarkKey(mark) === getMarkKey(firstMark)),
      },
    };
  });
}
