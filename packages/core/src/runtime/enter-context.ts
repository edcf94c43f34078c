import type { AsyncLocalStorage } from 'node:async_hooks';
import { context as contextApi, type Context } from '@opentelemetry/api';

// API 1.10's `attach()` does this, but neither API 1.9 nor SDK 2 has it.
interface ContextApiInternals {
  _getContextManager(): { _asyncLocalStorage?: AsyncLocalStorage<Context> };
}

/**
 * Activates `context` for the rest of the current async execution, for frameworks that offer a
 * callback but no function to wrap. Does nothing unless the context manager uses
 * `AsyncLocalStorage`.
 */
export function enterContext(context: Context): Disposable {
  const storage = (contextApi as unknown as ContextApiInternals)._getContextManager()
    ._asyncLocalStorage;
  const previousContext = contextApi.active();
  storage?.enterWith(context);
  return { [Symbol.dispose]: () => storage?.enterWith(previousContext) };
}
