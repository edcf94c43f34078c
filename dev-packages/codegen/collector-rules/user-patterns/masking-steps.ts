// The replacement steps that mask one user pattern in plain text and in JSON.
//
// In-process redaction matches each decoded string of a JSON value. OTTL has no loops, so the JSON
// is matched as text. Line feeds temporarily delimit each string and each escape, so that `^`, `$`
// and `\b` match correctly, and the pattern skips the text between strings.
import { type CollectorStep, PLACEHOLDER_OR_HASH_PATTERN } from '@spanglass/redaction';
import { type CharacterSet, formatClass, formatJsonEscapes } from './character-sets.ts';
import { type Encoding, translatePattern } from './translate-pattern.ts';

// Unicode reserves these noncharacters for a program's internal use.
const MATCH_START = '\ufdd0';
const MATCH_END = '\ufdd1';
const SAVED_LINE_FEED = '\ufdd2';
const NUMBER_TAG = '\ufdd3';

const STRING_BODY = String.raw`(?:[^"\\\n]|\\.)*`;
const NUMBER = String.raw`-?\d[\d.eE+-]*`;
const HEX_ESCAPE = 'u[0-9a-fA-F]{4}';
const BETWEEN_STRINGS = `^[^"]*"${NUMBER_TAG}?|"[^"]*(?:"${NUMBER_TAG}?)?`;

/** Matches a text that consists of JSON tokens. */
export const JSON_DOCUMENT: string = String.raw`^\s*(?:"${STRING_BODY}"|[\[{](?:"${STRING_BODY}"|[\s\d.,:+eE\[\]{}-]|true|false|null)*)\s*$`;

export const DELIMIT_JSON_STEPS: readonly CollectorStep[] = [
  { pattern: '\n', replacement: SAVED_LINE_FEED },
  // A number is quoted, so that it is still JSON if it is masked.
  { pattern: `("${STRING_BODY}")|(${NUMBER})`, replacement: `\${1}"${NUMBER_TAG}\${2}"` },
  { pattern: `"${NUMBER_TAG}"`, replacement: '' },
  { pattern: `"(${NUMBER_TAG}?)(${STRING_BODY})"`, replacement: '"${1}\n${2}\n"' },
  { pattern: String.raw`\\+(?:${HEX_ESCAPE}|[nrtbf/"])`, replacement: '\n${0}\n' },
];

export const RESTORE_JSON_STEPS: readonly CollectorStep[] = [
  { pattern: `"${NUMBER_TAG}\n(${NUMBER})\n"`, replacement: '${1}' },
  { pattern: `[${NUMBER_TAG}\n]`, replacement: '' },
  { pattern: SAVED_LINE_FEED, replacement: '\n' },
];

const formatEscapedSet = (set: CharacterSet, excludedCharacters: string): string =>
  `(?:${[formatClass(set, excludedCharacters), ...formatJsonEscapes(set)].join('|')})`;

const PLAIN_TEXT: Encoding = {
  formatSet: (set) => formatClass(set, ''),
  formatAssertion: (source, isMultiline) => (isMultiline ? `(?m:${source})` : source),
};

const DELIMITED_JSON: Encoding = {
  formatSet: (set) => String.raw`\n*${formatEscapedSet(set, '"\\\n')}`,
  formatAssertion: (source) => `(?m:${source})`,
};

const ANY_ENCODING: Encoding = {
  formatSet: (set) => formatEscapedSet(set, ''),
  formatAssertion: () => '',
};

export interface MaskingSteps {
  /** Matches every text, plain or JSON, in which the steps would mask something. */
  gate: string;
  /** Matches the attribute keys to delete. */
  key: string;
  plainText: CollectorStep[];
  /** To run between `DELIMIT_JSON_STEPS` and `RESTORE_JSON_STEPS`. */
  json: CollectorStep[];
}

/** The steps skip hashes, and the placeholders of all `ruleNames`. */
export function createMaskingSteps(
  pattern: RegExp,
  placeholderName: string,
  ruleNames: string[],
): MaskingSteps {
  const alreadyMasked = String.raw`${PLACEHOLDER_OR_HASH_PATTERN}|\[(?:${ruleNames.join('|')})\]`;
  // A replacement cannot depend on which alternative matched, so group 2 is first only delimited.
  const replaceSecondGroup = (alternatives: string): CollectorStep[] => [
    { pattern: alternatives, replacement: `\${1}\${3}${MATCH_START}\${2}${MATCH_END}` },
    { pattern: MATCH_START + MATCH_END, replacement: '' },
    { pattern: `${MATCH_START}[^${MATCH_END}]*${MATCH_END}`, replacement: `[${placeholderName}]` },
  ];
  const inPlainText = translatePattern(pattern, PLAIN_TEXT);
  const inJson = translatePattern(pattern, DELIMITED_JSON);
  return {
    gate: translatePattern(pattern, ANY_ENCODING),
    key: inPlainText,
    plainText: replaceSecondGroup(`(${alreadyMasked})|(${inPlainText})`),
    json: replaceSecondGroup(
      String.raw`(${BETWEEN_STRINGS}|\n*(?:${alreadyMasked}))|(${inJson})|(\\${HEX_ESCAPE}|\\.)`,
    ),
  };
}
