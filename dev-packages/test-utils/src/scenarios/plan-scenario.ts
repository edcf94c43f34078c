// Generates seeded scenarios with injected causes, an injected factor, and unrelated errors.
import type { CauseKind, Factor } from '@spanglass/analysis';
import { createSeededRandom, type SeededRandom } from '../seeded-random.ts';

/** How the application propagates a failure. */
export const PROPAGATION_STYLES = [
  'rethrow',
  'cause',
  'quote',
  'opaque',
  'mark',
  'carry on',
] as const;
/** Errors and retries that do not affect the outcome of a run. */
export const NOISE_KINDS = [
  'tool retry',
  'sdk retry',
  'fallback',
  'optional tool',
  'model retry',
  'polling',
  'cut-off retry',
] as const;

const CAUSE_KINDS: CauseKind[] = [
  'tool_error',
  'tool_timeout',
  'invalid_arguments',
  'provider_error',
  'rate_limit',
  'context_overflow',
  'cut_off',
  'loop',
  'limit',
  'guardrail',
  'crash',
  'application_error',
];
export const TOOLS: string[] = [
  'search',
  'fetch_page',
  'get_customer',
  'run_sql',
  'book_slot',
  'translate',
  'quote',
];
const FACTORS = [
  'argument',
  'answering_model',
  'agent_version',
  'prompt_version',
  'tools_version',
  'user',
  'time_window',
] as const;

export interface InjectedCause {
  kind: CauseKind;
  subject: string;
  /** The tool at whose step the run fails. */
  tool: string;
  propagation: (typeof PROPAGATION_STYLES)[number];
}

export interface PlannedRun {
  /** The run's value of each factor. The injected factor's value is 1. */
  values: Record<(typeof FACTORS)[number], number>;
  input: string;
  tools: string[];
  noiseKinds: (typeof NOISE_KINDS)[number][];
  cause?: InjectedCause;
}

export interface Scenario {
  agent: string;
  provider: 'openai' | 'anthropic';
  model: string;
  attempts: number;
  runs: PlannedRun[];
  injected?: { factor: Factor; cause: InjectedCause };
}

/** Returns a value for each run: random, or with one change point as after a release. */
function generateFactorValues(factor: Factor, runs: number, random: SeededRandom): number[] {
  const indexes = Array.from({ length: runs }, (_, runIndex) => runIndex);
  const ratio = 0.2 + random.nextInteger(20) / 100;
  if (factor === 'time_window') {
    const startIndex = random.nextInteger(runs * (1 - ratio));
    return indexes.map((runIndex) =>
      Number(runIndex >= startIndex && runIndex < startIndex + runs * ratio * 0.7),
    );
  }
  if (factor === 'user' || factor === 'argument') {
    const otherValueCount = 2 + random.nextInteger(25);
    return indexes.map(() =>
      random.nextBoolean(ratio * 0.7) ? 1 : 2 + random.nextInteger(otherValueCount),
    );
  }
  const isRelease = random.nextBoolean(0.4);
  return indexes.map((runIndex) =>
    Number(isRelease ? runIndex >= runs * (1 - ratio) : random.nextBoolean(ratio)),
  );
}

function planCause(
  kind: CauseKind,
  tool: string,
  scenario: Omit<Scenario, 'runs'>,
  random: SeededRandom,
): InjectedCause {
  const subjects: Partial<Record<CauseKind, string>> = {
    tool_error: tool,
    tool_timeout: tool,
    invalid_arguments: tool,
    loop: tool,
    limit: 'tokens',
    guardrail: 'policy',
    crash: scenario.agent,
    application_error: scenario.agent,
  };
  return {
    kind,
    tool,
    subject: subjects[kind] ?? scenario.model,
    propagation: random.pickItem(PROPAGATION_STYLES),
  };
}

/** A scenario has an injected factor if `seed` is even. */
export function planScenario(seed: number, maxRunCount: number): Scenario {
  const random = createSeededRandom(seed);
  const provider = random.pickItem(['openai', 'anthropic'] as const);
  const model = provider === 'openai' ? 'gpt-test' : 'claude-test';
  const baseScenario = {
    agent: `scenario-${seed}`,
    provider,
    model,
    attempts: 1 + random.nextInteger(3),
  };
  const runCount = Math.round(maxRunCount * (0.6 + random.nextInteger(41) / 100));
  const tools = random.toShuffled(TOOLS).slice(0, 2 + random.nextInteger(3));
  const noiseKinds = random.toShuffled(NOISE_KINDS).slice(0, 2 + random.nextInteger(4));
  const factorValues = FACTORS.map(
    (factor) => [factor, generateFactorValues(factor, runCount, random)] as const,
  );
  const inputCount = random.pickItem([runCount / 6, runCount / 2, 1e9]);

  const runs = Array.from({ length: runCount }, (_, runIndex): PlannedRun => ({
    values: Object.fromEntries(
      factorValues.map(([factor, values]) => [factor, values[runIndex]]),
    ) as never,
    input: `Request ${random.nextInteger(inputCount)}`,
    tools: tools.filter((_tool, index) => index === 0 || random.nextBoolean(0.6)),
    noiseKinds: noiseKinds.filter(() => random.nextBoolean(0.12)),
  }));

  const kinds = random.toShuffled(CAUSE_KINDS).slice(0, 3 + random.nextInteger(4));
  const causes = kinds.map((kind) => planCause(kind, random.pickItem(tools), baseScenario, random));
  const factor = seed % 2 === 0 ? random.pickItem(FACTORS) : undefined;
  for (const [index, cause] of causes.entries()) {
    const candidateRuns = random.toShuffled(
      runs.filter((run) => !run.cause && run.tools.includes(cause.tool)),
    );
    const size =
      index === 0 ? 12 + random.nextInteger(runCount / 25) : 1 + random.nextInteger(runCount / 25);
    const runsWithFactor = candidateRuns.filter(
      (run) => index === 0 && factor && run.values[factor] === 1,
    );
    // Up to a fifth of a cause's runs lack its factor, and many successful runs have it.
    const selectedRuns = runsWithFactor.slice(0, size - random.nextInteger(size / 5));
    const runsWithoutFactor = candidateRuns.filter((run) => !runsWithFactor.includes(run));
    const outlierCount =
      runsWithFactor.length > 0
        ? Math.min(size - selectedRuns.length, selectedRuns.length / 4)
        : size;
    for (const run of [...selectedRuns, ...runsWithoutFactor.slice(0, outlierCount)])
      run.cause = cause;
  }
  return {
    ...baseScenario,
    runs,
    injected: factor && { factor, cause: causes[0] as InjectedCause },
  };
}
