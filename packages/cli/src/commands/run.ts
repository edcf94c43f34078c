import { join } from 'node:path';
import { resolveHashKey, createRedactingSink } from '@spanglass/server';
import type { StoreOptions } from '@spanglass/store';
import { formatQuantity, formatCommand } from '@spanglass/views';
import type { Command } from 'commander';
import { propagateExit, runChild } from '../child/run-child.ts';
import { addStoreOptions, withStore } from '../options/store-options.ts';
import { followSpool } from '../spool/follow-spool.ts';
import { createSpoolDirectory, removeSpoolDirectory } from '../spool/spool-directory.ts';
import { createSpoolReader } from '../spool/spool-reader.ts';

/** After a signal, a wrapper such as npm can exit before its child writes the last spans. */
const SIGNAL_IDLE_TIMEOUT_MS = 500;

function buildChildEnvironment(spoolDirectory: string, options: StoreOptions): NodeJS.ProcessEnv {
  // The build writes all chunks next to the entry points. NODE_OPTIONS accepts JSON string quoting.
  const preloadPath = JSON.stringify(join(import.meta.dirname, 'preload.cjs'));
  return {
    ...process.env,
    NODE_OPTIONS: `${process.env.NODE_OPTIONS ?? ''} --require ${preloadPath}`.trim(),
    SPANGLASS_SPOOL_DIRECTORY: spoolDirectory,
    SPANGLASS_HASH_KEY: resolveHashKey(options),
  };
}

async function runWithTracing(
  command: string,
  args: string[],
  options: StoreOptions,
): Promise<void> {
  const exitStatus = await withStore({ ...options, create: true }, async (store) => {
    const sink = createRedactingSink(store, options);
    const spoolDirectory = createSpoolDirectory(options);
    const reader = createSpoolReader(spoolDirectory, sink);
    const finishSpool = followSpool(reader);
    const childExit = await runChild(command, args, buildChildEnvironment(spoolDirectory, options));
    // After a normal exit, an open span belongs to a worker that was terminated at an unknown time.
    const killedAtMs = childExit.wasInterrupted ? Date.now() : undefined;
    await finishSpool(childExit.wasInterrupted ? SIGNAL_IDLE_TIMEOUT_MS : 0);
    if (reader.isDrained) await reader.finishOpenRuns(killedAtMs);
    reader.printErrors();
    removeSpoolDirectory(spoolDirectory);
    // Printed only on a terminal, so that a pipe receives only the command's output.
    if (process.stderr.isTTY && reader.spanCount > 0) {
      const spanCountText = formatQuantity(reader.spanCount, 'span');
      console.error(
        `spanglass: stored ${spanCountText}. See them with \`${formatCommand('runs', options)}\`.`,
      );
    }
    return childExit;
  });
  propagateExit(exitStatus);
}

export function defineCommand(command: Command): void {
  addStoreOptions(command)
    .usage('[options] -- <command> [args...]')
    .argument('<command>', 'node, or a program that starts it')
    .argument('[args...]')
    .passThroughOptions()
    .action(runWithTracing);
}
