import type { Connection, Statements } from '../connection/connection.ts';
import { writeBatch } from '../ingest-rows.ts';
import { buildEvaluationsSql } from '../schema/evaluations-sql.ts';
import { buildRunSpansSql } from '../schema/run-spans-sql.ts';
import { DATABASE } from '../schema/sql-text.ts';
import { StoreError } from '../store-error.ts';
import { type EvaluationTarget, createEvaluationRow } from './evaluation-row.ts';
import { convertRows } from './convert-rows.ts';
import { IN_TRACES } from './list-runs.ts';
import { type RunFilter, buildRunSelection } from './run-filter.ts';

export type Mark = 'good' | 'bad';

/** An id that the evaluation did not include is null. */
export interface ReviewTarget {
  /** A tool result, or the answer of a run whose check score is high. */
  kind: 'tool_result' | 'answer';
  runId: string | null;
  traceId: string | null;
  spanId: string | null;
}

export interface ReviewItem extends ReviewTarget {
  startedAt: string;
  /** The tool name, or the name of the check with the highest score. */
  subject: string | null;
  agent: string | null;
  score: number | null;
  mark: Mark | null;
}

export interface ReviewQueue {
  /** Ordered by score descending, then newest first. */
  items: ReviewItem[];
  counts: Record<Mark | 'waiting', number>;
}

export type ReviewFilter = Pick<RunFilter, 'since' | 'until' | 'agent' | 'feature'>;

const SAMPLE_MODULUS = 20;
const HIGH_SCORE = 0.7;
const MAX_ITEMS = 200;

// Sampling by a hash of the ids is deterministic, so new spans do not change the selection.
const buildToolResultsSql = (
  scope: string,
): string => `SELECT 'tool_result' AS item_kind, run_id, trace_id, span_id,
  timestamp AS started_at, toString(tool) AS subject, agent, feature, CAST(NULL, 'Nullable(Float64)') AS score
FROM ${DATABASE}.spans
WHERE (${scope}) AND kind = 'tool' AND tool_status = 'completed' AND cityHash64(trace_id, span_id) % ${SAMPLE_MODULUS} = 0`;

const HIGH_SCORES_SQL = `SELECT 'answer' AS item_kind, run_id, trace_id, span_id, started_at, evaluation AS subject, agent, feature, score
FROM (${buildEvaluationsSql(`run_id != '' OR trace_id != ''`)})
WHERE source IN ('check', 'model') AND (score > ${HIGH_SCORE} OR label = 'alert')`;

const buildItemKeySql = (kind: string): string =>
  `if(${kind} = 'answer' AND run_id != '', run_id, concat(trace_id, span_id))`;

/** Selects the latest mark of each review target. `kind` is `ReviewTarget.kind`. */
export const MARKS_SQL: string = `SELECT replaceOne(evaluation, '_review', '') AS kind, ${buildItemKeySql('kind')} AS key,
  run_id, trace_id, span_id, tool, label AS mark
FROM (${buildEvaluationsSql('true')}) WHERE source = 'review' AND label IN ('good', 'bad')
ORDER BY started_at DESC LIMIT 1 BY kind, key`;

/** Reads the items that have `mark`. Default: the unreviewed items. */
export async function readReviewQueue(
  store: Statements,
  { since, until, agent, feature }: ReviewFilter = {},
  mark?: Mark,
): Promise<ReviewQueue> {
  const { scope, where, parameters } = buildRunSelection({ since, until, agent, feature });
  const rows = await store.query<Record<string, unknown>>(
    `SELECT item_kind AS kind, item.run_id AS run_id, item.trace_id AS trace_id, item.span_id AS span_id,
      started_at, subject, agent, score, mark, count() OVER (PARTITION BY mark) AS total
    FROM (
      SELECT *, ${buildItemKeySql('item_kind')} AS item_key FROM (${buildToolResultsSql(scope)} UNION ALL ${HIGH_SCORES_SQL})
      WHERE ${where} ORDER BY score DESC, subject LIMIT 1 BY item_kind, item_key
    ) AS item LEFT JOIN (${MARKS_SQL}) AS marks ON item_kind = marks.kind AND item_key = marks.key
    ORDER BY item_kind, score DESC, started_at DESC, item_key LIMIT ${MAX_ITEMS} BY mark`,
    parameters,
  );
  const queue: ReviewQueue = { items: [], counts: { waiting: 0, good: 0, bad: 0 } };
  for (const { total, ...item } of convertRows<ReviewItem & { total: number }>(rows)) {
    queue.counts[item.mark ?? 'waiting'] = Number(total);
    if (item.mark === (mark ?? null)) queue.items.push(item);
  }
  return queue;
}

const TARGET_COLUMNS =
  'run_id, trace_id, span_id, service, agent, agent_version AS version, feature, tool';
const IS_SPAN = 'span_id = {spanId:String}';

const TARGET_SQL: Record<ReviewTarget['kind'], string> = {
  tool_result: `SELECT ${TARGET_COLUMNS} FROM (${buildRunSpansSql(IN_TRACES)}) WHERE ${IS_SPAN} AND kind = 'tool' LIMIT 1`,
  answer: `SELECT ${TARGET_COLUMNS} FROM (${buildEvaluationsSql(`${IN_TRACES} AND ${IS_SPAN} AND run_id = {runId:String}`)}) LIMIT 1`,
};

/** Stores `mark` as an evaluation of `target`, replacing any earlier mark. */
export async function markReview(
  store: Connection,
  target: ReviewTarget,
  mark: Mark,
): Promise<void> {
  const [evaluationTarget] = convertRows<EvaluationTarget>(
    await store.query(TARGET_SQL[target.kind], {
      runId: target.runId ?? '',
      traceIds: [target.traceId ?? ''],
      spanId: target.spanId ?? '',
    }),
  );
  if (!evaluationTarget) throw new StoreError('This item is no longer in the store.');
  const evaluation = { name: `${target.kind}_review`, score: Number(mark === 'good'), label: mark };
  const record = createEvaluationRow(
    evaluationTarget,
    { ...evaluation, source: 'review' },
    new Date(),
  );
  await writeBatch(store, { spans: [], logs: [record] });
}
