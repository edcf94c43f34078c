// Scores triage on generated scenarios: `node dev-packages/benchmarks/triage-score.ts [first seed] [scenario count] [max run count]`.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Score, scoreScenarios } from '@spanglass/test-utils/scenarios/score-scenarios';

const SCENARIOS_PER_STORE = 10;

const [firstSeed = 1000, scenarioCount = 100, maxRunCount = 300] = process.argv
  .slice(2)
  .map(Number);
const seeds = Array.from({ length: scenarioCount }, (_, index) => firstSeed + index);

let score: Score | undefined;
while (seeds.length > 0) {
  const directory = mkdtempSync(join(tmpdir(), 'spanglass-score-'));
  score = await scoreScenarios(directory, seeds.splice(0, SCENARIOS_PER_STORE), maxRunCount, score);
  rmSync(directory, { recursive: true, force: true });
  const { misses, ...counts } = score;
  console.error([...misses.splice(0), JSON.stringify(counts)].join('\n'));
}

function printResult(
  name: string,
  count: number,
  total: number,
  minRatio: number,
  maxRatio: number,
): void {
  const isWithinTarget = count >= minRatio * total && count <= maxRatio * total;
  console.log(
    `${name}: ${count} of ${total} (${((100 * count) / total).toFixed(1)}%)${isWithinTarget ? '' : ', MISSED'}`,
  );
  if (!isWithinTarget) process.exitCode = 1;
}

if (score) {
  printResult(
    'Failed runs under the correct cause',
    score.correctCauses,
    score.failedRuns,
    0.95,
    1,
  );
  printResult(
    'Scenarios with the injected factor first',
    score.factorFirst,
    score.scenariosWithFactor,
    0.9,
    1,
  );
  printResult(
    'Scenarios with a false factor',
    score.falseFactor,
    score.scenariosWithoutFactor,
    0,
    0.05,
  );
}
