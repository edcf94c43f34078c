// Runs dist/cli.js in a child process.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import {
  type Program,
  type ProgramOptions,
  type ProgramResult,
  startProgram,
  waitUntil,
} from '../run-program.ts';

export const ROOT: string = fileURLToPath(new URL('../../../..', import.meta.url));
export const CLI_PATH: string = join(ROOT, 'dist/cli.js');

export const getFixturePath = (name: string): string =>
  join(ROOT, 'packages/cli/test/fixtures', name);

export interface DevProcess extends Program {
  url: string;
  grpcUrl: string;
  stop(): Promise<ProgramResult>;
}

export interface Cli {
  (args: string[], env?: ProgramOptions['env']): Promise<ProgramResult>;
  start(args: string[], env?: ProgramOptions['env']): Program;
  /** Runs the command with `--json` and parses its stdout. Throws if its exit code is not 0. */
  json(args: string[]): Promise<unknown>;
  /** Starts `spanglass dev` on free ports. */
  dev(args?: string[], env?: ProgramOptions['env']): Promise<DevProcess>;
}

/** Returns the ids of the chdb processes that the CLI process started. */
export function getEnginePids({ child }: Program): number[] {
  const { stdout } = spawnSync('pgrep', ['-P', String(child.pid)], { encoding: 'utf8' });
  return stdout.split('\n').filter(Boolean).map(Number);
}

/** `wrapper` is a command that runs the rest of its arguments. */
export function createCliRunner(cwd: string, wrapper: string[] = []): Cli {
  const [command, ...leadingArguments] = [...wrapper, process.execPath, CLI_PATH];
  const startCommand: Cli['start'] = (args, env) =>
    startProgram([...leadingArguments, ...args], { command, cwd, env, timeoutMs: 600_000 });
  return Object.assign(
    (args: string[], env?: ProgramOptions['env']) => startCommand(args, env).ended,
    {
      start: startCommand,
      async json(args: string[]) {
        const { code, stdout, stderr } = await startCommand([...args, '--json']).ended;
        if (code !== 0) throw new Error(stderr);
        return JSON.parse(stdout);
      },
      async dev(args: string[] = [], env?: ProgramOptions['env']) {
        const program = startCommand(['dev', '--port=0', '--grpc-port=0', '--json', ...args], env);
        let stdout = '';
        program.child.stdout.on('data', (text: string) => (stdout += text));
        await program.waitForOutput('grpcUrl');
        await waitUntil(() => stdout.endsWith('}\n'));
        const stopServer = (): Promise<ProgramResult> => {
          program.child.kill('SIGTERM');
          return program.ended;
        };
        return { ...program, ...JSON.parse(stdout), stop: stopServer };
      },
    },
  );
}
