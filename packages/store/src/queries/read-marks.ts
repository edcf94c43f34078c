import type { ReviewMark } from '@spanglass/analysis';
import type { Statements } from '../connection/connection.ts';
import { buildRunsSql } from '../schema/runs-sql.ts';
import { DATABASE } from '../schema/sql-text.ts';
import { MARKS_SQL } from './review-queue.ts';
import { type RunFilter, buildRunSelection } from './run-filter.ts';

// A review mark on an answer may have a run id but no trace id.
const MARKED_TRACES_SQL = `SELECT trace_id FROM (${MARKS_SQL}) UNION ALL
SELECT trace_id FROM ${DATABASE}.spans WHERE run_root AND run_id GLOBAL IN (SELECT run_id FROM (${MARKS_SQL}) WHERE trace_id = '')`;

/** Reads the review marks of the runs that match `filter`, ordered by run start time. */
export async function readMarks(store: Statements, filter: RunFilter): Promise<ReviewMark[]> {
  if ((await store.query(`SELECT 1 FROM (${MARKS_SQL}) LIMIT 1`)).length === 0) return [];
  const { scope, where, parameters } = buildRunSelection(filter);
  return store.query(
    `SELECT run.run_id AS runId, kind AS target, nullIf(if(kind = 'answer', agent, tool), '') AS subject,
      nullIf(span_id, '') AS spanId, CAST(mark = 'good', 'Bool') AS isGood
    FROM (SELECT run_id, agent, started_at FROM (${buildRunsSql(`(${scope}) AND trace_id GLOBAL IN (${MARKED_TRACES_SQL})`)}) WHERE ${where}) AS run
    JOIN (${MARKS_SQL}) AS marks ON run.run_id = if(marks.run_id != '', marks.run_id, marks.trace_id)
    ORDER BY started_at, runId, key`,
    parameters,
  );
}
