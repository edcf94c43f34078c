/** Returns the state `name` from `globalThis`, so that all copies of this package share it. */
export function getSharedState<State>(name: string, create: () => State): State {
  const registry = globalThis as Record<symbol, State | undefined>;
  return (registry[Symbol.for(`spanglass.v1.${name}`)] ??= create());
}
