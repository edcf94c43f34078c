// chdb allows one process per database directory. One engine process therefore opens it, and serves
// all commands over HTTP on a Unix socket in that directory. Each command holds a lease, which is
// an open request. The engine process exits when the last lease ends.

export const SOCKET_NAME = 'engine.sock';

export const Route = {
  lease: '/lease',
  /** The request body is `{ sql, parameters }` as JSON. The response is JSON Lines. */
  query: '/query',
  /** The table name is appended to the path. The request body is JSON Lines. */
  insert: '/insert/',
} as const;

/** The exit code when the engine cannot open the directory, usually because it is locked. */
export const EXIT_NOT_OPENED = 75;
