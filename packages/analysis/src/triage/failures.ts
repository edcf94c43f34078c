// Classifies the failure of a single step, and determines whether the run recovered from it.
import type { Step, StepError, StepSequence } from './evidence.ts';
import type { CauseKind } from './result.ts';

export interface Failure {
  kind: CauseKind;
  subject: string | null;
  /** The failing step, if any. */
  step?: Step | undefined;
  error?: StepError | null;
}

const TRUNCATION_REASON_PATTERN = /^(length|max_(output_)?tokens|incomplete)$/i;
const OVERFLOW_REASON_PATTERN = /^model_context_window_exceeded$/;
const FILTER_REASON_PATTERN =
  /^(content[_-]filter(ed)?|refusal|guardrail_intervened|safety|prohibited_content|blocklist|spii)$/i;
const OVERFLOW_CODE_PATTERN = /context_(length|window)|request_too_large/i;
const RATE_LIMIT_PATTERN = /rate_?limit|throttl|too_?many_?requests/i;
// OpenAI returns this code with status 429, but it is not a transient rate limit.
const QUOTA_ERROR_CODE = 'insufficient_quota';
const INVALID_ARGUMENTS_PATTERN = /Invalid(Tool)?(Input|Argument)|ToolInput|ToolArgument/;

export const VALIDATION_ERROR_PATTERN: RegExp = /Zod|Vali(dation)?Error/;

export const hasFailed = ({ status }: Step): boolean =>
  status === 'failed' || status === 'timed_out';

export const isToolLike = ({ kind }: Step): boolean => kind !== 'model' && kind !== 'guardrail';

const hasFinishReason = (step: Step, pattern: RegExp): boolean =>
  step.finishReasons.some((finishReason) => pattern.test(finishReason));

export const isTruncated = (step: Step): boolean =>
  hasFinishReason(step, TRUNCATION_REASON_PATTERN);

function classifyModelFailure(step: Step): CauseKind | undefined {
  if (hasFinishReason(step, OVERFLOW_REASON_PATTERN)) return 'context_overflow';
  if (isTruncated(step)) return 'cut_off';
  if (hasFinishReason(step, FILTER_REASON_PATTERN)) return 'guardrail';
  if (!hasFailed(step)) return undefined;
  const { type, code, httpStatus } = step.error ?? {};
  const typeAndCode = `${type} ${code}`;
  if (code === QUOTA_ERROR_CODE) return 'provider_error';
  if (httpStatus === 429 || RATE_LIMIT_PATTERN.test(typeAndCode)) return 'rate_limit';
  return step.contextOverflow || httpStatus === 413 || OVERFLOW_CODE_PATTERN.test(typeAndCode)
    ? 'context_overflow'
    : 'provider_error';
}

function classifyToolFailure(step: Step): CauseKind | undefined {
  if (step.status === 'timed_out') return 'tool_timeout';
  if (step.argumentsValid === false) return 'invalid_arguments';
  if (step.status !== 'failed') return undefined;
  const type = step.error?.type ?? '';
  const isValidationError =
    step.kind === 'tool' &&
    (INVALID_ARGUMENTS_PATTERN.test(type) || VALIDATION_ERROR_PATTERN.test(type));
  return isValidationError && step.argumentsValid === null ? 'invalid_arguments' : 'tool_error';
}

export function getStepFailure(step: Step): Failure | undefined {
  let kind: CauseKind | undefined;
  if (step.kind === 'model') kind = classifyModelFailure(step);
  else if (step.kind !== 'guardrail') kind = classifyToolFailure(step);
  else if (step.status === 'blocked' || hasFailed(step)) kind = 'guardrail';
  return kind && { kind, subject: step.name, step, error: step.error };
}

export const getErrorKey = ({ type, template }: StepError): string => `${type} ${template}`;

export const isSameStep = (left: Step, right: Step): boolean =>
  left.name === right.name && left.kind === right.kind;

/**
 * Returns the failures that the run did not recover from. A later success of the same tool is a
 * recovery if it is a retry or follows a model call. Otherwise it is a parallel call.
 */
export function findUnrecoveredFailures({ steps }: StepSequence): Failure[] {
  const failures: Failure[] = [];
  // These variables describe the steps after the current one.
  let hasModelSuccess = false;
  const successesByTool = new Map<
    string,
    { hasRetry: boolean; argumentsHashes: Set<string | null> }
  >();
  const succeededAfterModel = new Set<string>();
  const replacedTools = new Set<string>();

  function isRecovered(step: Step): boolean {
    if (step.kind === 'model') return hasModelSuccess;
    if (replacedTools.has(step.name) || succeededAfterModel.has(step.name)) return true;
    const laterSuccess = successesByTool.get(step.name);
    return (
      laterSuccess !== undefined &&
      (step.kind !== 'tool' ||
        laterSuccess.hasRetry ||
        step.argumentsValid === false ||
        (step.argumentsHash !== null && laterSuccess.argumentsHashes.has(step.argumentsHash)))
    );
  }

  for (const step of steps.toReversed()) {
    const failure = getStepFailure(step);
    if (failure && !isRecovered(step)) failures.push(failure);
    if (step.kind === 'model') {
      hasModelSuccess ||= !failure && step.status === 'completed';
      for (const name of successesByTool.keys()) succeededAfterModel.add(name);
      successesByTool.clear();
    } else if (!failure && step.status === 'completed') {
      if (step.replaces) replacedTools.add(step.replaces);
      const calls = successesByTool.get(step.name) ?? {
        hasRetry: false,
        argumentsHashes: new Set(),
      };
      successesByTool.set(step.name, calls);
      calls.hasRetry ||= step.attempts > 1;
      calls.argumentsHashes.add(step.argumentsHash);
    }
  }
  return failures.reverse();
}
