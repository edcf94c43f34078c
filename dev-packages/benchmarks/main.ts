// npm run bench -- [--suite REGEX] [--work REGEX] [--subjects REGEX] [--rounds N]
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { measureWorkload } from './harness/measure.ts';
import { formatOverheadReport } from './harness/overhead-report.ts';
import { loadSuite } from './harness/suite.ts';
import { createStartupReport } from './startup.ts';

const stringOption = { type: 'string', default: '' } as const;
const { values } = parseArgs({
  options: {
    suite: stringOption,
    work: stringOption,
    subjects: stringOption,
    rounds: { type: 'string', default: '15' },
  },
});
const createMatcher = (pattern: string): RegExp => new RegExp(pattern, 'i');
const options = { rounds: Number(values.rounds), only: createMatcher(values.subjects) };

console.log(
  `Node ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model}. Medians of ${options.rounds} rounds ± half the interquartile range.`,
);
const suiteNames = readdirSync(new URL('suites', import.meta.url)).map((file) =>
  basename(file, '.ts'),
);
for (const name of suiteNames.filter((suiteName) => createMatcher(values.suite).test(suiteName))) {
  const suite = await loadSuite(name);
  for (const workload of Object.entries(suite.workloads).filter(([title]) =>
    createMatcher(values.work).test(title),
  )) {
    console.log(
      `\n## ${suite.title}: ${workload[0]}\n\n${formatOverheadReport(suite, await measureWorkload(name, suite, workload, options))}`,
    );
  }
}
if (createMatcher(values.suite).test('startup') && createMatcher(values.work).test('startup')) {
  console.log(`\n## Startup\n\n${await createStartupReport(options.rounds)}`);
}
