import type { Batch, LogRow, SignalOrigin, SpanRow } from '@spanglass/store';
import { MAX_RESOURCE_BYTES, RequestTooLargeError } from './limits.ts';
import { SPAN_KINDS, STATUS_CODES } from './messages.ts';
import type { WithAttributes, ExportRequest, LogRecord, Scope, Span } from './otlp-types.ts';
import {
  parseNanoseconds,
  toStoredAttributes,
  toStoredEnum,
  toStoredId,
  toStoredText,
  toStoredTime,
  toStoredValue,
} from './stored-values.ts';

const MAX_SEVERITY = 24;

type Resource = WithAttributes | null | undefined;

function toOrigin(resource: Resource, scope: Scope | null | undefined): SignalOrigin {
  const ResourceAttributes = toStoredAttributes(resource);
  return {
    ServiceName: ResourceAttributes['service.name'] ?? '',
    ResourceAttributes,
    ScopeName: toStoredText(scope?.name),
    ScopeVersion: toStoredText(scope?.version),
  };
}

function toSpanRow(span: Span, origin: SignalOrigin): SpanRow {
  const { events = [], links = [] } = span;
  const startNs = parseNanoseconds(span.startTimeUnixNano);
  const TraceId = toStoredId(span.traceId, 'trace');
  const SpanId = toStoredId(span.spanId, 'span');
  if (!TraceId || !SpanId) throw new RangeError('a span has no trace id or no span id');
  return {
    Timestamp: toStoredTime(startNs),
    TraceId,
    SpanId,
    ParentSpanId: toStoredId(span.parentSpanId, 'span'),
    SpanName: toStoredText(span.name),
    SpanKind: toStoredEnum(span.kind, 'SPAN_KIND', SPAN_KINDS),
    SpanAttributes: toStoredAttributes(span),
    Duration: Math.min(
      Math.max(Number(parseNanoseconds(span.endTimeUnixNano) - startNs), 0),
      Number.MAX_SAFE_INTEGER,
    ),
    StatusCode: toStoredEnum(span.status?.code, 'STATUS_CODE', STATUS_CODES),
    StatusMessage: toStoredText(span.status?.message),
    'Events.Timestamp': events.map((event) => toStoredTime(parseNanoseconds(event.timeUnixNano))),
    'Events.Name': events.map((event) => toStoredText(event.name)),
    'Events.Attributes': events.map(toStoredAttributes),
    'Links.TraceId': links.map((link) => toStoredId(link.traceId, 'trace')),
    'Links.SpanId': links.map((link) => toStoredId(link.spanId, 'span')),
    // Trace state is not stored, but ClickHouse requires the arrays of a nested column to be equal
    // in length.
    'Links.TraceState': links.map(() => ''),
    'Links.Attributes': links.map(toStoredAttributes),
    ...origin,
  };
}

function toLogRow(record: LogRecord, origin: SignalOrigin): LogRow {
  const severity = record.severityNumber ?? 0;
  return {
    Timestamp: toStoredTime(
      parseNanoseconds(record.timeUnixNano) || parseNanoseconds(record.observedTimeUnixNano),
    ),
    TraceId: toStoredId(record.traceId, 'trace'),
    SpanId: toStoredId(record.spanId, 'span'),
    SeverityNumber: severity >= 0 && severity <= MAX_SEVERITY ? severity : 0,
    EventName: toStoredText(record.eventName),
    Body: toStoredValue(record.body),
    LogAttributes: toStoredAttributes(record),
    ...origin,
  };
}

/** The invalid spans or log records of one request. */
export interface ItemRejection {
  itemCount: number;
  /** Identifies the first invalid item and its error. */
  message: string;
}

export interface ConvertedBatch extends Batch {
  rejection?: ItemRejection;
}

/** Skips invalid items and reports them in `rejection`. Throws if a size limit is exceeded. */
export function toBatch(request: ExportRequest): ConvertedBatch {
  let itemCount = 0;
  let resourceBytes = 0;
  let rejectedCount = 0;
  let firstError: string | undefined;

  function rejectItems(count: number, location: string, error: unknown): [] {
    rejectedCount += count;
    firstError ??= `${location}: ${(error as Error).message}`;
    return [];
  }

  function toRows<Item, Row>(
    itemType: string,
    resource: Resource,
    scope: Scope | null | undefined,
    group: (Item | Error)[],
    toRow: (item: Item, origin: SignalOrigin) => Row,
  ): Row[] {
    if (group.length === 0) return [];
    const firstPosition = itemCount + 1;
    itemCount += group.length;
    let origin: SignalOrigin;
    try {
      origin = toOrigin(resource, scope);
    } catch (error) {
      return rejectItems(group.length, `the resource of ${itemType} ${firstPosition}`, error);
    }
    resourceBytes += JSON.stringify(origin).length * group.length;
    if (resourceBytes > MAX_RESOURCE_BYTES)
      throw new RequestTooLargeError(
        `${MAX_RESOURCE_BYTES / 2 ** 20} MiB of resources, counted for each span`,
      );
    return group.flatMap((item, index) => {
      try {
        if (item instanceof Error) throw item;
        return [toRow(item, origin)];
      } catch (error) {
        return rejectItems(1, `${itemType} ${firstPosition + index}`, error);
      }
    });
  }

  const spans = (request.resourceSpans ?? []).flatMap(({ resource, scopeSpans = [] }) =>
    scopeSpans.flatMap((group) =>
      toRows('span', resource, group.scope, group.spans ?? [], toSpanRow),
    ),
  );
  const logs = (request.resourceLogs ?? []).flatMap(({ resource, scopeLogs = [] }) =>
    scopeLogs.flatMap(({ scope, logRecords = [] }) =>
      toRows('log record', resource, scope, logRecords, toLogRow),
    ),
  );
  if (rejectedCount === 0) return { spans, logs };
  const message = `skipped ${rejectedCount} of ${itemCount} as invalid, starting with ${firstError}`;
  return { spans, logs, rejection: { itemCount: rejectedCount, message: message.toWellFormed() } };
}
