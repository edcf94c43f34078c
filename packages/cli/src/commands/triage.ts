import { type RunFilterOptions, toRunFilter, createIntegerParser } from '@spanglass/server';
import { type StoreOptions, triageRuns } from '@spanglass/store';
import { explainNoRuns, formatCommand, printJson, formatTriage } from '@spanglass/views';
import type { Command } from 'commander';
import { addRunScopeOptions } from '../options/run-filter-options.ts';
import { adaptParser } from '../options/adapt-parser.ts';
import { addStoreOptions, withStore } from '../options/store-options.ts';

interface Options extends StoreOptions, RunFilterOptions {
  limit: number;
  json?: boolean;
}

async function runTriageCommand(options: Options): Promise<void> {
  const filter = toRunFilter(options);
  await withStore(options, async (store) => {
    const triage = await triageRuns(store, filter);
    if (options.json) printJson(triage);
    else
      console.log(
        triage.runs > 0
          ? formatTriage(triage, options.limit, formatCommand('show <run>', options))
          : await explainNoRuns(store, filter, options),
      );
  });
}

export function defineCommand(command: Command): void {
  addStoreOptions(addRunScopeOptions(command))
    .option(
      '-n, --limit <count>',
      'the maximum number of causes; --json prints all',
      adaptParser(createIntegerParser(10_000)),
      12,
    )
    .option('--json', 'print JSON')
    .action(runTriageCommand);
}
