import { isObject, MAX_LABEL_LENGTH, memoizeByString, tryRead } from '@spanglass/protocols';
import type { PrivacyFilter } from '@spanglass/redaction';
import { memoizeByPolicy, getPolicy } from './settings.ts';

// Redaction runs before truncation to `MAX_LABEL_LENGTH`, so that no partial secret remains.
const MAX_SCANNED_LENGTH = 4096;

const getLabelRedactor = memoizeByPolicy(({ privacy }) =>
  memoizeByString((text) => privacy.redact(text).slice(0, MAX_LABEL_LENGTH)),
);

/** Redacts and truncates a short free-form string, such as a name. */
export const asLabel = (value: unknown): string | undefined =>
  typeof value === 'string' && value !== ''
    ? getLabelRedactor()(value.slice(0, MAX_SCANNED_LENGTH))
    : undefined;

/** Converts an id to a string. An object needs a custom `toString()`, like MongoDB's `ObjectId`. */
export function getIdText(value: unknown): string | undefined {
  if (!['string', 'number', 'bigint', 'object'].includes(typeof value) || value === null)
    return undefined;
  const text = tryRead(() =>
    (value as { toString(): string }).toString().slice(0, MAX_SCANNED_LENGTH),
  );
  return isObject(value) && text?.startsWith('[object ') ? undefined : text || undefined;
}

/** Returns a user, conversation or task id, or its keyed hash if it looks like personal data. */
export function asIdentity(value: unknown): string | undefined {
  const text = getIdText(value);
  return text && getPolicy().privacy.sanitizeIdentity(text)?.slice(0, MAX_LABEL_LENGTH);
}

export function asAuditValue(value: unknown): string | undefined {
  const text = getIdText(value);
  return text && getPolicy().privacy.sanitizeAuditValue(text)?.slice(0, MAX_LABEL_LENGTH);
}

/** The forms that a process with `privacy` can export for `id`, whatever its redaction patterns. */
export function listExportedIds(id: string, privacy: PrivacyFilter): string[] {
  const hash = privacy.computeKeyedHash(id.slice(0, MAX_SCANNED_LENGTH));
  return [id.slice(0, MAX_LABEL_LENGTH), ...(hash ? [hash] : [])];
}

/** Applies `asLabel()` to a string or to each string of an array. */
export function asLabels(value: unknown): string[] | undefined {
  if (value == null) return undefined;
  const labelList = [value].flat().flatMap((item) => asLabel(item) ?? []);
  return labelList.length > 0 ? labelList : undefined;
}
