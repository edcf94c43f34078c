import {
  evaluateBudgets,
  type ReportCounts,
  type Dimension,
  DIMENSIONS,
  type ReportMetrics,
  isOverBudget,
  type Percentiles,
  type Report,
  addRates,
} from '@spanglass/analysis';
import type { Budgets } from '@spanglass/core';
import type { Statements } from '../connection/connection.ts';
import { toIsoTime } from './convert-rows.ts';
import { readUserUsage } from './read-user-usage.ts';
import { GROUPS, buildReportSql } from './report-sql.ts';
import { isFiltering, type RunFilter } from './run-filter.ts';
import { planQuery } from './plan-query.ts';

/** The row limit for each dimension, and for the per-user budget table. */
export const MAX_REPORT_ROWS = 1000;
const MAX_POINTS = 200;
const INTERVAL_SECONDS = [1, 10, 60, 600, 3600, 21_600, 86_400, 604_800];

type Quantiles = (number | null)[];
type DurationColumn = 'totalMs' | 'modelMs' | 'toolMs' | 'ownMs' | 'callMs' | 'firstChunkMs';

interface Row
  extends
    Omit<ReportCounts, 'failed' | 'latencyMs' | DurationColumn>,
    Record<DurationColumn, Quantiles> {
  grouping: number;
  name: string;
  siblings: number;
  failedRuns: number;
  firstAt: string;
  lastAt: string;
}

function toPercentiles(quantiles: Quantiles = []): Percentiles | null {
  if (quantiles[0] == null) return null;
  const [p50 = 0, p95 = 0, p99 = 0] = quantiles.map((ms) => Number(ms?.toFixed(3)));
  return { p50, p95, p99 };
}

function toMetrics(row: Partial<Row> = {}): ReportMetrics {
  return addRates({
    runs: row.runs ?? 0,
    failed: row.failedRuns ?? 0,
    partialRuns: row.partialRuns ?? 0,
    latencyMs: {
      total: toPercentiles(row.totalMs),
      model: toPercentiles(row.modelMs),
      tool: toPercentiles(row.toolMs),
      own: toPercentiles(row.ownMs),
    },
    callMs: toPercentiles(row.callMs),
    firstChunkMs: toPercentiles(row.firstChunkMs),
    modelCalls: row.modelCalls ?? 0,
    modelErrors: row.modelErrors ?? 0,
    inputTokens: row.inputTokens ?? null,
    outputTokens: row.outputTokens ?? null,
    callsWithoutUsage: row.callsWithoutUsage ?? 0,
    failedTokens: row.failedTokens ?? 0,
    repeatedTokens: row.repeatedTokens ?? 0,
    costUsd: row.costUsd ?? null,
    unpricedCalls: row.unpricedCalls ?? 0,
    toolCalls: row.toolCalls ?? 0,
    toolFailures: row.toolFailures ?? 0,
    guardrailDecisions: row.guardrailDecisions ?? 0,
    guardrailInterceptions: row.guardrailInterceptions ?? 0,
  });
}

/** A budget covers all of a user's calls, so only `userIds` and `until` of the filter apply. */
async function readBudgets(
  store: Statements,
  { until = new Date(), userIds }: RunFilter,
  budgets: Budgets,
  mayHavePartialRuns: boolean,
): Promise<Report['budgets']> {
  const day = new Date(Math.min(until.getTime() - 1, Date.now())).toISOString().slice(0, 10);
  const users = evaluateBudgets(
    await readUserUsage(store, day, until, userIds, mayHavePartialRuns),
    budgets,
  );
  return {
    day,
    month: day.slice(0, 7),
    distinct: users.length,
    overBudget: users.filter(isOverBudget).length,
    users: users.slice(0, MAX_REPORT_ROWS),
  };
}

/**
 * Builds the report for the runs that match `filter`. `budgets.users` is keyed by stored user id.
 */
export async function reportRuns(
  store: Statements,
  filter: RunFilter = {},
  budgets: Budgets = {},
): Promise<Report> {
  const plan = await planQuery(store, filter);
  const minIntervalSeconds = plan.extentMs / 1000 / MAX_POINTS;
  const intervalMs =
    1000 * (INTERVAL_SECONDS.find((seconds) => seconds >= minIntervalSeconds) ?? 2_419_200);
  const rows = await store.query<Row>(buildReportSql(plan, MAX_REPORT_ROWS), {
    ...plan.parameters,
    intervalMs,
  });
  const rowsByGroup = Map.groupBy(rows, (row) => GROUPS[row.grouping]);
  const getGroupRows = (group: string): Row[] => rowsByGroup.get(group) ?? [];
  const mapDimensions = <Value>(mapRows: (rows: Row[]) => Value): Record<Dimension, Value> =>
    Object.fromEntries(DIMENSIONS.map((name) => [name, mapRows(getGroupRows(name))])) as never;
  const [total] = getGroupRows('total');
  // Budgets cover runs that the filter excludes.
  const mayHavePartialRuns = isFiltering(filter) || Boolean(total?.partialRuns);
  return {
    firstAt: total ? toIsoTime(total.firstAt) : null,
    lastAt: total ? toIsoTime(total.lastAt) : null,
    ...toMetrics(total),
    by: mapDimensions((group) =>
      group.map((row) => ({ name: row.name || null, ...toMetrics(row) })),
    ),
    distinct: mapDimensions(([firstRow]) => firstRow?.siblings ?? 0),
    series: {
      intervalMs,
      points: getGroupRows('time')
        .sort((a, b) => Number(a.name) - Number(b.name))
        .map((row) => ({ at: new Date(Number(row.name)).toISOString(), ...toMetrics(row) })),
    },
    budgets: await readBudgets(store, filter, budgets, mayHavePartialRuns),
  };
}
