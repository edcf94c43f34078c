import { AssertionError } from 'node:assert';
import {
  type Conditions,
  type ConditionVerdict,
  evaluateConditions,
  validateConditions,
} from '@spanglass/analysis/cases';
import { getErrorMessage } from '@spanglass/core';
import { isObject } from '@spanglass/protocols';
import type { ReplayedRun } from './replayed-run.ts';

const MAX_LINES = 10;

function formatSection(title: string, lines: string[]): string[] {
  const overflowLines = lines.length > MAX_LINES ? [`and ${lines.length - MAX_LINES} more`] : [];
  return lines.length > 0
    ? [title, ...[...lines.slice(0, MAX_LINES), ...overflowLines].map((line) => `  ${line}`)]
    : [];
}

const formatDiagnostics = ({
  error,
  departures,
  changes,
  maskedResults,
}: ReplayedRun): string[] => [
  ...formatSection(
    'The agent threw:',
    error === undefined ? [] : [getErrorMessage(error) ?? 'an error without a message'],
  ),
  ...formatSection(
    'It diverged from the recording at:',
    departures.map(({ message }) => message),
  ),
  ...formatSection('Changes since the recording:', changes),
  ...formatSection('Redaction changed these results:', maskedResults),
];

export interface MatcherResult {
  pass: boolean;
  message: () => string;
}

function assertReplayedRun(run: unknown): asserts run is ReplayedRun {
  if (!isObject(run) || !('departures' in run))
    throw new TypeError('Spanglass: `run` must be the result of `await replay()`.');
}

export function evaluateRun(run: ReplayedRun, conditions?: Conditions): ConditionVerdict[] {
  assertReplayedRun(run);
  if (conditions) validateConditions(conditions);
  const verdicts = evaluateConditions(run, conditions ?? run.case.expect);
  if (verdicts.length === 0) throw new TypeError('Spanglass: there is no condition to check.');
  return verdicts;
}

function toPassCase(run: ReplayedRun, conditions?: Conditions): MatcherResult {
  const verdicts = evaluateRun(run, conditions);
  const hasPassed = verdicts.every((verdict) => verdict.pass);
  const title = hasPassed
    ? 'The replay was expected to fail these conditions, but meets them:'
    : 'The replay fails these conditions:';
  const lines = verdicts
    .filter((verdict) => verdict.pass === hasPassed)
    .map(({ condition, reason }) => `${condition}: ${reason}`);
  return {
    pass: hasPassed,
    message: () => [...formatSection(title, lines), ...formatDiagnostics(run)].join('\n'),
  };
}

/**
 * Throws an `AssertionError` unless `run` meets `conditions`. For `node:test`.
 *
 * @param conditions Default: the `expect` field of the run's case.
 */
export function assertPasses(run: ReplayedRun, conditions?: Conditions): void {
  const { pass: hasPassed, message } = toPassCase(run, conditions);
  if (!hasPassed) throw new AssertionError({ message: message(), stackStartFn: assertPasses });
}

/** The matchers that `expect.extend(matchers)` adds, for augmenting Jest's or Vitest's types. */
export interface CaseMatchers<Result = void> {
  /** Asserts that the run meets `conditions`. Default: the `expect` field of its case. */
  toPassCase(conditions?: Conditions): Result;
  /** Asserts that the run ended with `outcome`. */
  toHaveOutcome(outcome: NonNullable<Conditions['outcome']>): Result;
  /**
   * Asserts that the tools in `names` were called in this order. Other calls may occur between
   * them.
   */
  toCallTools(names: string[]): Result;
  /** Asserts that no failed call of `tool` was retried more than `retries` times. */
  toRetryAtMost(tool: string, retries: number): Result;
  /** Asserts that the calls with side effects are exactly `names`, in any order. */
  toHaveSideEffects(names: string[]): Result;
  /** Asserts that the total of input and output tokens is known and at most `tokens`. */
  toUseAtMostTokens(tokens: number): Result;
  /** Asserts that the cost is known and at most `usd` US dollars. */
  toCostAtMost(usd: number): Result;
  /** Asserts that the run used every recorded step, in order and with the recorded arguments. */
  toFollowRecording(): Result;
}

type Matchers = {
  [Name in keyof CaseMatchers]: (
    run: ReplayedRun,
    ...expected: Parameters<CaseMatchers[Name]>
  ) => MatcherResult;
};

/** The implementations of `CaseMatchers`. Pass them to `expect.extend()` in Jest or Vitest. */
export const matchers: Matchers = {
  toPassCase,
  toHaveOutcome: (run, outcome) => toPassCase(run, { outcome }),
  toCallTools: (run, toolOrder) => toPassCase(run, { toolOrder }),
  toRetryAtMost: (run, tool, retries) => toPassCase(run, { maxRetries: { [tool]: retries } }),
  toHaveSideEffects: (run, sideEffects) => toPassCase(run, { sideEffects }),
  toUseAtMostTokens: (run, maxTokens) => toPassCase(run, { maxTokens }),
  toCostAtMost: (run, maxCostUsd) => toPassCase(run, { maxCostUsd }),
  toFollowRecording(run) {
    assertReplayedRun(run);
    const hasPassed = run.departures.length === 0;
    return {
      pass: hasPassed,
      message: () =>
        hasPassed ? 'The replay followed the recording.' : formatDiagnostics(run).join('\n'),
    };
  },
};
