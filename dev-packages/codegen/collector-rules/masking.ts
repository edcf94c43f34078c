// Translates `REDACTION_RULES` to OTTL statements over a map of strings.
import {
  AMBIGUOUS_NAMES,
  type CollectorStep,
  CONTRACT_ADDRESS,
  EXEMPT_START,
  KEYED_HASH,
  NON_CREDENTIAL_NAME,
  REDACTION_RULES,
  type RedactionRule,
} from '@spanglass/redaction';
import { IDENTITY_ATTRIBUTES, ATTRIBUTE_ALIASES } from '@spanglass/semconv';
import {
  CREDENTIAL_EXEMPTION_STEPS,
  getRuleSteps,
  MARK_REFERENCES_STEP,
  MARK_VALUE_STEP,
  REFERENCE_ATTRIBUTE,
  UNMARK_STEP,
} from './masking-exemptions.ts';
import { buildAlternation, formatString, addCondition } from './ottl.ts';

type Gates = NonNullable<RedactionRule['collectorGates']>;

type CachePathGetter = (name: string) => string;

/** These attributes are hashed if their value matches a rule, regardless of the key. */
const IDENTITIES = IDENTITY_ATTRIBUTES.flatMap((key) => [key, ...(ATTRIBUTE_ALIASES[key] ?? [])]);

/** Matches a space-terminated list of keys in which one is a name such as `token` or `pin`. */
export const AMBIGUOUS_KEY_GATE: string = `(?i:${AMBIGUOUS_NAMES.map(({ name }) => name).join('|')}) `;

/** Normalizes lowercase text to its shape, in which every digit is 0. Gates match the shape. */
export const SHAPE_STEPS: readonly CollectorStep[] = [
  ...Array.from('123456789', (digit) => ({ pattern: digit, replacement: '0' })),
  // Hashes and long fractions are common and not sensitive, but would match the number gates.
  { pattern: KEYED_HASH.pattern, replacement: KEYED_HASH.prefix },
  { pattern: '\n0[.]000000+(?m:$)', replacement: '\n' },
];

export function replaceValues(map: string, { pattern, replacement }: CollectorStep): string {
  return `replace_all_patterns(${map}, "value", ${formatString(pattern)}, ${formatString(replacement)})`;
}

export function buildMatchesAnyCondition(path: string, gates: Gates): string {
  const buildMatchCondition = (pattern: string): string =>
    `IsMatch(${path}, ${formatString(pattern)})`;
  return gates.map((gate) => [gate].flat().map(buildMatchCondition).join(' and ')).join(' or ');
}

/** Applies `step` to the entries of `map` whose key matches `included` and not `excluded`. */
function replaceValuesByKey(
  map: string,
  getCachePath: CachePathGetter,
  { included, excluded }: { included: string; excluded: string },
  step: CollectorStep,
): string[] {
  const selection = getCachePath('selection');
  return [
    `set(${selection}, ${map})`,
    `keep_matching_keys(${selection}, ${formatString(`(?:${included})$`)})`,
    `delete_matching_keys(${selection}, ${formatString(`(?:${excluded})$`)})`,
    replaceValues(selection, step),
    `merge_maps(${map}, ${selection}, "update")`,
  ];
}

function maskAmbiguousKeys(map: string, getCachePath: CachePathGetter): string[] {
  const isAmbiguous = getCachePath('has_ambiguous_key');
  const excluded = `(?i:${NON_CREDENTIAL_NAME})`;
  const keys = `Concat([Concat(Keys(${map}), " "), ""], " ")`;
  const publicValue = `^(${CONTRACT_ADDRESS}|${KEYED_HASH.pattern})$`;
  return [
    `set(${isAmbiguous}, true) where IsMatch(${keys}, ${formatString(AMBIGUOUS_KEY_GATE)})`,
    ...addCondition(`${isAmbiguous} == true`, [
      replaceValues(map, { pattern: publicValue, replacement: `${EXEMPT_START}\${1}` }),
      ...AMBIGUOUS_NAMES.flatMap(({ name, value }) =>
        replaceValuesByKey(
          map,
          getCachePath,
          { included: `(?i:${name})`, excluded },
          {
            pattern: String.raw`^(?:\[")?(?:${value})(?:"\])?$`,
            replacement: '[SECRET]',
          },
        ),
      ),
      replaceValues(map, UNMARK_STEP),
    ]),
  ];
}

/** Masks the values of `map`. `joinedValues` is the concatenation of those values. */
export function maskValues(
  map: string,
  joinedValues: string,
  getCachePath: CachePathGetter,
): string[] {
  const shape = getCachePath('shape');
  const hasSecret = `${getCachePath('has_secret')} == true`;
  const hasNumber = `${getCachePath('has_number')} == true`;
  const firstSecretRule = REDACTION_RULES.find(({ name }) => name === 'SECRET');
  const firstNumberRule = REDACTION_RULES.find(({ collector }) =>
    collector.some((step) => step.skipsReferences),
  );
  const rules = REDACTION_RULES.map((rule, index) => ({
    rule,
    gateMatched: getCachePath(`${rule.name}_${index}`),
  }));
  const secretGates = rules.filter(({ rule }) => rule.name === 'SECRET');
  const markCredentialExemptions = [
    `set(${getCachePath('has_secret')}, true) where ${secretGates.map(({ gateMatched }) => `${gateMatched} == true`).join(' or ')}`,
    ...addCondition(
      hasSecret,
      CREDENTIAL_EXEMPTION_STEPS.map((step) => replaceValues(map, step)),
    ),
  ];
  const referenceKeys = {
    included: REFERENCE_ATTRIBUTE,
    excluded: `^(?:${buildAlternation(IDENTITIES)})`,
  };
  const markReferences = [
    `set(${getCachePath('has_number')}, true) where IsMatch(${shape}, "0000000000")`,
    ...addCondition(hasNumber, [
      replaceValues(map, MARK_REFERENCES_STEP),
      ...replaceValuesByKey(map, getCachePath, referenceKeys, MARK_VALUE_STEP),
    ]),
  ];
  const lastSecretRule = secretGates.at(-1)?.rule;
  return [
    ...maskAmbiguousKeys(map, getCachePath),
    `set(${shape}, ToLowerCase(${joinedValues}))`,
    ...SHAPE_STEPS.map(
      ({ pattern, replacement }) =>
        `replace_pattern(${shape}, ${formatString(pattern)}, ${formatString(replacement)})`,
    ),
    ...rules.map(({ rule: { collectorGates }, gateMatched }) =>
      collectorGates
        ? `set(${gateMatched}, true) where ${buildMatchesAnyCondition(shape, collectorGates)}`
        : `set(${gateMatched}, true)`,
    ),
    ...rules.flatMap(({ rule, gateMatched }) => [
      ...(rule === firstSecretRule ? markCredentialExemptions : []),
      ...(rule === firstNumberRule ? markReferences : []),
      ...getRuleSteps(rule).map(
        (step) => `${replaceValues(map, step)} where ${gateMatched} == true`,
      ),
      ...(rule === lastSecretRule
        ? addCondition(hasSecret, [replaceValues(map, UNMARK_STEP)])
        : []),
    ]),
    ...addCondition(hasNumber, [replaceValues(map, UNMARK_STEP)]),
  ];
}
