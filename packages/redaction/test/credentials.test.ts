import { describe, expect, test } from '@jest/globals';
import {
  CREDENTIAL_CASES,
  NON_SENSITIVE_CASES,
  PROCESS_ONLY_CREDENTIAL_CASES,
} from '@spanglass/test-utils/redaction/credential-cases';
import { createPrivacyFilter } from '../src/privacy-filter.ts';

const privacy = createPrivacyFilter({ hashKey: 'key' });
const formatValue = (value) => (typeof value === 'string' ? value : JSON.stringify(value));

describe.each([
  ['an in-memory value', (value) => privacy.captureJson(value).text],
  ['JSON text', (value) => privacy.captureText(JSON.stringify(value)).text],
  ['indented JSON text', (value) => privacy.captureText(JSON.stringify(value, null, 2)).text],
])('in %s', (_, redact) => {
  test.each([...CREDENTIAL_CASES, ...PROCESS_ONLY_CREDENTIAL_CASES])(
    'redacting %j removes %j',
    (value, credential) => {
      const redacted = redact({ result: value });
      expect(JSON.parse(redacted)).toHaveProperty('result');
      expect(redacted).not.toContain(credential);
      expect(privacy.redactAttribute('', redacted)).toBe(redacted);
    },
  );

  test.each(NON_SENSITIVE_CASES.map((value) => [value]))('%j is unchanged', (value) => {
    expect(JSON.parse(redact({ result: value }))).toEqual({ result: value });
  });
});

test.each(CREDENTIAL_CASES)('redacting a log line with %j removes %j', (value, credential) => {
  expect(privacy.captureText(`Received ${formatValue(value)}`).text).not.toContain(credential);
});

test('masks a credential and preserves its name and the surrounding text', () => {
  const { text } = privacy.captureJson([
    { name: 'DB_PASSWORD', value: 'a' },
    'My PIN is 4821, thanks',
  ]);
  expect(JSON.parse(text.replaceAll(/_[a-z]{10}\]/g, ']'))).toEqual([
    { name: 'DB_PASSWORD', value: '[SECRET]' },
    'My PIN is [SECRET], thanks',
  ]);
});
