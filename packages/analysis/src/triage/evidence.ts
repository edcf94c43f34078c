// The input of triage. It contains no captured content, and `null` means unknown.
import type { RunOutcome } from '@spanglass/semconv';

export interface StepError {
  type: string | null;
  code: string | null;
  /** A hash of the message without its ids and numbers. */
  template: string | null;
  httpStatus: number | null;
}

export interface Step {
  spanId: string;
  /** Unix time in milliseconds. */
  endedAt: number;
  kind: 'model' | 'tool' | 'retrieval' | 'memory' | 'guardrail';
  /** The requested model, or the name of the tool, data source or guardrail. */
  name: string;
  /**
   * `blocked` includes `quarantined`. `pending` includes a call whose process exited before it
   * ended.
   */
  status: 'completed' | 'failed' | 'timed_out' | 'blocked' | 'skipped' | 'pending';
  error: StepError | null;
  /** For a model, the number of HTTP attempts in the call. For a tool, the attempt number. */
  attempts: number;
  contextOverflow: boolean;
  answeringModel: string | null;
  finishReasons: readonly string[];
  /** The hash of a model's system prompt, or a guardrail's policy version. */
  version: string | null;
  toolsHash: string | null;
  sideEffect: boolean;
  replaces: string | null;
  argumentsValid: boolean | null;
  argumentsHash: string | null;
  /** A JSON object that maps each argument name to a hash of its value. */
  argumentHashes: string | null;
  resultSize: number | null;
  resultShape: string | null;
  resultEmpty: boolean;
}

/** A run with its steps, sorted by end time. */
export interface StepSequence {
  runId: string;
  traceId: string;
  rootSpanId: string | null;
  /** Unix time in milliseconds. */
  startedAt: number;
  outcome: RunOutcome | 'running';
  failed: boolean;
  /** Whether the run is in the uniform random sample. Only sampled runs are used as controls. */
  sampled: boolean;
  service: string | null;
  agent: string | null;
  agentVersion: string | null;
  userId: string | null;
  feature: string | null;
  inputHash: string | null;
  tokens: number | null;
  callsWithoutUsage: number;
  /** Some of its spans are missing, so `steps` and `tokens` may be incomplete. */
  partial: boolean;
  answerEmpty: boolean;
  error: StepError;
  /** The id of the span whose error the run's error rethrows, wraps or quotes. */
  errorOrigin: string | null;
  /** The name of the limit that stopped the run. */
  limit: string | null;
  /** In a failed run: a tool that the model requested and that was never executed. */
  unansweredTool: string | null;
  steps: Step[];
}

/** The medians of an agent's successful runs, excluding partial totals. */
export interface AgentBaseline {
  agent: string | null;
  runs: number;
  tokens: number | null;
  steps: number;
}

/** Metrics of the runs with one pair of requested model and response model. */
export interface ModelPeriod {
  requestedModel: string;
  answeringModel: string;
  firstAt: string;
  lastAt: string;
  runs: number;
  failed: number;
  medianTokens: number | null;
  /** The runs that `medianTokens` excludes, because their total omits calls. */
  runsWithPartialTokens: number;
  medianDurationMs: number | null;
  exampleRunId: string;
}

export interface Evidence {
  /** The number of runs with each outcome. */
  outcomes: Partial<Record<StepSequence['outcome'], number>>;
  firstAt: string | null;
  lastAt: string | null;
  /** Runs with missing spans. */
  partialRuns: number;
  callsWithoutUsage: number;
  /** All failed runs, all anomaly candidates, and the random sample. */
  stepSequences: StepSequence[];
  /** Whether the sample is a proper subset of the runs. */
  sampled: boolean;
  agentBaselines: AgentBaseline[];
  modelPeriods: ModelPeriod[];
  /**
   * A successful run id for each input that the same agent also failed on, keyed by
   * `getInputKey()`.
   */
  successfulRunByInput: ReadonlyMap<string, string>;
}
