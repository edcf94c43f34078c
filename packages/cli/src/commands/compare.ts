import {
  type Comparison,
  DEFAULT_MIN_RUNS,
  DEFAULT_THRESHOLDS,
  type RunSelector,
} from '@spanglass/analysis';
import {
  type RunFilterOptions,
  toRunFilter,
  UserError,
  createIntegerParser,
} from '@spanglass/server';
import {
  compareRuns,
  describeRunExpiry,
  listVersions,
  MAX_COMPARED_RUNS,
  readRunExpiry,
  type StoreOptions,
} from '@spanglass/store';
import {
  formatComparisonMarkdown,
  formatComparisonText,
  formatLabel,
  printJson,
} from '@spanglass/views';
import { type Command, Option } from 'commander';
import { parseSide, parseThresholds, type Thresholds } from '../options/compare-options.ts';
import { addRunScopeOptions } from '../options/run-filter-options.ts';
import { adaptParser } from '../options/adapt-parser.ts';
import { addStoreOptions, withStore } from '../options/store-options.ts';

interface Options extends StoreOptions, RunFilterOptions {
  threshold?: Thresholds;
  minRuns: number;
  format: 'text' | 'json' | 'markdown';
  json?: boolean;
}

/** Exit code 1 is reserved for errors, as in every command. */
const EXIT_CODES: Record<Comparison['verdict'], number> = {
  pass: 0,
  regression: 2,
  too_little_data: 3,
};

const THRESHOLD_GROUPS = Object.keys(DEFAULT_THRESHOLDS);

function validateSides(baseline: RunSelector, candidate: RunSelector): void {
  if ((baseline.version === undefined) !== (candidate.version === undefined))
    throw new UserError('<baseline> and <candidate> must both be versions or both be time ranges.');
  const endsBefore = ({ until }: RunSelector, { since }: RunSelector): boolean =>
    until !== undefined && since !== undefined && until <= since;
  if (baseline.version !== candidate.version) return;
  if (baseline.version !== undefined)
    throw new UserError('<baseline> and <candidate> are the same version.');
  if (!endsBefore(baseline, candidate) && !endsBefore(candidate, baseline))
    throw new UserError('The <baseline> and <candidate> time ranges overlap.');
}

/** Rejects unknown threshold names, because a typo would silently keep the default threshold. */
function validateThresholdNames(
  thresholdsByName: Thresholds | undefined,
  { measures }: Comparison,
): void {
  const names = new Set([...THRESHOLD_GROUPS, ...measures.map(({ name }) => name)]);
  const unknownName = [...(thresholdsByName?.keys() ?? [])].find((name) => !names.has(name));
  if (unknownName !== undefined)
    throw new UserError(
      `Unknown --threshold name "${unknownName}". Expected one of ${[...names].join(', ')}.`,
    );
}

async function runCompareCommand(
  baseline: RunSelector,
  candidate: RunSelector,
  options: Options,
): Promise<void> {
  validateSides(baseline, candidate);
  const { threshold, minRuns } = options;
  const filter = toRunFilter(options);
  const result = await withStore(options, async (store) => {
    const sides = { baseline, candidate };
    const comparison = await compareRuns(store, sides, filter, { thresholds: threshold, minRuns });
    const hasEmptySide = comparison.baseline.runs === 0 || comparison.candidate.runs === 0;
    const expiry = hasEmptySide ? await readRunExpiry(store) : undefined;
    if (expiry?.expiredBefore) console.error(describeRunExpiry(expiry));
    if (baseline.version && hasEmptySide) {
      const versions = (await listVersions(store)).map((version) => formatLabel(version));
      console.error(
        versions.length > 0
          ? `Stored versions: ${versions.join(', ')}`
          : 'No stored run has a version. Set the version option of agent().',
      );
    }
    return comparison;
  });
  validateThresholdNames(threshold, result);
  process.exitCode = EXIT_CODES[result.verdict];
  if (options.json || options.format === 'json') printJson(result);
  else
    console.log(
      (options.format === 'text' ? formatComparisonText : formatComparisonMarkdown)(result),
    );
}

export function defineCommand(command: Command): void {
  addStoreOptions(addRunScopeOptions(command))
    .argument(
      '<baseline>',
      'an agent version, or a time range such as 7d..1d',
      adaptParser(parseSide),
    )
    .argument(
      '<candidate>',
      'the version or time range to evaluate, such as 1d..',
      adaptParser(parseSide),
    )
    .option(
      '--threshold <name=value>',
      `the maximum allowed regression, such as tokens=25% or cost=off: ${THRESHOLD_GROUPS.join(', ')}, or a score's name`,
      parseThresholds,
    )
    .option(
      '--min-runs <count>',
      'the minimum number of runs on each side',
      adaptParser(createIntegerParser(MAX_COMPARED_RUNS, 5)),
      DEFAULT_MIN_RUNS,
    )
    .addOption(
      new Option('--format <name>', 'the output format; markdown suits pull request comments')
        .choices(['text', 'json', 'markdown'])
        .default('text'),
    )
    .addOption(new Option('--json', 'print JSON').conflicts('format'))
    .addHelpText('after', '\nExit code: 0 pass, 1 error, 2 regression, 3 too little data.')
    .action(runCompareCommand);
}
