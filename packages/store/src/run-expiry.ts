// Expired rows cannot be detected in their tables, so the settings table records evidence of
// expiry.
import type { Statements } from './connection/connection.ts';
import {
  buildReadSettingSql,
  buildSaveSettingSql,
  SETTINGS_TABLE,
  buildSettingValueSql,
} from './schema/settings.ts';
import { quoteString } from './schema/sql-text.ts';

/** Unix seconds: the start of the oldest span that was more than a day old when it was written. */
const OLDEST_SPAN_TIME = 'oldestSpanTime';
/** Present once `dropExpired` has dropped spans. */
const HAS_DROPPED_SPANS = 'hasDroppedSpans';
const DAY_SECONDS = 86_400;

export interface RunExpiry {
  retentionDays: number;
  /** Runs that started before this ISO time may have expired. Null if no run can have expired. */
  expiredBefore: string | null;
}

const OLDEST_SPAN_TIME_SQL = `toInt64OrNull((${buildReadSettingSql(OLDEST_SPAN_TIME)}))`;

const EXPIRY_SQL = `SELECT ${buildSettingValueSql('metadataDays')} AS retentionDays,
  toInt64(now()) - retentionDays * ${DAY_SECONDS} AS cutoff,
  countIf(name = ${quoteString(HAS_DROPPED_SPANS)}) > 0 OR toInt64(toDateTime(min(changed_at))) < cutoff
    OR countIf(name = 'embedded') = 0 AND ifNull(${OLDEST_SPAN_TIME_SQL}, cutoff) < cutoff AS hasExpired
FROM ${SETTINGS_TABLE}`;

/**
 * Runs may have expired if the store, or a span written to a server, is older than `metadataDays`.
 */
export async function readRunExpiry(store: Statements): Promise<RunExpiry> {
  const [row] = await store.query<{ retentionDays: number; cutoff: number; hasExpired: number }>(
    EXPIRY_SQL,
  );
  return {
    retentionDays: Number(row?.retentionDays),
    expiredBefore: row?.hasExpired ? new Date(row.cutoff * 1000).toISOString() : null,
  };
}

export const describeRunExpiry = ({ retentionDays }: RunExpiry): string =>
  `Runs older than the store's retention of ${retentionDays} ${retentionDays === 1 ? 'day' : 'days'} have expired.`;

export function recordDroppedSpans(store: Statements): Promise<void> {
  return store.execute(buildSaveSettingSql(HAS_DROPPED_SPANS, 'true'));
}

/** `startTimes` are ISO 8601. Spans less than a day old cannot have expired, and cause no query. */
export async function recordOldestSpan(store: Statements, startTimes: string[]): Promise<void> {
  const oldestIso = startTimes.reduce((oldest, time) => (time < oldest ? time : oldest));
  const oldest = Math.floor(Date.parse(oldestIso) / 1000);
  if (!(oldest < Date.now() / 1000 - DAY_SECONDS)) return;
  const [savedRow] = await store.query<{ time: number | null }>(
    `SELECT ${OLDEST_SPAN_TIME_SQL} AS time`,
  );
  if (oldest < (savedRow?.time ?? Infinity))
    await store.execute(buildSaveSettingSql(OLDEST_SPAN_TIME, oldest));
}
