import { resolveFieldKey, resolveItemKey } from './member-key.ts';
import { isSchemaMapKey, isCredentialKey } from './rules/credential-keys.ts';

/** Excludes placeholders, which also start with `[`, because a failing `JSON.parse` is slow. */
const JSON_START = /^\s*(?:\[(?![A-Z])|[{"])/;
const JSON_TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"(\s*:)?|-?\d[\d.eE+-]*|[[\]{}]|true|false|null/g;

/** Parses `text` as a JSON object, array or string. Returns undefined for any other text. */
export function parseJsonText(text: string): unknown {
  const opening = JSON_START.exec(text)?.[0].at(-1);
  if (!opening) return undefined;
  const closing = opening === '[' ? ']' : opening === '{' ? '}' : '"';
  if (!text.trimEnd().endsWith(closing)) return undefined;
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/**
 * Maps one key, string or number. `key` is its JSON key, and `isSecret` is true for a credential.
 */
export type ScalarMapper = (
  text: string,
  key: string,
  isSecret: boolean,
  isNumber: boolean,
) => string;

interface Scope {
  key: string;
  isSecret: boolean;
  /** The parsed object or array, used to look up the sibling member that names a value. */
  container: object;
  /** The index of the next item, in an array. */
  index: number | undefined;
}

/**
 * Replaces the scalars in `json`, preserving whitespace and the digits of large numbers. A modified
 * number becomes a string. `parsed` is the result of parsing `json`.
 */
export function mapJsonText(
  json: string,
  parsed: unknown,
  mapScalar: ScalarMapper,
  outerKey: string,
): string {
  const parentScopes: Scope[] = [];
  let scope: Scope = { key: outerKey, isSecret: false, container: [parsed], index: 0 };
  let fieldKey = '';
  return json.replace(JSON_TOKEN, (token: string, colon: string | undefined) => {
    if (token === '}' || token === ']') {
      scope = parentScopes.pop() ?? scope;
      return token;
    }
    if (colon) {
      fieldKey = decodeLiteral(token.slice(0, -colon.length));
      const mapped = mapScalar(fieldKey, '', false, false);
      return mapped === fieldKey ? token : JSON.stringify(mapped) + colon;
    }
    const { container } = scope;
    const index = scope.index === undefined ? undefined : scope.index++;
    const parent = parentScopes.length > 1 ? parentScopes.at(-1)?.container : undefined;
    const key =
      index === undefined
        ? resolveFieldKey(container, fieldKey, scope.key)
        : resolveItemKey(
            container as unknown[],
            index,
            scope.key,
            parent,
            parentScopes.at(-2)?.container,
          );
    const hasCredentialName =
      (index === undefined && isCredentialKey(fieldKey)) ||
      (key !== scope.key && (index !== undefined || key !== fieldKey) && isCredentialKey(key));
    if (token === '{' || token === '[') {
      const isSecret = scope.isSecret || (hasCredentialName && !isSchemaMapKey(scope.key));
      // A duplicate key makes the parsed member differ from the token, so it may be a scalar.
      const member = Object(Reflect.get(container, index ?? fieldKey)) as object;
      parentScopes.push(scope);
      scope = { key, isSecret, container: member, index: token === '[' ? 0 : undefined };
      return token;
    }
    if (/^[tfn]/.test(token)) return token;
    const text = decodeLiteral(token);
    const mapped = mapScalar(
      text,
      key,
      scope.isSecret || hasCredentialName,
      !token.startsWith('"'),
    );
    return mapped === text ? token : JSON.stringify(mapped);
  });
}

function decodeLiteral(literal: string): string {
  if (!literal.startsWith('"')) return literal;
  return literal.includes('\\') ? (JSON.parse(literal) as string) : literal.slice(1, -1);
}
