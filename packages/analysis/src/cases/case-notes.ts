// Notes on the limitations of a built case, for the user who reviews it.
import { TRUNCATION_MARKER } from '@spanglass/redaction';
import { type Case, type CaseStep, formatStepLabel } from './case.ts';
import type { Totals } from './recorded-behavior.ts';

export function describeLimitations(
  caseData: Case,
  nestedModelCallCount: number,
  hasMergedValues: boolean,
): string[] {
  const formatMatchingSteps = (predicate: (step: CaseStep) => unknown): string =>
    caseData.steps
      .flatMap((step, index) =>
        predicate(step) ? `step ${index + 1} (${formatStepLabel(step)})` : [],
      )
      .slice(0, 10)
      .join(', ');
  const isTruncated = (value: unknown): boolean =>
    JSON.stringify(value ?? '').includes(TRUNCATION_MARKER.slice(3));
  const missingSteps = formatMatchingSteps((step) => 'missing' in step && step.missing);
  const masked = formatMatchingSteps((step) => 'masked' in step);
  const truncatedLocations = [
    isTruncated(caseData.input) && 'the input',
    formatMatchingSteps(isTruncated),
  ]
    .filter(Boolean)
    .join(', ');
  const notes = [
    caseData.untracedTools &&
      `A replay cannot intercept ${caseData.untracedTools.join(', ')}, which ran without a span, so it will reject this case. Wrap each in tool() and record the run again.`,
    missingSteps &&
      `No result was captured for ${missingSteps}. Replace "missing" with a "result" field in each. Memory is captured only with content.raw on, and expires with raw bodies.`,
    masked &&
      `Redaction replaced values in the result of ${masked}, so the code may branch differently in a replay. Check each replacement, then delete the step's "masked" field.`,
    truncatedLocations &&
      `Content was cut at the size cap in ${truncatedLocations}. Complete it, or raise content.maxBytes.`,
    caseData.input === undefined &&
      'The run has no input. Pass one to agent(), or set "input" in the case file.',
    nestedModelCallCount > 0 &&
      'Model calls inside tools are not replayed, and their tokens and cost are excluded.',
    formatMatchingSteps((step) => step.operation === 'embeddings') &&
      'Embeddings are replayed as a constant vector. Wrap the search that uses them in retrieval().',
    hasMergedValues &&
      'Some values were masked by the Collector, whose placeholders do not distinguish values: all values of one kind get the same pseudonym.',
  ];
  return notes.filter((note) => typeof note === 'string' && note !== '') as string[];
}

/** Explains each budget that the case lacks because the run's total omits calls. */
export function describeOmittedBudgets(isPartial: boolean, { tokens, costUsd }: Totals): string[] {
  if (isPartial) {
    return [
      'The run is partial: some of its spans are missing from the store. The case may lack steps, and has no maxTokens or maxCostUsd.',
    ];
  }
  return [
    tokens === undefined && 'The case has no maxTokens, because a model call reported no usage.',
    costUsd === undefined && 'The case has no maxCostUsd, because a model call is unpriced.',
  ].filter((note) => note !== false);
}
