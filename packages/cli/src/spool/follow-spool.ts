import { setTimeout as sleep } from 'node:timers/promises';
import { drainWithProgress } from './drain-with-progress.ts';
import type { SpoolReader } from './spool-reader.ts';

const POLL_INTERVAL_MS = 250;
/** Limits the final wait if a surviving process keeps writing segments. */
const MAX_LINGER_MS = 5000;

/**
 * Stores segments as they appear. The returned function stores the remaining ones, and resolves
 * once no segment has appeared for `idleTimeoutMs`.
 */
export function followSpool(reader: SpoolReader): (idleTimeoutMs: number) => Promise<void> {
  const controller = new AbortController();
  const { signal } = controller;

  async function pollUntilAborted(): Promise<void> {
    while (await sleep(POLL_INTERVAL_MS, true, { signal }).catch(() => false))
      await reader.drain({ signal });
  }

  const polling = pollUntilAborted();
  return async (idleTimeoutMs) => {
    controller.abort();
    await polling;
    await drainWithProgress(reader);
    const deadline = Date.now() + MAX_LINGER_MS;
    while (reader.isDrained && Date.now() < deadline) {
      await sleep(idleTimeoutMs);
      if ((await drainWithProgress(reader)) === 0) return;
    }
  };
}
