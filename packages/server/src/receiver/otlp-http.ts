import type { IncomingMessage, ServerResponse } from 'node:http';
import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { decodeJson, decodeProtobuf, type Signal } from '../otlp/decode.ts';
import {
  encodeJsonResponse,
  encodeProtobufResponse,
  encodeStatus,
} from '../otlp/encode-response.ts';
import { MAX_REQUEST_BYTES, RequestTooLargeError } from '../otlp/limits.ts';
import type { ItemRejection } from '../otlp/to-batch.ts';
import { type DecodeRequest, type IngestHandler, RequestRejectedError } from './ingest-handler.ts';

interface Encoding {
  decode: DecodeRequest;
  encodeSuccess(rejection: ItemRejection | undefined, signal: Signal): Uint8Array | string;
  encodeError(message: string): Uint8Array | string;
}

/** By content type. */
const ENCODINGS = new Map<string, Encoding>([
  [
    'application/x-protobuf',
    { decode: decodeProtobuf, encodeSuccess: encodeProtobufResponse, encodeError: encodeStatus },
  ],
  [
    'application/json',
    {
      decode: decodeJson,
      encodeSuccess: encodeJsonResponse,
      encodeError: (message) => JSON.stringify({ message }),
    },
  ],
]);

async function readBody(request: IncomingMessage): Promise<Buffer> {
  const { 'content-encoding': compression = 'identity', 'content-length': contentLength } =
    request.headers;
  if (!/^(gzip|identity)$/i.test(compression))
    throw new RequestRejectedError(415, 'The Content-Encoding must be gzip or identity.');
  if (Number(contentLength) > MAX_REQUEST_BYTES) throw new RequestTooLargeError();
  const chunks: Buffer[] = [];
  let byteCount = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    byteCount += chunk.length;
    if (byteCount > MAX_REQUEST_BYTES) throw new RequestTooLargeError();
    chunks.push(chunk);
  }
  const body = Buffer.concat(chunks);
  if (compression.toLowerCase() === 'identity') return body;
  return promisify(gunzip)(body, { maxOutputLength: MAX_REQUEST_BYTES }).catch(
    (error: NodeJS.ErrnoException) => {
      throw error.code === 'ERR_BUFFER_TOO_LARGE'
        ? new RequestTooLargeError()
        : new Error(`bad gzip (${error.message})`);
    },
  );
}

/** Handles one OTLP/HTTP export request. */
export async function receiveOtlp(
  signal: Signal,
  request: IncomingMessage,
  response: ServerResponse,
  ingestHandler: IngestHandler,
): Promise<void> {
  const contentType = request.headers['content-type']?.split(';')[0]?.trim().toLowerCase() ?? '';
  const encoding = ENCODINGS.get(contentType);
  try {
    if (!encoding)
      throw new RequestRejectedError(
        415,
        `The Content-Type must be ${[...ENCODINGS.keys()].join(' or ')}.`,
      );
    const rejection = await ingestHandler.ingestRequest(
      signal,
      await readBody(request),
      encoding.decode,
    );
    response
      .writeHead(200, { 'content-type': contentType })
      .end(encoding.encodeSuccess(rejection, signal));
  } catch (error) {
    const { status, message } = ingestHandler.rejectRequest(signal, error);
    // Drains the body, because a sender that is disconnected while writing never reads the
    // response.
    request.resume();
    response
      .writeHead(status, { 'content-type': encoding ? contentType : 'text/plain' })
      .end(encoding?.encodeError(message) ?? message);
  }
}
