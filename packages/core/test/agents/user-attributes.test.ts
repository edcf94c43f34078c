import { expect, test } from '@jest/globals';
import { createPrivacyFilter } from '@spanglass/redaction';
import * as fc from 'fast-check';
import { getUserAttributes } from '../../src/agents/user-attributes.ts';

const privacyWithoutKey = createPrivacyFilter();

test('a numeric id is exported unchanged, with or without a hash key', async () => {
  const privacyWithKey = createPrivacyFilter({ hashKey: 'key' });
  await fc.assert(
    fc.property(fc.stringMatching(/^-?(\d{9,14}|\d{17,21})$/), (id) => {
      expect([privacyWithoutKey.sanitizeIdentity(id), privacyWithKey.sanitizeIdentity(id)]).toEqual(
        [id, id],
      );
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("a card number, a formatted phone number and a match of the user's pattern need a key", () => {
  const patterns = [{ name: 'phone', pattern: '^1[3-9]\\d{9}$' }];
  expect(privacyWithoutKey.sanitizeIdentity('4111111111111111')).toBeUndefined();
  expect(privacyWithoutKey.sanitizeIdentity('+16125550134')).toBeUndefined();
  expect(createPrivacyFilter({ patterns }).sanitizeIdentity('13812345678')).toBeUndefined();
});

test.each([
  [0, { 'user.id': '0' }],
  [12_345_678_901_234_567_890n, { 'user.id': '12345678901234567890' }],
  [{ toString: () => '507f1f77bcf86cd799439011' }, { 'user.id': '507f1f77bcf86cd799439011' }],
  [{ name: 'Ann' }, {}],
  [Object.create(null), {}],
  [null, {}],
])('reads a userId that is not a string (%#)', (userId, expected) => {
  expect(getUserAttributes(userId)).toEqual(expected);
});
