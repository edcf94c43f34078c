import {
  buildLeftBoundary,
  createMaskStep,
  createDigitMaskSteps,
  NUMBER_BOUNDARY,
  skipReferences,
} from './collector-steps.ts';
import { hasReferenceKey, isReference, toSnakeCase } from './number-context.ts';
import {
  type Candidate,
  extractDigits,
  HAS_NUMBER,
  normalizeAlphanumeric,
  type Matcher,
  type RedactionRule,
} from './rule.ts';

/**
 * Issuer prefixes and lengths. Excludes epoch timestamps (13, 16 or 19 digits that start with 1).
 */
const CARD_DIGITS = String.raw`[3-6]\d{12,18}|(?:5[06-8]|6\d|06)\d{10}|2[2-7]\d{14,17}|(?:1\d{3}|2131)\d{11}|(?:8[1-8]|9\d)\d{14}`;
const ISSUED_CARD_NUMBER = new RegExp(`^(?:${CARD_DIGITS})$`);
/**
 * Visa, Mastercard's 5 series, American Express and Discover. At any length, under 2% of random
 * numbers match and pass the Luhn check.
 */
const MAJOR_ISSUER = /^(?:4\d{15}|5[1-5]\d{14}|3[47]\d{13}|6011\d{12})$/;
const CARD_WORD =
  /(?:(?<!dis)card(?!inal)|(?<![a-z])(?:cc|pan(?![a-z]))|visa|amex|karte|卡)\D{0,16}$/;
const CARD_KEY = /(?:card|(?<![a-z])(?:cc|pan))s?(?:[ _.-]?(?:number|num|no)s?)?$/;

/** The Luhn check digit to append to `digits`. */
export function computeLuhnDigit(digits: string): number {
  let sum = 0;
  for (let index = 0; index < digits.length; index++) {
    const digit = digits.charCodeAt(digits.length - 1 - index) - 48;
    sum += index % 2 === 1 ? digit : digit * 2 - (digit > 4 ? 9 : 0);
  }
  return (10 - (sum % 10)) % 10;
}

function isCard(candidate: Candidate): boolean {
  const { value, before, key, valueType } = candidate;
  const digits = extractDigits(value);
  const isContiguous = digits === value;
  if (isContiguous && hasReferenceKey(candidate)) return CARD_KEY.test(toSnakeCase(key));
  const isValid =
    ISSUED_CARD_NUMBER.test(digits) &&
    computeLuhnDigit(digits.slice(0, -1)) === Number(digits.at(-1));
  const hasCardWord = CARD_WORD.test(toSnakeCase(before));
  const isReferenceNumber = isReference(candidate) && !/card\W*#\W*$/i.test(before);
  // A mistyped card number fails the Luhn check but is still sensitive.
  if (hasCardWord) return isValid || (!isReferenceNumber && !/^1[4-9]\d{11}$/.test(value));
  if (!isValid) return false;
  return (
    !isContiguous || (!isReferenceNumber && valueType !== 'number') || MAJOR_ISSUER.test(digits)
  );
}

/**
 * Uses a lookahead, so that a match of an adjacent number cannot consume the card's first group.
 */
function createCardMatcher(layout: string): Matcher {
  return {
    gate: HAS_NUMBER,
    isNumeric: true,
    pattern: new RegExp(
      String.raw`\d(?<![A-Za-z\d]\d|\d\.\d)(?<=(?=(?<value>${layout})(?![A-Za-z\d]|\.\d*[1-9]))\d)`,
      'dg',
    ),
    isSensitive: isCard,
  };
}

const GROUP_SEPARATOR = '(?:[ .-]| - |  )';

export const CARD_RULE: RedactionRule = {
  name: 'CARD',
  normalize: extractDigits,
  inProcess: [
    createCardMatcher(
      String.raw`\d{12,19}|\d{4}(?:${GROUP_SEPARATOR}\d{4}){2}${GROUP_SEPARATOR}\d{1,4}|\d{4}${GROUP_SEPARATOR}\d{6}${GROUP_SEPARATOR}\d{4,5}`,
    ),
    createCardMatcher(
      String.raw`\d{4}(?:${GROUP_SEPARATOR}\d{4}){3}${GROUP_SEPARATOR}\d{1,3}|\d{4}(?:${GROUP_SEPARATOR}\d{4}){2}(?![ -]\d)|\d{6} \d{13}|\d{8} \d{8}`,
    ),
  ],
  collectorGates: ['000000000000', '0000[ -]0{4,6}[ -]0000'],
  collector: [
    ...skipReferences(createDigitMaskSteps(CARD_DIGITS.replace('|06', ''), 'CARD')),
    createMaskStep(
      NUMBER_BOUNDARY,
      String.raw`(?:(?:[3-6]\d|2[2-7])\d\d(?:[ -]\d{4}){2}[ -]\d{1,4}(?:[ -]\d{3}\b)?|3\d{3}[ -]\d{6}[ -]\d{4,5}|06\d{10})\b`,
      'CARD',
    ),
  ],
};

/** Countries by the length of their IBANs. */
const IBAN_COUNTRIES: Record<number, string> = {
  15: 'NO',
  16: 'BE',
  18: 'DK FI FK FO GL NL SD',
  19: 'MK SI',
  20: 'AT BA EE KZ LT LU MN XK',
  21: 'CH HR LI LV',
  22: 'BG BH CR DE GB GE IE ME RS VA',
  23: 'AE GI IL IQ OM SO TL',
  24: 'AD CZ ES MD PK RO SA SE SK TN VG',
  25: 'LY PT ST',
  26: 'IS TR',
  27: 'BI DJ FR GR IT MC MR SM',
  28: 'AL AZ BY CY DO GT HN HU LB NI PL SV',
  29: 'BR EG PS QA UA',
  30: 'JO KW MU YE',
  31: 'MT SC',
  32: 'LC',
  33: 'RU',
};

function buildIbanPattern(
  buildAlternative: (countries: string, bbanLength: number) => string,
): string {
  return Object.entries(IBAN_COUNTRIES)
    .map(([length, countries]) =>
      buildAlternative(countries.replaceAll(' ', '|'), Number(length) - 4),
    )
    .join('|');
}

function hasValidIbanChecksum(iban: string): boolean {
  let remainder = 0;
  for (const character of iban.slice(4) + iban.slice(0, 4)) {
    const value = parseInt(character, 36);
    remainder = (remainder * (value > 9 ? 100 : 10) + value) % 97;
  }
  return remainder === 1;
}

export const IBAN_RULE: RedactionRule = {
  name: 'IBAN',
  normalize: normalizeAlphanumeric,
  inProcess: [
    {
      gate: HAS_NUMBER,
      isNumeric: true,
      pattern: new RegExp(
        String.raw`(?<![A-Z\d])(?=[A-Z]{2} ?\d\d)(?:${buildIbanPattern((countries, bbanLength) => String.raw`(?:${countries}) ?\d\d(?:[ -]?[A-Z\d]){${bbanLength}}`)})(?![A-Z\d])`,
        'gi',
      ),
      isSensitive: ({ value, before }) =>
        hasValidIbanChecksum(normalizeAlphanumeric(value)) ||
        /iban\D{0,16}$/i.test(before) ||
        /^[A-Z]{2}\d\d[A-Z\d ]*\d{3}[A-Z\d ]*$/.test(value),
    },
    {
      // Countries that are not in the IBAN registry also issue IBANs.
      gate: HAS_NUMBER,
      isNumeric: true,
      pattern: /(?<![A-Za-z\d])[A-Z]{2}\d\d[A-Z\d]{11,30}(?![A-Za-z\d])/g,
      isSensitive: (candidate) => hasValidIbanChecksum(candidate.value) && !isReference(candidate),
    },
  ],
  collectorGates: [
    ['00(?: ?[a-z0]{4}){2} ?[a-z0]{3}', String.raw`(?:\b|\\[nrtbf]|\\u....)[a-z]{2}00 ?[a-z0]{4}`],
  ],
  collector: [
    createMaskStep(
      buildLeftBoundary(String.raw`\w`),
      // Lowercase BE and AD IBANs have the format of span ids and object ids, so those require
      // uppercase.
      String.raw`(?i:${buildIbanPattern((countries, bbanLength) => String.raw`(?:${countries.replace(/BE|AD/, '(?-i:$&)')})\d\d(?: ?[A-Z0-9]{4}){${bbanLength >> 2}}${bbanLength % 4 ? ` ?[A-Z0-9]{${bbanLength % 4}}` : ''}`)})\b`,
      'IBAN',
    ),
  ],
};
