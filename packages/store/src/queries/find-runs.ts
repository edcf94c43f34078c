import type { Statements } from '../connection/connection.ts';
import { describeRunExpiry, readRunExpiry } from '../run-expiry.ts';
import { DATABASE } from '../schema/sql-text.ts';
import { StoreError } from '../store-error.ts';
import { listRunsInTraces } from './list-runs.ts';
import type { Run } from './run.ts';

const MAX_TRACES = 1000;

export interface RunLookupResult {
  /** Set when the id matched a trace id. */
  traceId?: string;
  /** The matching run, or all runs of the matching trace, oldest first. */
  runs: Run[];
}

const buildPrefixMatchSql = (column: string): string => `startsWith(${column}, {id:String})`;

// The id of a third-party run is the id of its agent span.
const CANDIDATES_SQL = `SELECT DISTINCT trace_id FROM (
  SELECT trace_id FROM ${DATABASE}.spans WHERE ${buildPrefixMatchSql('trace_id')}
  UNION ALL SELECT trace_id FROM ${DATABASE}.spans WHERE ${buildPrefixMatchSql('run_id')}
  UNION ALL SELECT trace_id FROM ${DATABASE}.spans WHERE kind = 'agent' AND NOT native AND ${buildPrefixMatchSql('span_id')}
  UNION ALL SELECT trace_id FROM ${DATABASE}.records WHERE ${buildPrefixMatchSql('trace_id')} OR ${buildPrefixMatchSql('run_id')}
) LIMIT ${MAX_TRACES}`;

/** `text` is a run id, a trace id, or a unique prefix of either. */
export async function findRuns(store: Statements, text: string): Promise<RunLookupResult> {
  const id = /^[\s\da-f-]*$/i.test(text) ? text.trim().toLowerCase() : text.trim();
  const candidates = id ? await store.query<{ trace_id: string }>(CANDIDATES_SQL, { id }) : [];
  const traceIds = candidates.map((row) => row.trace_id);
  const runs = traceIds.length > 0 ? (await listRunsInTraces(store, traceIds)).toReversed() : [];

  const allIds = new Set(runs.flatMap((run) => [run.runId, ...run.traceIds]));
  const matchingIds = allIds.has(id)
    ? [id]
    : [...allIds].filter((candidateId) => candidateId.startsWith(id)).toSorted();
  const [matchingId] = matchingIds;
  if (matchingId === undefined) {
    const expiry = await readRunExpiry(store);
    const note = expiry.expiredBefore ? ` ${describeRunExpiry(expiry)}` : '';
    throw new StoreError(`No run or trace has an id that starts with "${text}".${note}`);
  }
  if (matchingIds.length > 1) {
    const examples = matchingIds.slice(0, 5).map((candidateId) => `\n  ${candidateId}`);
    throw new StoreError(`More than one id starts with "${text}", such as:${examples.join('')}`);
  }
  const traceRuns = runs.filter((run) => run.traceIds.includes(matchingId));
  return traceRuns.length > 0
    ? { traceId: matchingId, runs: traceRuns }
    : { runs: runs.filter((run) => run.runId === matchingId) };
}
