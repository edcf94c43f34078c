// The types of the case file format, which docs/guides/regression-testing.md documents.
import type { RunOutcome } from '@spanglass/semconv';

export const CASE_FORMAT = 1;

export interface RecordedError {
  name?: string;
  message?: string;
  code?: string | number;
  /** An HTTP status. */
  status?: number;
  timeout?: boolean;
}

interface BaseStep {
  error?: RecordedError;
  /** The duration of the call, in milliseconds. */
  ms?: number;
}

export interface ModelStep extends BaseStep {
  model: string;
  /** Absent for a chat or a text completion. */
  operation?: 'embeddings' | 'fetch_response';
  /** The calling agent. Absent for the run's root agent. */
  agent?: string;
  /** The response model, if it differs from `model`. */
  answeredBy?: string;
  /** A short hash of the system prompt. */
  promptHash?: string;
  /** A short hash of the tool definitions. */
  toolsHash?: string;
  text?: string;
  toolCalls?: { name: string; arguments?: unknown }[];
  cutOff?: boolean;
  usage?: {
    input: number;
    output: number;
    cacheRead?: number;
    cacheWrite?: number;
    reasoning?: number;
  };
  costUsd?: number;
}

export const CALL_KINDS = ['tool', 'retrieval', 'memory'] as const;
export type CallKind = (typeof CALL_KINDS)[number];

/**
 * A call whose recorded result a replay returns without executing it. One of `tool`, `retrieval`
 * and `memory` holds its name.
 */
export interface CallStep extends BaseStep, Partial<Record<CallKind, string>> {
  /** The memory operation: `search`, `create`, `update`, `upsert` or `delete`. */
  operation?: string;
  /** The tool arguments, or the query text of a search. */
  arguments?: unknown;
  result?: unknown;
  /** The result was not captured, so a replay that needs it fails. */
  missing?: boolean;
  /** The kinds of values that redaction replaced in `result` or `error`. A replay that uses them warns. */
  masked?: string[];
  sideEffect?: boolean;
  /** The call returned a value, not a promise. */
  sync?: boolean;
  /** At least one of these frameworks must be instrumented, or a replay would execute the tool. */
  calledBy?: string[];
}

/** One recorded model, tool, retrieval or memory call. */
export type CaseStep = ModelStep | CallStep;

/** Assertions on a replayed run. An omitted condition is not checked. */
export interface Conditions {
  /** The expected outcome of the run. */
  outcome?: RunOutcome;
  /** Tools or retrievals that must be called in this order. Other calls may occur between them. */
  toolOrder?: string[];
  /** Tools or retrievals that must not be called. */
  neverCalls?: string[];
  /** The maximum number of retries of a failed call with the same arguments, by tool name. */
  maxRetries?: Record<string, number>;
  /** The names of all calls with side effects, in any order. */
  sideEffects?: string[];
  /** The maximum of input plus output tokens. An unknown total fails the condition. */
  maxTokens?: number;
  /** The maximum cost in US dollars. An unknown cost fails the condition. */
  maxCostUsd?: number;
  /** Strings that the answer must contain, compared case-insensitively. */
  answerIncludes?: string[];
  /** Strings that the answer must not contain, compared case-insensitively. */
  answerExcludes?: string[];
}

export interface CaseIds {
  userId?: string;
  conversationId?: string;
  taskId?: string;
}

/** A recorded run with its conditions, as `spanglass case` writes it. */
export interface Case {
  /** The version of the file format. */
  spanglassCase: typeof CASE_FORMAT;
  /** Free text. A replay ignores it. */
  description?: string;
  /** The first argument that `replay()` passes to its callback. */
  input?: unknown;
  /** The messages before `input`, if the agent declared no input. */
  history?: { role: string; content: string }[];
  /** Pseudonyms of the run's user, conversation and task ids. */
  ids?: CaseIds;
  /** The conditions that `assertPasses()` and `toPassCase()` check by default. */
  expect: Conditions;
  /** Metadata and totals of the recorded run. */
  recorded?: {
    run?: string;
    date?: string;
    agent?: string;
    version?: string;
    outcome?: string;
    /** Each guardrail's policy version. */
    policies?: Record<string, string>;
    inputTokens?: number;
    outputTokens?: number;
    costUsd?: number;
  };
  /** Tools that ran without a span. A replay cannot intercept them, so it rejects the case. */
  untracedTools?: string[];
  /** The recorded calls, sorted by start time. */
  steps: CaseStep[];
}

export const isModelStep = (step: CaseStep): step is ModelStep => 'model' in step;

export const getCallKind = (step: CallStep): CallKind =>
  CALL_KINDS.find((kind) => kind in step) ?? 'tool';

export const getCallName = (step: CallStep): string => step[getCallKind(step)] ?? '';

export const formatStepLabel = (step: CaseStep): string =>
  isModelStep(step) ? `model "${step.model}"` : `${getCallKind(step)} "${getCallName(step)}"`;

/** Thrown when a case cannot be built or loaded. The message is meant for the user. */
export class CaseError extends Error {
  override name = 'CaseError';
}
