export { createUiListener } from './api/ui-listener.ts';
export { createApiHandlers } from './api/api-handlers.ts';
export { decodeJson, decodeProtobuf, SIGNALS } from './otlp/decode.ts';
export { MAX_REQUEST_BYTES, RequestTooLargeError } from './otlp/limits.ts';
export { BINARY_MESSAGES } from './otlp/messages.ts';
export type { ExportRequest } from './otlp/otlp-types.ts';
export { sendScoreMetrics } from './otlp/score-metrics.ts';
export { parseNanoseconds } from './otlp/stored-values.ts';
export { type ConvertedBatch, toBatch } from './otlp/to-batch.ts';
export { toJsonLines } from './otlp/to-json-lines.ts';
export { readConfiguredBudgets } from './parameters/configured-budgets.ts';
export { createNameListParser } from './parameters/parse-name-list.ts';
export { ParameterError } from './parameters/parameter-error.ts';
export { parseTime, parseTimeRelativeTo } from './parameters/parse-time.ts';
export { OUTCOMES, type RunFilterOptions, toRunFilter } from './parameters/run-filter.ts';
export { listHashKeys, listIdForms } from './parameters/stored-user-ids.ts';
export { createIntegerParser } from './parameters/parse-integer.ts';
export { type Ports, startDevServer } from './receiver/dev-server.ts';
export { createIngestHandler } from './receiver/ingest-handler.ts';
export { trackOpenRuns } from './receiver/open-runs.ts';
export {
  readConfiguredPatterns,
  resolveHashKey,
  createRedactingSink,
  type Sink,
} from './receiver/redacting-sink.ts';
export { UserError } from './user-error.ts';
