// A segment is a file of concatenated OTLP protobuf requests, from one thread of the application.
// packages/node/src/export/spool-queue.ts writes it, and starts a new one once it is renamed.
import { readdirSync, readFileSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { decodeProtobuf, type ExportRequest } from '@spanglass/server';
import protobuf from 'protobufjs';

export interface Segment {
  path: string;
  signal: 'traces' | 'logs';
  byteCount: number;
}

const CLAIMED_SUFFIX = '.claimed';
const SEGMENT_NAME = /^\d+-\d+-[\w-]+\.(?<signal>traces|logs)(\.claimed)?$/;

/** Another command may recover the same directory, and remove a file at any time. */
function ignoreMissing<Result>(operation: () => Result): Result | undefined {
  try {
    return operation();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw error;
  }
}

function claimSegment(directory: string, name: string): Segment | undefined {
  const fields = SEGMENT_NAME.exec(name)?.groups;
  if (!fields) return undefined;
  const path = join(directory, name.endsWith(CLAIMED_SUFFIX) ? name : name + CLAIMED_SUFFIX);
  renameSync(join(directory, name), path);
  const signal = fields.signal as Segment['signal'];
  return { path, signal, byteCount: statSync(path).size };
}

/** Renames each segment, so that nothing more is appended to it. Oldest first. */
export function claimSegments(directory: string): Segment[] {
  const names = ignoreMissing(() => readdirSync(directory)) ?? [];
  return names
    .toSorted()
    .flatMap((name) => ignoreMissing(() => claimSegment(directory, name)) ?? []);
}

/** Returns the byte length of the complete requests. A killed writer can leave a partial one. */
function measureCompleteRequests(bytes: Uint8Array): number {
  const reader = protobuf.Reader.create(bytes);
  let length = 0;
  try {
    for (; length < bytes.length; length = reader.pos) reader.skipType(reader.uint32() & 7);
  } catch {
    // The reader throws at the end of `bytes`.
  }
  return length;
}

export function readSegment({ path, signal }: Segment): ExportRequest {
  const bytes = ignoreMissing(() => readFileSync(path)) ?? Buffer.alloc(0);
  return decodeProtobuf(bytes.subarray(0, measureCompleteRequests(bytes)), signal);
}
