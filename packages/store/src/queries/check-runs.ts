import {
  checkStoredRun,
  type CheckSummary,
  GROUNDING_CHECK,
  type SkipReason,
  type ScoredRun,
  type StoredCheckOptions,
  summarizeScores,
  getVerdict,
} from '@spanglass/analysis';
import type { Connection, Statements } from '../connection/connection.ts';
import { type LogRow, writeBatch } from '../ingest-rows.ts';
import { createEvaluationRow } from './evaluation-row.ts';
import { type CheckableRun, listCheckableRuns, readContentSteps } from './read-checkable.ts';
import { readEvaluations } from './read-evaluations.ts';
import type { RunFilter } from './run-filter.ts';
import { planQuery } from './plan-query.ts';

/** The limits per batch, which bound memory use. A run that exceeds one is skipped. */
const MAX_STEPS = 10_000;
const MAX_TRACES = 1000;
const MAX_EXPLANATION_LENGTH = 4000;

export interface CheckOptions extends StoredCheckOptions {
  /** Called with the stored `records` after each batch. */
  onStored?(records: LogRow[], doneCount: number, totalCount: number): void | Promise<void>;
}

function splitIntoBatches(runs: readonly CheckableRun[]): CheckableRun[][] {
  const batches: CheckableRun[][] = [];
  let [steps, traceCount] = [Infinity, 0];
  for (const run of runs) {
    if (steps + run.steps > MAX_STEPS || traceCount + run.traceIds.length > MAX_TRACES) {
      batches.push([]);
      [steps, traceCount] = [0, 0];
    }
    batches.at(-1)?.push(run);
    steps += run.steps;
    traceCount += run.traceIds.length;
  }
  return batches;
}

async function addExplanations(
  store: Statements,
  worstRuns: CheckSummary['worst'],
  runs: readonly CheckableRun[],
): Promise<void> {
  const ids = new Set(worstRuns.map(({ runId }) => runId));
  if (ids.size === 0) return;
  const evaluations = await readEvaluations(
    store,
    runs.filter(({ runId }) => ids.has(runId)),
  );
  for (const worstRun of worstRuns) {
    const evaluationResult = evaluations.find(
      ({ runId, evaluation, score }) =>
        runId === worstRun.runId && evaluation === GROUNDING_CHECK && score === worstRun.score,
    );
    worstRun.explanation = evaluationResult?.explanation ?? null;
  }
}

/** Runs the grounding check on each unscored run that matches `filter`, and stores the scores. */
export async function checkRuns(
  store: Connection,
  filter: RunFilter = {},
  options: CheckOptions = {},
): Promise<CheckSummary> {
  const plan = await planQuery(store, filter);
  const { runs, withoutContent, contentExpired } = await listCheckableRuns(store, plan);
  const notChecked: CheckSummary['notChecked'] = {};
  const countSkippedRuns = (reason: SkipReason, count: number = 1): void => {
    if (count > 0) notChecked[reason] = (notChecked[reason] ?? 0) + count;
  };
  const unscoredRuns = runs.filter((run) => run.score === null);
  const pendingRuns = unscoredRuns.filter(
    (run) => run.steps <= MAX_STEPS && run.traceIds.length <= MAX_TRACES,
  );
  countSkippedRuns('no_content', withoutContent);
  countSkippedRuns('content_expired', contentExpired);
  countSkippedRuns('too_large', unscoredRuns.length - pendingRuns.length);

  let [doneCount, newlyChecked] = [0, 0];
  await options.onStored?.([], doneCount, pendingRuns.length);
  for (const batch of splitIntoBatches(pendingRuns)) {
    const steps = await readContentSteps(store, batch, plan.selfContained);
    const logs: LogRow[] = [];
    for (const run of batch) {
      const result = checkStoredRun(steps.get(run.runId) ?? [], run.failed, {
        ...options,
        partial: run.partial,
      });
      if ('notChecked' in result) {
        countSkippedRuns(result.notChecked);
        continue;
      }
      const { score } = result;
      run.score = score;
      const explanation = result.explanation.slice(0, MAX_EXPLANATION_LENGTH).toWellFormed();
      const evaluationResult = {
        name: GROUNDING_CHECK,
        score,
        label: getVerdict(score),
        explanation,
      };
      // The run's timestamp makes concurrent checks write identical records, which expire with the
      // run.
      logs.push(
        createEvaluationRow(run, { ...evaluationResult, source: 'check' }, new Date(run.lastMs)),
      );
    }
    await writeBatch(store, { spans: [], logs });
    newlyChecked += logs.length;
    await options.onStored?.(logs, (doneCount += batch.length), pendingRuns.length);
  }

  const scoredRuns = runs.filter((run): run is CheckableRun & ScoredRun => run.score !== null);
  const { checked, verdicts, by, worst: worstRuns } = summarizeScores(scoredRuns);
  await addExplanations(store, worstRuns, scoredRuns);
  const total = runs.length + withoutContent + contentExpired;
  return { runs: total, checked, newlyChecked, verdicts, notChecked, by, worst: worstRuns };
}
