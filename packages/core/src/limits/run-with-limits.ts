import { isPromise } from 'node:util/types';
import type { RunGuard } from './run-guard.ts';

/** Calls `callback`, and throws the limit error of `guard` even if `callback` caught it. */
export function runWithLimits<Result>(callback: () => Result, guard: RunGuard | undefined): Result {
  if (!guard) return callback();
  const returnUnlessLimited = <Value>(value: Value): Value => {
    if (guard.error) throw guard.error;
    return value;
  };
  const throwLimitOrError = (error: unknown): never => {
    throw guard.error ?? error;
  };
  let result: Result;
  try {
    result = callback();
  } catch (error) {
    return throwLimitOrError(error);
  }
  if (!isPromise(result) || result.constructor.name !== 'Promise') return result;
  const timeoutPromise = new Promise((_, reject) => {
    guard.signal.addEventListener('abort', () => {
      // The callback may be awaiting a promise that never settles.
      if (guard.error?.limit === 'durationMs') setImmediate(reject, guard.error);
    });
  });
  guard.isCallbackRunning = true;
  const resultPromise = result
    .then(returnUnlessLimited, throwLimitOrError)
    .finally(() => (guard.isCallbackRunning = false));
  return Promise.race([resultPromise, timeoutPromise]) as Result;
}
