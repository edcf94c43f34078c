import { context } from '@opentelemetry/api';
import type { Method } from '../patching/wrap-method.ts';
import {
  type ApiPromise,
  isApiPromise,
  observeApiPromise,
  createRejectedApiPromise,
  type ResponseFilter,
} from '../runtime/api-promise.ts';
import { classifyError } from '../runtime/failure.ts';
import { runSafely } from '../runtime/warnings.ts';
import { type Attempt, type HeaderNames, recordResponseHeaders } from './attempts.ts';
import type { ModelCall, RejectedCall } from './model-call.ts';

/** Calls the SDK method `original` in the context of `call`, and ends `call` with its result. */
export function performCall(
  call: ModelCall | RejectedCall | undefined,
  original: Method,
  self: unknown,
  parameters: unknown[],
  observeSdkStream?: (promise: ApiPromise, onData: (stream: unknown) => void) => void,
  filter?: ResponseFilter,
): unknown {
  if (!call) return original.apply(self, parameters);
  if (call.rejection) return createRejectedApiPromise(call.rejection);
  let result: unknown;
  try {
    result = context.with(call.context, original, self, ...parameters);
  } catch (error) {
    call.endWithError(error);
    throw error;
  }
  if (!isApiPromise(result)) return call.observeResult(result);
  runSafely(() => {
    const onData = observeApiPromise(result, call, filter);
    if (call.isStreaming) observeSdkStream?.(result, onData);
  });
  return result;
}

/** Calls `sendRequest`, and records it as one attempt of `call`. */
export function performAttempt<SendResult>(
  call: ModelCall,
  sendRequest: () => SendResult,
  getResponse: (
    result: Awaited<SendResult>,
  ) => Pick<Response, 'status'> & { headers?: Pick<Headers, 'get'> },
  headerNames?: HeaderNames,
): SendResult {
  const attempt: Attempt = { startedAt: performance.now() };
  call.attempts.push(attempt);
  const sendResult = sendRequest();
  Promise.resolve(sendResult).then(
    (result) =>
      runSafely(() => {
        attempt.endedAt = performance.now();
        const { status, headers } = getResponse(result) ?? {};
        attempt.status = status;
        if (headerNames && headers) recordResponseHeaders(call.operation, headers, headerNames);
      }),
    (error: unknown) => {
      attempt.endedAt = performance.now();
      attempt.failure = classifyError(error);
      // If the caller's signal is not aborted, the abort came from the SDK's timeout.
      if (attempt.failure.kind === 'cancelled' && !call.signal?.aborted)
        attempt.failure.kind = 'timeout';
    },
  );
  return sendResult;
}
