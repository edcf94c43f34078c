import { describe, expect, test } from '@jest/globals';
import { createPrivacyFilter } from '../src/privacy-filter.ts';

const privacy = createPrivacyFilter({ hashKey: 'key' });
const redact = (text) => privacy.captureText(text).text;
/** Redacts `text`, and replaces each placeholder with `<KIND>`. */
const redactToKinds = (text) => redact(text).replace(/\[([A-Z_]+)_[a-z]{10}\]/g, '<$1>');
const splitCases = (list) => list.trim().split(/\s*\|\s*/);

// API keys are built at runtime, so that secret scanners do not report them.
const SENSITIVE_VALUES = {
  EMAIL: `a.b+c@sub.example.co.uk | o'neil@example.ie | x%40example.com | bob＠example.com | josé@correo.es`,
  PHONE: `(415) 555-2671 | 415.555.2671 | 4155552671 | +14155552671 | 1-800-555-0199 | 415–555–2671
    | 555.234.5678x123 | +44 (0)20 7946 0958 | 07700 900123 | 06 12 34 56 78 | 030/1234567
    | +49 30/1234567 | 0171/123 45 67 | 0912-345-678 | 0912345678 | (02)2345-6789 | 13812345678
    | 138 1234 5678 | +852 9123 4567 | 9123 4567 | (11) 91234-5678 | 8 (495) 123-45-67`,
  CARD: `4111111111111111 | 4111 1111 1111 1111 | 5500-0000-0000-0004 | 3782 822463 10005
    | 30569309025904 | 2223003122003222 | ４１１１１１１１１１１１１１１１`,
  IBAN: `DE89 3704 0044 0532 0130 00 | gb82west12345698765432 | FR14 2004 1010 0505 0001 3M02 606
    | NO9386011117947 | IR062960000000100324200001`,
  SSN: '078-05-1120 | 078 05 1120',
  TW_ID: 'A123456789 | a123456789 | A800000014',
  HK_ID: 'A123456(3) | AB987654（3） | A1234563',
  CN_ID: '11010519491231002X | 110105 19491231 002X | 110105491231002',
  IP: '192.168.1.1 | 2001:db8::1 | ::ffff:192.0.2.1 | 2001:0db8:85a3:0000:0000:8a2e:0370:7334',
  API_KEY: ['sk-proj-', 'sk-ant-api03-', 'ghp_', 'xoxb-', 'AIza', 'hf_', 'sk_live_']
    .map((prefix) => prefix + 'a1B2'.repeat(9))
    .concat(`AKIA${'Q'.repeat(16)}`)
    .join('|'),
  JWT: ['eyJhbGciOiJIUzI1NiJ9', 'eyJzdWIiOiIxIn0', 'c2ln-bmF0dXJl'].join('.'),
};
const FILLER = 'Nothing to see in this part of the text. '.repeat(3);

describe.each(Object.entries(SENSITIVE_VALUES))('%s', (kind, values) => {
  test.each(splitCases(values))('%s is masked alone, in prose, in Chinese and in JSON', (value) => {
    const templates = ['#', `${FILLER}It is #. Thanks`, '資料（#）。', '我的是#謝謝'];
    for (const template of [...templates, '{"a":"x\\n#\\n"}', 'cut {"a":"x\\n#\\n'])
      expect(redactToKinds(template.replace('#', value))).toBe(template.replace('#', `<${kind}>`));
  });
});

test.each([
  ['Authorization: Bearer abc123def456', 'Authorization: Bearer <SECRET>'],
  ['postgres://bob:hunter2@db/orders', 'postgres://<SECRET>@db/orders'],
  ['https://host/x?api_key=abc123&page=2', 'https://host/x?api_key=<SECRET>&page=2'],
  ['DB_PASSWORD=swordfish', 'DB_PASSWORD=<SECRET>'],
  ['**Password:** hunter22', '**Password:** <SECRET>'],
  ['- **API key**: `abc123def456`.', '- **API key**: `<SECRET>`.'],
  ['Password: **hunter22**', 'Password: **<SECRET>**'],
  ['Password: `hunter22`', 'Password: `<SECRET>`'],
  ['| password   | hunter22 |', '| password   | <SECRET> |'],
  ['<api_key>abc123def456</api_key>', '<api_key><SECRET></api_key>'],
  ['login --password hunter22 --verbose', 'login --password <SECRET> --verbose'],
  ['Cookie: session=abc; theme=dark', 'Cookie: <SECRET>'],
  ['my password is hunter2', 'my password is <SECRET>'],
  ['我的密碼是abc12345', '我的密碼是<SECRET>'],
  ['my api key is 9f8e7d6c5b4a39281706.', 'my api key is <SECRET>.'],
  ['{"password": "open sesame", "max_tokens": 5}', '{"password": "<SECRET>", "max_tokens": 5}'],
  ['-----BEGIN PRIVATE KEY-----\nMIIE\n-----END PRIVATE KEY----- ok', '<PRIVATE_KEY> ok'],
  ['SSN 078051120', 'SSN <SSN>'],
  ['電話91234567', '電話<PHONE>'],
  ['order 4111111111111111', 'order <CARD>'],
  ['{"wa_id": 13812345678}', '{"wa_id": "<PHONE>"}'],
  ['4111111111111111 5500000000000004', '<CARD> <CARD>'],
  ['10.0.0.1:8080', '<IP>:8080'],
])('redacts %j to %j', (text, expected) => {
  expect(redactToKinds(text)).toBe(expected);
  expect(redactToKinds(FILLER + text)).toBe(FILLER + expected.replace('"<PHONE>"', '<PHONE>'));
});

test.each(
  splitCases(`2024-03-14 | 14/03/2024 | 14.03.2024 | 03/14/24 | 2024年3月14日 | 20240314 | 20240314102233
  | 2024-03-14T10:22:33.123456Z | 2024-03-14 10:22:33+08:00 | Thu, 14 Mar 2024 10:22:33 +0000
  | 1710411753 | 1710411753123 | 1710411753123456 | 1710411753.123456 | 10:30-11:45 | 1990-2024
  | 550e8400-e29b-41d4-a716-446655440000 | 12345678-1234-4234-8234-123456789012
  | 3.14159265358979 | 0.4111111111111111 | 37.7749295, -122.4194155 | 1,234,567.89 | 1 234 567,89
  | order 12345678 | order #4155552671 | ORD-2024-001234 | 112-1234567-1234567 | 訂單號碼：1234567890
  | {"order_id": 4155552671} | 1Z999AA10123456784 | ISBN 978-3-16-148410-0 | version 1.2.3.4
  | gpt-4o-2024-08-06 | 4bf92f3577b34da6a3ce929d0e0e4736 | std::vector | a[1::2] | logo@2x.png
  | @scope/pkg@1.2.3 | max_tokens: 1024 | password: string | The token is expired
  | 2027-01-05-001 | **Password:** required | <next_page_token>abc123def</next_page_token>
  | Ada Lovelace, 12 Baker Street`),
)('%s is not masked', (text) => {
  expect(redact(text)).toBe(text);
});

describe('placeholders', () => {
  test.each([
    ['Bob@Example.com', 'bob@example.com'],
    ['4111 1111 1111 1111', '4111111111111111'],
    ['(415) 555-2671', '415.555.2671'],
  ])('%s and %s produce the same placeholder', (left, right) => {
    expect(redact(left)).toBe(redact(right));
  });

  test('depend on hashKey, and are stable within a process without it', () => {
    const redactWithKey = (hashKey) =>
      createPrivacyFilter({ hashKey }).captureText('bob@example.com').text;
    expect(redactWithKey('key')).toBe(redact('bob@example.com'));
    expect(redactWithKey('other')).not.toBe(redactWithKey('key'));
    expect(redactWithKey(undefined)).toBe(redactWithKey(undefined));
  });

  test('replace a value that spans the truncation boundary completely', () => {
    const limitedPrivacy = createPrivacyFilter({ maxBytes: 100 });
    for (let prefixLength = 60; prefixLength < 110; prefixLength++) {
      const text = `${'.'.repeat(prefixLength)} 4111 1111 1111 1111 ${'x '.repeat(50)}`;
      expect(limitedPrivacy.captureText(text).text).not.toMatch(/\d/);
    }
  });
});

describe('user-defined patterns', () => {
  test('use their name in the placeholder, and do not match inside placeholders', () => {
    const customPrivacy = createPrivacyFilter({
      patterns: [
        { name: 'employee id', pattern: 'EMP-\\d+' },
        { name: 'word', pattern: /\b[a-z]{10}\b|mail/i },
      ],
    });
    const redacted = customPrivacy.captureText('EMP-7 a@b.co').text;
    expect(redacted).toMatch(/^\[EMPLOYEE_ID_[a-z]{10}\] \[EMAIL_[a-z]{10}\]$/);
    expect(customPrivacy.captureText(redacted).text).toBe(redacted);
  });

  test('support Unicode property escapes in strings, and reject a backspace character', () => {
    const customPrivacy = createPrivacyFilter({
      patterns: [{ name: 'name', pattern: '\\p{Script=Han}{3}' }],
    });
    expect(customPrivacy.captureText('To 王小明').text).toMatch(/^To \[NAME_\w+\]$/);
    expect(() => createPrivacyFilter({ patterns: [{ name: 'id', pattern: '\bEMP' }] })).toThrow(
      '\\\\b',
    );
  });

  test('throw an error that names an invalid pattern', () => {
    expect(() => createPrivacyFilter({ patterns: [{ name: 'badge', pattern: '(' }] })).toThrow(
      /"badge" is not valid/,
    );
  });
});

test('inline media is replaced with its MIME type and size', () => {
  const image = `data:image/png;base64,${'QUJj'.repeat(500)}`;
  expect(redact(image)).toBe('[image/png, 1,500 bytes]');
  expect(redact(`see ${image} here`)).toBe('see [image/png, 1,500 bytes] here');
  expect(privacy.captureJson({ file: Buffer.alloc(3) }).text).toBe('{"file":"[binary, 3 bytes]"}');
});
