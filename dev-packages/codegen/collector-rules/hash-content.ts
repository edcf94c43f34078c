import {
  CONTENT_ATTRIBUTES,
  THIRD_PARTY_CONTENT_KEY_PATTERN,
  RAW_ATTRIBUTES,
} from '@spanglass/semconv';
import { createHasher } from './keyed-hash.ts';
import {
  getAttributePath,
  type StatementGroup,
  formatEnvReference,
  formatString,
  addCondition,
} from './ottl.ts';
import { removeStack } from './remove-content.ts';

// Any other value enables hashing, so that a misspelled `true` does not store plain content.
const IS_ENABLED = `not IsMatch("${formatEnvReference('SPANGLASS_HASH_CONTENT', 'false')}", ${formatString('^(?i:false|0|no|off|)$')})`;

function buildHashGroup(context: string, fields: string[] = []): StatementGroup {
  const { setupStatements, hasKey, buildHash } = createHasher(context);
  const copy = `${context}.cache["copy"]`;
  const keys = [...CONTENT_ATTRIBUTES, ...RAW_ATTRIBUTES];
  const buildSetHashStatements = (path: string, key: string): string[] =>
    addCondition(`${path} != nil and ${path} != ""`, [
      // The hash is quoted, so that a JSON value remains valid JSON.
      `set(${path}, Concat(["\\"", ${buildHash(`${copy}[${formatString(key)}]`)}, "\\""], "")) where ${hasKey}`,
      `set(${path}, ${formatString('"[withheld]"')}) where not ${hasKey}`,
    ]);
  return {
    conditions: [IS_ENABLED],
    statements: [
      ...setupStatements,
      `delete_matching_keys(${context}.attributes, ${formatString(`^(?:${THIRD_PARTY_CONTENT_KEY_PATTERN})$`)})`,
      removeStack(context),
      `set(${copy}, ${context}.attributes)`,
      ...fields.map((field) => `set(${copy}[${formatString(field)}], ${field})`),
      `stringify_all(${copy})`,
      ...keys.flatMap((key) => buildSetHashStatements(getAttributePath(key, context), key)),
      ...fields.flatMap((field) => buildSetHashStatements(field, field)),
    ],
  };
}

export const HASH_CONTENT_CONFIG: object = {
  error_mode: 'propagate',
  trace_statements: [buildHashGroup('span', ['span.status.message']), buildHashGroup('spanevent')],
  log_statements: [buildHashGroup('log', ['log.body'])],
};
