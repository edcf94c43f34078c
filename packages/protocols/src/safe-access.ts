/**
 * Returns `read()`, or undefined if it throws. It logs no warning, because a throwing getter on an
 * application's value is not an instrumentation error.
 */
export function tryRead<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** Returns the property of `root` at `path`, or undefined if an intermediate value is nullish. */
export function getNestedProperty(root: unknown, path: readonly string[]): unknown {
  return path.reduce(
    (parent, key) => (parent as Record<string, unknown> | null | undefined)?.[key],
    root,
  );
}
