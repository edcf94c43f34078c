// The application also spools each GenAI span when it starts, with an end time of 0. After a crash,
// these records identify the steps that were in progress.
import { SCOPE_NAME } from '@spanglass/core';
import { Attr } from '@spanglass/semconv';
import { type ExportRequest, parseNanoseconds } from '@spanglass/server';
import type { SpanRow, StoredAttributes } from '@spanglass/store';

export interface OpenSpanTracker {
  recordSpans(startedSpans: readonly SpanRow[], endedSpans: readonly SpanRow[]): void;
  /** Creates a row for each open span. Its duration is 0 if `endedAtMs` is undefined. */
  createInterruptedRows(endedAtMs: number | undefined): SpanRow[];
}

const ERROR_TYPE = 'ProcessExit';

/** Separates the span start records. The writer puts each in a request of its own. */
export function partitionSpanStarts({ resourceSpans = [], ...rest }: ExportRequest): {
  starts: ExportRequest;
  others: ExportRequest;
} {
  const { starts, others } = Object.groupBy(resourceSpans, ({ scopeSpans }) => {
    const { scope, spans } = scopeSpans?.[0] ?? {};
    const span = spans?.[0];
    if (scope?.name !== SCOPE_NAME || !span || span instanceof Error) return 'others';
    return parseNanoseconds(span.endTimeUnixNano) === 0n ? 'starts' : 'others';
  });
  return { starts: { resourceSpans: starts }, others: { ...rest, resourceSpans: others } };
}

/** Returns the attributes that the SDK sets on an operation that is open at a normal exit. */
function describeInterruption(attributes: StoredAttributes): StoredAttributes {
  const isModelCall = attributes[Attr.requestModel] !== undefined;
  const isTool = attributes[Attr.toolName] !== undefined;
  const isAgent = attributes[Attr.operationName]?.startsWith('invoke_') ?? false;
  // Outside a run, only the call's own span can record the crash.
  const hasFailed = isAgent || attributes[Attr.runId] === undefined;
  return {
    ...(isTool && { [Attr.toolStatus]: 'pending' }),
    ...(isModelCall && !isAgent && { [Attr.incomplete]: 'abandoned' }),
    ...(hasFailed && { [Attr.errorType]: ERROR_TYPE }),
  };
}

function toInterruptedRow(row: SpanRow, endedAtMs: number | undefined): SpanRow {
  const interruption = describeInterruption(row.SpanAttributes);
  const durationMs = endedAtMs === undefined ? 0 : endedAtMs - Date.parse(row.Timestamp);
  return {
    ...row,
    SpanAttributes: { ...row.SpanAttributes, ...interruption },
    Duration: Math.max(durationMs, 0) * 1e6,
    ...(interruption[Attr.errorType] && { StatusCode: 'Error', StatusMessage: ERROR_TYPE }),
  };
}

export function trackOpenSpans(): OpenSpanTracker {
  const openRows = new Map<string, SpanRow>();
  // A span's end is stored before its start if the insert that contained the start failed.
  const unmatchedEndIds = new Set<string>();
  return {
    recordSpans(startedSpans, endedSpans) {
      for (const row of startedSpans)
        if (!unmatchedEndIds.delete(row.SpanId)) openRows.set(row.SpanId, row);
      for (const { SpanId, ScopeName } of endedSpans)
        if (ScopeName === SCOPE_NAME && !openRows.delete(SpanId)) unmatchedEndIds.add(SpanId);
    },
    createInterruptedRows: (endedAtMs) =>
      [...openRows.values()]
        // Root spans are skipped: the run's finish record sets the outcome `unfinished`.
        .filter((row) => row.SpanAttributes[Attr.runRoot] === undefined)
        .map((row) => toInterruptedRow(row, endedAtMs)),
  };
}
