// Blocks connections that no instrumentation intercepts, such as those of a database driver or of a
// client with a custom transport.
import { AsyncLocalStorage } from 'node:async_hooks';
import { Socket } from 'node:net';
import { setImmediate } from 'node:timers';

/** Returns an error to block the connection to `host` and `port`, or `undefined` to allow it. */
export type ConnectionFilter = (host: string, port?: number) => Error | undefined;

interface ConnectTarget {
  host?: string | null;
  port?: number | string;
  path?: string | null;
}

type MethodArguments = unknown[];
type SocketMethod = (this: Socket, ...parameters: MethodArguments) => unknown;

// Jest isolates globals per test file but shares `node:net`, so the storage is on its prototype.
const STORAGE_KEY = Symbol.for('spanglass.v1.socket-gate');
const prototype = Socket.prototype as unknown as Record<'connect' | 'write', SocketMethod> & {
  [STORAGE_KEY]?: AsyncLocalStorage<ConnectionFilter | undefined>;
};

function parseConnectTarget([firstArgument, secondArgument]: MethodArguments): ConnectTarget {
  // `net.connect()` passes its normalized arguments as one array.
  if (Array.isArray(firstArgument)) return parseConnectTarget(firstArgument);
  if (typeof firstArgument === 'object' && firstArgument) return firstArgument;
  if (Number.isNaN(Number(firstArgument))) return { path: String(firstArgument) };
  return {
    port: firstArgument as number,
    host: typeof secondArgument === 'string' ? secondArgument : undefined,
  };
}

function patchSocket(): AsyncLocalStorage<ConnectionFilter | undefined> {
  const storage = new AsyncLocalStorage<ConnectionFilter | undefined>();
  const { connect, write } = prototype;
  prototype.connect = function (...parameters) {
    const filter = storage.getStore();
    const { host, port, path } = filter ? parseConnectTarget(parameters) : {};
    const rejection = path ? filter?.(path) : filter?.(host || 'localhost', Number(port));
    if (!rejection) return connect.apply(this, parameters);
    // `connecting` buffers writes. Destroy later, so that the caller can add its error listener.
    Object.assign(this, { connecting: true });
    setImmediate(() => this.destroy(rejection));
    return this;
  };
  // Check writes too, since a pooled connection may predate the replay. Pipes and server-side
  // sockets are exempt.
  prototype.write = function (...parameters) {
    const filter = storage.getStore();
    const { server, _host } = this as { server?: unknown; _host?: string };
    const address = filter && !server ? this.remoteAddress : undefined;
    const rejection = address ? filter?.(_host ?? address, this.remotePort) : undefined;
    if (rejection) this.destroy(rejection);
    return write.apply(this, parameters);
  };
  return storage;
}

/** Applies `filter` to `callback` and its async work. `undefined` disables filtering. */
export function withConnectionFilter<Result>(
  filter: ConnectionFilter | undefined,
  callback: () => Result,
): Result {
  return (prototype[STORAGE_KEY] ??= patchSocket()).run(filter, callback);
}
