import { hash } from 'node:crypto';
import { toCanonicalForm, MAX_CANONICAL_CHARS } from './canonical-form.ts';

/**
 * The keyed hash of a string is `hk_<key id>_<digest>`, where, in lowercase hex over UTF-8:
 *
 *     key id = the first 6 characters of SHA-256("spanglass-key-id:" + key)
 *     digest = the first 24 characters of SHA-256(key + ":" + value)
 *
 * OTTL has no HMAC, and truncating the digest prevents length extension. In OTTL it is:
 *
 *     Concat(["hk",
 *       Substring(SHA256(Concat(["spanglass-key-id", KEY], ":")), 0, 6),
 *       Substring(SHA256(Concat([KEY, value], ":")), 0, 24)], "_")
 *
 * Any other value is hashed in its canonical form, with "|" in place of ":".
 */
export const KEYED_HASH = {
  prefix: 'hk',
  keyIdLabel: 'spanglass-key-id',
  separator: ':',
  keyIdLength: 6,
  digestLength: 24,
  /** Matches a keyed hash. Valid in JavaScript and in RE2. */
  pattern: 'hk_[0-9a-f]{6}_[0-9a-f]{24}',
} as const;

/**
 * The returned function yields undefined for a value that cannot be read completely, because
 * different values could otherwise have the same hash.
 */
export function createKeyedHash(key: string): (value: unknown) => string | undefined {
  const { prefix, keyIdLabel, separator, keyIdLength, digestLength } = KEYED_HASH;
  const keyId = hash('sha256', keyIdLabel + separator + key).slice(0, keyIdLength);
  const formatDigest = (text: string): string =>
    `${prefix}_${keyId}_${hash('sha256', key + text).slice(0, digestLength)}`;
  return (value) => {
    if (typeof value === 'string')
      return value.length > MAX_CANONICAL_CHARS ? undefined : formatDigest(separator + value);
    const { text, isComplete } = toCanonicalForm(value);
    return isComplete ? formatDigest(`|${text}`) : undefined;
  };
}

/** Returns a hash of `length` lowercase letters, so that no number rule can match it. */
export function hashToLetters(text: string, length: number = 12): string {
  const digest = hash('sha256', text, 'binary');
  let letters = '';
  for (let index = 0; index < length; index++) {
    letters += String.fromCharCode(97 + (digest.charCodeAt(index) % 26));
  }
  return letters;
}
