import { expect, test } from '@jest/globals';
import { REDACTION_RULES } from '@spanglass/redaction';
import * as fc from 'fast-check';
import { SHAPE_STEPS } from './masking.ts';
import {
  CREDENTIAL_EXEMPTION_STEPS,
  getRuleSteps,
  MARK_REFERENCES_STEP,
  UNMARK_STEP,
} from './masking-exemptions.ts';
import { VALUE_SEPARATOR, PLAIN_VALUES, WORD_GATES } from './plain-items.ts';

const getShape = (value) =>
  SHAPE_STEPS.reduce(
    (shape, { pattern, replacement }) => shape.replace(new RegExp(pattern, 'g'), replacement),
    `\n${value}\n`.toLowerCase(),
  );

/**
 * Generates strings that match `pattern`, without the flags, lazy quantifiers and word boundaries
 * that fast-check does not support.
 */
const createMatchingStrings = (pattern) =>
  fc.stringMatching(
    new RegExp(
      `^(?:${pattern
        .replaceAll(/\(\?-?i:/g, '(?:')
        .replaceAll('}?', '}')
        .replaceAll(/\(\?:(?:\\b|\$)\|/g, '(?:')
        .replaceAll(/(?<!\\)\\b|(?<=[(:])\^(?=\|)|\$(?=\|)/g, '')})$`,
    ),
    { size: 'xsmall' },
  );

const steps = REDACTION_RULES.filter((rule) => rule.collectorGates).flatMap((rule) =>
  [...new Set(rule.collector)].map(({ pattern }, index) => [rule.name, index, pattern, rule]),
);

test.each(steps)(
  'the gates of %s match every text that its step %i masks',
  async (_, __, pattern, rule) => {
    const step = new RegExp(pattern);
    const matchesGate = (shape) =>
      rule.collectorGates.some((gate) =>
        [gate].flat().every((part) => new RegExp(part).test(shape)),
      );
    let matchCount = 0;
    await fc.assert(
      fc.property(createMatchingStrings(pattern), (text) => {
        if (!step.test(text)) return true;
        matchCount++;
        return matchesGate(getShape(text));
      }),
      { seed: 1, numRuns: 400 },
    );
    expect(matchCount).toBeGreaterThan(40);
  },
);

function isPlain(...values) {
  const joinedValues = [...values, ''].join(VALUE_SEPARATOR);
  const matchesGate = (gate) => new RegExp(gate).test(joinedValues.toLowerCase());
  return new RegExp(PLAIN_VALUES).test(joinedValues) && !WORD_GATES.some(matchesGate);
}

test.each(steps)(
  'no text that %s masks in step %i is classified as plain',
  async (_, __, pattern) => {
    const step = new RegExp(pattern);
    await fc.assert(
      fc.property(
        createMatchingStrings(pattern),
        (text) => !step.test(text) || !isPlain('chat', text, '7'),
      ),
      { seed: 1, numRuns: 400 },
    );
  },
);

test('typical metadata is classified as plain', () => {
  const names = ['chat claude-sonnet-4-5-20250929', 'gpt-4o-mini-2024-07-18', 'lookupOrder', 'GET'];
  const numbers = ['130213', '0.0007342', '1.4.2', 'user-17', 'task-1', 'v2', 'order/A-1002'];
  const hash = 'hk_0a1b2c_0123456789abcdef01234567';
  const json = ['["tool_calls"]', `{"orderId":"${hash}"}`, '[{"name":"a","status":"b","count":2}]'];
  expect(isPlain(...names, ...numbers, ...json, crypto.randomUUID(), hash, '')).toBe(true);
});

test('JSON stays valid at each depth of quoting, for any text adjacent to a masked value', async () => {
  const [secretRules, otherRules] = [true, false].map((isSecret) =>
    REDACTION_RULES.filter(({ name }) => (name === 'SECRET') === isSecret),
  );
  const compiledSteps = [
    ...CREDENTIAL_EXEMPTION_STEPS,
    ...secretRules.flatMap(getRuleSteps),
    UNMARK_STEP,
    MARK_REFERENCES_STEP,
    ...otherRules.flatMap(getRuleSteps),
    UNMARK_STEP,
  ].map(({ pattern, replacement }) => [
    new RegExp(pattern, 'g'),
    replacement.replaceAll(/\$\{(\d)\}/g, '$$$1').replaceAll(/\$\{(\w+)\}/g, '$$<$1>'),
  ]);
  const fragment = fc.constantFrom(
    '\\',
    '"',
    '\n',
    '\u0001',
    ' ',
    ':',
    ',',
    '[',
    '}',
    '-',
    '.',
    'n',
    'phone',
    'token',
    'password',
    'password is ',
    'pin',
    'value',
    'order ',
    'curl -u a:',
    "'",
    'null',
    '=',
    'ted@example.com',
    '4111111111111111',
    '467 3395',
    '13812345678',
    '10.0.0.7',
    'Bearer a1b2c3d4e5',
  );
  const text = fc.array(fragment, { maxLength: 6 }).map((fragments) => fragments.join(''));
  const number = fc.constantFrom(4_111_111_111_111_111, -13_812_345_678, 4_673_395, 0.5);
  const value = fc.oneof(text, number, fc.array(fc.oneof(text, number), { maxLength: 3 }));
  const record = fc.dictionary(
    fc.constantFrom('phone', 'token', 'note', 'password', 'pin', 'id', 'value'),
    value,
  );
  await fc.assert(
    fc.property(record, (inner) => {
      const json = JSON.stringify({ ...inner, quoted: JSON.stringify(inner) });
      const masked = compiledSteps.reduce(
        (maskedJson, [step, replacement]) => maskedJson.replace(step, replacement),
        json,
      );
      expect(() => JSON.parse(JSON.parse(masked).quoted)).not.toThrow();
    }),
    { seed: 1, numRuns: 3000 },
  );
});
