import { setTimeout as sleep } from 'node:timers/promises';
import { context, type ProxyTracerProvider } from '@opentelemetry/api';
import { openOperations } from './open-operations.ts';
import { getRunContext, type Operation } from './operation.ts';
import {
  getLoggerProvider,
  getMeterProvider,
  getPinnedProviders,
  getTracerProvider,
} from './providers.ts';
import { reportInternalError } from './warnings.ts';

/** Options of `flush()`. */
export interface FlushOptions {
  /**
   * The maximum time to wait for calls in progress, in milliseconds. With 0, only spans that have
   * already ended are exported.
   * @default 60000
   */
  waitMs?: number;
}

const DEFAULT_WAIT_MS = 60_000;
const IDLE_TIMEOUT_MS = 250;
const POLL_INTERVAL_MS = 10;

function listSelfAndAncestors(operation: Operation | undefined): Operation[] {
  return operation ? [operation, ...listSelfAndAncestors(operation.parent?.operation)] : [];
}

const getRootOperation = (operation: Operation): Operation | undefined =>
  listSelfAndAncestors(operation).at(-1);
const listOpenOperations = (): Operation[] => [...openOperations] as Operation[];

/** Waits up to `waitMs` for the open operations to end or to be idle for `IDLE_TIMEOUT_MS`. */
async function waitForOpenOperations(waitMs: number): Promise<void> {
  const enclosingOperations = new Set(
    listSelfAndAncestors(getRunContext(context.active())?.operation),
  );
  const listOtherOperations = (): Operation[] =>
    listOpenOperations().filter((operation) => !enclosingOperations.has(operation));
  const awaitedRoots = new Set(listOtherOperations().map(getRootOperation));
  const startedAt = performance.now();
  let lastActiveAt = startedAt;
  for (let now = startedAt; now - startedAt < waitMs; now = performance.now()) {
    const pendingOperations = listOtherOperations().filter((operation) =>
      awaitedRoots.has(getRootOperation(operation)),
    );
    for (const { owner, idleSince = now } of pendingOperations) {
      if (owner.role !== 'agent') lastActiveAt = Math.max(lastActiveAt, idleSince);
    }
    if (pendingOperations.length === 0 || now - lastActiveAt > IDLE_TIMEOUT_MS) {
      for (const { owner } of pendingOperations.toReversed()) owner.stopWaiting?.();
      return;
    }
    await sleep(POLL_INTERVAL_MS);
  }
}

async function flushHostProviders(): Promise<void> {
  const hostTracerProvider = getTracerProvider();
  const isProxy = 'getDelegate' in hostTracerProvider;
  const providers = [
    isProxy ? (hostTracerProvider as ProxyTracerProvider).getDelegate() : hostTracerProvider,
    getMeterProvider(),
    getLoggerProvider(),
  ];
  await Promise.all(
    providers.map(async (provider) =>
      (provider as { forceFlush?(): Promise<void> } | undefined)?.forceFlush?.(),
    ),
  );
}

/** Waits for the calls and streams in progress, then exports all telemetry. Never rejects. */
export async function flush({ waitMs = DEFAULT_WAIT_MS }: FlushOptions = {}): Promise<void> {
  try {
    await waitForOpenOperations(waitMs);
    await (getPinnedProviders()?.flush ?? flushHostProviders)();
  } catch (error) {
    reportInternalError(error);
  }
}
