// Splits an export into pages that fit in memory and are contiguous on disk.
import type { QueryParameters, Statements } from '../connection/connection.ts';
import { DATABASE } from '../schema/sql-text.ts';
import { IN_TRACES, MAX_LISTED_IDS } from './list-runs.ts';

export interface Page {
  /** The query parameters of `IN_PAGE`. */
  parameters: QueryParameters;
  /** The fraction of the export that is complete after this page, from 0 to 1. */
  progress: number;
}

interface TraceGroup {
  hour: number;
  traceIds: string[];
  bytes: number;
}

const PAGE_BYTES = 16 * 2 ** 20;
const BYTES_PER_ROW = 1500;
const HOUR = `toDateTime({hour:UInt32}, 'UTC')`;

/** A content row has the ids and timestamp of its span or record, so both are on the same page. */
export const IN_PAGE: string = `timestamp >= ${HOUR} AND timestamp < ${HOUR} + 3600 AND ${IN_TRACES}
  AND cityHash64(span_id, timestamp) % {slices:UInt32} = {slice:UInt32}`;

export async function planPages(
  store: Statements,
  contentTables: string[],
  includesTrace: (traceId: string) => boolean,
): Promise<Page[]> {
  const sizes = [
    ...['spans', 'records'].map((table) => [table, `toUInt64(${BYTES_PER_ROW})`]),
    ...contentTables.map((table) => [table, 'length(value)']),
  ].map(([table, size]) => `SELECT timestamp, trace_id, ${size} AS size FROM ${DATABASE}.${table}`);
  const traces = await store.query<{ hour: number; id: string; bytes: number }>(
    `SELECT toUnixTimestamp(toStartOfHour(timestamp)) AS hour, trace_id AS id, toFloat64(sum(size)) AS bytes
     FROM (${sizes.join(' UNION ALL ')}) GROUP BY hour, id ORDER BY hour, id`,
  );
  const groups: TraceGroup[] = [];
  let totalBytes = 0;
  for (const { hour, id, bytes } of traces) {
    if (!includesTrace(id)) continue;
    totalBytes += bytes;
    const lastGroup = groups.at(-1);
    if (
      lastGroup?.hour === hour &&
      lastGroup.traceIds.length < MAX_LISTED_IDS &&
      lastGroup.bytes + bytes <= PAGE_BYTES
    ) {
      lastGroup.traceIds.push(id);
      lastGroup.bytes += bytes;
    } else groups.push({ hour, traceIds: [id], bytes });
  }
  let doneBytes = 0;
  return groups.flatMap(({ hour, traceIds, bytes }) => {
    const slices = Math.ceil(bytes / PAGE_BYTES);
    return Array.from({ length: slices }, (_, slice) => ({
      parameters: { hour, traceIds, slices, slice },
      progress: (doneBytes += bytes / slices) / totalBytes,
    }));
  });
}
