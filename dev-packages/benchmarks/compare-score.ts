// Measures the accuracy of `compare` on seeded releases: `node dev-packages/benchmarks/compare-score.ts [seed] [trials]`.
import {
  type ReleaseProfile,
  DEFAULT_RELEASE_PROFILE,
  measureVerdictRatios,
} from '@spanglass/test-utils/release-samples';

const [seed = 'bench', trials = 500] = process.argv.slice(2);

const RUN_COUNTS = [
  [20, 20],
  [50, 50],
  [200, 200],
  [500, 30],
  [30, 500],
] as const;

const CHANGES: Record<string, [Partial<ReleaseProfile>, Partial<ReleaseProfile>?]> = {
  'Equal versions': [{}],
  'Equal, 30% failing, very long tails': [{ failureRate: 0.3, spread: 1.5 }],
  'Failures from 5% to 15%': [{}, { failureRate: 0.15 }],
  'Failures from 5% to 40%': [{}, { failureRate: 0.4 }],
  'Side effects from 0.1 to 0.5': [{}, { effectRate: 0.5 }],
  'Bad answers from 10% to 40%': [{}, { badScoreRate: 0.4 }],
  'Tokens up by half': [{}, { tokens: 4500 }],
  'Latency doubled': [{}, { ms: 8000 }],
  'Very slow runs from 1% to 10%': [{}, { slowRate: 0.1 }],
};

console.log(
  'Percent of verdicts that are regression / too little data / pass, by run count of each version.',
);
console.log(`| | ${RUN_COUNTS.map((runCounts) => runCounts.join(' and ')).join(' | ')} |`);
for (const [name, [baselineProfile, candidateProfile = baselineProfile]] of Object.entries(
  CHANGES,
)) {
  const cells = RUN_COUNTS.map((runCounts) => {
    const [baseline, candidate] = [baselineProfile, candidateProfile].map((changes) => ({
      ...DEFAULT_RELEASE_PROFILE,
      ...changes,
    }));
    const ratios = measureVerdictRatios(
      `${seed} ${name}`,
      Number(trials),
      runCounts,
      baseline!,
      candidate,
    );
    return [ratios.regression, ratios.too_little_data, ratios.pass]
      .map((ratio) => (100 * ratio).toFixed(0))
      .join(' / ');
  });
  console.log(`| ${name} | ${cells.join(' | ')} |`);
}
