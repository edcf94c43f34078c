import type { Attributes } from '@opentelemetry/api';
import { asCount, isObject, tryRead } from '@spanglass/protocols';
import { hashErrorTemplate } from '@spanglass/redaction';
import { Attr } from '@spanglass/semconv';
import { getErrorCode, getErrorName } from './error-identifiers.ts';
import { getSharedState } from './shared-state.ts';
import { extractStackFrames } from './stack-frames.ts';
import { asLabel } from './attribute-values.ts';

/** `cancelled` and `paused` end an operation early, but do not count as errors. */
export type FailureKind = 'error' | 'timeout' | 'cancelled' | 'paused';

export interface Failure {
  kind: FailureKind;
  error: unknown;
}

export const isError = (failure: Failure | undefined): boolean =>
  failure?.kind === 'error' || failure?.kind === 'timeout';

const TIMEOUT_NAME = /Time(d)?Out(Error|Exception)?$/i;
const TIMEOUT_CODE =
  /^(ETIMEDOUT|ESOCKETTIMEDOUT|ECONNABORTED|UND_ERR_\w+_TIMEOUT|DEADLINE_EXCEEDED)$/;
// Most providers report a context overflow as a generic HTTP 400, so only the message identifies
// it.
const CONTEXT_OVERFLOW =
  /(prompt|input) is too long|maximum context length|exceeds? (the )?(model's )?context (window|limit|length)|input token count.{0,30} exceeds|too many input tokens/i;
const ABORT_NAME =
  /^(AbortError|APIUserAbortError|CanceledError|ModelAbortError|GraphDrained|ResponseAborted)$/;
// LangGraph's `interrupt()` throws through the application's own tools and agents.
const PAUSE_NAME = /^(Graph|Node)Interrupt$/;
const MAX_CAUSES = 5;

// An SDK's abort error may omit the reason, so the kind that a call derives from its signal is
// stored for the enclosing operations.
const markedFailureKinds = getSharedState('verdicts', () => new WeakMap<object, FailureKind>());

/**
 * Makes `classifyError()` return `kind` for `error` in every operation that it propagates through.
 */
export function markFailure(error: unknown, kind: FailureKind): Failure {
  if (isObject(error)) markedFailureKinds.set(error, kind);
  return { kind, error };
}

export function getCauseChain(error: unknown): Record<PropertyKey, unknown>[] {
  const chain = [];
  for (let cause = error; isObject(cause) && chain.length < MAX_CAUSES; cause = cause.cause)
    chain.push(cause);
  return chain;
}

function getFailureKind(error: unknown): FailureKind {
  const chain = getCauseChain(error);
  const markedKind = chain.map((cause) => markedFailureKinds.get(cause)).find(Boolean);
  if (markedKind) return markedKind;
  const isTimeoutError = (cause: Record<PropertyKey, unknown>): boolean =>
    TIMEOUT_NAME.test(getErrorName(cause)) ||
    (typeof cause.code === 'string' && TIMEOUT_CODE.test(cause.code));
  if (chain.some(isTimeoutError)) return 'timeout';
  const name = getErrorName(error);
  if (PAUSE_NAME.test(name)) return 'paused';
  return ABORT_NAME.test(name) ? 'cancelled' : 'error';
}

/** Classifies an aborted `signal` as a timeout or a cancellation, by its `reason`. */
export function classifyAbort(signal: AbortSignal | null | undefined): Failure {
  const isTimeout = tryRead(() => getFailureKind(signal?.reason)) === 'timeout';
  return { kind: isTimeout ? 'timeout' : 'cancelled', error: signal?.reason };
}

// LangChain and LangGraph throw a plain `Error` with one of these messages.
const hasAbortMessage = (error: unknown): boolean =>
  /^Abort(ed|Error)?$/.test(tryRead(() => getErrorMessage(error)) ?? '');

/** Classifies the thrown value `error`. `signal` is the caller's abort signal, if any. */
export function classifyError(error: unknown, signal?: AbortSignal | null): Failure {
  const kind = tryRead(() => getFailureKind(error)) ?? 'error';
  if (!signal?.aborted) return { kind, error };
  const abortKind = classifyAbort(signal).kind;
  // After a timeout, an SDK may throw the error of its last attempt instead of `signal.reason`.
  const isCausedBySignal =
    kind === 'cancelled' ||
    error === signal.reason ||
    tryRead(() => getCauseChain(error).some(({ cause }) => cause === signal.reason)) ||
    hasAbortMessage(error) ||
    (kind === 'error' && abortKind === 'timeout');
  return isCausedBySignal ? markFailure(error, abortKind) : { kind, error };
}

export function getErrorMessage(error: unknown): string | undefined {
  const message = isObject(error) ? error.message : error;
  return typeof message === 'string' && message !== '' ? message : undefined;
}

function findErrorCode(error: unknown): string | undefined {
  for (const cause of getCauseChain(error)) {
    const code = getErrorCode(cause);
    if (code) return asLabel(code);
  }
  return undefined;
}

export function getHttpStatus(error: unknown): number | undefined {
  if (!isObject(error)) return undefined;
  const { status, statusCode, $metadata, response } = error;
  const nestedStatus = isObject($metadata)
    ? $metadata.httpStatusCode
    : isObject(response)
      ? response.status
      : undefined;
  const code = asCount(status) ?? asCount(statusCode) ?? asCount(nestedStatus);
  return code !== undefined && code >= 100 && code < 600 ? code : undefined;
}

export function getErrorType({ kind, error }: Failure): string {
  return kind === 'timeout' ? 'timeout' : (asLabel(tryRead(() => getErrorName(error))) ?? '_OTHER');
}

function getStackFrames(error: unknown): string | undefined {
  if (!isObject(error) || typeof error.stack !== 'string') return undefined;
  return extractStackFrames(error.stack, getErrorMessage(error));
}

export interface ErrorDetails {
  attributes: Attributes;
  /** For the `exception` event. */
  exception: Attributes;
  /** The unredacted error message, which counts as content. */
  message?: string;
}

export function describeError(failure: Failure): ErrorDetails {
  const { error } = failure;
  const message = tryRead(() => getErrorMessage(error));
  return {
    attributes: {
      [Attr.errorType]: getErrorType(failure),
      [Attr.errorCode]: tryRead(() => findErrorCode(error)),
      [Attr.httpStatus]: tryRead(() => getHttpStatus(error)),
      [Attr.errorTemplateHash]: message && hashErrorTemplate(message),
      [Attr.contextOverflow]: CONTEXT_OVERFLOW.test(message?.slice(0, 1000) ?? '') || undefined,
    },
    exception: {
      [Attr.exceptionType]: getErrorType({ kind: 'error', error }),
      [Attr.exceptionStack]: tryRead(() => getStackFrames(error)),
    },
    message,
  };
}
