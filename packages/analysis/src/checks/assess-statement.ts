import { checkActions, type SourceActions } from './actions.ts';
import type { Literal } from './literal.ts';
import { tokenizeText } from './tokenize-text.ts';
import type { SourceIndex } from './source-index.ts';
import { findOpinion } from './statements.ts';
import type { Word } from './words.ts';

/** The reason why a statement is unsupported. */
export interface Problem {
  kind: 'coverage' | 'entity' | 'number' | 'date' | 'negation' | 'action' | 'opinion';
  /** The words that the sources do not support. */
  text: string;
}

export interface Sources {
  documents: SourceIndex;
  question: SourceIndex;
  actions: SourceActions;
  /** The literal kinds for which the documents contain a value that the answer does not use. */
  conflictingKinds: Set<Literal['kind']>;
}

export interface Assessment {
  statement: string;
  problems: Problem[];
  /** The total weight of the statement's words and literals. */
  weight: number;
  /** The weight of those that are missing from the sources. */
  missingWeight: number;
  missingWords: string;
}

const PROBLEM_KIND_BY_LITERAL = {
  date: 'date',
  time: 'date',
  number: 'number',
  id: 'entity',
} as const;
const LITERAL_WEIGHT = 2;
/** Two characters make a typical Chinese word. */
const WORD_WEIGHTS = { content: 1, firstPerson: 1, negation: 1, han: 0.5, function: 0.5 };
/**
 * The weight factor of a missing word if the sources are structured data, which an answer must
 * paraphrase.
 */
const PARAPHRASE_FACTOR = 0.5;

function isSupported(
  literal: Literal,
  { documents, question, conflictingKinds }: Sources,
): boolean {
  // A value from the question is not evidence if the documents contain a conflicting one.
  const canUseQuestion = literal.kind === 'id' || !conflictingKinds.has(literal.kind);
  return documents.hasLiteral(literal) || (canUseQuestion && question.hasLiteral(literal));
}

export function assessStatement(statement: string, sources: Sources): Assessment {
  const { documents, question, actions } = sources;
  const { remainingText, contradictedVerbs, isReport } = checkActions(statement, actions);
  const { literals, words } = tokenizeText(remainingText);
  const problems = contradictedVerbs.map((text): Problem => ({ kind: 'action', text }));
  const opinion = findOpinion(statement);
  if (opinion) problems.push({ kind: 'opinion', text: opinion });
  let [weight, missingWeight, missingWords] = [literals.length * LITERAL_WEIGHT, 0, ''];
  for (const literal of literals.filter((candidate) => !isSupported(candidate, sources))) {
    missingWeight += LITERAL_WEIGHT;
    problems.push({ kind: PROBLEM_KIND_BY_LITERAL[literal.kind], text: literal.text });
  }

  // Words from the question count only in an anchored statement: "Is it free?" does not support "It
  // is free".
  const isAnchored = isReport || literals.some((literal) => documents.hasLiteral(literal));
  function isScoredWord(word: Word): boolean {
    // A Chinese answer and an English tool result can be compared only by their literals.
    if (word.kind === 'han') return documents.isChinese || !isAnchored;
    if (word.kind !== 'function' && word.kind !== 'firstPerson') return true;
    // These words occur in any long source, so only their absence is significant.
    return documents.isProse && !isReport && documents.getMatchScore(word) === 0;
  }

  for (const word of words.filter(isScoredWord)) {
    const { text, kind, isName } = word;
    const questionScore = isAnchored || isName ? question.getMatchScore(word) : 0;
    const matchScore = Math.max(documents.getMatchScore(word), questionScore);
    const wordWeight =
      WORD_WEIGHTS[kind] * (matchScore === 0 && !documents.isProse ? PARAPHRASE_FACTOR : 1);
    weight += wordWeight;
    missingWeight += wordWeight * (1 - matchScore);
    if (matchScore < 1) missingWords += kind === 'han' ? text : ` ${text}`;
    if (matchScore === 0 && isName) problems.push({ kind: 'entity', text });
    if (documents.contradictsWord(word)) problems.push({ kind: 'negation', text });
  }
  return { statement, problems, weight, missingWeight, missingWords: missingWords.trim() };
}
