import type { StoreStatus } from '@spanglass/server/api-types';
import { useEffect, useRef, useState } from 'react';
import { queryClient, fetchApi } from '../api.ts';

const POLL_INTERVAL_MS = 1500;
/** The poll delay is at least this multiple of the last refresh's duration, to limit store load. */
const BACKOFF_FACTOR = 4;

/** Refetches the active queries when the store changes. Returns whether the server is reachable. */
export function useLiveUpdates(isEnabled: boolean): boolean {
  const [isConnected, setConnected] = useState(true);
  const lastVersion = useRef<string>('');

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    let isStopped = !isEnabled;

    async function refreshQueries(): Promise<void> {
      const status = await fetchApi<StoreStatus>('status').catch(() => undefined);
      setConnected(Boolean(status));
      const previousVersion =
        lastVersion.current || queryClient.getQueryData<StoreStatus>(['status', {}])?.version;
      lastVersion.current = status?.version ?? 'disconnected';
      if (!status || status.version === previousVersion) return;
      await queryClient.invalidateQueries(
        { predicate: ({ meta, state }) => meta?.live !== false || state.status === 'error' },
        { cancelRefetch: false },
      );
    }

    async function pollStatus(): Promise<void> {
      const startMs = performance.now();
      // Waits for pending queries, because they may have started before the store changed.
      if (!document.hidden && queryClient.isFetching() === 0) await refreshQueries();
      const delayMs = Math.max(POLL_INTERVAL_MS, (performance.now() - startMs) * BACKOFF_FACTOR);
      if (!isStopped) timer = setTimeout(pollStatus, delayMs);
    }

    if (isEnabled) void pollStatus();
    return () => {
      isStopped = true;
      clearTimeout(timer);
    };
  }, [isEnabled]);

  return isConnected;
}
