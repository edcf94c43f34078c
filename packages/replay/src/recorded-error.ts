import type { RecordedError } from '@spanglass/analysis/cases';
import { markFailure, ToolTimeoutError } from '@spanglass/core';
import type { ReplayOptions } from './replay-options.ts';

const BUILT_IN_ERROR_CLASSES = [ToolTimeoutError, TypeError, RangeError, SyntaxError];

/** Creates an error with the recorded class, name, message, code and status. */
export function rebuildError(
  { name = 'Error', message = '', timeout, ...fields }: RecordedError,
  classes: ReplayOptions['errors'] = [],
): Error {
  const errorClass = [...classes, ...BUILT_IN_ERROR_CLASSES].find(
    (candidate) => candidate.name === name,
  );
  // An AbortSignal throws these two errors as a DOMException.
  const isAbort = !errorClass && !fields.code && (name === 'AbortError' || name === 'TimeoutError');
  const error = isAbort
    ? new DOMException(message, name)
    : Object.assign(new Error(message), name === 'Error' ? {} : { name }, fields);
  if (errorClass) Object.setPrototypeOf(error, errorClass.prototype as object);
  if (timeout) markFailure(error, 'timeout');
  return error;
}
