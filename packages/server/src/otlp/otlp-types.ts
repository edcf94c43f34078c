// The OTLP message types, covering the results of both protobuf and JSON decoding.

/** Bytes from protobuf, hex from JSON. */
export type EncodedId = Uint8Array | string;
/** A `Long` from protobuf, a string or a number from JSON. */
export type Integer = { toString(): string };

/** A number from protobuf, a number or the enum name from JSON. */
export type EnumValue = number | string;

export interface AnyValue {
  stringValue?: string;
  boolValue?: boolean | string;
  intValue?: Integer;
  doubleValue?: number;
  bytesValue?: Uint8Array | string;
  arrayValue?: { values?: AnyValue[] };
  kvlistValue?: { values?: KeyValue[] };
}

export interface KeyValue {
  key?: string;
  value?: AnyValue | null;
}

export interface WithAttributes {
  attributes?: KeyValue[];
}

export interface Scope {
  name?: string;
  version?: string;
}

export interface Span extends WithAttributes {
  traceId?: EncodedId;
  spanId?: EncodedId;
  parentSpanId?: EncodedId;
  name?: string;
  kind?: EnumValue;
  startTimeUnixNano?: Integer;
  endTimeUnixNano?: Integer;
  events?: (WithAttributes & { timeUnixNano?: Integer; name?: string })[];
  links?: (WithAttributes & { traceId?: EncodedId; spanId?: EncodedId })[];
  status?: { code?: EnumValue; message?: string } | null;
}

export interface LogRecord extends WithAttributes {
  timeUnixNano?: Integer;
  observedTimeUnixNano?: Integer;
  severityNumber?: number;
  body?: AnyValue | null;
  traceId?: EncodedId;
  spanId?: EncodedId;
  eventName?: string;
}

/** An export request of either signal. An `Error` replaces an item that could not be decoded. */
export interface ExportRequest {
  resourceSpans?: {
    resource?: WithAttributes | null;
    scopeSpans?: { scope?: Scope | null; spans?: (Span | Error)[] }[];
  }[];
  resourceLogs?: {
    resource?: WithAttributes | null;
    scopeLogs?: { scope?: Scope | null; logRecords?: (LogRecord | Error)[] }[];
  }[];
}
