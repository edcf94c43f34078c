import type { EvaluationSource } from '@spanglass/core';
import { Attr } from '@spanglass/semconv';
import type { Statements } from '../connection/connection.ts';
import { buildEvaluationsSql } from '../schema/evaluations-sql.ts';
import { DATABASE, quoteString } from '../schema/sql-text.ts';
import { convertRows } from './convert-rows.ts';
import { IN_TRACES } from './list-runs.ts';
import { ignoreAccessDenied } from './read-spans.ts';
import type { Run } from './run.ts';

/** A row of the view `evaluations`. */
export interface StoredEvaluation {
  /** The time of the evaluation. */
  startedAt: string;
  runId: string | null;
  traceId: string | null;
  spanId: string | null;
  /** The tool name, for a review mark on a tool result. */
  tool: string | null;
  /** The evaluation name. */
  evaluation: string | null;
  /** Null for a third-party evaluation. */
  source: EvaluationSource | null;
  score: number | null;
  label: string | null;
  errorType: string | null;
  /** Null if no explanation was captured, or if it has expired. */
  explanation: string | null;
}

const MAX_EVALUATIONS = 1000;

// Feedback may have only a run id, and a third-party evaluation only a trace id.
const IN_RUNS = `run_id IN {runIds:Array(String)} OR (run_id = '' AND ${IN_TRACES})`;

const buildKeySql = (time: string, holder: string): string =>
  `toString(cityHash64(trace_id, span_id, ${time}, ${holder})) AS key`;

const EVALUATIONS_SQL = `SELECT started_at, run_id, trace_id, span_id, tool, evaluation, source, score, label, error_type,
  ${buildKeySql('started_at', 'fingerprint')}
FROM (${buildEvaluationsSql(IN_RUNS)}) ORDER BY started_at DESC, evaluation LIMIT ${MAX_EVALUATIONS}`;

const EXPLANATIONS_SQL = `SELECT ${buildKeySql('timestamp', 'holder')}, value FROM ${DATABASE}.content
WHERE ${IN_TRACES} AND name = ${quoteString(Attr.evaluationExplanation)} AND key IN {keys:Array(String)}`;

/** Reads the feedback, check results and review marks of `runs`, oldest first. */
export async function readEvaluations(
  store: Statements,
  runs: readonly Pick<Run, 'runId' | 'traceIds'>[],
): Promise<StoredEvaluation[]> {
  const rows = convertRows<StoredEvaluation & { key: string }>(
    await store.query(EVALUATIONS_SQL, {
      runIds: runs.map((run) => run.runId),
      traceIds: runs.flatMap((run) => run.traceIds),
    }),
  );
  if (rows.length === 0) return [];
  const explanationRows = await store
    .query<{ key: string; value: string }>(EXPLANATIONS_SQL, {
      traceIds: [...new Set(rows.map((row) => row.traceId ?? ''))],
      keys: rows.map((row) => row.key),
    })
    .catch(ignoreAccessDenied);
  const explanations = new Map(explanationRows.map(({ key, value }) => [key, value]));
  return rows
    .toReversed()
    .map(({ key, ...row }) => ({ ...row, explanation: explanations.get(key) ?? null }));
}
