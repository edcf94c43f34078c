// Flushes telemetry before a signal kills the process. A caught signal waits for the event loop, so
// SIGTERM and SIGINT are caught only while there is telemetry to send.
import { AsyncLocalStorage } from 'node:async_hooks';
import { constants } from 'node:os';
import { runSafely } from '@spanglass/core';
import { readClockMs } from '../export/token-bucket.ts';
import { takePendingSignal } from './pending-signals.ts';
import { createSignalHandles } from './signal-handles.ts';

export interface SignalGuardHooks {
  /** Ends the open spans and exports everything, synchronously. */
  endAndFlushSync(): void;
  /** Starts the exports that are due, and returns whether nothing is open or unacknowledged. */
  pollIdle(): boolean;
}

export interface SignalGuard {
  /** Catches SIGTERM and SIGINT until `pollIdle` returns true. Cheap when already active. */
  activate(): void;
  /** For the 'exit' event. Kills the process if a caught signal is still undispatched. */
  handleExit(): void;
}

const CAUGHT_SIGNALS = ['SIGTERM', 'SIGINT'];
const FATAL_SIGNALS = ['SIGTERM', 'SIGINT', 'SIGHUP', 'SIGQUIT'] as const;
const IDLE_POLL_INTERVAL_MS = 25;
const MAX_LOOP_ITERATION_MS = 1;

const isUnhandled = (signal: string): boolean => process.listenerCount(signal) === 0;

/** Node's default signal handler does this, and libuv does not reinstall that handler. */
function restoreTerminal(): void {
  const { isatty } = process.getBuiltinModule('node:tty');
  if (isatty(0) && process.stdin.isRaw) process.stdin.setRawMode(false);
}

/** Returns undefined in a worker, which gets no signals, and for PID 1, which they do not kill. */
export function installSignalGuard(hooks: SignalGuardHooks): SignalGuard | undefined {
  if (!process.getBuiltinModule('node:worker_threads').isMainThread || process.pid === 1)
    return undefined;
  // Read now, before a test runner installs fake timers.
  const { setImmediate, setTimeout } = globalThis;
  // Timers and handles must not retain the async context of the span that activated the guard.
  const runInStartupContext = AsyncLocalStorage.snapshot();
  const kill = process.kill.bind(process);
  const handles = createSignalHandles(CAUGHT_SIGNALS, (signal) => {
    flushBeforeTermination();
    kill(process.pid, signal);
  });
  let state: 'inactive' | 'active' | 'stopped' = 'inactive';
  let hasRecentActivity = false;
  let isFinalIteration = false;

  function stopCatching(): void {
    state = 'stopped';
    handles?.close();
  }

  function flushBeforeTermination(): void {
    // The handles stay open during the flush: npm forwards a Ctrl-C that its child also receives.
    hooks.endAndFlushSync();
    stopCatching();
    runSafely(restoreTerminal);
  }

  function scheduleIdleCheck(): void {
    hasRecentActivity = false;
    setTimeout(() => runSafely(checkIdle), IDLE_POLL_INTERVAL_MS).unref();
  }

  function checkIdle(): void {
    if (hasRecentActivity || !hooks.pollIdle()) scheduleIdleCheck();
    else setImmediate(deactivateAfterPoll, -Infinity);
  }

  /**
   * Closing a handle discards its undispatched signal. The event loop dispatches signals between two
   * immediates, so this closes the handles only if the previous immediate has just run.
   */
  function deactivateAfterPoll(previousImmediateMs: number): void {
    if (hasRecentActivity) return scheduleIdleCheck();
    const nowMs = readClockMs();
    if (nowMs - previousImmediateMs > MAX_LOOP_ITERATION_MS)
      return void setImmediate(deactivateAfterPoll, nowMs);
    handles?.close();
    state = 'inactive';
  }

  // A signal handle does not keep the event loop alive, so run one more iteration to dispatch its
  // signal. That emits 'beforeExit' again, which no listener of the application's may observe.
  process.prependListener('beforeExit', () => {
    isFinalIteration =
      !isFinalIteration && state === 'active' && process.listenerCount('beforeExit') === 1;
    if (isFinalIteration) setImmediate(() => {});
  });

  // A handler that has cleaned up, such as signal-exit's, raises the signal again and expects the
  // process to die inside that call. No 'exit' event follows.
  process.kill = (pid, signal) => {
    const sentSignal = signal || (signal === 0 ? 0 : 'SIGTERM');
    const name = FATAL_SIGNALS.find(
      (fatalSignal) => fatalSignal === sentSignal || constants.signals[fatalSignal] === sentSignal,
    );
    const targetsSelf = Number(pid) === process.pid || Number(pid) === 0;
    if (targetsSelf && name && isUnhandled(name)) flushBeforeTermination();
    return kill(pid, signal);
  };

  return {
    activate() {
      hasRecentActivity = true;
      if (state !== 'inactive' || !handles) return;
      state = 'active';
      runInStartupContext(() => {
        runSafely(handles.open);
        scheduleIdleCheck();
      });
    },
    handleExit() {
      const wasActive = state === 'active';
      stopCatching();
      const signal = wasActive && takePendingSignal(CAUGHT_SIGNALS.filter(isUnhandled));
      if (!signal) return;
      runSafely(restoreTerminal);
      kill(process.pid, signal);
    },
  };
}
