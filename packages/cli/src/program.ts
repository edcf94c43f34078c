import { getNodeVersionError } from '@spanglass/core';
import { UserError } from '@spanglass/server';
import { escapeLines } from '@spanglass/views';
import { Command } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { COMMANDS } from './commands/index.ts';

/** Errors with these names are printed without a stack trace. */
const USER_ERROR_NAMES = new Set(['CaseError', 'StoreError', 'UserError']);

export async function runProgram(args: string[]): Promise<void> {
  const program = new Command('spanglass')
    .description('Inspect agent runs: model calls, tools, tokens, cost and errors.')
    .version(manifest.version)
    .enablePositionalOptions();
  // EPIPE means that a consumer such as `head` closed the pipe, which is not an error.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE')
      console.error(`spanglass: cannot write to standard output: ${error.message}`);
    process.exit(error.code === 'EPIPE' ? undefined : 1);
  });
  const selectedName = args[0] === 'help' ? args[1] : args[0];
  try {
    const nodeVersionError = getNodeVersionError();
    if (nodeVersionError) throw new UserError(nodeVersionError);
    for (const [name, summary, loadModule] of COMMANDS) {
      const command = program.command(name).description(summary);
      if (name === selectedName) (await loadModule()).defineCommand(command);
    }
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    if (!(error instanceof Error && USER_ERROR_NAMES.has(error.name))) throw error;
    console.error(`spanglass: ${escapeLines(error.message)}`);
    process.exitCode = 1;
  }
}
