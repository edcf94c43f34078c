import { setImmediate as nextTurn } from 'node:timers/promises';
import { isNativeError } from 'node:util/types';
import { runInThisContext } from 'node:vm';
import { type Exchange, createMemoryProvider } from '../provider/index.ts';
import { RESPONSE_TEXT, type Case, PROMPT, type Subject } from './subject.ts';

// Instrumentation adds the trace context headers, and the others differ for each request.
const VARYING_HEADERS =
  /^(traceparent|tracestate|baggage|authorization|x-amz-date|amz-sdk-invocation-id|idempotency-key)$/;

function normalizeValue(key: string, value: unknown): unknown {
  if (VARYING_HEADERS.test(key)) return undefined;
  if (!isNativeError(value) && !(value instanceof DOMException)) return value;
  return {
    thrown: value.constructor.name,
    message: value.message,
    status: (value as { status?: unknown }).status,
  };
}

/** Runs `executeCase`, and returns its result, error, unhandled rejections and requests as plain JSON. */
export async function captureBehavior(
  executeCase: () => Promise<unknown>,
  exchanges: Exchange[] = [],
): Promise<Record<string, unknown>> {
  // Under jest, `process` is a copy that gets no events.
  const realProcess = runInThisContext('process') as NodeJS.Process;
  const listeners = realProcess.listeners('unhandledRejection');
  const unhandledRejections: unknown[] = [];
  realProcess
    .removeAllListeners('unhandledRejection')
    .on('unhandledRejection', (error) => unhandledRejections.push(error));
  try {
    const outcome = await executeCase().then(
      (result) => ({ result }),
      (error: unknown) => ({ error }),
    );
    await nextTurn();
    return JSON.parse(
      JSON.stringify({ ...outcome, unhandled: unhandledRejections, exchanges }, normalizeValue),
    );
  } finally {
    realProcess.removeAllListeners('unhandledRejection');
    for (const listener of listeners) realProcess.on('unhandledRejection', listener);
  }
}

/** Runs one case. `prepare` receives the new client, and returns the client to use. */
export function runCase<Client>(
  subject: Subject<Client>,
  { turns = [{ text: RESPONSE_TEXT }], act: executeCase }: Case<Client>,
  prepare: (client: Client) => Client = (client) => client,
): Promise<Record<string, unknown>> {
  const { fetch, exchanges } = createMemoryProvider(turns, subject.format);
  const client = prepare(subject.connect(fetch));
  const { request } = subject;
  const caseContext = {
    client,
    request,
    exchanges,
    call: (signal?: AbortSignal, callRequest = request([PROMPT])) =>
      subject.call(client, callRequest as never, signal),
    stream: (signal?: AbortSignal) => subject.stream(client, request([PROMPT]) as never, signal),
  };
  return captureBehavior(async () => executeCase(caseContext), exchanges);
}
