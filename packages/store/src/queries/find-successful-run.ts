import type { Statements } from '../connection/connection.ts';
import { DATABASE } from '../schema/sql-text.ts';
import { listRunsInTraces } from './list-runs.ts';
import { MARKS_SQL } from './review-queue.ts';
import type { Run } from './run.ts';

export type RunMatchFields = Pick<Run, 'runId' | 'startedAt' | 'agent' | 'feature' | 'inputHash'>;

// A third-party agent span may not be a run root, so several candidates are read.
const CANDIDATES_SQL = `SELECT trace_id FROM ${DATABASE}.spans
WHERE kind = 'agent' AND agent = {agent:String} AND status != 'Error' AND run_id != {runId:String}
  AND if(native, run_root AND run_outcome = 'ok', span_id != {runId:String})
  AND run_id GLOBAL NOT IN (SELECT run_id FROM (${MARKS_SQL}) WHERE mark = 'bad' AND run_id != '')
ORDER BY (input_hash != '' AND input_hash = {inputHash:String}) DESC, ifNull(answer_empty, false), feature = {feature:String} DESC,
  abs(toUnixTimestamp64Milli(timestamp) - {startedAt:Int64}), trace_id
LIMIT 5`;

/**
 * Finds the successful run of the same agent that is most similar to `run`. Prefers the same input
 * hash, then the same feature, then the nearest start time.
 */
export async function findSuccessfulRun(
  store: Statements,
  run: RunMatchFields,
): Promise<Run | undefined> {
  if (run.agent === null) return undefined;
  const rows = await store.query<{ trace_id: string }>(CANDIDATES_SQL, {
    agent: run.agent,
    runId: run.runId,
    inputHash: run.inputHash ?? '',
    feature: run.feature ?? '',
    startedAt: Date.parse(run.startedAt),
  });
  const traceIds = rows.map((row) => row.trace_id);
  const runs = traceIds.length > 0 ? await listRunsInTraces(store, traceIds) : [];
  const successfulRuns = runs.filter(
    ({ outcome, agent, runId }) => outcome === 'ok' && agent === run.agent && runId !== run.runId,
  );
  return (
    successfulRuns.find(({ inputHash }) => inputHash !== null && inputHash === run.inputHash) ??
    traceIds.flatMap((id) =>
      successfulRuns.filter((candidate) => candidate.traceIds.includes(id)),
    )[0]
  );
}
