import type { Triage } from '@spanglass/analysis';
import {
  countStoredRows,
  describeRunExpiry,
  readRunExpiry,
  type RunFilter,
  type Statements,
  type StoredCounts,
  triageRuns,
} from '@spanglass/store';
import { LRUCache } from 'lru-cache';
import type { StoreStatus } from './api-types.ts';

// Views also change without writes: inactive runs become unfinished and relative time ranges shift.
const REFRESH_INTERVAL_MS = 60_000;

const formatVersion = ({ spans, records }: StoredCounts): string =>
  [spans, records, Math.floor(Date.now() / REFRESH_INTERVAL_MS)].join('-');

export async function readStatus(store: Statements): Promise<StoreStatus> {
  const [counts, expiry] = await Promise.all([countStoredRows(store), readRunExpiry(store)]);
  return {
    version: formatVersion(counts),
    isEmpty: counts.spans + counts.records === 0 && expiry.expiredBefore === null,
    expiryNote: expiry.expiredBefore === null ? null : describeRunExpiry(expiry),
  };
}

export type CachedTriage = (key: string, filter: RunFilter) => Promise<Triage>;

/** Caches triage results, because the `findings`, `runs` and `verdict` endpoints all need them. */
export function createTriageCache(store: Statements): CachedTriage {
  const cache = new LRUCache<string, Triage, RunFilter>({
    max: 4,
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context }) => triageRuns(store, context),
  });
  return async (key, filter) =>
    cache.forceFetch(`${formatVersion(await countStoredRows(store))} ${key}`, { context: filter });
}
