// RE2 has no lookaround, so text that a rule must skip is marked first and unmarked afterwards.
import {
  CHINESE_REFERENCE,
  type CollectorStep,
  CREDENTIAL_EXEMPTIONS,
  EXEMPT_END,
  EXEMPT_START,
  JSON_SPACE,
  KEYED_HASH,
  type RedactionRule,
  REFERENCE_LINK,
  REFERENCE_WORDS,
  UNITS,
} from '@spanglass/redaction';

/** Each step inserts a marker that prevents the credential patterns from matching. */
export const CREDENTIAL_EXEMPTION_STEPS: readonly CollectorStep[] = [
  ...CREDENTIAL_EXEMPTIONS,
  { before: '', after: KEYED_HASH.pattern },
].map(({ before, after }) => ({
  pattern: before ? `((?i:${before}))((?i:${after}))` : `()(${after})`,
  replacement: `\${1}${EXEMPT_START}\${2}`,
}));

/** A word of up to this length needs a word boundary: `id` is also the suffix of `paid`. */
const MAX_SHORT_WORD_LENGTH = 4;
const { short = [], long = [] } = Object.groupBy(REFERENCE_WORDS, (word) =>
  word.length > MAX_SHORT_WORD_LENGTH ? 'long' : 'short',
);
const capitalized = short.map((word) => word.charAt(0).toUpperCase() + word.slice(1));
const REFERENCE = String.raw`(?:(?i:${long.join('|')}|(?:\b|_|\\[nrt])(?:${short.join('|')})|_at)|${capitalized.join('|')}|ID|At|${CHINESE_REFERENCE})(?i:e?s)?(?i:[ _-]?(?:${REFERENCE_LINK})s?){0,3}`;

const QUOTE = String.raw`\\*"`;
const COLON = String.raw`${QUOTE} ?: ?(?:\[${JSON_SPACE})?`;
/** Each list ends in a number that is long enough for a step to mask. */
const LONG_NUMBER = String.raw`\d{10,}\b`;
const NUMBER_LIST = String.raw`(?:-?\d+,${JSON_SPACE})*-?${LONG_NUMBER}`;
const STRING_LIST = String.raw`(?:-?\d+(?:${QUOTE})?,${JSON_SPACE}(?:${QUOTE})?)*-?${LONG_NUMBER}`;
/** In prose, a number with the prefix and length of a major card issuer is not exempt. */
const NOT_A_CARD = String.raw`(?:\d{10,14}|\d{17,}|(?:[0-24-9]\d|3[0-35689])\d{13}|(?:[0-37-9]\d|5[06-9]|6[1-9])\d{14})\b`;
const PROSE_LIST = String.raw`(?:(?:\d{1,9}|${NOT_A_CARD})(?:,? (?:and|or|und|oder) |, ?|[、和]))*${NOT_A_CARD}`;
/** A JSON number is exempt unless its key ends with this pattern. */
const PERSONAL_KEY = String.raw`(?:card|\bcc|\bpan|phone|mobile|\btel|fax|whatsapp|msisdn|contact|caller_?id|\bwa_?id|卡号|电话|電話|手机号?|手機)s?(?:[ _-]?(?:number|num|no)s?)?|"(?:number|value|to|from)`;

/**
 * Encloses in markers the numbers that are exempt because of their key, JSON type or adjacent word.
 */
export const MARK_REFERENCES_STEP: CollectorStep = {
  pattern: [
    `(?<personal>(?i:${PERSONAL_KEY})${QUOTE} ?:)`,
    `(?<word>${REFERENCE})(?:(?<link>${COLON}(?:${QUOTE})?)(?<numbers>${STRING_LIST})|(?<link>[ .:：=#]{0,4})(?<numbers>${PROSE_LIST}))`,
    `(?<link>${COLON})(?<numbers>${NUMBER_LIST})`,
    String.raw`(?<link>HTTP/[\d.]+(?:${QUOTE})? \d{3} |[$€£¥] ?)(?<numbers>${PROSE_LIST})`,
    String.raw`\b(?<numbers>${NOT_A_CARD})(?<unit> ?(?i:${UNITS})(?:\b|\W|$))`,
  ].join('|'),
  replacement: `\${word}\${link}${EXEMPT_START}\${numbers}${EXEMPT_END}\${personal}\${unit}`,
};

/** The suffix of an attribute key to whose value `MARK_VALUE_STEP` applies. */
export const REFERENCE_ATTRIBUTE: string = REFERENCE;
export const MARK_VALUE_STEP: CollectorStep = {
  pattern: String.raw`^(\[?"?)(${STRING_LIST})`,
  replacement: `\${1}${EXEMPT_START}\${2}${EXEMPT_END}`,
};

/**
 * Removes the markers, and the placeholders that `getRuleSteps` steps appended to marked numbers.
 */
export const UNMARK_STEP: CollectorStep = {
  pattern: String.raw`${EXEMPT_START}|${EXEMPT_END}(?:\[(?:CARD|PHONE)\]|null)*`,
  replacement: '',
};

/** Returns the steps of `rule`. A step with `skipsReferences` leaves marked numbers unchanged. */
export function getRuleSteps(rule: RedactionRule): CollectorStep[] {
  return rule.collector.map((step) =>
    step.skipsReferences
      ? {
          pattern: `(${EXEMPT_START}[^${EXEMPT_END}]*${EXEMPT_END})|${step.pattern}`,
          replacement: `\${1}${step.replacement.replaceAll(/\d(?=\})/g, (group) => String(Number(group) + 1))}`,
        }
      : step,
  );
}
