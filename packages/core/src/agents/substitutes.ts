// Applies an interceptor's substitute result in the form that a tool's caller expects.
import { isAsyncFunction, isGeneratorFunction } from 'node:util/types';
import { context } from '@opentelemetry/api';
import { wrapMethod } from '../patching/wrap-method.ts';
import { runInterceptors, type Substitute } from '../runtime/call-interceptors.ts';
import { getRunContext } from '../runtime/operation.ts';
import { checkUninterceptableCall } from '../runtime/rejections.ts';
import { getSharedState } from '../runtime/shared-state.ts';

/** The instrumentors whose framework calls tools itself, and which have patched that call. */
export const interceptableToolSources: Set<string> = getSharedState(
  'tool-callers',
  () => new Set<string>(),
);

/** Whether an interceptor supplies the results of the running code's tools, so that none may run. */
export const isSubstitutingResults = (): boolean =>
  runInterceptors((interceptor) => (interceptor.substituteResult ? true : undefined)) === true;

async function* yieldSubstitute(substitute: Substitute): AsyncGenerator {
  yield await substitute.resolveResult();
}

/** Returns the result as `fn` would have: synchronously, as a promise, or as a generator. */
export function invokeSubstitute(fn: unknown, substitute: Substitute): unknown {
  if (!isAsyncFunction(fn))
    return substitute.isSynchronous ? substitute.getResult() : substitute.resolveResult();
  return isGeneratorFunction(fn) ? yieldSubstitute(substitute) : substitute.resolveResult();
}

/**
 * Makes the `method` that a framework calls on `tool` return the substitute result, so that the
 * framework's own validation and formatting still run. Returns false if it cannot be wrapped.
 */
export function interceptToolMethod(
  instrumentor: string,
  tool: unknown,
  method: string,
  formatResult: (result: unknown) => unknown = (result) => result,
): boolean {
  return wrapMethod(instrumentor, tool, method, (original, self, parameters) => {
    if (!isSubstitutingResults()) return original.apply(self, parameters);
    const substitute = getRunContext(context.active())?.operation?.owner.substitute;
    return substitute
      ? substitute.resolveResult().then(formatResult)
      : Promise.reject(checkUninterceptableCall());
  });
}
