// A fast path for metadata that consists of words and short numbers. This one check costs a tenth
// as much as evaluating every rule's gate.
import {
  API_KEY_RULE,
  buildGates,
  CODE_GATES,
  COMMAND_GATES,
  CREDENTIAL_ENDINGS,
  expandShapeDigits,
  INDIRECT_GATES,
  JWT_RULE,
  KEYED_HASH,
} from '@spanglass/redaction';
import { Attr, UNMASKED_ATTRIBUTES } from '@spanglass/semconv';
import { AMBIGUOUS_KEY_GATE, buildMatchesAnyCondition } from './masking.ts';
import {
  getAttributePath,
  type StatementGroup,
  formatList,
  formatString,
  addCondition,
} from './ottl.ts';

export const VALUE_SEPARATOR = ' \n ';

const SEPARATOR = String.raw`[ _.,/\[\]{}"-]`;
const NUMBER = String.raw`\d{1,6}|\d{1,4}\.\d+|\d\d?(?:[.-]\d\d?){1,2}|20\d\d-\d\d-\d\d|[A-Za-z]{1,6}\d{1,3}`;
const WORD = String.raw`[A-Z]?[a-z]{1,13}(?:[A-Z][a-z]{2,13})*|[A-Z]{1,5}|\d\d?[a-z]`;
const MODEL_DATE = String.raw`(?:-\d){0,2}-20\d{6}`;
const UUID = '[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}';
const SPANGLASS_JSON = String.raw`(?:name|status)":|count":\d{1,6}|(?:\w+":")?${KEYED_HASH.pattern}`;

/**
 * Matches a sequence of words without two consecutive numbers. Words are more common, so match
 * first.
 */
export const PLAIN_VALUES: string = `^${SEPARATOR}*(?:(?:(?:${NUMBER})${SEPARATOR}+)??(?:\n|(?:${WORD})(?:${MODEL_DATE})?|${UUID}|${SPANGLASS_JSON})${SEPARATOR}+)*$`;

const CREDENTIAL_ENDING = `(?:${CREDENTIAL_ENDINGS.join('|')})`;

/** Patterns on lowercase text for the keys and tokens that `PLAIN_VALUES` can match as words. */
export const WORD_GATES: string[] = [
  ...[JWT_RULE, API_KEY_RULE].flatMap(({ collectorGates = [] }) => collectorGates.flat()),
  'bearer ',
  '/services/',
  '/webhooks/',
  '/bot',
  ...buildGates(CREDENTIAL_ENDINGS, String.raw`(?:[ "]+[^ \n]|,|value)`),
  ...CODE_GATES,
  ...COMMAND_GATES,
  ...INDIRECT_GATES,
].map(expandShapeDigits);

export const PLAIN_KEYS = '^[a-z_. ]*$';
export const CREDENTIAL_KEY_GATES: string[] = [expandShapeDigits(`${CREDENTIAL_ENDING} `)];

const MAX_PLAIN_LENGTH = 4096;
const INSPECT_ATTRIBUTE = 'collector:inspect';

export const joinKeys = (context: string): string =>
  `Concat([Concat(Keys(${context}.attributes), " "), ""], " ")`;

/** Runs `statements` only on the items that are not plain. */
export function skipPlainItems(
  context: string,
  fields: string[],
  statements: string[],
): StatementGroup[] {
  const attributes = `${context}.attributes`;
  const [copyPath, keysPath, joinedPath, isPlainPath] = ['copy', 'keys', 'joined', 'plain'].map(
    (name) => `${context}.cache["${name}"]`,
  );
  const paths = fields.map((field) => `${context}.${field}`);
  const stringPaths = paths.filter((path) => path !== 'log.body');
  const values = `Concat([Concat(Values(${copyPath}), ${formatString(VALUE_SEPARATOR)}), ${stringPaths.map((path) => `${path}, `).join('')}""], ${formatString(VALUE_SEPARATOR)})`;
  const mark = getAttributePath(INSPECT_ATTRIBUTE, context);
  return [
    {
      // An item whose evaluation fails here is treated as not plain.
      error_mode: 'silent',
      statements: [
        `set(${copyPath}, ${attributes})`,
        `keep_keys(${copyPath}, ${formatList(Object.values(Attr))})`,
        ...addCondition(`Len(${copyPath}) != Len(${attributes})`, [
          `set(${keysPath}, ${joinKeys(context)})`,
          `set(${copyPath}, ${attributes})`,
        ]),
        // Only ARNs are masked in these attributes, and only a model name can contain an ARN.
        ...UNMASKED_ATTRIBUTES.filter((key) => !key.includes('model')).map(
          (key) => `delete_key(${copyPath}, ${formatString(key)})`,
        ),
        ...(context === 'log'
          ? [`set(${copyPath}["collector:body"], log.body) where log.body != nil`]
          : []),
        `set(${joinedPath}, ${values})`,
        `set(${isPlainPath}, true) where Len(${joinedPath}) < ${MAX_PLAIN_LENGTH} and IsMatch(${joinedPath}, ${formatString(PLAIN_VALUES)})`,
        ...addCondition(`${isPlainPath} == true`, [
          `set(${joinedPath}, ToLowerCase(${joinedPath}))`,
          `set(${isPlainPath}, false) where (${buildMatchesAnyCondition(`${joinedPath}`, WORD_GATES)})`,
        ]),
        `set(${isPlainPath}, false) where ${keysPath} != nil and (not IsMatch(${keysPath}, ${formatString(PLAIN_KEYS)}) or IsMatch(${keysPath}, "email ") or IsMatch(${keysPath}, ${formatString(AMBIGUOUS_KEY_GATE)}) or ${buildMatchesAnyCondition(`${keysPath}`, CREDENTIAL_KEY_GATES)})`,
        `set(${mark}, true) where ${isPlainPath} != true`,
      ],
    },
    {
      conditions: [`${mark} != nil`],
      statements: [`delete_key(${attributes}, ${formatString(INSPECT_ATTRIBUTE)})`, ...statements],
    },
  ];
}
