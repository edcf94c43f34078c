// Names, addresses and ids match no redaction pattern, so they are detected by property key.
import { isObject } from '@spanglass/protocols';
import { parseJsonText } from '@spanglass/redaction';

export type IdentityCallback = (kind: string, value: string) => void;

const TENANT_WORDS = 'tenant|org|organi[sz]ation|workspace|company|account|team|merchant';
const PERSON_WORDS =
  'user|customer|member|patient|client|contact|employee|person|buyer|recipient|sender|owner|passenger|guest|author|assignee|requester';

/** Each pattern is tested on the normalized key, alone or prefixed with the parent key. */
const IDENTITY_KEY_PATTERNS: [kind: string, key: RegExp][] = [
  ['TENANT', new RegExp(`^tenants?$|(${TENANT_WORDS})s?(ids?|uuid|slug|number|name)$`)],
  ['USER', new RegExp(`^(user|login)$|username$|(${PERSON_WORDS})s?(ids?|uuid|number)$`)],
  [
    'NAME',
    new RegExp(
      `(first|last|middle|full|given|family|sur|nick|holder|(${PERSON_WORDS})s?)name$|姓名$`,
    ),
  ],
  [
    'ADDRESS',
    /(^|home|street|postal|mailing|billing|shipping|delivery)address$|street$|address(line)?\d$|地址$/,
  ],
  ['BIRTH_DATE', /^dob$|dateofbirth$|birth(date|day)$/],
];
const PERSONAL_SIBLING_KEY_PATTERN = /mail|phone|mobile|birth|^(home|street|postal)?_?address$/i;
/** In free text, a value counts as an id only if it contains a digit, `_` or `-`. */
const LABELED_ID_PATTERN = new RegExp(
  String.raw`\b(${TENANT_WORDS}|${PERSON_WORDS})(?:[ _-]?id\b[\s"':=#]{1,4}(?:is )?|(?<=tenant)[\s:=]{1,3})((?=[a-z]{0,40}(?:\d|[_-][a-z\d]))[a-z\d][\w-]{0,80})`,
  'gi',
);
const TENANT_WORD_PATTERN = new RegExp(`^(${TENANT_WORDS})$`, 'i');
const MAX_IDENTITY_LENGTH = 200;
/** In a transcript, the key `user` holds a message, not a user id. */
const SENTENCE_PATTERN = /(\s\S+){3}|[?!.。？]$/;

const normalizeKey = (key: string): string =>
  key
    .slice(-60)
    .toLowerCase()
    .replaceAll(/[\s._-]/g, '');

/**
 * Returns the identity kind of the value at `key`. `container` has `key` and is the value of
 * `parentKey`.
 */
export function classifyKey(key: string, parentKey: string, container: object): string | undefined {
  const normalizedKey = normalizeKey(key);
  const matchKind = (name: string): string | undefined =>
    IDENTITY_KEY_PATTERNS.find(([, pattern]) => pattern.test(name))?.[0];
  if (!/^(id|uuid|slug|number|name|line\d)$/.test(normalizedKey)) return matchKind(normalizedKey);
  const isPerson =
    normalizedKey === 'name' &&
    Object.keys(container).some((siblingKey) => PERSONAL_SIBLING_KEY_PATTERN.test(siblingKey));
  return matchKind(normalizeKey(parentKey) + normalizedKey) ?? (isPerson ? 'NAME' : undefined);
}

function visitValue(
  value: unknown,
  key: string,
  kind: string | undefined,
  onIdentity: IdentityCallback,
): void {
  if (Array.isArray(value)) {
    for (const item of value) visitValue(item, key, kind, onIdentity);
  } else if (isObject(value)) {
    for (const [memberKey, member] of Object.entries(value))
      visitValue(member, memberKey, classifyKey(memberKey, key, value), onIdentity);
  } else if (typeof value === 'number') {
    if (kind) onIdentity(kind, String(value));
  } else if (typeof value === 'string') {
    const parsed = parseJsonText(value);
    if (parsed !== undefined) return visitValue(parsed, key, kind, onIdentity);
    if (
      kind &&
      value.length <= MAX_IDENTITY_LENGTH &&
      !(key === 'user' && SENTENCE_PATTERN.test(value))
    )
      onIdentity(kind, value);
    for (const [, word, id] of value.matchAll(LABELED_ID_PATTERN))
      onIdentity(TENANT_WORD_PATTERN.test(word!) ? 'TENANT' : 'USER', id!);
  }
}

export function findIdentities(value: unknown, onIdentity: IdentityCallback): void {
  visitValue(value, '', undefined, onIdentity);
}
