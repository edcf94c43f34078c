// Attributes each failed run to one failure.
import { countBy } from '../aggregation.ts';
import type { Step, StepSequence } from './evidence.ts';
import {
  type Failure,
  findUnrecoveredFailures,
  getErrorKey,
  getStepFailure,
  hasFailed,
  isToolLike,
  isTruncated,
  VALIDATION_ERROR_PATTERN,
} from './failures.ts';
import { computeFisherLogP } from './fisher.ts';
import { createCallBaselineLookup, findLoop, findMostRepeatedTool, type Loop } from './loops.ts';

export interface Diagnosis extends Failure {
  run: StepSequence;
  loop: Loop | undefined;
}

const MARKED_FAILED = 'MarkedFailed';
const PROGRAMMING_ERROR_PATTERN = /^(Type|Range|Reference|Syntax)Error$/;
const TOOL_FINISH_REASON_PATTERN = /tool|function/;
/**
 * A failure is incidental unless it is more frequent in runs with the same error than in successful
 * runs, at this significance level.
 */
const LOG_INCIDENTAL_ALPHA = Math.log(0.01);

const getFailureKey = ({ kind, subject }: Failure): string => `${kind} ${subject}`;
const getStepsAfter = ({ steps }: StepSequence, step: Step | undefined): Step[] =>
  step ? steps.slice(steps.indexOf(step) + 1) : [];

/** The steps of a run after which a tool, retrieval or memory call completed. */
function findStepsBeforeProgress({ steps }: StepSequence): Set<Step | undefined> {
  const index = steps.findLastIndex((step) => step.status === 'completed' && isToolLike(step));
  return new Set(steps.slice(0, Math.max(index, 0)));
}

/** If the looping tool never succeeded, its failure is the cause instead of the loop. */
function toLoopFailure({ tool, calls }: Loop): Failure {
  const failedCall = calls.findLast(hasFailed);
  const hasNoSuccess = failedCall && !calls.some((step) => step.status === 'completed');
  return (
    (hasNoSuccess && getStepFailure(failedCall)) || { kind: 'loop', subject: tool, step: calls[1] }
  );
}

function toLimitFailure(run: StepSequence): Failure {
  const loop = run.limit === 'repeatedToolCalls' ? findMostRepeatedTool(run) : undefined;
  return loop ? toLoopFailure(loop) : { kind: 'limit', subject: run.limit ?? run.agent };
}

/**
 * Returns the step whose error ended the run. Other instrumentations set no `errorOrigin`, so the
 * fallback compares error keys.
 */
function findErrorOrigin(run: StepSequence): Step | undefined {
  const origin = run.steps.find((step) => step.spanId === run.errorOrigin);
  if (origin || run.error.template === null) return origin;
  return run.steps.findLast(
    (step) => step.error && getErrorKey(step.error) === getErrorKey(run.error),
  );
}

/** Returns the failure that the run's outcome or error identifies directly, if any. */
function findDirectFailure(run: StepSequence): Failure | undefined {
  if (run.outcome === 'unfinished' || run.error.type === 'ProcessExit')
    return {
      kind: 'crash',
      subject: null,
      step: run.steps.find(({ status }) => status === 'pending'),
    };
  if (run.outcome === 'limited' || run.error.type === 'LimitExceededError')
    return toLimitFailure(run);
  const step = findErrorOrigin(run);
  // An aborted tool is the origin of an error only if that error is a timeout.
  if (step?.status === 'skipped') return { kind: 'tool_timeout', subject: step.name, step };
  return step && getStepFailure(step);
}

/** Excludes each failure after which the run made progress and then threw a different error. */
function excludeToleratedFailures(run: StepSequence, failures: Failure[]): Failure[] {
  if (run.error.type === MARKED_FAILED || failures.length === 0) return failures;
  const isProgrammingError = PROGRAMMING_ERROR_PATTERN.test(run.error.type ?? '');
  const stepsBeforeProgress = findStepsBeforeProgress(run);
  const lastTurnIndex = run.steps.findLastIndex(
    (step) => step.status === 'completed' && step.kind === 'model',
  );
  const stepsBeforeTurn = new Set<Step | undefined>(run.steps.slice(0, Math.max(lastTurnIndex, 0)));
  function isTolerated({ kind, step }: Failure): boolean {
    const hasProgress = stepsBeforeProgress.has(step);
    if (kind === 'cut_off') return !isProgrammingError && hasProgress;
    // Parallel calls are not progress. Only a later model call shows that a call was sequential.
    return stepsBeforeTurn.has(step)
      ? isProgrammingError || hasProgress
      : isProgrammingError && hasProgress;
  }
  return failures.filter((failure) => !isTolerated(failure));
}

/** Returns the failures that may have caused an error without an origin, most likely last. */
function findCandidateFailures(run: StepSequence, loop: Loop | undefined): Failure[] {
  const failures = excludeToleratedFailures(run, findUnrecoveredFailures(run));
  const lastStep = run.steps.at(-1);
  const turn = run.steps.findLast((step) => step.kind === 'model');
  const hasFinalResponse =
    lastStep === turn &&
    !turn?.finishReasons.some((reason) => TOOL_FINISH_REASON_PATTERN.test(reason));
  const isProgrammingError = PROGRAMMING_ERROR_PATTERN.test(run.error.type ?? '');
  if (
    loop &&
    !isProgrammingError &&
    (!hasFinalResponse || run.unansweredTool || run.error.type === MARKED_FAILED)
  ) {
    const stepsAfterLoop = new Set([loop.calls.at(-1), ...getStepsAfter(run, loop.calls.at(-1))]);
    const insertIndex = failures.findIndex((failure) => stepsAfterLoop.has(failure.step));
    failures.splice(insertIndex < 0 ? failures.length : insertIndex, 0, toLoopFailure(loop));
  }
  // The application could not parse the arguments, so the tool never started.
  const isParseError =
    run.error.type === 'SyntaxError' || VALIDATION_ERROR_PATTERN.test(run.error.type ?? '');
  if (isParseError && run.unansweredTool && turn && !hasFinalResponse && !getStepFailure(turn))
    failures.push({ kind: 'invalid_arguments', subject: run.unansweredTool, step: turn });
  return failures;
}

/**
 * Attributes a tool failure to the model call that truncated its arguments, or to the nested call
 * whose error it rethrew.
 */
function findRootFailure(run: StepSequence, failure: Failure): Failure {
  const { step, kind } = failure;
  if (step?.kind !== 'tool') return failure;
  const earlierSteps = run.steps.slice(0, run.steps.indexOf(step));
  const nestedStep = earlierSteps.at(-1);
  const isRethrown =
    nestedStep?.error?.template &&
    step.error &&
    nestedStep.kind !== 'tool' &&
    getErrorKey(nestedStep.error) === getErrorKey(step.error);
  const turn = earlierSteps.findLast((earlierStep) => earlierStep.kind === 'model');
  const root = isRethrown
    ? nestedStep
    : kind === 'invalid_arguments' && turn && isTruncated(turn) && turn;
  return (root && getStepFailure(root)) || failure;
}

function countFailures(failuresByRun: readonly Failure[][]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const failures of failuresByRun) {
    for (const key of new Set(failures.map(getFailureKey)))
      counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return counts;
}

/** Returns one diagnosis for each of `failedRuns`, in the same order. */
export function diagnoseRuns(
  failedRuns: readonly StepSequence[],
  successfulRuns: readonly StepSequence[],
): Diagnosis[] {
  const getCallBaseline = createCallBaselineLookup(successfulRuns);
  const cases = failedRuns.map((run) => {
    const loop = findLoop(run, getCallBaseline);
    const failure = findDirectFailure(run);
    return {
      run,
      loop,
      failure,
      candidates: failure ? [] : findCandidateFailures(run, loop),
    };
  });

  const successfulByAgent = Map.groupBy(successfulRuns, (run) => run.agent);
  const unresolvedCases = cases.filter(({ failure }) => !failure);
  for (const [agent, agentCases] of Map.groupBy(unresolvedCases, ({ run }) => run.agent)) {
    const controls = successfulByAgent.get(agent) ?? [];
    const controlCounts = countFailures(controls.map(findUnrecoveredFailures));
    for (const sameErrorCases of Map.groupBy(agentCases, ({ run }) =>
      getErrorKey(run.error),
    ).values()) {
      const occursWithoutCandidate =
        countBy(sameErrorCases, (failedCase) => failedCase.candidates.length === 0) > 0;
      const candidateCounts = countFailures(
        sameErrorCases.map((failedCase) => failedCase.candidates),
      );
      const isCommonInControls = (key: string): boolean =>
        controlCounts.has(key) &&
        computeFisherLogP(
          { count: candidateCounts.get(key) ?? 0, of: sameErrorCases.length },
          { count: controlCounts.get(key) ?? 0, of: controls.length },
        ) > LOG_INCIDENTAL_ALPHA;
      for (const failedCase of sameErrorCases) {
        const stepsBeforeProgress = findStepsBeforeProgress(failedCase.run);
        const isIncidental = (failure: Failure): boolean =>
          isCommonInControls(getFailureKey(failure)) &&
          (occursWithoutCandidate || stepsBeforeProgress.has(failure.step));
        failedCase.failure = failedCase.candidates.findLast((failure) => !isIncidental(failure));
      }
    }
  }

  return cases.map(({ run, loop, failure }) => ({
    ...(failure
      ? findRootFailure(run, failure)
      : { kind: 'application_error', subject: null, error: run.error }),
    run,
    loop,
  }));
}
