// The export thread: merges each signal's requests, sends them in order, and retries until the Collector responds.
import { workerData } from 'node:worker_threads';
import { diag, DiagLogLevel } from '@opentelemetry/api';
import type {
  ThreadCommand,
  Destination,
  QueuedRequest,
  ThreadReport,
  Signal,
  ThreadData,
} from '../thread-messages.ts';
import { createTokenBucket, type TokenBucket } from '../token-bucket.ts';
import { createExporter, type Exporter, isRetryable } from './exporters.ts';
import { mergeRequests, selectBatch } from './merge-requests.ts';
import { takeResponse } from './pass-through.ts';

interface SignalQueue {
  destination: Destination;
  exporter?: Exporter | undefined;
  maxBatchSize: number;
  requests: QueuedRequest[];
  /** How many of the first `requests` are in flight. */
  inFlightCount: number;
  /** The id of the last request that a flush waits for. */
  lastFlushedId: number;
  partialBatchLimit: TokenBucket;
  lingerTimer?: NodeJS.Timeout | undefined;
  failureCount: number;
  retryTimer?: NodeJS.Timeout | undefined;
}

// The last spans of a run end within this time, and share a request.
const LINGER_MS = 3;
// Hosted backends limit the request rate. Full batches are exempt.
const PARTIAL_BATCH_BURST = 10;
const PARTIAL_BATCHES_PER_SECOND = 4;
const INITIAL_BACKOFF_MS = 100;
const MAX_BACKOFF_MS = 5000;

const { port, reportCount } = workerData as ThreadData;
const queues = new Map<Signal, SignalQueue>();

function postReport(message: ThreadReport): void {
  port.postMessage(message);
  Atomics.add(reportCount, 0, 1);
  Atomics.notify(reportCount, 0);
}

function discardExporter(queue: SignalQueue): void {
  queue.exporter?.shutdown().catch(() => {});
  queue.exporter = undefined;
}

function handleExportResult(
  queue: SignalQueue,
  ids: number[],
  error: (Error & { code?: unknown }) | undefined,
): void {
  queue.inFlightCount = 0;
  const willRetry = error !== undefined && isRetryable(error);
  if (error) {
    const code = String((error.code as string | number | undefined) ?? '');
    const cause = error.message.includes(code) ? error.message : `${code} ${error.message}`;
    postReport({ kind: 'failed', ids, cause: cause.trim(), willRetry });
  } else {
    postReport({ kind: 'sent', ids, response: takeResponse() });
  }
  if (willRetry) {
    // A gRPC channel would wait up to two minutes before it connected again.
    if (queue.destination.protocol === 'grpc') discardExporter(queue);
    const backoffMs = Math.min(INITIAL_BACKOFF_MS * 2 ** queue.failureCount++, MAX_BACKOFF_MS);
    queue.retryTimer = setTimeout(retrySend, backoffMs * (0.8 + Math.random() * 0.4), queue);
    return;
  }
  queue.failureCount = 0;
  queue.requests.splice(0, ids.length);
  queueMicrotask(() => sendNext(queue));
}

function scheduleSend(queue: SignalQueue, delayMs: number): void {
  queue.lingerTimer ??= setTimeout(() => {
    queue.lingerTimer = undefined;
    sendNext(queue);
  }, delayMs);
}

function sendNext(queue: SignalQueue): void {
  const [firstRequest] = queue.requests;
  if (!firstRequest || queue.inFlightCount > 0 || queue.retryTimer) return;
  const { batch, isFull } = selectBatch(queue.requests, queue.maxBatchSize);
  if (!isFull && firstRequest.id > queue.lastFlushedId && !queue.partialBatchLimit.tryTake())
    return scheduleSend(queue, 10 * LINGER_MS);
  const ids = batch.map(({ id }) => id);
  queue.inFlightCount = batch.length;
  try {
    queue.exporter ??= createExporter(queue.destination);
    queue.exporter.export(mergeRequests(batch), ({ error }) =>
      handleExportResult(queue, ids, error),
    );
  } catch (error) {
    handleExportResult(queue, ids, error as Error);
  }
}

function retrySend(queue: SignalQueue): void {
  clearTimeout(queue.retryTimer);
  queue.retryTimer = undefined;
  sendNext(queue);
}

function flushQueue(queue: SignalQueue): void {
  queue.lastFlushedId = queue.requests.at(-1)?.id ?? -1;
  retrySend(queue);
}

function cancelQueued(queue: SignalQueue, keepEssential: boolean): void {
  const { retained = [], cancelled = [] } = Object.groupBy(
    queue.requests,
    ({ isEssential }, index) =>
      index < queue.inFlightCount || (keepEssential && isEssential) ? 'retained' : 'cancelled',
  );
  queue.requests = retained;
  postReport({ kind: 'cancelled', ids: cancelled.map(({ id }) => id) });
}

function setDestination(destination: Destination, maxBatchSize: number): void {
  const queue = queues.get(destination.signal) ?? {
    destination,
    maxBatchSize,
    requests: [],
    inFlightCount: 0,
    lastFlushedId: -1,
    partialBatchLimit: createTokenBucket(PARTIAL_BATCH_BURST, PARTIAL_BATCHES_PER_SECOND),
    failureCount: 0,
  };
  queues.set(destination.signal, queue);
  discardExporter(queue);
  queue.destination = destination;
  queue.maxBatchSize = maxBatchSize;
  // Loads gRPC while the application's first call is still in progress.
  if (destination.protocol === 'grpc') import('@grpc/grpc-js').catch(() => {});
}

// The exporters report an unreadable certificate or an invalid header through `diag`.
const postWarning = (message: string): void => postReport({ kind: 'warning', message });
diag.setLogger(
  { error: postWarning, warn: postWarning, info() {}, debug() {}, verbose() {} },
  DiagLogLevel.WARN,
);

port.on('message', (command: ThreadCommand) => {
  if (command.kind === 'route') return setDestination(command.destination, command.maxBatchSize);
  if (command.kind === 'flush') return queues.forEach(flushQueue);
  if (command.kind === 'cancel') {
    for (const [signal, queue] of queues)
      if (command.signals.includes(signal)) cancelQueued(queue, command.keepEssential);
    return;
  }
  const queue = queues.get(command.signal)!;
  queue.requests.push(command.request);
  scheduleSend(queue, LINGER_MS);
});
