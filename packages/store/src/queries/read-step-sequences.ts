import type { StepSequence } from '@spanglass/analysis';
import type { Statements } from '../connection/connection.ts';
import { buildRootValueSql, type RunExtensions, buildRunsSql } from '../schema/runs-sql.ts';
import { ERROR_ROW, type ErrorRow, readSteps, toError } from './read-steps.ts';
import { MAYBE_IN_SET, RUN_KEY, getRunSetParameters } from './run-set.ts';
import type { QueryPlan } from './plan-query.ts';
import { TOKENS } from './tokens-sql.ts';

const RUN_EXTENSIONS: RunExtensions = {
  parts: {
    error_origin: ['error_origin', 'error_origin'],
    limit_name: ['limit_name', 'limit_name'],
  },
  columns: {
    origin: buildRootValueSql('error_origin'),
    stopped_by: `argMaxIf(limit_name, latest, limit_name != '')`,
  },
};

const UNEXECUTED_TOOL = `if(failed, arrayLast(tool -> tool.status = 'requested', tools).name, '')`;

// A tuple, because column names would be most of the response size.
const RUN_TUPLE = `(${RUN_KEY}, run_id, trace_id, root_span_id, toUnixTimestamp64Milli(started_at), outcome, failed,
  service, agent, agent_version, user_id, feature, input_hash, ${TOKENS}, answer_empty, ${ERROR_ROW},
  origin, stopped_by, ${UNEXECUTED_TOOL}, calls_without_usage, partial)`;

// prettier-ignore
type Row = [
  key: number, runId: string, traceId: string, rootSpanId: string, startedAt: number, outcome: StepSequence['outcome'], failed: boolean,
  service: string, agent: string, version: string, userId: string, feature: string, inputHash: string,
  tokens: number | null, answerEmpty: boolean | null, error: ErrorRow, origin: string, limit: string, unanswered: string,
  callsWithoutUsage: number, partial: boolean,
];

function toStepSequence(row: Row, sampled: boolean, steps: StepSequence['steps']): StepSequence {
  return {
    runId: row[1],
    traceId: row[2],
    rootSpanId: row[3] || null,
    startedAt: row[4],
    outcome: row[5],
    failed: row[6],
    sampled,
    service: row[7] || null,
    agent: row[8] || null,
    agentVersion: row[9] || null,
    userId: row[10] || null,
    feature: row[11] || null,
    inputHash: row[12] || null,
    tokens: row[13],
    answerEmpty: row[14] === true,
    error: toError(row[15]),
    errorOrigin: row[16] || null,
    limit: row[17] || null,
    unansweredTool: row[18] || null,
    callsWithoutUsage: row[19],
    partial: row[20],
    steps,
  };
}

/** Reads the runs in `keys` with their steps. Keys up to `lastSampled` belong to the sample. */
export async function readStepSequences(
  store: Statements,
  plan: QueryPlan,
  keys: ReadonlySet<number>,
  lastSampled: number,
): Promise<StepSequence[]> {
  if (keys.size === 0) return [];
  const { scope, selfContained } = plan;
  const parameters = { ...plan.parameters, ...getRunSetParameters(keys) };
  // If every span has a run id, other runs' spans can be filtered out before aggregation.
  const narrowedScope = selfContained ? `(${scope}) AND ${MAYBE_IN_SET}` : scope;
  const [rows, steps] = await Promise.all([
    store.query<{ row: Row }>(
      `SELECT ${RUN_TUPLE} AS row FROM (${buildRunsSql(narrowedScope, { ...RUN_EXTENSIONS, selfContained })}) WHERE ${MAYBE_IN_SET}`,
      parameters,
    ),
    readSteps(store, { ...plan, parameters }, keys),
  ]);
  return rows.flatMap(({ row }) => {
    const runSteps = steps.get(row[0]);
    return runSteps ? toStepSequence(row, row[0] <= lastSampled, runSteps) : [];
  });
}
