// Resolves the replay session of the current call.
import { AsyncLocalStorage } from 'node:async_hooks';
import { context, createContextKey, ROOT_CONTEXT } from '@opentelemetry/api';
import { AsyncLocalStorageContextManager } from '@opentelemetry/context-async-hooks';
import { registerCallInterceptor, getSharedState } from '@spanglass/core';
import { ReplaySession } from './replay-session.ts';
import { withConnectionFilter } from './connection-filter.ts';

const state = getSharedState('replay-sessions', () => ({
  storage: new AsyncLocalStorage<ReplaySession>(),
  running: new Set<ReplaySession>(),
  fetch: undefined as typeof fetch | undefined,
}));

const AMBIGUOUS_SESSION_MESSAGE =
  'A call was made outside the async context of the replays that are running, so it was not run. Run these replays one at a time.';

/** Frameworks upload their own traces in the background, well after a replay has ended. */
const TRACE_UPLOAD_URL_PATTERN =
  /^https:\/\/(api\.openai\.com\/v1\/traces\/|([\w-]+\.)*smith\.langchain\.com\/runs\b)/;

/**
 * Falls back to the running sessions, because a queue or a server loses the async context and its
 * tool calls must still be intercepted.
 */
function getCurrentSession(): ReplaySession | undefined {
  const { storage, running } = state;
  const contextSession = storage.getStore();
  if (contextSession || running.size <= 1) return contextSession ?? running.values().next().value;
  const rejectingSession = new ReplaySession({ steps: [] }, {});
  rejectingSession.onFailure = () =>
    running.forEach((session) => session.rejectCall(AMBIGUOUS_SESSION_MESSAGE));
  return rejectingSession;
}

/** A test may have replaced `fetch` since the last replay. */
function patchFetch(): void {
  const originalFetch = globalThis.fetch;
  if (originalFetch === state.fetch) return;
  const fetchWithSession: typeof fetch = (input, init) => {
    if (TRACE_UPLOAD_URL_PATTERN.test(input instanceof Request ? input.url : String(input)))
      return Promise.resolve(new Response(null, { status: 204 }));
    return (
      getCurrentSession()?.sendRequest(originalFetch, input, init) ?? originalFetch(input, init)
    );
  };
  globalThis.fetch = state.fetch = Object.assign(fetchWithSession, originalFetch);
}

/** Tests usually run without an OpenTelemetry SDK, so no context manager is registered. */
function ensureContextManager(): void {
  const probe = ROOT_CONTEXT.setValue(createContextKey('spanglass.v1.probe'), true);
  if (context.with(probe, () => context.active()) !== probe)
    context.setGlobalContextManager(new AsyncLocalStorageContextManager().enable());
}

/** Async work that `callback` starts stays in `session`, even after `callback` has settled. */
export async function runInSession<Result>(
  session: ReplaySession,
  callback: () => Promise<Result>,
): Promise<Result> {
  registerCallInterceptor('replay', getCurrentSession);
  ensureContextManager();
  patchFetch();
  state.running.add(session);
  try {
    return await state.storage.run(session, () =>
      withConnectionFilter(session.filterConnection, () => context.with(ROOT_CONTEXT, callback)),
    );
  } finally {
    state.running.delete(session);
  }
}
