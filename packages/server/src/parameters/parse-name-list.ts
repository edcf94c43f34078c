import { ParameterError } from './parameter-error.ts';

/** Creates a parser for a comma-separated list of `choices`. It appends to `previousNames`. */
export function createNameListParser<Name extends string>(
  choices: readonly Name[],
): (text: string, previousNames?: Name[]) => Name[] {
  return (text, previousNames = []) => {
    const names = text.split(',').map((name) => name.trim().toLowerCase() as Name);
    if (names.every((name) => choices.includes(name))) return [...previousNames, ...names];
    throw new ParameterError(`Expected one or more of ${choices.join(', ')}.`);
  };
}
