import { randomBytes } from 'node:crypto';
import type { Message } from '@spanglass/semconv';
import { getByteLength, TRUNCATION_MARKER, truncateText } from './truncate-text.ts';
import { createKeyedHash, KEYED_HASH } from './hashes.ts';
import { CARD_NUMBER_FORMAT, NUMERIC_ID } from './identities.ts';
import { MIN_JSON_BYTES, writeJson } from './json-writer.ts';
import { createListWriter } from './list-writer.ts';
import { toJsonView } from './json-view.ts';
import { createRedactor } from './redactor.ts';
import { isCredentialKey } from './rules/credential-keys.ts';
import { createScalarWriter } from './scalar-writer.ts';
import { compileUserPatterns, type RedactionPattern } from './user-patterns.ts';

export const DEFAULT_MAX_CONTENT_BYTES = 65_536;
/** The maximum input length that `redact` and `sanitizeIdentity` scan. */
const MAX_LABEL_CHARS = 262_144;
/** Replaces text that must be hashed when no hash key is configured. */
const WITHHELD_MARKER = '[withheld]';

/** Whether `text` is a keyed hash or `WITHHELD_MARKER`. The Collector encloses both in quotes. */
export function isWithheld(text: string): boolean {
  const unquoted = text.replace(/^"(.*)"$/, '$1');
  return unquoted === WITHHELD_MARKER || new RegExp(`^${KEYED_HASH.pattern}$`).test(unquoted);
}

export interface CapturedContent {
  text: string;
  truncated: boolean;
}

export interface PrivacyFilterOptions {
  hashKey?: string | undefined;
  patterns?: RedactionPattern[] | undefined;
  /** The maximum size of each captured text, in UTF-8 bytes. Default: 65,536. */
  maxBytes?: number | undefined;
  hashPrompts?: boolean | undefined;
  /** Called each time a value is withheld because `hashKey` is not set. */
  onMissingKey?: (() => void) | undefined;
}

/** No method throws, mutates its input, calls `toJSON` or advances an iterator. */
export interface PrivacyFilter {
  /** Redacts a name, label or stack trace. Never hashes it. */
  redact(text: string): string;
  /** Redacts a third-party attribute value, using `key` as context. Never truncates it. */
  redactAttribute(key: string, text: string): string;
  /** Redacts or hashes `text`, and truncates it to `maxBytes`. */
  captureText(text: string): CapturedContent;
  /** Serializes `value` as redacted or hashed JSON, which remains valid if it is truncated. */
  captureJson(value: unknown): CapturedContent;
  /**
   * Serializes the last messages that fit. Results are cached by `convert`, so reuse that function.
   */
  captureMessages<T>(
    source: readonly T[],
    convert: (item: T) => Message | Message[] | undefined,
  ): CapturedContent;
  /**
   * Serializes the first tool definitions, instruction parts, documents or memory records that fit.
   */
  captureList(items: readonly object[]): CapturedContent;
  /**
   * Returns a non-sensitive id unchanged. Otherwise returns its keyed hash, or undefined without a
   * key.
   */
  sanitizeIdentity(value: string): string | undefined;
  /** Like `sanitizeIdentity`, but also applies the redaction rules to numeric values. */
  sanitizeAuditValue(value: string): string | undefined;
  /** Returns undefined if `hashKey` is not set or `value` cannot be read completely. */
  computeKeyedHash(value: unknown): string | undefined;
}

let processKey: string | undefined;

/** Throws only for an invalid pattern. */
export function createPrivacyFilter(options: PrivacyFilterOptions = {}): PrivacyFilter {
  const { hashKey, patterns = [], hashPrompts, onMissingKey } = options;
  const maxBytes = Math.max(
    MIN_JSON_BYTES,
    Math.floor(options.maxBytes || DEFAULT_MAX_CONTENT_BYTES),
  );
  const hashValue = hashKey ? createKeyedHash(hashKey) : () => undefined;
  const placeholderKey = hashKey || (processKey ??= randomBytes(16).toString('hex'));
  const userRules = compileUserPatterns(patterns);
  const redactor = createRedactor(placeholderKey, userRules);

  function hashOrReportMissingKey(text: string): string | undefined {
    if (!hashKey) onMissingKey?.();
    return hashValue(text);
  }

  const hashContent = hashPrompts
    ? (text: string) => hashOrReportMissingKey(text) ?? WITHHELD_MARKER
    : undefined;
  const scalarWriter = createScalarWriter(redactor, maxBytes, hashContent);
  const listWriter = createListWriter(scalarWriter, maxBytes);
  const redactLabel = (text: string): string =>
    redactor.redactPrefix(text, MAX_LABEL_CHARS) +
    (text.length > MAX_LABEL_CHARS ? TRUNCATION_MARKER : '');
  const hashIfSensitive = (text: string): string | undefined =>
    redactLabel(text) === text ? text : hashOrReportMissingKey(text);
  const matchesUserPattern = (text: string): boolean =>
    userRules.some((rule) => rule.inProcess.some(({ pattern }) => text.search(pattern) >= 0));

  return {
    redact: (text) => redactLabel(coerceToString(text)),
    redactAttribute: (key, text) =>
      isCredentialKey(key) ? redactor.maskSecret(text) : redactor.redactText(text, key),
    captureText(value) {
      const { text, byteCount, truncated } = scalarWriter.writeContent(coerceToString(value), '');
      if (byteCount <= maxBytes || getByteLength(text) <= maxBytes) return { text, truncated };
      return { text: truncateText(text, maxBytes, getByteLength), truncated: true };
    },
    captureJson: (value) => toCapturedContent(writeJson(toJsonView(value), maxBytes, scalarWriter)),
    captureMessages: (source, convert) =>
      toCapturedContent(listWriter.writeLastItems(source, convert)),
    captureList: (items) => toCapturedContent(listWriter.writeFirstItems(items)),
    sanitizeIdentity(value) {
      const text = coerceToString(value);
      const isPlainNumber =
        NUMERIC_ID.test(text) && !CARD_NUMBER_FORMAT.test(text) && !matchesUserPattern(text);
      return isPlainNumber ? text : hashIfSensitive(text);
    },
    sanitizeAuditValue: (value) => hashIfSensitive(coerceToString(value)),
    computeKeyedHash: hashValue,
  };
}

function toCapturedContent({
  json,
  truncated,
}: {
  json: string;
  truncated: boolean;
}): CapturedContent {
  return { text: json, truncated };
}

/** JavaScript callers may pass numbers or other types for a `string` parameter. */
function coerceToString(value: unknown): string {
  const view = toJsonView(value);
  return view === undefined || typeof view === 'object' ? '' : String(view);
}
