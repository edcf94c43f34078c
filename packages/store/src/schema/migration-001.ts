// A released migration is immutable: add a new one instead. Each statement must be idempotent.
import { buildCreateTableSql, type Layout, buildOnClusterSql } from './layout.ts';

const ATTRIBUTES = 'Map(LowCardinality(String), String)';

// The columns that the Collector's ClickHouse exporter inserts, except `INGEST_GATE_COLUMNS`.
const INGEST_SPAN = `
  Timestamp DateTime64(9),
  TraceId String,
  SpanId String,
  ParentSpanId String,
  SpanName LowCardinality(String),
  SpanKind LowCardinality(String),
  ServiceName LowCardinality(String),
  ResourceAttributes ${ATTRIBUTES},
  ScopeName String,
  ScopeVersion String,
  SpanAttributes ${ATTRIBUTES},
  Duration UInt64,
  StatusCode LowCardinality(String),
  StatusMessage String,
  \`Events.Timestamp\` Array(DateTime64(9)),
  \`Events.Name\` Array(LowCardinality(String)),
  \`Events.Attributes\` Array(${ATTRIBUTES}),
  \`Links.TraceId\` Array(String),
  \`Links.SpanId\` Array(String),
  \`Links.TraceState\` Array(String),
  \`Links.Attributes\` Array(${ATTRIBUTES})`;

const INGEST_LOG = `
  Timestamp DateTime64(9),
  TraceId String,
  SpanId String,
  TraceFlags UInt8,
  SeverityText LowCardinality(String),
  SeverityNumber UInt8,
  ServiceName LowCardinality(String),
  Body String,
  ResourceSchemaUrl LowCardinality(String),
  ResourceAttributes ${ATTRIBUTES},
  ScopeName String,
  ScopeVersion LowCardinality(String),
  ScopeAttributes ${ATTRIBUTES},
  LogAttributes ${ATTRIBUTES},
  EventName String`;

const SHARED_COLUMNS = `
  timestamp DateTime64(9, 'UTC') CODEC(Delta, ZSTD),
  trace_id String CODEC(ZSTD),
  span_id String CODEC(ZSTD),
  name LowCardinality(String),
  service LowCardinality(String),
  scope LowCardinality(String),
  scope_version LowCardinality(String),
  run_id String CODEC(ZSTD),
  run_outcome LowCardinality(String),
  agent LowCardinality(String),
  agent_version LowCardinality(String),
  user_id String CODEC(ZSTD),
  conversation_id String CODEC(ZSTD),
  task_id String CODEC(ZSTD),
  feature LowCardinality(String),
  input_hash String CODEC(ZSTD),
  run_duration_ms Nullable(Float64) CODEC(ZSTD),
  run_model_ms Nullable(Float64) CODEC(ZSTD),
  run_tool_ms Nullable(Float64) CODEC(ZSTD),
  run_tools String CODEC(ZSTD),
  answer_size Nullable(UInt64) CODEC(ZSTD),
  answer_empty Nullable(Bool) CODEC(ZSTD),
  error_type LowCardinality(String),
  error_code LowCardinality(String),
  error_template String CODEC(ZSTD),
  error_origin String CODEC(ZSTD),
  limit_name LowCardinality(String),
  http_status Nullable(UInt16) CODEC(ZSTD),
  tool LowCardinality(String),
  tool_status LowCardinality(String),
  audit_actor String CODEC(ZSTD),
  audit_action String CODEC(ZSTD),
  audit_resource String CODEC(ZSTD),
  attributes ${ATTRIBUTES} CODEC(ZSTD),
  resource ${ATTRIBUTES} CODEC(ZSTD)`;

const SPAN_COLUMNS = `${SHARED_COLUMNS},
  parent_span_id String CODEC(ZSTD),
  duration_ns UInt64 CODEC(T64, ZSTD),
  span_kind LowCardinality(String),
  status LowCardinality(String),
  operation LowCardinality(String),
  kind LowCardinality(String),
  native Bool CODEC(ZSTD),
  run_root Bool CODEC(ZSTD),
  provider LowCardinality(String),
  request_model LowCardinality(String),
  response_model LowCardinality(String),
  finish_reasons Array(LowCardinality(String)),
  context_overflow Bool CODEC(ZSTD),
  incomplete LowCardinality(String),
  attempts Nullable(UInt32) CODEC(ZSTD),
  first_chunk_ms Nullable(Float64) CODEC(ZSTD),
  input_tokens Nullable(UInt64) CODEC(ZSTD),
  output_tokens Nullable(UInt64) CODEC(ZSTD),
  cache_read_tokens Nullable(UInt64) CODEC(ZSTD),
  cache_write_tokens Nullable(UInt64) CODEC(ZSTD),
  reasoning_tokens Nullable(UInt64) CODEC(ZSTD),
  cost_usd Nullable(Decimal(18, 12)) CODEC(ZSTD),
  cost_source LowCardinality(String),
  unpriced Bool CODEC(ZSTD),
  system_hash String CODEC(ZSTD),
  tools_hash String CODEC(ZSTD),
  tool_attempt Nullable(UInt32) CODEC(ZSTD),
  replaces LowCardinality(String),
  side_effect Bool CODEC(ZSTD),
  arguments_valid Nullable(Bool) CODEC(ZSTD),
  arguments_match Nullable(Bool) CODEC(ZSTD),
  arguments_hash String CODEC(ZSTD),
  argument_hashes String CODEC(ZSTD),
  result_size Nullable(UInt64) CODEC(ZSTD),
  result_shape String CODEC(ZSTD),
  result_empty Nullable(Bool) CODEC(ZSTD),
  guardrail LowCardinality(String),
  guardrail_decision LowCardinality(String),
  policy_version LowCardinality(String),
  events Array(Tuple(timestamp DateTime64(9, 'UTC'), name LowCardinality(String), attributes ${ATTRIBUTES})) CODEC(ZSTD),
  links Array(Tuple(trace_id String, span_id String, attributes ${ATTRIBUTES})) CODEC(ZSTD)`;

const RECORD_COLUMNS = `${SHARED_COLUMNS},
  severity UInt8,
  fingerprint UInt64`;

const CONTENT_COLUMNS = `
  timestamp DateTime64(9, 'UTC') CODEC(Delta, ZSTD),
  trace_id String CODEC(ZSTD),
  span_id String CODEC(ZSTD),
  name LowCardinality(String),
  value String CODEC(ZSTD(3)),
  holder UInt64 CODEC(ZSTD),
  fingerprint UInt64 CODEC(ZSTD),
  position UInt32 CODEC(ZSTD)`;

const COMMON_DEFINITIONS = `,
  stored_at DateTime('UTC') DEFAULT now() CODEC(Delta, ZSTD),
  INDEX by_trace trace_id TYPE bloom_filter(0.001) GRANULARITY 1`;

export function buildMigration001(layout: Layout): string[] {
  const buildIngestTableSql = (name: string, columns: string): string =>
    `CREATE TABLE IF NOT EXISTS spanglass.${name}${buildOnClusterSql(layout)} (${columns}\n) ENGINE = Null`;
  const buildStorageTableSql = (name: string, columns: string, key: string): string[] =>
    buildCreateTableSql(
      {
        name,
        columns: columns + COMMON_DEFINITIONS,
        keys: `PARTITION BY toDate(timestamp)
PRIMARY KEY (toStartOfHour(timestamp), trace_id)
ORDER BY (toStartOfHour(timestamp), trace_id, ${key})
SETTINGS ttl_only_drop_parts = 1, materialize_ttl_recalculate_only = 1`,
        shardBy: 'cityHash64(trace_id)',
      },
      layout,
    );
  return [
    ...buildStorageTableSql('spans', SPAN_COLUMNS, 'span_id'),
    ...buildStorageTableSql('records', RECORD_COLUMNS, 'span_id, name, timestamp, fingerprint'),
    ...buildStorageTableSql(
      'content',
      CONTENT_COLUMNS,
      'span_id, name, timestamp, holder, fingerprint',
    ),
    ...buildStorageTableSql(
      'raw_bodies',
      CONTENT_COLUMNS,
      'span_id, name, timestamp, holder, fingerprint',
    ),
    buildIngestTableSql('otel_traces', INGEST_SPAN),
    buildIngestTableSql('otel_traces_content', INGEST_SPAN),
    buildIngestTableSql('otel_logs', INGEST_LOG),
  ];
}
