import { createHash } from 'node:crypto';
import { describe, expect, jest, test } from '@jest/globals';
import { createPrivacyFilter } from '../src/privacy-filter.ts';
import { describeValue } from '../src/describe-value.ts';
import { hashErrorTemplate } from '../src/error-template.ts';
import { maskAccountId } from '../src/mask-account-id.ts';
import { computeShortHash } from '../src/short-hash.ts';

const computeSha256 = (text) => createHash('sha256').update(text).digest('hex');
const privacyWithKey = createPrivacyFilter({ hashKey: 'key' });

describe('keyed hashes', () => {
  test('use the same formula as the Collector, and include the key id', () => {
    expect(privacyWithKey.sanitizeIdentity('bob@example.com')).toBe(
      `hk_${computeSha256('spanglass-key-id:key').slice(0, 6)}_${computeSha256('key:bob@example.com').slice(0, 24)}`,
    );
  });

  test('are not applied to a non-sensitive id or an existing hash', () => {
    const hashedId = privacyWithKey.sanitizeIdentity('+886912345678');
    expect([
      privacyWithKey.sanitizeIdentity('user-42'),
      privacyWithKey.sanitizeIdentity(hashedId),
    ]).toEqual(['user-42', hashedId]);
  });

  test('are undefined without hashKey, and a sensitive id is dropped and calls onMissingKey', () => {
    const onMissingKey = jest.fn();
    const privacyWithoutKey = createPrivacyFilter({ onMissingKey, hashPrompts: true });
    expect(privacyWithoutKey.computeKeyedHash('a')).toBeUndefined();
    expect(onMissingKey).not.toHaveBeenCalled();
    expect(privacyWithoutKey.sanitizeIdentity('bob@example.com')).toBeUndefined();
    expect(onMissingKey).toHaveBeenCalledTimes(1);
    expect(privacyWithoutKey.captureText('hello').text).toBe('[withheld]');
  });

  test('ignore key order, and distinguish a number from a numeric string', () => {
    expect(privacyWithKey.computeKeyedHash({ a: 1, b: 2 })).toBe(
      privacyWithKey.computeKeyedHash({ b: 2, a: 1 }),
    );
    expect(privacyWithKey.computeKeyedHash(1)).not.toBe(privacyWithKey.computeKeyedHash('1'));
  });

  test('are undefined for a value that exceeds the size limit', () => {
    const text = 'x'.repeat(5e6);
    const hashes = [text, { text }, Buffer.from(text)].map(privacyWithKey.computeKeyedHash);
    expect(hashes).toEqual([undefined, undefined, undefined]);
  });

  test('replace message text and preserve its structure when hashPrompts is set', () => {
    const privacy = createPrivacyFilter({ hashKey: 'key', hashPrompts: true });
    const createParts = (transformText) => [
      { type: 'text', content: transformText('hello') },
      { type: 'tool_call', name: 'find', arguments: { city: transformText('Taipei') } },
    ];
    const { text } = privacy.captureMessages(
      [{ role: 'user', parts: createParts(String) }],
      (message) => message,
    );
    expect(JSON.parse(text)).toEqual([
      { role: 'user', parts: createParts(privacyWithKey.computeKeyedHash) },
    ]);
  });
});

test('the short hash changes when a tool definition is mutated in place', () => {
  const tools = Array.from({ length: 30 }, (_, index) => ({ name: `t${index}`, required: ['a'] }));
  const originalHash = computeShortHash(tools);
  tools[29].required[0] = 'b';
  expect(computeShortHash(tools)).not.toBe(originalHash);
  tools[29] = { required: ['a'], name: 't29' };
  expect(computeShortHash(tools)).toBe(originalHash);
});

test('the error template hash ignores ids, numbers, quoted values and personal data', () => {
  const template = hashErrorTemplate('Order 12 of a@b.co not found in "eu" (req_1a2b)');
  expect(hashErrorTemplate('Order 9931 of cy@d.org not found in "us" (req_77)')).toBe(template);
  expect(hashErrorTemplate('Order 12 of a@b.co was refused in "eu" (req_1a2b)')).not.toBe(template);
});

test('the shape hash depends only on keys and types', () => {
  const { shape } = describeValue([{ id: 1 }]);
  expect(describeValue('[{"id":7},{"id":8}]').shape).toBe(shape);
  expect(describeValue([{ id: '1' }]).shape).not.toBe(shape);
  expect(describeValue({ a: [1, 'x'] })).toMatchObject({ size: 13, empty: false });
  expect([[], {}, ' ', null].every((value) => describeValue(value).empty)).toBe(true);
});

test('maskAccountId masks the account id of an ARN', () => {
  expect(maskAccountId('arn:aws:bedrock:us-east-1:123456789012:inference-profile/x')).toBe(
    'arn:aws:bedrock:us-east-1:[ACCOUNT]:inference-profile/x',
  );
});
