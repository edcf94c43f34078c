import type { RunOutcome, ToolStatus } from '@spanglass/semconv';

/** Null means unknown. Input tokens include cached tokens, and output tokens include reasoning. */
export interface Usage {
  inputTokens: number | null;
  outputTokens: number | null;
  cacheReadTokens: number | null;
  cacheWriteTokens: number | null;
  reasoningTokens: number | null;
  /** The cost of the priced calls only. */
  costUsd: number | null;
}

export interface StoredErrorMetadata {
  errorType: string | null;
  errorCode: string | null;
  errorTemplate: string | null;
  httpStatus: number | null;
}

/** A row of the view `runs`. */
export interface Run extends Usage, StoredErrorMetadata {
  /** For a third-party agent, its span id. For calls outside any run, their trace id. */
  runId: string;
  traceId: string | null;
  traceIds: string[];
  rootSpanId: string | null;
  startedAt: string;
  lastSeenAt: string;
  /** `running`: the run has not ended, and has been idle for less than `unfinishedMinutes`. */
  outcome: RunOutcome | 'running';
  failed: boolean;
  service: string | null;
  agent: string | null;
  agentVersion: string | null;
  userId: string | null;
  conversationId: string | null;
  taskId: string | null;
  feature: string | null;
  inputHash: string | null;
  durationMs: number | null;
  modelMs: number;
  toolMs: number;
  ownMs: number | null;
  /** The response models, or the request model for a call without a response. */
  models: string[];
  requestedModels: string[];
  modelCalls: number;
  modelErrors: number;
  unpricedCalls: number;
  /** The number of model calls with missing or incomplete usage, which the token totals omit. */
  callsWithoutUsage: number;
  /** A lower bound on the number of missing spans. Null if the run reported no count. */
  missingSpans: number | null;
  /** Whether spans are missing, in which case each total is a lower bound. */
  partial: boolean;
  toolCalls: number;
  toolFailures: number;
  /** The tool calls that the run reported, including requested calls that were not executed. */
  tools: { name: string; status: ToolStatus; count: number }[];
  answerSize: number | null;
  answerEmpty: boolean | null;
}
