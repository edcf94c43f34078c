import { expect, test } from '@jest/globals';
import {
  generateRunSamples,
  DEFAULT_RELEASE_PROFILE,
  measureVerdictRatios,
} from '@spanglass/test-utils/release-samples';
import * as fc from 'fast-check';
import { compareSamples } from '../../src/compare/compare.ts';
import {
  applyHolmCorrection,
  compareMeans,
  computeNormalTail,
} from '../../src/compare/differences.ts';

const SUCCESSFUL_RUN = {
  failed: false,
  timedOut: false,
  tokens: 1000,
  costUsd: 0.01,
  toolCalls: 1,
  sideEffects: 0,
  durationMs: 2000,
  scores: [],
};
const createRuns = (count, overrides = {}) =>
  Array.from({ length: count }, () => ({ ...SUCCESSFUL_RUN, ...overrides }));
const getVerdicts = (gate) => ({
  gate: gate.verdict,
  ...Object.fromEntries(gate.measures.map(({ name, verdict }) => [name, verdict])),
});

test('the statistics agree with published values', () => {
  expect(computeNormalTail(1.959_964)).toBeCloseTo(0.025, 6);
  expect(applyHolmCorrection([0.04, 0.01, 0.03, 0.005])).toEqual([0.06, 0.03, 0.06, 0.02]);
  // Fisher's tea-tasting experiment: all 4 of 4 correct has p = 1/70.
  expect(compareMeans([0, 0, 0, 0], [1, 1, 1, 1]).pHigher).toBeCloseTo(1 / 70, 9);
});

test('equal versions have at most 5% false positives, and a large change never passes', () => {
  expect(
    measureVerdictRatios('equal', 100, [40, 40], DEFAULT_RELEASE_PROFILE).regression,
  ).toBeLessThanOrEqual(0.05);
  const highVariance = { ...DEFAULT_RELEASE_PROFILE, spread: 1.5 };
  expect(measureVerdictRatios('wild', 40, [200, 20], highVariance).regression).toBeLessThanOrEqual(
    0.05,
  );
  const withFailures = measureVerdictRatios('broken', 40, [50, 50], DEFAULT_RELEASE_PROFILE, {
    ...DEFAULT_RELEASE_PROFILE,
    failureRate: 0.4,
  });
  expect(withFailures.pass).toBe(0);
  expect(withFailures.regression).toBeGreaterThanOrEqual(0.85);
});

test('a sample passes against itself, and fewer than 20 runs never pass', async () => {
  await fc.assert(
    fc.property(fc.nat(), fc.nat(60), fc.nat(19), (seed, extraCount, subsetSize) => {
      const sample = generateRunSamples(`${seed}`, 20 + extraCount, DEFAULT_RELEASE_PROFILE);
      const subset = sample.slice(0, subsetSize);
      expect(compareSamples(sample, sample.toReversed()).verdict).toBe('pass');
      expect(compareSamples(sample, subset).verdict).not.toBe('pass');
      expect(compareSamples(subset, sample).verdict).not.toBe('pass');
    }),
    { seed: 7, numRuns: 40 },
  );
});

test('a large regression is detected in few runs, and an inconclusive one is too_little_data', () => {
  expect(compareSamples(createRuns(8), createRuns(8, { failed: true })).verdict).toBe('regression');
  expect(compareSamples(createRuns(2), createRuns(2, { failed: true })).verdict).toBe(
    'too_little_data',
  );
  const inconclusive = [...createRuns(16), ...createRuns(4, { failed: true })];
  expect(getVerdicts(compareSamples(createRuns(20), inconclusive))).toMatchObject({
    failures: 'too_little_data',
  });
});

test('a significant change is a regression only above its threshold', () => {
  const getTokenVerdict = (tokenCount, thresholds) =>
    getVerdicts(
      compareSamples(createRuns(20), createRuns(20, { tokens: tokenCount }), { thresholds }),
    ).tokens;
  expect([900, 1000, 1100, 1101].map((tokenCount) => getTokenVerdict(tokenCount))).toEqual([
    'better',
    'no_clear_change',
    'within_threshold',
    'regression',
  ]);
  expect(getTokenVerdict(1400, new Map([['tokens', 0.5]]))).toBe('within_threshold');
  expect(getTokenVerdict(9000, new Map([['tokens', null]]))).toBe('off');
  const fastGate = compareSamples(
    createRuns(20, { durationMs: 5 }),
    createRuns(20, { durationMs: 50 }),
  );
  expect(fastGate.verdict).toBe('pass');
  const slowGate = compareSamples(createRuns(20), createRuns(20, { durationMs: 3000 }));
  expect(getVerdicts(slowGate)['latency-p50']).toBe('regression');
});

test('a token increase passes only if fewer failed runs explain it', () => {
  const withFailures = [...createRuns(15), ...createRuns(15, { failed: true, tokens: 100 })];
  expect(getVerdicts(compareSamples(withFailures, createRuns(30)))).toMatchObject({
    gate: 'pass',
    tokens: 'follows_fix',
  });
  expect(compareSamples(withFailures, createRuns(30, { tokens: 2000 })).verdict).toBe('regression');
});

test('a higher check score is worse, and a higher human score is better', () => {
  const createScoredRuns = (score) =>
    createRuns(20, {
      scores: [
        { name: 'judge', isHumanScore: false, score },
        { name: 'stars', isHumanScore: true, score },
      ],
    });
  expect(getVerdicts(compareSamples(createScoredRuns(0.2), createScoredRuns(0.6)))).toMatchObject({
    judge: 'regression',
    stars: 'better',
  });
  expect(getVerdicts(compareSamples(createScoredRuns(0.6), createScoredRuns(0.2)))).toMatchObject({
    judge: 'better',
    stars: 'regression',
  });
  expect(getVerdicts(compareSamples(createScoredRuns(0.2), createRuns(20)))).toMatchObject({
    gate: 'too_little_data',
    judge: 'too_little_data',
    stars: 'not_compared',
  });
});

test('an unknown cost is not a cost of 0', () => {
  const unpriced = createRuns(20, { costUsd: null });
  expect(getVerdicts(compareSamples(createRuns(20), unpriced)).cost).toBe('too_little_data');
  expect(getVerdicts(compareSamples(unpriced, unpriced))).toMatchObject({
    gate: 'pass',
    cost: 'not_compared',
  });
});

test.each([
  ['calls without usage', 'tokens', { callsWithoutUsage: 1 }],
  ['unpriced calls', 'cost', { unpricedCalls: 1 }],
  ['missing spans', 'tokens', { partial: true }],
  ['missing spans', 'tool-calls', { partial: true }],
])('%s never make %s better', (_, measure, omission) => {
  const lowerUsage = { tokens: 10, costUsd: 1e-6, toolCalls: 0 };
  const baseline = createRuns(50, { toolCalls: 2 });
  const getVerdict = (completeCount, partialCount) =>
    getVerdicts(
      compareSamples(baseline, [
        ...createRuns(completeCount, lowerUsage),
        ...createRuns(partialCount, { ...lowerUsage, ...omission }),
      ]),
    )[measure];
  expect(getVerdict(50, 0)).toBe('better');
  expect(getVerdict(49, 1)).toBe('partial');
  expect(getVerdict(25, 25)).toBe('too_little_data');
  expect(getVerdict(0, 50)).toBe('too_little_data');
});
