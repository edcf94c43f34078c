import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Connection, type QueryParameters, parseJsonLines } from '../connection/connection.ts';
import { StoreError } from '../store-error.ts';
import { prepareDataDirectory, getStoreDirectory } from './data-directory.ts';
import {
  sendEngineRequest,
  EngineUnavailableError,
  type Lease,
  acquireLease,
} from './engine-client.ts';
import { Route } from './engine-protocol.ts';
import { startEngine } from './start-engine.ts';

/** How long to wait for another engine process to start or to release the directory lock. */
const LOCK_TIMEOUT_MS = 60_000;
const MAX_ATTEMPTS = 3;

function ignoreUnavailableError(error: unknown): undefined {
  if (!(error instanceof EngineUnavailableError)) throw error;
}

async function connectToEngine(directory: string): Promise<Lease> {
  const deadline = Date.now() + LOCK_TIMEOUT_MS;
  for (;;) {
    const existingLease = await acquireLease(directory).catch(ignoreUnavailableError);
    if (existingLease) return existingLease;
    const startResult = await startEngine(directory);
    if ('detach' in startResult) {
      const lease = await acquireLease(directory)
        .catch(ignoreUnavailableError)
        .finally(startResult.detach);
      if (lease) return lease;
    } else if (!startResult.openError.includes('Cannot lock file') || Date.now() > deadline) {
      throw new StoreError(`Cannot open ${directory}: ${startResult.openError}`);
    } else {
      await sleep(100);
    }
  }
}

/**
 * Connects to the embedded store, which any number of processes may share. The engine process
 * migrates the schema at startup.
 */
export async function connectToEmbeddedStore(
  dataDirectory: string,
  create: boolean,
): Promise<Connection> {
  const directory = resolve(getStoreDirectory(dataDirectory));
  if (!create && !existsSync(directory)) {
    throw new StoreError(
      `There is no store in ${dataDirectory}. Record some runs with \`spanglass run -- <command>\`, or name a store with --data or --clickhouse.`,
    );
  }
  prepareDataDirectory(dataDirectory);
  let lease = connectToEngine(directory);
  await lease;
  let isClosed = false;

  // A lease acquired after `close()` would never be released, and would keep the process alive.
  function assertOpen(): void {
    if (isClosed) throw new StoreError(`The connection to ${directory} is closed.`);
  }

  // Restarts a killed engine process, once for all concurrent requests that failed.
  async function sendWithRetry(path: string, body: string | Buffer): Promise<string> {
    for (let attempt = 1; attempt <= MAX_ATTEMPTS; attempt += 1) {
      assertOpen();
      const leasePromise = lease;
      const activeLease = await leasePromise.catch(() => undefined);
      const response =
        activeLease &&
        (await sendEngineRequest(directory, path, body).catch(ignoreUnavailableError));
      if (response !== undefined) return response;
      assertOpen();
      if (lease === leasePromise)
        lease = Promise.resolve(activeLease?.release()).then(() => connectToEngine(directory));
      await lease;
    }
    throw new StoreError(
      `The chdb process for ${directory} exited ${MAX_ATTEMPTS} times without responding.`,
    );
  }
  const sendQuery = (sql: string, parameters?: QueryParameters): Promise<string> =>
    sendWithRetry(Route.query, JSON.stringify({ sql, parameters }));

  return {
    query: async (sql, parameters) => parseJsonLines(await sendQuery(sql, parameters)),
    execute: async (sql, parameters) => {
      await sendQuery(sql, parameters);
    },
    insert: async (table, lines) => {
      await sendWithRetry(Route.insert + table, lines);
    },
    async close() {
      isClosed = true;
      await (await lease.catch(() => undefined))?.release();
    },
  };
}
