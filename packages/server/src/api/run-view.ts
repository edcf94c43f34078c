import { Attr } from '@spanglass/semconv';
import type { Run, StoredSpan } from '@spanglass/store';
import {
  formatErrorSummary,
  formatCost,
  describeRetriedAttempts,
  formatSpanError,
  getSpanNotes,
  flattenSpanTree,
  formatTokenSummary,
} from '@spanglass/views';
import type { RunRow, RunView, SpanRow } from './api-types.ts';

export const toRunRow = (run: Run): RunRow => ({ ...run, errorSummary: formatErrorSummary(run) });

function toSpanRow(span: StoredSpan, depth: number, runStartMs: number): SpanRow {
  const { traceId, spanId, name, kind, startedAt, durationMs, firstChunkMs, counted } = span;
  const operationPrefix = `${span.attributes[Attr.operationName]} `;
  return {
    traceId,
    spanId,
    name,
    kind,
    startedAt,
    durationMs,
    firstChunkMs,
    depth,
    subject: name?.startsWith(operationPrefix) ? name.slice(operationPrefix.length) : name,
    offsetMs: Date.parse(startedAt) - runStartMs,
    error: formatSpanError(span),
    ...getSpanNotes(span),
    retries: describeRetriedAttempts(span),
    tokens: counted ? formatTokenSummary(span) : null,
    cost: counted ? (span.unpriced ? 'unpriced' : formatCost(span.costUsd, 0)) : null,
  };
}

/**
 * `spans` must be sorted by start time. The `span` endpoint serves their attributes and content.
 */
export function toRunView(runs: Run[], spans: StoredSpan[]): Omit<RunView, 'evaluations'> {
  const runStartMs = Date.parse(spans[0]?.startedAt ?? '');
  const rows = flattenSpanTree(spans).map(({ span, depth }) => toSpanRow(span, depth, runStartMs));
  return {
    runs: runs.map((run) => ({ ...toRunRow(run), tokens: formatTokenSummary(run, run) })),
    spans: rows,
    totalMs: rows.reduce((end, row) => Math.max(end, row.offsetMs + row.durationMs), 0),
  };
}
