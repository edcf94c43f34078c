// Detects anomalies in runs with the outcome `ok`.
import { computeMedian, countBy, groupBySize } from '../aggregation.ts';
import type { AgentBaseline, Evidence, Step, StepSequence } from './evidence.ts';
import { findUnrecoveredFailures, hasFailed, isToolLike } from './failures.ts';
import type { Anomaly } from './result.ts';

export const DETOUR_FACTOR = 3;
/** The minimum number of successful runs for an agent's baseline. */
export const MIN_BASELINE_RUNS = 5;

export function summarizeRuns(runs: readonly StepSequence[]): { count: number; runIds: string[] } {
  return { count: runs.length, runIds: runs.map((run) => run.runId) };
}

const findEmptyResultStep = ({ steps }: StepSequence): Step | undefined =>
  steps.findLast((step) => step.resultEmpty && !step.sideEffect && step.kind !== 'memory');

/** Returns the agents whose answer is usually empty even when their tools return results. */
export function findAgentsWithoutOutput(
  successfulSample: readonly StepSequence[],
): Set<string | null> {
  const runsWithResults = successfulSample.filter((run) => !findEmptyResultStep(run));
  const agentGroups = [...Map.groupBy(runsWithResults, (run) => run.agent)].filter(
    ([, runs]) => countBy(runs, (run) => run.answerEmpty) > runs.length / 2,
  );
  return new Set(agentGroups.map(([agent]) => agent));
}

export function findSilentFailures(emptyAnswerRuns: readonly StepSequence[]): Anomaly[] {
  return groupBySize(emptyAnswerRuns, (run) => findEmptyResultStep(run)?.name).map((runs) => ({
    kind: 'silent_failure',
    subject: findEmptyResultStep(runs[0])?.name ?? null,
    ...summarizeRuns(runs),
  }));
}

export function findSideEffectsAfterFailure(successfulRuns: readonly StepSequence[]): Anomaly[] {
  const matches = successfulRuns.flatMap((run) => {
    const failure = run.steps.some(hasFailed)
      ? findUnrecoveredFailures(run).find(({ step }) => step && isToolLike(step) && hasFailed(step))
          ?.step
      : undefined;
    const sideEffect =
      failure &&
      run.steps
        .slice(run.steps.indexOf(failure))
        .find(
          (step) => step.sideEffect && step.status === 'completed' && step.name !== failure.name,
        );
    return failure && sideEffect
      ? [{ run, subject: sideEffect.name, failedTool: failure.name }]
      : [];
  });
  return groupBySize(matches, ({ subject, failedTool }) => `${subject}\n${failedTool}`).map(
    (group) => ({
      kind: 'side_effect_after_failure',
      subject: group[0].subject,
      ...summarizeRuns(group.map(({ run }) => run)),
      failedTool: group[0].failedTool,
    }),
  );
}

function isDetour({ tokens, steps }: StepSequence, baseline: AgentBaseline): boolean {
  const exceedsBaseline = (value: number | null, baselineValue: number | null): boolean =>
    Boolean(baselineValue && value && value >= DETOUR_FACTOR * baselineValue);
  return exceedsBaseline(tokens, baseline.tokens) || exceedsBaseline(steps.length, baseline.steps);
}

export function findDetours(
  successfulRuns: readonly StepSequence[],
  { agentBaselines }: Evidence,
): Anomaly[] {
  const byAgent = Map.groupBy(successfulRuns, (run) => run.agent);
  return agentBaselines.flatMap((baseline): Anomaly[] => {
    // Runs without an agent are unrelated to each other, so they have no baseline.
    if (baseline.agent === null || baseline.runs < MIN_BASELINE_RUNS) return [];
    const runs = (byAgent.get(baseline.agent) ?? []).filter((run) => isDetour(run, baseline));
    if (runs.length === 0) return [];
    return [
      {
        kind: 'detour',
        subject: baseline.agent,
        ...summarizeRuns(runs),
        tokens: computeMedian(runs.map((run) => run.tokens)),
        steps: computeMedian(runs.map((run) => run.steps.length)) ?? 0,
        runsWithPartialTokens: countBy(runs, (run) => run.partial || run.callsWithoutUsage > 0),
        usualTokens: baseline.tokens,
        usualSteps: baseline.steps,
      },
    ];
  });
}
