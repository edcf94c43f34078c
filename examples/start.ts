// `npm start`: records the example agents into new local stores, and triages their failures.
import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { basename, join, relative, resolve } from 'node:path';
import { createInterface } from 'node:readline/promises';
import { styleText } from 'node:util';

const CLI_PATH = join(import.meta.dirname, '../dist/cli.js');
const STORES_DIRECTORY = resolve(process.argv[2] ?? join(import.meta.dirname, '../.spanglass'));
const BATCH_EXAMPLE = basename('examples/overnight-batch');

type CliRunner = (command: string, parameters?: string[], output?: 'inherit' | 'pipe') => string;

/** Deletes the store of `example`, and returns a function that runs the CLI in its directory. */
function createCliRunner(example: string): CliRunner {
  const dataDirectory = join(STORES_DIRECTORY, example);
  rmSync(dataDirectory, { recursive: true, force: true });
  return (command, parameters = [], output = 'inherit') => {
    const { status, stdout } = spawnSync(
      process.execPath,
      [CLI_PATH, command, '--data', dataDirectory, ...parameters],
      {
        cwd: join(import.meta.dirname, example),
        stdio: ['ignore', output, 'inherit'],
        encoding: 'utf8',
      },
    );
    if (status !== 0) process.exit(status ?? 1);
    return stdout;
  };
}

const printCommand = (command: string): void =>
  console.log(`\n${styleText('bold', `$ ${command}`)}`);

async function confirmOpenWebUi(): Promise<boolean> {
  if (!process.stdin.isTTY || !process.stdout.isTTY) return false;
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  const response = await terminal
    .question('\nOpen these runs in the web UI? [Y/n] ')
    .catch(() => 'n');
  terminal.close();
  return /^(y|$)/i.test(response.trim());
}

const RECORD_ARGUMENTS = ['--', process.execPath, 'main.ts'];

const runSupportCli = createCliRunner('support-agent');
printCommand('spanglass run -- node support-agent/main.ts');
runSupportCli('run', RECORD_ARGUMENTS);
printCommand('spanglass runs');
runSupportCli('runs');
const [{ runId }] = JSON.parse(runSupportCli('runs', ['--json'], 'pipe'));
printCommand(`spanglass show ${runId.slice(0, 8)}`);
runSupportCli('show', [runId]);

const runBatchCli = createCliRunner(BATCH_EXAMPLE);
printCommand(`spanglass run -- node ${BATCH_EXAMPLE}/main.ts`);
const logLines = runBatchCli('run', RECORD_ARGUMENTS, 'pipe').trimEnd().split('\n');
console.log([...logLines.slice(0, 3), `… and ${logLines.length - 3} more lines`].join('\n'));
printCommand('spanglass triage');
runBatchCli('triage');

const dataFlag = `--data ${relative('.', join(STORES_DIRECTORY, BATCH_EXAMPLE))}`;
console.log(
  `\nThe runs are stored. Try \`node ${relative('.', CLI_PATH)} report ${dataFlag}\`, or \`dev\` for the web UI.`,
);
if (await confirmOpenWebUi()) runBatchCli('dev', ['--port', '0', '--grpc-port', '0']);
