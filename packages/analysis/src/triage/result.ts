// The result of triage, which is the output of `spanglass triage --json`.
import type { Evidence, ModelPeriod, Step, StepError } from './evidence.ts';

export type CauseKind =
  | 'tool_error'
  | 'tool_timeout'
  | 'invalid_arguments'
  | 'provider_error'
  | 'rate_limit'
  | 'context_overflow'
  | 'cut_off'
  | 'loop'
  | 'limit'
  | 'guardrail'
  | 'crash'
  | 'application_error';

export type StepName = Pick<Step, 'kind' | 'name'>;

/** The fraction `count / of`, in runs. */
export interface Ratio {
  count: number;
  of: number;
}

export interface Example {
  runId: string;
  traceId: string;
  /** The span id of the relevant step. */
  spanId: string | null;
}

export interface ErrorSample extends StepError {
  /** `null` unless content is stored. */
  message: string | null;
  example: Example;
}

export type Factor =
  | 'argument'
  | 'answering_model'
  | 'agent_version'
  | 'prompt_version'
  | 'tools_version'
  | 'policy_version'
  | 'user'
  | 'feature'
  | 'service'
  | 'input'
  | 'time_window';

/** A factor value that is significantly more frequent in a cause's runs than in successful runs. */
export interface Pattern {
  factor: Factor;
  /** The tool, requested model or guardrail that the factor belongs to. */
  subject: string | null;
  /** An argument's name. */
  field: string | null;
  /** A hash for an argument, an input, a prompt or tool definitions. `from/to` for a time window. */
  value: string;
  /** The argument value as JSON, if content is stored. */
  valueText: string | null;
  failed: Ratio;
  good: Ratio;
  /** The p-value of Fisher's exact test, corrected for all tests on all causes. */
  pValue: number;
  example: Example;
  /** Confounded factors, which select nearly the same runs. */
  coincidesWith: Pattern[];
}

export interface Cause {
  /** Stable across stores and time ranges. */
  id: string;
  kind: CauseKind;
  /**
   * The responsible tool, model, guardrail or limit. For a crash or an application error, the
   * agent.
   */
  subject: string | null;
  count: number;
  /** The number of runs with missing spans, which may include the causal step. */
  partialRuns: number;
  /** Oldest first. */
  runIds: string[];
  /** The span id of the first failing step of each of `runIds`. */
  spanIds: (string | null)[];
  firstAt: string;
  lastAt: string;
  /** The most frequent error of the causal step. */
  error: ErrorSample | null;
  /** The most frequent error that the runs ended with, if it differs from `error`. */
  runError: ErrorSample | null;
  /** The most frequent first failing step, and its most frequent 1-based position in the run. */
  firstBadStep: (StepName & { position: number; runs: number }) | null;
  /** The most frequent steps before it, or at the end of the run if there is no causal step. */
  before: { steps: StepName[]; runs: number };
  /** The number of runs that retried the step, and the total number of retries. */
  retries: { runs: number; total: number };
  /** The tool that these runs called repeatedly, and the median call count. */
  repeated: { tool: string; calls: number; runs: number } | null;
  /** `uncertain` calls timed out or were interrupted, so their side effect may have occurred. */
  sideEffects: { tool: string; runs: number; completed: number; uncertain: number }[];
  /** Counts only runs with an input hash. `null` if there are none. */
  sameInput: { succeededElsewhere: number; alwaysFailed: number; triedOnce: number } | null;
  /** Most significant first. Empty if no pattern was found. */
  patterns: Pattern[];
  comparedWith: { goodRuns: number; factors: number };
  /** Each example has a successful run for comparison, with the same input if one exists. */
  examples: (Example & { goodRunId: string | null })[];
}

interface BaseAnomaly<Kind> {
  kind: Kind;
  /** The name of the tool, agent or requested model. */
  subject: string | null;
  count: number;
  runIds: string[];
}

export interface ToolOutcomes {
  tool: string;
  /** Runs that failed or returned an empty answer. */
  bad: Ratio;
}

export type Anomaly =
  | (BaseAnomaly<'marked_bad'> & { target: 'tool_result' | 'answer'; bad: Ratio })
  | BaseAnomaly<'silent_failure'>
  | (BaseAnomaly<'side_effect_after_failure'> & { failedTool: string })
  | (BaseAnomaly<'detour'> & {
      /**
       * Medians of these runs. `usualTokens` and `usualSteps` cover all successful runs of the
       * agent.
       */
      tokens: number | null;
      steps: number;
      /** The number of these runs whose token total is only a lower bound. */
      runsWithPartialTokens: number;
      usualTokens: number | null;
      usualSteps: number;
    })
  | (BaseAnomaly<'polluted_context'> & {
      unusual: 'size' | 'shape';
      size: number | null;
      usualSize: number | null;
      /** The number of these runs that failed. */
      failed: number;
    })
  | (BaseAnomaly<'wrong_tool_choice'> & {
      alike: 'input' | 'feature';
      worse: ToolOutcomes;
      better: ToolOutcomes;
      pValue: number;
    })
  /** `count` is the number of runs with the newer model. `runIds` contains only the first. */
  | (BaseAnomaly<'drift'> & { before: ModelPeriod; after: ModelPeriod });

export interface Triage extends Pick<
  Evidence,
  'outcomes' | 'firstAt' | 'lastAt' | 'sampled' | 'partialRuns' | 'callsWithoutUsage'
> {
  runs: number;
  failed: number;
  /** Sorted by run count, descending. The counts sum to `failed`. */
  causes: Cause[];
  suspicious: Anomaly[];
}
