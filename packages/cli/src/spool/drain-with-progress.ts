import type { SpoolReader } from './spool-reader.ts';

// A smaller backlog is stored within about 2 seconds, so it prints no progress.
const MIN_REPORTED_BYTES = 16 * 2 ** 20;
const STOP_SIGNALS = ['SIGINT', 'SIGTERM'] as const;
const CLEAR_LINE = '\r\u001b[K';

const formatMegabytes = (byteCount: number): string => (byteCount / 1e6).toFixed(0);

/** Like `reader.drain()`. A large backlog shows progress on standard error, and a signal stops it. */
export async function drainWithProgress(reader: SpoolReader): Promise<number> {
  const { isTTY } = process.stderr;
  const controller = new AbortController();
  const abortDrain = (): void => controller.abort();
  let printedDecile: number | undefined;

  function printProgress(storedBytes: number, totalBytes: number): void {
    if (totalBytes < MIN_REPORTED_BYTES) return;
    if (printedDecile === undefined) for (const name of STOP_SIGNALS) process.on(name, abortDrain);
    const decile = Math.floor((10 * storedBytes) / totalBytes);
    const line = `spanglass: storing telemetry, ${formatMegabytes(storedBytes)} of ${formatMegabytes(totalBytes)} MB`;
    // Unlike `process.stderr.write`, `console.error` ignores write errors after a terminal hangup.
    if (isTTY)
      console.error(`${printedDecile === undefined ? '' : '\u001b[A'}${CLEAR_LINE}${line}`);
    else if (decile !== printedDecile) console.error(line);
    printedDecile = decile;
  }

  try {
    return await reader.drain({ onProgress: printProgress, signal: controller.signal });
  } finally {
    for (const name of STOP_SIGNALS) process.off(name, abortDrain);
  }
}
