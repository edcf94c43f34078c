// Converts a report for the web UI, with the same columns as the CLI.
import { stripVTControlCharacters } from 'node:util';
import { type Dimension, DIMENSIONS, type Report, type BudgetStatus } from '@spanglass/analysis';
import {
  getReportColumns,
  describeOmissions,
  formatGroupName,
  formatBudgetCells,
} from '@spanglass/views';
import type { BudgetUsageView, ReportTable, ReportView } from './api-types.ts';

/** Longer than in the CLI, because model ids often differ only in their suffix. */
const MAX_NAME_LENGTH = 100;

const MAX_ROWS = 50;

const asHeading = (name: string): string =>
  name.toLowerCase().replace(/^(?!p\d)./, (letter) => letter.toUpperCase());

function toReportTable(report: Report, dimension: Dimension): ReportTable {
  const { main, details } = getReportColumns(dimension);
  const columns = [main, ...details].flatMap((formatters) => Object.entries(formatters));
  const rows = report.by[dimension].slice(0, MAX_ROWS).map((row) => ({
    name: row.name,
    title: stripVTControlCharacters(formatGroupName(row, dimension, MAX_NAME_LENGTH)),
    omissions: describeOmissions(row),
    cells: columns.map(([, formatCell]) => formatCell(row)),
  }));
  return {
    dimension,
    headings: columns.map(([name]) => asHeading(name)),
    mainColumnCount: Object.keys(main).length,
    rows,
    omittedRowCount: report.distinct[dimension] - rows.length,
  };
}

const toBudgetUsageView = (usage: BudgetStatus): BudgetUsageView => ({
  cells: formatBudgetCells(usage).map(stripVTControlCharacters),
  usedRatio: usage.share,
  isOverBudget: usage.over,
});

export function toReportView(report: Report): ReportView {
  const { by: _by, distinct: _distinct, budgets, ...totals } = report;
  const users = budgets.users.slice(0, MAX_ROWS).map(({ userId, daily, monthly }) => ({
    userId,
    daily: toBudgetUsageView(daily),
    monthly: toBudgetUsageView(monthly),
  }));
  return {
    ...totals,
    tables: DIMENSIONS.map((dimension) => toReportTable(report, dimension)),
    budgets: { ...budgets, users },
  };
}
