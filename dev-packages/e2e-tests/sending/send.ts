// A third-party sender: OTLP JSON over HTTP, without redaction or truncation.
import { randomBytes } from 'node:crypto';
import { type Attributes, toAnyValue, toKeyValues } from '@spanglass/test-utils/any-value';

export interface Span {
  traceId: string;
  spanId?: string;
  parentSpanId?: string;
  name?: string;
  seconds?: number;
  /** The end time in Unix milliseconds. */
  endedAt?: number;
  attributes?: Attributes;
  /** The status message of a failed span. */
  error?: string;
  traceState?: string;
  events?: { name: string; attributes?: Attributes }[];
  links?: Attributes[];
}

export interface LogRecord {
  traceId?: string;
  eventName?: string;
  severityText?: string;
  body?: unknown;
  attributes?: Attributes;
}

export interface Origin {
  resource?: Attributes;
  scope?: { name: string; version?: string; attributes?: Attributes };
}

interface Receiver {
  http: string;
}

export const createTraceId = (): string => randomBytes(16).toString('hex');
export const createSpanId = (): string => randomBytes(8).toString('hex');
export const toUnixNano = (milliseconds: number): string => `${Math.round(milliseconds)}000000`;

export function sendSpans(receiver: Receiver, spans: Span[], origin?: Origin): Promise<void> {
  const encoded = spans.map(({ seconds = 1, endedAt = Date.now(), error, ...span }) => ({
    spanId: createSpanId(),
    name: 'work',
    ...span,
    startTimeUnixNano: toUnixNano(endedAt - seconds * 1000),
    endTimeUnixNano: toUnixNano(endedAt),
    attributes: toKeyValues(span.attributes),
    status: error === undefined ? {} : { code: 2, message: error },
    events: span.events?.map(({ name, attributes }) => ({
      name,
      timeUnixNano: toUnixNano(endedAt),
      attributes: toKeyValues(attributes),
    })),
    links: span.links?.map((attributes) => ({
      traceId: createTraceId(),
      spanId: createSpanId(),
      attributes: toKeyValues(attributes),
    })),
  }));
  return postRequest(receiver, 'traces', 'Spans', { spans: encoded }, origin);
}

export function sendLogs(receiver: Receiver, records: LogRecord[], origin?: Origin): Promise<void> {
  const logRecords = records.map((record) => ({
    ...record,
    timeUnixNano: toUnixNano(Date.now()),
    body: toAnyValue(record.body),
    attributes: toKeyValues(record.attributes),
  }));
  return postRequest(receiver, 'logs', 'Logs', { logRecords }, origin);
}

/** `metrics` are in OTLP JSON, as returned by `createDeltaCounter()`. */
export function sendMetrics(receiver: Receiver, metrics: object[], origin?: Origin): Promise<void> {
  return postRequest(receiver, 'metrics', 'Metrics', { metrics }, origin);
}

export function createDeltaCounter(
  name: string,
  counts: [count: number, labels: Attributes][],
): object {
  // As from an SDK, the points share a collection time, and each starts at its first measurement.
  const collectedAtMs = Date.now();
  const dataPoints = counts.map(([count, labels], index) => ({
    startTimeUnixNano: toUnixNano(collectedAtMs - 1000 - index),
    timeUnixNano: toUnixNano(collectedAtMs),
    asDouble: count,
    attributes: toKeyValues(labels),
  }));
  return { name, sum: { aggregationTemporality: 1, isMonotonic: true, dataPoints } };
}

async function postRequest(
  receiver: Receiver,
  signal: string,
  field: string,
  items: object,
  { resource, scope }: Origin = {},
): Promise<void> {
  const group = {
    resource: { attributes: toKeyValues({ 'service.name': 'other-sender', ...resource }) },
    [`scope${field}`]: [
      { scope: { name: 'other', ...scope, attributes: toKeyValues(scope?.attributes) }, ...items },
    ],
  };
  const response = await fetch(`http://${receiver.http}/v1/${signal}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ [`resource${field}`]: [group] }),
  });
  const responseText = await response.text();
  if (!response.ok)
    throw new Error(`The Collector responded with ${response.status}: ${responseText}`);
}
