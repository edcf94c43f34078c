import { compareText, sumBy } from '../aggregation.ts';
import { findCauses } from './causes.ts';
import { findModelDrifts } from './drift.ts';
import type { Evidence, StepSequence } from './evidence.ts';
import {
  excludeBadControls,
  excludeGoodResults,
  getBadRunIds,
  getGoodAnswerRunIds,
  type ReviewMark,
  summarizeBadMarks,
} from './review-marks.ts';
import { findPollutedContexts } from './polluted-context.ts';
import type { Anomaly, Triage } from './result.ts';
import {
  findAgentsWithoutOutput,
  findDetours,
  findSideEffectsAfterFailure,
  findSilentFailures,
} from './anomalies.ts';
import { findWrongToolChoices } from './tool-choice.ts';

function findAnomalies(evidence: Evidence, marks: readonly ReviewMark[]): Anomaly[] {
  const finishedRuns = evidence.stepSequences.filter((run) => run.failed || run.outcome === 'ok');
  const successfulRuns = finishedRuns.filter((run) => !run.failed);
  const agentsWithoutOutput = findAgentsWithoutOutput(successfulRuns.filter((run) => run.sampled));
  const [goodAnswerRunIds, badRunIds] = [getGoodAnswerRunIds(marks), getBadRunIds(marks)];
  const hasEmptyAnswer = (run: StepSequence): boolean =>
    run.answerEmpty && !agentsWithoutOutput.has(run.agent) && !goodAnswerRunIds.has(run.runId);
  const hasBadOutcome = (run: StepSequence): boolean =>
    run.failed || hasEmptyAnswer(run) || badRunIds.has(run.runId);

  const perRunAnomalies = [
    ...findSilentFailures(successfulRuns.filter(hasEmptyAnswer)),
    // The missing span of a partial run may be the retry that succeeded.
    ...findSideEffectsAfterFailure(successfulRuns.filter((run) => !run.partial)),
    ...findDetours(successfulRuns, evidence),
  ];
  const anomalousRunIds = new Set(perRunAnomalies.flatMap(({ runIds }) => runIds));
  return [
    ...summarizeBadMarks(marks),
    ...perRunAnomalies,
    ...findPollutedContexts(
      excludeGoodResults(finishedRuns, marks),
      (run) => hasBadOutcome(run) || anomalousRunIds.has(run.runId),
    ),
    ...findWrongToolChoices(
      finishedRuns.filter((run) => run.sampled && !run.partial),
      hasBadOutcome,
    ),
    ...findModelDrifts(evidence.modelPeriods),
  ];
}

/** Groups failed runs by cause and detects anomalies. The result is independent of input order. */
export function computeTriage(
  unsortedEvidence: Evidence,
  marks: readonly ReviewMark[] = [],
): Triage {
  const evidence: Evidence = {
    ...unsortedEvidence,
    stepSequences: unsortedEvidence.stepSequences.toSorted(
      (a, b) => a.startedAt - b.startedAt || compareText(a.runId, b.runId),
    ),
    agentBaselines: unsortedEvidence.agentBaselines.toSorted((a, b) =>
      compareText(a.agent, b.agent),
    ),
  };
  const { outcomes, firstAt, lastAt, sampled, partialRuns, callsWithoutUsage } = evidence;
  const causes = findCauses(excludeBadControls(evidence, getBadRunIds(marks)));
  return {
    runs: sumBy(Object.values(outcomes), (count) => count),
    failed: sumBy(causes, ({ count }) => count),
    outcomes,
    firstAt,
    lastAt,
    sampled,
    partialRuns,
    callsWithoutUsage,
    causes,
    suspicious: findAnomalies(evidence, marks),
  };
}
