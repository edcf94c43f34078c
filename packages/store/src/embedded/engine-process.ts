// Entry point of the engine process (see engine-protocol.ts). It runs in the store directory.
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { parseJsonLines, type Statements } from '../connection/connection.ts';
import { dropExpiredPartitions } from '../drop-expired.ts';
import { migrate } from '../migrate.ts';
import { loadChdb, type Sessions } from './chdb-sessions.ts';
import { EXIT_NOT_OPENED, Route, SOCKET_NAME } from './engine-protocol.ts';

export const enginePath: string = import.meta.filename;

function exitWithError(error: unknown, code = 1): never {
  process.stderr.write(`${error instanceof Error ? error.message : String(error)}\n`);
  process.exit(code);
}

async function handleRequest(sessions: Sessions, request: IncomingMessage): Promise<string> {
  const body = await buffer(request);
  if (request.url?.startsWith(Route.insert)) {
    await sessions.insert(request.url.slice(Route.insert.length), body);
    return '';
  }
  const { sql, parameters } = JSON.parse(body.toString());
  return sessions.query(sql, parameters);
}

async function serveRequests(sessions: Sessions): Promise<void> {
  // The parent process holds the first lease, until it closes standard input.
  let leaseCount = 1;
  const server = createServer({ requestTimeout: 0 }, (request, response) => {
    if (leaseCount === 0) request.destroy();
    else if (request.url === Route.lease) handleLeaseRequest(request, response);
    else {
      handleRequest(sessions, request).then(
        (text) => response.end(text),
        (error: Error) => response.writeHead(500).end(error.message),
      );
    }
  });

  // The last lease ends only when this process exits, so its client knows that the lock is
  // released.
  function releaseLease(acknowledge?: () => void): void {
    leaseCount -= 1;
    if (leaseCount > 0) return acknowledge?.();
    rmSync(SOCKET_NAME, { force: true });
    void sessions.close().then(() => process.exit(0));
  }

  function handleLeaseRequest(request: IncomingMessage, response: ServerResponse): void {
    leaseCount += 1;
    response.flushHeaders();
    request.resume().once('close', () => releaseLease(() => response.end()));
  }

  // This process holds the chdb lock, so an existing socket file is stale.
  rmSync(SOCKET_NAME, { force: true });
  await once(server.listen(SOCKET_NAME), 'listening');
  process.stdin.resume().once('close', () => releaseLease());
  process.stdout.write('ready\n');
}

async function main(chdbPath: string): Promise<void> {
  process.umask(0o077);
  // Ignore EPIPE: the parent process may have exited.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
  const openSessions = loadChdb(chdbPath);
  let sessions: Sessions;
  try {
    sessions = openSessions('clickhouse');
  } catch (error) {
    exitWithError(error, EXIT_NOT_OPENED);
  }
  const statements: Statements = {
    query: async (sql, parameters) => parseJsonLines(await sessions.query(sql, parameters)),
    execute: async (sql, parameters) => {
      await sessions.query(sql, parameters);
    },
  };
  await dropExpiredPartitions(statements, await migrate(statements, { embedded: true }));
  await serveRequests(sessions);
}

if (process.argv[1] === enginePath) main(`${process.argv[2]}`).catch(exitWithError);
