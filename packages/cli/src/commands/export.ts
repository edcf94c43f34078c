import { createWriteStream, lstatSync, renameSync, rmSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { type RunFilterOptions, toJsonLines, toRunFilter, UserError } from '@spanglass/server';
import { isFiltering, readSignals, type StoreOptions } from '@spanglass/store';
import { formatSignalCounts, escapeLine, printJson, escapeJson } from '@spanglass/views';
import type { Command } from 'commander';
import { addRunFilterOptions } from '../options/run-filter-options.ts';
import { addStoreOptions, withStore } from '../options/store-options.ts';
import { createProgress } from '../progress.ts';

interface Options extends StoreOptions, RunFilterOptions {
  content: boolean;
  json?: boolean;
}

/** Replaces a regular file atomically. Writes directly to a symlink, a pipe or a device. */
async function writeFile(file: string, lines: AsyncIterable<string>): Promise<void> {
  let temporaryPath: string | undefined;
  try {
    if (lstatSync(file, { throwIfNoEntry: false })?.isFile() ?? true)
      temporaryPath = `${file}.${process.pid}.part`;
    await pipeline(lines, createWriteStream(temporaryPath ?? file, { mode: 0o600 }));
    if (temporaryPath) renameSync(temporaryPath, file);
  } catch (cause) {
    if (temporaryPath) rmSync(temporaryPath, { force: true });
    const { syscall, message } = cause as NodeJS.ErrnoException;
    throw syscall ? new UserError(`Cannot write ${file}: ${message}`, { cause }) : cause;
  }
}

async function exportRuns(file: string, options: Options): Promise<void> {
  const parsedFilter = toRunFilter(options);
  const filter = isFiltering(parsedFilter) ? parsedFilter : undefined;
  const counts = { spans: 0, records: 0 };
  const progress = createProgress();
  await withStore(options, async (store) => {
    async function* generateLines(): AsyncGenerator<string> {
      for await (const signals of readSignals(store, { filter, content: options.content })) {
        for (const line of toJsonLines(signals)) yield escapeJson(line);
        counts.spans += signals.spans.length;
        counts.records += signals.records.length;
        if (file !== '-' || !process.stdout.isTTY)
          progress.show(
            `Exporting: ${Math.round(signals.progress * 100)}%, ${formatSignalCounts(counts)}`,
          );
      }
    }
    await (file === '-'
      ? pipeline(generateLines, process.stdout, { end: false })
      : writeFile(file, generateLines()));
  }).finally(progress.clear);

  if (file === '-') console.error(`Exported ${formatSignalCounts(counts)}.`);
  else if (options.json) printJson({ ...counts, file });
  else console.log(`Exported ${formatSignalCounts(counts)} to ${escapeLine(file)}.`);
}

export function defineCommand(command: Command): void {
  addStoreOptions(addRunFilterOptions(command))
    .argument('[file]', 'the output file, or - for standard output', '-')
    .option('--no-content', 'omit prompts, responses, tool data and error messages')
    .option('--json', 'with a file, print the counts as JSON')
    .action(exportRuns);
}
