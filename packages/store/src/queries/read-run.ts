import type { Statements } from '../connection/connection.ts';
import { findRuns } from './find-runs.ts';
import { readSpans, type StoredSpan } from './read-spans.ts';
import type { Run } from './run.ts';

/** Reads a run with its spans, or a trace with all of its runs. See `findRuns` for `id`. */
export async function readRun(
  store: Statements,
  id: string,
  options: { content?: boolean | undefined } = {},
): Promise<{ runs: Run[]; spans: StoredSpan[] }> {
  const { runs, traceId } = await findRuns(store, id);
  const traceSpans = await readSpans(
    store,
    traceId ? [traceId] : runs.flatMap((run) => run.traceIds),
    options,
  );
  return {
    runs,
    spans: traceId ? traceSpans : traceSpans.filter((span) => span.runId === runs[0]?.runId),
  };
}
