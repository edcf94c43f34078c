// Redacts a value that Spanglass did not write, using the syntax that its key implies.
import { containsObservedText, getPolicy } from '@spanglass/core';
import { tryRead } from '@spanglass/protocols';
import { type CapturedContent, parseJsonText } from '@spanglass/redaction';

/** OpenTelemetry's HTTP conventions use this word for a removed part of a URL. */
const REDACTED = 'REDACTED';
const URL_KEY = /^(url\.(full|original|path|query)|http\.(url|target))$/;
const SQL_KEY = /^db\.(statement|query\.text)$/;
const HEADER_KEY = /\.(headers?|(request|response)\.metadata)\./;
/** Broader than the redaction rules: the name of a header or a parameter is sufficient to mask its value. */
const CREDENTIAL_NAME =
  /(auth|authorization|token|key|keyid|secret|pass|password|passwd|pwd|signature|cookie|credentials?|session|sessionid|jwt|assertion)$|^(sig|code)$/i;
const URL_USER_INFO = /(?<=^[a-z][a-z\d+.-]*:\/\/)[^/?#]*@/i;
const URL_COMPONENT = /([?&#;][^?&#;=]*=)([^&#]*)|(?<=\/)[^/?#]+|[?&#][^&#]+/g;
const SQL_STRING = /'(?:[^']|'')*'/g;

/** Spaces in a URL's query, or in an SQL literal, mean text that a person or a model wrote. */
const isFreeText = (text: string): boolean => /\S\s+\S|[^\0-\x7f]{8}/.test(text);

const maskCredential = (text: string): string =>
  getPolicy().privacy.redactAttribute('password', text);

function redactUrlComponent(component: string, name: string | undefined): string {
  if (component !== '' && name !== undefined && CREDENTIAL_NAME.test(name))
    return maskCredential(component);
  const encodedText = name === undefined ? component : component.replaceAll('+', ' ');
  const decoded = tryRead(() => decodeURIComponent(encodedText)) ?? encodedText;
  const isPrivate =
    isFreeText(decoded) ||
    containsObservedText(decoded) ||
    (decoded !== component && getPolicy().privacy.redact(decoded) !== decoded);
  return isPrivate ? REDACTED : component;
}

function redactUrl(url: string): string {
  return url
    .replace(URL_USER_INFO, '')
    .replace(URL_COMPONENT, (component, assignment?: string, value: string = '') => {
      if (assignment) return assignment + redactUrlComponent(value, assignment.slice(1, -1));
      const separator = /^[?&#]/.exec(component)?.[0] ?? '';
      return separator + redactUrlComponent(component.slice(separator.length), undefined);
    });
}

/** For a span name such as `GET /search?q=shoes`. */
export const removeQueries = (name: string): string => name.replace(/\?[\w%.[\]-]{1,64}=\S*/g, '');

/** Removes the credentials and free text from a URL, a header or an SQL statement. */
export function sanitizeStandardText(key: string, text: string): string {
  if (key === 'url.query')
    return redactUrl(`?${text.replace(/^\?/, '')}`).slice(text.startsWith('?') ? 0 : 1);
  if (URL_KEY.test(key)) return redactUrl(text);
  if (SQL_KEY.test(key))
    return text.replace(SQL_STRING, (literal) => (isFreeText(literal) ? '?' : literal));
  if (key === 'next.span_name') return removeQueries(text);
  if (HEADER_KEY.test(key) && CREDENTIAL_NAME.test(key)) return maskCredential(text);
  return /^https?:\/\/\S+$/.test(text) ? redactUrl(text) : text;
}

/** JSON for a list or a map. Throws for a circular value. */
export const serializeValue = (value: unknown): string =>
  typeof value === 'string'
    ? value
    : (JSON.stringify(value, (_, member: unknown) =>
        member instanceof Uint8Array ? `[${member.length} bytes]` : member,
      ) ?? '');

/** Returns `value` itself if nothing is masked. A number that is masked becomes a string. */
export function redactMetadata(key: string, value: unknown): unknown {
  const { privacy } = getPolicy();
  if (typeof value === 'string') return privacy.redactAttribute(key, value);
  if (typeof value === 'boolean' || value === null || value === undefined) return value;
  if (Array.isArray(value)) {
    const items = value.map((item) => redactMetadata(key, item));
    return items.every((item, index) => item === value[index]) ? value : items;
  }
  const text = serializeValue(value);
  const redacted = privacy.redactAttribute(key, text);
  const isUnchanged = redacted === text && !text.includes(' bytes]"');
  return isUnchanged ? value : (parseJsonText(redacted) ?? redacted);
}

/** Redacted or hashed, and capped. JSON stays valid. */
export function captureContent(key: string, value: unknown): CapturedContent {
  const { privacy } = getPolicy();
  if (CREDENTIAL_NAME.test(key)) return { text: REDACTED, truncated: false };
  if (typeof value !== 'string') return privacy.captureJson(value);
  const parsed = parseJsonText(value);
  return parsed === undefined ? privacy.captureText(value) : privacy.captureJson(parsed);
}
