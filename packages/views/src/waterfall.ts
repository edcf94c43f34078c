import type { StoredSpan } from '@spanglass/store';
import { formatContentLines } from './content-lines.ts';
import { formatSpanNotes, formatFailureLines } from './span-notes.ts';
import { flattenSpanTree } from './span-tree.ts';
import { alignColumns } from './text/columns.ts';
import { formatCost, formatCount, formatDuration } from './text/format-values.ts';
import { formatLabel } from './text/escape-text.ts';
import { dimText, applyStyle } from './text/style.ts';

const HEADINGS = ['SPAN', '', 'TIME', 'IN', 'OUT', 'COST'];
const BAR_WIDTH = 16;
const SPAN_COLORS = {
  agent: 'magenta',
  model: 'blue',
  tool: 'green',
  retrieval: 'green',
  memory: 'green',
  guardrail: 'yellow',
  other: 'gray',
} as const;

function formatUsageCells(span: StoredSpan): string[] {
  if (!span.counted) return ['', '', ''];
  const cost = span.unpriced ? 'unpriced' : formatCost(span.costUsd, 0);
  return [formatCount(span.inputTokens), formatCount(span.outputTokens), cost];
}

/** `spans` must be sorted by start time. */
export function formatWaterfall(spans: readonly StoredSpan[]): string {
  const startMs = Date.parse(spans[0]?.startedAt ?? '');
  const getOffsetMs = (span: StoredSpan): number => Date.parse(span.startedAt) - startMs;
  const totalMs = spans.reduce(
    (end, span) => Math.max(end, getOffsetMs(span) + span.durationMs),
    1e-6,
  );
  const formatBar = (span: StoredSpan): string => {
    const start = Math.min(Math.floor((getOffsetMs(span) / totalMs) * BAR_WIDTH), BAR_WIDTH - 1);
    const end = Math.max(
      Math.round(((getOffsetMs(span) + span.durationMs) / totalMs) * BAR_WIDTH),
      start + 1,
    );
    return (
      ' '.repeat(start) +
      applyStyle(span.failed ? 'red' : SPAN_COLORS[span.kind], '━'.repeat(end - start))
    );
  };

  const tree = flattenSpanTree(spans);
  const cells = tree.map(({ span, rowPrefix }) => [
    dimText(rowPrefix) + formatLabel(span.name),
    formatBar(span),
    formatDuration(span.durationMs),
    ...formatUsageCells(span),
    formatSpanNotes(span),
  ]);
  const [heading, ...lines] = alignColumns(
    [[...HEADINGS.map(dimText), ''], ...cells],
    [2, 3, 4, 5],
  );
  const body = tree.flatMap(({ span, detailPrefix }, index) => [
    lines[index],
    ...[...formatFailureLines(span), ...formatContentLines(span.content ?? [])].map(
      (line) => dimText(detailPrefix) + line,
    ),
  ]);
  return [heading, ...body].join('\n');
}
