import { computeShortHash } from '@spanglass/redaction';
import type { CallKind, Conditions } from './case.ts';

/** A tool, retrieval or memory call that the agent made. */
export interface Call {
  kind: CallKind;
  name: string;
  arguments: unknown;
  failed: boolean;
  sideEffect: boolean;
}

/** The replay or recording that conditions are evaluated against. `undefined` means unknown. */
export interface RunBehavior {
  outcome: string;
  answer: unknown;
  /** Sorted by start time. */
  calls: Call[];
  tokens: number | undefined;
  costUsd: number | undefined;
}

export interface ConditionVerdict {
  condition: keyof Conditions;
  pass: boolean;
  /** The expected and the actual value. */
  reason: string;
}

/** Returns, by name, the highest retry count of any failed call with identical arguments. */
export function countRetries(calls: readonly Call[]): Map<string, number> {
  const maxRetryCounts = new Map<string, number>();
  /** The retry count of each failed call that has not been retried yet. */
  const pendingRetryCounts = new Map<string, number[]>();
  for (const { name, arguments: callArguments, failed } of calls) {
    const key = computeShortHash([name, callArguments]);
    const pendingCounts = pendingRetryCounts.get(key) ?? [];
    const retries = (pendingCounts.pop() ?? -1) + 1;
    if (failed) pendingRetryCounts.set(key, [...pendingCounts, retries]);
    maxRetryCounts.set(name, Math.max(maxRetryCounts.get(name) ?? 0, retries));
  }
  return maxRetryCounts;
}

export const getToolNames = (calls: readonly Call[]): string[] =>
  calls.filter(({ kind }) => kind !== 'memory').map(({ name }) => name);

const MAX_LISTED_NAMES = 20;

const formatNames = (names: readonly string[]): string =>
  names.slice(0, MAX_LISTED_NAMES).join(', ') + (names.length > MAX_LISTED_NAMES ? ', …' : '') ||
  'none';

const getAnswerText = ({ answer }: RunBehavior): string =>
  typeof answer === 'string' ? answer : (JSON.stringify(answer) ?? '');

type ConditionResult = [pass: boolean, expected: string, actual: string];

function checkAnswerText(
  shouldInclude: boolean,
  texts: string[],
  run: RunBehavior,
): ConditionResult {
  const answer = getAnswerText(run);
  return [
    texts.every((text) => answer.toLowerCase().includes(text.toLowerCase()) === shouldInclude),
    `an answer ${shouldInclude ? 'with' : 'without'} ${formatNames(texts.map((text) => JSON.stringify(text)))}`,
    JSON.stringify(answer.slice(0, 300)),
  ];
}

type ConditionEvaluators = {
  [Key in keyof Conditions]-?: (
    expected: NonNullable<Conditions[Key]>,
    run: RunBehavior,
  ) => ConditionResult;
};

const CONDITION_EVALUATORS: ConditionEvaluators = {
  outcome: (expected, { outcome }) => [outcome === expected, `the outcome ${expected}`, outcome],
  toolOrder(expected, { calls }) {
    const names = getToolNames(calls);
    const matchedCount = names.reduce(
      (matchCount, name) => (name === expected[matchCount] ? matchCount + 1 : matchCount),
      0,
    );
    return [
      matchedCount === expected.length,
      `calls of ${formatNames(expected)}, in that order`,
      formatNames(names),
    ];
  },
  neverCalls(expected, { calls }) {
    const names = getToolNames(calls);
    const forbidden = new Set(expected);
    return [
      !names.some((name) => forbidden.has(name)),
      `no call of ${formatNames(expected)}`,
      formatNames(names),
    ];
  },
  maxRetries(expected, { calls }) {
    const retries = countRetries(calls);
    const limits = Object.entries(expected);
    return [
      limits.every(([name, limit]) => (retries.get(name) ?? 0) <= limit),
      `at most these retries: ${formatNames(limits.map(([name, limit]) => `${limit} of ${name}`))}`,
      formatNames(limits.map(([name]) => `${retries.get(name) ?? 0} of ${name}`)),
    ];
  },
  sideEffects(expected, { calls }) {
    const effects = calls.filter((call) => call.sideEffect).map(({ name }) => name);
    return [
      JSON.stringify(effects.toSorted()) === JSON.stringify(expected.toSorted()),
      expected.length > 0 ? `the side effects ${formatNames(expected)}` : 'no side effects',
      formatNames(effects),
    ];
  },
  maxTokens: (limit, { tokens }) => [
    tokens !== undefined && tokens <= limit,
    `at most ${limit} tokens`,
    String(tokens ?? 'an unknown number, since a call reported no usage'),
  ],
  maxCostUsd: (limit, { costUsd }) => [
    costUsd !== undefined && costUsd <= limit,
    `a cost of at most $${limit}`,
    costUsd === undefined ? 'an unknown cost, since a call has no price' : `$${costUsd}`,
  ],
  answerIncludes: (texts, run) => checkAnswerText(true, texts, run),
  answerExcludes: (texts, run) => checkAnswerText(false, texts, run),
};

export function evaluateConditions(run: RunBehavior, conditions: Conditions): ConditionVerdict[] {
  return (Object.keys(CONDITION_EVALUATORS) as (keyof Conditions)[]).flatMap((condition) => {
    const expected = conditions[condition];
    if (expected === undefined) return [];
    const [hasPassed, expectedText, actualText] = CONDITION_EVALUATORS[condition](
      expected as never,
      run,
    );
    return { condition, pass: hasPassed, reason: `expected ${expectedText}; got ${actualText}` };
  });
}
