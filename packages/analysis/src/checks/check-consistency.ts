import { assessGrounding } from './assess-grounding.ts';
import { formatExplanation } from './check-grounding.ts';
import {
  type ModelCheckInput,
  type ModelCheckResult,
  type ModelEvaluation,
  runModelCheck,
} from './model-check.ts';
import { roundToHundredths } from './verdict.ts';

/** The input of `checkConsistency()`. */
export interface ConsistencyInput extends ModelCheckInput {
  /** The number of responses to sample from `model`, from 2 to 20. Default: 3. */
  samples?: number | undefined;
}

const MIN_SAMPLES = 2;
const MAX_SAMPLES = 20;

/**
 * Any sample may support the answer's words, but every sample must agree on names, numbers and
 * dates.
 */
function scoreSamples({ question, answer }: ConsistencyInput, samples: string[]): ModelEvaluation {
  const pooledGrounding = assessGrounding({ question, answer, documents: samples });
  const conflictsBySample = samples
    .map((sample) =>
      assessGrounding({ question, answer, documents: sample }).unsupported.filter(({ problems }) =>
        problems.some(({ kind }) => kind !== 'coverage' && kind !== 'opinion'),
      ),
    )
    .filter((conflicts) => conflicts.length > 0);
  return {
    score: Math.max(
      pooledGrounding.score,
      roundToHundredths(conflictsBySample.length / samples.length),
    ),
    explanation: formatExplanation(conflictsBySample[0] ?? pooledGrounding.unsupported),
  };
}

/**
 * Sends `question` to `model` `samples` times, scores how much the responses disagree with
 * `answer`, and records the evaluation `inconsistency`. Hallucinated details vary between samples.
 */
export async function checkConsistency(input: ConsistencyInput): Promise<ModelCheckResult> {
  const { question, model, samples = 3 } = input;
  if (!Number.isInteger(samples) || samples < MIN_SAMPLES || samples > MAX_SAMPLES)
    throw new RangeError('Spanglass: `samples` must be an integer from 2 to 20.');
  if (typeof question !== 'string')
    throw new TypeError('Spanglass: checkConsistency() requires `question` (a string).');
  return runModelCheck('inconsistency', input, async () => {
    const responses = await Promise.allSettled(
      Array.from({ length: samples }, async () => model(question)),
    );
    const texts = responses.flatMap((response) =>
      response.status === 'fulfilled' && typeof response.value === 'string' && response.value.trim()
        ? response.value
        : [],
    );
    if (texts.length >= MIN_SAMPLES) return scoreSamples(input, texts);
    const failure = responses.find((response) => response.status === 'rejected');
    if (failure) throw failure.reason;
    return { explanation: 'The model returned fewer than two non-empty responses.' };
  });
}
