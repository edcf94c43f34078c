// Runs the README's workflow in a copy of this directory that has no case file.
import { cpSync, readFileSync, realpathSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { createCliRunner, ROOT } from '@spanglass/test-utils/cli/start-cli';
import { createTemporaryDirectory } from '@spanglass/test-utils/temporary-directory';
import { expectFailureThenPass, RUNNERS } from './testing/runners.ts';

const EXAMPLE_DIRECTORY = join(ROOT, 'examples/regression');
const CASE_PATH = 'cases/kb-timeout.json';
const parentDirectory = createTemporaryDirectory();
const directory = join(parentDirectory, 'desk');
const spanglass = createCliRunner(directory);
const resolvePackage = (name) =>
  realpathSync(join(name === 'jest' ? parentDirectory : directory, 'node_modules', name));
const recordRequests = (DESK_VERSION) =>
  spanglass(['run', '--', 'node', 'main.ts'], { DESK_VERSION });
let runId;

beforeAll(async () => {
  cpSync(EXAMPLE_DIRECTORY, directory, {
    recursive: true,
    filter: (path) =>
      !/(\/cases|\.spanglass|node_modules)$/.test(path.slice(EXAMPLE_DIRECTORY.length)),
  });
  symlinkSync(join(ROOT, 'node_modules'), join(parentDirectory, 'node_modules'));
  symlinkSync(join(ROOT, 'examples/node_modules'), join(directory, 'node_modules'));
  expect(await recordRequests('1.0')).toMatchObject({ stdout: '30 requests, 15 tickets\n' });
});

test('triage finds the tickets that were opened after a timeout', async () => {
  const { suspicious } = await spanglass.json(['triage']);
  expect(suspicious).toMatchObject([
    {
      kind: 'side_effect_after_failure',
      subject: 'open_ticket',
      failedTool: 'search_kb',
      count: 15,
    },
  ]);
  [runId] = suspicious[0].runIds;
});

test('`case` reproduces the committed case file, including its cost of $0.0034', async () => {
  const { stdout } = await spanglass(['case', runId.slice(0, 8), '--out', CASE_PATH]);
  const text = readFileSync(join(directory, CASE_PATH), 'utf8');
  expect(stdout).toContain(text);
  expect(text).not.toMatch(/shop\.example|harbour/);
  const parseWithoutVolatileFields = (json) =>
    JSON.parse(json, (key, value) => (/^(ms|run|date)$/.test(key) ? undefined : value));
  expect(parseWithoutVolatileFields(text)).toEqual(
    parseWithoutVolatileFields(readFileSync(join(EXAMPLE_DIRECTORY, CASE_PATH), 'utf8')),
  );
  expect(JSON.parse(text)).toMatchObject({
    recorded: { run: runId, inputTokens: 2400, outputTokens: 500, costUsd: 0.0034 },
    expect: { maxRetries: { search_kb: 2 }, sideEffects: [] },
  });
});

test.each(RUNNERS)('in %s the test fails before the fix, and passes after it', (runner) =>
  expectFailureThenPass(runner, directory, resolvePackage),
);

test('`compare` passes the fix, and reports its revert as a regression', async () => {
  expect(await recordRequests('1.1')).toMatchObject({ stdout: '30 requests, 0 tickets\n' });
  // Disable the latency threshold, because latency depends on machine load.
  const compareVersions = (...versions) =>
    spanglass(['compare', ...versions, '--threshold', 'latency=off']);
  expect(await compareVersions('1.0', '1.1')).toMatchObject({ code: 0 });
  expect(await compareVersions('1.1', '1.0')).toMatchObject({
    code: 2,
    stdout: expect.stringMatching(/Worse: .*side effects per run/),
  });
});
