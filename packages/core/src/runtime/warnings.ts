import { diag } from '@opentelemetry/api';
import { getSharedState } from './shared-state.ts';

const warnedKeys = getSharedState('warnings', () => new Set<string>());

export function warnOnce(key: string, message: string): void {
  if (warnedKeys.has(key)) return;
  warnedKeys.add(key);
  console.warn(`[spanglass] ${message}`);
}

/**
 * Reports an error in Spanglass. Its message may include content, so only `diag.debug` receives it.
 */
export function reportInternalError(error: unknown): void {
  try {
    warnOnce(
      'internal-error',
      'Some telemetry could not be recorded; the application is not affected. Set OTEL_LOG_LEVEL=debug to see why.',
    );
    diag.debug('spanglass: internal error while recording telemetry', error);
  } catch {
    // The application's console or logger threw, so the error cannot be reported.
  }
}

/** Calls `callback`. If it throws, reports an internal error and returns undefined. */
export function runSafely<Result>(callback: () => Result): Result | undefined {
  try {
    return callback();
  } catch (error) {
    reportInternalError(error);
    return undefined;
  }
}
