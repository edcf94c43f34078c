import {
  type RunFilterOptions,
  sendScoreMetrics,
  toRunFilter,
  createIntegerParser,
} from '@spanglass/server';
import { checkRuns, type StoreOptions } from '@spanglass/store';
import {
  formatCheckSummary,
  formatQuantity,
  explainNoRuns,
  formatCount,
  printJson,
} from '@spanglass/views';
import { type Command, InvalidArgumentError } from 'commander';
import { addRunScopeOptions } from '../options/run-filter-options.ts';
import { adaptParser } from '../options/adapt-parser.ts';
import { addStoreOptions, withStore } from '../options/store-options.ts';
import { createProgress } from '../progress.ts';

interface Options extends StoreOptions, RunFilterOptions {
  prompts?: boolean;
  metrics?: URL;
  limit: number;
  json?: boolean;
}

function parseHttpUrl(text: string): URL {
  const url = URL.parse(text);
  if (url && /^https?:$/.test(url.protocol)) return url;
  throw new InvalidArgumentError('Expected an HTTP URL, such as http://localhost:4318.');
}

async function runCheckCommand(options: Options): Promise<void> {
  const { prompts, metrics } = options;
  const filter = toRunFilter(options);
  const progress = createProgress();
  await withStore(options, async (store) => {
    const summary = await checkRuns(store, filter, {
      prompts,
      // The first call has no records, so an invalid --metrics URL fails before any run is scored.
      async onStored(records, checkedCount, totalCount) {
        if (metrics) await sendScoreMetrics(metrics, records);
        if (totalCount > 0)
          progress.show(
            `Checking: ${formatCount(checkedCount)} of ${formatQuantity(totalCount, 'run')}`,
          );
      },
    }).finally(() => progress.clear());
    if (options.json) printJson(summary);
    else
      console.log(
        summary.runs > 0
          ? formatCheckSummary(summary, options.limit)
          : await explainNoRuns(store, filter, options),
      );
  });
}

export function defineCommand(command: Command): void {
  addStoreOptions(addRunScopeOptions(command))
    .option('--prompts', 'use the first prompt as a source, for prompts that contain the documents')
    .option('--metrics <url>', 'also export score metrics to this OTLP/HTTP endpoint', parseHttpUrl)
    .option(
      '-n, --limit <count>',
      'the maximum number of rows per table',
      adaptParser(createIntegerParser(1000)),
      5,
    )
    .option('--json', 'print JSON')
    .action(runCheckCommand);
}
