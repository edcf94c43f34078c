// Runtime type checks for values from SDKs and providers, which may not match their declared types.
import { maskAccountId } from '@spanglass/redaction';

export const MAX_LABEL_LENGTH = 256;

export const isObject = (value: unknown): value is Record<PropertyKey, unknown> =>
  typeof value === 'object' && value !== null;

export const asNumber = (value: unknown): number | undefined =>
  typeof value === 'number' && Number.isFinite(value) ? value : undefined;

export const asCount = (value: unknown): number | undefined =>
  Number.isSafeInteger(value) && (value as number) >= 0 ? (value as number) : undefined;

export const asArray = <Item>(
  value: readonly Item[] | string | null | undefined,
): readonly Item[] => (Array.isArray(value) ? (value as Item[]) : []);

/** Returns `value` if it is a non-empty string. It is not redacted. */
export const asText = (value: unknown): string | undefined =>
  typeof value === 'string' && value !== '' ? value : undefined;

/** Returns the non-empty strings of `value`, which is one string or an array. */
export function asTexts(value: unknown): string[] | undefined {
  if (value == null) return undefined;
  const texts = [value].flat().flatMap((item) => asText(item) ?? []);
  return texts.length > 0 ? texts : undefined;
}

/** Returns a provider-generated id, truncated to `MAX_LABEL_LENGTH` and not redacted. */
export const asId = (value: unknown): string | undefined =>
  asText(value)?.slice(0, MAX_LABEL_LENGTH);

export function asModel(value: unknown): string | undefined {
  const model = asId(value);
  return model && maskAccountId(model);
}

/** Parses `value` if it is the JSON text of an object or array. Otherwise returns it unchanged. */
export function parseArguments(value: unknown): unknown {
  if (typeof value !== 'string' || !/^\s*[[{]/.test(value)) return value;
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}
