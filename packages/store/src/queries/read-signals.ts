// Rejoins spans and log records with their content. Times are Unix nanoseconds.
import type { Statements } from '../connection/connection.ts';
import type { StoredAttributes } from '../ingest-rows.ts';
import { STATUS_MESSAGE, UNNAMED_RECORD } from '../schema/ingest-views.ts';
import { buildRunSpansSql } from '../schema/run-spans-sql.ts';
import { DATABASE } from '../schema/sql-text.ts';
import { IN_PAGE, type Page, planPages } from './export-pages.ts';
import { IN_TRACES, listRunIds } from './list-runs.ts';
import type { RunFilter } from './run-filter.ts';

export interface RestoredSignal {
  time: string;
  traceId: string;
  spanId: string;
  name: string;
  attributes: StoredAttributes;
  resource: StoredAttributes;
  scope: string;
  scopeVersion: string;
}

export interface RestoredSpan extends RestoredSignal {
  endTime: string;
  parentSpanId: string;
  spanKind: string;
  status: string;
  statusMessage?: string;
  eventList: Pick<RestoredSignal, 'time' | 'name' | 'attributes'>[];
  linkList: Pick<RestoredSignal, 'traceId' | 'spanId' | 'attributes'>[];
}

export interface RestoredRecord extends RestoredSignal {
  runId: string;
  holder: string;
  severity: number;
  body?: string;
}

export interface Signals {
  spans: RestoredSpan[];
  records: RestoredRecord[];
  /** The fraction of the export that is complete, from 0 to 1. */
  progress: number;
}

type SignalKey = Pick<RestoredSignal, 'time' | 'traceId' | 'spanId'>;
type Content = SignalKey & { holder: string; name: string; value: string };

const buildNanosecondsSql = (time: string): string => `toString(toUnixTimestamp64Nano(${time}))`;
const KEY_COLUMNS = `${buildNanosecondsSql('timestamp')} AS time, trace_id AS traceId, span_id AS spanId`;
const SIGNAL_COLUMNS = `${KEY_COLUMNS}, name, attributes, resource, scope, scope_version AS scopeVersion`;
const MAP_TYPE = 'Map(String, String)';

const SPANS_SQL = `SELECT ${SIGNAL_COLUMNS}, toString(toUnixTimestamp64Nano(timestamp) + duration_ns) AS endTime,
  parent_span_id AS parentSpanId, span_kind AS spanKind, status,
  CAST(arrayMap(event -> (${buildNanosecondsSql('event.1')}, event.2, event.3), events), 'Array(Tuple(time String, name String, attributes ${MAP_TYPE}))') AS eventList,
  arrayMap(link -> CAST((link.1, link.2, link.3), 'Tuple(traceId String, spanId String, attributes ${MAP_TYPE})'), links) AS linkList
FROM ${DATABASE}.spans FINAL WHERE ${IN_PAGE} ORDER BY trace_id, timestamp, span_id`;

const RECORDS_SQL = `SELECT ${SIGNAL_COLUMNS}, run_id AS runId, toString(fingerprint) AS holder, severity
FROM ${DATABASE}.records FINAL WHERE ${IN_PAGE} ORDER BY trace_id, timestamp, span_id, name, fingerprint`;

const buildContentSql = (
  table: string,
): string => `SELECT ${KEY_COLUMNS}, toString(holder) AS holder, name, value
FROM ${DATABASE}.${table} FINAL WHERE ${IN_PAGE} ORDER BY position`;

const getContentKey = ({ traceId, spanId, time }: SignalKey, holder: string | number): string =>
  `${traceId} ${spanId} ${time} ${holder}`;

function restoreSpan(span: RestoredSpan, content: Map<string, Content[]>): void {
  for (const [index, { attributes }] of [span, ...span.eventList, ...span.linkList].entries()) {
    for (const { name, value } of content.get(getContentKey(span, index)) ?? []) {
      if (name === STATUS_MESSAGE) span.statusMessage = value;
      else attributes[name] = value;
    }
  }
}

/**
 * Records that differed only in content were deduplicated into one row. Restores one record for
 * each stored value.
 */
function restoreRecords(record: RestoredRecord, content: Map<string, Content[]>): RestoredRecord[] {
  const copyRecord = (): RestoredRecord => ({ ...record, attributes: { ...record.attributes } });
  const copies = [copyRecord()];
  const recordContent = content.get(getContentKey(record, record.holder)) ?? [];
  for (const [name, items] of Map.groupBy(recordContent, (item) => item.name)) {
    for (const [index, { value }] of items.entries()) {
      const target = (copies[index] ??= copyRecord());
      if (name === (record.name || UNNAMED_RECORD)) target.body = value;
      else target.attributes[name] = value;
    }
  }
  return copies;
}

/** The trace id and span id of each span in the page's traces that belongs to one of `runIds`. */
async function readSpanKeys(
  store: Statements,
  { parameters }: Page,
  runIds: Set<string>,
): Promise<Set<string>> {
  const spanRows = await store.query<{ key: string; run_id: string }>(
    `SELECT concat(trace_id, span_id) AS key, run_id FROM (${buildRunSpansSql(IN_TRACES, { everySpan: true })})`,
    parameters,
  );
  return new Set(spanRows.filter((row) => runIds.has(row.run_id)).map((row) => row.key));
}

/** Removes the spans and records of other runs in the same traces. */
function filterSignalsByRun(keys: Set<string>, runIds: Set<string>, signals: Signals): Signals {
  const isSelectedSpan = ({ traceId, spanId }: SignalKey): boolean => keys.has(traceId + spanId);
  return {
    ...signals,
    spans: signals.spans.filter(isSelectedSpan),
    records: signals.records.filter((record) => runIds.has(record.runId) || isSelectedSpan(record)),
  };
}

/**
 * Yields all stored signals page by page, or only those of the runs that match `options.filter`.
 */
export async function* readSignals(
  store: Statements,
  options: { filter?: RunFilter | undefined; content: boolean },
): AsyncGenerator<Signals> {
  const runs = options.filter && (await listRunIds(store, options.filter));
  const runIds = runs && new Set(runs.map((run) => run.runId));
  // A record that was sent outside any trace has the trace id ''.
  const traceIds = runs && new Set(['', ...runs.flatMap((run) => run.traceIds)]);
  const tables = options.content ? ['content', 'raw_bodies'] : [];

  let spanKeys = new Set<string>();
  for (const page of await planPages(store, tables, (id) => traceIds?.has(id) ?? true)) {
    const [spans, records, values] = await Promise.all([
      store.query<RestoredSpan>(SPANS_SQL, page.parameters),
      store.query<RestoredRecord>(RECORDS_SQL, page.parameters),
      Promise.all(
        tables.map((table) => store.query<Content>(buildContentSql(table), page.parameters)),
      ),
    ]);
    const content = Map.groupBy(values.flat(), (item) => getContentKey(item, item.holder));
    for (const span of spans) restoreSpan(span, content);
    const signals = {
      spans,
      records: records.flatMap((record) => restoreRecords(record, content)),
      progress: page.progress,
    };
    // All slices of a large trace use the same span keys, so read them once.
    if (runIds && page.parameters.slice === 0) spanKeys = await readSpanKeys(store, page, runIds);
    yield runIds ? filterSignalsByRun(spanKeys, runIds, signals) : signals;
  }
}
