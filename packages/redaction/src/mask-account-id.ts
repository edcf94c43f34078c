import type { CollectorStep } from './rules/rule.ts';

const ARN_ACCOUNT = /\b(arn(:|%3A)[\w-]+\2[\w-]+\2[\w-]*\2)\d{12}(?=\2)/gi;

export const ARN_ACCOUNT_STEP: CollectorStep = {
  pattern: String.raw`(arn(?:(?::|%3[Aa])[\w-]*){3}(?::|%3[Aa]))\d{12}(:|%3[Aa])`,
  replacement: '${1}[ACCOUNT]${2}',
};

/** Masks the account id of an ARN, plain or URL-encoded. */
export function maskAccountId(model: string): string {
  if (typeof model !== 'string' || !model.includes('arn')) return model;
  return model.replace(ARN_ACCOUNT, '$1[ACCOUNT]');
}
