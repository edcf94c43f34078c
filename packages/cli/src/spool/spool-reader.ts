import { rmSync } from 'node:fs';
import { type Sink, toBatch, trackOpenRuns } from '@spanglass/server';
import type { Batch, SpanRow } from '@spanglass/store';
import { escapeLine } from '@spanglass/views';
import { partitionSpanStarts, trackOpenSpans } from './open-spans.ts';
import { claimSegments, readSegment, type Segment } from './segments.ts';

export interface DrainOptions {
  /** Called before each insert and at the end. */
  onProgress?: (storedBytes: number, totalBytes: number) => void;
  /** Aborts the drain before the next insert. */
  signal?: AbortSignal;
}

export interface SpoolReader {
  readonly spanCount: number;
  /** Stores and deletes the segments that exist now. Resolves with the number deleted. */
  drain(options?: DrainOptions): Promise<number>;
  /** Whether the last drain deleted every segment. */
  readonly isDrained: boolean;
  /** Stores each open run as unfinished, with its open steps. These end at `endedAtMs`, if known. */
  finishOpenRuns(endedAtMs?: number): Promise<void>;
  /** Prints what could not be stored, and the cause. */
  printErrors(): void;
}

// Memory use is proportional to this value, regardless of the size of the spool.
const INSERT_BYTES = 8 * 2 ** 20;
// A drain continues after a failed insert, but stops at this count in case the store is down.
const MAX_FAILED_INSERTS = 3;
const MAX_PRINTED_ERRORS = 3;

const sumBytes = (segments: Segment[]): number =>
  segments.reduce((total, { byteCount }) => total + byteCount, 0);

function* groupSegments(segments: Segment[]): Generator<Segment[]> {
  let startIndex = 0;
  let byteCount = 0;
  for (const [index, segment] of segments.entries()) {
    byteCount += segment.byteCount;
    if (byteCount < INSERT_BYTES && index < segments.length - 1) continue;
    yield segments.slice(startIndex, index + 1);
    startIndex = index + 1;
    byteCount = 0;
  }
}

export function createSpoolReader(directory: string, sink: Sink): SpoolReader {
  const openRuns = trackOpenRuns();
  const openSpans = trackOpenSpans();
  const errorMessages = new Set<string>();
  let spanCount = 0;
  let isDrained = true;
  let drainError: Error | undefined;

  function decodeSegment(segment: Segment): (Batch & { starts: readonly SpanRow[] })[] {
    try {
      const { starts, others } = partitionSpanStarts(readSegment(segment));
      const { rejection, ...batch } = toBatch(others);
      if (rejection) errorMessages.add(rejection.message);
      return [{ ...batch, starts: toBatch(starts).spans }];
    } catch (error) {
      // An I/O error may be transient, so the segment is kept. An invalid segment is discarded.
      if ((error as NodeJS.ErrnoException).syscall) throw error;
      errorMessages.add((error as Error).message);
      return [];
    }
  }

  async function storeSegments(segments: Segment[]): Promise<void> {
    const batches = segments.flatMap(decodeSegment);
    const batch = {
      spans: batches.flatMap(({ spans }) => spans),
      logs: batches.flatMap(({ logs }) => logs),
    };
    await sink(batch);
    openRuns.recordBatch(batch);
    openSpans.recordSpans(
      batches.flatMap(({ starts }) => starts),
      batch.spans,
    );
    spanCount += batch.spans.length;
    for (const { path } of segments) rmSync(path, { force: true });
  }

  async function drainSpool({ onProgress, signal }: DrainOptions = {}): Promise<number> {
    let deletedCount = 0;
    let failureCount = 0;
    let storedBytes = 0;
    drainError = undefined;
    isDrained = false;
    try {
      const segments = claimSegments(directory);
      const totalBytes = sumBytes(segments);
      for (const group of groupSegments(segments)) {
        if (signal?.aborted || failureCount === MAX_FAILED_INSERTS) break;
        onProgress?.(storedBytes, totalBytes);
        try {
          await storeSegments(group);
          deletedCount += group.length;
          storedBytes += sumBytes(group);
        } catch (error) {
          drainError = error as Error;
          failureCount += 1;
        }
      }
      onProgress?.(storedBytes, totalBytes);
      isDrained = deletedCount === segments.length;
    } catch (error) {
      drainError = error as Error;
    }
    return deletedCount;
  }

  return {
    get spanCount() {
      return spanCount;
    },
    get isDrained() {
      return isDrained;
    },
    drain: drainSpool,
    async finishOpenRuns(endedAtMs) {
      await sink({
        spans: openSpans.createInterruptedRows(endedAtMs),
        logs: openRuns.createFinishRecords(),
      }).catch((error: Error) => errorMessages.add(error.message));
    },
    printErrors() {
      for (const message of errorMessages.values().take(MAX_PRINTED_ERRORS))
        console.error(`spanglass: some telemetry may be missing. ${escapeLine(message)}`);
      if (isDrained) return;
      const cause = drainError ? ` ${escapeLine(drainError.message)}` : '';
      console.error(
        `spanglass: some telemetry is not stored yet.${cause}\n` +
          `It stays in ${escapeLine(directory)}, and the next spanglass command stores it.`,
      );
    },
  };
}
