import { fileURLToPath } from 'node:url';
import type { Triage } from '@spanglass/analysis';
import { runProgram } from '../run-program.ts';
import { type Scenario, planScenario } from './plan-scenario.ts';
import { WITHOUT_CONTENT } from './without-content.ts';

const resolvePath = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export interface Score {
  failedRuns: number;
  correctCauses: number;
  scenariosWithFactor: number;
  factorFirst: number;
  scenariosWithoutFactor: number;
  falseFactor: number;
  /** One line for each misclassification. */
  misses: string[];
}

function scoreScenario(
  scenario: Scenario,
  runIds: string[],
  { causes }: Triage,
  score: Score,
): void {
  const causesByRunId = new Map(causes.flatMap((cause) => cause.runIds.map((id) => [id, cause])));
  for (const [index, { cause: injected, noiseKinds }] of scenario.runs.entries()) {
    const actual = causesByRunId.get(runIds[index] ?? '');
    if (!injected && !actual) continue;
    score.failedRuns += 1;
    if (actual?.kind === injected?.kind && actual?.subject === injected?.subject)
      score.correctCauses += 1;
    else {
      const expected = `${injected?.kind} (${[injected?.propagation, ...noiseKinds].join(', ')})`;
      score.misses.push(
        `${scenario.agent}: ${expected} classified as ${actual?.kind} ${actual?.subject}`,
      );
    }
  }
  if (scenario.injected) {
    const { factor, cause } = scenario.injected;
    const [firstPattern] = causes.find(({ kind }) => kind === cause.kind)?.patterns ?? [];
    score.scenariosWithFactor += 1;
    if (firstPattern?.factor === factor) score.factorFirst += 1;
    else
      score.misses.push(
        `${scenario.agent}: ${factor} of ${cause.kind} classified as ${firstPattern?.factor}`,
      );
  } else {
    const [falsePattern] = causes.flatMap(({ patterns }) => patterns);
    score.scenariosWithoutFactor += 1;
    if (falsePattern) score.falseFactor += 1;
    if (falsePattern)
      score.misses.push(
        `${scenario.agent}: false ${falsePattern.factor}, p = ${falsePattern.pValue}`,
      );
  }
}

/** Executes the scenarios under `spanglass run` with content off, and scores `spanglass triage`. */
export async function scoreScenarios(
  cwd: string,
  seeds: number[],
  maxRunCount: number,
  total?: Score,
): Promise<Score> {
  const score = total ?? {
    failedRuns: 0,
    correctCauses: 0,
    scenariosWithFactor: 0,
    factorFirst: 0,
    scenariosWithoutFactor: 0,
    falseFactor: 0,
    misses: [],
  };
  const runCli = (args: string[]) =>
    runProgram([resolvePath('../../../../dist/cli.js'), ...args], { cwd, timeoutMs: 3_600_000 });
  const program = resolvePath('execute-scenarios.ts');
  const { stdout, stderr } = await runCli([
    'run',
    '--',
    ...WITHOUT_CONTENT,
    process.execPath,
    program,
    ...[maxRunCount, ...seeds].map(String),
  ]);
  const lines = stdout.split('\n').filter(Boolean);
  if (lines.length !== seeds.length) throw new Error(`The scenario process failed: ${stderr}`);
  for (const [index, seed] of seeds.entries()) {
    const scenario = planScenario(seed, maxRunCount);
    const actual = JSON.parse(
      (await runCli(['triage', '--json', '--agent', scenario.agent])).stdout,
    );
    scoreScenario(scenario, JSON.parse(lines[index] ?? ''), actual, score);
  }
  return score;
}
