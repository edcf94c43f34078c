import {
  type Connection,
  DEFAULT_DATA_DIRECTORY,
  openStore,
  type StoreLocation,
  type StoreOptions,
} from '@spanglass/store';
import { type Command, Option } from 'commander';
import { adoptOrphanedSpools } from '../spool/spool-directory.ts';

export function addStoreOptions(command: Command): Command {
  return command
    .addOption(
      new Option('--data <dir>', 'the directory of the local store').default(
        DEFAULT_DATA_DIRECTORY,
      ),
    )
    .addOption(
      new Option('--clickhouse <url>', 'a ClickHouse server, instead of the local store').conflicts(
        'data',
      ),
    );
}

export async function withStore<Result>(
  location: StoreLocation & StoreOptions,
  callback: (store: Connection) => Promise<Result>,
  open: typeof openStore = openStore,
): Promise<Result> {
  const store = await open(location);
  try {
    // A custom `open` skips the schema check, so spools are not recovered into that store.
    const orphanedSpools = open === openStore ? adoptOrphanedSpools(location) : [];
    if (orphanedSpools.length > 0) {
      const { recoverSpools } = await import('../spool/recover-spools.ts');
      await recoverSpools(orphanedSpools, store, location);
    }
    return await callback(store);
  } finally {
    await store.close();
  }
}
