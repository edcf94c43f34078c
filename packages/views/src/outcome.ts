import type { StoredErrorMetadata, Run } from '@spanglass/store';
import { formatLabel } from './text/escape-text.ts';
import { applyStyle } from './text/style.ts';

function colorizeOutcome({ outcome, failed }: Run): string {
  if (failed) return applyStyle('red', `✗ ${formatLabel(outcome)}`);
  return outcome === 'ok'
    ? applyStyle('green', '✓ ok')
    : applyStyle('yellow', `• ${formatLabel(outcome)}`);
}

export function formatOutcomeBadge(run: Run): string {
  return colorizeOutcome(run) + (run.partial ? applyStyle('yellow', ' (partial)') : '');
}

/** Returns text such as `RateLimitError 429 rate_limit_exceeded`. */
export function formatErrorSummary({
  errorType,
  httpStatus,
  errorCode,
}: StoredErrorMetadata): string {
  const parts = [
    errorType,
    httpStatus !== null && httpStatus >= 400 ? String(httpStatus) : null,
    errorCode,
  ];
  return [...new Set(parts)]
    .filter(Boolean)
    .map((part) => formatLabel(part, 40))
    .join(' ');
}
