import { createRequire } from 'node:module';
import { INSERT_SETTINGS, type QueryParameters } from '../connection/connection.ts';
import { DATABASE } from '../schema/sql-text.ts';

/**
 * The subset of the chdb API in use. chdb is an optional peer, so its types may not be installed.
 */
interface Session {
  queryBindAsync(sql: string, parameters: object, options: object): Promise<{ text(): string }>;
  insert(request: object): Promise<unknown>;
  close(): void;
}

export interface Sessions {
  /** Resolves to the result rows as JSON Lines. */
  query(sql: string, parameters?: QueryParameters): Promise<string>;
  insert(table: string, lines: Buffer): Promise<unknown>;
  close(): Promise<void>;
}

/**
 * A session runs one statement at a time. Reads and writes use separate pools to avoid blocking.
 */
const POOL_SIZE = 2;

/**
 * Loads the native library at `chdbPath`, and returns a function that opens a database directory.
 */
export function loadChdb(chdbPath: string): (path: string) => Sessions {
  const chdb: { Session: new (path: string) => Session } = createRequire(import.meta.url)(chdbPath);
  return (path) => {
    const [readers, writers] = [0, 1].map(() => createPool(() => new chdb.Session(path))) as [
      Pool,
      Pool,
    ];
    return {
      query: async (sql, parameters = {}) => {
        const options = { format: 'JSONEachRow' };
        return (
          await readers.use((session) => session.queryBindAsync(sql, parameters, options))
        ).text();
      },
      insert: (table, values) =>
        writers.use((session) =>
          session.insert({
            table: `${DATABASE}.${table}`,
            values,
            format: 'JSONEachRow',
            settings: INSERT_SETTINGS,
          }),
        ),
      close: async () => {
        await Promise.all([readers.close(), writers.close()]);
      },
    };
  };
}

interface Pool {
  use<Result>(task: (session: Session) => Promise<Result>): Promise<Result>;
  close(): Promise<void>;
}

function createPool(openSession: () => Session): Pool {
  const idleSessions = Array.from({ length: POOL_SIZE }, openSession);
  const waiters: ((session: Session) => void)[] = [];
  const acquireSession = async (): Promise<Session> =>
    idleSessions.pop() ?? new Promise((resolve) => waiters.push(resolve));
  return {
    async use(task) {
      const session = await acquireSession();
      try {
        return await task(session);
      } finally {
        const nextWaiter = waiters.shift();
        if (nextWaiter) nextWaiter(session);
        else idleSessions.push(session);
      }
    },
    async close() {
      const sessions = await Promise.all(Array.from({ length: POOL_SIZE }, acquireSession));
      for (const session of sessions) session.close();
    },
  };
}
