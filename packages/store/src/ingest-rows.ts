// Rows as the Collector's ClickHouse exporter writes them. Times are ISO 8601, to the nanosecond.
import type { Connection } from './connection/connection.ts';
import { recordOldestSpan } from './run-expiry.ts';

/** Numbers and booleans are stored as strings, and arrays and maps as JSON. */
export type StoredAttributes = Record<string, string>;

export interface SignalOrigin {
  ServiceName: string;
  ResourceAttributes: StoredAttributes;
  ScopeName: string;
  ScopeVersion: string;
}

interface SignalRow extends SignalOrigin {
  Timestamp: string;
  TraceId: string;
  SpanId: string;
}

export interface SpanRow extends SignalRow {
  ParentSpanId: string;
  SpanName: string;
  SpanKind: string;
  SpanAttributes: StoredAttributes;
  /** Nanoseconds. */
  Duration: number;
  StatusCode: string;
  StatusMessage: string;
  'Events.Timestamp': string[];
  'Events.Name': string[];
  'Events.Attributes': StoredAttributes[];
  'Links.TraceId': string[];
  'Links.SpanId': string[];
  'Links.TraceState': string[];
  'Links.Attributes': StoredAttributes[];
}

export interface LogRow extends SignalRow {
  SeverityNumber: number;
  EventName: string;
  Body: string;
  LogAttributes: StoredAttributes;
}

export interface Batch {
  spans: readonly SpanRow[];
  logs: readonly LogRow[];
}

const toJsonLines = (rows: readonly object[]): Buffer =>
  Buffer.concat(rows.map((row) => Buffer.from(`${JSON.stringify(row)}\n`)));

/** Inserts `spans` and `logs`, and resolves once both are stored. Idempotent. */
export async function writeBatch(store: Connection, { spans, logs }: Batch): Promise<void> {
  if (spans.length) {
    await store.insert('otel_traces', toJsonLines(spans));
    await recordOldestSpan(
      store,
      spans.map((span) => span.Timestamp),
    );
  }
  if (logs.length) await store.insert('otel_logs', toJsonLines(logs));
}
