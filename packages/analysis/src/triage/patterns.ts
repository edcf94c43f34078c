// Finds the factors that are significantly more frequent in a cause's runs than in comparable runs.
import { compareText, countBy } from '../aggregation.ts';
import type { Step, StepSequence } from './evidence.ts';
import type { FactorProfile, FactorValue } from './factors.ts';
import { computeFisherLogP, LOG_ALPHA, toPValue } from './fisher.ts';
import type { Factor, Pattern, Ratio } from './result.ts';

export interface Observation {
  run: StepSequence;
  profile: FactorProfile;
  step?: Step | undefined;
}

/** Each array is sorted by start time. */
export interface CaseControlSample {
  cases: Observation[];
  successful: Observation[];
  /**
   * Runs that failed for other causes. Testing against them excludes the factors of those causes,
   * which are also rare in successful runs.
   */
  otherFailed: Observation[];
}

interface Candidate extends Omit<FactorValue, 'step'> {
  key: string;
  /** Returns `undefined` if the run does not have the factor. */
  matchesRun(observation: Observation): boolean | undefined;
  /** The logarithm of the number of values or time windows tested for this factor. */
  logTestCount: number;
  logP: number;
}

/** The minimum number of runs in a pattern. */
export const MIN_RUNS = 3;
const MAX_PATTERNS = 3;
const MAX_CONFOUNDERS = 4;
const MAX_WINDOW_EDGES = 40;
/** A pattern must cover this ratio of the unexplained runs, with a lift of at least `MIN_LIFT`. */
const MIN_COVERAGE = 0.15;
const MIN_LIFT = 1.1;
const MIN_OVERLAP_RATIO = 0.85;
/** The secondary test, against all other runs, may have a p-value 10 times that of the primary. */
const LOG_SECONDARY_TOLERANCE = Math.log(0.1);

/** The tie-break order for factors with equal p-values: the most actionable first. */
const FACTOR_PRIORITY: Factor[] = [
  'agent_version',
  'answering_model',
  'prompt_version',
  'tools_version',
  'policy_version',
  'argument',
  'user',
  'feature',
  'service',
  'input',
  'time_window',
];

function testAssociation(cases: Ratio, successfulRatio: Ratio, otherFailedRatio: Ratio): number {
  const rate = cases.count / cases.of;
  if (
    cases.count < MIN_RUNS ||
    rate < MIN_COVERAGE ||
    rate < (MIN_LIFT * successfulRatio.count) / successfulRatio.of
  )
    return 0;
  const controls = {
    count: successfulRatio.count + otherFailedRatio.count,
    of: successfulRatio.of + otherFailedRatio.of,
  };
  return Math.max(
    computeFisherLogP(cases, successfulRatio),
    computeFisherLogP(cases, controls) + LOG_SECONDARY_TOLERANCE,
  );
}

function computeMatchRatio(observations: Observation[], { matchesRun }: Candidate): Ratio {
  return {
    count: countBy(observations, matchesRun),
    of: countBy(observations, (observation) => matchesRun(observation) !== undefined),
  };
}

interface ValueCounts {
  example: FactorValue;
  values: Map<string, number>;
  of: number;
}

function countValues(observations: Observation[]): Map<string, ValueCounts> {
  const countsByFactor = new Map<string, ValueCounts>();
  for (const { profile } of observations) {
    profile.forEach((example, key) => {
      let counts = countsByFactor.get(key);
      if (!counts) countsByFactor.set(key, (counts = { example, values: new Map(), of: 0 }));
      counts.values.set(example.value, (counts.values.get(example.value) ?? 0) + 1);
      counts.of += 1;
    });
  }
  return countsByFactor;
}

/**
 * Returns the most significant value of a factor. An untestable factor does not count as a test.
 */
function findBestValue(
  key: string,
  cases: ValueCounts,
  successfulRatio?: ValueCounts,
  otherFailedRatio?: ValueCounts,
): Candidate[] {
  if (cases.of < MIN_RUNS || !successfulRatio) return [];
  const distinctValues = new Set([...cases.values.keys(), ...successfulRatio.values.keys()]);
  const getValueRatio = (counts: ValueCounts | undefined, value: string): Ratio => ({
    count: counts?.values.get(value) ?? 0,
    of: counts?.of ?? 0,
  });
  const testableValues = [...distinctValues].filter(
    (value) =>
      getValueRatio(cases, value).count + getValueRatio(successfulRatio, value).count >= MIN_RUNS,
  );
  if (distinctValues.size < 2 || testableValues.length === 0) return [];
  let bestCandidate = { value: '', logP: Infinity };
  for (const value of testableValues) {
    const logP = testAssociation(
      getValueRatio(cases, value),
      getValueRatio(successfulRatio, value),
      getValueRatio(otherFailedRatio, value),
    );
    if (logP < bestCandidate.logP) bestCandidate = { value, logP };
  }
  const matchesRun = ({ profile }: Observation): boolean | undefined =>
    profile.has(key) ? profile.get(key)?.value === bestCandidate.value : undefined;
  return [
    {
      ...cases.example,
      ...bestCandidate,
      key,
      matchesRun,
      logTestCount: Math.log(testableValues.length),
    },
  ];
}

/** Tests every time window that starts and ends at the start time of a failed run. */
function findBestWindow({
  cases,
  successful: successfulRatio,
  otherFailed: otherFailedRatio,
}: CaseControlSample): Candidate[] {
  if (successfulRatio.length === 0) return [];
  const stride = Math.max(1, (cases.length - 1) / (MAX_WINDOW_EDGES - 1));
  const edges = Array.from({ length: Math.min(cases.length, MAX_WINDOW_EDGES) }, (_, index) => {
    const timestamp = (cases[Math.round(index * stride)] as Observation).run.startedAt;
    const ranks = [cases, successfulRatio, otherFailedRatio].map((observations) => ({
      countBefore: countBy(observations, ({ run }) => run.startedAt < timestamp),
      countThrough: countBy(observations, ({ run }) => run.startedAt <= timestamp),
      of: observations.length,
    }));
    return { timestamp, ranks };
  });
  let bestCandidate = { from: 0, to: 0, logP: Infinity };
  let testCount = 0;
  for (const [index, from] of edges.entries()) {
    for (const to of edges.slice(index + 1)) {
      const ratios = to.ranks.map(({ countThrough, of }, groupIndex) => ({
        count: countThrough - (from.ranks[groupIndex]?.countBefore ?? 0),
        of,
      })) as [Ratio, Ratio, Ratio];
      const logP = testAssociation(...ratios);
      testCount += 1;
      if (logP < bestCandidate.logP)
        bestCandidate = { from: from.timestamp, to: to.timestamp, logP };
    }
  }
  const { from, to, logP } = bestCandidate;
  return [
    {
      key: 'time_window',
      factor: 'time_window',
      subject: null,
      field: null,
      value: `${new Date(from).toISOString()}/${new Date(to).toISOString()}`,
      matchesRun: ({ run }) => run.startedAt >= from && run.startedAt <= to,
      // The window bounds are fitted to the failures, so this penalty makes other factors win ties.
      logTestCount: Math.log(testCount * cases.length),
      logP,
    },
  ];
}

/**
 * Applies the Bonferroni correction: `alphaRatio` is divided among factors, then among their
 * values.
 */
function findSignificantCandidates(
  sample: CaseControlSample,
  alphaRatio: number,
): { testCount: number; significantCandidates: Candidate[] } {
  const [successfulRatio, otherFailedRatio] = [
    countValues(sample.successful),
    countValues(sample.otherFailed),
  ];
  const candidates = [
    ...[...countValues(sample.cases)].flatMap(([key, cases]) =>
      findBestValue(key, cases, successfulRatio.get(key), otherFailedRatio.get(key)),
    ),
    ...findBestWindow(sample),
  ];
  // The same value with the same p-value under two subjects counts as one test.
  const testCount = new Set(
    candidates.map(({ factor, field, value, logP }) => [factor, field, value, logP].join()),
  ).size;
  for (const candidate of candidates)
    candidate.logP += candidate.logTestCount + Math.log(testCount / alphaRatio);
  const significantCandidates = candidates
    .filter(({ logP }) => logP < LOG_ALPHA)
    .sort(
      (left, right) =>
        left.logP - right.logP ||
        FACTOR_PRIORITY.indexOf(left.factor) - FACTOR_PRIORITY.indexOf(right.factor) ||
        Number(left.subject === null) - Number(right.subject === null) ||
        compareText(left.key, right.key),
    );
  return { testCount, significantCandidates };
}

function toPattern(
  candidate: Candidate,
  { cases, successful: successfulRatio }: CaseControlSample,
): Pattern {
  const { factor, subject, field, value, key, logP } = candidate;
  const { run, profile, step } = cases.find(candidate.matchesRun) as Observation;
  return {
    factor,
    subject,
    field,
    value,
    valueText: null,
    failed: computeMatchRatio(cases, candidate),
    good: computeMatchRatio(successfulRatio, candidate),
    pValue: toPValue(logP),
    example: {
      runId: run.runId,
      traceId: run.traceId,
      spanId: (profile.get(key)?.step ?? step)?.spanId ?? null,
    },
    coincidesWith: [],
  };
}

function areConfounded(observations: Observation[], left: Candidate, right: Candidate): boolean {
  let [intersectionCount, unionCount] = [0, 0];
  for (const observation of observations) {
    const [a, b] = [left.matchesRun(observation), right.matchesRun(observation)];
    if (a && b) intersectionCount += 1;
    if ((a && b !== undefined) || (b && a !== undefined)) unionCount += 1;
  }
  return intersectionCount > 0 && intersectionCount >= MIN_OVERLAP_RATIO * unionCount;
}

/**
 * Greedily selects the most significant pattern among the runs that earlier patterns do not cover.
 * `alphaRatio` is the part of the family-wise error rate allocated to this cause.
 */
export function findPatterns(
  fullSample: CaseControlSample,
  alphaRatio: number,
): { patterns: Pattern[]; factorCount: number } {
  const patterns: Pattern[] = [];
  let factorCount = 0;
  let remainingSample = fullSample;
  while (remainingSample.cases.length >= MIN_RUNS && patterns.length < MAX_PATTERNS) {
    const { testCount, significantCandidates } = findSignificantCandidates(
      remainingSample,
      alphaRatio,
    );
    factorCount ||= testCount;
    const [bestCandidate, ...otherCandidates] = significantCandidates;
    if (!bestCandidate) break;
    const allObservations = [...remainingSample.cases, ...remainingSample.successful];
    // Skip an equal value: the same argument is often passed to several tools.
    const confounders = otherCandidates
      .filter(
        (candidate) =>
          candidate.value !== bestCandidate.value &&
          areConfounded(allObservations, bestCandidate, candidate),
      )
      .slice(0, MAX_CONFOUNDERS);
    patterns.push({
      ...toPattern(bestCandidate, fullSample),
      coincidesWith: confounders.map((candidate) => toPattern(candidate, fullSample)),
    });
    const excludeMatches = (observations: Observation[]): Observation[] =>
      observations.filter((observation) => !bestCandidate.matchesRun(observation));
    remainingSample = {
      cases: excludeMatches(remainingSample.cases),
      successful: excludeMatches(remainingSample.successful),
      otherFailed: excludeMatches(remainingSample.otherFailed),
    };
  }
  return { patterns, factorCount };
}
