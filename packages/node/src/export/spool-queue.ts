// Under `spanglass run`: appends each request to a file before `send` returns, so that no rate,
// signal or crash loses it. The CLI reads the files, in packages/cli/src/spool.
import { context, ROOT_CONTEXT } from '@opentelemetry/api';
import { suppressTracing } from '@opentelemetry/core';
import { warnOnce } from '@spanglass/core';
import type { DropHandler, EncodedRequest, ExportQueue } from './export-queue.ts';
import type { Signal } from './thread-messages.ts';

/** Concatenated protobuf requests, which together are one valid request. */
interface Segment {
  path: string;
  descriptor: number;
  byteCount: number;
}

// The CLI reads a whole segment into memory.
const MAX_SEGMENT_BYTES = 4 * 2 ** 20;
const MAX_DEFERRED_BYTES = 32 * 2 ** 20;
// An instrumentation of node:fs would start a span for each write of a span.
const UNTRACED_CONTEXT = suppressTracing(ROOT_CONTEXT);

export function createSpoolQueue(directory: string, onDrop: DropHandler): ExportQueue {
  // Captured now, before the application or its tests can replace them.
  const { closeSync, existsSync, ftruncateSync, mkdirSync, openSync, writeSync } =
    process.getBuiltinModule('node:fs');
  const { randomUUID } = process.getBuiltinModule('node:crypto');
  const { now } = Date;
  const segments = new Map<Signal, Segment>();
  /** Essential requests that could not be written yet. */
  const deferredRequests = new Set<EncodedRequest>();
  let deferredBytes = 0;

  function getSegment(signal: Signal): Segment {
    const currentSegment = segments.get(signal);
    if (
      currentSegment &&
      currentSegment.byteCount < MAX_SEGMENT_BYTES &&
      existsSync(currentSegment.path)
    )
      return currentSegment;
    segments.delete(signal);
    if (currentSegment) closeSync(currentSegment.descriptor);
    const path = `${directory}/${now()}-${process.pid}-${randomUUID()}.${signal}`;
    // A process that outlives the command spools for the next command.
    if (!existsSync(directory)) mkdirSync(directory, { mode: 0o700 });
    const segment = { path, descriptor: openSync(path, 'ax', 0o600), byteCount: 0 };
    segments.set(signal, segment);
    return segment;
  }

  function appendRequest({ destination, body }: EncodedRequest): void {
    let segment;
    do {
      segment = getSegment(destination.signal);
      let offset = 0;
      try {
        while (offset < body.length) offset += writeSync(segment.descriptor, body, offset);
      } catch (error) {
        ftruncateSync(segment.descriptor, segment.byteCount);
        throw error;
      }
      segment.byteCount += body.length;
      // The CLI renames a segment before reading it, and may have missed a concurrent write.
      // If it read the write, the store discards the duplicate.
    } while (!existsSync(segment.path));
  }

  function tryAppend(request: EncodedRequest): boolean {
    try {
      context.with(UNTRACED_CONTEXT, appendRequest, undefined, request);
      return true;
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      const cause = code === 'ENOSPC' || code === 'EDQUOT' ? `the disk is full (${code})` : message;
      warnOnce(
        'spool write',
        `Cannot write to ${directory}: ${cause}. Telemetry is dropped until a write succeeds.`,
      );
      return false;
    }
  }

  function appendDeferred(): void {
    for (const request of deferredRequests) {
      if (!tryAppend(request)) return;
      deferredRequests.delete(request);
      deferredBytes -= request.body.length;
    }
  }

  function dropRequest({ destination, itemCount }: EncodedRequest): void {
    onDrop(destination.signal, 'export_failed', itemCount);
  }

  return {
    send(request) {
      appendDeferred();
      if (tryAppend(request)) return;
      if (!request.isEssential || deferredBytes + request.body.length > MAX_DEFERRED_BYTES)
        return dropRequest(request);
      deferredRequests.add({ ...request, body: new Uint8Array(request.body) });
      deferredBytes += request.body.length;
    },
    drain: async () => appendDeferred(),
    drainSync: appendDeferred,
    dropUndelivered() {
      deferredRequests.forEach(dropRequest);
      deferredRequests.clear();
      deferredBytes = 0;
    },
  };
}
