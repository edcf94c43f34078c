export interface ProgressReporter {
  show(text: string): void;
  /** Call before printing anything else. */
  clear(): void;
}

/** Writes to stderr: one updating line on a terminal, otherwise a new line every 2 seconds. */
export function createProgress(): ProgressReporter {
  const { isTTY } = process.stderr;
  const intervalMs = isTTY ? 100 : 2000;
  let lastUpdateMs = -Infinity;
  const clearProgress = (): void => {
    if (isTTY) process.stderr.write('\r\u001B[K');
  };
  return {
    show(text) {
      if (performance.now() - lastUpdateMs < intervalMs) return;
      lastUpdateMs = performance.now();
      clearProgress();
      process.stderr.write(isTTY ? text : `${text}\n`);
    },
    clear: clearProgress,
  };
}
