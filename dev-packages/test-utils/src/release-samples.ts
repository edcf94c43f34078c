// Generates seeded run samples for `compare`, with log-normal distributions and tied values.
import { compareSamples, type Gate, type RunSample } from '@spanglass/analysis';
import { createSeededRandom } from './seeded-random.ts';

export interface ReleaseProfile {
  failureRate: number;
  timeoutRate: number;
  effectRate: number;
  badScoreRate: number;
  /** The standard deviation of the logarithm of tokens and of duration. */
  spread: number;
  tokens: number;
  ms: number;
  slowRate: number;
}

export const DEFAULT_RELEASE_PROFILE: ReleaseProfile = {
  failureRate: 0.05,
  timeoutRate: 0.03,
  effectRate: 0.1,
  badScoreRate: 0.1,
  spread: 0.5,
  tokens: 3000,
  ms: 4000,
  slowRate: 0.01,
};

export function generateRunSamples(
  seed: string,
  runCount: number,
  release: ReleaseProfile,
): RunSample[] {
  const random = createSeededRandom(seed);
  const sampleUniform = (): number => (random.nextInteger(1e9) + 0.5) / 1e9;
  const sampleLogNormal = (): number =>
    Math.exp(
      release.spread *
        Math.sqrt(-2 * Math.log(sampleUniform())) *
        Math.cos(2 * Math.PI * sampleUniform()),
    );
  return Array.from({ length: runCount }, () => {
    const size = sampleLogNormal();
    const tokens = Math.round(release.tokens * size);
    const score =
      (random.nextBoolean(release.badScoreRate) ? 0.7 : 0) + random.nextInteger(30) / 100;
    return {
      failed: random.nextBoolean(release.failureRate),
      timedOut: random.nextBoolean(release.timeoutRate),
      tokens,
      costUsd: tokens / 1e6,
      toolCalls: Math.round(2 * size),
      sideEffects: Number(random.nextBoolean(release.effectRate)),
      durationMs: release.ms * sampleLogNormal() * (random.nextBoolean(release.slowRate) ? 10 : 1),
      callsWithoutUsage: 0,
      unpricedCalls: 0,
      partial: false,
      scores: [{ name: 'hallucination', isHumanScore: false, score }],
    };
  });
}

/** Returns the ratio of `trials` comparisons that end in each verdict. */
export function measureVerdictRatios(
  seed: string,
  trials: number,
  [baselineRuns, candidateRuns]: readonly [number, number],
  baseline: ReleaseProfile,
  candidate: ReleaseProfile = baseline,
): Record<Gate['verdict'], number> {
  const verdicts = Array.from({ length: trials }, (_, trial) => {
    const baselineSamples = generateRunSamples(`${seed} ${trial} before`, baselineRuns, baseline);
    return compareSamples(
      baselineSamples,
      generateRunSamples(`${seed} ${trial} after`, candidateRuns, candidate),
    ).verdict;
  });
  const getVerdictRatio = (expectedVerdict: string): number =>
    verdicts.filter((verdict) => verdict === expectedVerdict).length / trials;
  return {
    pass: getVerdictRatio('pass'),
    regression: getVerdictRatio('regression'),
    too_little_data: getVerdictRatio('too_little_data'),
  };
}
