import {
  type ConvertedBatch,
  decodeJson,
  MAX_REQUEST_BYTES,
  toBatch,
  RequestTooLargeError,
} from '@spanglass/server';
import { type RawRequest, splitRequests } from './split-requests.ts';

/** A request's rows or its error. `line` is its first line, or the line of a syntax error. */
export type ParsedRequest = { line: number } & ({ batch: ConvertedBatch } | { problem: string });

function parseRequest({ line, bytes }: RawRequest): ParsedRequest {
  try {
    if (!bytes) throw new RequestTooLargeError();
    return { line, batch: toBatch(decodeJson(bytes)) };
  } catch (error) {
    const { message } = error as Error;
    if (!(error instanceof SyntaxError)) return { line, problem: message };
    const [, cause = message, relativeLine = 1] =
      /^(.*) at position \d+ \(line (\d+)/.exec(message) ?? [];
    return { line: line + Number(relativeLine) - 1, problem: `not JSON: ${cause}` };
  }
}

/** Reads OTLP requests from JSON lines or from multiline JSON. */
export async function* readRequests(chunks: AsyncIterable<Buffer>): AsyncGenerator<ParsedRequest> {
  for await (const rawRequest of splitRequests(chunks, MAX_REQUEST_BYTES))
    yield parseRequest(rawRequest);
}
