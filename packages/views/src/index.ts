export { formatBudgetCells } from './budgets.ts';
export { formatCaseReview } from './case-review.ts';
export { formatCauseDetails, formatPValue, formatPatternTitle } from './cause.ts';
export { formatCheckSummary } from './checks.ts';
export { formatComparisonMarkdown, formatComparisonText } from './comparison.ts';
export {
  explainMissingContent,
  MESSAGE_LIST_ATTRIBUTES,
  sortContentWithTitles,
} from './content-lines.ts';
export { explainNoRuns } from './no-runs.ts';
export { formatErrorSummary } from './outcome.ts';
export { getReportColumns, formatGroupName, formatReport } from './report.ts';
export { formatRunSummary, formatTokenSummary } from './run-summary.ts';
export { formatRunTable } from './run-table.ts';
export { describeRetriedAttempts, formatSpanError, getSpanNotes } from './span-notes.ts';
export { flattenSpanTree } from './span-tree.ts';
export { explainAnomaly } from './anomaly.ts';
export { alignColumns } from './text/columns.ts';
export {
  formatQuantity,
  formatCost,
  formatCount,
  formatSignalCounts,
} from './text/format-values.ts';
export { formatCommand, quoteArgument } from './text/format-command.ts';
export { describeOmissions } from './text/partial-totals.ts';
export { formatLabel, escapeLines, escapeLine, printJson, escapeJson } from './text/escape-text.ts';
export { dimText, applyStyle } from './text/style.ts';
export { listTriageCaveats, formatTriage } from './triage.ts';
export { formatWaterfall } from './waterfall.ts';
