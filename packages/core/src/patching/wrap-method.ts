import { getSharedState } from '../runtime/shared-state.ts';
import { warnConflictingInstrumentation } from './patch-warnings.ts';

export type Method = (this: unknown, ...parameters: unknown[]) => unknown;
export type Interceptor = (original: Method, self: unknown, parameters: unknown[]) => unknown;

/** The names of the enabled instrumentors. */
export const enabledInstrumentors: Set<string> = getSharedState('enabled', () => new Set<string>());

// Not stored on the wrapper, because another instrumentation may wrap the method again.
const wrappedKeys = getSharedState('wrapped', () => new WeakMap<object, Set<PropertyKey>>());

// OpenTelemetry's `InstrumentationBase`, which most instrumentations extend, sets `__wrapped`.
const isThirdPartyWrapper = (method: unknown): boolean =>
  (method as { __wrapped?: unknown } | undefined)?.__wrapped === true;

/**
 * Routes calls of `target[key]` through `intercept` while `instrumentor` is enabled. It is
 * idempotent. Returns false if the method is missing or cannot be redefined.
 */
export function wrapMethod(
  instrumentor: string,
  target: unknown,
  key: PropertyKey,
  intercept: Interceptor,
): boolean {
  const methodOwner = target as Record<PropertyKey, Method | undefined> | null | undefined;
  const original = methodOwner?.[key];
  if (!methodOwner || typeof original !== 'function') return false;
  const keys = wrappedKeys.get(methodOwner) ?? new Set();
  if (keys.has(key)) return true;
  let wasCalled = false;
  const wrapper: Method = function (...parameters) {
    if (!enabledInstrumentors.has(instrumentor)) return original.apply(this, parameters);
    if (!wasCalled) {
      wasCalled = true;
      if (isThirdPartyWrapper(original) || isThirdPartyWrapper(methodOwner[key]))
        warnConflictingInstrumentation(instrumentor);
    }
    return intercept(original, this, parameters);
  };
  Object.defineProperties(wrapper, {
    name: { value: original.name },
    length: { value: original.length },
  });
  if (
    !Reflect.defineProperty(methodOwner, key, {
      value: wrapper,
      writable: true,
      configurable: true,
    })
  )
    return false;
  wrappedKeys.set(methodOwner, keys.add(key));
  return true;
}

/** Returns the object in the prototype chain of `target` that has the own property `key`. */
export function findPropertyOwner(target: unknown, key: PropertyKey): object | undefined {
  for (
    let candidate = target;
    candidate && candidate !== Object.prototype;
    candidate = Object.getPrototypeOf(candidate)
  ) {
    if (Object.hasOwn(candidate, key)) return candidate;
  }
  return undefined;
}
