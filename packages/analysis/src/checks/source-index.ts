import type { Literal } from './literal.ts';
import { tokenizeText } from './tokenize-text.ts';
import type { Word } from './words.ts';

/** Prose has about 30% function words, and JSON has almost none. */
const MIN_FUNCTION_WORD_RATIO = 0.05;

/** An index of a text's words and literals, with constant-time lookups. */
export interface SourceIndex {
  literals: Literal[];
  isChinese: boolean;
  isProse: boolean;
  hasLiteral(literal: Literal): boolean;
  /**
   * Returns 1 if the text contains `word`, 0.5 for a Chinese character without a matching bigram,
   * else 0.
   */
  getMatchScore(word: Word): number;
  /** Whether the text contains `word` only with the opposite negation. */
  contradictsWord(word: Word): boolean;
}

const getPolarityKey = ({ stem, isNegated }: Word): string => (isNegated ? '-' : '+') + stem;

export function indexSource(text: string): SourceIndex {
  const { literals, words } = tokenizeText(text);
  const literalKeys = new Set(literals.flatMap(({ indexKeys }) => indexKeys));
  const wordKeys = new Set<string>();
  for (const word of words) {
    wordKeys.add(word.stem).add(getPolarityKey(word));
    for (const bigram of word.bigrams ?? []) wordKeys.add(bigram);
  }
  const getWordRatio = (kind: Word['kind']): number =>
    words.filter((word) => word.kind === kind).length / words.length;

  function getMatchScore({ stem, bigrams }: Word): number {
    if (!wordKeys.has(stem)) return 0;
    return !bigrams || bigrams.some((bigram) => wordKeys.has(bigram)) ? 1 : 0.5;
  }

  return {
    literals,
    isChinese: getWordRatio('han') > 0,
    isProse: getWordRatio('function') + getWordRatio('han') > MIN_FUNCTION_WORD_RATIO,
    hasLiteral: ({ lookupKeys }) => lookupKeys.some((key) => literalKeys.has(key)),
    getMatchScore,
    contradictsWord: (word) => getMatchScore(word) === 1 && !wordKeys.has(getPolarityKey(word)),
  };
}
