import {
  type Finding,
  findSensitiveValues,
  PLACEHOLDER_OR_HASH_PATTERN,
} from './find-sensitive.ts';
import { hashToLetters } from './hashes.ts';
import { mapJsonText, parseJsonText } from './json-text.ts';
import { toMediaLabel, replaceEmbeddedMedia } from './media.ts';
import { isCredentialValue } from './rules/credential-keys.ts';
import type { RedactionRule } from './rules/rule.ts';

/**
 * The number of characters scanned beyond `maxChars`, to detect a value that spans the boundary.
 */
const LOOKAHEAD_CHARS = 4_096;
/**
 * Masking a value can make an adjacent value match, so masking repeats until there are no findings.
 */
const MAX_PASSES = 4;
/** The maximum nesting depth of JSON text inside JSON strings. */
const MAX_QUOTING_DEPTH = 6;
const EMPTY_OR_PLACEHOLDER = new RegExp(String.raw`^(?:${PLACEHOLDER_OR_HASH_PATTERN}|)$`);

export interface Redactor {
  /** Redacts all of `text`. `key` is its JSON key, which the rules use as context. */
  redactText(text: string, key?: string): string;
  /** Redacts the first `maxChars` characters of `text`, masking a value that spans the boundary. */
  redactPrefix(text: string, maxChars: number, key?: string): string;
  /** Redacts the source text of a JSON number. */
  redactNumber(digits: string, key: string): string;
  /** Returns the placeholder for `text`, which is known to be a credential. */
  maskSecret(text: string): string;
}

export function createRedactor(hashKey: string, userRules: readonly RedactionRule[]): Redactor {
  function createPlaceholder(name: string, value: string): string {
    return `[${name}_${hashToLetters(`${hashKey}#${value}`, 10)}]`;
  }

  function maskSecret(text: string): string {
    if (EMPTY_OR_PLACEHOLDER.test(text)) return text;
    return createPlaceholder('SECRET', text.slice(0, 65_536));
  }

  function maskFindings(text: string, findings: Finding[]): string {
    let masked = '';
    let offset = 0;
    for (const { start, end, rule, value } of findings) {
      masked +=
        text.slice(offset, start) + createPlaceholder(rule.name, rule.normalize?.(value) ?? value);
      offset = end;
    }
    return masked + text.slice(offset);
  }

  function redactPlainText(text: string, key: string, isNumber = false): string {
    let redacted = text;
    for (let pass = 0; pass < MAX_PASSES; pass++) {
      const findings = findSensitiveValues(redacted, key, userRules, isNumber);
      if (findings.length === 0) break;
      redacted = maskFindings(redacted, findings);
    }
    return redacted;
  }

  function redactNumber(digits: string, key: string): string {
    // A number under `token` is a tokenizer's id.
    if (isCredentialValue(key, digits) && !/token$/i.test(key)) return maskSecret(digits);
    return redactPlainText(digits, key, true);
  }

  function redactText(text: string, key = '', quotingDepth = 0): string {
    if (key && isCredentialValue(key, text)) return maskSecret(text);
    const label = toMediaLabel(text);
    if (label) return label;
    const parsed = quotingDepth < MAX_QUOTING_DEPTH ? parseJsonText(text) : undefined;
    if (parsed !== undefined) {
      return mapJsonText(
        text,
        parsed,
        (scalar, name, isSecret, isNumber) => {
          if (isSecret) return maskSecret(scalar);
          return isNumber ? redactNumber(scalar, name) : redactText(scalar, name, quotingDepth + 1);
        },
        key,
      );
    }
    return replaceEmbeddedMedia(redactPlainText(text, key), false);
  }

  function redactPrefix(text: string, maxChars: number, key = ''): string {
    if (text.length <= maxChars || isCredentialValue(key, text)) return redactText(text, key);
    const label = toMediaLabel(text);
    if (label) return label;
    const findings = findSensitiveValues(text.slice(0, maxChars + LOOKAHEAD_CHARS), key, userRules);
    const prefixFindings = findings.filter(({ start }) => start < maxChars);
    return replaceEmbeddedMedia(
      redactPlainText(maskFindings(text.slice(0, maxChars), prefixFindings), key),
      true,
    );
  }

  return { redactText, redactPrefix, redactNumber, maskSecret };
}
