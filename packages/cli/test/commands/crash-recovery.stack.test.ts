// After a process crash or a full disk, the store opens with all acknowledged data.
import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { globSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test } from '@jest/globals';
import { startProgram, waitUntil } from '@spanglass/test-utils';
import { createChatSpan, postJson, createTraceRequest } from '@spanglass/test-utils/cli/requests';
import { createCliRunner, getEnginePids } from '@spanglass/test-utils/cli/start-cli';
import { createTemporaryDirectory } from '@spanglass/test-utils/temporary-directory';

const directory = createTemporaryDirectory();
const spanglass = createCliRunner(directory);
const TIMEOUT_MS = 600_000;
const startedPrograms = [];
const trackProgram = (program) => (startedPrograms.push(program), program);
afterEach(() => {
  for (const { child } of startedPrograms.splice(0)) child.kill('SIGKILL');
});

function killProcesses(...pids) {
  for (const pid of pids) process.kill(pid, 'SIGKILL');
}

let sentSpanCount = 0;
/**
 * Resolves with the span names if the batch was acknowledged, otherwise with the error response.
 */
async function sendBatch(url) {
  const names = Array.from({ length: 50 }, () => `span-${(sentSpanCount += 1)}`);
  const createRandomText = () =>
    randomBytes(600)
      .toString('base64')
      .replaceAll(/[\d+/]/g, ' ');
  const response = await postJson(
    url,
    createTraceRequest(
      names.map((name) => createChatSpan(name, { 'input.value': createRandomText() })),
    ),
  );
  const responseText = `${response.status} ${await response.text()}`;
  return response.ok ? names : responseText;
}

async function expectStored(cli, dataArgument, names) {
  const { code, stdout, stderr } = await cli(['export', dataArgument]);
  expect(code === 0 || stderr).toBe(true);
  const spans = stdout
    .split('\n')
    .filter(Boolean)
    .flatMap((line) => JSON.parse(line).resourceSpans[0].scopeSpans[0].spans);
  const namesWithContent = new Set(
    spans
      .filter((span) => span.attributes.some(({ key }) => key === 'input.value'))
      .map((span) => span.name),
  );
  expect(names.filter((name) => !namesWithContent.has(name))).toEqual([]);
  expect(new Set(spans.map((span) => span.name)).size).toBe(spans.length);
}

test(
  'keeps acknowledged spans after SIGKILL during ingest',
  async () => {
    const acknowledgedNames = [];
    for (const batches of [1, 4, 9]) {
      const devServer = trackProgram(await spanglass.dev(['--data=ingest']));
      const targetCount = acknowledgedNames.length + batches * 50;
      const senders = [1, 2, 3].map(async () => {
        for (let names; Array.isArray((names = await sendBatch(devServer.url).catch(String)));)
          acknowledgedNames.push(...names);
      });
      await waitUntil(() => acknowledgedNames.length >= targetCount, 120_000);
      killProcesses(devServer.child.pid, ...getEnginePids(devServer));
      await Promise.all(senders);
    }
    await expectStored(spanglass, '--data=ingest', acknowledgedNames);
  },
  TIMEOUT_MS,
);

test(
  'restarts a killed engine without failing any export request',
  async () => {
    const devServer = trackProgram(await spanglass.dev(['--data=replaced']));
    const batches = [1, 2, 3, 4].map(() => sendBatch(devServer.url));
    await Promise.race(batches);
    killProcesses(...getEnginePids(devServer));
    const names = (await Promise.all([...batches, sendBatch(devServer.url)])).flat();
    expect(names).toHaveLength(250);
    await expectStored(spanglass, '--data=replaced', names);
  },
  TIMEOUT_MS,
);

test.each([1, 3, 6, 9, 13, 18, 24])(
  'recovers from SIGKILL during a migration, after %d definitions',
  async (count) => {
    const dataArgument = `migration-${count}`;
    const program = trackProgram(
      spanglass.start(['dev', '--port=0', '--grpc-port=0', `--data=${dataArgument}`]),
    );
    const definitionsGlob = join(
      directory,
      dataArgument,
      'spanglass-db/clickhouse/{metadata,store/*/*}/*.sql',
    );
    await waitUntil(() => globSync(definitionsGlob).length >= count, 120_000);
    killProcesses(program.child.pid, ...getEnginePids(program));
    await program.ended;
    const devServer = trackProgram(await spanglass.dev([`--data=${dataArgument}`]));
    await expectStored(spanglass, `--data=${dataArgument}`, await sendBatch(devServer.url));
  },
  TIMEOUT_MS,
);

test(
  'concurrent commands on a new data directory all succeed',
  async () => {
    writeFileSync(
      join(directory, 'one.json'),
      JSON.stringify(createTraceRequest([createChatSpan('one')])),
    );
    await Promise.all(
      [1, 2, 3, 4].map(() => spanglass.json(['import', 'one.json', '--data=race'])),
    );
    expect(await spanglass.json(['runs', '--data=race'])).toMatchObject([{ inputTokens: 12 }]);
  },
  TIMEOUT_MS,
);

const canMount = spawnSync('unshare', ['-rm', 'true']).status === 0;

(canMount ? test : test.skip)(
  'keeps acknowledged spans when the disk is full (requires user namespaces)',
  async () => {
    const mountDirectory = join(directory, 'disk');
    mkdirSync(mountDirectory);
    const mount = trackProgram(
      startProgram(
        ['-rm', 'sh', '-c', 'mount -t tmpfs -o size=8m none disk && echo mounted && exec cat'],
        { command: 'unshare', cwd: directory, timeoutMs: TIMEOUT_MS },
      ),
    );
    await mount.waitForOutput('mounted');
    const mountedCli = createCliRunner(directory, [
      'nsenter',
      `--target=${mount.child.pid}`,
      '--user',
      '--mount',
      '--preserve-credentials',
    ]);
    const dataArgument = `--data=${mountDirectory}/data`;
    const fillerPath = `/proc/${mount.child.pid}/root${mountDirectory}/filler`;
    const fillDisk = () =>
      expect(() => writeFileSync(fillerPath, Buffer.alloc(2 ** 23), { flag: 'a' })).toThrow(
        'ENOSPC',
      );
    writeFileSync(fillerPath, Buffer.alloc(2 ** 22));

    const devServer = trackProgram(await mountedCli.dev([dataArgument]));
    const acknowledgedNames = [];
    let responseText;
    while (Array.isArray((responseText = await sendBatch(devServer.url))))
      acknowledgedNames.push(...responseText);
    expect(acknowledgedNames.length).toBeGreaterThan(0);
    expect(responseText).toMatch(/^503 .*disk is full/);
    fillDisk();
    await devServer.stop();
    fillDisk();
    await expectStored(mountedCli, dataArgument, acknowledgedNames);

    const restartedDev = trackProgram(await mountedCli.dev([dataArgument]));
    rmSync(fillerPath);
    await expectStored(
      mountedCli,
      dataArgument,
      acknowledgedNames.concat(await sendBatch(restartedDev.url)),
    );
  },
  TIMEOUT_MS,
);
