// A pool terminates its worker as soon as the last task completes, without a flush. If no
// main thread exports for it, such a worker waits for the Collector at the end of each run.
import { readStringVariable } from '../environment.ts';
import type { NetworkQueue } from './network-queue.ts';
import { createTokenBucket, readClockMs } from './token-bucket.ts';

const POOL_VARIABLES = ['VITEST_WORKER_ID', 'TINYPOOL_WORKER_ID', 'JEST_WORKER_ID'];
// Any other worker thread may serve requests, so its waits are limited to 2% of the elapsed time.
const WAIT_BUDGET_MS = 2000;
const WAIT_MS_PER_SECOND = 20;

/** Returns the function to call after a run. It calls `dispatchAll` if it is going to wait. */
export function createDeliveryWaiter(queue: NetworkQueue, dispatchAll: () => void): () => void {
  const { isMainThread } = process.getBuiltinModule('node:worker_threads');
  const budget = createTokenBucket(WAIT_BUDGET_MS, WAIT_MS_PER_SECOND);
  return () => {
    // A pool may set its variable after `--import` has run. Programs that a test spawns inherit
    // the variable, but have no IPC channel.
    const isPoolWorker =
      (!isMainThread || process.connected) && POOL_VARIABLES.some(readStringVariable);
    if (!isPoolWorker && (isMainThread || !budget.hasToken())) return;
    if (queue.isFailing()) return;
    const startedAtMs = readClockMs();
    dispatchAll();
    queue.drainSync();
    budget.spend(readClockMs() - startedAtMs);
  };
}
