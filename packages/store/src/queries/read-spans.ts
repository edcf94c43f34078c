import { Attr, type GuardrailDecision, type ToolStatus } from '@spanglass/semconv';
import type { Statements } from '../connection/connection.ts';
import type { StoredAttributes } from '../ingest-rows.ts';
import { STATUS_MESSAGE } from '../schema/ingest-views.ts';
import { IS_PAST_CONTENT_RETENTION } from '../schema/retention-sql.ts';
import { buildRunSpansSql } from '../schema/run-spans-sql.ts';
import { DATABASE, quoteArray } from '../schema/sql-text.ts';
import { convertRows, toIsoTime } from './convert-rows.ts';
import { IN_TRACES } from './list-runs.ts';
import type { StoredErrorMetadata, Usage } from './run.ts';

export interface ContentItem {
  /** The attribute name, or the event name for a log record body. */
  name: string;
  value: string;
}

export interface StoredSpan extends Usage, StoredErrorMetadata {
  runId: string;
  traceId: string;
  spanId: string;
  parentSpanId: string | null;
  name: string | null;
  kind: 'agent' | 'model' | 'tool' | 'retrieval' | 'memory' | 'guardrail' | 'other';
  service: string | null;
  startedAt: string;
  durationMs: number;
  failed: boolean;
  /** Null if no message was captured, or if it has expired. */
  errorMessage: string | null;
  runRoot: boolean;
  runOutcome: string | null;
  agent: string | null;
  /** Whether this span counts as the model call. Usage is null on all other spans. */
  counted: boolean;
  unpriced: boolean;
  /** Whether the call's token usage is missing or incomplete. */
  withoutUsage: boolean;
  provider: string | null;
  requestModel: string | null;
  responseModel: string | null;
  finishReasons: string[];
  incomplete: string | null;
  attempts: number | null;
  firstChunkMs: number | null;
  tool: string | null;
  toolStatus: ToolStatus | null;
  toolAttempt: number | null;
  sideEffect: boolean;
  guardrailDecision: GuardrailDecision | null;
  attributes: StoredAttributes;
  events: { timestamp: string; name: string; attributes: StoredAttributes }[];
  /** Whether the span is older than the content retention period and has no stored content. */
  contentExpired: boolean;
  /** Set only with the `content` option. */
  content?: ContentItem[];
}

const USAGE_COLUMNS = [
  'input_tokens',
  'output_tokens',
  'cache_read_tokens',
  'cache_write_tokens',
  'reasoning_tokens',
  'cost_usd',
];

const SPANS_SQL = `SELECT run_id, trace_id, span_id, parent_span_id, name, kind, service,
  timestamp AS started_at, duration_ns / 1e6 AS duration_ms, CAST(status = 'Error', 'Bool') AS failed,
  error_type, error_code, error_template, http_status, '' AS error_message, run_root, run_outcome, agent,
  counted, ${USAGE_COLUMNS.map((name) => `if(counted, ${name}, NULL) AS ${name}`).join(', ')},
  CAST(counted AND unpriced, 'Bool') AS unpriced, without_usage, provider, request_model, response_model,
  finish_reasons, incomplete, attempts, first_chunk_ms, tool, tool_status, tool_attempt, side_effect,
  guardrail_decision, attributes, events, ${IS_PAST_CONTENT_RETENTION} AS content_expired
FROM (${buildRunSpansSql(IN_TRACES, { everySpan: true })})
ORDER BY timestamp, duration_ns DESC, span_id`;

export const ERROR_MESSAGE_KEYS: string[] = [Attr.exceptionMessage, STATUS_MESSAGE];

type ContentRow = ContentItem & { key: string };

/** Deduplicates values that arrived both on a span and in a log record. */
function buildContentSql(tables: string[], condition: string): string {
  const rows = tables.map(
    (table) => `SELECT * FROM ${DATABASE}.${table} WHERE ${IN_TRACES} AND ${condition}`,
  );
  return `SELECT concat(trace_id, span_id) AS key, name, value FROM (${rows.join(' UNION ALL ')})
    ORDER BY timestamp, position LIMIT 1 BY key, name, cityHash64(value)`;
}

/** Converts ACCESS_DENIED to an empty result, so that a metadata-only user can still read spans. */
export function ignoreAccessDenied(error: Error): [] {
  if ((error.cause as { type?: string } | undefined)?.type === 'ACCESS_DENIED') return [];
  throw error;
}

/** Content is dropped by daily partition, so it can still exist after its retention period. */
async function readKeysWithContent(store: Statements, traceIds: string[]): Promise<Set<string>> {
  const rows = await store
    .query<{ key: string }>(
      `SELECT DISTINCT concat(trace_id, span_id) AS key FROM ${DATABASE}.content WHERE ${IN_TRACES}`,
      { traceIds },
    )
    .catch(ignoreAccessDenied);
  return new Set(rows.map((row) => row.key));
}

/** Reads all spans of `traceIds` in start order, each with its run id. */
export async function readSpans(
  store: Statements,
  traceIds: string[],
  options: { content?: boolean | undefined } = {},
): Promise<StoredSpan[]> {
  const [rows, contentRows] = await Promise.all([
    store.query<Record<string, unknown>>(SPANS_SQL, { traceIds }),
    options.content
      ? store.query<ContentRow>(buildContentSql(['content', 'raw_bodies'], 'true'), { traceIds })
      : store
          .query<ContentRow>(
            buildContentSql(['content'], `name IN ${quoteArray(ERROR_MESSAGE_KEYS)}`),
            {
              traceIds,
            },
          )
          .catch(ignoreAccessDenied),
  ]);
  const contentBySpan = Map.groupBy(contentRows, (row) => row.key);
  const spans = convertRows<StoredSpan>(rows);
  const keysWithContent =
    options.content || !spans.some((span) => span.contentExpired)
      ? contentBySpan
      : await readKeysWithContent(store, traceIds);
  for (const span of spans) {
    span.contentExpired &&= !keysWithContent.has(span.traceId + span.spanId);
    const content = contentBySpan.get(span.traceId + span.spanId) ?? [];
    const messages = ERROR_MESSAGE_KEYS.map((name) =>
      content.findLast((item) => item.name === name),
    );
    span.errorMessage = messages.find(Boolean)?.value ?? null;
    for (const event of span.events) event.timestamp = toIsoTime(event.timestamp);
    if (options.content) span.content = content.map(({ name, value }) => ({ name, value }));
  }
  return spans;
}

export interface SpanDetail extends Pick<StoredSpan, 'attributes' | 'events' | 'contentExpired'> {
  content: ContentItem[];
}

/** Reads the attributes, events and content of one span, without the rest of its trace. */
export async function readSpanDetail(
  store: Statements,
  traceId: string,
  spanId: string,
): Promise<SpanDetail> {
  const isSpan = 'span_id = {spanId:String}';
  const parameters = { traceIds: [traceId], spanId };
  const [[span], content] = await Promise.all([
    store.query<SpanDetail>(
      `SELECT attributes, events, ${IS_PAST_CONTENT_RETENTION} AS contentExpired
      FROM ${DATABASE}.spans WHERE ${IN_TRACES} AND ${isSpan} LIMIT 1`,
      parameters,
    ),
    store
      .query<ContentRow>(buildContentSql(['content', 'raw_bodies'], isSpan), parameters)
      .catch(ignoreAccessDenied),
  ]);
  return {
    attributes: span?.attributes ?? {},
    events: (span?.events ?? []).map((event) => ({
      ...event,
      timestamp: toIsoTime(event.timestamp),
    })),
    contentExpired: span?.contentExpired === true && content.length === 0,
    content: content.map(({ name, value }) => ({ name, value })),
  };
}
