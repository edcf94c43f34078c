// Schema 1 stored some content attributes, such as `gen_ai.prompt.variables`, as metadata. This moves
// them to the `content` table, which has its own retention. It also adds the typed columns that
// missing-spans-sql.ts reads. Each statement is idempotent.
import { buildSuspendIngestSql } from './ingest-views.ts';
import { buildOnClusterSql, getLocalTable, type Layout } from './layout.ts';
import { IS_SCHEMA_2_CONTENT_KEY } from './migration-002-content-keys.ts';
import { DATABASE } from './sql-text.ts';

/** The attribute maps of a span, its events and its links, in the order that `holder` indexes. */
const SPAN_MAPS = 'arrayConcat([attributes], events.attributes, links.attributes)';

const buildContentEntriesSql = (map: string, holder: string): string =>
  `arrayMap(pair -> (pair.1, pair.2, ${holder}), CAST(mapFilter((key, _) -> ${IS_SCHEMA_2_CONTENT_KEY}, ${map}), 'Array(Tuple(String, String))'))`;
const buildRemoveContentSql = (map: string): string =>
  `mapFilter((key, _) -> NOT ${IS_SCHEMA_2_CONTENT_KEY}, ${map})`;
const buildHasContentSql = (map: string): string =>
  `mapExists((key, _) -> ${IS_SCHEMA_2_CONTENT_KEY}, ${map})`;

/** `entries` are the (name, value, holder) tuples to copy from each row of `table`. */
function buildCopyContentSql(table: string, entries: string, fingerprint: string): string {
  // `stored_at` is copied because an embedded store counts retention from it.
  return `INSERT INTO ${DATABASE}.content (timestamp, trace_id, span_id, name, value, holder, fingerprint, stored_at)
SETTINGS distributed_foreground_insert = 1, max_partitions_per_insert_block = 0
SELECT timestamp, trace_id, span_id, entry.1, entry.2, entry.3, ${fingerprint}, stored_at
FROM ${DATABASE}.${table} ARRAY JOIN ${entries} AS entry
WHERE entry.2 != ''`;
}

const defineCountColumn = (attribute: string): string =>
  `Nullable(UInt32) DEFAULT toUInt32OrNull(attributes['${attribute}'])`;

// The DEFAULT expressions compute the values of both existing and new rows.
const COUNT_COLUMNS = {
  run_span_count: defineCountColumn('spanglass.run.span_count'),
  run_model_calls: defineCountColumn('spanglass.run.model_calls'),
  run_tool_calls: defineCountColumn('spanglass.run.tool_calls'),
};
const SPAN_COLUMNS = {
  ...COUNT_COLUMNS,
  has_run_id: `Bool DEFAULT mapContains(attributes, 'spanglass.run.id')`,
};

/** Adds `columns` (definitions by name) to `table`, and stores their values for existing rows. */
function buildAddColumnsSql(
  table: string,
  columns: Record<string, string>,
  layout: Layout,
): string[] {
  const localTable = getLocalTable(table, layout);
  const distributedTables = layout.cluster
    ? [`${DATABASE}.${table}${buildOnClusterSql(layout)}`]
    : [];
  const addColumnClauses = Object.entries(columns).map(
    ([name, definition]) => `ADD COLUMN IF NOT EXISTS ${name} ${definition} CODEC(ZSTD)`,
  );
  const backfills = Object.keys(columns).map((name) => `MATERIALIZE COLUMN ${name}`);
  return [
    ...[localTable, ...distributedTables].map(
      (target) => `ALTER TABLE ${target}\n  ${addColumnClauses.join(',\n  ')}`,
    ),
    `ALTER TABLE ${localTable} ${backfills.join(', ')} SETTINGS mutations_sync = 2`,
  ];
}

export function buildMigration002(layout: Layout): string[] {
  const spanEntries = `arrayFlatten(arrayMap((attribute_map, map_number) -> ${buildContentEntriesSql('attribute_map', 'map_number - 1')}, ${SPAN_MAPS}, arrayEnumerate(${SPAN_MAPS})))`;
  return [
    // Until they are replaced, the views of schema 1 would store more content as metadata.
    ...buildSuspendIngestSql(layout),
    buildCopyContentSql('spans', spanEntries, '0'),
    `ALTER TABLE ${getLocalTable('spans', layout)} UPDATE
  attributes = ${buildRemoveContentSql('attributes')},
  events = arrayMap(event -> (event.1, event.2, ${buildRemoveContentSql('event.3')}), events),
  links = arrayMap(link -> (link.1, link.2, ${buildRemoveContentSql('link.3')}), links)
WHERE arrayExists(attribute_map -> ${buildHasContentSql('attribute_map')}, ${SPAN_MAPS})
SETTINGS mutations_sync = 2`,
    buildCopyContentSql(
      'records',
      buildContentEntriesSql('attributes', 'fingerprint'),
      'cityHash64(entry.2)',
    ),
    `ALTER TABLE ${getLocalTable('records', layout)} UPDATE attributes = ${buildRemoveContentSql('attributes')}
WHERE ${buildHasContentSql('attributes')}
SETTINGS mutations_sync = 2`,
    ...buildAddColumnsSql('spans', SPAN_COLUMNS, layout),
    ...buildAddColumnsSql('records', COUNT_COLUMNS, layout),
  ];
}
