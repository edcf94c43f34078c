import type { Batch } from '@spanglass/store';

type WriteBatch = (batch: Batch) => Promise<void>;

/**
 * Merges the batches that arrive during one `write` into the next, because an insert costs about
 * the same for 1 span as for 1,000. Each caller waits for the write that contains its batch.
 */
export function coalesceWrites(write: WriteBatch): WriteBatch {
  let lastWrite: Promise<void> = Promise.resolve();
  let pendingBatches: Batch[] = [];
  function writePendingBatches(): Promise<void> {
    const batches = pendingBatches;
    pendingBatches = [];
    return write({
      spans: batches.flatMap((batch) => batch.spans),
      logs: batches.flatMap((batch) => batch.logs),
    });
  }
  return (batch) => {
    if (pendingBatches.push(batch) === 1)
      lastWrite = lastWrite.then(writePendingBatches, writePendingBatches);
    return lastWrite;
  };
}
