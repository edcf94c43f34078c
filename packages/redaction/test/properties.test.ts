import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { isJsonEqual } from '../src/canonical-form.ts';
import { createPrivacyFilter } from '../src/privacy-filter.ts';
import { describeValue } from '../src/describe-value.ts';
import { computeShortHash } from '../src/short-hash.ts';

const PROPERTY_OPTIONS = { seed: 20, numRuns: Number(process.env.PROPERTY_RUNS ?? 400) };
const privacy = createPrivacyFilter({ hashKey: 'key' });
const redact = (text) => privacy.captureText(text).text;
const passThrough = (message) => message;

const createDigitsArbitrary = (length) => fc.stringMatching(new RegExp(`^\\d{${length}}$`));
const emailArbitrary = fc.stringMatching(/^[a-z]{1,8}@[a-z]{2,8}\.com$/);
const personalDataArbitrary = fc.oneof(
  emailArbitrary,
  createDigitsArbitrary(8).map((suffix) => `138${suffix}`),
  createDigitsArbitrary(4).map((suffix) => `(415) 555-${suffix}`),
  fc.ipV4(),
);
const FRAGMENTS = [
  ...' \n"\\:=@.-+/(),[]{}_中。'.split(''),
  '\\n',
  'token=',
  'password: ',
  'Bearer ',
  'https://',
  'phone ',
  'order ',
  '\ud83d',
  '4111 1111 1111 1111',
  'A123456789',
  '2024-03-14',
  '::1',
  'sk-abcdefgh12345678',
];
const textArbitrary = fc
  .array(
    fc.oneof(
      personalDataArbitrary,
      fc.constantFrom(...FRAGMENTS),
      fc.nat().map(String),
      fc.string(),
    ),
    {
      maxLength: 12,
    },
  )
  .map((fragments) => fragments.join(''));
const { json: jsonArbitrary } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 3 },
    textArbitrary,
    fc.constantFrom(null, true, 1.5, 4111111111111111, -13812345678),
    fc.array(tie('json'), { maxLength: 4 }),
    fc.dictionary(fc.oneof(fc.constantFrom('password', 'phone'), textArbitrary), tie('json'), {
      maxKeys: 4,
    }),
    tie('json').map((inner) => JSON.stringify(inner)),
  ),
}));
const anyValueArbitrary = fc.anything({
  withBigInt: true,
  withBoxedValues: true,
  withDate: true,
  withMap: true,
  withSet: true,
  withNullPrototype: true,
  withSparseArray: true,
  withTypedArray: true,
  stringUnit: 'binary',
});
const maxBytesArbitrary = fc.integer({ min: 30, max: 900 });
const messageArbitrary = fc.record({
  role: fc.constantFrom('user', 'tool'),
  parts: fc.array(
    fc.oneof(
      textArbitrary.map((content) => ({ type: 'text', content })),
      jsonArbitrary.map((response) => ({ type: 'tool_call_response', response })),
    ),
    { maxLength: 3 },
  ),
});

function assertProperty(...arbitrariesAndPredicate) {
  void fc.assert(fc.property(...arbitrariesAndPredicate), PROPERTY_OPTIONS);
}

test('redaction is idempotent', () => {
  assertProperty(textArbitrary, (value) => {
    const redacted = redact(value);
    expect(redact(redacted)).toBe(redacted);
  });
});

test('JSON text remains valid after redaction', () => {
  assertProperty(jsonArbitrary, fc.nat(2), (value, indent) => {
    expect(() => JSON.parse(redact(JSON.stringify([value], null, indent)))).not.toThrow();
  });
});

test('equal values get equal placeholders, and different values different ones', () => {
  assertProperty(personalDataArbitrary, personalDataArbitrary, (left, right) => {
    const [leftResult, rightResult] = redact(`${left}, 和${right}`).split(', 和');
    expect(leftResult).toMatch(/^\[[A-Z]+_[a-z]{10}\]$/);
    expect(leftResult === rightResult).toBe(left === right);
    expect(privacy.captureJson({ to: [left] }).text).toBe(`{"to":["${leftResult}"]}`);
  });
});

test('an email address is masked in any surrounding text', () => {
  assertProperty(
    textArbitrary,
    emailArbitrary,
    textArbitrary,
    maxBytesArbitrary,
    (prefix, address, suffix, maxBytes) => {
      const value = `${prefix} zq${address} ${suffix}`;
      expect(createPrivacyFilter({ maxBytes }).captureJson([value]).text).not.toContain(
        `zq${address}`,
      );
    },
  );
});

test('any value is serialized as valid JSON within maxBytes, and is not mutated', () => {
  assertProperty(
    fc.clone(fc.oneof(anyValueArbitrary, jsonArbitrary), 2),
    maxBytesArbitrary,
    ([value, clone], maxBytes) => {
      const capturedJson = createPrivacyFilter({ maxBytes }).captureJson(value).text;
      JSON.parse(capturedJson);
      expect(Buffer.byteLength(capturedJson)).toBeLessThanOrEqual(maxBytes);
      expect(capturedJson.isWellFormed()).toBe(true);
      expect(computeShortHash(value)).toBe(computeShortHash(clone));
      expect(privacy.computeKeyedHash(value)).toBe(privacy.computeKeyedHash(clone));
      expect(describeValue(value)).toEqual(describeValue(clone));
      expect(fc.stringify(value)).toBe(fc.stringify(clone));
    },
  );
});

test('the output for a non-sensitive value equals that of JSON.stringify', () => {
  const wordArbitrary = fc.stringMatching(/^[g-m "\\\n中]{0,9}$/);
  const nonSensitiveArbitrary = fc.anything({
    key: wordArbitrary,
    values: [wordArbitrary, fc.nat(999), fc.boolean()],
  });
  assertProperty(nonSensitiveArbitrary, (value) => {
    expect(privacy.captureJson(value)).toEqual({ text: JSON.stringify(value), truncated: false });
  });
});

test('truncation keeps valid JSON and the last messages, and sets the truncated flag', () => {
  assertProperty(
    fc.array(messageArbitrary, { maxLength: 6 }),
    maxBytesArbitrary,
    (messages, maxBytes) => {
      const completeText = privacy.captureMessages(messages, passThrough).text;
      const { text: limitedText, truncated } = createPrivacyFilter({
        hashKey: 'key',
        maxBytes,
      }).captureMessages(messages, passThrough);
      const roles = JSON.parse(limitedText).map(({ role }) => role);
      expect(Buffer.byteLength(limitedText)).toBeLessThanOrEqual(maxBytes);
      expect(roles).toEqual(messages.slice(messages.length - roles.length).map(({ role }) => role));
      expect(truncated).toBe(limitedText !== completeText);
    },
  );
});

test('cached results equal uncached results', () => {
  const editsArbitrary = fc.array(fc.tuple(fc.nat(), messageArbitrary, fc.boolean()), {
    maxLength: 4,
  });
  assertProperty(
    fc.array(messageArbitrary, { minLength: 1, maxLength: 4 }),
    editsArbitrary,
    (initialHistory, changes) => {
      const history = structuredClone(initialHistory);
      for (const [index, change, isCopied] of changes) {
        privacy.captureMessages(history, passThrough);
        history[index % history.length].parts.splice(0, 1, ...structuredClone(change.parts));
        expect(
          privacy.captureMessages(isCopied ? structuredClone(history) : history, passThrough),
        ).toEqual(createPrivacyFilter({ hashKey: 'key' }).captureMessages(history, passThrough));
      }
    },
  );
});

test('hashes are equal if and only if the values are equal', () => {
  assertProperty(jsonArbitrary, jsonArbitrary, (left, right) => {
    const isEqual = isJsonEqual(left, right);
    expect(computeShortHash(left) === computeShortHash(right)).toBe(isEqual);
    expect(privacy.computeKeyedHash(left) === privacy.computeKeyedHash(right)).toBe(isEqual);
  });
});
