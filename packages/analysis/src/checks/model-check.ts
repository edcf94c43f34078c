import { resolveRun, traceEvaluator } from '@spanglass/core';
import { type CheckTarget, recordCheck, type Verdict } from './verdict.ts';

/** Sends `prompt` to a model of the application's choice, and returns the response text. */
export type Model = (prompt: string) => PromiseLike<string | null | undefined> | string;

export interface ModelCheckInput extends CheckTarget {
  /** The user's question. */
  question: string;
  /** The text to check. */
  answer: string;
  /** The function that the check calls the model with. */
  model: Model;
}

/** The result of `judge()` and `checkConsistency()`. */
export interface ModelCheckResult {
  /** From 0 (best) to 1 (worst). Absent if `model` threw or its response could not be parsed. */
  score?: number;
  verdict: Verdict;
  /** The reason for the score, or for its absence. */
  explanation?: string;
  /** The error that `model` threw. */
  error?: unknown;
}

export type ModelEvaluation = Pick<ModelCheckResult, 'score' | 'explanation'>;

/** Runs `evaluate` in a separate trace, and records its result as an evaluation of `input.run`. */
export async function runModelCheck(
  name: string,
  input: ModelCheckInput,
  evaluate: () => Promise<ModelEvaluation>,
): Promise<ModelCheckResult> {
  if (typeof input.answer !== 'string' || typeof input.model !== 'function')
    throw new TypeError(
      'Spanglass: this check requires `answer` (a string) and `model` (a function).',
    );
  const run = resolveRun(input.run);
  const evaluation = await traceEvaluator(name, run, evaluate).catch((error: unknown) => ({
    error,
  }));
  return { ...evaluation, verdict: recordCheck({ ...evaluation, run, name, source: 'model' }) };
}
