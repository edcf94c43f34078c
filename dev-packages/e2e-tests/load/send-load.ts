import { setTimeout as sleep } from 'node:timers/promises';
import { Client, credentials } from '@grpc/grpc-js';
import type { Traffic } from './traffic.ts';

export interface Load {
  /** Batches that the Collector has acknowledged so far. */
  acknowledged: number;
  /** The number of requests that were rejected or timed out, and were retried. */
  retried: number;
  done: Promise<void>;
}

export interface LoadOptions {
  batches: number;
  /** Defaults to no rate limit. */
  spansPerSecond?: number | undefined;
}

const IN_FLIGHT = 4;
const DELIVERY_TIMEOUT_SECONDS = 300;
const PATHS = {
  traces: '/opentelemetry.proto.collector.trace.v1.TraceService/Export',
  logs: '/opentelemetry.proto.collector.logs.v1.LogsService/Export',
};

/** Sends `traffic` over gRPC, and retries each request until it is acknowledged. */
export function sendLoad(grpc: string, traffic: Traffic, options: LoadOptions): Load {
  const client = new Client(grpc, credentials.createInsecure(), {
    'grpc.max_reconnect_backoff_ms': 1000,
    'grpc.enable_retries': 0,
  });
  const passBytes = (bytes: Buffer): Buffer => bytes;
  const interval = (1000 * traffic.spans) / (options.spansPerSecond ?? Infinity);
  const startedAt = Date.now();
  let startedBatchCount = 0;

  async function sendWithRetries(path: string, body: Buffer): Promise<void> {
    const deadline = Date.now() + DELIVERY_TIMEOUT_SECONDS * 1000;
    for (;;) {
      const error = await new Promise((resolve) =>
        client.makeUnaryRequest(path, passBytes, passBytes, body, { deadline }, resolve),
      );
      if (!error) return;
      if (Date.now() > deadline) throw error;
      loadState.retried++;
      await sleep(250);
    }
  }

  async function sendBatches(): Promise<void> {
    while (startedBatchCount < options.batches) {
      await sleep(Math.max(0, startedAt + startedBatchCount++ * interval - Date.now()));
      const batch = traffic.next();
      await sendWithRetries(PATHS.traces, batch.traces);
      await sendWithRetries(PATHS.logs, batch.logs);
      loadState.acknowledged++;
    }
  }

  const workers = Promise.all(Array.from({ length: IN_FLIGHT }, sendBatches));
  const loadState: Load = {
    acknowledged: 0,
    retried: 0,
    done: workers.then(() => {}).finally(() => client.close()),
  };
  return loadState;
}
