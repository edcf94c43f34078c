import {
  type Dimension,
  DIMENSIONS,
  type ReportMetrics,
  type Percentiles,
  type Report,
} from '@spanglass/analysis';
import { formatBudgets } from './budgets.ts';
import { alignColumns } from './text/columns.ts';
import {
  formatQuantity,
  formatCount,
  formatDuration,
  formatPeriod,
  formatPercent,
} from './text/format-values.ts';
import {
  appendOmissions,
  describeOmissions,
  formatCostTotal,
  formatTokenTotal,
} from './text/partial-totals.ts';
import { formatLabel } from './text/escape-text.ts';
import { dimText, applyStyle } from './text/style.ts';

type ColumnFormatters = Record<string, (row: ReportMetrics) => string>;

const PERCENTILES = ['p50', 'p95', 'p99'] as const;

const formatPercentile = (times: Percentiles | null, percentile: keyof Percentiles): string =>
  formatDuration(times?.[percentile] ?? null);

const createPercentileColumns = (
  prefix: string,
  getTimes: (row: ReportMetrics) => Percentiles | null,
): ColumnFormatters =>
  Object.fromEntries(
    PERCENTILES.map((percentile) => [
      `${prefix} ${percentile}`.trim().toUpperCase(),
      (row) => formatPercentile(getTimes(row), percentile),
    ]),
  );

const RUN_COUNT_COLUMNS: ColumnFormatters = {
  RUNS: (row) => formatCount(row.runs),
  FAILED: (row) => formatPercent(row.failureRate),
};
const USAGE_COLUMNS: ColumnFormatters = {
  'TOKENS IN': (row) => formatTokenTotal(row.inputTokens, row),
  OUT: (row) => formatTokenTotal(row.outputTokens, row),
  WASTED: (row) => formatPercent(row.wastedTokenShare),
  COST: (row) => formatCostTotal(row),
};
const CALL_LATENCY_COLUMNS = createPercentileColumns('', (row) => row.callMs);

const RUN_COLUMNS: ColumnFormatters = {
  ...RUN_COUNT_COLUMNS,
  ...createPercentileColumns('', (row) => row.latencyMs.total),
  ...USAGE_COLUMNS,
  'TOOL ERRORS': (row) => formatPercent(row.toolFailureRate),
  INTERCEPTED: (row) => formatPercent(row.guardrailInterceptionRate),
};
const MODEL_COLUMNS: ColumnFormatters = {
  ...RUN_COUNT_COLUMNS,
  CALLS: (row) => formatCount(row.modelCalls),
  ERRORS: (row) => formatCount(row.modelErrors),
  ...CALL_LATENCY_COLUMNS,
  ...USAGE_COLUMNS,
};
const TOOL_COLUMNS: ColumnFormatters = {
  ...RUN_COUNT_COLUMNS,
  CALLS: (row) => formatCount(row.toolCalls),
  ERRORS: (row) => formatCount(row.toolFailures),
  'ERROR RATE': (row) => formatPercent(row.toolFailureRate),
  ...CALL_LATENCY_COLUMNS,
};
const LATENCY_BREAKDOWN_COLUMNS: ColumnFormatters = {
  ...createPercentileColumns('model', (row) => row.latencyMs.model),
  ...createPercentileColumns('tool', (row) => row.latencyMs.tool),
  ...createPercentileColumns('own', (row) => row.latencyMs.own),
};
const FIRST_CHUNK_COLUMNS = createPercentileColumns('first chunk', (row) => row.firstChunkMs);

/** Calls without a response are grouped under the requested model name. */
export function formatGroupName(
  row: ReportMetrics & { name: string | null },
  dimension: Dimension,
  maxLength: number = 34,
): string {
  if (row.name === null) return dimText('(none)');
  const hasNoResponse = dimension === 'model' && row.modelErrors === row.modelCalls;
  return formatLabel(row.name, maxLength) + (hasNoResponse ? dimText(' (no answer)') : '');
}

export function getReportColumns(dimension: Dimension): {
  main: ColumnFormatters;
  details: ColumnFormatters[];
} {
  if (dimension === 'tool') return { main: TOOL_COLUMNS, details: [LATENCY_BREAKDOWN_COLUMNS] };
  return {
    main: dimension === 'model' ? MODEL_COLUMNS : RUN_COLUMNS,
    details: [LATENCY_BREAKDOWN_COLUMNS, FIRST_CHUNK_COLUMNS],
  };
}

function formatDimensionTable(
  report: Report,
  dimension: Dimension,
  formatters: ColumnFormatters,
  limit: number,
): string {
  const visibleRows = report.by[dimension].slice(0, limit);
  const headings = Object.keys(formatters);
  const rows = visibleRows.map((row) => [
    formatGroupName(row, dimension),
    ...Object.values(formatters).map((formatCell) => formatCell(row)),
    applyStyle('yellow', describeOmissions(row)),
  ]);
  const omittedCount = report.distinct[dimension] - visibleRows.length;
  return [
    ...alignColumns(
      [[applyStyle('bold', `By ${dimension}`), ...headings.map(dimText), ''], ...rows],
      headings.map((_, index) => index + 1),
    ),
    ...(omittedCount > 0 ? [dimText(`and ${formatCount(omittedCount)} more`)] : []),
  ].join('\n');
}

function formatTotals(report: Report): string {
  const formatRate = (
    count: number,
    totalCount: number,
    noun: string,
    rate: number | null,
    verb: string,
  ): string =>
    totalCount === 0
      ? dimText(`no ${noun}s`)
      : `${formatCount(count)} of ${formatQuantity(totalCount, noun)} ${verb} (${formatPercent(rate)})`;
  const { failedTokens, repeatedTokens, toolFailures, toolCalls, guardrailInterceptions } = report;
  const details = {
    Tokens: appendOmissions(
      `${formatTokenTotal(report.inputTokens, report)} in, ${formatTokenTotal(report.outputTokens, report)} out, in ${formatQuantity(report.modelCalls, 'model call')}`,
      report,
    ),
    Wasted: `${formatPercent(report.wastedTokenShare)} of tokens: ${formatCount(failedTokens)} in failed runs, ${formatCount(repeatedTokens)} on repeated work`,
    Cost: formatCostTotal(report),
    Tools: formatRate(toolFailures, toolCalls, 'call', report.toolFailureRate, 'failed'),
    Guardrails: formatRate(
      guardrailInterceptions,
      report.guardrailDecisions,
      'decision',
      report.guardrailInterceptionRate,
      'intercepted',
    ),
  };
  return alignColumns(Object.entries(details).map(([name, value]) => [dimText(name), value])).join(
    '\n',
  );
}

function formatLatencyTable({ latencyMs, firstChunkMs }: Report): string {
  const times = {
    'Whole run': latencyMs.total,
    '  model': latencyMs.model,
    '  tool': latencyMs.tool,
    '  own': latencyMs.own,
    'First chunk': firstChunkMs,
  };
  const rows = Object.entries(times).map(([name, durations]) => [
    name,
    ...PERCENTILES.map((percentile) => formatPercentile(durations, percentile)),
  ]);
  const headings = [
    applyStyle('bold', 'Latency'),
    ...PERCENTILES.map((percentile) => dimText(percentile.toUpperCase())),
  ];
  return alignColumns([headings, ...rows], [1, 2, 3]).join('\n');
}

/** Prints the dimensions in `by` with detail tables. Without `by`, omits empty dimensions. */
export function formatReport(
  report: Report,
  { by, limit }: { by?: Dimension[]; limit: number },
): string {
  const { runs, failed, failureRate, firstAt, lastAt } = report;
  const dimensions = by ?? DIMENSIONS.filter((name) => report.by[name].some((row) => row.name));
  const tables = dimensions.flatMap((dimension) => {
    const { main, details } = getReportColumns(dimension);
    return [main, ...(by ? details : [])].map((formatters) =>
      formatDimensionTable(report, dimension, formatters, limit),
    );
  });
  return [
    `${applyStyle('bold', `${formatQuantity(runs, 'run')}, ${formatCount(failed)} failed (${formatPercent(failureRate)})`)}\n${dimText(formatPeriod(firstAt, lastAt))}`,
    formatTotals(report),
    formatLatencyTable(report),
    ...tables,
    !by || by.includes('user') ? formatBudgets(report.budgets, limit) : '',
  ]
    .filter(Boolean)
    .join('\n\n');
}
