import type { DashboardDefinition, Panel } from './panel.ts';
import {
  RUN_COLUMNS,
  buildFromSql,
  buildTopGroupsSql,
  MISSING_SPANS,
  buildTimeSeriesQuery,
  buildPercentileSql,
  buildPercentileColumns,
  buildRatioSql,
  buildSelectQuery,
  WITHOUT_USAGE,
} from './sql.ts';

const HAS_ENDED = 'AND duration_ms IS NOT NULL';
const TIME_SPLIT = { 'Model time': 'model_ms', 'Tool time': 'tool_ms', 'Own time': 'own_ms' };
const MEAN_SPLIT = Object.fromEntries(
  Object.entries(TIME_SPLIT).map(([heading, column]) => [heading, `avgOrNull(${column})`]),
);

/** `edge` is the upper bound of a run's bucket. A run is excluded if it is NULL. */
const createHistogramPanel = (title: string, edge: string, isPartial: string): Panel => ({
  title,
  kind: 'distribution',
  description:
    'A histogram of completed runs. Each label is the inclusive upper bound of its bucket. The bar "partial" counts the runs whose total omits calls.',
  query: buildSelectQuery(
    { 'Up to': "if(isFinite(edge), toString(edge), 'partial')", Runs: 'count()' },
    buildFromSql('runs'),
    `${HAS_ENDED} AND (if(${isPartial}, inf, ${edge}) AS edge) IS NOT NULL GROUP BY edge ORDER BY edge`,
  ),
});
const buildNextPowerOfTwoSql = (value: string): string =>
  `exp2(ceil(log2(if(${value} < 1, 1, ${value}))))`;

export const PERFORMANCE_DASHBOARD: DashboardDefinition = {
  title: 'Performance',
  panels: [
    {
      title: 'Runs',
      kind: 'stat',
      description: 'Exact percentiles of the runs that have ended, and their mean time by kind.',
      width: 24,
      query: buildSelectQuery(
        { ...buildPercentileColumns('duration_ms'), ...MEAN_SPLIT },
        buildFromSql('runs'),
        HAS_ENDED,
      ),
      unit: 'ms',
    },
    {
      title: 'Run latency',
      kind: 'lines',
      width: 8,
      query: buildTimeSeriesQuery(buildPercentileColumns('duration_ms'), buildFromSql('runs')),
      unit: 'ms',
    },
    {
      title: 'Run time breakdown',
      kind: 'bars',
      description: 'Mean durations. Own time is the time outside model and tool calls.',
      width: 8,
      query: buildTimeSeriesQuery(MEAN_SPLIT, buildFromSql('runs'), HAS_ENDED),
      unit: 'ms',
    },
    {
      title: 'Time to first chunk',
      kind: 'lines',
      description: 'Streaming model calls only.',
      width: 8,
      query: buildTimeSeriesQuery(
        buildPercentileColumns('first_chunk_ms'),
        buildFromSql('model_calls'),
      ),
      unit: 'ms',
    },
    createHistogramPanel(
      'Tokens per run',
      `250 * ${buildNextPowerOfTwoSql('(input_tokens + ifNull(output_tokens, 0)) / 250')}`,
      'partial OR calls_without_usage > 0',
    ),
    createHistogramPanel(
      'Model calls per run',
      `if(model_calls <= 16, toFloat64(model_calls), ${buildNextPowerOfTwoSql('model_calls')})`,
      'partial',
    ),
    {
      title: 'Model comparison',
      kind: 'table',
      description:
        'Statistics per call. A call without a response is listed under its request model.',
      width: 24,
      query: buildSelectQuery(
        {
          Model: 'model',
          Calls: 'count()',
          'Error rate': buildRatioSql('countIf(failed)'),
          ...buildPercentileColumns('duration_ms'),
          'First chunk p95': buildPercentileSql(95, 'first_chunk_ms'),
          'Mean input': 'avg(input_tokens)',
          'Mean output': 'avg(output_tokens)',
          ...WITHOUT_USAGE,
          'Mean cost': 'avg(toFloat64(cost_usd))',
          'Unpriced calls': 'countIf(unpriced)',
        },
        buildFromSql('model_calls'),
        buildTopGroupsSql('Calls'),
      ),
      unit: 'ms',
      units: {
        Calls: 'short',
        'Error rate': 'percentunit',
        'Mean input': 'short',
        'Mean output': 'short',
        'Calls without usage': 'short',
        'Mean cost': 'currencyUSD',
        'Unpriced calls': 'short',
      },
    },
    {
      title: 'Slowest runs',
      kind: 'table',
      width: 24,
      query: buildSelectQuery(
        {
          ...RUN_COLUMNS,
          Duration: 'duration_ms',
          ...TIME_SPLIT,
          'Model calls': 'model_calls',
          ...MISSING_SPANS,
        },
        buildFromSql('runs'),
        `${HAS_ENDED} ORDER BY duration_ms DESC LIMIT 20`,
      ),
      unit: 'ms',
      units: { 'Model calls': 'short', 'Missing spans': 'short' },
    },
  ],
};
