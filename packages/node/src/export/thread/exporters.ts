import type { ExportResult } from '@opentelemetry/core';
import { OTLPLogExporter as GrpcLogs } from '@opentelemetry/exporter-logs-otlp-grpc';
import { OTLPLogExporter as JsonLogs } from '@opentelemetry/exporter-logs-otlp-http';
import { OTLPLogExporter as ProtobufLogs } from '@opentelemetry/exporter-logs-otlp-proto';
import { OTLPMetricExporter as GrpcMetrics } from '@opentelemetry/exporter-metrics-otlp-grpc';
import { OTLPMetricExporter as JsonMetrics } from '@opentelemetry/exporter-metrics-otlp-http';
import { OTLPMetricExporter as ProtobufMetrics } from '@opentelemetry/exporter-metrics-otlp-proto';
import { OTLPTraceExporter as GrpcTraces } from '@opentelemetry/exporter-trace-otlp-grpc';
import { OTLPTraceExporter as JsonTraces } from '@opentelemetry/exporter-trace-otlp-http';
import { OTLPTraceExporter as ProtobufTraces } from '@opentelemetry/exporter-trace-otlp-proto';
import type { Destination } from '../thread-messages.ts';

export interface Exporter {
  export(body: unknown, onResult: (result: ExportResult) => void): void;
  shutdown(): Promise<void>;
}

const EXPORTERS = {
  traces: { grpc: GrpcTraces, 'http/protobuf': ProtobufTraces, 'http/json': JsonTraces },
  logs: { grpc: GrpcLogs, 'http/protobuf': ProtobufLogs, 'http/json': JsonLogs },
  metrics: { grpc: GrpcMetrics, 'http/protobuf': ProtobufMetrics, 'http/json': JsonMetrics },
};

/** The exporters read their configuration from `process.env`, which is a copy in a worker thread. */
function applyEnvironmentVariables({ variables }: Destination): void {
  for (const name of Object.keys(process.env)) {
    if (/^OTEL_|_proxy$/i.test(name)) delete process.env[name];
  }
  Object.assign(process.env, variables);
}

export function createExporter(destination: Destination): Exporter {
  applyEnvironmentVariables(destination);
  return new EXPORTERS[destination.signal][destination.protocol]({ url: destination.url });
}

// CANCELLED, DEADLINE_EXCEEDED, ABORTED, OUT_OF_RANGE, UNAVAILABLE and DATA_LOSS, as OTLP lists.
const RETRYABLE_GRPC_CODES = new Set([1, 4, 10, 11, 14, 15]);
const GRPC_RESOURCE_EXHAUSTED = 8;

/** A numeric code is a status from the Collector. Any other code is a network error. */
export function isRetryable({ code, message }: { code?: unknown; message: string }): boolean {
  if (code === GRPC_RESOURCE_EXHAUSTED) return !message.includes('larger than max');
  if (typeof code === 'number') return RETRYABLE_GRPC_CODES.has(code);
  return !String(code).startsWith('ERR_INVALID');
}
