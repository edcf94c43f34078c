import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, expect, test } from '@jest/globals';
import { runProgram } from '@spanglass/test-utils';
import { RULES_FILE } from './alerts/files.ts';
import { SETTINGS_FILE } from './alerts/read-settings.ts';

const resolvePath = (path) => fileURLToPath(new URL(path, import.meta.url));
const root = mkdtempSync(join(tmpdir(), 'spanglass-apply-'));
const readText = (path) => readFileSync(join(root, path), 'utf8');
afterAll(() => rmSync(root, { recursive: true }));

function runApply(notifyYaml) {
  cpSync(resolvePath('../../../deploy'), join(root, 'deploy'), { recursive: true });
  const changedSettings = readText(SETTINGS_FILE).replace('dailyUsd: 100', 'dailyUsd: 7');
  writeFileSync(
    join(root, SETTINGS_FILE),
    changedSettings.replace('notify:\n', `notify:\n${notifyYaml}`),
  );
  return runProgram([resolvePath('apply.ts'), root]);
}

test('a changed budget is written to the rules file', async () => {
  expect(await runApply('')).toMatchObject({ code: 0, stderr: '' });
  expect(readText(RULES_FILE)).toContain('spanglass:cost_usd:today > 7 *');
});

test.each([
  ['  slak: {}\n', '"notify.slak" is not a setting'],
  ['  slack: { urlFile: absent }\n', 'secrets/absent is missing'],
])('with %j the command reports the error and writes no file', async (notifyYaml, cause) => {
  expect(await runApply(notifyYaml)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(cause),
  });
  expect(readText(RULES_FILE)).toContain('spanglass:cost_usd:today > 100 *');
});
