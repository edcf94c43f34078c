import { AsyncResource } from 'node:async_hooks';
import { promiseHooks } from 'node:v8';

/** Timers and I/O requests take their ids from one sequence, even with no async hook enabled. */
const allocateAsyncId = (): number =>
  new AsyncResource('spanglass', { requireManualDestroy: true }).asyncId();

const activeCounters = new Set<{ promiseCount: number; firstAsyncId: number }>();

/**
 * Counts the promises, timers and I/O requests that synchronous code creates. Returns the function
 * that stops counting and returns the count.
 */
export function countAsyncResources(): () => number {
  const counter = { promiseCount: 0, firstAsyncId: allocateAsyncId() };
  const removeHook = promiseHooks.onInit(() => void (counter.promiseCount += 1));
  activeCounters.add(counter);
  return () => {
    removeHook();
    activeCounters.delete(counter);
    return counter.promiseCount + allocateAsyncId() - counter.firstAsyncId - 1;
  };
}

/** Call it after a span ends, so that the promises and timers of its export are not counted. */
export function resetAsyncResourceCounts(): void {
  if (activeCounters.size === 0) return;
  const firstAsyncId = allocateAsyncId();
  for (const counter of activeCounters) Object.assign(counter, { promiseCount: 0, firstAsyncId });
}
