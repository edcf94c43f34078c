import type { MessagePort } from 'node:worker_threads';
import type { Protocol } from '../register-options.ts';

export type Signal = 'traces' | 'logs' | 'metrics';
export const SIGNALS: readonly Signal[] = ['traces', 'logs', 'metrics'];

/** A Collector accepts gRPC messages of up to 4 MiB by default, and rejects a larger one entirely. */
export const MAX_REQUEST_BYTES = 4_000_000;

export interface Destination {
  signal: Signal;
  protocol: Protocol;
  url: string;
  /** The exporter's environment variables: headers, TLS, timeouts and proxies. */
  variables: Record<string, string>;
}

export interface ThreadData {
  port: MessagePort;
  /** Counts the reports, so that a blocked thread can wait for the next. */
  reportCount: Int32Array;
}

export interface QueuedRequest {
  id: number;
  body: Uint8Array;
  itemCount: number;
  isEssential: boolean;
}

export type ThreadCommand =
  | { kind: 'route'; destination: Destination; maxBatchSize: number }
  | { kind: 'send'; signal: Signal; request: QueuedRequest }
  /** Sends the queued requests without waiting for a batch to fill or for a backoff. */
  | { kind: 'flush' }
  /** Removes the queued requests that are not in flight. */
  | { kind: 'cancel'; signals: readonly Signal[]; keepEssential: boolean };

/** `ids` are those of the requests that the thread merged into one. */
export type ThreadReport =
  | { kind: 'sent'; ids: number[]; response: Uint8Array | undefined }
  | { kind: 'failed'; ids: number[]; cause: string; willRetry: boolean }
  | { kind: 'cancelled'; ids: number[] }
  | { kind: 'warning'; message: string };
