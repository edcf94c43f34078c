// In the export thread, the build aliases @opentelemetry/otlp-transformer to this module. The
// application's thread has already run the real serializers, and reads the responses too.
let lastResponse: Uint8Array | undefined;

/** An exporter decodes a response just before it calls back, in the same tick. */
export function takeResponse(): Uint8Array | undefined {
  const response = lastResponse;
  lastResponse = undefined;
  return response;
}

const serializer: object = {
  serializeRequest: (body: Uint8Array) => body,
  deserializeResponse(response: Uint8Array) {
    lastResponse = response.length > 0 ? new Uint8Array(response) : undefined;
  },
};
const metricsHelper: object = { name: 'request', countItems: () => 1 };

export {
  serializer as JsonLogsSerializer,
  serializer as JsonMetricsSerializer,
  serializer as JsonTraceSerializer,
  serializer as ProtobufLogsSerializer,
  serializer as ProtobufMetricsSerializer,
  serializer as ProtobufTraceSerializer,
  metricsHelper as LogsExporterMetricsHelper,
  metricsHelper as MetricsExporterMetricsHelper,
  metricsHelper as TraceExporterMetricsHelper,
};
