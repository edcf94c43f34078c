// Posts encoded requests to the export thread, and tracks each until the Collector responds.
import { runSafely, warnOnce } from '@spanglass/core';
import { Metric } from '@spanglass/semconv';
import { parsePartialSuccess } from './encode.ts';
import type { ExportConfig } from './export-config.ts';
import { type ExportThread, startExportThread } from './export-thread.ts';
import { type DropReason, ITEM_NAMES, warnRejected, warnUnreachable } from './drop-warnings.ts';
import type { DropHandler, EncodedRequest, ExportQueue } from './export-queue.ts';
import { type Destination, type ThreadReport, type Signal, SIGNALS } from './thread-messages.ts';
import { readClockMs } from './token-bucket.ts';

interface QueueUsage {
  itemCount: number;
  byteCount: number;
}

interface Backlog {
  queue: QueueUsage;
  /** Essential requests that did not fit in `queue`. */
  reserve: QueueUsage;
  /** Failed attempts since the Collector's last response. */
  failureCount: number;
  cause?: string | undefined;
}

interface PendingRequest {
  destination: Destination;
  itemCount: number;
  byteCount: number;
  /** The part of the backlog that counts this request. */
  usage: QueueUsage;
  queuedAtMs: number;
  onDropped: (() => void) | undefined;
}

export interface NetworkQueue extends Required<ExportQueue> {
  /** Whether the last attempt failed, or the last wait ended without a response. */
  isFailing(): boolean;
  /** Whether a request of `signal` is unacknowledged. */
  hasBacklog(this: void, signal: Signal): boolean;
  /** Drops and counts every undelivered request, and stops the thread. */
  close(): void;
}

export const MAX_QUEUE_BYTES: number = 256 * 2 ** 20;
const RESERVE_CAPACITY: QueueUsage = { itemCount: 65_536, byteCount: 32 * 2 ** 20 };
// Lower than `MAX_QUEUE_BYTES`, because an outage retains the memory for longer than a burst does.
const MAX_BYTES_IN_OUTAGE = 32 * 2 ** 20;
// A request that is queued for longer than this counts as an outage.
const MAX_QUEUE_DELAY_MS = 10_000;
// While the Collector keeps responding, a flush waits up to this multiple of `flushTimeoutMs`.
export const MAX_WAIT_FACTOR = 5;
const REPEATED_WAIT_MS = 100;

const createEmptyBacklog = (): Backlog => ({
  queue: { itemCount: 0, byteCount: 0 },
  reserve: { itemCount: 0, byteCount: 0 },
  failureCount: 0,
});

export function createNetworkQueue(
  getConfig: () => ExportConfig,
  onDrop: DropHandler,
  onEnqueue: () => void,
): NetworkQueue {
  const requests = new Map<number, PendingRequest>();
  const backlogs = {
    traces: createEmptyBacklog(),
    logs: createEmptyBacklog(),
    metrics: createEmptyBacklog(),
  };
  const waiters = new Set<() => void>();
  let thread: ExportThread | undefined;
  let appliedConfig: ExportConfig | undefined;
  let nextId = 0;
  let lastResponseAtMs = -Infinity;
  let lastTimeoutAtMs = -Infinity;
  let isDrainingSync = false;

  function removeRequest(id: number): PendingRequest[] {
    const request = requests.get(id);
    if (!request) return [];
    requests.delete(id);
    request.usage.itemCount -= request.itemCount;
    request.usage.byteCount -= request.byteCount;
    return [request];
  }

  function dropRequests(ids: number[], reason: DropReason): void {
    for (const { destination, itemCount, onDropped } of ids.flatMap(removeRequest)) {
      onDropped?.();
      onDrop(destination.signal, reason, itemCount);
    }
  }

  function onAttempt(report: Extract<ThreadReport, { kind: 'sent' | 'failed' }>): void {
    const { destination } = report.ids.map((id) => requests.get(id)).find(Boolean) ?? {};
    if (!destination) return;
    const backlog = backlogs[destination.signal];
    if (report.kind === 'failed' && report.willRetry) {
      backlog.cause = report.cause;
      // A single failure may be a closed idle connection. At exit, `dropUndelivered` logs the warning.
      if (++backlog.failureCount > 1 && !isDrainingSync) warnAboutOutage(destination, report.cause);
      return;
    }
    backlog.failureCount = 0;
    backlog.cause = undefined;
    lastResponseAtMs = readClockMs();
    if (report.kind === 'failed') {
      dropRequests(report.ids, 'rejected');
      return warnRejected(destination, report.cause);
    }
    report.ids.forEach(removeRequest);
    const rejection = parsePartialSuccess(destination, report.response);
    if (!rejection) return;
    onDrop(destination.signal, 'rejected', rejection.count);
    warnRejected(destination, rejection.cause);
  }

  function onReport(report: ThreadReport): void {
    if (report.kind === 'warning') return warnOnce(report.message, `OTLP: ${report.message}`);
    if (report.kind === 'cancelled') dropRequests(report.ids, 'export_failed');
    else onAttempt(report);
    for (const notifyWaiter of waiters) notifyWaiter();
  }

  function warnAboutOutage(destination: Destination, cause: string): void {
    const consequence = `Telemetry is queued in memory and dropped at exit; ${Metric.dropped.name} counts the queue overflow.`;
    warnUnreachable(destination, cause, consequence);
  }

  function warnAboutUndelivered(signals: readonly Signal[], threadError?: Error): void {
    const oldestRequest = requests
      .values()
      .find(({ destination }) => signals.includes(destination.signal));
    if (!oldestRequest) return;
    const { destination } = oldestRequest;
    const cause =
      threadError?.message ?? backlogs[destination.signal].cause ?? 'the request timed out';
    warnUnreachable(destination, cause, 'Undelivered telemetry is dropped.');
  }

  function dropBacklog(signals: readonly Signal[]): void {
    const entries = [...requests].filter(([, request]) =>
      signals.includes(request.destination.signal),
    );
    dropRequests(
      entries.map(([id]) => id),
      'export_failed',
    );
  }

  const hasBacklog = (signal: Signal): boolean =>
    backlogs[signal].queue.itemCount + backlogs[signal].reserve.itemCount > 0;

  function isFailing(): boolean {
    thread?.poll();
    return (
      lastTimeoutAtMs > lastResponseAtMs ||
      SIGNALS.some((signal) => backlogs[signal].failureCount > 0)
    );
  }

  function dropUndelivered(signals: readonly Signal[]): void {
    // A slow Collector first gets time for the essential requests, then for the one in flight,
    // which it may still accept.
    for (const keepEssential of [true, false]) {
      if (!signals.some(hasBacklog)) return;
      warnAboutUndelivered(signals);
      thread?.post({ kind: 'cancel', signals, keepEssential });
      if (!isFailing()) drainSync(1);
    }
    dropBacklog(signals);
  }

  function closeQueue(threadError?: Error): void {
    thread?.poll();
    warnAboutUndelivered(SIGNALS, threadError);
    dropBacklog(SIGNALS);
    for (const signal of SIGNALS) backlogs[signal] = createEmptyBacklog();
    thread?.stop();
    thread = appliedConfig = undefined;
    for (const notifyWaiter of waiters) notifyWaiter();
  }

  function openQueue(): void {
    if (appliedConfig === getConfig()) return;
    appliedConfig = getConfig();
    const destinations = SIGNALS.flatMap((signal) => getConfig()[signal].destination ?? []);
    if (destinations.length === 0) return;
    try {
      thread ??= startExportThread(
        (report) => runSafely(() => onReport(report)),
        (error) => runSafely(() => closeQueue(error)),
      );
    } catch (error) {
      warnOnce('export thread', `Cannot start the export thread: ${String(error)}`);
    }
    for (const destination of destinations) {
      const { maxBatchSize } = getConfig()[destination.signal];
      thread?.post({ kind: 'route', destination, maxBatchSize });
    }
  }

  function isLagging(signal: Signal): boolean {
    for (const { destination, queuedAtMs } of requests.values()) {
      if (destination.signal === signal) return readClockMs() - queuedAtMs > MAX_QUEUE_DELAY_MS;
    }
    return false;
  }

  function hasCapacity(signal: Signal, itemCount: number, requestBytes: number): boolean {
    const { queue, failureCount } = backlogs[signal];
    if (queue.itemCount + itemCount > getConfig()[signal].maxQueueSize) return false;
    const totalBytes = queue.byteCount + requestBytes;
    if (totalBytes <= MAX_BYTES_IN_OUTAGE) return true;
    return totalBytes <= MAX_QUEUE_BYTES && failureCount <= 1 && !isLagging(signal);
  }

  function selectQueueUsage({
    destination,
    body,
    itemCount,
    isEssential,
  }: EncodedRequest): QueueUsage | undefined {
    const { queue, reserve } = backlogs[destination.signal];
    if (hasCapacity(destination.signal, itemCount, body.length)) return queue;
    const fitsReserve =
      reserve.itemCount + itemCount <= RESERVE_CAPACITY.itemCount &&
      reserve.byteCount + body.length <= RESERVE_CAPACITY.byteCount;
    return isEssential && fitsReserve ? reserve : undefined;
  }

  function sendRequest(request: EncodedRequest): void {
    const { destination, itemCount, isEssential = false, onDropped } = request;
    const { signal } = destination;
    openQueue();
    if (!thread) return onDrop(signal, 'export_failed', itemCount);
    // Reports are not delivered while the application's thread runs synchronous code.
    thread.poll();
    const usage = selectQueueUsage(request);
    if (!usage) {
      onDropped?.();
      onDrop(signal, 'queue_full', itemCount);
      const { cause } = backlogs[signal];
      if (cause) return warnAboutOutage(destination, cause);
      const warningText = `Dropping ${ITEM_NAMES[signal]} because the export queue is full`;
      return warnOnce('export queue', `${warningText}; ${Metric.dropped.name} counts them.`);
    }
    onEnqueue();
    const id = nextId++;
    // The serializer's buffer is larger than its result.
    const body = new Uint8Array(request.body);
    const byteCount = body.length;
    requests.set(id, {
      destination,
      itemCount,
      byteCount,
      usage,
      queuedAtMs: readClockMs(),
      onDropped,
    });
    usage.itemCount += itemCount;
    usage.byteCount += byteCount;
    thread.post({ kind: 'send', signal, request: { id, body, itemCount, isEssential } }, [
      body.buffer,
    ]);
  }

  /** Returns a function that computes the remaining wait, in milliseconds, for the requests sent so far. */
  function beginWait(timeoutCount = MAX_WAIT_FACTOR): () => number {
    thread?.poll();
    thread?.post({ kind: 'flush' });
    const startedAtMs = readClockMs();
    const endId = nextId;
    const { flushTimeoutMs } = getConfig();
    const initialFailureCounts = new Map(
      SIGNALS.map((signal) => [signal, backlogs[signal].failureCount]),
    );
    const hasRepeatedFailures = (signal: Signal): boolean =>
      backlogs[signal].failureCount > Math.max(1, initialFailureCounts.get(signal)!);
    // `await flush()` and the exit that follows it share one timeout.
    const hasRecentTimeout =
      lastTimeoutAtMs > lastResponseAtMs && startedAtMs - lastTimeoutAtMs < flushTimeoutMs;

    return () => {
      const isAwaited = requests
        .entries()
        .some(([id, { destination }]) => id < endId && !hasRepeatedFailures(destination.signal));
      if (!isAwaited) return 0;
      const isRepeatedWait = hasRecentTimeout && lastResponseAtMs < startedAtMs;
      const responseDeadlineMs =
        Math.max(startedAtMs, lastResponseAtMs) +
        (isRepeatedWait ? REPEATED_WAIT_MS : flushTimeoutMs);
      const deadlineMs = Math.min(responseDeadlineMs, startedAtMs + flushTimeoutMs * timeoutCount);
      const nowMs = readClockMs();
      if (nowMs >= responseDeadlineMs && !isRepeatedWait) lastTimeoutAtMs = nowMs;
      return deadlineMs - nowMs;
    };
  }

  function drainQueue(): Promise<void> {
    const getRemainingMs = beginWait();
    return new Promise((resolve) => {
      let timer: NodeJS.Timeout | undefined;
      function checkDrained(): void {
        clearTimeout(timer);
        const waitMs = getRemainingMs();
        if (waitMs > 0) {
          // This timer is the only handle that keeps the process alive while the caller awaits.
          timer = setTimeout(() => (thread?.poll(), checkDrained()), waitMs);
        } else {
          waiters.delete(checkDrained);
          resolve();
        }
      }
      waiters.add(checkDrained);
      checkDrained();
    });
  }

  function drainSync(timeoutCount?: number): void {
    isDrainingSync = true;
    const getRemainingMs = beginWait(timeoutCount);
    for (let waitMs; (waitMs = getRemainingMs()) > 0;) thread?.waitForReport(waitMs);
    isDrainingSync = false;
  }

  return {
    open: openQueue,
    send: sendRequest,
    hasBacklog,
    isFailing,
    drain: drainQueue,
    drainSync,
    dropUndelivered,
    close: closeQueue,
  };
}
