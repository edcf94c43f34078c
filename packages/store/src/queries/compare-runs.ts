import {
  compareSamples,
  type CompareOptions,
  type Comparison,
  type RunSample,
  type RunSelector,
  type SideSummary,
} from '@spanglass/analysis';
import type { QueryParameters, Statements } from '../connection/connection.ts';
import { buildEvaluationsSql } from '../schema/evaluations-sql.ts';
import { buildRunsSql } from '../schema/runs-sql.ts';
import { DATABASE } from '../schema/sql-text.ts';
import { IS_TIMEOUT } from '../schema/typed-columns.ts';
import type { RunFilter } from './run-filter.ts';
import { planQuery, type QueryPlan } from './plan-query.ts';
import { TOKENS } from './tokens-sql.ts';

/** The limit per side. The newest runs are used; a larger sample would not change the verdict. */
export const MAX_COMPARED_RUNS = 100_000;
const MAX_NAMES = 20;

const IS_TIMEOUT_ERROR = `(${IS_TIMEOUT} OR match(error_code, 'TIME(D)?OUT|DEADLINE_EXCEEDED') OR ifNull(http_status, 0) IN (408, 504))`;

const PARTS: Record<string, [string, string]> = {
  is_timeout: [
    `tool_status = 'timed_out' OR status = 'Error' AND ${IS_TIMEOUT_ERROR}`,
    IS_TIMEOUT_ERROR,
  ],
  // A call continues after its timeout, so its side effect may have happened.
  is_effect: [`side_effect AND tool_status IN ('completed', 'timed_out')`, 'false'],
};

const COLUMNS = {
  timed_out: 'max(is_timeout)',
  side_effects: 'countIf(is_effect)',
};

// Repeated scores of a run are averaged. There is no time filter: feedback can arrive at any time.
const SCORES_SQL = `SELECT run_id, groupArray((evaluation, by_person, mean)) AS scores FROM (
  SELECT run_id, evaluation, source IN ('user', 'review') AS by_person, avg(assumeNotNull(score)) AS mean
  FROM (${buildEvaluationsSql(`run_id != ''`)})
  WHERE score IS NOT NULL AND source IN ('user', 'review', 'check', 'model') GROUP BY ALL
) GROUP BY run_id`;

type SqlBoolean = boolean | 0 | 1;
type SampleTuple = [
  failed: SqlBoolean,
  timedOut: SqlBoolean,
  tokens: number | null,
  costUsd: number | null,
  toolCalls: number,
  sideEffects: number,
  durationMs: number | null,
  scores: [name: string, isHumanScore: SqlBoolean, score: number][],
  gaps: [callsWithoutUsage: number, unpricedCalls: number, partial: SqlBoolean],
];

interface SideRow {
  side: 'baseline' | 'candidate';
  matching: number;
  first: number;
  last: number;
  agents: string[];
  samples: SampleTuple[];
}

const START_MS = 'toUnixTimestamp64Milli(started_at)';

const buildIsOnSideSql = (
  side: string,
): string => `(has(['', agent_version], {${side}Version:String})
  AND ${START_MS} >= {${side}Since:Int64} AND ${START_MS} < {${side}Until:Int64})`;

const getSideParameters = (
  name: string,
  { version = '', since, until }: RunSelector,
): QueryParameters => ({
  [`${name}Version`]: version,
  [`${name}Since`]: since?.getTime() ?? 0,
  [`${name}Until`]: until?.getTime() ?? Number.MAX_SAFE_INTEGER,
});

const buildSamplesSql = ({ scope, where, selfContained }: QueryPlan): string => `SELECT side,
  any(side_count) AS matching, min(${START_MS}) AS first, max(${START_MS}) AS last,
  arraySlice(arraySort(groupUniqArrayIf(agent, agent != '')), 1, ${MAX_NAMES}) AS agents,
  arrayMap(pair -> pair.2, arraySort(pair -> pair.1, groupArray((cityHash64(run_id), sample)))) AS samples
FROM (
  SELECT if(${buildIsOnSideSql('baseline')}, 'baseline', 'candidate') AS side, count() OVER (PARTITION BY side) AS side_count,
    run.run_id AS run_id, started_at, agent,
    (failed, timed_out, ${TOKENS}, cost_usd, tool_calls, side_effects, duration_ms, scores,
      (calls_without_usage, unpriced_calls, partial)) AS sample
  FROM (${buildRunsSql(scope, { parts: PARTS, columns: COLUMNS, selfContained })}) AS run
  LEFT JOIN (${SCORES_SQL}) AS scored ON run.run_id = scored.run_id
  WHERE ${where} AND outcome != 'running' AND (${buildIsOnSideSql('baseline')} OR ${buildIsOnSideSql('candidate')})
  ORDER BY started_at DESC, run_id LIMIT ${MAX_COMPARED_RUNS} BY side
) GROUP BY side`;

function toSample(sample: SampleTuple): RunSample {
  const [failed, timedOut, tokens, costUsd, toolCalls, sideEffects, durationMs, ...rest] = sample;
  const [scores, [callsWithoutUsage, unpricedCalls, partial]] = rest;
  return {
    failed: Boolean(failed),
    timedOut: Boolean(timedOut),
    tokens,
    costUsd,
    toolCalls,
    sideEffects,
    durationMs,
    callsWithoutUsage,
    unpricedCalls,
    partial: Boolean(partial),
    scores: scores.map(([name, isHumanScore, score]) => ({
      name,
      isHumanScore: Boolean(isHumanScore),
      score,
    })),
  };
}

function summarizeSide(
  { version }: RunSelector,
  row: SideRow | undefined,
  samples: RunSample[],
): SideSummary {
  return {
    version: version ?? null,
    runs: row?.samples.length ?? 0,
    matchingRuns: row?.matching ?? 0,
    partialRuns: samples.filter((run) => run.partial).length,
    callsWithoutUsage: samples.reduce((sum, run) => sum + run.callsWithoutUsage, 0),
    unpricedCalls: samples.reduce((sum, run) => sum + run.unpricedCalls, 0),
    firstAt: row ? new Date(row.first).toISOString() : null,
    lastAt: row ? new Date(row.last).toISOString() : null,
    agents: row?.agents ?? [],
  };
}

/** Applies `selectBound` (min or max) to `left` and `right`. Undefined if either is unbounded. */
function mergeBounds(selectBound: typeof Math.min, left?: Date, right?: Date): Date | undefined {
  return left && right && new Date(selectBound(left.getTime(), right.getTime()));
}

/** Compares two subsets of the runs that match `filter`. A run in both counts as baseline only. */
export async function compareRuns(
  store: Statements,
  { baseline, candidate }: Record<SideRow['side'], RunSelector>,
  filter: RunFilter = {},
  options: CompareOptions = {},
): Promise<Comparison> {
  const plan = await planQuery(store, {
    ...filter,
    since: filter.since ?? mergeBounds(Math.min, baseline.since, candidate.since),
    until: filter.until ?? mergeBounds(Math.max, baseline.until, candidate.until),
  });
  const rows = await store.query<SideRow>(buildSamplesSql(plan), {
    ...plan.parameters,
    ...getSideParameters('baseline', baseline),
    ...getSideParameters('candidate', candidate),
  });
  const [baselineRow, candidateRow] = ['baseline', 'candidate'].map((side) =>
    rows.find((row) => row.side === side),
  );
  const getSamples = (row?: SideRow): RunSample[] => row?.samples.map(toSample) ?? [];
  const [baselineRuns, candidateRuns] = [getSamples(baselineRow), getSamples(candidateRow)];
  const { verdict, ...comparison } = compareSamples(baselineRuns, candidateRuns, options);
  return {
    verdict,
    baseline: summarizeSide(baseline, baselineRow, baselineRuns),
    candidate: summarizeSide(candidate, candidateRow, candidateRuns),
    ...comparison,
  };
}

/** Lists the agent versions, most recently run first. */
export async function listVersions(store: Statements): Promise<string[]> {
  const rows = await store.query<{ version: string }>(
    `SELECT agent_version AS version FROM ${DATABASE}.spans WHERE kind = 'agent' AND version != ''
    GROUP BY version ORDER BY max(timestamp) DESC LIMIT ${MAX_NAMES}`,
  );
  return rows.map((row) => row.version);
}
