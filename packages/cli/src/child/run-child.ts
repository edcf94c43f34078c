import { spawn } from 'node:child_process';
import { constants } from 'node:os';
import { escapeLine } from '@spanglass/views';
import { startGroupSignalDetector } from './group-signal-detector.ts';

export interface ChildExit {
  code: number | null;
  signal: NodeJS.Signals | null;
  /** Whether a signal was received. If so, the child's own subprocesses may still be exiting. */
  wasInterrupted: boolean;
}

const FORWARDED_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT', 'SIGUSR1', 'SIGUSR2'] as const;

/** The exit codes that POSIX shells use. */
const NOT_FOUND_EXIT_CODE = 127;
const NOT_EXECUTABLE_EXIT_CODE = 126;

/**
 * Runs `command` with inherited stdio, and delivers each of `FORWARDED_SIGNALS` to it exactly once.
 * Those signals no longer terminate this process, so the caller must call `propagateExit`.
 */
export async function runChild(
  command: string,
  args: string[],
  env: NodeJS.ProcessEnv,
): Promise<ChildExit> {
  let detector = startGroupSignalDetector();
  let wasInterrupted = false;
  let hasExited = false;
  for (const signal of FORWARDED_SIGNALS) {
    process.on(signal, () => {
      if (hasExited) return;
      wasInterrupted = true;
      const detection = detector.wasGroupSignaled();
      detector = startGroupSignalDetector();
      void detection.then((wasDelivered) => wasDelivered || child.kill(signal));
    });
  }
  const child = spawn(command, args, { stdio: 'inherit', env });
  const exitStatus = await new Promise<Omit<ChildExit, 'wasInterrupted'>>((resolve) => {
    child.once('exit', (code, signal) => resolve({ code, signal }));
    child.on('error', (error: NodeJS.ErrnoException) => {
      if (child.pid !== undefined) return;
      const isMissing = error.code === 'ENOENT';
      console.error(
        `spanglass: ${escapeLine(command)}: ${isMissing ? 'command not found' : `cannot be run (${error.code})`}`,
      );
      resolve({ code: isMissing ? NOT_FOUND_EXIT_CODE : NOT_EXECUTABLE_EXIT_CODE, signal: null });
    });
  });
  hasExited = true;
  await detector.wasGroupSignaled();
  return { ...exitStatus, wasInterrupted: wasInterrupted || exitStatus.signal !== null };
}

/** Exits with the child's code or signal. Uses 128 + n if the signal is ignored, as for PID 1. */
export function propagateExit({ code, signal }: ChildExit): void {
  process.exitCode = signal ? 128 + constants.signals[signal] : (code ?? 1);
  if (!signal) return;
  // Removing the last listener restores the default action, even for a signal that Node ignores.
  if (signal !== 'SIGKILL') process.on(signal, () => {}).removeAllListeners(signal);
  process.kill(process.pid, signal);
}
