import type { Statements } from '../connection/connection.ts';
import { NEEDS_LINEAGE } from '../schema/run-spans-sql.ts';
import { DATABASE } from '../schema/sql-text.ts';
import {
  type RunFilter,
  type RunSelection,
  buildRunSelection,
  excludeEvaluatorRuns,
} from './run-filter.ts';

export interface QueryPlan extends RunSelection {
  /**
   * The option of `buildRunSpansSql`. It also implies that every root span has its duration
   * breakdown.
   */
  selfContained: boolean;
  /** The time from the first span in scope to the last. */
  extentMs: number;
}

/** Runs a cheap query over the spans in scope, to choose the form of the expensive queries. */
export async function planQuery(store: Statements, filter: RunFilter): Promise<QueryPlan> {
  const selection = buildRunSelection(excludeEvaluatorRuns(filter));
  const [row] = await store.query<{ unresolved: number; first: number; last: number }>(
    `SELECT countIf(${NEEDS_LINEAGE} OR run_root AND run_model_ms IS NULL) AS unresolved, toUnixTimestamp64Milli(min(timestamp)) AS first,
      toUnixTimestamp64Milli(max(timestamp)) AS last
    FROM ${DATABASE}.spans WHERE ${selection.scope}`,
    selection.parameters,
  );
  const firstMs = Math.max(Number(row?.first), filter.since?.getTime() ?? -Infinity);
  const lastMs = Math.min(Number(row?.last), filter.until?.getTime() ?? Infinity);
  return { ...selection, selfContained: Number(row?.unresolved) === 0, extentMs: lastMs - firstMs };
}
