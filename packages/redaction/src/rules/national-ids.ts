import {
  buildLeftBoundary,
  createMaskStep,
  createDigitMaskSteps,
  NUMBER_BOUNDARY,
} from './collector-steps.ts';
import { isReference } from './number-context.ts';
import { HAS_NUMBER, normalizeAlphanumeric, type Matcher, type RedactionRule } from './rule.ts';

const ID_WORD =
  /(?:身[份分][证證]|[证證]件|居留[证證]|hkid|id[ _-]?card|national[ _-]?id|identity)\D{0,16}$/i;
const SSN_WORD = /(?:ssn|social[ _-]?security|\bitin|tax[ _-]?id)\D{0,24}$/i;

function createStandaloneMatcher(source: string, isSensitive?: Matcher['isSensitive']): Matcher {
  const pattern = new RegExp(
    String.raw`(?<![A-Za-z\d]|\d[.-])(?:${source})(?![A-Za-z\d]|[.-]\d)`,
    'g',
  );
  return { gate: HAS_NUMBER, isNumeric: true, pattern, isSensitive };
}

function computeWeightedSum(values: number[], weights: number[]): number {
  return values.reduce((sum, value, index) => sum + value * (weights[index] ?? 0), 0);
}

export const SSN_RULE: RedactionRule = {
  name: 'SSN',
  normalize: normalizeAlphanumeric,
  inProcess: [
    createStandaloneMatcher(
      String.raw`\d{3}[ .-]?\d\d[ .-]?\d{4}`,
      ({ value, before }) => /^\d{3}([ .-])\d\d\1/.test(value) || SSN_WORD.test(before),
    ),
  ],
  collectorGates: ['000-00-0000', '000 00 0000'],
  collector: [
    createMaskStep(NUMBER_BOUNDARY, String.raw`(?:\d{3}-\d\d-\d{4}|\d{3} \d\d \d{4})\b`, 'SSN'),
  ],
};

const MONTH_AND_DAY = String.raw`(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01])`;
const REGION = String.raw`(?:1[1-5]|2[1-3]|3[1-7]|4[1-6]|5[0-4]|6[1-5]|71|8[1-3])\d{4}`;
const BIRTH_DATE = String.raw`(?:19|20)\d\d${MONTH_AND_DAY}`;

export const CHINESE_ID_RULE: RedactionRule = {
  name: 'CN_ID',
  normalize: normalizeAlphanumeric,
  inProcess: [
    createStandaloneMatcher(String.raw`${REGION}[ -]?${BIRTH_DATE}[ -]?\d{3}[\dXx]`),
    // First-generation ids have a two-digit year and no check digit.
    createStandaloneMatcher(
      String.raw`${REGION}\d\d${MONTH_AND_DAY}\d{3}`,
      (candidate) => candidate.valueType !== 'number' && !isReference(candidate),
    ),
    createStandaloneMatcher(String.raw`\d{17}[\dXx]|\d{15}`, ({ before }) => ID_WORD.test(before)),
  ],
  collectorGates: ['000000 ?0{8} ?000'],
  collector: [
    ...createDigitMaskSteps(String.raw`${REGION}${BIRTH_DATE}\d{4}`, 'CN_ID'),
    createMaskStep(NUMBER_BOUNDARY, String.raw`${REGION} ?${BIRTH_DATE} ?\d{3}[\dXx]\b`, 'CN_ID'),
  ],
};

/** The numeric value of a letter is 10 plus its index in this string. */
const TAIWAN_LETTERS = 'ABCDEFGHJKLMNPQRSTUVXYWZIO';

function hasValidTaiwanChecksum(id: string): boolean {
  const region = TAIWAN_LETTERS.indexOf(id.charAt(0)) + 10;
  // An older resident certificate has a second letter, which contributes the last digit of its
  // value.
  const remainingValues = Array.from(id.slice(1), (character) =>
    character > '9' ? TAIWAN_LETTERS.indexOf(character) : Number(character),
  );
  const values = [Math.floor(region / 10), region % 10, ...remainingValues];
  return computeWeightedSum(values, [1, 9, 8, 7, 6, 5, 4, 3, 2, 1, 1]) % 10 === 0;
}

export const TAIWAN_ID_RULE: RedactionRule = {
  name: 'TW_ID',
  normalize: normalizeAlphanumeric,
  inProcess: [
    createStandaloneMatcher(
      String.raw`[A-Za-z][1289A-D]\d{8}`,
      (candidate) =>
        hasValidTaiwanChecksum(candidate.value.toUpperCase()) ||
        ID_WORD.test(candidate.before) ||
        (/^[A-Z][12]/.test(candidate.value) && !isReference(candidate)),
    ),
  ],
  collectorGates: ['000000000', ['00000000', '[a-z][a-d]00000000']],
  collector: [
    createMaskStep(buildLeftBoundary(String.raw`\w`), String.raw`[A-Z][1289A-D]\d{8}\b`, 'TW_ID'),
  ],
};

function hasValidHongKongChecksum(id: string): boolean {
  const values = Array.from(id.padStart(9), (character) =>
    character === ' ' ? 36 : parseInt(character, 36),
  );
  return computeWeightedSum(values, [9, 8, 7, 6, 5, 4, 3, 2, 1]) % 11 === 0;
}

const HONG_KONG_ID = String.raw`[A-Za-z]{1,2}\d{6} ?\([\dAa]\)`;

export const HONG_KONG_ID_RULE: RedactionRule = {
  name: 'HK_ID',
  normalize: normalizeAlphanumeric,
  inProcess: [
    { gate: HAS_NUMBER, pattern: new RegExp(String.raw`(?<![A-Za-z\d])${HONG_KONG_ID}`, 'g') },
    createStandaloneMatcher(
      String.raw`[A-Z]{1,2}\d{6}[\dA]`,
      ({ value, before }) => hasValidHongKongChecksum(value) || ID_WORD.test(before),
    ),
  ],
  collectorGates: ['000000 ?[(（]'],
  collector: [
    createMaskStep(
      buildLeftBoundary(String.raw`\w`),
      String.raw`[A-Za-z]{1,2}\d{6} ?[(（][\dAa][)）]`,
      'HK_ID',
    ),
  ],
};
