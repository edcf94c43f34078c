// Runs the example's case in promptfoo. It sends telemetry, so its network namespace is empty.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type ProgramResult, runProgram } from '@spanglass/test-utils/run-program';
import { getRepositoryPath } from '../native/repository.ts';
import { getProgramPath } from '../programs.ts';

const EXAMPLE = getRepositoryPath('examples/regression');
const directory = mkdtempSync(join(tmpdir(), 'spanglass-'));
const dataArguments = ['--data', join(directory, 'data')];

async function runSpanglass(...args: string[]): Promise<string> {
  const options = { cwd: EXAMPLE, env: { DESK_VERSION: '1.0' } };
  const { code, stdout, stderr } = await runProgram(
    [getRepositoryPath('dist/cli.js'), ...args],
    options,
  );
  assert.equal(code, 0, stderr);
  return stdout;
}

function runPromptfoo(version: string): Promise<ProgramResult> {
  const evaluate = 'eval --no-cache --config cases/kb.promptfoo.json --output results.json'.split(
    ' ',
  );
  return runProgram(
    ['--map-root-user', '--net', process.execPath, getProgramPath('promptfoo'), ...evaluate],
    {
      command: 'unshare',
      cwd: directory,
      timeoutMs: 180_000,
      env: {
        DESK_VERSION: version,
        OPENAI_API_KEY: 'unused',
        PROMPTFOO_CONFIG_DIR: join(directory, 'promptfoo'),
        PROMPTFOO_DISABLE_TELEMETRY: '1',
        PROMPTFOO_DISABLE_UPDATE: '1',
      },
    },
  );
}

try {
  symlinkSync(getRepositoryPath('examples/node_modules'), join(directory, 'node_modules'));
  writeFileSync(join(directory, 'package.json'), '{}');
  await runSpanglass('run', ...dataArguments, '--', 'node', 'main.ts');
  const [runId] = JSON.parse(await runSpanglass('triage', ...dataArguments, '--json')).suspicious[0]
    .runIds;
  const output = ['--out', join(directory, 'cases/kb.json'), '--entry', 'help-desk.ts#answer'];
  await runSpanglass('case', runId, ...dataArguments, '--format', 'promptfoo', ...output);

  for (const [version, shouldPass] of [
    ['1.0', false],
    ['1.1', true],
  ] as const) {
    const { code, stdout, stderr } = await runPromptfoo(version);
    // promptfoo exits with 100 where a test fails.
    assert.equal(code, shouldPass ? 0 : 100, stdout + stderr);
    const [result] = JSON.parse(readFileSync(join(directory, 'results.json'), 'utf8')).results
      .results;
    assert.equal(result.cost, shouldPass ? 0.0009 : 0.0034, stdout);
    assert.match(result.gradingResult.reason, shouldPass ? /passed/ : /got open_ticket/);
    console.log(
      `Version ${version} ${shouldPass ? 'passes' : 'fails'}: ${result.gradingResult.reason}`,
    );
  }
} finally {
  rmSync(directory, { recursive: true, force: true });
}
