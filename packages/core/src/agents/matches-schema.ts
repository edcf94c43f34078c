import { type Schema, Validator } from '@cfworker/json-schema';
import { isObject, memoizeByString, tryRead } from '@spanglass/protocols';
import { computeShortHash } from '@spanglass/redaction';

interface StandardSchema {
  '~standard': { validate(value: unknown): { issues?: unknown } | Promise<unknown> };
}

const getCacheEntry = memoizeByString((): { validator?: Validator } => ({}));

function validateValue(value: unknown, schema: object): boolean | undefined {
  if ('~standard' in schema) {
    const result = (schema as StandardSchema)['~standard'].validate(value);
    if (!('then' in result)) return !result.issues;
    result.catch(() => {});
    return undefined;
  }
  const cacheEntry = getCacheEntry(computeShortHash(schema));
  // A copy, because the application may change its schema in place.
  cacheEntry.validator ??= new Validator(structuredClone(schema) as Schema);
  return cacheEntry.validator.validate(value).valid;
}

/**
 * Validates `value` against a JSON Schema or a Standard Schema such as Zod's. Returns undefined if
 * `schema` is missing, invalid or asynchronous.
 */
export function matchesSchema(value: unknown, schema: unknown): boolean | undefined {
  return isObject(schema) || typeof schema === 'function'
    ? tryRead(() => validateValue(value, schema))
    : undefined;
}
