import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { parseSettings } from './read-settings.ts';

const DEFAULT_SETTINGS_TEXT = readFileSync(
  new URL('../../../../deploy/alerts.yml', import.meta.url),
  'utf8',
);

test.each([
  ['a byte-order mark and CRLF', `\uFEFF${DEFAULT_SETTINGS_TEXT.replaceAll('\n', '\r\n')}`],
  ['lines that end in CR', DEFAULT_SETTINGS_TEXT.replaceAll('\n', '\r')],
  ['a time without quotes', DEFAULT_SETTINGS_TEXT.replace("'09:00'", '09:00')],
  ['a zone in lower case', DEFAULT_SETTINGS_TEXT.replace('timeZone: UTC', 'timeZone: utc')],
  ['no empty sections', DEFAULT_SETTINGS_TEXT.replace(/^maintenance:[^]*/m, '')],
])('a file with %s parses to the same settings', (_, text) => {
  expect(parseSettings(text)).toEqual(parseSettings(DEFAULT_SETTINGS_TEXT));
});

test.each([
  [
    'dailyUsd: 100',
    'dailyUSD: 100',
    'line 7: "budgets.dailyUSD" is not a setting. Valid settings: dailyUsd,',
  ],
  ['failures:', 'failure:', 'line 12: "failure" is not a setting'],
  ['  dailyUsd: 100\n', '', '"budgets.dailyUsd" is missing'],
  ['monthlyUsd: 3000', 'monthlyUsd: 3,000', 'line 9: "budgets.monthlyUsd" is invalid'],
  ['runPercent: 5', 'runPercent: 5%', '"failures.runPercent" is invalid'],
  ['loop: 20000', 'loop: 30000', 'Use one of 5000, 10000, 20000, 50000'],
  ['score: 0.7', 'score: 0.75', 'Use one of 0, 0.1'],
  ['disabled: []', 'disabled: [RunFailure]', '"disabled.0" is invalid'],
  ['timeZone: UTC', 'timeZone: Paris', 'Use a zone such as Europe/Paris'],
  ['# refunds: 2027-02-01', 'refunds: 01/02/2027', 'Use a date such as 2027-02-01'],
  [
    "# - { days: [sunday], from: '23:00', to: '01:00' }",
    "- { from: '01:00', to: '1:00' }",
    'Use two different times',
  ],
  ['dailyPercent: 120', 'dailyUsd: 120', 'Map keys must be unique at line 8'],
])('replacing %j with %j is rejected', (original, replacement, message) => {
  expect(() => parseSettings(DEFAULT_SETTINGS_TEXT.replace(original, replacement))).toThrow(
    message,
  );
});

test('an empty file is rejected', () => {
  expect(() => parseSettings('# Nothing\n')).toThrow('The file has no settings');
});
