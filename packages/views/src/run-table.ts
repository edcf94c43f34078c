import type { Run } from '@spanglass/store';
import { formatErrorSummary, formatOutcomeBadge } from './outcome.ts';
import { alignColumns } from './text/columns.ts';
import { formatDuration, formatTime, UNKNOWN_PLACEHOLDER } from './text/format-values.ts';
import {
  describeOmissions,
  formatCallTotal,
  formatCostTotal,
  formatTokenTotal,
} from './text/partial-totals.ts';
import { formatLabel } from './text/escape-text.ts';
import { dimText, applyStyle } from './text/style.ts';

const HEADINGS = [
  'RUN',
  'STARTED',
  'AGENT',
  'OUTCOME',
  'TIME',
  'CALLS',
  'TOOLS',
  'IN',
  'OUT',
  'COST',
  'ERROR',
];
const NUMERIC_COLUMN_INDEXES = [4, 5, 6, 7, 8, 9];
const SHORT_ID_LENGTH = 8;

/** Spanglass run ids are random UUIDs, so a prefix is enough to identify a run for `show`. */
export function formatShortId(runId: string): string {
  return applyStyle(
    'cyan',
    formatLabel(runId[SHORT_ID_LENGTH] === '-' ? runId.slice(0, SHORT_ID_LENGTH) : runId),
  );
}

export function formatRunTable(runs: readonly Run[]): string {
  // Some senders' ids start with a timestamp, so their prefixes can be equal.
  const hasUniquePrefixes =
    new Set(runs.map((run) => run.runId.slice(0, SHORT_ID_LENGTH))).size === runs.length;
  const rows = runs.map((run) => [
    applyStyle(
      'cyan',
      formatLabel(hasUniquePrefixes ? run.runId.slice(0, SHORT_ID_LENGTH) : run.runId),
    ),
    dimText(formatTime(run.startedAt)),
    run.agent
      ? formatLabel(run.agent, 28)
      : dimText(formatLabel(run.models[0] ?? UNKNOWN_PLACEHOLDER, 28)),
    formatOutcomeBadge(run),
    formatDuration(run.durationMs),
    formatCallTotal(run.modelCalls, run),
    formatCallTotal(run.toolCalls, run),
    formatTokenTotal(run.inputTokens, run),
    formatTokenTotal(run.outputTokens, run),
    formatCostTotal(run),
    formatErrorSummary(run),
    applyStyle('yellow', describeOmissions(run)),
  ]);
  return alignColumns([[...HEADINGS.map(dimText), ''], ...rows], NUMERIC_COLUMN_INDEXES).join('\n');
}
