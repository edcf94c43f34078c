import { createReadStream, statSync } from 'node:fs';
import { createRedactingSink, type Sink, UserError } from '@spanglass/server';
import {
  type LogRow,
  readState,
  type SpanRow,
  type StoreOptions,
  type StoreState,
} from '@spanglass/store';
import {
  formatQuantity,
  formatSignalCounts,
  formatLabel,
  escapeLine,
  printJson,
} from '@spanglass/views';
import type { Command } from 'commander';
import { InvalidGzipError, readGzip } from '../files/read-gzip.ts';
import { readRequests } from '../files/read-requests.ts';
import { addStoreOptions, withStore } from '../options/store-options.ts';
import { createProgress } from '../progress.ts';

interface Options extends StoreOptions {
  json?: boolean;
}

interface ImportSummary {
  spans: number;
  records: number;
  /** The number of spans past the server's metadata retention, and past its content retention. */
  expired: { spans: number; content: number };
  badLines: number;
  /** Invalid spans and log records on lines that were otherwise stored. */
  badItems: number;
  /** gzip files that are truncated or corrupt. */
  badFiles: { file: string; problem: string }[];
  problems: { file: string; line: number; problem: string }[];
}

const STANDARD_INPUT = '-';
/** Lines are buffered up to this size, because each insert has a fixed cost. */
const BATCH_BYTES = 16 * 2 ** 20;
const MAX_REPORTED_ERRORS = 1000;
const MAX_ERROR_LENGTH = 200;
const DAY_MS = 86_400_000;

const createReadError = (file: string, cause: unknown): UserError =>
  new UserError(`Cannot read ${file}: ${(cause as Error).message}`, { cause });

const isGzip = (file: string): boolean => /\.gz$/i.test(file);

function openInput(file: string): AsyncIterable<Buffer> {
  if (file === STANDARD_INPUT) return process.stdin;
  return isGzip(file) ? readGzip(file) : createReadStream(file, { highWaterMark: 2 ** 20 });
}

function getInputSize(file: string): number {
  try {
    const stats = file === STANDARD_INPUT ? undefined : statSync(file);
    if (stats?.isDirectory()) throw new Error('it is a directory');
    return stats?.isFile() && !isGzip(file) ? stats.size : Number.NaN;
  } catch (cause) {
    throw createReadError(file, cause);
  }
}

function countSpansOlderThan(spans: readonly SpanRow[], days: number): number {
  const cutoffTime = new Date(Date.now() - days * DAY_MS).toISOString();
  return spans.filter((span) => span.Timestamp < cutoffTime).length;
}

async function importIntoSink(
  files: string[],
  totalBytes: number,
  sink: Sink,
  state: StoreState,
): Promise<ImportSummary> {
  const summary: ImportSummary = {
    spans: 0,
    records: 0,
    expired: { spans: 0, content: 0 },
    badLines: 0,
    badItems: 0,
    badFiles: [],
    problems: [],
  };
  const progress = createProgress();
  let pendingBatch = { spans: [] as SpanRow[], logs: [] as LogRow[], fromByte: 0 };
  let bytesRead = 0;
  let pendingWrite: Promise<void> | undefined;

  async function* readChunks(file: string): AsyncGenerator<Buffer> {
    try {
      for await (const chunk of openInput(file)) {
        bytesRead += chunk.length;
        yield chunk;
      }
    } catch (cause) {
      if (!(cause instanceof InvalidGzipError)) throw createReadError(file, cause);
      summary.badFiles.push({ file, problem: cause.message });
      progress.clear();
      console.error(`spanglass: Cannot read ${escapeLine(file)} to its end: ${cause.message}`);
    }
  }

  function reportLineError(file: string, line: number, errorMessage: string): void {
    if (summary.problems.length >= MAX_REPORTED_ERRORS) return;
    summary.problems.push({ file, line, problem: errorMessage });
    progress.clear();
    console.error(
      `spanglass: ${escapeLine(file)}, line ${line}: ${formatLabel(errorMessage, MAX_ERROR_LENGTH)}`,
    );
  }

  // Does not await its own insert, so that reading overlaps with writing.
  async function flushBatch(): Promise<void> {
    const batch = pendingBatch;
    pendingBatch = { spans: [], logs: [], fromByte: bytesRead };
    await pendingWrite;
    pendingWrite = sink(batch);
    pendingWrite.catch(() => {});
    summary.spans += batch.spans.length;
    summary.records += batch.logs.length;
    if (!state.embedded) {
      summary.expired.spans += countSpansOlderThan(batch.spans, state.metadataDays);
      summary.expired.content += countSpansOlderThan(batch.spans, state.contentDays);
    }
    const percentText = totalBytes > 0 ? `${Math.floor((bytesRead / totalBytes) * 100)}%, ` : '';
    progress.show(`Importing: ${percentText}${formatSignalCounts(summary)}`);
  }

  try {
    for (const file of files) {
      for await (const entry of readRequests(readChunks(file))) {
        if ('batch' in entry) {
          for (const span of entry.batch.spans) pendingBatch.spans.push(span);
          for (const log of entry.batch.logs) pendingBatch.logs.push(log);
          const { rejection } = entry.batch;
          summary.badItems += rejection?.itemCount ?? 0;
          if (rejection) reportLineError(file, entry.line, rejection.message);
          if (bytesRead - pendingBatch.fromByte >= BATCH_BYTES) await flushBatch();
        } else {
          summary.badLines += 1;
          reportLineError(file, entry.line, entry.problem);
        }
      }
    }
    await flushBatch();
    await pendingWrite;
  } finally {
    progress.clear();
  }
  return summary;
}

async function importFiles(files: string[], options: Options): Promise<void> {
  const totalBytes = files.reduce((sum, file) => sum + getInputSize(file), 0);
  const summary = await withStore({ ...options, create: true }, async (store) =>
    importIntoSink(files, totalBytes, createRedactingSink(store, options), await readState(store)),
  );
  const { badLines, badItems, badFiles, expired } = summary;
  if (badLines + badItems + badFiles.length > 0) process.exitCode = 1;
  if (options.json) return printJson(summary);
  const sentences = [
    `Imported ${formatSignalCounts(summary)}.`,
    badLines > 0 && `Skipped ${formatQuantity(badLines, 'bad line')}.`,
    badItems > 0 && `Skipped ${formatQuantity(badItems, 'invalid item')}.`,
    badFiles.length > 0 && `Read ${formatQuantity(badFiles.length, 'damaged file')} in part.`,
  ];
  console.log(sentences.filter(Boolean).join(' '));
  if (expired.spans + expired.content > 0) {
    console.log(
      `This server's retention will remove ${formatQuantity(expired.spans, 'span')}, and the content of ${formatQuantity(expired.content, 'span')}. To keep them, import into a local store, or raise it with \`spanglass migrate\` and import again.`,
    );
  }
}

export function defineCommand(command: Command): void {
  addStoreOptions(command)
    .argument('<files...>', `the input files, or ${STANDARD_INPUT} for standard input`)
    .option('--json', 'print JSON')
    .action(importFiles);
}
