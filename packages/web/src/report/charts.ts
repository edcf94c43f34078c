import type { ReportView } from '@spanglass/server/api-types';
import { formatCost, formatCount, formatDuration } from '@spanglass/views/format-values';
import { hasMissingSpans, hasMissingTokens } from '@spanglass/views/partial-totals';
import type { TimeAxis, ChartData, Series } from './chart.tsx';

type Point = ReportView['series']['points'][number];

const COMPACT_FORMAT = new Intl.NumberFormat('en-US', {
  notation: 'compact',
  maximumSignificantDigits: 3,
});

const getTotalTokens = ({ inputTokens, outputTokens }: Point): number | null =>
  inputTokens === null && outputTokens === null ? null : (inputTokens ?? 0) + (outputTokens ?? 0);

/** An interval without runs has null values. A chart with only null values is omitted. */
export function buildCharts(report: ReportView): {
  axis: TimeAxis;
  charts: ChartData[];
} {
  const { points, intervalMs } = report.series;
  const costName = hasMissingSpans(report) ? 'stored calls only' : 'all calls';
  const pointsByStartMs = new Map(points.map((point) => [Date.parse(point.at), point]));
  const [firstStartMs, lastStartMs] = [
    Math.min(...pointsByStartMs.keys()),
    Math.max(...pointsByStartMs.keys()),
  ];
  const startTimesMs = Array.from(
    { length: (lastStartMs - firstStartMs) / intervalMs + 1 },
    (_, index) => firstStartMs + index * intervalMs,
  );
  const buildSeries = (
    name: string,
    color: string,
    getValue: (point: Point) => number | null | undefined,
  ): Series => ({
    name,
    color,
    values: startTimesMs.map((start) => {
      const point = pointsByStartMs.get(start);
      return (point && getValue(point)) ?? null;
    }),
  });
  const buildPercentileSeries = (getValue: (point: Point) => Point['firstChunkMs']): Series[] => [
    buildSeries('p50', 'model', (point) => getValue(point)?.p50),
    buildSeries('p95', 'warn', (point) => getValue(point)?.p95),
    buildSeries('p99', 'bad', (point) => getValue(point)?.p99),
  ];
  const countChartOptions = { shape: 'bars', isInteger: true, format: formatCount } as const;
  const durationChartOptions = { shape: 'lines', format: formatDuration } as const;
  const charts: ChartData[] = [
    {
      ...countChartOptions,
      title: 'Runs',
      series: [
        buildSeries('all', 'agent', (point) => point.runs),
        buildSeries('failed', 'bad', (point) => point.failed),
      ],
    },
    {
      ...durationChartOptions,
      title: 'Run time',
      series: buildPercentileSeries((point) => point.latencyMs.total),
    },
    {
      ...durationChartOptions,
      title: 'Where the time goes, p50',
      series: [
        buildSeries('model', 'model', (point) => point.latencyMs.model?.p50),
        buildSeries('tools', 'tool', (point) => point.latencyMs.tool?.p50),
        buildSeries('own', 'agent', (point) => point.latencyMs.own?.p50),
      ],
    },
    {
      ...countChartOptions,
      title: 'Tokens',
      format: COMPACT_FORMAT.format,
      series: [
        buildSeries(hasMissingTokens(report) ? 'known usage only' : 'all', 'model', getTotalTokens),
        buildSeries(
          'failed or repeated work',
          'bad',
          (point) => getTotalTokens(point) && point.failedTokens + point.repeatedTokens,
        ),
      ],
    },
    {
      title: 'Cost',
      shape: 'bars',
      format: (usd) => formatCost(usd, 0),
      series: [
        buildSeries(
          report.unpricedCalls > 0 ? 'priced calls only' : costName,
          'model',
          (point) => point.costUsd,
        ),
      ],
    },
    {
      ...countChartOptions,
      title: 'Tool calls',
      series: [
        buildSeries('all', 'tool', (point) => point.toolCalls || null),
        buildSeries('failed', 'bad', (point) => point.toolFailures || null),
      ],
    },
    {
      ...durationChartOptions,
      title: 'Time to first chunk',
      series: buildPercentileSeries((point) => point.firstChunkMs),
    },
  ];
  return {
    axis: { startTimesMs, intervalMs },
    charts: charts.filter((chart) =>
      chart.series.some(({ values }) => values.some((value) => value !== null)),
    ),
  };
}
