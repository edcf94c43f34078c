// The input and the `--json` output of `spanglass compare`. `null` means unknown.

/** The metrics of one finished run. */
export interface RunSample {
  failed: boolean;
  /** The run or any of its calls timed out, even if the run recovered. */
  timedOut: boolean;
  tokens: number | null;
  costUsd: number | null;
  toolCalls: number;
  sideEffects: number;
  durationMs: number | null;
  callsWithoutUsage: number;
  unpricedCalls: number;
  /** Some of its spans are missing. */
  partial: boolean;
  /** For a check, 1 is the worst score. For a human score, 1 is the best. */
  scores: readonly { name: string; isHumanScore: boolean; score: number }[];
}

export interface CompareOptions {
  /**
   * Keyed by measure group or score name. `null` reports a measure but excludes it from the gate.
   */
  thresholds?: ReadonlyMap<string, number | null> | undefined;
  minRuns?: number | undefined;
}

export type MeasureVerdict =
  | 'regression'
  | 'too_little_data'
  /** Significantly worse, but within the threshold. */
  | 'within_threshold'
  /** Higher only because fewer runs fail, and so fewer stop early. */
  | 'follows_fix'
  | 'no_clear_change'
  | 'better'
  /** Lower among the complete runs, but some runs have only a partial total. */
  | 'partial'
  | 'not_compared'
  | 'off';

export type Unit = 'share' | 'score' | 'tokens' | 'usd' | 'calls' | 'ms';

export interface MeasureSide {
  value: number | null;
  /** The number of runs with a known value. */
  runs: number;
  /** The number of runs excluded because their total omits calls. */
  excludedRuns: number;
}

export interface MeasureResult {
  name: string;
  /** The key of its threshold. */
  group: string;
  unit: Unit;
  higherIsBetter: boolean;
  baseline: MeasureSide;
  candidate: MeasureSide;
  /** The candidate's value minus the baseline's. */
  change: number | null;
  /** The one-sided 95% confidence bound on `change`, in the worse direction. */
  worstChange: number | null;
  /** The threshold, converted to `unit`. */
  allowedChange: number | null;
  /** One-sided, for the direction of the change, and corrected for the number of measures. */
  pValue: number | null;
  verdict: MeasureVerdict;
}

export interface Gate {
  verdict: 'pass' | 'regression' | 'too_little_data';
  minRuns: number;
  measures: MeasureResult[];
}

/** Selects runs by agent version or by start time range. */
export interface RunSelector {
  version?: string | undefined;
  since?: Date | undefined;
  until?: Date | undefined;
}

export interface SideSummary {
  version: string | null;
  runs: number;
  /** Greater than `runs` if only the newest runs were compared. */
  matchingRuns: number;
  /** Runs with missing spans. */
  partialRuns: number;
  callsWithoutUsage: number;
  unpricedCalls: number;
  firstAt: string | null;
  lastAt: string | null;
  agents: string[];
}

export interface Comparison extends Gate {
  baseline: SideSummary;
  candidate: SideSummary;
}
