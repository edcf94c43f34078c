import type { DropReason } from './drop-warnings.ts';
import type { Destination, Signal } from './thread-messages.ts';

export interface EncodedRequest {
  destination: Destination;
  body: Uint8Array;
  itemCount: number;
  /** Holds only root spans or finished records of runs, which are dropped last. */
  isEssential?: boolean;
  /** Called if the request is dropped. */
  onDropped?: (() => void) | undefined;
}

export type DropHandler = (signal: Signal, reason: DropReason, itemCount: number) => void;

/** Delivers encoded requests to the export thread, the main thread or the spool. */
export interface ExportQueue {
  /** Prepares for the first request. */
  open?(): void;
  send(request: EncodedRequest): void;
  /** Waits for the requests sent so far, up to `flushTimeoutMs`. */
  drain?(): Promise<void>;
  drainSync?(): void;
  /** Drops and counts the undelivered requests of `signals`. */
  dropUndelivered?(signals: readonly Signal[]): void;
}
