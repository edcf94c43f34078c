import { createRequire } from 'node:module';
import { join } from 'node:path';
import { StoreError } from '../store-error.ts';

const CHDB_VERSION = '3.4.0';

/** Resolves the optional peer chdb from this package or from the working directory. */
export function findChdb(): string {
  // In a source checkout, chdb is installed only in packages/store.
  const paths = [
    import.meta.dirname,
    process.cwd(),
    join(import.meta.dirname, '../packages/store'),
  ];
  try {
    return createRequire(import.meta.url).resolve('chdb', { paths });
  } catch (cause) {
    throw new StoreError(
      `The local store needs chdb, ClickHouse's embedded engine (Linux and macOS, about 550 MB). Add it with:

  npm install --save-dev chdb@${CHDB_VERSION}

Or use a ClickHouse server with --clickhouse URL.`,
      { cause },
    );
  }
}
