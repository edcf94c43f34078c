import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { type ClientRequest, type IncomingMessage, request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { StoreError } from '../store-error.ts';
import { Route, SOCKET_NAME } from './engine-protocol.ts';

/** The limit on macOS, which is lower than on Linux. */
const MAX_SOCKET_PATH_BYTES = 103;

/** The engine process is not running, or exited before it responded. */
export class EngineUnavailableError extends Error {}

const UNAVAILABLE_CODES = new Set(['ENOENT', 'ECONNREFUSED', 'ECONNRESET', 'EPIPE', 'EAGAIN']);

function throwConnectionError(cause: NodeJS.ErrnoException): never {
  if (UNAVAILABLE_CODES.has(`${cause.code}`))
    throw new EngineUnavailableError(cause.message, { cause });
  throw new StoreError(`Cannot connect to the local store: ${cause.message}`, { cause });
}

async function postToSocket(
  directory: string,
  path: string,
  writeBody: (clientRequest: ClientRequest) => void,
): Promise<IncomingMessage> {
  const isPathTooLong = Buffer.byteLength(join(directory, SOCKET_NAME)) > MAX_SOCKET_PATH_BYTES;
  const symlinkDirectory = isPathTooLong ? mkdtempSync(join(tmpdir(), 'spanglass-')) : undefined;
  if (symlinkDirectory)
    symlinkSync(join(directory, SOCKET_NAME), join(symlinkDirectory, SOCKET_NAME));
  const socketPath = join(symlinkDirectory ?? directory, SOCKET_NAME);
  try {
    return await new Promise<IncomingMessage>((resolve, reject) => {
      writeBody(
        request({ socketPath, path, method: 'POST', agent: false }, resolve).on('error', reject),
      );
    }).catch(throwConnectionError);
  } finally {
    if (symlinkDirectory) rmSync(symlinkDirectory, { recursive: true });
  }
}

export async function sendEngineRequest(
  directory: string,
  path: string,
  body: string | Buffer,
): Promise<string> {
  const response = await postToSocket(directory, path, (clientRequest) => clientRequest.end(body));
  const responseBody = await text(response).catch(throwConnectionError);
  if (response.statusCode !== 200)
    throw new StoreError(`The local store returned an error: ${responseBody}`);
  return responseBody;
}

export interface Lease {
  release(): Promise<void>;
}

export async function acquireLease(directory: string): Promise<Lease> {
  let leaseRequest: ClientRequest;
  const response = await postToSocket(directory, Route.lease, (clientRequest) =>
    (leaseRequest = clientRequest).flushHeaders(),
  );
  const responseEnd = text(response).catch(() => '');
  return {
    async release() {
      leaseRequest.end();
      await responseEnd;
    },
  };
}
