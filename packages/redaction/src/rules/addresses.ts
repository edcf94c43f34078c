import { isIPv6 } from 'node:net';
import { buildLeftBoundary, createMaskStep, createBoundedMaskSteps } from './collector-steps.ts';
import type { RedactionRule } from './rule.ts';

/**
 * Latin, Greek and Cyrillic. In scripts without spaces, a match would include the adjacent words.
 */
const LETTER = 'A-Za-zÀ-ÖØ-öø-ɏͰ-ԯḀ-ỿ';
const HAN = '一-鿿';
const LOCAL_PART_CHARACTERS = String.raw`${LETTER}0-9_.+\-`;
const DOMAIN = String.raw`(?:[${LETTER}0-9-]{1,63}\.){1,8}[${LETTER}]{2,24}`;
const AT_SIGN = '(?:@|%40)';
const IMAGE_OR_PACKAGE_SUFFIX = /@\dx\.(?:png|jpe?g|webp|gif|svg|avif)$|@\d+\.\d+\.\d/;

export const EMAIL_RULE: RedactionRule = {
  name: 'EMAIL',
  normalize: (value) => value.toLowerCase().replace('%40', '@'),
  inProcess: [
    {
      gate: /@|%40/,
      pattern: new RegExp(
        String.raw`${AT_SIGN}(?<=(?<value>[${LETTER}\d_](?:[${LOCAL_PART_CHARACTERS}]|%2B|(?<=\b\w)'(?=\w)){0,127}|[${HAN}]{1,4})${AT_SIGN})(?:${DOMAIN}|[${HAN}]{1,20}\.(?:[a-z]{2,24}|中国|中國|公司|台灣|香港))`,
        'dg',
      ),
      isSensitive: ({ value }) => !IMAGE_OR_PACKAGE_SUFFIX.test(value),
    },
  ],
  collectorGates: ['@', '%00'],
  collector: [
    createMaskStep(
      buildLeftBoundary(LOCAL_PART_CHARACTERS),
      String.raw`[${LOCAL_PART_CHARACTERS}]+${AT_SIGN}(?:[${LETTER}0-9-]+\.)+[${LETTER}]{2,}`,
      'EMAIL',
    ),
  ],
};

const OCTET = String.raw`(?:25[0-5]|2[0-4]\d|[01]?\d?\d)`;
const IPV4 = String.raw`${OCTET}(?:\.${OCTET}){3}`;
const HEXTET = '[0-9A-Fa-f]{1,4}';
const VERSION_WORD =
  /(?:(?:version|\bver|release|build|firmware|版本)[\s"':=.]*(?:is )?|(?:Chrome|Safari|Edge?|Firefox|OPR)\/|==)$/i;

export const IP_RULE: RedactionRule = {
  name: 'IP',
  normalize: (value) => value.toLowerCase(),
  inProcess: [
    {
      gate: /\.\d{1,3}\.\d/,
      pattern: new RegExp(String.raw`(?<![A-Za-z\d]|\d\.)${IPV4}(?![A-Za-z\d]|\.\d)`, 'g'),
      isSensitive: ({ before }) => !VERSION_WORD.test(before),
    },
    {
      gate: /:(?=:|[\da-fA-F]{1,4}:[\da-fA-F]{1,4}:)/,
      pattern: new RegExp(
        String.raw`(?<![A-Za-z\d]|(?:\b${HEXTET}|:):)(?:${HEXTET}:|::)(?::?${HEXTET}:){0,7}(?::?${IPV4}|:?${HEXTET}|:)?(?![A-Za-z\d])`,
        'g',
      ),
      // `items[1::2]` and `Face::add` are valid addresses too.
      isSensitive: ({ value, before }) =>
        isIPv6(value) &&
        (value === '::1'
          ? !/\w\[$/.test(before)
          : /\d/.test(value) && /\w{4}|\w:\w+:\w/.test(value)),
    },
  ],
  collectorGates: ['::', '(?::[0a-f]+){7}', String.raw`0\.0+\.0+\.0`],
  collector: [
    ...createBoundedMaskSteps(
      buildLeftBoundary('A-Za-z0-9'),
      String.raw`(?:${HEXTET}:){7}${HEXTET}|[2-3fF][0-9A-Fa-f]{3}(?::${HEXTET}){0,6}::(?:${HEXTET}(?::${HEXTET}){0,5})?`,
      String.raw`[^\w:]`,
      'IP',
    ),
    ...createBoundedMaskSteps(
      buildLeftBoundary('A-Za-z0-9.'),
      IPV4,
      String.raw`[^\w.]|\.$|\.\D`,
      'IP',
    ),
  ],
};
