import { createRedactingSink } from '@spanglass/server';
import type { Connection, StoreOptions } from '@spanglass/store';
import { drainWithProgress } from './drain-with-progress.ts';
import { removeSpoolDirectory } from './spool-directory.ts';
import { createSpoolReader } from './spool-reader.ts';

/** Stores the segments left in `directories` by a `spanglass run` that was killed or failed. */
export async function recoverSpools(
  directories: string[],
  store: Connection,
  options: StoreOptions,
): Promise<void> {
  const sink = createRedactingSink(store, options);
  for (const directory of directories) {
    const reader = createSpoolReader(directory, sink);
    await drainWithProgress(reader);
    if (reader.isDrained) await reader.finishOpenRuns();
    reader.printErrors();
    removeSpoolDirectory(directory);
  }
}
