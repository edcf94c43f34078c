import { parseSourceActions } from './actions.ts';
import {
  type Assessment,
  assessStatement,
  type Problem,
  type Sources,
} from './assess-statement.ts';
import { tokenizeText } from './tokenize-text.ts';
import { indexSource } from './source-index.ts';
import { flattenDocuments } from './flatten-documents.ts';
import { extractStatements } from './statements.ts';
import { PASSING_SCORE, roundToHundredths } from './verdict.ts';

/** The input of `checkGrounding()`. */
export interface GroundingInput {
  /** The user's question. The answer may repeat its names and ids. Default: none. */
  question?: string | undefined;
  /** The text to check. */
  answer: string;
  /**
   * Retrieved documents and tool results as text, JSON or objects: one value or an array. The limit
   * is 5,000,000 characters.
   */
  documents: unknown;
}

/** A sentence or list item of the answer that the sources do not support. */
export interface UnsupportedStatement {
  statement: string;
  /** The ratio of its words that occur in the sources, from 0 to 1. */
  coverage: number;
  problems: Problem[];
}

export interface Grounding {
  /** From 0 (fully supported) to 1 (unsupported). */
  score: number;
  /** The ratio of the answer's words that occur in the sources, from 0 to 1. */
  coverage: number;
  /** Empty if the answer passes. */
  unsupported: UnsupportedStatement[];
}

/** The minimum score of an answer that has a problem of each kind. */
const MIN_SCORE_BY_PROBLEM: Record<Problem['kind'], number> = {
  number: 0.8,
  date: 0.8,
  action: 0.8,
  entity: 0.6,
  negation: 0.5,
  opinion: 0.4,
  coverage: 0.4,
};
const MIN_COVERAGE = 0.5;
/** Added to the word weight, since one missing word in a short statement is usually a synonym. */
const SMOOTHING_WEIGHT = 2;
/** An answer passes if at most this ratio of its words is missing from the sources. */
const MAX_MISSING_RATIO = 0.25;

type Weights = Pick<Assessment, 'weight' | 'missingWeight'>;

const computeCoverage = ({ weight, missingWeight }: Weights): number =>
  roundToHundredths(1 - missingWeight / (weight || 1));

function computeLexicalScore({ weight, missingWeight }: Weights): number {
  const missingRatio = missingWeight / (weight + SMOOTHING_WEIGHT);
  return roundToHundredths(Math.min(1, (missingRatio * PASSING_SCORE) / MAX_MISSING_RATIO));
}

function buildSources({ question, documents }: GroundingInput, statements: string[]): Sources {
  const text = flattenDocuments(documents);
  const index = indexSource(text);
  const usedKeys = new Set(
    tokenizeText(statements.join('\n')).literals.flatMap(({ lookupKeys }) => lookupKeys),
  );
  const unusedLiterals = index.literals.filter(
    ({ indexKeys }) => !indexKeys.some((key) => usedKeys.has(key)),
  );
  return {
    documents: index,
    question: indexSource(flattenDocuments(question)),
    actions: parseSourceActions(text),
    conflictingKinds: new Set(unusedLiterals.map(({ kind }) => kind)),
  };
}

/** Scores like `checkGrounding()`, but records no evaluation. */
export function assessGrounding(input: GroundingInput): Grounding {
  if (typeof input?.answer !== 'string' || input.documents === undefined)
    throw new TypeError(
      'Spanglass: checkGrounding() requires `answer` (a string) and `documents`.',
    );
  const statements = extractStatements(flattenDocuments(input.answer));
  const sources = buildSources(input, statements);
  const assessments = statements.map((statement) => assessStatement(statement, sources));
  const sumField = (field: keyof Weights): number =>
    assessments.reduce((total, assessment) => total + assessment[field], 0);
  const totalWeights = { weight: sumField('weight'), missingWeight: sumField('missingWeight') };
  const hasLowCoverage = computeLexicalScore(totalWeights) > PASSING_SCORE;
  let score = computeLexicalScore(totalWeights);
  const unsupported: UnsupportedStatement[] = [];
  for (const assessment of assessments) {
    const { statement, problems, missingWeight, missingWords } = assessment;
    const coverage = computeCoverage(assessment);
    const isFlagged = coverage < MIN_COVERAGE && missingWeight >= SMOOTHING_WEIGHT;
    if (missingWords && (isFlagged || (hasLowCoverage && 1 - coverage > MAX_MISSING_RATIO)))
      problems.push({ kind: 'coverage', text: missingWords });
    for (const { kind } of problems) score = Math.max(score, MIN_SCORE_BY_PROBLEM[kind]);
    if (problems.length > 0) unsupported.push({ statement, coverage, problems });
  }
  return { score, coverage: computeCoverage(totalWeights), unsupported };
}
