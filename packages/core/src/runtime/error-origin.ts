// Links an error to the span that first threw it. With content capture off, the exported data is
// not enough to derive this link.
import { isObject } from '@spanglass/protocols';
import { getCauseChain, getErrorMessage } from './failure.ts';

export interface FailedStep {
  error: unknown;
  /** The id of the innermost span that failed with `error`. */
  spanId: string;
}

/** The maximum number of child failures that an operation retains. */
export const MAX_FAILED_STEPS = 8;
/** A shorter message, such as "timeout", can be a substring of an unrelated message. */
const MIN_SUBSTRING_LENGTH = 12;
const MAX_AGGREGATED_ERRORS = 100;

function containsMessage(message: string, innerMessage: string | undefined): boolean {
  if (!innerMessage) return false;
  return innerMessage.length >= MIN_SUBSTRING_LENGTH
    ? message.includes(innerMessage)
    : message === innerMessage || message.endsWith(`: ${innerMessage}`);
}

/**
 * Returns the span id of the last step whose error is `error`, is one of its causes, or appears in
 * its message.
 */
export function findOriginSpanId(error: unknown, steps: readonly FailedStep[]): string | undefined {
  const nestedErrors = getCauseChain(error).flatMap((cause): unknown[] =>
    Array.isArray(cause.errors) ? [cause, ...cause.errors.slice(-MAX_AGGREGATED_ERRORS)] : [cause],
  );
  const message = getErrorMessage(error) ?? '';
  const origin =
    steps.findLast((step) => isObject(step.error) && nestedErrors.includes(step.error)) ??
    steps.findLast((step) => containsMessage(message, getErrorMessage(step.error)));
  return origin?.spanId;
}
