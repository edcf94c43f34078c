import type { ReportView } from '@spanglass/server/api-types';
import {
  formatQuantity,
  formatCount,
  formatDuration,
  formatPercent,
} from '@spanglass/views/format-values';
import {
  appendOmissions,
  formatCostTotal,
  formatTokenTotal,
} from '@spanglass/views/partial-totals';
import { type ReactNode, useMemo } from 'react';
import { useApiQuery } from '../api.ts';
import { useScope } from '../location.ts';
import { MetricList } from '../components/detail-list.tsx';
import { FilterBar } from '../components/filter-bar.tsx';
import { useListHotkeys } from '../components/use-list-hotkeys.ts';
import { QueryBoundary, NoRunsState } from '../components/states.tsx';
import { Chart } from './chart.tsx';
import { buildCharts } from './charts.ts';
import { Breakdown, Budgets } from './tables.tsx';

function Totals({ report }: { report: ReportView }): ReactNode {
  const formatLatency = (percentile: 'p50' | 'p95' | 'p99'): string =>
    formatDuration(report.latencyMs.total?.[percentile] ?? null);
  const formatFraction = (count: number, totalCount: number, noun: string): string =>
    `${formatCount(count)} of ${formatQuantity(totalCount, noun)}`;
  return (
    <MetricList
      metrics={[
        [
          'Failure rate',
          formatPercent(report.failureRate),
          formatFraction(report.failed, report.runs, 'run'),
        ],
        [
          'Run time, p50',
          formatLatency('p50'),
          `p95 ${formatLatency('p95')}, p99 ${formatLatency('p99')}`,
        ],
        [
          'Tokens in',
          formatTokenTotal(report.inputTokens, report),
          appendOmissions(`${formatTokenTotal(report.outputTokens, report)} out`, report),
        ],
        ['Wasted tokens', formatPercent(report.wastedTokenShare), 'failed or repeated work'],
        [
          'Cost',
          formatCostTotal({ ...report, unpricedCalls: 0 }),
          formatQuantity(report.unpricedCalls, 'unpriced call'),
        ],
        [
          'Tool failures',
          formatPercent(report.toolFailureRate),
          formatFraction(report.toolFailures, report.toolCalls, 'call'),
        ],
        [
          'Intercepted',
          formatPercent(report.guardrailInterceptionRate),
          formatFraction(
            report.guardrailInterceptions,
            report.guardrailDecisions,
            'guardrail decision',
          ),
        ],
      ]}
    />
  );
}

function ReportContent({ report }: { report: ReportView }): ReactNode {
  const { axis, charts } = useMemo(() => buildCharts(report), [report]);
  return (
    <>
      <Totals report={report} />
      <div className="charts">
        {charts.map((chart) => (
          <Chart key={chart.title} chart={chart} axis={axis} />
        ))}
      </div>
      <p className="muted small">
        Each point covers {formatDuration(axis.intervalMs)}. Drag across a chart to narrow the time
        range.
      </p>
      <Breakdown tables={report.tables} />
      <Budgets budgets={report.budgets} />
    </>
  );
}

export function ReportPage(): ReactNode {
  const query = useApiQuery('report', useScope());
  useListHotkeys();
  return (
    <>
      <title>Report · Spanglass</title>
      <FilterBar />
      <QueryBoundary query={query}>
        {(report) => (report.runs > 0 ? <ReportContent report={report} /> : <NoRunsState />)}
      </QueryBoundary>
    </>
  );
}
