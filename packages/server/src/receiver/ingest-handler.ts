// The request handling that the OTLP/HTTP and OTLP/gRPC receivers share.
import type { Signal } from '../otlp/decode.ts';
import { MAX_REQUEST_BYTES, RequestTooLargeError } from '../otlp/limits.ts';
import type { ExportRequest } from '../otlp/otlp-types.ts';
import { type ItemRejection, toBatch } from '../otlp/to-batch.ts';
import type { Sink } from './redacting-sink.ts';

/** Exporters retry after a 503, but not after the other statuses. */
export type RejectionStatus = 400 | 403 | 413 | 415 | 503;

export class RequestRejectedError extends Error {
  readonly status: RejectionStatus;
  constructor(status: RejectionStatus, message: string) {
    super(message);
    this.status = status;
  }
}

export type DecodeRequest = (body: Buffer, signal: Signal) => ExportRequest;

export interface IngestHandler {
  /** Resolves with the invalid items, if any, once the others are stored. Metrics are discarded. */
  ingestRequest(
    signal: Signal,
    body: Buffer,
    decode: DecodeRequest,
  ): Promise<ItemRejection | undefined>;
  /** Reports `error` to `onRejection` and converts it to the error for the response. */
  rejectRequest(signal: Signal, error: unknown): RequestRejectedError;
}

/** Requests get a 503 while more than this many bytes are waiting to be stored. */
const MAX_PENDING_BYTES = MAX_REQUEST_BYTES;

function toRejectionError(signal: Signal, error: Error): RequestRejectedError {
  if (error instanceof RequestRejectedError) return error;
  return error instanceof RequestTooLargeError
    ? new RequestRejectedError(413, `The request is ${error.message}.`)
    : new RequestRejectedError(400, `Not an OTLP ${signal} request: ${error.message}`);
}

export function createIngestHandler(
  sink: Sink,
  onRejection: (message: string) => void,
): IngestHandler {
  let pendingBytes = 0;
  return {
    async ingestRequest(signal, body, decode) {
      if (pendingBytes > MAX_PENDING_BYTES)
        throw new RequestRejectedError(503, 'The store is busy. Retry the request.');
      const batch = toBatch(decode(body, signal));
      pendingBytes += body.length;
      try {
        await sink(batch);
      } catch (error) {
        throw new RequestRejectedError(503, `Not stored: ${(error as Error).message}`);
      } finally {
        pendingBytes -= body.length;
      }
      if (batch.rejection) onRejection(`Stored in part: ${batch.rejection.message}`);
      return batch.rejection;
    },
    rejectRequest(signal, error) {
      const rejectionError = toRejectionError(signal, error as Error);
      onRejection(rejectionError.message);
      return rejectionError;
    },
  };
}
