// Patterns for credential values, valid in JavaScript and in RE2. None matches `"` or splits an
// escape sequence, so a replacement keeps JSON valid at any depth of quoting.
import { EXEMPT_START } from './collector-steps.ts';

/** Whitespace, quotes, delimiters, Chinese text, and the markers of exempt text. */
const DELIMITERS = String.raw`\s\x00${EXEMPT_START}"'\\\x60,;<>、-鿿！-～`;
const CHARACTER = `[^${DELIMITERS}]`;
/** Excludes the start of a placeholder, a variable, an expression and JSON punctuation. */
const FIRST_CHARACTER = String.raw`[^${DELIMITERS}\[\]{}($=:*|-]`;
/** Excludes the punctuation that ends a sentence or Markdown emphasis. */
const LAST_CHARACTER = String.raw`[^${DELIMITERS}.:?)*\]}]`;
const SUFFIX = `(?:${CHARACTER}*${LAST_CHARACTER})?`;

export const TOKEN_CHARACTER: string = String.raw`[\w.~+/=-]`;

export const ANY_WORD: string = `${FIRST_CHARACTER}${SUFFIX}`;
export const LONG_WORD: string = `${FIRST_CHARACTER}${CHARACTER}{2,}${LAST_CHARACTER}`;

/** Starts with `$` like a variable, but has digits or symbols that variable names rarely have. */
export const DOLLAR_VALUE: string = String.raw`[$](?:[A-Za-z][a-z]{1,12}(?:\d[\dA-Za-z]|[!#%^])|\d[a-z]{1,4}[\d$])${SUFFIX}`;

const MIXED_CHARACTER = String.raw`[\w!@#$%^&]`;
const LETTER_DIGIT_BOUNDARY = String.raw`(?:[A-Za-z][!@#$%^&]?\d|\d[A-Za-z])`;
/**
 * At least 6 characters with a letter adjacent to a digit. Unlike `PASSWORD_VALUE`, it excludes
 * dates, numbers and paths, so it can be further from its name.
 */
export const MIXED_VALUE: string = String.raw`(?:\w${MIXED_CHARACTER}{3,24}${LETTER_DIGIT_BOUNDARY}|\w${MIXED_CHARACTER}{1,2}${LETTER_DIGIT_BOUNDARY}${MIXED_CHARACTER}{2}|\w?${LETTER_DIGIT_BOUNDARY}${MIXED_CHARACTER}{4})${SUFFIX}`;

/** At least 4 characters, of which one is a digit or a symbol, or letters in alternating case. */
export const PASSWORD_VALUE: string = [
  String.raw`(?:\d${CHARACTER}{2}|${FIRST_CHARACTER}(?:[\d@#$%^&]${CHARACTER}|${CHARACTER}[\d@#$%^&]))${CHARACTER}*${LAST_CHARACTER}`,
  String.raw`${FIRST_CHARACTER}${CHARACTER}{2,64}[\d@#$%^&]${SUFFIX}`,
  String.raw`[A-Z]?[a-z]{1,12}[A-Z][a-z]{1,12}[A-Z]${SUFFIX}`,
  `[A-Z][a-z]{3,20}!${SUFFIX}`,
  DOLLAR_VALUE,
].join('|');

/** Matches an opaque token, but not a ticker symbol, a word or a tokenizer's subword. */
export const TOKEN_VALUE: string = String.raw`(?:\w[\w.-]{4,63}\d|\w{2,4}\d\w{3}|\w?\d\w{5}|\w{3}\d\w\w|\w[\w.+/]{2,63}[_:-][\w-]{5}|\w[\w+/]{15})(?:[\w.~+/=:|-]*[\w=])?`;

/** Longer than a ticker symbol, and not a path. */
export const ENVIRONMENT_VALUE: string = String.raw`\w[\w+=-]{7}[\w.+/=-]*`;

/** Letters and digits that alternate, as in random hexadecimal or base64 and not in identifiers. */
const ALTERNATION = String.raw`[A-Za-z]\d{1,12}[A-Za-z]{1,12}\d`;
export const RANDOM_VALUE: string = String.raw`(?:[\w+-][\w+/-]{7,63}${ALTERNATION}|[\w+-]{0,7}${ALTERNATION}[\w+/-]{8}|[0-9a-f]{32})[\w+/=-]*`;

/** The content of a string literal that ends at `"` or at a character in `terminators`. */
export function buildQuotedValue(terminators: string): string {
  const excluded = String.raw`\r\n\x00${EXEMPT_START}"\\${terminators}`;
  return String.raw`[^${excluded}\s\[\]{},:](?:[^${excluded}]|\\{1,7}[^${excluded}])*`;
}
