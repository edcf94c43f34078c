import { createReadStream } from 'node:fs';
import { finished } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';

/** Deflate expands at most 1,032 times, so one chunk decompresses to at most 17 MB. */
const INPUT_CHUNK_BYTES = 16_384;

/** zlib rejected the input at or after `inputOffset`. */
export class InvalidGzipError extends Error {
  readonly inputOffset: number;
  constructor(cause: Error, inputOffset: number) {
    super(`invalid gzip (${cause.message})`, { cause });
    this.inputOffset = inputOffset;
  }
}

/** Writes one chunk at a time, since a piped stream discards its buffered output on an error. */
async function* inflateFile(file: string, bytewiseOffset: number): AsyncGenerator<Buffer> {
  const gunzip = createGunzip();
  const output: Buffer[] = [];
  let failure: Error | undefined;
  let resumeWriter = (): void => {};
  const closePromise = finished(gunzip.on('data', (chunk: Buffer) => output.push(chunk))).catch(
    (error: Error) => {
      failure = error;
      resumeWriter();
    },
  );
  let offset = 0;
  try {
    for await (const chunk of createReadStream(file, { highWaterMark: INPUT_CHUNK_BYTES })) {
      const stepBytes = offset < bytewiseOffset ? chunk.length : 1;
      for (let start = 0; start < chunk.length; start += stepBytes, offset += stepBytes) {
        // zlib does not invoke the callback of a failed write.
        await new Promise<void>((resolve) => {
          resumeWriter = resolve;
          gunzip.write(chunk.subarray(start, start + stepBytes), () => resolve());
        });
        yield* output.splice(0);
        if (failure) throw new InvalidGzipError(failure, offset);
      }
    }
    gunzip.end();
    await closePromise;
    yield* output;
    if (failure) throw new InvalidGzipError(failure, Infinity);
  } finally {
    gunzip.destroy();
  }
}

/** Yields every byte that precedes a truncation or corruption, and then throws `InvalidGzipError`. */
export async function* readGzip(file: string): AsyncGenerator<Buffer> {
  let yieldedBytes = 0;
  try {
    for await (const chunk of inflateFile(file, Infinity)) {
      yieldedBytes += chunk.length;
      yield chunk;
    }
  } catch (error) {
    if (!(error instanceof InvalidGzipError) || error.inputOffset === Infinity) throw error;
    // zlib drops the output of the call that fails. A second pass limits that call to one byte.
    for await (const chunk of inflateFile(file, error.inputOffset)) {
      if (chunk.length > yieldedBytes) yield chunk.subarray(yieldedBytes);
      yieldedBytes = Math.max(0, yieldedBytes - chunk.length);
    }
    throw error;
  }
}
