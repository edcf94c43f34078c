// No OpenTelemetry package decodes a request: otlp-transformer only encodes one, and ships no .proto.
// The official schema would also read JSON's hex ids as base64, and fail a request for one bad span.
import protobuf from 'protobufjs';

export const SPAN_KINDS: readonly string[] = [
  'Unspecified',
  'Internal',
  'Server',
  'Client',
  'Producer',
  'Consumer',
];
export const STATUS_CODES: readonly string[] = ['Unset', 'Ok', 'Error'];

/**
 * Defines the OTLP fields that the store keeps. Spans and log records are declared as `bytes`, so
 * that each is decoded separately.
 */
function defineSchema(mapFieldType: (binaryType: string) => string): protobuf.Root {
  const [bytesType, timeType] = [mapFieldType('bytes'), mapFieldType('fixed64')];
  const { root } = protobuf.parse(`syntax = "proto3";
  message Traces { repeated ResourceSpans resourceSpans = 1; }
  message ResourceSpans { Resource resource = 1; repeated ScopeSpans scopeSpans = 2; }
  message ScopeSpans { Scope scope = 1; repeated bytes spans = 2; }
  message Span {
    ${bytesType} traceId = 1; ${bytesType} spanId = 2; ${bytesType} parentSpanId = 4; string name = 5; ${mapFieldType('int32')} kind = 6;
    ${timeType} startTimeUnixNano = 7; ${timeType} endTimeUnixNano = 8; repeated KeyValue attributes = 9;
    repeated Event events = 11; repeated Link links = 13; SpanStatus status = 15;
  }
  message Event { ${timeType} timeUnixNano = 1; string name = 2; repeated KeyValue attributes = 3; }
  message Link { ${bytesType} traceId = 1; ${bytesType} spanId = 2; repeated KeyValue attributes = 4; }
  message SpanStatus { string message = 2; ${mapFieldType('int32')} code = 3; }

  message Logs { repeated ResourceLogs resourceLogs = 1; }
  message ResourceLogs { Resource resource = 1; repeated ScopeLogs scopeLogs = 2; }
  message ScopeLogs { Scope scope = 1; repeated bytes logRecords = 2; }
  message LogRecord {
    ${timeType} timeUnixNano = 1; int32 severityNumber = 2; AnyValue body = 5; repeated KeyValue attributes = 6;
    ${bytesType} traceId = 9; ${bytesType} spanId = 10; ${timeType} observedTimeUnixNano = 11; string eventName = 12;
  }

  message Metrics { repeated ResourceMetrics resourceMetrics = 1; }
  message ResourceMetrics {}

  message Resource { repeated KeyValue attributes = 1; }
  message Scope { string name = 1; string version = 2; }
  message KeyValue { string key = 1; AnyValue value = 2; }
  message AnyValue {
    oneof value {
      string stringValue = 1; ${mapFieldType('bool')} boolValue = 2; ${mapFieldType('int64')} intValue = 3; double doubleValue = 4;
      ArrayValue arrayValue = 5; KeyValueList kvlistValue = 6; ${bytesType} bytesValue = 7;
    }
  }
  message ArrayValue { repeated AnyValue values = 1; }
  message KeyValueList { repeated KeyValue values = 1; }
  message Status { string message = 2; }
  message ExportResponse { PartialSuccess partialSuccess = 1; }
  message PartialSuccess { int64 rejectedCount = 1; string errorMessage = 2; }
`);
  // protobufjs gives unset fields a default value. Null defaults reveal which `oneof` field is set.
  const anyValue = root.lookupType('AnyValue');
  for (const { name } of anyValue.fieldsArray) anyValue.ctor.prototype[name] = null;
  return root;
}

export const BINARY_MESSAGES: protobuf.Root = defineSchema((binaryType) => binaryType);

/** Uses strings, because protobufjs decodes hex ids as base64 and invalid values as defaults. */
export const JSON_MESSAGES: protobuf.Root = defineSchema(() => 'string');
