import { spawnSync } from 'node:child_process';
import { globSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { createCliRunner, getFixturePath } from '@spanglass/test-utils/cli/start-cli';
import { REGISTER_URL, runProgram } from '@spanglass/test-utils/run-program';
import { createTemporaryDirectory } from '@spanglass/test-utils/temporary-directory';
import { readSegment } from '../../src/spool/segments.ts';
import { createSpoolReader } from '../../src/spool/spool-reader.ts';

const directory = createTemporaryDirectory();
const spanglass = createCliRunner(directory);
const APPLICATION = getFixturePath('abnormal-exits.mjs');

const startMode = (mode, flags = []) =>
  spanglass.start(['run', '--', process.execPath, ...flags, APPLICATION, mode]);
const listRuns = (agent) => spanglass.json(['runs', `--agent=${agent}`]);
const findSpoolPaths = (pattern) =>
  globSync(`.spanglass/*/${pattern}`, { cwd: directory }).map((path) => join(directory, path));

// Keeps the engine running between the commands.
let devServer;
beforeAll(async () => void (devServer = await spanglass.dev()));
afterAll(() => devServer.stop());

test.each(['SIGKILL', 'SIGHUP', 'heap'])(
  '%s in synchronous code leaves an unfinished run with its steps',
  async (mode) => {
    const program = startMode(mode, ['--max-old-space-size=64']);
    if (mode === 'SIGHUP')
      await program.waitForOutput('ready').then(() => program.child.kill(mode));
    expect((await program.ended).signal).toBe(mode === 'heap' ? 'SIGABRT' : mode);
    const runs = await listRuns(mode);
    expect(runs).toMatchObject([{ outcome: 'unfinished', failed: true, toolCalls: 1 }]);
    const { stdout } = await spanglass(['show', runs[0].runId]);
    expect(stdout).toMatch(/execute_tool look_up[^]*execute_tool crash .*pending/);
  },
);

test('a kill during a call outside any run leaves a failed run', async () => {
  await startMode('first-call').ended;
  expect(await spanglass.json(['runs', '--model=first-call'])).toMatchObject([
    { outcome: 'failed', errorType: 'ProcessExit', inputTokens: null },
  ]);
});

test('a run that finished in a terminated worker is stored', async () => {
  expect(await startMode('terminate').ended).toMatchObject({ code: 0, stderr: '' });
  expect(await listRuns('in-worker')).toMatchObject([{ outcome: 'ok', toolCalls: 1 }]);
});

test('stores every span of a synchronous burst, and removes the spool', async () => {
  expect(await startMode('burst').ended).toMatchObject({ code: 0 });
  expect((await listRuns('burst')).map(({ toolCalls }) => toolCalls)).toEqual(Array(50).fill(20));
  expect(findSpoolPaths('spool-*')).toEqual([]);
});

test('the next command stores the owner-only spool of a killed CLI', async () => {
  await startMode('orphan').ended;
  const paths = [...findSpoolPaths('spool-*'), ...findSpoolPaths('spool-*/*')];
  expect(paths.map((path) => statSync(path).mode & 0o777)).toEqual([0o700, 0o600, 0o600]);
  const outcomes = (await listRuns('orphan')).map(({ outcome }) => outcome);
  expect(outcomes.toSorted()).toEqual(['ok', 'unfinished']);
  expect(findSpoolPaths('spool-*')).toEqual([]);
});

test('reports the cause and the exact dropped counts if the spool is not writable', async () => {
  const { code, stderr } = await runProgram(['--import', REGISTER_URL, APPLICATION, 'burst'], {
    env: { SPANGLASS_SPOOL_DIRECTORY: join(directory, 'missing/spool') },
  });
  expect(code).toBe(0);
  expect(stderr).toMatch(
    /Cannot write to .*ENOENT.*\n.*total: 100 log records \(export_failed\), 1050 spans \(export_failed\)/,
  );
});

const canMount = spawnSync('unshare', ['-rm', 'true']).status === 0;

(canMount ? test : test.skip)(
  'reports a full disk, and each span is either spooled or counted as dropped',
  async () => {
    for (const name of ['disk', 'copy']) mkdirSync(join(directory, name));
    const script = 'mount -t tmpfs -o size=1m none disk && "$@" && cp disk/* copy';
    const command = [process.execPath, '--import', REGISTER_URL, APPLICATION, 'burst'];
    const { code, stderr } = await runProgram(['-rm', 'sh', '-c', script, 'sh', ...command], {
      command: 'unshare',
      cwd: directory,
      env: { SPANGLASS_SPOOL_DIRECTORY: join(directory, 'disk') },
    });
    expect([code, stderr]).toEqual([0, expect.stringContaining('the disk is full (ENOSPC)')]);
    const reader = createSpoolReader(join(directory, 'copy'), async () => {});
    await reader.drain();
    expect(reader.spanCount).toBeGreaterThan(0);
    expect(stderr).toContain(` ${1050 - reader.spanCount} spans (export_failed)`);
  },
);

test('keeps segments after a failed insert, and stores them in the next drain', async () => {
  const spoolDirectory = join(directory, 'retried');
  await runProgram(['--import', REGISTER_URL, APPLICATION, 'terminate'], {
    env: { SPANGLASS_SPOOL_DIRECTORY: spoolDirectory },
  });
  let rejectBatch = () => Promise.reject(new Error('No space left on device'));
  const reader = createSpoolReader(spoolDirectory, (batch) => rejectBatch(batch));
  expect([await reader.drain(), reader.isDrained]).toEqual([0, false]);
  rejectBatch = async () => {};
  expect([await reader.drain(), reader.isDrained, reader.spanCount]).toEqual([2, true, 2]);
});

test('reads the complete requests of a segment truncated at any byte', () => {
  // A request with one resource, whose schema URL (field 3) is "ab".
  const request = [0x0a, 4, 0x1a, 2, 0x61, 0x62];
  const bytes = Buffer.from([...request, ...request, ...request]);
  mkdirSync(join(directory, 'cut'));
  const path = join(directory, 'cut/segment');
  for (let length = 0; length <= bytes.length; length++) {
    writeFileSync(path, bytes.subarray(0, length));
    const { resourceSpans } = readSegment({ path, signal: 'traces' });
    expect(resourceSpans).toHaveLength(Math.floor(length / request.length));
  }
});
