import { ParameterError } from './parameter-error.ts';

/** Creates a parser for an integer from `min` to `max`, inclusive. */
export function createIntegerParser(max: number, min: number = 1): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (Number.isInteger(value) && value >= min && value <= max) return value;
    throw new ParameterError(`Expected an integer from ${min} to ${max}.`);
  };
}
