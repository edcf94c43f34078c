import { Attr, EventName, type RunOutcome } from '@spanglass/semconv';
import type { Batch, LogRow } from '@spanglass/store';

export interface OpenRunTracker {
  recordBatch(batch: Batch): void;
  /** Creates a finish record for each open run. Call it after the run's process has exited. */
  createFinishRecords(): LogRow[];
}

const UNFINISHED: RunOutcome = 'unfinished';

/**
 * Tracks open runs, to mark them unfinished after a crash. A root span that arrives later takes
 * precedence.
 */
export function trackOpenRuns(): OpenRunTracker {
  // By run id: the start or finish record, whichever arrived first.
  const unpairedRecords = new Map<string, LogRow>();
  return {
    recordBatch({ logs }) {
      for (const row of logs) {
        if (row.EventName !== EventName.runStarted && row.EventName !== EventName.runFinished)
          continue;
        const runId = `${row.LogAttributes[Attr.runId]}`;
        const previousRecord = unpairedRecords.get(runId);
        if (!previousRecord) unpairedRecords.set(runId, row);
        else if (previousRecord.EventName !== row.EventName) unpairedRecords.delete(runId);
      }
    },
    createFinishRecords: () =>
      [...unpairedRecords.values()]
        .filter((row) => row.EventName === EventName.runStarted)
        .map((row) => ({
          ...row,
          Timestamp: new Date().toISOString(),
          EventName: EventName.runFinished,
          LogAttributes: { ...row.LogAttributes, [Attr.runOutcome]: UNFINISHED },
        })),
  };
}
