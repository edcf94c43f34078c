import { ParameterError } from '@spanglass/server';
import { InvalidArgumentError } from 'commander';

/** Wraps `parse` so that commander reports its `ParameterError` with the option's name. */
export function adaptParser<Arguments extends unknown[], Value>(
  parse: (...args: Arguments) => Value,
): (...args: Arguments) => Value {
  return (...args) => {
    try {
      return parse(...args);
    } catch (error) {
      throw error instanceof ParameterError ? new InvalidArgumentError(error.message) : error;
    }
  };
}
