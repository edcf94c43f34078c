import type { Run, Usage } from '@spanglass/store';
import { formatErrorSummary, formatOutcomeBadge } from './outcome.ts';
import { alignColumns } from './text/columns.ts';
import { formatQuantity, formatCount, formatDuration, formatTime } from './text/format-values.ts';
import {
  appendOmissions,
  formatCostTotal,
  formatTokenTotal,
  type Omissions,
} from './text/partial-totals.ts';
import { formatLabel } from './text/escape-text.ts';
import { dimText, applyStyle } from './text/style.ts';

const EXECUTED_STATUSES = new Set(['completed', 'failed', 'timed_out']);
const MAX_LABEL_LENGTH = 200;

function formatBreakdown(countsByName: Record<string, number | null>): string {
  const nonZeroCounts = Object.entries(countsByName).filter(([, count]) => count);
  return nonZeroCounts.length > 0
    ? ` (${nonZeroCounts.map(([name, count]) => `${formatCount(count)} ${name}`).join(', ')})`
    : '';
}

export function formatTokenSummary(
  usage: Usage,
  omissions: Omissions = { callsWithoutUsage: 0 },
): string {
  const input = formatBreakdown({
    cached: usage.cacheReadTokens,
    'written to cache': usage.cacheWriteTokens,
  });
  const output = formatBreakdown({ reasoning: usage.reasoningTokens });
  const [inputTotal, outputTotal] = [usage.inputTokens, usage.outputTokens].map((count) =>
    formatTokenTotal(count, omissions),
  );
  return appendOmissions(`${inputTotal} in${input}, ${outputTotal} out${output}`, omissions);
}

export function formatRunSummary(run: Run): string {
  const latencyBreakdown = `model ${formatDuration(run.modelMs)}, tools ${formatDuration(run.toolMs)}, own ${formatDuration(run.ownMs)}`;
  const unexecutedTools = run.tools.filter((tool) => !EXECUTED_STATUSES.has(tool.status));
  const details = {
    Run: run.runId === run.traceId ? null : run.runId,
    Trace: run.traceIds.join(', '),
    Started: formatTime(run.startedAt),
    Time:
      run.durationMs === null
        ? `last seen ${formatTime(run.lastSeenAt)}`
        : `${formatDuration(run.durationMs)} (${latencyBreakdown})`,
    Partial: run.partial
      ? `at least ${formatQuantity(run.missingSpans ?? 1, 'span')} missing, so calls, tokens and cost are lower bounds`
      : null,
    Calls: `${formatQuantity(run.modelCalls, 'model call')}${formatBreakdown({ failed: run.modelErrors })}, ${formatQuantity(run.toolCalls, 'tool call')}${formatBreakdown({ failed: run.toolFailures })}`,
    'Not run': unexecutedTools
      .map(({ name, status, count }) => `${name} (${count} ${status})`)
      .join(', '),
    Tokens: run.modelCalls > 0 ? formatTokenSummary(run, run) : null,
    Cost: run.modelCalls > 0 ? formatCostTotal(run) : null,
    Service: run.service,
    Version: run.agentVersion,
    Feature: run.feature,
    User: run.userId,
    Conversation: run.conversationId,
    Task: run.taskId,
  };
  const rows = Object.entries(details).flatMap(([name, value]) =>
    value ? [[dimText(name), formatLabel(value, MAX_LABEL_LENGTH)]] : [],
  );
  const title = [
    formatOutcomeBadge(run),
    applyStyle('bold', formatLabel(run.agent)),
    applyStyle('red', formatErrorSummary(run)),
  ];
  return [title.filter(Boolean).join('  '), ...alignColumns(rows)].join('\n');
}
