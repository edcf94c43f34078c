import { getByteLength, TRUNCATION_MARKER, truncateText } from './truncate-text.ts';
import { toMediaLabel } from './media.ts';
import { memoize } from './memoize.ts';
import type { Redactor } from './redactor.ts';
import { isCredentialKey } from './rules/credential-keys.ts';

export interface JsonFragment {
  json: string;
  byteCount: number;
  truncated: boolean;
}

/** An exportable string: `text` is redacted or hashed, and `json` is its JSON literal. */
export interface Scalar extends JsonFragment {
  text: string;
}

export interface ScalarWriter {
  /** Redacts or hashes `text`. `key` is its JSON key. */
  writeContent(text: string, key: string): Scalar;
  /** Redacts `text`. Never hashes it. */
  writeLabel(text: string, key: string): Scalar;
  writeKey(text: string): Scalar & { isCredential: boolean };
  writeSecret(text: string): Scalar;
  writeNumber(value: number | bigint, key: string): JsonFragment;
}

const CACHE_CHARS = 400_000;
const MAX_KEY_CHARS = 1_024;

export function createScalar(text: string, truncated: boolean = false): Scalar {
  const json = JSON.stringify(text);
  return { text, json, byteCount: getByteLength(json), truncated };
}

export function createLiteralFragment(json: string): JsonFragment {
  return { json, byteCount: json.length, truncated: false };
}

/** Returns `scalar`, truncated with a marker if it exceeds `maxBytes`. */
export function limitScalar(scalar: Scalar, maxBytes: number): Scalar {
  return scalar.byteCount <= maxBytes ? scalar : truncateScalar(scalar, maxBytes);
}

export function truncateScalar(scalar: Scalar, maxBytes: number): Scalar {
  return createScalar(
    truncateText(scalar.text, maxBytes, (candidate) => getByteLength(JSON.stringify(candidate))),
    true,
  );
}

/** If `hashContent` is set, content text is hashed instead of redacted. */
export function createScalarWriter(
  redactor: Redactor,
  maxBytes: number,
  hashContent?: (text: string) => string,
): ScalarWriter {
  function redactToScalar(text: string, maxChars: number, key = ''): Scalar {
    const isTruncated = text.length > maxChars && toMediaLabel(text) === undefined;
    const redacted = redactor.redactPrefix(text, maxChars, key).toWellFormed();
    return createScalar(isTruncated ? redacted + TRUNCATION_MARKER : redacted, isTruncated);
  }

  // Memoized because a response recurs in the next request, and a truncated item is serialized
  // twice.
  const writeLabel = memoize(
    (text: string, key: string) => redactToScalar(text, maxBytes, key),
    CACHE_CHARS,
  );

  return {
    writeLabel,
    writeContent: hashContent ? (text) => createScalar(text && hashContent(text)) : writeLabel,
    writeKey: memoize(
      (text: string) => ({
        ...redactToScalar(text, MAX_KEY_CHARS),
        isCredential: isCredentialKey(text),
      }),
      CACHE_CHARS,
    ),
    writeSecret: (text) => createScalar(redactor.maskSecret(text)),
    writeNumber(value, key) {
      const digits = String(value);
      const redacted =
        digits.length > MAX_KEY_CHARS
          ? redactor.redactPrefix(digits, MAX_KEY_CHARS, key)
          : redactor.redactNumber(digits, key);
      return redacted === digits
        ? createLiteralFragment(digits)
        : createScalar(redacted, digits.length > MAX_KEY_CHARS);
    },
  };
}
