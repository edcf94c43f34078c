const MAX_ENTRIES = 2000;

/**
 * Memoizes `compute`, and clears the cache when it has `MAX_ENTRIES` keys. `lru-cache` is not used
 * here because loading it adds about 3 ms to application startup, and its lookups take 3 to 4
 * times as long as those of a Map.
 */
export function memoizeByString<Value>(compute: (key: string) => Value): (key: string) => Value {
  const cache = new Map<string, Value>();
  return (key) => {
    const cachedValue = cache.get(key);
    if (cachedValue !== undefined) return cachedValue;
    if (cache.size >= MAX_ENTRIES) cache.clear();
    const value = compute(key);
    cache.set(key, value);
    return value;
  };
}
