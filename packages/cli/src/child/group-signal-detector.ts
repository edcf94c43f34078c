import { spawn } from 'node:child_process';

export interface GroupSignalDetector {
  /** Whether the last signal was sent to the whole process group. Call it only once. */
  wasGroupSignaled(): Promise<boolean>;
}

/**
 * Ctrl-C signals the whole process group, and `kill PID` only this process. Node does not expose a
 * signal's sender, so an idle `cat` in the group detects which: it echoes only if it did not
 * receive the signal. Always forwarding would deliver Ctrl-C twice, which many programs treat as a
 * forced exit. Never forwarding would ignore `kill PID`. A separate process group would detach the
 * command from its terminal.
 */
export function startGroupSignalDetector(): GroupSignalDetector {
  const catProcess = spawn('cat', { stdio: ['pipe', 'pipe', 'ignore'] });
  const detectionResult = new Promise<boolean>((resolve) => {
    catProcess.stdout.once('data', () => resolve(false));
    catProcess.once('close', (_, signal) => resolve(signal !== null));
    // Windows has no `cat`, and its console sends every signal to every process.
    catProcess.once('error', () => resolve(process.platform === 'win32'));
  });
  catProcess.stdin.on('error', () => {});
  return {
    wasGroupSignaled() {
      catProcess.stdin.end('.');
      return detectionResult;
    },
  };
}
