import type { BudgetUsage } from '@spanglass/analysis';
import type { Statements } from '../connection/connection.ts';
import { buildRunSpansSql } from '../schema/run-spans-sql.ts';
import { buildRunsSql } from '../schema/runs-sql.ts';
import { planQuery } from './plan-query.ts';
import { TOKENS } from './tokens-sql.ts';

type UsageTotals = [
  tokens: number | null,
  costUsd: number | null,
  unpriced: number,
  withoutUsage: number,
];

interface UserRow<Value> {
  userId: string;
  daily: Value;
  monthly: Value;
}

const NO_CALLS: UsageTotals = [0, 0, 0, 0];

const buildTimeParameterSql = (name: string): string =>
  `fromUnixTimestamp64Milli({${name}:Int64}, 'UTC')`;

// Without calls, usage is 0. If every call lacks tokens or a price, that total is null.
const buildTotalsSql = (condition: string): string => `(
  if(countIf(${condition}) = 0, 0, sumIf(${TOKENS}, ${condition})),
  if(countIf((${condition}) AND unpriced) = 0, ifNull(sumIf(cost_usd, ${condition}), 0), sumIf(cost_usd, ${condition})),
  countIf((${condition}) AND unpriced), countIf((${condition}) AND without_usage))`;

function toUsage(totals: UsageTotals = NO_CALLS, partialRuns: number = 0): BudgetUsage {
  const [tokens, costUsd, unpricedCalls, callsWithoutUsage] = totals;
  return { tokens, costUsd, unpricedCalls, callsWithoutUsage, partialRuns };
}

/** Sums each user's model calls in the UTC `day` (YYYY-MM-DD) and in its month, up to `until`. */
export async function readUserUsage(
  store: Statements,
  day: string,
  until: Date,
  userIds: readonly string[] | undefined,
  mayHavePartialRuns: boolean,
): Promise<UserRow<BudgetUsage>[]> {
  const since = new Date(`${day.slice(0, 7)}-01`);
  const { scope, parameters, selfContained } = await planQuery(store, { since, until, userIds });
  const isUser = userIds ? 'has({userIds:Array(String)}, user_id)' : 'true';
  const queryByUser = async <Value>(sql: string): Promise<Map<string, UserRow<Value>>> => {
    const rows = await store.query<UserRow<Value>>(
      `${sql} AND user_id != '' AND ${isUser} GROUP BY user_id`,
      { ...parameters, day: Date.parse(day) },
    );
    return new Map(rows.map((row) => [row.userId, row]));
  };
  const [totals, partialRuns] = await Promise.all([
    queryByUser<UsageTotals>(
      `SELECT user_id AS userId, ${buildTotalsSql(`timestamp >= ${buildTimeParameterSql('day')}`)} AS daily, ${buildTotalsSql('true')} AS monthly
      FROM (${buildRunSpansSql(scope, { selfContained })})
      WHERE counted AND timestamp >= ${buildTimeParameterSql('since')} AND timestamp < ${buildTimeParameterSql('until')}`,
    ),
    // This query aggregates every run of the month, so it is skipped if possible.
    !mayHavePartialRuns
      ? new Map<string, UserRow<number>>()
      : queryByUser<number>(
          `SELECT user_id AS userId, countIf(last_seen_at >= ${buildTimeParameterSql('day')}) AS daily, count() AS monthly
      FROM (${buildRunsSql(scope, { parts: {}, columns: {}, selfContained })})
      WHERE partial AND last_seen_at >= ${buildTimeParameterSql('since')} AND started_at < ${buildTimeParameterSql('until')}`,
        ),
  ]);
  return [...new Set([...totals.keys(), ...partialRuns.keys()])].map((userId) => ({
    userId,
    daily: toUsage(totals.get(userId)?.daily, partialRuns.get(userId)?.daily),
    monthly: toUsage(totals.get(userId)?.monthly, partialRuns.get(userId)?.monthly),
  }));
}
