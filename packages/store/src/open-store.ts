import type { Connection } from './connection/connection.ts';
import { connectToEmbeddedStore } from './embedded/embedded-connection.ts';
import { readState } from './migrate.ts';

export const DEFAULT_DATA_DIRECTORY = '.spanglass';

export interface StoreLocation {
  /** The data directory of the embedded store. Default: `.spanglass`. */
  data?: string | undefined;
  /** The URL of a ClickHouse server. Takes precedence over `data`. */
  clickhouse?: string | undefined;
  /** Whether to create a missing embedded store. Default: false. */
  create?: boolean;
}

/** Connects without checking the schema version, as `migrate` requires. */
export async function connectToStore(location: StoreLocation): Promise<Connection> {
  const { data = DEFAULT_DATA_DIRECTORY, clickhouse, create = false } = location;
  if (clickhouse === undefined) return connectToEmbeddedStore(data, create);
  const { connectToServer } = await import('./connection/server-connection.ts');
  return connectToServer(clickhouse);
}

export async function openStore(location: StoreLocation): Promise<Connection> {
  const connection = await connectToStore(location);
  try {
    await readState(connection);
    return connection;
  } catch (error) {
    await connection.close();
    throw error;
  }
}

export interface StoreOptions {
  data: string;
  clickhouse?: string;
}
