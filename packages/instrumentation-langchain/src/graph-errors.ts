import { type Failure, classifyError } from '@spanglass/core';
import { isObject } from '@spanglass/protocols';

/**
 * LangGraph throws a `ParentCommand` to send a command to the parent graph. It is not a failure.
 */
export const isParentCommand = (error: unknown): boolean =>
  isObject(error) && error.name === 'ParentCommand';

export const classifyGraphError = (
  error: unknown,
  signal: AbortSignal | undefined,
): Failure | undefined => (isParentCommand(error) ? undefined : classifyError(error, signal));
