import {
  createMaskStep,
  createBoundedMaskSteps,
  createDigitMaskSteps,
  NUMBER_BOUNDARY,
  skipReferences,
} from './collector-steps.ts';
import { isReference, toSnakeCase } from './number-context.ts';
import { type Candidate, extractDigits, HAS_NUMBER, type RedactionRule } from './rule.ts';

const EXTENSION = String.raw`(?:,? ?(?:x|ext\.?|extension|转|轉|分机|分機) ?\d{1,6})`;
const TRAILING_EXTENSION = new RegExp(`${EXTENSION}$`, 'i');
const WORD_BEFORE =
  /(?:phone|\btel(?:\b|_|efo|éfo)|mobile?|\bcell\b|\bfax|whatsapp|\bsms\b|msisdn|\bdial|hotline|handy|rufnummer|\b(?:call|text|ring|reach|contact)(?:ed|ing)?\b|\b(?:my|his|her) number|电话|電話|手机|手機|致电|致電|传真|傳真|联系|聯絡|聯繫)\D{0,20}$/i;
const WORD_AFTER = /^[ (-]{1,2}(?:office|fax|mobile|cell|home|work|phone)\b/i;

const PHONE_KEY =
  /(?:phone|(?<![a-z])(?:tel|cell)|telefon|mobile?|fax|whatsapp|msisdn|电话|電話|手机|手機)s?(?:[ _.-]?(?:number|nummer|num|no|[号號][码碼]?)s?)?[ _]?\d?$/;
/** Matches keys that do not name a phone number but whose value may be one. */
const CONTACT_KEY =
  /(?:^|[ _.-])(?:to|from|contact|recipient|sender|caller|callee|destination|login|username|(?:caller|wa)_?id)s?(?:[ _]?number)?$|^numbers?$/;
/** A lowercase word, an identifier or a past participle directly before a number is its label. */
const LABEL_BEFORE =
  /(?<![\w'])([a-z][\w.-]*|[A-Z][a-z]+ed|Account|Customer|User|\w+(?==))[ "'\\:=[]{1,6}-?$/;
const NON_LABEL_WORD =
  /^(?:is|its|it|was|at|on|to|or|and|via|use|using|try|me|us|him|her|them|from|with|numbers?|num|no\.?|line|desk|office|home|work|registered|please|thanks|ist|unter|an|lautet|oder|\w*nummer)$/i;

const NORTH_AMERICAN = String.raw`(?:\(\d{3}\) ?\d{3}[ .-]\d{4}|\d{3}-\d{3}-\d{4}|\d{3}\.\d{3}\.\d{4})`;
const CHINESE_MOBILE = String.raw`1[3-9]\d{9}`;
/** Contiguous digits in a phone number format. Epoch timestamps do not match. */
const CONTIGUOUS_PHONE = new RegExp(
  String.raw`^(?:(?:86)?${CHINESE_MOBILE}|0[1-9]\d{8,10}|00[1-9]\d{9,12}|1?[2-9]\d\d[2-9]\d{6}(?<=^[2-9]\d+|\d{11}))$`,
);
const DECIMAL = /(?:^|[ (+-])\d+\.\d+(?:$|[ )-])/;
const EPOCH = /^1[4-9]\d{8}(?:\d{3})?$/;
const NON_PHONE_FORMATS = [
  /^[1-9]\d{0,2}(?:\.\d{3})+$|^[1-9](?: \d{3})+$|^[1-9]\d{0,2}(?: \d{3})* 000$/, // thousands
  /^(?:19|20)\d\d[ -]\d+$|^(?:19|20)\d\d(?:[ -](?:19|20)\d\d)+$|^20\d{6}-|^20\d\d-[01]\d-[0-3]\d-/, // years, and serials by date
  /^[1-9]\d*0[ -]\d+00$|^[1-9]\d*00[ -]\d+0$/, // round ranges
  /^[1-9]\d{4}-\d{3,4}$/, // postal codes
  /^[1-5]\d\d (?:\d{5,6}|\d{9,})$/, // an HTTP status and a byte count
  /[ .-]\d(?:[ .-]|$)/, // versions, ISBNs and lists
  /^[1-9]\d?\.\d+\.\d{5}|^[1-9]\d*\.\d{4,}\.\d+$/, // build numbers
];

function hasLabel(before: string): boolean {
  const label = LABEL_BEFORE.exec(before)?.[1];
  return (
    label !== undefined && !NON_LABEL_WORD.test(label) && !CONTACT_KEY.test(toSnakeCase(label))
  );
}

/** Classifies digits that have no separator and no adjacent keyword such as "phone". */
function isContiguousPhone({ value, before, key, valueType }: Candidate): boolean {
  const number = value.replace(TRAILING_EXTENSION, '');
  if (!CONTIGUOUS_PHONE.test(number)) return false;
  if (number !== value || CONTACT_KEY.test(toSnakeCase(key))) return true;
  if (valueType === 'number') return false;
  // Most ten-digit numbers have the North American form, so that form alone is not evidence.
  return /^(?:0|(?:86)?1[3-9]\d{9}$)/.test(number) || !(hasLabel(before) || (valueType && key));
}

function isPhone(candidate: Candidate): boolean {
  const { value, before, after, key, valueType } = candidate;
  const number = value.replace(TRAILING_EXTENSION, '');
  const digitCount = extractDigits(number).length;
  // If one group has 13 or more digits, as a card number does, the groups are classified
  // separately.
  if (digitCount < 7 || /\d{13} | \d{13}/.test(number)) return false;
  const isDecimal = DECIMAL.test(number) && !/^\+\d{1,3}\.\d{9,11}$|^\(|^\+\d+ /.test(number);
  if (number.startsWith('+')) return !isDecimal;
  if (valueType && PHONE_KEY.test(toSnakeCase(key))) return !isDecimal && digitCount <= 15;
  if (EPOCH.test(number))
    return !isReference(candidate) && /phone|\btel\b|mobile/i.test(before.slice(-12));
  const hasPhoneKeyword = WORD_BEFORE.test(before);
  if (isReference(candidate) && !/(?:phone|tel|fax|mobile)[\s.]*#\s?$/i.test(before)) return false;
  if (isDecimal) return hasPhoneKeyword && /^\d{3}\.\d{4}$/.test(number);
  if (hasPhoneKeyword || WORD_AFTER.test(after)) return digitCount <= 15 || number.includes(' ');
  if (/[A-Za-z\d][-/]$/.test(before)) return false;
  if (digitCount === number.length) return isContiguousPhone(candidate);
  if (digitCount > (/^[0(]/.test(number) ? 15 : 12))
    return /^[0(]/.test(number) && digitCount <= 24;
  if (number.includes('(')) return !/^\((?:19|20)\d\d\)|\)$/.test(number);
  return !NON_PHONE_FORMATS.some((format) => format.test(number));
}

// Collector patterns for local numbers, which only an adjacent keyword distinguishes from other
// numbers.
const LOCAL_NUMBER = String.raw`\d{2,3}(?: \d{2,4}){2,4}|\d\d(?:[.-]\d\d){3,4}|\d{3,4}[ -]\d{4}|\d{7,12}`;
const PHONE_KEYWORDS = [
  'phone',
  'mobile',
  'fax',
  'whatsapp',
  'call me',
  'call us',
  '电话',
  '電話',
  '手机',
  '手機',
];
const KEYWORD = String.raw`(?i:${PHONE_KEYWORDS.join('|')}|\btel\b)`;
const KEYWORD_AS_KEY = String.raw`${KEYWORD}(?i:_?number)?\\*" ?: ?`;
const KEYWORD_AFTER = '[ (-]{1,2}(?i:office|fax|mobile|cell|home|phone)';
const END_OF_NUMBER = String.raw`[^\w.-]|[.-]$|\.\D|-[^0-9a-f]`;

export const PHONE_RULE: RedactionRule = {
  name: 'PHONE',
  normalize: extractDigits,
  inProcess: [
    {
      gate: HAS_NUMBER,
      isNumeric: true,
      // Matches a complete sequence of digit groups as one candidate.
      pattern: new RegExp(
        String.raw`(?:(?<!\d)\+|\((?=\+?\d{1,5}\))\+?|(?<!\w|\d[.-]))\d{1,20}(?:(?:[ .-]|\)[ .-]?|[ .-]?\((?=\d{1,5}\)))\d{1,20}){0,11}${EXTENSION}?(?![A-Za-z\d]|[.-]\d)`,
        'g',
      ),
      isSensitive: isPhone,
    },
    {
      // The most common formats, matched separately so that adjacent digits cannot prevent a match.
      gate: HAS_NUMBER,
      isNumeric: true,
      pattern: new RegExp(
        String.raw`(?<![A-Za-z\d]|[A-Z\d][.-])(?:${NORTH_AMERICAN}|${CHINESE_MOBILE})(?![\d]|[.-]\d|(?<=\d{11})[A-Za-z])`,
        'g',
      ),
      isSensitive: (candidate) =>
        candidate.value.length > 11 || (!isReference(candidate) && isContiguousPhone(candidate)),
    },
    {
      // A slash after the area code, as in Central Europe.
      gate: HAS_NUMBER,
      isNumeric: true,
      pattern:
        /(?<![\w/.-])(?:\+\d{1,3} ?(?:\(0\) ?)?\d{1,4}|0\d(?:\d{1,3}|-\d\d?)) ?\/ ?\d(?:[ -]?\d){5,8}(?![\w/]|[.-]\d)/g,
      isSensitive: (candidate) => !isReference(candidate),
    },
  ],
  collectorGates: [
    String.raw`\+0(?:[ ()-]{0,2}0){7}`,
    String.raw`00\) ?000`,
    '00[ .-]0{3,4}[ .-]?000',
    '00 0{2,4} 0{2,4} 00',
    '00(?:[.]00){4}',
    '0000000000',
    `00${KEYWORD_AFTER}`,
    ...[...PHONE_KEYWORDS, 'tel'].map((keyword) => `${keyword}[^0]{0,40}00`),
  ],
  collector: [
    createMaskStep(
      String.raw`(^|\\+(?:u[0-9a-fA-F]{4}|[nrtbf])|[^\\\w])`,
      String.raw`\+[1-9](?:[ ()-]{0,2}\d){7,14}(?:${EXTENSION}|\b)`,
      'PHONE',
    ),
    ...skipReferences(createDigitMaskSteps(CHINESE_MOBILE, 'PHONE')),
    ...createBoundedMaskSteps(
      NUMBER_BOUNDARY,
      String.raw`(?:(?:(?:00)?1[ .-])?${NORTH_AMERICAN}|\(\d{2,4}\) ?\d{3,5}[ -]?\d{3,4}|\d{3,4} \d{3,4} \d{3,4}|1[3-9]\d-\d{4}-\d{4}|0\d{1,4}(?: \d{2,4}){2,4} \d\d|0\d(?:\.\d\d){4}|0\d{1,4}[ -]\d{3,4}[ -]?\d{3,4})${EXTENSION}?`,
      END_OF_NUMBER,
      'PHONE',
    ),
    ...skipReferences(
      createBoundedMaskSteps(
        NUMBER_BOUNDARY,
        String.raw`0[1-9]\d{8,9}${EXTENSION}?`,
        END_OF_NUMBER,
        'PHONE',
      ),
    ),
    {
      pattern: String.raw`(${KEYWORD_AS_KEY}\\*"|${KEYWORD}(?:[^\d"\\]{0,20}(?:[^\w"\\.-]|\\+n))?)(?:${LOCAL_NUMBER})($|${END_OF_NUMBER})`,
      replacement: '${1}[PHONE]${2}',
    },
    { pattern: String.raw`(${KEYWORD_AS_KEY})\d{7,12}( ?[,}])`, replacement: '${1}null${2}' },
    {
      pattern: `${NUMBER_BOUNDARY}(?:${LOCAL_NUMBER})(${KEYWORD_AFTER})`,
      replacement: '${1}[PHONE]${2}',
    },
  ],
};
