import { CHECKED_ATTRIBUTES, type ContentStep, GROUNDING_CHECK } from '@spanglass/analysis';
import { Attr } from '@spanglass/semconv';
import type { Statements } from '../connection/connection.ts';
import { buildEvaluationsSql } from '../schema/evaluations-sql.ts';
import { IS_PAST_CONTENT_RETENTION } from '../schema/retention-sql.ts';
import { buildRunSpansSql } from '../schema/run-spans-sql.ts';
import { buildRunsSql } from '../schema/runs-sql.ts';
import { DATABASE, quoteString, quoteArray } from '../schema/sql-text.ts';
import { IN_TRACES } from './list-runs.ts';
import type { QueryPlan } from './plan-query.ts';

/** A completed run. An unknown id or name is empty. */
export interface CheckableRun {
  runId: string;
  traceId: string;
  traceIds: string[];
  spanId: string;
  service: string;
  agent: string;
  version: string;
  feature: string;
  /** The names of the called tools, comma-separated. */
  tools: string;
  failed: boolean;
  /** Whether spans of the run are missing. */
  partial: boolean;
  steps: number;
  firstMs: number;
  lastMs: number;
  /** The score from an earlier check, by the CLI or in the application. */
  score: number | null;
}

const RUN_EXTENSIONS = {
  parts: {
    tool_name: [`if(kind = 'tool', tool, '')`, `''`],
    is_past_retention: [IS_PAST_CONTENT_RETENTION, IS_PAST_CONTENT_RETENTION],
  } satisfies Record<string, [string, string]>,
  columns: {
    tool_names: `arrayStringConcat(arraySort(groupUniqArrayIf(tool_name, tool_name != '')), ', ')`,
    content_expired: 'max(is_past_retention)',
    step_count: 'count()',
    first_ms: 'intDiv(min(start_ns), 1000000)',
    last_span_id: `argMaxIf(span_id, end_ns, step = 'model')`,
  },
};

const SCORES_SQL = `SELECT run_id, max(score) AS score FROM (${buildEvaluationsSql(`run_id != ''`)})
WHERE evaluation = ${quoteString(GROUNDING_CHECK)} AND source = 'check' GROUP BY run_id`;

// Runs without content are counted but not listed: with sampling, they are the majority.
const buildCheckableRunsSql = ({
  scope,
  where,
  selfContained,
}: QueryPlan): string => `SELECT count() AS runs,
  countIf(content_expired) AS expired,
  anyIf((run_id, trace_id, trace_ids, if(root_span_id != '', root_span_id, last_span_id), service, agent, agent_version,
    feature, tool_names, failed, step_count, first_ms, toUnixTimestamp64Milli(last_seen_at), score, partial), is_listed) AS run
FROM (
  SELECT ended.*, score, score IS NOT NULL OR trace_id GLOBAL IN (
    SELECT trace_id FROM ${DATABASE}.content WHERE (${scope}) AND name IN ${quoteArray(CHECKED_ATTRIBUTES)}) AS is_listed
  FROM (${buildRunsSql(scope, { ...RUN_EXTENSIONS, selfContained })}) AS ended
  LEFT JOIN (${SCORES_SQL}) AS scored ON ended.run_id = scored.run_id
  WHERE ${where} AND outcome != 'running'
) GROUP BY if(is_listed, run_id, '')`;

// prettier-ignore
type Row = [
  runId: string, traceId: string, traceIds: string[], spanId: string, service: string, agent: string, version: string,
  feature: string, tools: string, failed: boolean, steps: number, firstMs: number, lastMs: number, score: number | null,
  partial: boolean,
];

/** Lists the runs that have a score or content, oldest first, and counts the other runs. */
export async function listCheckableRuns(
  store: Statements,
  plan: QueryPlan,
): Promise<{ runs: CheckableRun[]; withoutContent: number; contentExpired: number }> {
  const rows = await store.query<{ runs: number; expired: number; run: Row }>(
    buildCheckableRunsSql(plan),
    plan.parameters,
  );
  const runs = rows.flatMap(({ run }) => {
    const [runId, traceId, traceIds, spanId, service, agent, version, feature, ...rest] = run;
    const [tools, failed, steps, firstMs, lastMs, score, partial] = rest;
    const names = { service, agent, version, feature, tools };
    if (runId === '') return [];
    return {
      runId,
      traceId,
      traceIds,
      spanId,
      ...names,
      failed,
      partial,
      steps,
      firstMs,
      lastMs,
      score,
    };
  });
  const { runs: unlistedCount = 0, expired = 0 } = rows.find(({ run }) => run[0] === '') ?? {};
  return {
    runs: runs.sort((left, right) => left.firstMs - right.firstMs),
    withoutContent: unlistedCount - expired,
    contentExpired: expired,
  };
}

// Log record timestamps are less precise than span timestamps.
const TIME_MARGIN_MS = 60_000;
const SCOPE = `${IN_TRACES} AND timestamp BETWEEN fromUnixTimestamp64Milli({firstMs:Int64}) AND fromUnixTimestamp64Milli({lastMs:Int64})`;

const buildStepsSql = (selfContained: boolean): string => `SELECT run_id AS runId,
  concat(trace_id, span_id) AS key, if(kind = 'model' AND operation = 'embeddings', 'other', kind) AS kind,
  run_root AS isRoot, tool, tool_status AS toolStatus, CAST(ifNull(result_empty, false), 'Bool') AS isEmpty,
  CAST(attributes[${quoteString(Attr.contentTruncated)}] = 'true', 'Bool') AS isTruncated
FROM (${buildRunSpansSql(selfContained ? SCOPE : IN_TRACES, { selfContained })}) ORDER BY timestamp, span_id`;

const CONTENT_SQL = `SELECT concat(trace_id, span_id) AS key, name, value FROM ${DATABASE}.content
WHERE ${SCOPE} AND name IN ${quoteArray(CHECKED_ATTRIBUTES)}`;

/** Reads the steps of `runs` in start order, with their `CHECKED_CONTENT`, keyed by run id. */
export async function readContentSteps(
  store: Statements,
  runs: readonly CheckableRun[],
  selfContained: boolean,
): Promise<Map<string, ContentStep[]>> {
  const parameters = {
    traceIds: [...new Set(runs.flatMap((run) => run.traceIds))],
    firstMs: Math.min(...runs.map((run) => run.firstMs)) - TIME_MARGIN_MS,
    lastMs: Math.max(...runs.map((run) => run.lastMs)) + TIME_MARGIN_MS,
  };
  const [steps, values] = await Promise.all([
    store.query<ContentStep & { runId: string; key: string }>(
      buildStepsSql(selfContained),
      parameters,
    ),
    store.query<{ key: string; name: string; value: string }>(CONTENT_SQL, parameters),
  ]);
  const contentByStep = Map.groupBy(values, ({ key }) => key);
  for (const step of steps) {
    const stepContent = contentByStep.get(step.key) ?? [];
    step.content = Object.fromEntries(stepContent.map(({ name, value }) => [name, value]));
  }
  return Map.groupBy(steps, (step) => step.runId);
}
