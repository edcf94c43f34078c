// The one extension point for features that reject a model or tool call, or supply its result.
import type { Context } from '@opentelemetry/api';
import type { Operation } from './operation.ts';
import type { PinnedProviders } from './providers.ts';
import { getSharedState } from './shared-state.ts';

/** Supplies the result of a function that must not run. */
export interface Substitute {
  /** The function is known to return no promise, so `getResult` applies. */
  isSynchronous: boolean;
  getResult(): unknown;
  resolveResult(this: void): Promise<unknown>;
}

export interface InterceptedToolCall {
  operation: Operation;
  name: string;
  /** Undefined where the framework hides the arguments. */
  arguments: unknown;
  /** The framework offers no way to reject the call, so a returned error is ignored. */
  cannotReject: boolean;
}

/** Every member is optional. A hook rejects a call by returning an error, and must not throw. */
export interface CallInterceptor {
  /**
   * Runs before a model call has a span. `isContinuation` is true for an SDK's call that performs
   * a framework's call, which has already passed this hook.
   */
  beforeModelCall?(parent: Context, isContinuation: boolean): Error | undefined;
  /** Runs once for each model call that is sent, however many layers observe it. */
  onModelCallStart?(parent: Context): void;
  /** Runs once the span of a tool call has started. */
  beforeToolCall?(call: InterceptedToolCall): Error | undefined;
  /** Supplies the result of a tool call, retrieval or memory operation that was not rejected. */
  substituteResult?(operation: Operation, input: unknown): Substitute;
  /** Runs before a call whose result cannot be substituted. `description` names the call. */
  beforeUninterceptableCall?(description: string): Error | undefined;
  /** Returns the error with which this interceptor has aborted the run of `context`, if it has. */
  getAbortError?(context: Context): Error | undefined;
  /** Handles an SDK's HTTP request, or passes it to `next`. */
  sendRequest?(next: typeof fetch, ...request: Parameters<typeof fetch>): Promise<Response>;
  /** No model request may reach the network, so an SDK that lacks `fetch` uses `sendRequest` too. */
  readonly isOffline?: boolean;
  /**
   * The providers that receive the telemetry of intercepted calls, instead of the application's.
   */
  readonly providers?: PinnedProviders;
}

type InterceptorResolver = () => CallInterceptor | undefined;

const resolvers = getSharedState('call-interceptors', () => new Map<string, InterceptorResolver>());

/** `resolve` returns the interceptor for the running code, if any. A `name` is registered once. */
export function registerCallInterceptor(name: string, resolve: InterceptorResolver): void {
  resolvers.set(name, resolve);
}

/** Calls `hook` on each active interceptor, in order of registration, until one returns a value. */
export function runInterceptors<Result>(
  hook: (interceptor: CallInterceptor) => Result | undefined,
): Result | undefined {
  for (const resolve of resolvers.values()) {
    const interceptor = resolve();
    const result = interceptor && hook(interceptor);
    if (result !== undefined) return result;
  }
  return undefined;
}
