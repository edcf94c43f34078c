import { type RunFilterOptions, toRunFilter, createIntegerParser } from '@spanglass/server';
import { type Connection, listRuns, type RunFilter, type StoreOptions } from '@spanglass/store';
import {
  formatQuantity,
  dimText,
  explainNoRuns,
  formatCommand,
  printJson,
  formatRunTable,
} from '@spanglass/views';
import type { Command } from 'commander';
import { addRunFilterOptions } from '../options/run-filter-options.ts';
import { adaptParser } from '../options/adapt-parser.ts';
import { addStoreOptions, withStore } from '../options/store-options.ts';

interface Options extends StoreOptions, RunFilterOptions {
  limit?: number;
  json?: boolean;
}

const DEFAULT_TABLE_LIMIT = 20;
const DEFAULT_JSON_LIMIT = 1000;
const MAX_LIMIT = 250_000;

async function printRuns(store: Connection, filter: RunFilter, options: Options): Promise<void> {
  const limit = options.limit ?? (options.json ? DEFAULT_JSON_LIMIT : DEFAULT_TABLE_LIMIT);
  const matchingRuns = await listRuns(store, filter, limit + 1);
  const visibleRuns = matchingRuns.slice(0, limit);
  const truncationNote =
    matchingRuns.length > limit
      ? `Listed the newest ${formatQuantity(limit, 'run')}: --limit shows more.`
      : undefined;
  if (options.json) {
    printJson(visibleRuns);
    if (truncationNote && options.limit === undefined) console.error(truncationNote);
  } else if (visibleRuns.length === 0) {
    console.log(await explainNoRuns(store, filter, options));
  } else {
    const showCommand = formatCommand('show <run>', options);
    console.log(
      `${formatRunTable(visibleRuns)}\n\n${dimText(`${truncationNote ?? `${formatQuantity(visibleRuns.length, 'run')}.`} Open one with \`${showCommand}\`.`)}`,
    );
  }
}

function runListCommand(options: Options): Promise<void> {
  const filter = toRunFilter(options);
  return withStore(options, (store) => printRuns(store, filter, options));
}

export function defineCommand(command: Command): void {
  addStoreOptions(addRunFilterOptions(command))
    .option(
      '-n, --limit <count>',
      `the maximum number of runs (${DEFAULT_TABLE_LIMIT}, or ${DEFAULT_JSON_LIMIT} with --json)`,
      adaptParser(createIntegerParser(MAX_LIMIT)),
    )
    .option('--json', 'print JSON')
    .action(runListCommand);
}
