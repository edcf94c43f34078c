import type { DashboardDefinition, Panel } from './panel.ts';
import {
  RUN_COLUMNS,
  buildFromSql,
  buildTopGroupsSql,
  buildRecentRange,
  MISSING_SPANS,
  buildTimeSeriesQuery,
  PARTIAL_RUNS,
  buildPercentileColumns,
  buildRatioSql,
  buildSelectQuery,
} from './sql.ts';

const USERS = { 'Active users': "nullIf(uniqExactIf(user_id, user_id != ''), 0)" };
const ERROR_RATE = { 'Error rate': buildRatioSql('countIf(failed)') };
const LATENCY = buildPercentileColumns('duration_ms');
const createRateColumn = (seconds: number | string) => ({
  'Requests a second': `count() / ${seconds}`,
});

const createRecentStatsPanel = (title: string, seconds: number): Panel => ({
  title,
  kind: 'stat',
  description: 'Relative to now, regardless of the time range. Each run counts as one request.',
  width: 24,
  query: buildSelectQuery(
    { Runs: 'count()', ...createRateColumn(seconds), ...USERS, ...ERROR_RATE, ...LATENCY },
    buildFromSql('runs', buildRecentRange(`${seconds} SECOND`)),
  ),
  unit: 'ms',
  units: {
    Runs: 'short',
    'Requests a second': 'reqps',
    'Active users': 'short',
    'Error rate': 'percentunit',
  },
});

export const OVERVIEW_DASHBOARD: DashboardDefinition = {
  title: 'Overview',
  refresh: '5m',
  panels: [
    createRecentStatsPanel('Last 5 minutes', 300),
    createRecentStatsPanel('Last 24 hours', 86_400),
    {
      title: 'Requests a second',
      kind: 'bars',
      query: buildTimeSeriesQuery(createRateColumn('$__interval_s'), buildFromSql('runs')),
      unit: 'reqps',
    },
    {
      title: 'Active users',
      kind: 'bars',
      query: buildTimeSeriesQuery(USERS, buildFromSql('runs')),
    },
    {
      title: 'Error rate',
      kind: 'lines',
      description: 'The fraction of runs whose outcome is failed, limited or unfinished.',
      query: buildTimeSeriesQuery(ERROR_RATE, buildFromSql('runs')),
      unit: 'percentunit',
    },
    {
      title: 'Latency',
      kind: 'lines',
      query: buildTimeSeriesQuery(LATENCY, buildFromSql('runs')),
      unit: 'ms',
    },
    {
      title: 'Agents',
      kind: 'table',
      width: 24,
      query: buildSelectQuery(
        {
          Service: 'service',
          Agent: 'agent',
          Runs: 'count()',
          Failed: 'countIf(failed)',
          ...ERROR_RATE,
          ...PARTIAL_RUNS,
        },
        buildFromSql('runs'),
        buildTopGroupsSql('Runs'),
      ),
      units: { 'Error rate': 'percentunit' },
    },
    {
      title: 'Latest failed runs',
      kind: 'table',
      description: '`spanglass triage` groups them by cause.',
      width: 24,
      query: buildSelectQuery(
        {
          ...RUN_COLUMNS,
          Feature: 'feature',
          Outcome: 'outcome',
          Error: 'error_type',
          ...MISSING_SPANS,
        },
        buildFromSql('runs'),
        'AND failed ORDER BY started_at DESC LIMIT 100',
      ),
    },
  ],
};
