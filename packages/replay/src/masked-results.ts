import type { ReplayedRun } from './replayed-run.ts';

const MAX_LISTED_STEPS = 10;

/** Emits a warning, because a pseudonym can hide the recorded bug and make the test pass. */
export function warnAboutMaskedResults({ maskedResults }: ReplayedRun): void {
  if (maskedResults.length === 0) return;
  process.emitWarning(
    'Spanglass: this replay used results that redaction masked, so it may pass on code that fails on the real values. Check each replacement in the case file, then delete the "masked" field of its step.',
    {
      code: 'SPANGLASS_MASKED_RESULT',
      detail: maskedResults.slice(0, MAX_LISTED_STEPS).join('\n'),
    },
  );
}
