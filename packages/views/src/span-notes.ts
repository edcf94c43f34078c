// Formats the warnings, details, retries and error of a span.
import { Attr, EventName } from '@spanglass/semconv';
import type { StoredSpan } from '@spanglass/store';
import { formatErrorSummary } from './outcome.ts';
import { formatCount, formatDuration } from './text/format-values.ts';
import { formatLabel } from './text/escape-text.ts';
import { dimText, applyStyle } from './text/style.ts';

const TRUNCATION_REASONS = new Set([
  'length',
  'max_tokens',
  'max_output_tokens',
  'content_filter',
  'refusal',
]);
const MAX_MESSAGE_LENGTH = 300;

const formatRetryDelay = (seconds: string | undefined): string =>
  Number(seconds) > 0 ? `, waited ${formatDuration(Number(seconds) * 1000)}` : '';

const formatLabels = (notes: unknown[]): string[] =>
  notes.filter(Boolean).map((note) => formatLabel(String(note)));

export function getSpanNotes(span: StoredSpan): { warnings: string[]; details: string[] } {
  const { attributes, responseModel, toolStatus, guardrailDecision, runOutcome } = span;
  const replacedTool = attributes[Attr.toolReplaces];
  const isLookup = attributes[Attr.operationName] === 'fetch_response';
  const warnings = [
    !span.failed && toolStatus !== 'completed' && toolStatus,
    guardrailDecision !== 'allowed' && guardrailDecision,
    runOutcome !== 'ok' && runOutcome !== 'failed' && runOutcome,
    span.incomplete,
    span.withoutUsage && 'no usage',
    ...span.finishReasons
      .filter((reason) => TRUNCATION_REASONS.has(reason))
      .map((reason) => `stopped: ${reason}`),
    (span.toolAttempt ?? 1) > 1 &&
      `attempt ${span.toolAttempt}${formatRetryDelay(attributes[Attr.toolRetryWait])}`,
    replacedTool && `replaces ${replacedTool}`,
    span.sideEffect && 'side effect',
  ];
  const details = [
    responseModel !== span.requestModel && responseModel,
    span.firstChunkMs !== null && `first chunk ${formatDuration(span.firstChunkMs)}`,
    span.cacheReadTokens && `${formatCount(span.cacheReadTokens)} cached`,
    span.kind === 'model' && !span.counted && !isLookup && 'recorded twice, counted once',
  ];
  return { warnings: formatLabels(warnings), details: formatLabels(details) };
}

/** Formats the notes for the last column of the span's row. */
export function formatSpanNotes(span: StoredSpan): string {
  const { warnings, details } = getSpanNotes(span);
  return [applyStyle('yellow', warnings.join(' · ')), dimText(details.join(' · '))]
    .filter(Boolean)
    .join(dimText(' · '));
}

/** Describes each HTTP attempt that the SDK retried. */
export function describeRetriedAttempts(span: StoredSpan): string[] {
  const attempts = span.events.filter((event) => event.name === EventName.attempt);
  return attempts.slice(0, -1).map(({ attributes }) => {
    const result = attributes[Attr.httpStatus] ?? attributes[Attr.errorType] ?? 'failed';
    return formatLabel(
      `attempt ${attributes[Attr.attemptNumber]}: ${result}${formatRetryDelay(attributes[Attr.attemptWait])}`,
    );
  });
}

export function formatSpanError(span: StoredSpan): string | null {
  if (!span.failed) return null;
  return (
    [formatErrorSummary(span), formatLabel(span.errorMessage, MAX_MESSAGE_LENGTH)]
      .filter(Boolean)
      .join(': ') || 'error'
  );
}

/** Formats the failed attempts and the error, which are printed below the span's row. */
export function formatFailureLines(span: StoredSpan): string[] {
  const lines = describeRetriedAttempts(span).map((attempt) =>
    applyStyle('yellow', `↻ ${attempt}`),
  );
  return span.failed ? [...lines, applyStyle('red', `✗ ${formatSpanError(span)}`)] : lines;
}
