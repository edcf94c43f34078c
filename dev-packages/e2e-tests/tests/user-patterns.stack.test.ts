import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, jest, test } from '@jest/globals';
import { formatUserPatternsProcessor } from '@spanglass/codegen/collector-rules/user-patterns/processor';
import { createKeyedHash } from '@spanglass/redaction';
import * as fc from 'fast-check';
import {
  createDeltaCounter,
  retryUntilPasses,
  createTraceId,
  sendLogs,
  sendMetrics,
  sendSpans,
  startBackends,
  sumMetric,
} from '../index.ts';

jest.setTimeout(600_000);

const HASH_KEY = 'a key for tests';
/** Syntax of YAML, OTTL and the Collector's configuration. */
const SYNTAX_TEXT = `\${env:HOME} $1 $$ ') where "a": #b \\n`;

const PATTERNS = [
  { name: 'employee id', pattern: String.raw`\bEMP-\d{6}\b` },
  { name: 'account v2', pattern: String.raw`77\d{3}` },
  { name: 'project', pattern: String.raw`(?i:atlas)\s\w+` },
  { name: 'note', pattern: 'note: .+' },
  { name: 'sku', pattern: '^SKU[a-z]{2}$' },
  { name: 'case', pattern: String.raw`案件\p{Script=Han}{2}|🔑\d` },
  { name: 'login', pattern: String.raw`CORP\\[a-z]+` },
  { name: `syntax ${SYNTAX_TEXT}\n`, pattern: RegExp.escape(SYNTAX_TEXT) },
];

const directory = mkdtempSync(join(tmpdir(), 'spanglass-'));
let backends, collector;
beforeAll(async () => {
  const file = join(directory, 'user-patterns.yaml');
  writeFileSync(file, formatUserPatternsProcessor(PATTERNS));
  backends = await startBackends();
  collector = await backends.startCollector({
    COLLECTOR_USER_PATTERNS: file,
    SPANGLASS_HASH_KEY: HASH_KEY,
  });
});
afterAll(async () => {
  await backends?.stop();
  rmSync(directory, { recursive: true });
});

/** Sends each value as an attribute of its own span, and returns the exported values. */
async function maskValues(values) {
  const traceId = createTraceId();
  await sendSpans(
    collector,
    values.map((value, index) => ({ traceId, attributes: { index, value } })),
  );
  const spans = await backends.tempo.trace(traceId, values.length);
  return spans
    .map(({ attributes }) => attributes)
    .toSorted((left, right) => left.index - right.index)
    .map(({ value }) => value);
}

/** Encodes as Python's `json.dumps` does by default. */
const toAsciiJson = (value) =>
  JSON.stringify(value).replace(
    /[^ -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

test('a match reaches no exporter from any field', async () => {
  const text = 'for EMP-123456';
  const attributes = { text, list: [text], map: { text }, [text]: 1, 'user.id': 'EMP-123456' };
  const origin = { resource: attributes, scope: { name: text, version: text, attributes } };
  const traceId = createTraceId();
  const events = [{ name: text, attributes }];
  await sendSpans(collector, [{ traceId, name: text, error: text, attributes, events }], origin);
  await sendLogs(collector, [{ traceId, eventName: text, body: { text }, attributes }], origin);
  const dataPoints = [
    [1, { owner: 'EMP-123456' }],
    [2, { owner: 'EMP-654321' }],
  ];
  await sendMetrics(collector, [createDeltaCounter('badges', dataPoints)], origin);

  const [span] = await backends.tempo.trace(traceId);
  expect(span.attributes).toEqual({
    text: 'for [EMPLOYEE_ID]',
    list: '["for [EMPLOYEE_ID]"]',
    map: '{"text":"for [EMPLOYEE_ID]"}',
    'user.id': createKeyedHash(HASH_KEY)('EMP-123456'),
  });
  await backends.phoenix.trace(traceId);
  const storedData = await retryUntilPasses(async () => {
    const tables = ['spans', 'records', 'content'];
    const rows = await Promise.all(
      tables.map((table) => backends.clickhouse.queryRows(`SELECT * FROM ${table}`)),
    );
    expect(rows.map(({ length }) => length)).toEqual([1, 1, 2]);
    return JSON.stringify(rows);
  });
  const metrics = await collector.fetchMetricsPage();
  expect(sumMetric(metrics, 'badges_total', 'owner="[EMPLOYEE_ID]"')).toBe(3);
  for (const output of [storedData, metrics, backends.tempo.text(), backends.phoenix.text()])
    expect(output).not.toContain('EMP-');
});

test.each([
  ['line\nEMP-123456, XEMP-123456', 'line\n[EMPLOYEE_ID], XEMP-123456'],
  ['ATLAS\u00a0north', '[PROJECT]'],
  ['note: a "quoted" \\ word\nkept', '[NOTE]\nkept'],
  ['SKUab', '[SKU]'],
  ['not SKUab', 'not SKUab'],
  ['見案件甲乙。🔑7', '見[CASE]。[CASE]'],
  [String.raw`CORP\nancy`, '[LOGIN]'],
  [`a ${SYNTAX_TEXT} b`, 'a [SYNTAX_ENV_HOME_1_WHERE_A_B_N] b'],
  ['hk_771234_0123456789abcdef01234567', 'hk_771234_0123456789abcdef01234567'],
  ['\u7712' + '3', '\u7712' + '3'],
])('%j is masked identically in plain text and in JSON', async (text, expected) => {
  const [plainResult, ...encodedResults] = await maskValues([
    text,
    JSON.stringify(text),
    JSON.stringify({ text }, null, 2),
    toAsciiJson([{ [text]: 1 }]),
  ]);
  expect([plainResult, ...encodedResults.map((json) => JSON.parse(json))]).toEqual([
    expected,
    expected,
    { text: expected },
    [{ [expected]: 1 }],
  ]);
});

test('JSON inside JSON and numbers are masked, and other values keep their type', async () => {
  const innerJson = JSON.stringify({ sku: 'SKUab', text: 'a\nEMP-123456' });
  const [nestedResult, ...otherResults] = await maskValues([
    JSON.stringify([{ result: innerJson }]),
    '{"account":77123, "count":\n-1.5e3}',
    77_123,
    12_345,
    ['a', 'b'],
  ]);
  expect(JSON.parse(JSON.parse(nestedResult)[0].result)).toEqual({
    sku: '[SKU]',
    text: 'a\n[EMPLOYEE_ID]',
  });
  expect(otherResults).toEqual([
    '{"account":"[ACCOUNT_V2]", "count":\n-1.5e3}',
    '[ACCOUNT_V2]',
    12_345,
    ['a', 'b'],
  ]);
});

test('JSON stays valid and equals what JavaScript masks in each decoded string', async () => {
  const chunk = fc.constantFrom(
    ...Array.from('\\"\n\t ,:]}/é😀<'),
    'EMP-123456',
    'note: ',
    'Atlas',
    'word',
  );
  const text = fc.array(chunk, { maxLength: 8 }).map((chunks) => chunks.join(''));
  const documents = await fc.sample(fc.array(text, { maxLength: 3 }), { seed: 1, numRuns: 500 });
  const maskText = (value) =>
    value
      .replace(/\bEMP-\d{6}\b/g, '[EMPLOYEE_ID]')
      .replace(/Atlas\s\w+/g, '[PROJECT]')
      .replace(/note: .+/g, '[NOTE]');
  const expected = documents.map((strings) => strings.map(maskText));
  for (const encode of [JSON.stringify, toAsciiJson]) {
    const masked = await maskValues(documents.map((strings) => encode(strings)));
    expect(masked.map((json) => JSON.parse(json))).toEqual(expected);
  }
});
