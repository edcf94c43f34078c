/**
 * Clones `original` with `overrides`, and preserves its prototype and non-enumerable properties.
 */
export function cloneWithOverrides<Value extends object>(
  original: Value,
  overrides: object,
): Value {
  const descriptors: PropertyDescriptorMap = Object.getOwnPropertyDescriptors(original);
  for (const [key, value] of Object.entries(overrides)) {
    descriptors[key] = {
      value,
      enumerable: descriptors[key]?.enumerable ?? false,
      writable: true,
      configurable: true,
    };
  }
  return Object.create(Object.getPrototypeOf(original), descriptors) as Value;
}
