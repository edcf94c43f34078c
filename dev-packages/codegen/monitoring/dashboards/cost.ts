import { Attr } from '@spanglass/semconv';
import { type DashboardDefinition, type Panel, TRACE_COLUMN } from './panel.ts';
import {
  RUN_COLUMNS,
  COST,
  buildFromSql,
  buildTopGroupsSql,
  buildRecentRange,
  MISSING_SPANS,
  buildTimeSeriesQuery,
  PARTIAL_RUNS,
  buildRatioSql,
  buildSelectQuery,
  WITHOUT_USAGE,
} from './sql.ts';

const NOW = "now('UTC')";
const MONTH_START = `toDateTime(toStartOfMonth(${NOW}), 'UTC')`;
const UNPRICED = { 'Unpriced calls': 'countIf(unpriced)' };
const TOKENS = {
  Tokens: 'sum(coalesce(input_tokens + output_tokens, input_tokens, output_tokens))',
  ...WITHOUT_USAGE,
};
const IN_DOLLARS = { Cost: 'currencyUSD' } as const;

// The cost is 0 for a period without calls, and NULL for one with only unpriced calls.
function buildCostSinceSql(start: string): string {
  const inPeriod = `started_at >= ${start}`;
  return `if(countIf(${inPeriod} AND unpriced) > 0 AND countIf(${inPeriod} AND cost_usd IS NOT NULL) = 0, NULL, ifNull(toFloat64(sumIf(cost_usd, ${inPeriod})), 0))`;
}

/** The same forecast as in the MonthlyBudget alert, with the dashboard filters applied. */
function buildForecastSql(historyDays: number): string {
  const observedDays = `dateDiff('second', minIfOrNull(started_at, cost_usd > 0), ${NOW}) / 86400`;
  const remainingDays = `dateDiff('second', ${NOW}, addMonths(${MONTH_START}, 1)) / 86400`;
  const week = buildCostSinceSql(`${NOW} - INTERVAL 7 DAY`);
  return `if(${observedDays} >= ${historyDays}, "This month" + ${week} / least(${observedDays}, 7) * ${remainingDays}, NULL)`;
}

const createBreakdownPanel = (heading: string, column: string): Panel => ({
  title: `By ${heading.toLowerCase()}`,
  kind: 'table',
  width: 8,
  query: buildSelectQuery(
    { [heading]: column, Cost: COST, ...TOKENS, ...UNPRICED },
    buildFromSql('model_calls'),
    buildTopGroupsSql('Cost'),
  ),
  units: IN_DOLLARS,
});

export const createCostDashboard = (historyDays: number): DashboardDefinition => ({
  title: 'Cost',
  panels: [
    {
      title: 'Spending',
      kind: 'stat',
      description: `Priced calls, by UTC day and month, regardless of the time range. The forecast extrapolates the last 7 days, and needs ${historyDays} days of history.`,
      query: buildSelectQuery(
        {
          Today: buildCostSinceSql(`toStartOfDay(${NOW})`),
          'This month': buildCostSinceSql(MONTH_START),
          'Month-end forecast': buildForecastSql(historyDays),
          'Unpriced calls this month': `countIf(unpriced AND started_at >= ${MONTH_START})`,
        },
        buildFromSql('model_calls', buildRecentRange('31 DAY')),
      ),
      unit: 'currencyUSD',
      units: { 'Unpriced calls this month': 'short' },
    },
    {
      title: 'In the time range',
      kind: 'stat',
      description: 'Cache savings are net of the extra cost of cache writes.',
      query: buildSelectQuery(
        {
          Cost: COST,
          'Cache savings': `sum(toFloat64OrNull(attributes['${Attr.cacheSavings}']))`,
          'Input from the cache': buildRatioSql('sum(cache_read_tokens)', 'sum(input_tokens)'),
          ...UNPRICED,
          ...WITHOUT_USAGE,
        },
        buildFromSql('model_calls'),
      ),
      unit: 'currencyUSD',
      units: {
        'Input from the cache': 'percentunit',
        'Unpriced calls': 'short',
        'Calls without usage': 'short',
      },
    },
    {
      title: 'Missing spans',
      kind: 'stat',
      description:
        'A partial run has spans that did not reach the store. Totals exclude those spans.',
      width: 24,
      query: buildSelectQuery(
        { ...PARTIAL_RUNS, 'Missing spans': 'ifNull(sum(missing_spans), 0)' },
        buildFromSql('runs'),
      ),
    },
    {
      title: 'Cost by model',
      kind: 'bars',
      width: 24,
      query: buildTimeSeriesQuery(
        { Model: 'model', Cost: COST },
        buildFromSql('model_calls'),
        'AND cost_usd IS NOT NULL',
      ),
      unit: 'currencyUSD',
    },
    createBreakdownPanel('Model', 'model'),
    createBreakdownPanel('Feature', 'feature'),
    createBreakdownPanel('User', 'user_id'),
    {
      title: 'Costliest runs',
      kind: 'table',
      query: buildSelectQuery(
        {
          ...RUN_COLUMNS,
          User: 'user_id',
          Cost: 'toFloat64(cost_usd)',
          'Unpriced calls': 'unpriced_calls',
          ...MISSING_SPANS,
        },
        buildFromSql('runs'),
        'AND cost_usd IS NOT NULL ORDER BY cost_usd DESC LIMIT 20',
      ),
      units: IN_DOLLARS,
    },
    {
      title: 'Unpriced calls',
      kind: 'table',
      description:
        'Cost totals exclude these calls. Set prices for their models in spanglass.config.json.',
      query: buildSelectQuery(
        {
          Provider: 'provider',
          Model: 'model',
          Calls: 'count()',
          ...TOKENS,
          [TRACE_COLUMN]: 'argMax(trace_id, started_at)',
        },
        buildFromSql('model_calls'),
        'AND unpriced',
        buildTopGroupsSql('Calls'),
      ),
    },
  ],
});
