import { expect, test } from '@jest/globals';
import {
  findExcessiveRatios,
  generateNumberSamples,
} from '@spanglass/test-utils/redaction/non-sensitive-numbers';
import { createPrivacyFilter } from '../src/privacy-filter.ts';

const privacy = createPrivacyFilter({ hashKey: 'key' });
const samples = generateNumberSamples(30);

test.each([
  ['JSON text', (json) => privacy.redactAttribute('', json)],
  ['in-memory values', (json) => privacy.captureJson(JSON.parse(json, parseLargeInteger)).text],
])(
  'at most 2%% of non-sensitive numbers in %s are masked, in each context and length',
  (_, redact) => {
    const results = samples.map((sample) => ({
      ...sample,
      isMasked: redact(sample.json) !== sample.json,
    }));
    expect(findExcessiveRatios(results, 'context', 0.02)).toEqual([]);
    expect(findExcessiveRatios(results, 'digitCount', 0.02)).toEqual([]);
  },
);

function parseLargeInteger(_, value, { source }) {
  return typeof value === 'number' ? BigInt(source) : value;
}

test('the label before a number list applies to all 500 items', () => {
  const ids = Array.from({ length: 500 }, (_, index) => 2_048_173_920 + index);
  const text = `Cut: {"orderIds":[${ids.join(',')}`;
  expect(privacy.captureText(text).text).toBe(text);
});

test.each([',', '\t', ' | '])(
  'in a table delimited by %j, the column header determines whether a cell is masked',
  (delimiter) => {
    const rows = [
      ['order_id', 'phone', 'total'],
      ['2048173920', '4155552671', '2504503000'],
      ['2048173921', '4155552672', '2504503001'],
    ];
    const table = rows.map((cells) => cells.join(delimiter)).join('\n');
    expect(privacy.captureText(table).text.replaceAll(/\[PHONE_\w+\]/g, '#')).toBe(
      table.replaceAll(/415555267\d/g, '#'),
    );
  },
);

test.each([
  [{ phone: 4_155_552_671 }, 'PHONE'],
  [{ order_phone_number: '4155552671' }, 'PHONE'],
  [{ phone: { number: 4_155_552_671 } }, 'PHONE'],
  [{ name: 'mobile', value: 4_673_395 }, 'PHONE'],
  [{ to: ['4155552671'] }, 'PHONE'],
  [{ wa_id: '8613812345678' }, 'PHONE'],
  [{ content: '4155552671' }, 'PHONE'],
  [{ order: 'Please call 4155552671' }, 'PHONE'],
  [[['Ada', '4155552671']], 'PHONE'],
  ['They are not answering at 4155552671', 'PHONE'],
  ['Ada Lovelace 4155552671', 'PHONE'],
  ['Order 2048173920, phone 4155552671', 'PHONE'],
  ['Order 2048173920, 415-555-2671', 'PHONE'],
  [{ payment_card_number: '4111111111111112' }, 'CARD'],
  [{ payment: '4111111111111111' }, 'CARD'],
  [{ number: 4_111_111_111_111_111 }, 'CARD'],
  [{ id: '4111 1111 1111 1111' }, 'CARD'],
  [{ id: '11010519491231002X' }, 'CN_ID'],
])('%j is masked as %s', (value, kind) => {
  expect(privacy.captureJson(value).text).toContain(`[${kind}_`);
});
