// Work that an `agent()` callback starts and does not await. The run's span must still be open when
// that work makes its calls, but most runs have none, and their spans end without a delay.
import { clearTimeout, setTimeout } from 'node:timers';
import type { ProxyTracerProvider } from '@opentelemetry/api';
import { overrideProperty } from './observe-stream.ts';
import { getTracerProvider } from './providers.ts';
import { getPolicy } from './settings.ts';
import { getSharedState } from './shared-state.ts';

const MAX_IDLE_MS = 5000;

const state = getSharedState('deferred-work', () => ({
  waits: new Set<() => void>(),
  patchedProviders: new WeakSet<object>(),
}));

/** Ends every run that is open only in case deferred work starts. */
export function endDeferredWorkWaits(): void {
  for (const endWait of state.waits) endWait();
}

/** Patches `forceFlush()` and `shutdown()`, which would otherwise export without the run's span. */
function endWaitsBeforeExport(): void {
  const provider = getTracerProvider();
  const delegate = (provider as Partial<ProxyTracerProvider>).getDelegate?.() ?? provider;
  if (state.patchedProviders.has(delegate)) return;
  state.patchedProviders.add(delegate);
  const methods = delegate as unknown as Record<string, (...parameters: unknown[]) => unknown>;
  for (const key of ['forceFlush', 'shutdown']) {
    const method = methods[key];
    if (!method) continue;
    overrideProperty(methods, key, function (this: unknown, ...parameters) {
      endDeferredWorkWaits();
      return method.apply(this, parameters);
    });
  }
}

/**
 * Calls `onTimeout` once the run has been idle for `MAX_IDLE_MS` since `idleSince`, or at a flush or
 * exit. The wait does not keep the process alive. Returns a function that cancels it.
 */
export function waitForDeferredWork(idleSince: number, onTimeout: () => void): () => void {
  const { waits } = state;
  const cancelWait = (): void => {
    clearTimeout(timer);
    if (waits.delete(endWait) && waits.size === 0) process.off('beforeExit', onBeforeExit);
  };
  const endWait = (): void => {
    cancelWait();
    onTimeout();
  };
  const deadline = idleSince + Math.min(MAX_IDLE_MS, getPolicy().unreadTimeoutMs);
  const timer = setTimeout(endWait, Math.max(0, deadline - performance.now())).unref();
  if (waits.size === 0) process.prependListener('beforeExit', onBeforeExit);
  waits.add(endWait);
  endWaitsBeforeExport();
  return cancelWait;
}

const onBeforeExit = getSharedState('deferred-work.exit-listener', () => endDeferredWorkWaits);
