// A span can end before the model call that identifies one of its values as a prompt.
import { runSafely } from '@spanglass/core';

const DELAY_MS = 2_000;
const MAX_ITEM_COUNT = 2_048;

export interface DeferredExports {
  /** Runs `exportItem` after `DELAY_MS`, at `flush()`, or once `MAX_ITEM_COUNT` newer items are queued. */
  add(exportItem: () => void): void;
  flush(this: void): void;
  hasItems(this: void): boolean;
}

export function createDeferredExports(): DeferredExports {
  const timers = new Map<() => void, NodeJS.Timeout>();
  function runExport(exportItem: () => void): void {
    clearTimeout(timers.get(exportItem));
    if (timers.delete(exportItem)) runSafely(exportItem);
  }
  return {
    add(exportItem) {
      timers.set(exportItem, setTimeout(runExport, DELAY_MS, exportItem).unref());
      if (timers.size > MAX_ITEM_COUNT) runExport(timers.keys().next().value!);
    },
    hasItems: () => timers.size > 0,
    flush() {
      for (const exportItem of timers.keys()) runExport(exportItem);
    },
  };
}
