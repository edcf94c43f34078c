import { DATE_PARSERS } from './dates.ts';
import type { Literal, LiteralParser, MatchGroups } from './literal.ts';
import { NUMBER_PARSER } from './numbers.ts';
import { tokenizeWords, type Word } from './words.ts';

function parseId(_: MatchGroups, text: string): Omit<Literal, 'text'> {
  const key = text.toLowerCase().replace(/^https?:\/\/(?:www\.)?|[-_]|\/$/g, '');
  // Index the digits too, so that the source id A-1042 supports "Order 1042".
  return { kind: 'id', indexKeys: [key, ...(text.match(/\d{3,}/g) ?? [])], lookupKeys: [key] };
}

const ADDRESS_PATTERN =
  /https?:\/\/[!#-&*-;=?-Z_a-z~]*[\w/]|(?<![\w.+-])[\w.+-]+@[\w.-]*\w|\[[A-Z][A-Z\d_]{0,39}_[a-z]{10}\]/g;
const IDENTIFIER_PATTERN =
  /\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b|(?<![\w-])(?:[A-Z]{1,8}[-_]?|[a-z]{1,8}_?)\d[\w-]*|(?<![\w-])\d+[A-Z]+\d\w*/g;

/** Each parser removes its matches from the text, so the day of a date is not also a number. */
const LITERAL_PARSERS: LiteralParser[] = [
  { pattern: ADDRESS_PATTERN, parse: parseId },
  { pattern: IDENTIFIER_PATTERN, parse: parseId },
  ...DATE_PARSERS,
  NUMBER_PARSER,
];

export function tokenizeText(text: string): { literals: Literal[]; words: Word[] } {
  const literals: Literal[] = [];
  let remainingText = text.normalize('NFKC').replaceAll('’', "'");
  for (const parser of LITERAL_PARSERS) {
    remainingText = remainingText.replace(
      parser.pattern,
      (match: string, ...replacerArguments: unknown[]) => {
        const groups = replacerArguments.at(-1);
        const literal = parser.parse(
          typeof groups === 'object' ? (groups as MatchGroups) : {},
          match,
        );
        if (literal) literals.push({ ...literal, text: match });
        return literal ? ' § ' : match;
      },
    );
  }
  return { literals, words: tokenizeWords(remainingText) };
}
