import { setTimeout as sleep } from 'node:timers/promises';
import { type Case, formatStepLabel, isModelStep, parseCase } from '@spanglass/analysis/cases';
import {
  enabledInstrumentors,
  endDeferredWorkWaits,
  interceptableToolSources,
  findSchemaViolation,
} from '@spanglass/core';
import { loadCase } from './load-case.ts';
import { warnAboutMaskedResults } from './masked-results.ts';
import { optionsSchema, ReplayError, type ReplayOptions } from './replay-options.ts';
import { buildReplayedRun, type ReplayedRun, type Settlement } from './replayed-run.ts';
import { ReplaySession } from './replay-session.ts';
import { runInSession } from './session-context.ts';

/** Starts the agent with the case's input. It must read any stream to its end. */
// oxlint-disable-next-line typescript/no-explicit-any -- the application defines the input type
export type Agent<Answer = unknown> = (input: any, recorded: Case) => Answer | PromiseLike<Answer>;

/** How long to wait for calls that outlive the callback, or for the callback after a rejection. */
const DRAIN_TIMEOUT_MS = 1000;
const LIVE_DRAIN_TIMEOUT_MS = 60_000;

function assertToolsInterceptable({ untracedTools = [], steps }: Case): void {
  if (untracedTools.length > 0)
    throw new ReplayError(
      `A replay cannot intercept ${untracedTools.join(', ')}, which ran without a span. Wrap each in tool() and record the run again, or remove "untracedTools" from the case if they are safe to run.`,
    );
  const isPatched = (name: string): boolean =>
    interceptableToolSources.has(name) && enabledInstrumentors.has(name);
  for (const step of steps) {
    if (isModelStep(step) || !step.calledBy?.length || step.calledBy.some(isPatched)) continue;
    throw new ReplayError(
      `A replay cannot intercept ${formatStepLabel(step)}, because ${step.calledBy.join(' or ')} is not instrumented here. Import the agent before replay() is called. In jest, also pass that package's module to instrument().`,
    );
  }
}

async function waitUntil(isComplete: () => boolean, timeoutMs: number): Promise<void> {
  // Count the sleeps instead of reading the clock, which a test may have faked.
  for (let waitedMs = 0; !isComplete() && waitedMs < timeoutMs; waitedMs += 5) await sleep(5);
}

async function runAgent<Answer>(
  session: ReplaySession,
  startAgent: () => Answer | PromiseLike<Answer>,
): Promise<Settlement<Answer>> {
  let settlement: Settlement<Answer> | undefined;
  await new Promise((resolve) => {
    session.onFailure = resolve;
    void (async () => startAgent())()
      .then(
        (answer) => (settlement = { answer }),
        (error: unknown) => (settlement = { error }),
      )
      .then(resolve);
  });
  const isComplete = (): boolean =>
    settlement !== undefined && session.spanCollector.openSpans.size === 0;
  await waitUntil(
    isComplete,
    session.isLive && !session.failure ? LIVE_DRAIN_TIMEOUT_MS : DRAIN_TIMEOUT_MS,
  );
  if (!isComplete()) endDeferredWorkWaits();
  if (session.failure) throw session.failure;
  if (session.spanCollector.spans.size > 0) return settlement!;
  throw new ReplayError(
    'The replay observed no agent, tool or model call. Its callback must start the agent and wait for it.',
    settlement && 'error' in settlement ? { cause: settlement.error } : undefined,
  );
}

/**
 * Runs `agent` on a case. No tool is executed: each call returns its recorded result. Rejects with
 * a `ReplayError` if a call has no recorded result.
 *
 * @param source A case, or the path or URL of a case file.
 * @param agent Starts the agent with the case's input, and waits for all of its work.
 * @param options Default: recorded model responses, no delays and no network access.
 */
export async function replay<Answer>(
  source: string | URL | Case,
  agent: Agent<Answer>,
  options: ReplayOptions = {},
): Promise<ReplayedRun<Answer>> {
  const validationError = findSchemaViolation(
    optionsSchema,
    JSON.parse(JSON.stringify(options)),
    'an option',
  );
  if (validationError)
    throw new TypeError(`Spanglass: in the options of replay(), ${validationError}`);
  if (typeof agent !== 'function')
    throw new TypeError(
      'Spanglass: the second argument of replay() must be a function that starts the agent.',
    );
  const recording =
    typeof source === 'string' || 'href' in source
      ? loadCase(source)
      : parseCase(JSON.stringify(source), 'this object');
  assertToolsInterceptable(recording);
  const session = new ReplaySession(recording, options);
  const settlement = await runInSession(session, () =>
    runAgent(session, () => agent(recording.input, recording)),
  );
  const run = buildReplayedRun(recording, session, settlement);
  session.rejectCall('This call was made after its replay had ended, so it was not run.');
  warnAboutMaskedResults(run);
  return run;
}
