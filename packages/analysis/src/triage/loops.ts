import { computePercentile, groupBySize } from '../aggregation.ts';
import type { Step, StepSequence } from './evidence.ts';

export interface Loop {
  tool: string;
  /** The calls of that tool, in order. */
  calls: Step[];
}

/** Returns the highest call count of `tool` that is normal for one run of `agent`. */
export type CallBaselineLookup = (agent: string | null, tool: string) => number;

const MIN_IDENTICAL_CALLS = 3;
const MIN_VARIED_CALLS = 5;
/** A loop may cycle through this many tools. */
const MAX_CYCLE_LENGTH = 3;
const BASELINE_QUANTILE = 0.9;

const getToolCalls = ({ steps }: StepSequence): Step[] =>
  steps.filter(({ kind }) => kind === 'tool' || kind === 'retrieval');

export function createCallBaselineLookup(
  successfulRuns: readonly StepSequence[],
): CallBaselineLookup {
  const counts = new Map<string, number[]>();
  for (const run of successfulRuns) {
    for (const [tool, calls] of Map.groupBy(getToolCalls(run), (step) => step.name)) {
      const key = `${run.agent}\n${tool}`;
      if (!counts.get(key)?.push(calls.length)) counts.set(key, [calls.length]);
    }
  }
  const runsByAgent = Map.groupBy(successfulRuns, (run) => run.agent);
  const baselines = new Map<string, number>();
  return (agent, tool) => {
    const key = `${agent}\n${tool}`;
    if (!baselines.has(key)) {
      // Runs that never called the tool count as 0.
      const calls = (runsByAgent.get(agent) ?? []).map((_, index) => counts.get(key)?.[index] ?? 0);
      baselines.set(key, computePercentile(calls, BASELINE_QUANTILE) ?? 0);
    }
    return baselines.get(key) ?? 0;
  };
}

/** Without an arguments hash, calls with the same result size and shape count as identical. */
const getCallKey = (step: Step): string =>
  step.argumentsHash ?? `${step.resultSize} ${step.resultShape}`;

/** Returns the most frequently called of the tools that the run called last. */
export function findMostRepeatedTool(run: StepSequence): Loop | undefined {
  const toolCalls = getToolCalls(run);
  const recentTools = new Set(toolCalls.slice(-MAX_CYCLE_LENGTH).map((step) => step.name));
  const byTool = groupBySize(toolCalls, (step) => (recentTools.has(step.name) ? step.name : null));
  const maxCallCount = byTool[0]?.length ?? 0;
  // A cycle is named after its first tool, regardless of where it was interrupted.
  const firstCall = toolCalls.find((step) =>
    byTool.some(
      (calls) =>
        calls[0] === step && calls.length >= Math.max(maxCallCount - 1, Math.min(maxCallCount, 2)),
    ),
  );
  return (
    firstCall && {
      tool: firstCall.name,
      calls: toolCalls.filter((step) => step.name === firstCall.name),
    }
  );
}

export function findLoop(run: StepSequence, getCallBaseline: CallBaselineLookup): Loop | undefined {
  const completedTools = getToolCalls(run).flatMap((step) =>
    step.status === 'completed' ? step.name : [],
  );
  const repeatCount = completedTools.length - new Set(completedTools).size;
  const loop = repeatCount >= MIN_IDENTICAL_CALLS - 1 ? findMostRepeatedTool(run) : undefined;
  const calls = loop?.calls.filter((step) => step.status === 'completed') ?? [];
  if (!loop || calls.length <= getCallBaseline(run.agent, loop.tool)) return undefined;
  // Parallel calls from a single model turn are not a loop.
  const stepsSinceFirstCall = run.steps.slice(run.steps.indexOf(calls[0] as Step));
  const turnCount = stepsSinceFirstCall.filter((step) => step.kind === 'model').length;
  const identicalCount = groupBySize(calls, getCallKey)[0]?.length ?? 0;
  const isLoop =
    (identicalCount >= MIN_IDENTICAL_CALLS &&
      (turnCount > 1 || calls[0]?.argumentsHash || identicalCount >= MIN_VARIED_CALLS)) ||
    (calls.length >= MIN_VARIED_CALLS && turnCount >= MIN_VARIED_CALLS - 1);
  return isLoop ? loop : undefined;
}
