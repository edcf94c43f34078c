import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { MAX_CASE_BYTES, parseCase, toReadableJson } from '@spanglass/analysis/cases';
import { agent, tool } from '@spanglass/core';
import { createTemporaryDirectory } from '@spanglass/test-utils/temporary-directory';
import * as fc from 'fast-check';
import { loadCase } from '../src/load-case.ts';
import { replay } from '../src/replay.ts';
import { createCase, HELLO_STEP } from './helpers/cases.ts';

const file = join(createTemporaryDirectory(), 'case.json');
const CASE = createCase([
  HELLO_STEP,
  { tool: 'search', arguments: { query: 'a "[{" \\' }, error: { status: 500 } },
]);
const CASE_JSON = toReadableJson(CASE);

function loadFromContent(content) {
  writeFileSync(file, content);
  return loadCase(file);
}

test('loadCase() ignores a BOM, CRLF line endings and blank lines', () => {
  expect(loadFromContent(`\uFEFF\n${CASE_JSON.replaceAll('\n', '\r\n\r\n')}`)).toEqual(CASE);
});

test.each([
  ['{}', 'is missing "spanglassCase"'],
  [CASE_JSON.replace(': 1', ': 2'), 'is in format 2'],
  [CASE_JSON.replace('"outcome"', '"outcom"'), '"expect.outcom" is not a field'],
  [CASE_JSON.replace('2400', '"2400"'), 'in step 1, "usage.input" is invalid'],
  [CASE_JSON.replace('"tool"', '"tol"'), 'in step 2, it must have one of'],
  [CASE_JSON.replace(/\]\n}/, ',]\n}'), 'not UTF-8 JSON'],
  [Buffer.from(`\uFEFF${CASE_JSON}`, 'utf16le'), 'utf-8'],
  ['['.repeat(5e6), 'nested more than 100'],
  [`[${'{},'.repeat(1e6)}{}]`, 'more than 1,000,000'],
  [JSON.stringify(createCase(Array(10_001).fill({}))), 'more than 10000 steps'],
])('loadCase() rejects an invalid file and names the cause: %#', (content, cause) => {
  expect(() => loadFromContent(content)).toThrow(cause);
});

test('loadCase() rejects a file above the size limit', () => {
  writeFileSync(file, '');
  truncateSync(file, MAX_CASE_BYTES + 1);
  expect(() => loadCase(file)).toThrow('larger than 32 MiB');
});

const PROPERTY_OPTIONS = { seed: 7, numRuns: 400 };

test('any JSON input survives a round trip through the case format', async () => {
  await fc.assert(
    fc.property(
      fc.jsonValue({ stringUnit: fc.constantFrom('"', '\\', '[', '}', 'a', ',', ':', '\n') }),
      (input) => {
        const originalCase = { ...CASE, input };
        expect(JSON.stringify(parseCase(toReadableJson(originalCase), 'case.json'))).toBe(
          JSON.stringify(originalCase),
        );
      },
    ),
    PROPERTY_OPTIONS,
  );
});

const splicedJson = fc
  .tuple(
    fc.nat(CASE_JSON.length),
    fc.nat(12),
    fc.string({ unit: fc.constantFrom(...'"\\[]{},:0e-n\0é'.split('')), maxLength: 4 }),
  )
  .map(
    ([offset, length, text]) =>
      CASE_JSON.slice(0, offset) + text + CASE_JSON.slice(offset + length),
  );

const mutatedJson = fc
  .tuple(fc.nat(20), fc.jsonValue({ maxDepth: 2 }))
  .map(([targetIndex, replacement]) => {
    let visitCount = 0;
    return JSON.stringify(CASE, (_, value) => (visitCount++ === targetIndex ? replacement : value));
  });

test('a corrupted file is either rejected with a known error or replayed', async () => {
  const search = tool('search', () => 'ran');
  await fc.assert(
    fc.asyncProperty(fc.oneof(splicedJson, mutatedJson), async (text) => {
      const result = await (async () =>
        replay(parseCase(text, 'case.json'), () => agent('desk', search)))().then(
        ({ answer }) => (answer === 'ran' ? answer : 'replayed'),
        ({ name }) => name,
      );
      expect(['CaseError', 'ReplayError', 'replayed']).toContain(result);
    }),
    PROPERTY_OPTIONS,
  );
});
