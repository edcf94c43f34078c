import { once } from 'node:events';
import { createServer, type RequestListener, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { SIGNAL_NAMES } from '../otlp/decode.ts';
import { UserError } from '../user-error.ts';
import { type IngestHandler, RequestRejectedError } from './ingest-handler.ts';
import { validateLocalRequest, LOOPBACK_ADDRESS } from './validate-local-request.ts';
import { startGrpcReceiver } from './otlp-grpc.ts';
import { receiveOtlp } from './otlp-http.ts';

export interface Ports {
  /** The port for OTLP over HTTP and for the web UI. 0 selects a free port. */
  port: number;
  grpcPort: number;
}

export interface DevServer {
  url: string;
  grpcUrl: string;
  /** Waits for pending exports, up to the shutdown timeouts, then closes every connection. */
  close(): Promise<void>;
}

/** The shutdown timeout for requests that are still uploading. */
const UPLOAD_TIMEOUT_MS = 1000;
/** The shutdown timeout for pending store writes. */
const WRITE_TIMEOUT_MS = 20_000;

async function waitForAll(promises: Iterable<Promise<unknown>>, timeoutMs: number): Promise<void> {
  await Promise.race([Promise.allSettled(promises), sleep(timeoutMs, undefined, { ref: false })]);
}

function sendText(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { 'content-type': 'text/plain' }).end(`${text}\n`);
}

const createListenErrorHandler =
  (port: number, option: string) =>
  (cause: Error): never => {
    const errorMessage = cause.message.includes('EADDRINUSE')
      ? 'is in use, perhaps by a Collector or another `spanglass dev`'
      : `cannot be opened (${cause.message})`;
    throw new UserError(`Port ${port} ${errorMessage}. Choose another with ${option}.`, { cause });
  };

/** `uiListener` handles every local request that is not an OTLP export. */
export async function startDevServer(
  ports: Ports,
  storeHandler: IngestHandler,
  uiListener: RequestListener,
): Promise<DevServer> {
  const pendingExports = new Set<Promise<void>>();
  const pendingWrites = new Set<Promise<unknown>>();
  const ingestHandler: IngestHandler = {
    ...storeHandler,
    ingestRequest(...parameters) {
      const write = storeHandler
        .ingestRequest(...parameters)
        .finally(() => pendingWrites.delete(write));
      pendingWrites.add(write);
      return write;
    },
  };
  // The keep-alive timeout is off, because a sender with a blocked event loop would reuse a closed
  // socket.
  const server = createServer({ keepAliveTimeout: 0 }, (request, response) => {
    const path = request.url?.split('?')[0];
    const signal = SIGNAL_NAMES.find((name) => path === `/v1/${name}`);
    const errorMessage = validateLocalRequest(request.headers.host, request.headers.origin);
    if (errorMessage) {
      if (signal) ingestHandler.rejectRequest(signal, new RequestRejectedError(403, errorMessage));
      return sendText(response, 403, errorMessage);
    }
    if (!signal) return uiListener(request, response);
    if (request.method !== 'POST')
      return sendText(response.setHeader('allow', 'POST'), 405, 'Send OTLP with POST.');
    const pendingExport = receiveOtlp(signal, request, response, ingestHandler).finally(() =>
      pendingExports.delete(pendingExport),
    );
    pendingExports.add(pendingExport);
  });
  await once(server.listen(ports.port, LOOPBACK_ADDRESS), 'listening').catch(
    createListenErrorHandler(ports.port, '--port'),
  );
  const grpcReceiver = await startGrpcReceiver(ports.grpcPort, ingestHandler).catch(
    (error: Error) => {
      server.close();
      return createListenErrorHandler(ports.grpcPort, '--grpc-port')(error);
    },
  );

  return {
    url: `http://${LOOPBACK_ADDRESS}:${(server.address() as AddressInfo).port}`,
    grpcUrl: `http://${LOOPBACK_ADDRESS}:${grpcReceiver.port}`,
    async close() {
      server.close();
      const responses = [grpcReceiver.close(), ...pendingExports];
      await waitForAll(responses, UPLOAD_TIMEOUT_MS);
      if (pendingWrites.size > 0) {
        await waitForAll(pendingWrites, WRITE_TIMEOUT_MS);
        await waitForAll(responses, UPLOAD_TIMEOUT_MS);
      }
      server.closeAllConnections();
      grpcReceiver.destroy();
    },
  };
}
