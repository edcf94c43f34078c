import { execFileSync } from 'node:child_process';
import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { formatCommand, quoteArgument } from '../../src/text/format-command.ts';

test('a shell parses each quoted argument to its original value', async () => {
  const text = fc.stringMatching(/^[a '"$\\`*~;#!é\n]*$/);
  const values = await fc.sample(text, { seed: 1, numRuns: 200 });
  const script = String.raw`printf '%s\0' ${values.map(quoteArgument).join(' ')}`;
  expect(execFileSync('sh', ['-c', script], { encoding: 'utf8' })).toBe(`${values.join('\0')}\0`);
});

test.each([
  [{ data: '.spanglass' }, 'spanglass runs'],
  [{ data: 'my runs' }, "spanglass runs --data 'my runs'"],
  [{ clickhouse: 'http://ann:secret@db:8123' }, 'spanglass runs --clickhouse http://ann@db:8123'],
  [{ clickhouse: 'http://db:8123/?password=secret' }, 'spanglass runs --clickhouse http://db:8123'],
])('formats the store option for %j without the password', (options, expected) => {
  expect(formatCommand('runs', options)).toBe(expected);
});
