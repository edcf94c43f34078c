// Installs the package as users do, with npm, outside the checkout.
import { cpSync, existsSync, mkdirSync, readdirSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@jest/globals';
import { packSpanglass, runCommand } from '@spanglass/test-utils/install-package';
import { runProgram } from '@spanglass/test-utils/run-program';
import { createTemporaryDirectory } from '@spanglass/test-utils/temporary-directory';
import {
  FIXTURES_DIRECTORY,
  splitLines,
  getSortedNames,
  PRELOAD_FLAGS,
  CLEAN_EXIT,
  ROOT_DIRECTORY,
  RUN_SPAN_NAMES,
  useReceivers,
} from './helpers/application.ts';

const TIMEOUT_MS = 300_000;
const workDirectory = createTemporaryDirectory();
const startReceiver = useReceivers();

function runWithNode(command, args, cwd) {
  const env = { PATH: [dirname(process.execPath), process.env.PATH].join(delimiter) };
  return runCommand(command, args, { cwd, env });
}

async function expectWorkingInstall(name, packages) {
  const directory = join(workDirectory, name);
  cpSync(FIXTURES_DIRECTORY, directory, { recursive: true });
  const allowGit = '--allow-git=all';
  const installArguments = [
    'install',
    '--no-audit',
    '--no-fund',
    allowGit,
    'openai',
    '@types/node@26',
  ];
  await runWithNode('npm', [...installArguments, ...packages], directory);
  expect(readdirSync(join(directory, 'node_modules'))).not.toContain('chdb');

  for (const script of ['esm.mjs', 'commonjs.cjs']) {
    const receiver = await startReceiver('grpc');
    const result = await runProgram([...PRELOAD_FLAGS, script], {
      cwd: directory,
      env: receiver.env,
    });
    expect(result).toMatchObject({ ...CLEAN_EXIT, stdout: 'Hello\n' });
    expect(getSortedNames(receiver.spans)).toEqual(RUN_SPAN_NAMES);
  }
  const tscArguments = '--noEmit --strict --module nodenext --types node typed.mts'.split(' ');
  expect(
    await runWithNode(join(ROOT_DIRECTORY, 'node_modules/.bin/tsc'), tscArguments, directory),
  ).toBe('');
  expect(
    await runWithNode(join(directory, 'node_modules/.bin/spanglass'), ['--help'], directory),
  ).toContain('run');
  return directory;
}

/** A repository with the working tree's files, so that uncommitted work is tested too. */
async function createRepository(name) {
  const directory = join(workDirectory, name);
  mkdirSync(directory);
  const files = await runWithNode(
    'git',
    ['ls-files', '--cached', '--others', '--exclude-standard'],
    ROOT_DIRECTORY,
  );
  for (const file of splitLines(files).filter((path) => existsSync(join(ROOT_DIRECTORY, path)))) {
    cpSync(join(ROOT_DIRECTORY, file), join(directory, file));
  }
  const authorArguments = ['-c', 'user.name=Spanglass', '-c', 'user.email=tests@spanglass.invalid'];
  for (const args of [['init'], ['add', '.'], [...authorArguments, 'commit', '-m', 'Snapshot']]) {
    await runWithNode('git', args, directory);
  }
  return directory;
}

test(
  'installs from `npm pack`, alongside SDK 2 and API 1.9',
  async () => {
    const hostPackages = ['@opentelemetry/api@1.9', '@opentelemetry/sdk-trace-node@2'];
    const directory = await expectWorkingInstall('packed', [
      await packSpanglass(workDirectory),
      ...hostPackages,
    ]);
    const stdout = await runWithNode(process.execPath, ['inside-host-sdk.mjs', '2'], directory);
    expect(splitLines(stdout)).toEqual(RUN_SPAN_NAMES.map((name) => `host ${name}`));
  },
  TIMEOUT_MS,
);

test(
  'installs from a git URL',
  async () => {
    const url = pathToFileURL(await createRepository('repository'));
    await expectWorkingInstall('git', [`git+${url.href}`]);
  },
  TIMEOUT_MS,
);
