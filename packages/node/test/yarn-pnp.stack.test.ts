// Under Yarn Plug'n'Play, packages stay in zip archives and only Yarn's hooks can resolve them.
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { packSpanglass, runCommand } from '@spanglass/test-utils/install-package';
import { createTemporaryDirectory } from '@spanglass/test-utils/temporary-directory';
import {
  FIXTURES_DIRECTORY,
  NODE_MODULES_DIRECTORY,
  getSortedNames,
  PRELOAD_FLAGS,
  ROOT_DIRECTORY,
  RUN_SPAN_NAMES,
  useReceivers,
} from './helpers/application.ts';

const YARN = join(NODE_MODULES_DIRECTORY, '@yarnpkg/cli-dist/bin/yarn.js');
const directory = createTemporaryDirectory();
const startReceiver = useReceivers();

const runYarn = (args, env = {}) =>
  runCommand(process.execPath, [YARN, ...args], {
    cwd: directory,
    env: { YARN_ENABLE_TELEMETRY: '0', YARN_GLOBAL_FOLDER: join(directory, 'global'), ...env },
  });

beforeAll(async () => {
  cpSync(FIXTURES_DIRECTORY, directory, { recursive: true });
  writeFileSync(join(directory, 'yarn.lock'), '');
  const archive = await packSpanglass(directory);
  await runYarn(['add', `spanglass@${archive}`, 'openai', '@opentelemetry/api'], {
    YARN_NPM_REGISTRY_SERVER: await runCommand('npm', ['config', 'get', 'registry'], {}),
    YARN_NPM_MINIMAL_AGE_GATE: '0',
  });
}, 300_000);

test.each(['esm.mjs', 'commonjs.cjs'])('%s is traced with either preload', async (script) => {
  const registerPath = await runYarn(['node', '-p', 'require.resolve("spanglass/register")']);
  for (const flags of [PRELOAD_FLAGS, ['--require', join(registerPath, '../preload.cjs')]]) {
    const receiver = await startReceiver();
    expect(await runYarn(['node', ...flags, script], receiver.env)).toBe('Hello');
    expect(getSortedNames(receiver.spans)).toEqual(RUN_SPAN_NAMES);
  }
});

test('`spanglass run -- yarn node` stores the run', async () => {
  const runCli = (...args) =>
    runCommand(process.execPath, [join(ROOT_DIRECTORY, 'dist/cli.js'), ...args], {
      cwd: directory,
      env: { YARN_ENABLE_TELEMETRY: '0', YARN_GLOBAL_FOLDER: join(directory, 'global') },
    });
  expect(await runCli('run', '--', process.execPath, YARN, 'node', 'esm.mjs')).toBe('Hello');
  expect(JSON.parse(await runCli('runs', '--json'))).toMatchObject([
    { agent: 'support', outcome: 'ok', modelCalls: 1 },
  ]);
});
