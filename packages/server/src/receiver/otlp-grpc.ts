import { once } from 'node:events';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import { type handleUnaryCall, Server, ServerCredentials, status } from '@grpc/grpc-js';
import { decodeProtobuf, type Signal, SIGNAL_NAMES, SIGNALS } from '../otlp/decode.ts';
import { encodeProtobufResponse } from '../otlp/encode-response.ts';
import { MAX_REQUEST_BYTES } from '../otlp/limits.ts';
import {
  type IngestHandler,
  RequestRejectedError,
  type RejectionStatus,
} from './ingest-handler.ts';
import { validateLocalRequest, LOOPBACK_ADDRESS } from './validate-local-request.ts';

export interface GrpcReceiver {
  port: number;
  /** Resolves once the pending calls have completed. */
  close(): Promise<void>;
  /** Closes every connection, whatever its state. */
  destroy(): void;
}

const GRPC_STATUS_CODES: Record<RejectionStatus, status> = {
  400: status.INVALID_ARGUMENT,
  403: status.PERMISSION_DENIED,
  413: status.RESOURCE_EXHAUSTED,
  415: status.INVALID_ARGUMENT,
  503: status.UNAVAILABLE,
};

const passBytes = (bytes: Buffer): Buffer => bytes;

function createExportHandler(
  signal: Signal,
  ingestHandler: IngestHandler,
): handleUnaryCall<Buffer, Buffer> {
  return async (call, callback) => {
    try {
      const errorMessage = validateLocalRequest(
        call.getHost(),
        call.metadata.get('origin')[0]?.toString(),
      );
      if (errorMessage) throw new RequestRejectedError(403, errorMessage);
      const rejection = await ingestHandler.ingestRequest(signal, call.request, decodeProtobuf);
      callback(null, encodeProtobufResponse(rejection));
    } catch (error) {
      const rejectionError = ingestHandler.rejectRequest(signal, error);
      callback({
        code: GRPC_STATUS_CODES[rejectionError.status],
        details: rejectionError.message.toWellFormed(),
      });
    }
  };
}

export async function startGrpcReceiver(
  port: number,
  ingestHandler: IngestHandler,
): Promise<GrpcReceiver> {
  const server = new Server({ 'grpc.max_receive_message_length': MAX_REQUEST_BYTES });
  for (const signal of SIGNAL_NAMES) {
    const path = `/opentelemetry.proto.collector.${SIGNALS[signal].service}/Export`;
    server.register(
      path,
      createExportHandler(signal, ingestHandler),
      passBytes,
      passBytes,
      'unary',
    );
  }
  // `forceShutdown()` only half-closes a socket, so an idle client could keep it open indefinitely.
  const sockets = new Set<Socket>();
  const injector = server.createConnectionInjector(ServerCredentials.createInsecure());
  const listener = createServer((socket) => {
    sockets.add(socket.once('close', () => sockets.delete(socket)));
    injector.injectConnection(socket);
  });
  await once(listener.listen(port, LOOPBACK_ADDRESS), 'listening');
  return {
    port: (listener.address() as AddressInfo).port,
    async close() {
      server.tryShutdown(() => {});
      await once(listener.close(), 'close');
    },
    destroy() {
      for (const socket of sockets) socket.destroy();
    },
  };
}
