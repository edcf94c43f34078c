import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import {
  buildCase,
  MAX_CASE_BYTES,
  parseCase,
  createPromptfooConfig,
  toReadableJson,
} from '@spanglass/analysis';
import { readConfigFile, type Settings } from '@spanglass/core';
import { UserError } from '@spanglass/server';
import { readRun, type Run, type StoreOptions } from '@spanglass/store';
import { formatCaseReview, printJson, escapeJson } from '@spanglass/views';
import { type Command, Option } from 'commander';
import { addStoreOptions, withStore } from '../options/store-options.ts';

interface Options extends StoreOptions {
  out?: string;
  format: 'spanglass' | 'promptfoo';
  entry?: string;
  replace?: string[];
  force?: boolean;
  json?: boolean;
}

function getSingleRun(runs: Run[]): Run {
  const [run, secondRun] = runs;
  if (!run || secondRun) {
    const runIdLines = runs.slice(0, 10).map(({ runId }) => `\n  ${runId}`);
    throw new UserError(
      `This trace has ${runs.length} runs. Pass one of these run ids:${runIdLines.join('')}`,
    );
  }
  if (run.outcome === 'running') throw new UserError('This run has not ended yet.');
  return run;
}

function getDefaultCasePath({ agent, runId }: Run): string {
  const name = `${(agent ?? 'run').slice(0, 40)}-${runId.slice(0, 8)}`;
  return join('cases', `${name.replaceAll(/[^\p{L}\p{N}_]+/gu, '-').replace(/^-/, '')}.json`);
}

function readSettings(): Settings {
  try {
    return readConfigFile();
  } catch (error) {
    throw new UserError((error as Error).message.replace(/^Spanglass: /, ''));
  }
}

function buildPromptfooFile(file: string, entry: string | undefined): [path: string, text: string] {
  // promptfoo evaluates variables as templates, and the file name is passed as a variable.
  if (/[{}]/.test(basename(file)))
    throw new UserError("With --format promptfoo, the case's file name must not contain braces.");
  const relativeEntry = entry && relative(dirname(file), entry).replaceAll('\\', '/');
  const config = createPromptfooConfig(basename(file), relativeEntry);
  return [`${file.replace(/\.json$/i, '')}.promptfoo.json`, toReadableJson(config)];
}

function writeFiles(files: Map<string, string>, force = false): void {
  // An existing case file may have manual edits.
  const existingPath = [...files.keys()].find((path) => existsSync(path));
  if (existingPath && !force)
    throw new UserError(
      `${existingPath} exists. Choose another --out, or replace it with --force.`,
    );
  for (const [path, text] of files) {
    try {
      mkdirSync(dirname(resolve(path)), { recursive: true });
      writeFileSync(path, text);
    } catch (cause) {
      throw new UserError(`Cannot write ${path}: ${(cause as Error).message}`, { cause });
    }
  }
}

async function writeCase(id: string, options: Options): Promise<void> {
  const { format, entry, replace, force } = options;
  if (entry && format !== 'promptfoo') throw new UserError('--entry requires --format promptfoo.');
  const patterns = readSettings().redaction?.patterns;
  const { runs, spans } = await withStore(options, (store) =>
    readRun(store, id, { content: true }),
  );
  const run = getSingleRun(runs);
  const runSpans = spans.filter(({ runId }) => runId === run.runId);
  const builtCase = buildCase(run, runSpans, { patterns, replace });
  const text = escapeJson(toReadableJson(builtCase.case));
  // Validates the file with the size limit and the parser that replay uses.
  if (Buffer.byteLength(text) > MAX_CASE_BYTES)
    throw new UserError(`The case file would exceed ${MAX_CASE_BYTES / 2 ** 20} MiB.`);
  parseCase(text, 'this run');

  const file = options.out ?? getDefaultCasePath(run);
  const files = new Map([
    [file, text],
    ...(format === 'promptfoo' ? [buildPromptfooFile(file, entry)] : []),
  ]);
  if (format === 'promptfoo' && !entry)
    builtCase.notes.push(
      'Set "entry" in the promptfoo file to the function that starts the agent, or pass --entry.',
    );
  writeFiles(files, force);
  if (options.json) printJson({ file, files: [...files.keys()], ...builtCase });
  else console.log(formatCaseReview(files, builtCase));
}

export function defineCommand(command: Command): void {
  addStoreOptions(command)
    .argument('<run>', 'a run id or a prefix of one')
    .option('--out <file>', 'the output path (default: cases/<agent>-<run>.json)')
    .addOption(
      new Option('--format <format>', 'promptfoo also writes a configuration that runs the case')
        .choices(['spanglass', 'promptfoo'])
        .default('spanglass'),
    )
    .option('--entry <module#export>', 'for promptfoo: the function that starts the agent')
    .option(
      '--replace <text>',
      'a name or other text to replace everywhere; can be repeated',
      (text: string, previousTexts: string[] | undefined) => [...(previousTexts ?? []), text],
    )
    .option('--force', 'overwrite existing files')
    .option('--json', 'print JSON')
    .action(writeCase);
}
