import { matchesSnapshot, type Snapshot, takeSnapshot } from './snapshot.ts';

/** The estimated memory overhead of an entry and of each leaf, in characters. */
const ENTRY_WEIGHT = 200;
const LEAF_WEIGHT = 8;
/** The maximum number of entries with the same fingerprint. */
const BUCKET_SIZE = 8;
const SAMPLED_VALUES = 16;
const SAMPLED_CHARS = 6;

interface Entry<Variant, Result> {
  snapshot: Snapshot;
  variant: Variant;
  result: Result;
}

/**
 * Memoizes `compute` by deep equality, so a mutated value is a cache miss and a copy is a cache
 * hit. An object's entry has the object's lifetime. Entries for strings and copies are kept in two
 * generations of `generationChars` each, and are evicted if unused. `variant` is compared with
 * `===`.
 */
export function memoize<Value, Result, Variant = void>(
  compute: (value: Value, variant: Variant) => Result,
  generationChars: number,
): (value: Value, variant: Variant) => Result {
  type CacheEntry = Entry<Variant, Result>;
  const entriesByObject = new WeakMap<object, CacheEntry>();
  let youngGeneration = new Map<number, CacheEntry[]>();
  let oldGeneration = new Map<number, CacheEntry[]>();
  let youngWeight = 0;

  const matchesEntry = (entry: CacheEntry, value: Value, variant: Variant): boolean =>
    entry.variant === variant && matchesSnapshot(value, entry.snapshot);

  function storeEntry(fingerprint: number, entry: CacheEntry): void {
    const { charCount, leaves, isPlain } = entry.snapshot;
    const weight = ENTRY_WEIGHT + charCount + leaves.length * LEAF_WEIGHT;
    if (!isPlain || weight > generationChars) return;
    if ((youngWeight += weight) > generationChars)
      [oldGeneration, youngGeneration, youngWeight] = [youngGeneration, new Map(), weight];
    const bucket = youngGeneration.get(fingerprint);
    if (!bucket) youngGeneration.set(fingerprint, [entry]);
    else if (bucket.unshift(entry) > BUCKET_SIZE) bucket.pop();
  }

  return (value, variant) => {
    const isObject = typeof value === 'object' && value !== null;
    const objectEntry = isObject ? entriesByObject.get(value) : undefined;
    if (objectEntry && matchesEntry(objectEntry, value, variant)) return objectEntry.result;
    const fingerprint = computeFingerprint(value);
    for (const entry of youngGeneration.get(fingerprint) ?? [])
      if (matchesEntry(entry, value, variant)) return entry.result;
    let entry = oldGeneration
      .get(fingerprint)
      ?.find((candidate) => matchesEntry(candidate, value, variant));
    if (!entry) {
      const result = compute(value, variant);
      const snapshot = takeSnapshot(value);
      if (!snapshot) return result;
      entry = { snapshot, variant, result };
      if (isObject) entriesByObject.set(value, entry);
    }
    storeEntry(fingerprint, entry);
    return entry.result;
  };
}

let remainingSampleCount = 0;

/**
 * Returns the same hash for equal values. It samples characters, because a Map hashes all of a new
 * string.
 */
function computeFingerprint(value: unknown): number {
  remainingSampleCount = SAMPLED_VALUES;
  try {
    return sampleValue(value, 0) >> 2;
  } catch {
    return 0;
  }
}

const mixHash = (fingerprint: number, part: number): number =>
  Math.imul(fingerprint ^ part, 0x9e3779b1);

function sampleValue(value: unknown, seed: number): number {
  let fingerprint = seed;
  if (typeof value === 'string') {
    const step = Math.ceil(value.length / SAMPLED_CHARS);
    for (let offset = value.length - 1; offset >= 0; offset -= step)
      fingerprint = mixHash(fingerprint, value.charCodeAt(offset));
    return mixHash(fingerprint, value.length);
  }
  if (typeof value === 'number') return mixHash(fingerprint, value);
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return fingerprint;
  if (Array.isArray(value)) {
    for (let index = 0; index < value.length && remainingSampleCount-- > 0; index++)
      fingerprint = sampleValue(value[index], fingerprint);
    return mixHash(fingerprint, value.length);
  }
  for (const key in value) {
    if (remainingSampleCount-- <= 0) break;
    fingerprint = sampleValue(value[key as never], fingerprint);
  }
  return fingerprint;
}
