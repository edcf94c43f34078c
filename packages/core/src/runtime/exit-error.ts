import { tryRead } from '@spanglass/protocols';
import { getErrorType, getErrorMessage } from './failure.ts';
import { getSharedState } from './shared-state.ts';

const state = getSharedState<{ uncaught?: unknown }>('exit', () => ({}));

/** Records an uncaught exception as the cause of a process exit in the same event loop turn. */
export function recordUncaughtError(error: unknown): void {
  state.uncaught = error;
  setImmediate(() => (state.uncaught = undefined)).unref();
}

/** Creates the error for a run that is still open when the process exits. */
export function createExitError(): object {
  const { uncaught: error } = state;
  const name = 'ProcessExit';
  const crashError = tryRead(() => {
    if (error === undefined) return undefined;
    const code = getErrorType({ kind: 'error', error });
    return { name, code, message: getErrorMessage(error), stack: (error as Error).stack };
  });
  return crashError ?? { name, message: 'The process ended before the run did.' };
}
