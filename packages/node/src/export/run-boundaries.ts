import type { ReadableLogRecord } from '@opentelemetry/sdk-logs';
import type { ReadableSpan } from '@opentelemetry/sdk-trace';
import { SCOPE_NAME } from '@spanglass/core';
import { Attr, EventName } from '@spanglass/semconv';

export const isRunRootSpan = (span: ReadableSpan): boolean =>
  span.attributes[Attr.runRoot] === true;

export const isRunFinishedRecord = (record: ReadableLogRecord): boolean =>
  record.eventName === EventName.runFinished;

/** Whether `span` is a GenAI operation that no run of this thread encloses. */
export function isOutermostOperation(span: ReadableSpan): boolean {
  if (span.instrumentationScope.name !== SCOPE_NAME) return false;
  const hasLocalParent = span.parentSpanContext !== undefined && !span.parentSpanContext.isRemote;
  return !hasLocalParent || isRunRootSpan(span) || span.attributes[Attr.runId] === undefined;
}
