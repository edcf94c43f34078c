import type { Statements } from '../connection/connection.ts';
import { buildRunsSql } from '../schema/runs-sql.ts';
import { DATABASE } from '../schema/sql-text.ts';
import { convertRows } from './convert-rows.ts';
import type { Run } from './run.ts';
import { type RunFilter, buildRunSelection } from './run-filter.ts';

export const IN_TRACES = 'trace_id IN {traceIds:Array(String)}';

/** Keeps an id list under the server's size limit for one query parameter. */
export const MAX_LISTED_IDS = 1500;

const NEWEST_FIRST = 'ORDER BY started_at DESC, run_id';
const DAY_MS = 86_400_000;

/** Lists every run that has a span or record in `traceIds`, newest first. */
export async function listRunsInTraces(store: Statements, traceIds: string[]): Promise<Run[]> {
  return convertRows(await store.query(`${buildRunsSql(IN_TRACES)} ${NEWEST_FIRST}`, { traceIds }));
}

async function queryRuns(
  store: Statements,
  columns: string,
  filter: RunFilter,
  limit?: number,
): Promise<Run[]> {
  const { scope, where, parameters } = buildRunSelection(filter);
  const sql = `SELECT ${columns} FROM (${buildRunsSql(scope)}) WHERE ${where} ${NEWEST_FIRST}`;
  return convertRows(
    await store.query(limit ? `${sql} LIMIT ${Math.trunc(limit)}` : sql, parameters),
  );
}

export function listRunIds(
  store: Statements,
  filter: RunFilter,
  limit?: number,
): Promise<Pick<Run, 'runId' | 'traceIds'>[]> {
  return queryRuns(store, 'run_id, trace_ids', filter, limit);
}

/**
 * Returns successively earlier `since` values, so that listing the newest runs avoids a full scan.
 */
async function getSearchStartTimes(
  store: Statements,
  filter: RunFilter,
): Promise<(Date | undefined)[]> {
  const [timeRange] = await store.query<{ first: number; last: number }>(
    `SELECT toUnixTimestamp64Milli(min(timestamp)) AS first, toUnixTimestamp64Milli(max(timestamp)) AS last
     FROM ${DATABASE}.spans`,
  );
  const firstMs = Math.max(Number(timeRange?.first), filter.since?.getTime() ?? 0);
  const lastMs = Math.min(Number(timeRange?.last), filter.until?.getTime() ?? Infinity);
  const starts = [1 / 24, 7].map((days) => lastMs - days * DAY_MS);
  return [
    ...starts.filter((startMs) => startMs > firstMs + DAY_MS).map((startMs) => new Date(startMs)),
    filter.since,
  ];
}

/** Lists up to `limit` runs that match `filter`, newest first, from `offset`. Default: all runs. */
export async function listRuns(
  store: Statements,
  filter: RunFilter = {},
  limit?: number,
  offset: number = 0,
): Promise<Run[]> {
  if (limit === undefined || limit > MAX_LISTED_IDS)
    return (await queryRuns(store, '*', filter, limit && offset + limit)).slice(offset);
  // Selecting the ids first, and then all columns of only those runs, is faster than one query.
  let selectedRuns: Pick<Run, 'runId' | 'traceIds'>[] = [];
  for (const since of await getSearchStartTimes(store, filter)) {
    selectedRuns = (await listRunIds(store, { ...filter, since }, offset + limit)).slice(offset);
    if (selectedRuns.length === limit) break;
  }
  if (selectedRuns.length === 0) return [];
  const ids = new Set(selectedRuns.map((run) => run.runId));
  // A record that was sent outside any trace has the trace id ''.
  const traceIds = new Set(
    selectedRuns.flatMap((run) => (run.traceIds.length > 0 ? run.traceIds : [''])),
  );
  return (await listRunsInTraces(store, [...traceIds])).filter((run) => ids.has(run.runId));
}
