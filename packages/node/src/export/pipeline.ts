// Batches and encodes the telemetry of the SDK's providers, and passes it to an export queue.
import type { Resource } from '@opentelemetry/resources';
import { ConsoleLogRecordExporter, type ReadableLogRecord } from '@opentelemetry/sdk-logs';
import {
  AggregationTemporality,
  ConsoleMetricExporter,
  type DataPoint,
  MeterProvider,
  type ResourceMetrics,
} from '@opentelemetry/sdk-metrics';
import { ConsoleSpanExporter, type ReadableSpan } from '@opentelemetry/sdk-trace';
import { recordMetric, reportInternalError, SCOPE_NAME } from '@spanglass/core';
import { Attr, Metric } from '@spanglass/semconv';
import { createBatcher } from './batcher.ts';
import { createDeliveryWaiter } from './delivery-wait.ts';
import { encodeRequest } from './encode.ts';
import type { ExportConfig } from './export-config.ts';
import { createDropTotals, type DropReason } from './drop-warnings.ts';
import { collectMetricsSync, OnDemandReader, splitMetrics } from './metric-reader.ts';
import { createNetworkQueue } from './network-queue.ts';
import type { EncodedRequest, ExportQueue } from './export-queue.ts';
import { isOutermostOperation, isRunFinishedRecord, isRunRootSpan } from './run-boundaries.ts';
import { createSpoolQueue } from './spool-queue.ts';
import { type Signal, SIGNALS } from './thread-messages.ts';
import { createTokenBucket } from './token-bucket.ts';
import { createRelayQueue, startRelayReceiver } from './worker-relay.ts';

export interface Pipeline {
  meterProvider: MeterProvider;
  reconfigure(config: ExportConfig): void;
  /** Starts the export thread, or spools the start of a GenAI span. */
  onSpanStart(span: ReadableSpan): void;
  /** Reports telemetry that has not reached the pipeline yet, such as an open span. */
  recordActivity(this: void): void;
  /** Exports the pending items and metrics if allowed, and returns whether every request is acknowledged. */
  pollIdle(): boolean;
  addSpan(span: ReadableSpan): void;
  addLogRecord(record: ReadableLogRecord): void;
  flush(): Promise<void>;
  /** Flushes at exit, drops the undelivered requests, and logs the drop totals. */
  flushSync(): void;
  /** Drops the undelivered requests. Later telemetry reopens the pipeline. */
  close(): void;
}

const OBSERVE_TIMEOUT_MS = 250;
// Metrics are also exported when a run ends, because SIGKILL or `terminate()` may come before the
// next interval. The rate limits are [burst, per second], because backends bill for each data point.
const EARLY_METRIC_LIMIT = [10, 0.1] as const;
const WORKER_EARLY_METRIC_LIMIT = [100, 1] as const;
// The rate limit for the export when the process goes idle, which lets the signal guard deactivate.
const IDLE_METRIC_LIMIT = [10, 0.5] as const;
const ignoreResult = (): void => {};

/** Returns a callback that records a request's drop counts again, for when that request is lost too. */
function createDropRecounter({ scopeMetrics }: ResourceMetrics): () => void {
  const points = scopeMetrics
    .flatMap(({ metrics }) => metrics)
    .filter(({ descriptor }) => descriptor.name === Metric.dropped.name)
    .filter(({ aggregationTemporality }) => aggregationTemporality === AggregationTemporality.DELTA)
    .flatMap(({ dataPoints }) => dataPoints as DataPoint<number>[]);
  return () => {
    for (const { value, attributes } of points) recordMetric(Metric.dropped, value, attributes);
  };
}

/** `onPending` is called whenever there is new telemetry to send over OTLP. */
export function createPipeline(
  resource: Resource,
  initialConfig: ExportConfig,
  onPending: () => void,
): Pipeline {
  let config = initialConfig;
  let metricTimer: NodeJS.Timeout | undefined;
  let hasUnsentDrops = false;
  let hasUnsentMetrics = false;

  const reader = new OnDemandReader();
  const meterProvider = new MeterProvider({ resource, readers: [reader] });
  const { isMainThread } = process.getBuiltinModule('node:worker_threads');
  const { spoolDirectory } = config;
  const dropTotals = createDropTotals();
  const networkQueue = createNetworkQueue(() => config, countDrop, onPending);
  const spoolQueue = spoolDirectory ? createSpoolQueue(spoolDirectory, countDrop) : undefined;
  const relayReceiver =
    isMainThread && !spoolQueue ? startRelayReceiver(() => config, networkQueue) : undefined;
  let selectedQueue: ExportQueue | undefined;

  const sendRequest = (request: EncodedRequest): void => getQueue().send(request);
  const spanBatcher = createBatcher(() => config.traces, sendRequest, countDrop);
  const logBatcher = createBatcher(() => config.logs, sendRequest, countDrop);
  const [metricBurst, metricRate] = isMainThread ? EARLY_METRIC_LIMIT : WORKER_EARLY_METRIC_LIMIT;
  const earlyMetricLimit = createTokenBucket(metricBurst, metricRate);
  const idleMetricLimit = createTokenBucket(...IDLE_METRIC_LIMIT);
  const waitForDelivery = createDeliveryWaiter(networkQueue, () => {
    dispatchBatches();
    sendMetrics(collectMetricsSync(meterProvider));
  });

  function getQueue(): ExportQueue {
    selectedQueue ??=
      spoolQueue ?? (isMainThread ? networkQueue : createRelayQueue(config, countDrop));
    return (selectedQueue ??= networkQueue);
  }

  function countDrop(signal: Signal, reason: DropReason, count: number): void {
    if (count === 0) return;
    dropTotals.add(signal, reason, count);
    recordMetric(Metric.dropped, count, { [Attr.signal]: signal, [Attr.dropReason]: reason });
    hasUnsentDrops ||= signal !== 'metrics';
  }

  function sendMetrics(resourceMetrics: ResourceMetrics): void {
    hasUnsentDrops = hasUnsentMetrics = false;
    const { destination, console: exportsToConsole } = config.metrics;
    for (const { payload, pointCount } of splitMetrics(resourceMetrics)) {
      if (exportsToConsole) new ConsoleMetricExporter().export(payload, ignoreResult);
      if (!destination) continue;
      const body = encodeRequest(destination, payload);
      sendRequest({
        destination,
        body,
        itemCount: pointCount,
        onDropped: createDropRecounter(payload),
      });
    }
  }

  async function collectMetrics(): Promise<void> {
    try {
      sendMetrics((await reader.collect({ timeoutMillis: OBSERVE_TIMEOUT_MS })).resourceMetrics);
    } catch (error) {
      reportInternalError(error);
    }
  }

  function reconfigure(nextConfig: ExportConfig): void {
    config = nextConfig;
    selectedQueue = undefined;
    relayReceiver?.publishConfig();
    clearInterval(metricTimer);
    if (!config.metrics.destination && !config.metrics.console) return;
    metricTimer = setInterval(() => {
      // During an outage the SDK keeps aggregating, which loses no data and uses constant memory.
      if (!networkQueue.hasBacklog('metrics')) void collectMetrics();
    }, config.metrics.delayMs).unref();
  }

  function dispatchBatches(): void {
    relayReceiver?.poll();
    spanBatcher.dispatch();
    logBatcher.dispatch();
  }

  function exportMetricsEarly(): void {
    const { destination, exportsEarly } = config.metrics;
    if (destination && exportsEarly && !networkQueue.isFailing() && earlyMetricLimit.tryTake())
      sendMetrics(collectMetricsSync(meterProvider));
  }

  function recordActivity(): void {
    const { traces, logs, metrics } = config;
    if (spoolQueue || !(traces.destination ?? logs.destination ?? metrics.destination)) return;
    hasUnsentMetrics = true;
    onPending();
  }

  function pollIdle(): boolean {
    if (config.traces.exportsEarly) spanBatcher.dispatch();
    if (config.logs.exportsEarly) logBatcher.dispatch();
    const { destination, exportsEarly } = config.metrics;
    if (destination && hasUnsentMetrics) {
      if (!exportsEarly || networkQueue.isFailing() || !idleMetricLimit.tryTake()) return false;
      sendMetrics(collectMetricsSync(meterProvider));
    }
    return spanBatcher.isEmpty() && logBatcher.isEmpty() && !SIGNALS.some(networkQueue.hasBacklog);
  }

  /** The relay and the spool receive each item immediately: a terminated thread would lose its batch. */
  function dispatchUnlessBatched(): void {
    if (getQueue() !== networkQueue) dispatchBatches();
  }

  function flushSync(): void {
    const queue = getQueue();
    dispatchBatches();
    sendMetrics(collectMetricsSync(meterProvider));
    queue.drainSync?.();
    queue.dropUndelivered?.(['traces', 'logs']);
    if (hasUnsentDrops) {
      sendMetrics(collectMetricsSync(meterProvider));
      queue.drainSync?.();
    }
    queue.dropUndelivered?.(['metrics']);
    dropTotals.warn();
  }

  reconfigure(config);
  return {
    meterProvider,
    reconfigure,
    recordActivity,
    pollIdle,
    onSpanStart(span) {
      getQueue().open?.();
      if (!spoolQueue || span.instrumentationScope.name !== SCOPE_NAME) return;
      const destination = config.traces.destination!;
      spoolQueue.send({ destination, body: encodeRequest(destination, [span]), itemCount: 0 });
    },
    addSpan(span) {
      recordActivity();
      if (config.traces.console) new ConsoleSpanExporter().export([span], ignoreResult);
      spanBatcher.add(span, isRunRootSpan(span));
      dispatchUnlessBatched();
      if (!isOutermostOperation(span)) return;
      exportMetricsEarly();
      if (getQueue() === networkQueue) waitForDelivery();
    },
    addLogRecord(record) {
      recordActivity();
      if (config.logs.console) new ConsoleLogRecordExporter().export([record], ignoreResult);
      logBatcher.add(record, isRunFinishedRecord(record));
      dispatchUnlessBatched();
    },
    async flush() {
      dispatchBatches();
      await collectMetrics();
      await getQueue().drain?.();
    },
    flushSync,
    close() {
      networkQueue.close();
      dropTotals.warn();
    },
  };
}
