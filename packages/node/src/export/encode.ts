import {
  type ISerializer,
  JsonLogsSerializer,
  JsonMetricsSerializer,
  JsonTraceSerializer,
  ProtobufLogsSerializer,
  ProtobufMetricsSerializer,
  ProtobufTraceSerializer,
} from '@opentelemetry/otlp-transformer';
import type { Destination } from './thread-messages.ts';

const SERIALIZERS = {
  traces: { protobuf: ProtobufTraceSerializer, json: JsonTraceSerializer },
  logs: { protobuf: ProtobufLogsSerializer, json: JsonLogsSerializer },
  metrics: { protobuf: ProtobufMetricsSerializer, json: JsonMetricsSerializer },
};

interface ExportResponse {
  partialSuccess?: {
    rejectedSpans?: number;
    rejectedLogRecords?: number;
    rejectedDataPoints?: number;
    errorMessage?: string;
  };
}

function getSerializer({ signal, protocol }: Destination): ISerializer<unknown, ExportResponse> {
  return SERIALIZERS[signal][protocol === 'http/json' ? 'json' : 'protobuf'];
}

export function encodeRequest(destination: Destination, payload: unknown): Uint8Array {
  return getSerializer(destination).serializeRequest(payload)!;
}

/** A Collector can accept a request and reject some of its items: an OTLP partial success. */
export function parsePartialSuccess(
  destination: Destination,
  response: Uint8Array | undefined,
): { count: number; cause: string } | undefined {
  if (!response) return undefined;
  try {
    const partialSuccess =
      getSerializer(destination).deserializeResponse(response).partialSuccess ?? {};
    const count = Number(
      partialSuccess.rejectedSpans ??
        partialSuccess.rejectedLogRecords ??
        partialSuccess.rejectedDataPoints,
    );
    return count > 0
      ? { count, cause: partialSuccess.errorMessage || 'the response has no error message' }
      : undefined;
  } catch {
    // The response has a success status, so an undecodable body counts as accepted.
    return undefined;
  }
}
