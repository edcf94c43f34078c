import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { formatUserPatternsProcessor } from './processor.ts';

const directory = mkdtempSync(join(tmpdir(), 'spanglass-'));
afterAll(() => rmSync(directory, { recursive: true }));

function runCommand(patterns) {
  writeFileSync(join(directory, 'config.json'), JSON.stringify({ redaction: { patterns } }));
  const command = [join(import.meta.dirname, 'main.ts'), 'config.json', 'output.yaml'];
  return spawnSync(process.execPath, command, { env: { INIT_CWD: directory }, encoding: 'utf8' });
}

test.each([
  [String.raw`EMP(?=-\d)`, String.raw`no lookahead: (?=-\d)`],
  [String.raw`(?<!x)EMP`, 'no lookbehind: (?<!x)'],
  [String.raw`(\d)\1`, String.raw`no backreferences: \1`],
  [String.raw`(?<digit>\d)\k<digit>`, String.raw`no backreferences: \k<digit>`],
  ['a{1001}', 'no repeat counts above 1000 in total: a{1001}'],
  ['(?:a{40}){30}', 'no repeat counts above 1000 in total: a{40}'],
  [String.raw`\ud83d`, 'no surrogate code units'],
  [String.raw`\b\d*`, 'can match an empty string'],
  ['(EMP', 'is not valid'],
])('the error for %s names the pattern and the cause', (pattern, cause) => {
  const formatProcessor = () => formatUserPatternsProcessor([{ name: 'employee id', pattern }]);
  expect(formatProcessor).toThrow('Redaction pattern "employee id"');
  expect(formatProcessor).toThrow(cause);
});

test('the command writes the processor, and leaves it unchanged if a pattern is rejected', () => {
  const readOutput = () => readFileSync(join(directory, 'output.yaml'), 'utf8');
  const validPattern = { name: 'employee id', pattern: String.raw`EMP-\d{6}` };
  expect(runCommand([validPattern])).toMatchObject({ status: 0, stderr: '' });
  const outputText = readOutput();
  expect(parse(outputText).log_statements[2].statements.join()).toContain('[EMPLOYEE_ID]');

  expect(runCommand([validPattern, { name: 'badge', pattern: '(?<=B)1' }])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^Redaction pattern "badge" cannot run in the Collector: .*\n$/),
  });
  expect(readOutput()).toBe(outputText);
});
