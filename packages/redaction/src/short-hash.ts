import { toCanonicalForm } from './canonical-form.ts';
import { hashToLetters } from './hashes.ts';
import { memoize } from './memoize.ts';

const CACHE_CHARS = 750_000;

/**
 * Returns an unkeyed hash for detecting changes to a system prompt or tool list. Ignores key order.
 */
export const computeShortHash: (value: unknown) => string = memoize(
  (value: unknown) => hashToLetters(toCanonicalForm(value).text),
  CACHE_CHARS,
);
