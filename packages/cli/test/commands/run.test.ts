import { cpSync, mkdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { runProgram, startOtlpReceiver, startProvider } from '@spanglass/test-utils';
import { createCliRunner, getFixturePath, ROOT } from '@spanglass/test-utils/cli/start-cli';
import { NODE_20_STUB_URL } from '@spanglass/test-utils/run-program';
import { createTemporaryDirectory } from '@spanglass/test-utils/temporary-directory';

const directory = createTemporaryDirectory();
const spanglass = createCliRunner(directory);
let collector, backgroundCommand, runResult, runs;

beforeAll(async () => {
  collector = await startOtlpReceiver('http/protobuf');
  const provider = await startProvider(({ body }) =>
    body.model === 'busy'
      ? { error: { status: 429, code: 'rate_limit_exceeded', message: 'Slow down' } }
      : { text: 'Done', usage: { input: 2400, output: 500 } },
  );
  const prices = { small: { input: 1, output: 2 } };
  writeFileSync(join(directory, 'spanglass.config.json'), JSON.stringify({ prices }));
  // This command keeps the store open, so every other command tests concurrent access.
  backgroundCommand = spanglass.start([
    'run',
    '--',
    process.execPath,
    getFixturePath('hanging-agent.mjs'),
    'waiting',
  ]);
  await backgroundCommand.waitForOutput('waiting');
  runResult = await spanglass(['run', '--', process.execPath, getFixturePath('agents.mjs')], {
    ...provider.env,
    ...collector.env,
  });
  await provider.close();
  runs = await spanglass.json(['runs']);
}, 120_000);

afterAll(async () => {
  backgroundCommand.child.kill();
  await Promise.all([backgroundCommand.ended, collector.close()]);
});

test("preserves the command's output and exit code, and exports nothing to its Collector", () => {
  expect(runResult).toEqual({ code: 3, signal: null, stdout: 'answered\n', stderr: '' });
  expect(collector.requests).toEqual([]);
});

test('the data directory is owner-only and has a .gitignore', () => {
  expect(statSync(join(directory, '.spanglass')).mode & 0o777).toBe(0o700);
  expect(readFileSync(join(directory, '.spanglass/.gitignore'), 'utf8')).toBe('*\n');
});

test('runs lists the runs of both processes, and a call outside any run', () => {
  expect(runs).toMatchObject([
    { agent: null, outcome: 'ok', modelCalls: 1, costUsd: 0.0034 },
    { agent: 'billing', outcome: 'failed', httpStatus: 429, inputTokens: null, unpricedCalls: 0 },
    {
      agent: 'support',
      modelCalls: 2,
      toolCalls: 1,
      inputTokens: 4800,
      costUsd: 0.0034,
      unpricedCalls: 1,
    },
    { agent: 'waiting', outcome: 'running' },
  ]);
});

test('runs applies filters, including a user id that is stored as a hash', async () => {
  expect(
    await spanglass.json(['runs', '--user=ann@example.com', '--model=large', '--since=1h']),
  ).toEqual([runs[2]]);
  const { stdout } = await spanglass(['runs', '--failed']);
  expect(stdout).toMatch(/billing +✗ failed .* RateLimitError 429 rate_limit_exceeded\n\n1 run\./);
  expect((await spanglass(['runs', '--since=01/02/2027'])).stderr).toContain('such as 2027-01-31');
});

test('show prints the span tree with redacted, escaped content', async () => {
  const { stdout } = await spanglass(['show', runs[2].runId.slice(0, 8), '--content']);
  expect(stdout).toMatch(
    /├─ chat small .* 2,400 +500 +\$0\.0034[^]*├─ execute_tool refund .* side effect[^]*└─ chat large .* unpriced/,
  );
  expect(stdout).toMatch(/user: Mail \[EMAIL_[a-z]+\] \\u001b\[2J/);
  expect((await spanglass(['show', runs[1].traceId])).stdout).toContain(
    '✗ RateLimitError 429 rate_limit_exceeded: 429 Slow down',
  );
});

test('marks a run unfinished as soon as its process is killed', async () => {
  const program = spanglass.start([
    'run',
    process.execPath,
    getFixturePath('hanging-agent.mjs'),
    'killed',
  ]);
  program.child.stdout.once('data', (line) => process.kill(Number(line.split(' ')[1]), 'SIGKILL'));
  expect(await program.ended).toMatchObject({ signal: 'SIGKILL' });
  expect(await spanglass.json(['runs', '--agent=killed'])).toMatchObject([
    { outcome: 'unfinished', failed: true },
  ]);
});

test('delete-user matches the hashed id, and lists the systems that it does not cover', async () => {
  expect((await spanglass(['delete-user', 'ann@example.com'])).stdout).toMatch(
    /^Deleted 1 run and 4 spans[^]*Phoenix, Tempo/,
  );
  expect((await spanglass(['export'])).stdout).not.toContain(runs[2].traceId);
});

test('reports an unsupported Node version', async () => {
  expect(
    await spanglass(['runs'], { NODE_OPTIONS: `--import "${NODE_20_STUB_URL}"` }),
  ).toMatchObject({
    code: 1,
    stderr: 'spanglass: Node 26 or newer is needed, and this is 20.20.0.\n',
  });
});

test('reports a missing command, store or chdb package', async () => {
  expect(await spanglass(['run', 'no-such-program'])).toMatchObject({ code: 127 });
  expect((await spanglass(['runs', '--data=elsewhere'])).stderr).toContain(
    'There is no store in elsewhere',
  );

  const cwd = join(directory, 'without-chdb');
  cpSync(join(ROOT, 'dist'), join(cwd, 'dist'), { recursive: true });
  cpSync(join(ROOT, 'package.json'), join(cwd, 'package.json'));
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(join(ROOT, 'node_modules/@opentelemetry'), join(cwd, 'node_modules/@opentelemetry'));
  const { code, stderr } = await runProgram(['dist/cli.js', 'run', 'true'], { cwd });
  expect([code, stderr]).toEqual([1, expect.stringContaining('npm install --save-dev chdb@3.4.0')]);
});
