import { findSchemaViolation } from '@spanglass/core';
import { isObject } from '@spanglass/protocols';
import stringify from 'json-stringify-pretty-compact';
import { type Case, CASE_FORMAT, CaseError, type Conditions } from './case.ts';
import { caseSchema, conditionsSchema, stepSchemas } from './case-schema.ts';

export const MAX_CASE_BYTES: number = 32 * 2 ** 20;
const MAX_STEPS = 10_000;
const MAX_DEPTH = 100;
const MAX_CONTAINERS = 1_000_000;

const STRUCTURAL_TOKEN_PATTERN = /["[\]{}]/g;
const STRING_END_PATTERN = /\\[^]|"/g;

/** Checks the depth and container limits on the JSON text, before parsing allocates memory. */
function findLimitError(json: string): string | undefined {
  let [depth, containerCount] = [0, 0];
  STRUCTURAL_TOKEN_PATTERN.lastIndex = 0;
  for (let token; (token = STRUCTURAL_TOKEN_PATTERN.exec(json)?.[0]);) {
    if (token === '"') {
      STRING_END_PATTERN.lastIndex = STRUCTURAL_TOKEN_PATTERN.lastIndex;
      do token = STRING_END_PATTERN.exec(json)?.[0];
      while (token && token !== '"');
      if (!token) return undefined;
      STRUCTURAL_TOKEN_PATTERN.lastIndex = STRING_END_PATTERN.lastIndex;
    } else if (token === ']' || token === '}') depth -= 1;
    else if (++depth > MAX_DEPTH) return `it is nested more than ${MAX_DEPTH} levels deep.`;
    else if (++containerCount > MAX_CONTAINERS)
      return 'it has more than 1,000,000 objects and arrays.';
  }
  return undefined;
}

function findStepError(step: object, index: number): string | undefined {
  const schema = [...stepSchemas].find(([kind]) => kind in step)?.[1];
  const errorMessage = schema
    ? findSchemaViolation(schema, step, 'a field of this step type')
    : `it must have one of the fields "${[...stepSchemas.keys()].join('", "')}".`;
  return errorMessage && `in step ${index + 1}, ${errorMessage}`;
}

function findCaseError(value: unknown): string | undefined {
  const format = isObject(value) ? value.spanglassCase : undefined;
  if (typeof format !== 'number') return `it is missing "spanglassCase": ${CASE_FORMAT}.`;
  if (format !== CASE_FORMAT)
    return `it is in format ${format}, and this version of Spanglass reads format ${CASE_FORMAT}.`;
  const { steps } = value as Case;
  if (Array.isArray(steps) && steps.length > MAX_STEPS)
    return `it has more than ${MAX_STEPS} steps.`;
  return (
    findSchemaViolation(caseSchema, value, 'a field of a case') ??
    steps.map(findStepError).find(Boolean)
  );
}

/** Parses and validates a case. `source` identifies `json` in error messages. */
export function parseCase(json: string, source: string): Case {
  let value: unknown;
  let errorMessage = findLimitError(json);
  try {
    errorMessage ??= findCaseError((value = JSON.parse(json)));
  } catch (error) {
    errorMessage = `it is not UTF-8 JSON: ${(error as Error).message}`;
  }
  if (errorMessage) throw new CaseError(`Cannot use ${source} as a case: ${errorMessage}`);
  return value as Case;
}

/** Throws a `CaseError` for an invalid condition, since a misspelled key would be ignored. */
export function validateConditions(conditions: Conditions): void {
  const errorMessage = findSchemaViolation(
    conditionsSchema,
    JSON.parse(JSON.stringify(conditions)),
    'a condition',
  );
  if (errorMessage) throw new CaseError(`In the conditions, ${errorMessage}`);
}

export const toReadableJson = (value: object): string =>
  `${stringify(value, { maxLength: 100 })}\n`;
