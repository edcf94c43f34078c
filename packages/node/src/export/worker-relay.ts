// A worker thread runs no code when it is terminated or the process exits, and its own export
// thread is terminated too. So it posts each request to the main thread, which exports it.
import type { BroadcastChannel, MessagePort, Worker } from 'node:worker_threads';
import { context, ROOT_CONTEXT } from '@opentelemetry/api';
import { runSafely, warnOnce } from '@spanglass/core';
import type { ExportConfig } from './export-config.ts';
import { MAX_WAIT_FACTOR, MAX_QUEUE_BYTES } from './network-queue.ts';
import type { DropHandler, EncodedRequest, ExportQueue } from './export-queue.ts';
import { type Signal, SIGNALS } from './thread-messages.ts';

/** The environment data that the main thread passes to each new worker. */
interface RelayState {
  /** From `serializeDestinations`. */
  destinations: string;
  /** At `threadId % length`, the id of each worker that the main thread listens to. */
  threadIds: Int32Array;
  /** One element: the bytes posted and not yet received. */
  pendingBytes: Int32Array;
}

type RelayMessage =
  | { kind: 'send'; signal: Signal; request: Omit<EncodedRequest, 'destination' | 'onDropped'> }
  | { kind: 'drain'; drainId: number };

export interface RelayReceiver {
  /** Applies to workers that start later. */
  publishConfig(): void;
  /** Receives the posted requests, without the event loop. */
  poll(): void;
}

const STATE_KEY = 'spanglass.relay.v1';
const THREAD_SLOT_COUNT = 4096;

const getChannelName = (threadId: number): string => `${STATE_KEY}.${threadId}`;

const serializeDestinations = (config: ExportConfig): string =>
  JSON.stringify(SIGNALS.map((signal) => config[signal].destination));

/** For the main thread. Passes the requests of its workers to `queue`. */
export function startRelayReceiver(
  getConfig: () => ExportConfig,
  queue: ExportQueue,
): RelayReceiver {
  const workerThreads = process.getBuiltinModule('node:worker_threads');
  const threadIds = new Int32Array(new SharedArrayBuffer(4 * THREAD_SLOT_COUNT));
  const pendingBytes = new Int32Array(new SharedArrayBuffer(4));
  const channels = new Set<BroadcastChannel>();

  function handleMessage(channel: BroadcastChannel, message: RelayMessage): void {
    if (message.kind === 'drain') {
      void queue.drain?.().then(() => {
        if (channels.has(channel)) channel.postMessage(message.drainId);
      });
      return;
    }
    Atomics.sub(pendingBytes, 0, message.request.body.length);
    const { destination } = getConfig()[message.signal];
    if (destination) queue.send({ ...message.request, destination });
  }

  function pollChannel(channel: BroadcastChannel): void {
    // Node accepts a BroadcastChannel here, and its type declarations do not.
    const port = channel as unknown as MessagePort;
    for (let receivedMessage; (receivedMessage = workerThreads.receiveMessageOnPort(port));)
      handleMessage(channel, receivedMessage.message);
  }

  // One channel per worker: on a shared one, each worker would receive the requests of all others.
  function listenToWorker(worker: Worker): void {
    const channel = new workerThreads.BroadcastChannel(getChannelName(worker.threadId));
    channel.onmessage = ({ data }) => runSafely(() => handleMessage(channel, data));
    channel.unref();
    channels.add(channel);
    Atomics.store(threadIds, worker.threadId % THREAD_SLOT_COUNT, worker.threadId);
    worker.once('exit', () => {
      runSafely(() => pollChannel(channel));
      channels.delete(channel);
      channel.close();
    });
  }

  // Unlike the process's 'worker' event, this is published inside the Worker constructor.
  process.getBuiltinModule('node:diagnostics_channel').subscribe('worker_threads', (message) => {
    runSafely(() =>
      context.with(ROOT_CONTEXT, () => listenToWorker((message as { worker: Worker }).worker)),
    );
  });

  return {
    publishConfig() {
      const destinations = serializeDestinations(getConfig());
      const state: RelayState = { destinations, threadIds, pendingBytes };
      workerThreads.setEnvironmentData(STATE_KEY, state);
    },
    poll: () => channels.forEach(pollChannel),
  };
}

/** Returns undefined unless the main thread listens to this worker and has the same destinations. */
export function createRelayQueue(
  config: ExportConfig,
  onDrop: DropHandler,
): ExportQueue | undefined {
  const { BroadcastChannel, getEnvironmentData, threadId } =
    process.getBuiltinModule('node:worker_threads');
  const state = getEnvironmentData(STATE_KEY) as RelayState | undefined;
  if (state?.destinations !== serializeDestinations(config)) return undefined;
  if (Atomics.load(state.threadIds, threadId % THREAD_SLOT_COUNT) !== threadId) return undefined;

  const channel = context.with(ROOT_CONTEXT, () => new BroadcastChannel(getChannelName(threadId)));
  const waiters = new Map<number, () => void>();
  let nextDrainId = 0;
  channel.onmessage = ({ data }) => waiters.get(data)?.();
  channel.unref();
  const postMessage = (message: RelayMessage): void => channel.postMessage(message);

  return {
    send({ destination: { signal }, body, itemCount, isEssential, onDropped }) {
      const maxBytes = isEssential ? 2 * MAX_QUEUE_BYTES : MAX_QUEUE_BYTES;
      if (Atomics.load(state.pendingBytes, 0) + body.length > maxBytes) {
        onDropped?.();
        onDrop(signal, 'queue_full', itemCount);
        return warnOnce('relay queue', 'Dropping telemetry while the main thread is blocked.');
      }
      Atomics.add(state.pendingBytes, 0, body.length);
      // Structured cloning would copy the serializer's whole buffer, which is larger than `body`.
      postMessage({
        kind: 'send',
        signal,
        request: { body: new Uint8Array(body), itemCount, isEssential },
      });
    },
    async drain() {
      const drainId = nextDrainId++;
      const { promise, resolve } = Promise.withResolvers<void>();
      const timer = setTimeout(resolve, config.flushTimeoutMs * MAX_WAIT_FACTOR);
      waiters.set(drainId, resolve);
      postMessage({ kind: 'drain', drainId });
      await promise;
      clearTimeout(timer);
      waiters.delete(drainId);
    },
  };
}
