import { EMAIL_RULE, IP_RULE } from './addresses.ts';
import { CREDENTIAL_FORMAT_RULES } from './credential-formats.ts';
import { CHINESE_ID_RULE, HONG_KONG_ID_RULE, SSN_RULE, TAIWAN_ID_RULE } from './national-ids.ts';
import { CARD_RULE, IBAN_RULE } from './payments.ts';
import { PHONE_RULE } from './phone.ts';
import type { RedactionRule } from './rule.ts';
import { API_KEY_RULE, JWT_RULE, PRIVATE_KEY_RULE, SECRET_RULE } from './secrets.ts';

/**
 * The built-in rules. If two match the same text, the placeholder has the name of the earlier rule.
 */
export const REDACTION_RULES: readonly RedactionRule[] = [
  PRIVATE_KEY_RULE,
  JWT_RULE,
  API_KEY_RULE,
  SECRET_RULE,
  ...CREDENTIAL_FORMAT_RULES,
  EMAIL_RULE,
  IBAN_RULE,
  CHINESE_ID_RULE,
  CARD_RULE,
  SSN_RULE,
  TAIWAN_ID_RULE,
  HONG_KONG_ID_RULE,
  IP_RULE,
  PHONE_RULE,
];
