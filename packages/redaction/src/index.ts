export { isJsonEqual } from './canonical-form.ts';
export {
  type CapturedContent,
  createPrivacyFilter,
  isWithheld,
  type PrivacyFilter,
} from './privacy-filter.ts';
export { TRUNCATION_MARKER } from './truncate-text.ts';
export { describeValue } from './describe-value.ts';
export { hashErrorTemplate } from './error-template.ts';
export { PLACEHOLDER_OR_HASH_PATTERN } from './find-sensitive.ts';
export { createKeyedHash, KEYED_HASH } from './hashes.ts';
export {
  AUDIT_VALUE_ATTRIBUTES,
  CARD_NUMBER_FORMAT,
  NUMERIC_ID,
  USER_EMAIL_ATTRIBUTE,
  USER_ID_ATTRIBUTES,
} from './identities.ts';
export { parseJsonText } from './json-text.ts';
export { ARN_ACCOUNT_STEP, maskAccountId } from './mask-account-id.ts';
export { createBlobPart, createMediaUrlPart, getMimeTypeModality } from './media.ts';
export { isList, isOpaque, getOwnKeys, getMemberView, toJsonView } from './json-view.ts';
export { EMAIL_RULE } from './rules/addresses.ts';
export { EXEMPT_END, EXEMPT_START, JSON_SPACE } from './rules/collector-steps.ts';
export {
  CODE_GATES,
  COMMAND_GATES,
  CREDENTIAL_EXEMPTIONS,
  INDIRECT_GATES,
} from './rules/credential-formats.ts';
export {
  AMBIGUOUS_NAMES,
  CONTRACT_ADDRESS,
  CREDENTIAL_ENDINGS,
  CREDENTIAL_NAME,
  NON_CREDENTIAL_NAME,
} from './rules/credential-keys.ts';
export { REDACTION_RULES } from './rules/index.ts';
export {
  CHINESE_REFERENCE,
  REFERENCE_LINK,
  REFERENCE_WORDS,
  UNITS,
} from './rules/number-context.ts';
export { computeLuhnDigit } from './rules/payments.ts';
export {
  type CollectorStep,
  buildGates,
  expandShapeDigits,
  type RedactionRule,
} from './rules/rule.ts';
export { API_KEY_RULE, JWT_RULE } from './rules/secrets.ts';
export { computeShortHash } from './short-hash.ts';
export { compileUserPatterns, type RedactionPattern } from './user-patterns.ts';
