// SQL builders for panel queries. Grafana's ClickHouse plugin expands the `$__` macros.
import { TRACE_COLUMN } from './panel.ts';

export const FILTERS = ['service', 'agent', 'model', 'feature'] as const;
export type Filter = (typeof FILTERS)[number];

/** The value of the "All" option. No percent-encoded name equals it. */
export const ALL_VALUE = "'*'";

// No Grafana variable format escapes backslashes, so filter values are percent-encoded.
const buildEncodeSql = (name: string): string => `encodeURLComponent(${name})`;
const formatFilterVariable = (filter: Filter): string => `\${${filter}:sqlstring}`;
const buildIsAllSql = (filter: Filter): string =>
  `${ALL_VALUE} IN (${formatFilterVariable(filter)})`;
const buildIsSelectedSql = (filter: Filter, name: string): string =>
  `${buildEncodeSql(name)} IN (${formatFilterVariable(filter)})`;

/** Selects the options of `filter` as (value, display text). */
export function buildOptionsSql(filter: Filter): string {
  const name = filter === 'model' ? 'arrayJoin([request_model, response_model])' : filter;
  return `SELECT ${buildEncodeSql('choice')}, choice
FROM (SELECT DISTINCT toString(${name}) AS choice FROM spanglass.spans WHERE $__timeFilter(timestamp) AND kind != 'other')
WHERE choice != '' ORDER BY choice LIMIT 1000`;
}

type View = 'runs' | 'model_calls' | 'tool_calls' | 'run_spans' | 'evaluations';

const SELECTED_RANGE = 'since = $__fromTime, until = $__toTime';
export const buildRecentRange = (interval: string): string =>
  `since = now() - INTERVAL ${interval}, until = now()`;

export const IS_SELECTED_MODEL: string = `(${buildIsAllSql('model')} OR ${buildIsSelectedSql('model', 'request_model')} OR ${buildIsSelectedSql('model', 'response_model')})`;

function buildModelFilterSql(view: View, range: string): string {
  if (view === 'model_calls') return IS_SELECTED_MODEL;
  const callsSelectedModel =
    view === 'runs'
      ? `arrayExists(name -> ${buildIsSelectedSql('model', 'name')}, arrayConcat(models, requested_models))`
      : `run_id IN (SELECT run_id FROM spanglass.model_calls_between(${range}) WHERE NOT ${buildIsAllSql('model')} AND ${IS_SELECTED_MODEL})`;
  return `(${buildIsAllSql('model')} OR ${callsSelectedModel})`;
}

/** Builds the FROM and WHERE clauses for the rows of `view` that match the dashboard filters. */
export function buildFromSql(view: View, range: string = SELECTED_RANGE): string {
  const conditions = FILTERS.map((filter) =>
    filter === 'model'
      ? buildModelFilterSql(view, range)
      : `(${buildIsAllSql(filter)} OR ${buildIsSelectedSql(filter, filter)})`,
  );
  return `FROM spanglass.${view}_between(${range})\nWHERE ${conditions.join('\n  AND ')}`;
}

/** SQL expressions keyed by column heading. */
export type Columns = Record<string, string>;

export function buildSelectQuery(columns: Columns, ...clauses: string[]): { sql: string } {
  const selectList = Object.entries(columns).map(([heading, value]) => `${value} AS "${heading}"`);
  return { sql: [`SELECT\n  ${selectList.join(',\n  ')}`, ...clauses].join('\n') };
}

export const buildTimeSeriesQuery = (columns: Columns, ...clauses: string[]): { sql: string } =>
  buildSelectQuery(
    { time: '$__timeInterval(started_at)', ...columns },
    ...clauses,
    'GROUP BY ALL ORDER BY time',
  );

/** Selects the 50 groups with the highest values in column `heading`. */
export const buildTopGroupsSql = (heading: string): string =>
  `GROUP BY ALL ORDER BY "${heading}" DESC NULLS LAST, 1 LIMIT 50`;

export const buildInListSql = (values: readonly string[]): string =>
  `IN (${values.map((value) => `'${value.replaceAll(/['\\]/g, '\\$&')}'`).join(', ')})`;

/** NULL, not 0, if `denominator` is 0. */
export const buildRatioSql = (numerator: string, denominator = 'count()'): string =>
  `${numerator} / nullIf(${denominator}, 0)`;

export const buildPercentileSql = (rank: number, value: string): string =>
  `quantileExactInclusiveOrNull(${rank / 100})(${value})`;

export const buildPercentileColumns = (value: string): Columns =>
  Object.fromEntries([50, 95, 99].map((rank) => [`p${rank}`, buildPercentileSql(rank, value)]));

export const COST = 'toFloat64(sum(cost_usd))';

export const WITHOUT_USAGE: Columns = { 'Calls without usage': 'countIf(without_usage)' };

export const PARTIAL_RUNS: Columns = { 'Partial runs': 'countIf(partial)' };

/** The leading columns of a table with one row per run. */
export const RUN_COLUMNS: Columns = {
  Started: 'started_at',
  [TRACE_COLUMN]: 'trace_id',
  Run: 'run_id',
  Agent: 'agent',
};

/** For a row of the view `runs`. */
export const MISSING_SPANS: Columns = {
  'Missing spans': 'nullIf(missing_spans, 0)',
};
