import { readRun, type StoreOptions } from '@spanglass/store';
import {
  dimText,
  explainMissingContent,
  printJson,
  formatRunSummary,
  formatRunTable,
  flattenSpanTree,
  formatWaterfall,
} from '@spanglass/views';
import type { Command } from 'commander';
import { addStoreOptions, withStore } from '../options/store-options.ts';

interface Options extends StoreOptions {
  content?: boolean;
  json?: boolean;
}

async function showRun(id: string, options: Options): Promise<void> {
  const { runs, spans } = await withStore(options, (store) => readRun(store, id, options));
  if (options.json) {
    return printJson({
      runs,
      spans: flattenSpanTree(spans).map(({ span, depth }) => ({ ...span, depth })),
    });
  }
  const [firstRun] = runs;
  const sections = [
    firstRun && runs.length === 1 ? formatRunSummary(firstRun) : formatRunTable(runs),
    spans.length > 0 ? formatWaterfall(spans) : dimText('No span of this run has arrived.'),
  ];
  const contentNote = explainMissingContent(spans, options.content === true);
  if (contentNote) sections.push(dimText(contentNote));
  console.log(sections.join('\n\n'));
}

export function defineCommand(command: Command): void {
  addStoreOptions(command)
    .argument('<id>', 'a run id, a trace id, or a prefix of one')
    .option('--content', 'include prompts, responses, and tool arguments and results')
    .option('--json', 'print JSON')
    .action(showRun);
}
