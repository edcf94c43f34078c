// User, conversation and task ids are preserved, replaced by a keyed hash, or dropped, never
// masked.
import {
  AUDIT_VALUE_ATTRIBUTES,
  CARD_NUMBER_FORMAT,
  NUMERIC_ID,
  USER_EMAIL_ATTRIBUTE,
  USER_ID_ATTRIBUTES,
} from '@spanglass/redaction';
import { Attr, IDENTITY_ATTRIBUTES, ATTRIBUTE_ALIASES } from '@spanglass/semconv';
import { createHasher } from './keyed-hash.ts';
import { getAttributePath, formatString, addCondition } from './ottl.ts';

const IDENTITIES = IDENTITY_ATTRIBUTES.flatMap((key) => [key, ...(ATTRIBUTE_ALIASES[key] ?? [])]);

/** Data points are not stored per user, so they need no `userIdDropped` attribute. */
const isStoredByUser = (context: string): boolean => context !== 'datapoint';

const buildMarkDroppedStatement = (context: string): string =>
  `set(${getAttributePath(Attr.userIdDropped, context)}, true)`;

/** If `user.email` is the only user identifier, sets `user.id` to its keyed hash. */
export function identifyByEmail(context: string): string[] {
  if (!isStoredByUser(context)) return [];
  const { setupStatements, hasKey, buildHash } = createHasher(context);
  const email = getAttributePath(USER_EMAIL_ATTRIBUTE, context);
  const isOnlyEmail = `${context}.cache["only_email"]`;
  const hasNoId = USER_ID_ATTRIBUTES.map((key) => `${getAttributePath(key, context)} == nil`);
  return [
    `set(${isOnlyEmail}, true) where IsString(${email}) and ${email} != "" and ${hasNoId.join(' and ')}`,
    ...addCondition(`${isOnlyEmail} == true`, [
      ...setupStatements,
      `set(${getAttributePath(Attr.userId, context)}, ${buildHash(email)}) where ${hasKey}`,
      `${buildMarkDroppedStatement(context)} where not ${hasKey}`,
    ]),
  ];
}

/** Removes numeric ids from the map `masked`, so that their attributes are not changed. */
export function exemptNumericIds(context: string, masked: string): string[] {
  return IDENTITIES.filter((key) => !AUDIT_VALUE_ATTRIBUTES.includes(key)).map((key) => {
    const id = getAttributePath(key, context);
    const isCard = `IsMatch(${id}, ${formatString(CARD_NUMBER_FORMAT.source)}) and IsValidLuhn(${id})`;
    return `delete_key(${masked}, ${formatString(key)}) where ${masked}[${formatString(key)}] != nil and IsMatch(${id}, ${formatString(NUMERIC_ID.source)}) and not (${isCard})`;
  });
}

/**
 * Masking would give different users the same id, so the id is hashed, or dropped without a key.
 */
export function hashIdentities(context: string, maskedValues: string): string[] {
  const { setupStatements, hasKey, buildHash } = createHasher(context);
  return [
    ...setupStatements,
    ...IDENTITIES.flatMap((key) => {
      const [original, masked] = [
        getAttributePath(key, context),
        `${maskedValues}[${formatString(key)}]`,
      ];
      const isUserId = USER_ID_ATTRIBUTES.includes(key) && isStoredByUser(context);
      return addCondition(`${masked} != nil and ${masked} != ${original}`, [
        `set(${masked}, ${buildHash(original)}) where ${hasKey} and (IsString(${original}) or IsInt(${original}))`,
        ...(isUserId ? [`${buildMarkDroppedStatement(context)} where not ${hasKey}`] : []),
        `delete_key(${context}.attributes, ${formatString(key)}) where not ${hasKey}`,
      ]);
    }),
  ];
}
