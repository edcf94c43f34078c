// Installs the built package with npm in a directory outside the checkout.
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type ProgramOptions, runProgram } from './run-program.ts';

const REPOSITORY_ROOT = fileURLToPath(new URL('../../..', import.meta.url));

/** Returns the trimmed stdout of `command`. Throws if its exit code is not 0. */
export async function runCommand(
  command: string,
  args: string[],
  { cwd, env, timeoutMs = 300_000 }: Pick<ProgramOptions, 'cwd' | 'env' | 'timeoutMs'>,
): Promise<string> {
  const PATH = [dirname(process.execPath), process.env.PATH].join(delimiter);
  const result = await runProgram(args, {
    command,
    cwd,
    env: { PATH, ...env },
    timeoutMs,
  });
  if (result.code !== 0) throw new Error(`${command} failed: ${result.stdout}${result.stderr}`);
  return result.stdout.trim();
}

/** Packs dist/ without rebuilding it, because other tests may be using it. Returns the tarball's path. */
export async function packSpanglass(directory: string): Promise<string> {
  const packArguments = ['pack', '--ignore-scripts', '--json', '--pack-destination', directory];
  const packResult: object = JSON.parse(
    await runCommand('npm', packArguments, { cwd: REPOSITORY_ROOT }),
  );
  return join(directory, Object.values(packResult)[0].filename);
}

/** Installs the dependencies of `directory`, the Spanglass tarball and `packages`. */
export async function installWithSpanglass(
  directory: string,
  packages: string[] = [],
  timeoutMs?: number,
): Promise<void> {
  const flags = ['--no-audit', '--no-fund', '--ignore-scripts', '--prefix', directory];
  const tarballPath = await packSpanglass(directory);
  await runCommand('npm', ['install', ...flags, tarballPath, ...packages], {
    cwd: directory,
    timeoutMs,
  });
}
