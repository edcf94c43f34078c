import { context as contextApi, type Context } from '@opentelemetry/api';
import { tryRead } from '@spanglass/protocols';
import { runInterceptors } from './call-interceptors.ts';
import { getCauseChain } from './failure.ts';

/** Rejects on the next event loop turn, so that a retry loop cannot starve the event loop. */
export const rejectOnNextTurn = (error: Error): Promise<never> =>
  new Promise((_, reject) => setImmediate(reject, error));

/** Returns the error to throw instead of running a call that no interceptor could be applied to. */
export const checkUninterceptableCall = (description: string = 'a tool'): Error | undefined =>
  runInterceptors((interceptor) => interceptor.beforeUninterceptableCall?.(description));

/** Returns the error that every further call of an aborted run is rejected with. */
export const getAbortError = (context: Context = contextApi.active()): Error | undefined =>
  runInterceptors((interceptor) => interceptor.getAbortError?.(context));

/** Whether `error` is the abort error of the run of `context`, or an SDK's wrapper around it. */
export function isCausedByAbort(error: unknown, context: Context): boolean {
  const abortError = getAbortError(context);
  if (!abortError) return false;
  return (
    tryRead(() => getCauseChain(error).some((cause: unknown) => cause === abortError)) === true
  );
}
