// The output of `spanglass report --json`. `null` means unknown, or a rate with a denominator of 0.
import type { UserBudgetStatus } from './budgets.ts';

export const DIMENSIONS = ['model', 'agent', 'feature', 'version', 'user', 'tool'] as const;

export type Dimension = (typeof DIMENSIONS)[number];

/** In milliseconds. */
export interface Percentiles {
  p50: number;
  p95: number;
  p99: number;
}

/** In a model or tool row, `runs` counts the runs that called it, and call counts cover only it. */
export interface ReportCounts {
  runs: number;
  failed: number;
  /** Runs with missing spans, whose calls, tokens and cost are lower bounds. */
  partialRuns: number;
  latencyMs: Record<'total' | 'model' | 'tool' | 'own', Percentiles | null>;
  /** The duration of individual calls, in a model or tool row. */
  callMs: Percentiles | null;
  firstChunkMs: Percentiles | null;
  modelCalls: number;
  modelErrors: number;
  inputTokens: number | null;
  outputTokens: number | null;
  /** Model calls whose usage the token totals omit. */
  callsWithoutUsage: number;
  /** The tokens of runs that failed. */
  failedTokens: number;
  /** In runs that did not fail: the tokens of model calls that failed or repeated a tool call. */
  repeatedTokens: number;
  /** Excludes unpriced calls. */
  costUsd: number | null;
  unpricedCalls: number;
  toolCalls: number;
  toolFailures: number;
  guardrailDecisions: number;
  guardrailInterceptions: number;
}

export interface ReportMetrics extends ReportCounts {
  failureRate: number | null;
  wastedTokenShare: number | null;
  toolFailureRate: number | null;
  guardrailInterceptionRate: number | null;
}

export interface Report extends ReportMetrics {
  firstAt: string | null;
  lastAt: string | null;
  /** Sorted by tokens, then by runs, descending. A `null` name groups the runs without a value. */
  by: Record<Dimension, (ReportMetrics & { name: string | null })[]>;
  /** The number of distinct names per dimension, which may exceed the rows in `by`. */
  distinct: Record<Dimension, number>;
  /** The time series of runs, by start time. Empty intervals are omitted. */
  series: { intervalMs: number; points: (ReportMetrics & { at: string })[] };
  /** Usage in the UTC day and month in which the time range ends, highest budget ratio first. */
  budgets: {
    day: string;
    month: string;
    distinct: number;
    overBudget: number;
    users: UserBudgetStatus[];
  };
}

const computeRate = (count: number, total: number): number | null =>
  total > 0 ? count / total : null;

export function addRates(counts: ReportCounts): ReportMetrics {
  const tokens = (counts.inputTokens ?? 0) + (counts.outputTokens ?? 0);
  return {
    ...counts,
    failureRate: computeRate(counts.failed, counts.runs),
    wastedTokenShare: computeRate(counts.failedTokens + counts.repeatedTokens, tokens),
    toolFailureRate: computeRate(counts.toolFailures, counts.toolCalls),
    guardrailInterceptionRate: computeRate(
      counts.guardrailInterceptions,
      counts.guardrailDecisions,
    ),
  };
}
