// The ingest tables use the Null engine. These views split each inserted row by privacy level.
import {
  Attr,
  CONTENT_ATTRIBUTES,
  EVENT_NAME_ATTRIBUTE,
  THIRD_PARTY_CONTENT_KEY_PATTERN,
  RAW_ATTRIBUTES,
} from '@spanglass/semconv';
import { type Layout, buildOnClusterSql } from './layout.ts';
import { DATABASE, quoteString, quoteArray, buildSelectList } from './sql-text.ts';
import { IS_NATIVE, SHARED_COLUMNS, SPAN_COLUMNS } from './typed-columns.ts';

/** The `content.name` of a span's status message. */
export const STATUS_MESSAGE = 'otel.status_description';

/** The `content.name` of the body of a log record without an event name. */
export const UNNAMED_RECORD = 'log';

const IS_RAW = `key IN ${quoteArray(RAW_ATTRIBUTES)}`;

/** Whether the attribute named `key` is content. A new key requires a migration. */
export const IS_CONTENT_KEY: string = `(key IN ${quoteArray(CONTENT_ATTRIBUTES)}
    OR match(key, '^(${THIRD_PARTY_CONTENT_KEY_PATTERN})$'))`;

// Spanglass stack traces contain only frames. Third-party ones start with the error message.
const buildIsContentSql = (isNative: string): string => `(${IS_CONTENT_KEY}
    OR (key = ${quoteString(Attr.exceptionStack)} AND NOT ${isNative}))`;

const buildMetadataMapSql = (map: string, isNative: string): string =>
  `mapFilter((key, _) -> NOT ${IS_RAW} AND NOT ${buildIsContentSql(isNative)}, ${map})`;

const buildEntriesSql = (map: string, condition: string): string =>
  `CAST(mapFilter((key, _) -> ${condition}, ${map}), 'Array(Tuple(String, String))')`;

const LOG_IS_NATIVE = `match(ScopeName, '^@?spanglass')`;
const LOG_NAME = `if(EventName != '', EventName, LogAttributes[${quoteString(EVENT_NAME_ATTRIBUTE)}])`;

const SPANS_SQL = `SELECT
  ${buildSelectList({
    attributes: buildMetadataMapSql('SpanAttributes', 'native'),
    ...SPAN_COLUMNS,
    events: `arrayZip(\`Events.Timestamp\`, \`Events.Name\`, arrayMap(event -> ${buildMetadataMapSql('event', 'native')}, \`Events.Attributes\`))`,
    links: `arrayZip(\`Links.TraceId\`, \`Links.SpanId\`, arrayMap(link -> ${buildMetadataMapSql('link', 'native')}, \`Links.Attributes\`))`,
  })}
FROM ${DATABASE}.otel_traces`;

const LOG_METADATA = buildMetadataMapSql('LogAttributes', LOG_IS_NATIVE);
const LOG_FINGERPRINT = `cityHash64(${LOG_NAME}, mapSort(${LOG_METADATA}))`;

const RECORDS_SQL = `SELECT
  ${buildSelectList({
    attributes: LOG_METADATA,
    ...SHARED_COLUMNS,
    name: LOG_NAME,
    severity: 'SeverityNumber',
    fingerprint: LOG_FINGERPRINT,
  })}
FROM ${DATABASE}.otel_logs`;

// Content without a user id is not stored, because `delete-user` could not find it.
const buildHasDroppedUserIdSql = (map: string): string =>
  `has([${map}[${quoteString(Attr.userIdDropped)}], ResourceAttributes[${quoteString(Attr.userIdDropped)}]], 'true')`;

/**
 * Selects one row per element of `items`, which are (name, value, ...) tuples. `holder` identifies
 * the owner of the value: 0 for the span, then the indexes of its events and links, or the
 * fingerprint of a log record.
 */
const buildContentRowsSql = (
  source: string,
  items: string,
  holder: string,
  fingerprint: string,
): string => `SELECT
  Timestamp AS timestamp, TraceId AS trace_id, SpanId AS span_id, item.1 AS name, item.2 AS value,
  toUInt64(${holder}) AS holder, toUInt64(${fingerprint}) AS fingerprint, toUInt32(rowNumberInAllBlocks()) AS position
FROM ${DATABASE}.${source}
ARRAY JOIN ${items} AS item
WHERE value != '' AND NOT ${buildHasDroppedUserIdSql(source === 'otel_logs' ? 'LogAttributes' : 'SpanAttributes')}`;

const buildSpanContentRowsSql = (source: string, items: string): string =>
  buildContentRowsSql(source, items, 'item.3', '0');

// The value hash distinguishes records that differ only in content.
const buildLogContentRowsSql = (items: string): string =>
  buildContentRowsSql('otel_logs', items, LOG_FINGERPRINT, 'cityHash64(value)');

const ATTRIBUTE_MAPS = 'arrayConcat([SpanAttributes], `Events.Attributes`, `Links.Attributes`)';
const buildSpanEntriesSql = (condition: string): string =>
  `arrayFlatten(arrayMap((map, map_number) -> arrayMap(entry -> (entry.1, entry.2, map_number - 1), ${buildEntriesSql('map', condition)}), ${ATTRIBUTE_MAPS}, arrayEnumerate(${ATTRIBUTE_MAPS})))`;

// A Spanglass status message equals the error type. A third-party one is the error message.
const statusMessage = `if(StatusMessage = SpanAttributes[${quoteString(Attr.errorType)}], '', StatusMessage)`;
const spanContent = `arrayPushBack(${buildSpanEntriesSql(buildIsContentSql(IS_NATIVE))}, (${quoteString(STATUS_MESSAGE)}, ${statusMessage}, 0))`;

// A log body can contain any text, so it is stored as content under the record's event name.
const logContent = `arrayPushBack(${buildEntriesSql('LogAttributes', buildIsContentSql(LOG_IS_NATIVE))},
  (if(${LOG_NAME} = '', ${quoteString(UNNAMED_RECORD)}, ${LOG_NAME}), if(${LOG_IS_NATIVE} OR Body = '{}', '', Body)))`;

const VIEWS: [name: string, target: string, select: string][] = [
  ['traces_to_spans', 'spans', SPANS_SQL],
  ['logs_to_records', 'records', RECORDS_SQL],
  ['traces_to_content', 'content', buildSpanContentRowsSql('otel_traces', spanContent)],
  [
    'traces_to_raw',
    'raw_bodies',
    buildSpanContentRowsSql('otel_traces', buildSpanEntriesSql(IS_RAW)),
  ],
  ['sampled_to_content', 'content', buildSpanContentRowsSql('otel_traces_content', spanContent)],
  [
    'sampled_to_raw',
    'raw_bodies',
    buildSpanContentRowsSql('otel_traces_content', buildSpanEntriesSql(IS_RAW)),
  ],
  ['logs_to_content', 'content', buildLogContentRowsSql(logContent)],
  ['logs_to_raw', 'raw_bodies', buildLogContentRowsSql(buildEntriesSql('LogAttributes', IS_RAW))],
];

/**
 * An ingest table without its views would acknowledge rows and discard them. These columns are
 * therefore added only after the views exist. Until then, the Collector's inserts fail and are
 * retried.
 */
const INGEST_GATE_COLUMNS = {
  otel_traces: 'TraceState String',
  otel_traces_content: 'TraceState String',
  otel_logs: 'ScopeSchemaUrl LowCardinality(String)',
};

/** Makes the Collector's inserts fail and retry until `buildIngestViewsSql()` has been applied. */
export function buildSuspendIngestSql(layout: Layout): string[] {
  return Object.entries(INGEST_GATE_COLUMNS).map(
    ([table, column]) =>
      `ALTER TABLE ${DATABASE}.${table}${buildOnClusterSql(layout)} DROP COLUMN IF EXISTS ${column.split(' ')[0]}`,
  );
}

export function buildIngestViewsSql(layout: Layout): string[] {
  const cluster = buildOnClusterSql(layout);
  return [
    // An existing view is altered, because rows inserted between DROP and CREATE would be lost.
    ...VIEWS.flatMap(([name, target, select]) => [
      `CREATE MATERIALIZED VIEW IF NOT EXISTS ${DATABASE}.${name}${cluster} TO ${DATABASE}.${target} AS ${select}`,
      `ALTER TABLE ${DATABASE}.${name}${cluster} MODIFY QUERY ${select}`,
    ]),
    ...Object.entries(INGEST_GATE_COLUMNS).map(
      ([table, column]) =>
        `ALTER TABLE ${DATABASE}.${table}${cluster} ADD COLUMN IF NOT EXISTS ${column}`,
    ),
  ];
}
