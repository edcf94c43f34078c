import { listExportedIds } from '@spanglass/core';
import { createPrivacyFilter } from '@spanglass/redaction';
import { readHashKey, type StoreOptions } from '@spanglass/store';
import { UserError } from '../user-error.ts';

/** Lists the hash keys that are known to be in use for the store. */
export function listHashKeys({ data, clickhouse }: StoreOptions): string[] {
  const keys = [process.env.SPANGLASS_HASH_KEY, clickhouse ? undefined : readHashKey(data)];
  return keys.flatMap((key) => key || []);
}

/** Lists each form in which `id` can be stored: as text, or hashed with one of `hashKeys`. */
export function listIdForms(id: string, hashKeys: string[]): string[] {
  if (id.trim() === '') throw new UserError('The user id is empty.');
  const forms = [undefined, ...hashKeys].flatMap((hashKey) => {
    const privacy = createPrivacyFilter({ hashKey });
    return [privacy.computeKeyedHash(id) ?? id, ...listExportedIds(id, privacy)];
  });
  return [...new Set(forms)];
}

/** Lists the stored forms of `id` for a filter. Throws if `id` needs a hash key and none is set. */
export function listStoredUserIds(id: string, options: StoreOptions): string[] {
  const hashKeys = listHashKeys(options);
  if (hashKeys.length === 0 && createPrivacyFilter().sanitizeIdentity(id) === undefined) {
    throw new UserError(
      'This id looks like personal data, so it is stored as a keyed hash. Set SPANGLASS_HASH_KEY to the key that the application uses.',
    );
  }
  return listIdForms(id, hashKeys);
}
