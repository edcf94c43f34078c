// Aggregates the runs of one cause.
import { computeMedian, countBy, groupBySize, sumBy } from '../aggregation.ts';
import type { Diagnosis } from './diagnose.ts';
import type { Evidence, Step, StepError, StepSequence } from './evidence.ts';
import { getErrorKey, getStepFailure, isSameStep } from './failures.ts';
import type { CauseGroup } from './group-causes.ts';
import type { Cause, ErrorSample, StepName } from './result.ts';

const MAX_PRECEDING_STEPS = 3;
const MAX_EXAMPLES = 3;

const toStepName = ({ kind, name }: Step): StepName => ({ kind, name });
const getStepKey = ({ kind, name }: Step): string => `${kind} ${name}`;

/** Returns the causal step, preceded by its consecutive failed attempts. */
function getAttempts({ run, step, kind }: Diagnosis): Step[] {
  if (!step) return [];
  if (kind === 'loop' || !getStepFailure(step)) return [step];
  const matchingSteps = run.steps.filter((otherStep) => isSameStep(otherStep, step));
  const stepsThroughFailure = matchingSteps.slice(0, matchingSteps.indexOf(step) + 1);
  const attempts = stepsThroughFailure.slice(
    stepsThroughFailure.findLastIndex((otherStep) => !getStepFailure(otherStep)) + 1,
  );
  if (step.kind !== 'tool' || attempts.length < 2) return attempts;
  // First attempts with no model call between them are parallel calls, not retries.
  const turnCounts = countEarlierTurns(run);
  return attempts.filter((attempt, index) => {
    const nextAttempt = attempts[index + 1];
    return (
      !nextAttempt ||
      nextAttempt.attempts > 1 ||
      turnCounts.get(nextAttempt) !== turnCounts.get(attempt)
    );
  });
}

/** For each step, the number of model calls that ended before it. */
function countEarlierTurns({ steps }: StepSequence): Map<Step, number> {
  let turnCount = 0;
  return new Map(steps.map((step) => [step, step.kind === 'model' ? turnCount++ : turnCount]));
}

function countRetries(attempts: Step[]): number {
  return Math.max(0, sumBy(attempts, (step) => (step.kind === 'model' ? step.attempts : 1)) - 1);
}

function summarizeSideEffects(group: CauseGroup): Cause['sideEffects'] {
  const sideEffectCalls = group.flatMap(({ run }) =>
    run.steps.flatMap((step) =>
      step.sideEffect && step.status !== 'failed' && step.status !== 'skipped'
        ? [{ run, step }]
        : [],
    ),
  );
  // Unless the process crashed, a pending call is awaiting approval and has not started.
  const startedCalls = sideEffectCalls.filter(
    ({ step }) => step.status !== 'pending' || group[0].kind === 'crash',
  );
  return groupBySize(startedCalls, ({ step }) => step.name).map((calls) => {
    const completedCount = countBy(calls, ({ step }) => step.status === 'completed');
    return {
      tool: calls[0].step.name,
      runs: new Set(calls.map(({ run }) => run)).size,
      completed: completedCount,
      uncertain: calls.length - completedCount,
    };
  });
}

function toErrorSample(
  error: StepError | null | undefined,
  run: StepSequence,
  step?: Step,
): ErrorSample | null {
  const { runId, traceId, rootSpanId } = run;
  const example = { runId, traceId, spanId: step?.spanId ?? rootSpanId };
  return error?.type ? { ...error, message: null, example } : null;
}

/** Includes the agent, because a router's success on an input does not apply to another agent. */
export const getInputKey = ({ inputHash, agent }: StepSequence): string | null =>
  inputHash && `${inputHash} ${agent ?? ''}`;

export interface InputHistory extends Pick<Evidence, 'successfulRunByInput'> {
  failedByInput: ReadonlyMap<string | null, readonly StepSequence[]>;
}

function summarizeInputHistory(group: CauseGroup, history: InputHistory): Cause['sameInput'] {
  const inputKeys = group.flatMap(({ run }) => getInputKey(run) ?? []);
  if (inputKeys.length === 0) return null;
  const neverSucceededKeys = inputKeys.filter(
    (inputKey) => !history.successfulRunByInput.has(inputKey),
  );
  const triedOnce = countBy(
    neverSucceededKeys,
    (inputKey) => history.failedByInput.get(inputKey)?.length === 1,
  );
  return {
    succeededElsewhere: inputKeys.length - neverSucceededKeys.length,
    alwaysFailed: neverSucceededKeys.length - triedOnce,
    triedOnce,
  };
}

/** `successfulRuns` is the control group of the cause. */
export function describeCause(
  group: CauseGroup,
  history: InputHistory,
  successfulRuns: readonly StepSequence[],
): Omit<Cause, 'id' | 'patterns' | 'comparedWith'> {
  const runs = group.map((diagnosis) => {
    const { run } = diagnosis;
    const attempts = getAttempts(diagnosis);
    const [firstAttempt] = attempts;
    const index = firstAttempt ? run.steps.indexOf(firstAttempt) : run.steps.length;
    const precedingSteps = run.steps.slice(Math.max(0, index - MAX_PRECEDING_STEPS), index);
    const sameInputRunId = history.successfulRunByInput.get(getInputKey(run) ?? '');
    return {
      ...diagnosis,
      firstAttempt,
      index,
      precedingSteps,
      sameInputRunId,
      retries: countRetries(attempts),
    };
  });
  const [{ kind, subject, run: oldestRun }] = group;
  const agents = new Set(runs.map(({ run }) => run.agent));
  const [topStepGroup] = groupBySize(
    runs,
    ({ firstAttempt }) => firstAttempt && getStepKey(firstAttempt),
  );
  const [topIndexGroup] = groupBySize(topStepGroup ?? [], ({ index }) => String(index));
  const [topPrecedingGroup] = groupBySize(runs, ({ precedingSteps }) =>
    precedingSteps.map(getStepKey).join('\n'),
  );
  const [topErrorGroup] = groupBySize(runs, ({ error }) => error && getErrorKey(error));
  const [runErrorExample] = groupBySize(runs, ({ run }) => getErrorKey(run.error))[0] ?? [];
  const isRethrown =
    runErrorExample?.error &&
    getErrorKey(runErrorExample.error) === getErrorKey(runErrorExample.run.error);
  const [topLoopGroup] = groupBySize(runs, ({ loop }) => loop?.tool);
  const typicalRuns = topErrorGroup ?? topPrecedingGroup ?? [];
  const examples = new Set([
    ...typicalRuns.filter((entry) => entry.sameInputRunId),
    ...typicalRuns,
    ...runs,
  ]);

  return {
    kind,
    subject: subject ?? (agents.size === 1 ? oldestRun.agent : null),
    count: runs.length,
    partialRuns: countBy(runs, ({ run }) => run.partial),
    runIds: runs.map(({ run }) => run.runId),
    spanIds: runs.map(({ firstAttempt }) => firstAttempt?.spanId ?? null),
    firstAt: new Date(oldestRun.startedAt).toISOString(),
    lastAt: new Date((runs.at(-1)?.run ?? oldestRun).startedAt).toISOString(),
    error: topErrorGroup
      ? toErrorSample(topErrorGroup[0].error, topErrorGroup[0].run, topErrorGroup[0].step)
      : null,
    runError:
      runErrorExample && !isRethrown
        ? toErrorSample(runErrorExample.run.error, runErrorExample.run)
        : null,
    firstBadStep:
      topStepGroup && topIndexGroup
        ? {
            ...toStepName(topStepGroup[0].firstAttempt as Step),
            position: topIndexGroup[0].index + 1,
            runs: topStepGroup.length,
          }
        : null,
    before: {
      steps: topPrecedingGroup?.[0].precedingSteps.map(toStepName) ?? [],
      runs: topPrecedingGroup?.length ?? 0,
    },
    retries: {
      runs: countBy(runs, ({ retries }) => retries > 0),
      total: sumBy(runs, ({ retries }) => retries),
    },
    repeated: topLoopGroup
      ? {
          tool: topLoopGroup[0].loop?.tool ?? '',
          calls: computeMedian(topLoopGroup.map(({ loop }) => loop?.calls.length ?? null)) ?? 0,
          runs: topLoopGroup.length,
        }
      : null,
    sideEffects: summarizeSideEffects(group),
    sameInput: summarizeInputHistory(group, history),
    examples: [...examples].slice(0, MAX_EXAMPLES).map(({ run, firstAttempt, sameInputRunId }) => ({
      runId: run.runId,
      traceId: run.traceId,
      spanId: firstAttempt?.spanId ?? null,
      goodRunId:
        sameInputRunId ??
        (
          successfulRuns.find((successfulRun) => successfulRun.feature === run.feature) ??
          successfulRuns[0]
        )?.runId ??
        null,
    })),
  };
}
