// Each exported pattern is valid in JavaScript and in RE2. Match names ignoring case.
import {
  ENVIRONMENT_VALUE,
  PASSWORD_VALUE,
  RANDOM_VALUE,
  TOKEN_VALUE,
} from './credential-values.ts';

export const PASSWORD_NAME: string =
  'pass(?:wor[dt]|wd|phrase|code)(?:[_-]?(?:hash|confirm(?:ation)?))?|kennwort|[_-]p(?:wd?|ass)|密[码碼]|口令';

const CREDENTIAL_NOUN = [
  PASSWORD_NAME,
  'secret(?:[_-]?(?:string|value))?',
  '(?:api|access|secret|private|account|signing|encryption|subscription|license|master|hash)[ _-]?(?:key|schlüssel)',
  '(?:api|access|refresh|auth|bearer|session|secret|security|private|[cx]srf|bot)[ _-]?token',
  'authorization|credentials?|cookie|密[钥鑰]|金鑰',
].join('|');

/** The suffixes of names whose value is always a credential, also as in `DB_PASSWORD_PROD`. */
export const CREDENTIAL_NAME: string = String.raw`(?:${CREDENTIAL_NOUN})(?:_?\d|_(?:prod(?:uction)?|dev|test|staging|live|old|new|base))?`;

/** The names of PINs, card security codes and one-time codes. */
export const CODE_NAME: string = [
  String.raw`(?:\b|_|\\[nrt])(?:m?pin|puk|[th]?otp|[2m]fa|csc|(?-i:m?TAN))|(?-i:[a-z](?:Pin|PIN|Otp|OTP))|cv[vc]2?`,
  '(?:verif(?:y|ication)|security|auth(?:enticat(?:ion|or))?|one[ _-]?time|login|access|sms|recovery|backup|reset|door|unlock)[ _-]?code',
  '(?:bestätigungs|sicherheits|verifizierungs|einmal|zugangs|freischalt)code|geheimzahl|prüf(?:nummer|ziffer)',
  '(?:验证|驗證|校验|动态|動態|安全|认证|認證)[码碼]',
].join('|');

/** Names that have a credential suffix but denote non-sensitive data. */
export const NON_CREDENTIAL_NAME: string = [
  '(?:page|next|prev(?:ious)?|continuation|pagination|cursor|sync|delta|resume|starting|progress|client[_-]?request|idempotency|[be]os|pad|unk|sep|cls|mask|stop|first|last|per|input|output)[ _-]?token',
  '(?:primary|foreign|partition|sort|row|cache|idempotency|dedup|object|s3|public|routing|issue|project|lookup|shard)[ _-]?key',
  '(?:boarding|first|second|day|season|tests?|all|render)[_-]pass',
].join('|');

/** A contract address on a blockchain, which is public. */
export const CONTRACT_ADDRESS: string = String.raw`0x[0-9a-fA-F]{40}\b`;
export const UUID: string = '[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}';

/** Name suffixes that denote a credential only if the entire value matches `value`. */
export const AMBIGUOUS_NAMES: readonly { name: string; value: string }[] = [
  {
    name: `(?:${CODE_NAME})(?:[ _-]?(?:code|number))?s?`,
    value: String.raw`\d{3,12}|\d{3,4}[ -]\d{3,4}|[A-Z0-9-]{2,12}\d[A-Z0-9-]{2,12}`,
  },
  { name: 'token|令牌', value: TOKEN_VALUE },
  // An environment variable.
  { name: '(?-i:[A-Z]_(?:KEY|TOKEN))', value: ENVIRONMENT_VALUE },
  { name: 'key|schlüssel', value: RANDOM_VALUE },
];

/** Each name above ends in one of these, in the form of a rule's `collectorGates`. */
export const CREDENTIAL_ENDINGS: readonly string[] = [
  'pass[a-z_-]{0,17}',
  'pwd?',
  'secret[a-z_-]{0,7}',
  ...'token key authorization credentials? cookie kennwort schlüssel'.split(' '),
  ...'密[码碼钥鑰] 口令 金鑰 令牌'.split(' '),
].map((ending) => `${ending}(?:0|_[a-z0]+)?`);

/** Only the end of a key is matched. */
const MAX_KEY_CHARS = 40;
const SECRET_KEY = new RegExp(
  `(?:${CREDENTIAL_NAME}|^(?:pwd?|auth|bearer|jwt)|secrets|passwords|cookies|api[_-]?keys)$`,
  'i',
);
const NON_CREDENTIAL_KEY = new RegExp(`(?:${NON_CREDENTIAL_NAME})$`, 'i');
const AMBIGUOUS_KEYS = [
  ...AMBIGUOUS_NAMES,
  // Mail and database clients take `{ user, pass }`; test reports have `pass: 12`.
  { name: '^pass', value: String.raw`(?!\d{1,3}$).{4,}` },
].map(({ name, value }) => ({
  keyPattern: new RegExp(`(?:${name})$`, 'i'),
  valuePattern: new RegExp(`^(?:${value})$`),
}));
const ANY_AMBIGUOUS_KEY = new RegExp(
  AMBIGUOUS_KEYS.map(({ keyPattern }) => keyPattern.source).join('|'),
  'i',
);
const NON_CREDENTIAL_MEMBER = new RegExp(`token=${CONTRACT_ADDRESS}$|^key=${UUID}$`, 'i');
/** A longer value is classified by this many leading characters. */
const MAX_VALUE_CHARS = 256;
const WHOLE_PASSWORD = new RegExp(`^(?:${PASSWORD_VALUE})[.?)*]*$`);
const SCHEMA_MAPS = new Set(['properties', 'patternProperties', '$defs', 'definitions']);

/** Whether every value under `key`, at any depth, is a credential. */
export function isCredentialKey(key: string): boolean {
  const suffix = key.slice(-MAX_KEY_CHARS);
  return SECRET_KEY.test(suffix) && !NON_CREDENTIAL_KEY.test(suffix);
}

/** Whether `value` is a credential under an ambiguous `key` such as `token` or `pin`. */
export function isCredentialValue(key: string, value: string): boolean {
  const suffix = key.slice(-MAX_KEY_CHARS);
  if (value.length < 3 || !ANY_AMBIGUOUS_KEY.test(suffix) || NON_CREDENTIAL_KEY.test(suffix))
    return false;
  const prefix = value.slice(0, MAX_VALUE_CHARS);
  return (
    AMBIGUOUS_KEYS.some(
      ({ keyPattern, valuePattern }) => keyPattern.test(suffix) && valuePattern.test(prefix),
    ) && !NON_CREDENTIAL_MEMBER.test(`${suffix}=${prefix}`)
  );
}

/** Whether `value` is one word with a digit, a symbol or alternating case. */
export function resemblesPassword(value: string): boolean {
  return value.length <= MAX_VALUE_CHARS && WHOLE_PASSWORD.test(value);
}

/**
 * Whether the members under `key` are JSON Schemas, which describe a credential without containing
 * one.
 */
export function isSchemaMapKey(key: string): boolean {
  return SCHEMA_MAPS.has(key);
}
