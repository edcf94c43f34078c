import { type Dimension, DIMENSIONS } from '@spanglass/analysis';
import {
  readConfiguredBudgets,
  createNameListParser,
  type RunFilterOptions,
  toRunFilter,
  createIntegerParser,
} from '@spanglass/server';
import { MAX_REPORT_ROWS, reportRuns, type StoreOptions } from '@spanglass/store';
import { explainNoRuns, printJson, formatReport } from '@spanglass/views';
import type { Command } from 'commander';
import { addRunFilterOptions } from '../options/run-filter-options.ts';
import { adaptParser } from '../options/adapt-parser.ts';
import { addStoreOptions, withStore } from '../options/store-options.ts';

interface Options extends StoreOptions, RunFilterOptions {
  by?: Dimension[];
  limit: number;
  json?: boolean;
}

async function runReportCommand(options: Options): Promise<void> {
  const filter = toRunFilter(options);
  const budgets = readConfiguredBudgets(options);
  await withStore(options, async (store) => {
    const report = await reportRuns(store, filter, budgets);
    if (options.json) printJson(report);
    else
      console.log(
        report.runs > 0
          ? formatReport(report, options)
          : await explainNoRuns(store, filter, options),
      );
  });
}

export function defineCommand(command: Command): void {
  addStoreOptions(addRunFilterOptions(command))
    .option(
      '--by <names>',
      `print only these dimensions, in more detail: ${DIMENSIONS.join(', ')}`,
      adaptParser(createNameListParser(DIMENSIONS)),
    )
    .option(
      '-n, --limit <count>',
      'the maximum number of rows per table',
      adaptParser(createIntegerParser(MAX_REPORT_ROWS)),
      8,
    )
    .option('--json', 'print JSON')
    .action(runReportCommand);
}
