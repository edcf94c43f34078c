import { Attr, CONTENT_ATTRIBUTES, IDENTITY_ATTRIBUTES, RAW_ATTRIBUTES } from '@spanglass/semconv';
import type {
  Signals,
  StoredAttributes,
  RestoredRecord,
  RestoredSignal,
  RestoredSpan,
} from '@spanglass/store';
import { SPAN_KINDS, STATUS_CODES } from './messages.ts';
import type { AnyValue, KeyValue, LogRecord, Span } from './otlp-types.ts';

/** The Collector's file receiver reads lines of up to 1 MiB by default. */
const TARGET_LINE_LENGTH = 300_000;

const TEXT_KEYS = new Set([
  ...CONTENT_ATTRIBUTES,
  ...RAW_ATTRIBUTES,
  ...IDENTITY_ATTRIBUTES,
  Attr.errorCode,
  Attr.feature,
]);
const TEXT_KEY_SUFFIX = /[._](id|name|version|model|type|hash|message|text|content|value)$/;

function parseStringList(text: string): string[] | undefined {
  try {
    const list: unknown[] = JSON.parse(text);
    return list.every((item) => typeof item === 'string') && JSON.stringify(list) === text
      ? list
      : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Infers the type of a stored string, but only if the typed value serializes to the same `text`.
 */
function inferTypedValue(key: string, text: string): AnyValue {
  if (TEXT_KEYS.has(key) || TEXT_KEY_SUFFIX.test(key)) return { stringValue: text };
  if (text === 'true' || text === 'false') return { boolValue: text === 'true' };
  const number = Number(text);
  if (Number.isFinite(number) && String(number) === text)
    return Number.isSafeInteger(number) ? { intValue: text } : { doubleValue: number };
  const list = text.startsWith('["') ? parseStringList(text) : undefined;
  return list
    ? { arrayValue: { values: list.map((stringValue) => ({ stringValue })) } }
    : { stringValue: text };
}

const toKeyValues = (attributes: StoredAttributes): KeyValue[] =>
  Object.entries(attributes).map(([key, text]) => ({ key, value: inferTypedValue(key, text) }));

function toSpan(span: RestoredSpan): Span {
  return {
    traceId: span.traceId,
    spanId: span.spanId,
    parentSpanId: span.parentSpanId,
    name: span.name,
    kind: Math.max(SPAN_KINDS.indexOf(span.spanKind), 0),
    startTimeUnixNano: span.time,
    endTimeUnixNano: span.endTime,
    attributes: toKeyValues(span.attributes),
    events: span.eventList.map(({ time, name, attributes }) => ({
      timeUnixNano: time,
      name,
      attributes: toKeyValues(attributes),
    })),
    links: span.linkList.map((link) => ({ ...link, attributes: toKeyValues(link.attributes) })),
    status: { code: Math.max(STATUS_CODES.indexOf(span.status), 0), message: span.statusMessage },
  };
}

function toLogRecord(record: RestoredRecord): LogRecord {
  return {
    timeUnixNano: record.time,
    severityNumber: record.severity,
    eventName: record.name,
    body: record.body === undefined ? undefined : { stringValue: record.body },
    attributes: toKeyValues(record.attributes),
    traceId: record.traceId,
    spanId: record.spanId,
  };
}

function* serializeRequests<Item extends RestoredSignal>(
  items: Item[],
  [fieldSuffix, list]: [group: string, list: string],
  convert: (item: Item) => object,
): Generator<string> {
  const itemsByOrigin = Map.groupBy(items, (item) =>
    JSON.stringify([item.resource, item.scope, item.scopeVersion]),
  );
  for (const originItems of itemsByOrigin.values()) {
    const { resource, scope: name, scopeVersion: version } = originItems[0]!;
    const linePrefix = `{"resource${fieldSuffix}":[{"resource":${JSON.stringify({ attributes: toKeyValues(resource) })},"scope${fieldSuffix}":[{"scope":${JSON.stringify({ name, version })},"${list}":[`;
    let line = '';
    for (const item of originItems) {
      line += (line && ',') + JSON.stringify(convert(item));
      if (line.length < TARGET_LINE_LENGTH && item !== originItems.at(-1)) continue;
      yield `${linePrefix}${line}]}]}]}\n`;
      line = '';
    }
  }
}

/** Yields one export request per line, in the format of the Collector's file exporter. */
export function* toJsonLines({ spans, records }: Signals): Generator<string> {
  yield* serializeRequests(spans, ['Spans', 'spans'], toSpan);
  yield* serializeRequests(records, ['Logs', 'logRecords'], toLogRecord);
}
