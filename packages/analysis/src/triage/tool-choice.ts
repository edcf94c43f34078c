import { countBy, groupBySize } from '../aggregation.ts';
import type { StepSequence } from './evidence.ts';
import { hasFailed } from './failures.ts';
import { computeFisherLogP, LOG_ALPHA, toPValue } from './fisher.ts';
import { MIN_RUNS } from './patterns.ts';
import type { Ratio, Anomaly } from './result.ts';
import { summarizeRuns } from './anomalies.ts';

type SimilarityKey = 'input' | 'feature';

/** A tool that a run called. `contextKey` identifies the agent, request and previous tool. */
interface ToolChoice {
  run: StepSequence;
  contextKey: string;
  tool: string;
}

const MAX_ALTERNATIVES = 5;

const callsTool = (run: StepSequence, tool: string): boolean =>
  run.steps.some((step) => step.name === tool);

function getToolChoices(run: StepSequence, similarityKey: SimilarityKey): ToolChoice[] {
  const request = similarityKey === 'input' ? run.inputHash : run.feature;
  const tools = run.steps.filter((step) => step.kind === 'tool');
  // Requests of one feature vary, so a failing tool does not indicate a wrong choice.
  if (request === null || (similarityKey === 'feature' && run.steps.some(hasFailed))) return [];
  const choices = new Map<string, ToolChoice>();
  for (const [index, { name }] of tools.entries()) {
    const previousStep = tools[index - 1];
    if (previousStep && hasFailed(previousStep)) break;
    const contextKey = `${run.agent}\n${request}\n${previousStep?.name}`;
    if (!choices.has(contextKey)) choices.set(contextKey, { run, contextKey, tool: name });
  }
  return [...choices.values()];
}

interface ToolPair {
  tools: [string, string];
  runs: [Set<StepSequence>, Set<StepSequence>];
}

/**
 * Returns each ordered pair of tools that similar requests called as alternatives in one context.
 */
function findToolPairs(sample: readonly StepSequence[], similarityKey: SimilarityKey): ToolPair[] {
  const pairs = new Map<string, ToolPair>();
  const choices = sample.flatMap((run) => getToolChoices(run, similarityKey));
  for (const contextChoices of Map.groupBy(choices, ({ contextKey }) => contextKey).values()) {
    const alternatives =
      contextChoices.length > 1
        ? groupBySize(contextChoices, ({ tool }) => tool).slice(0, MAX_ALTERNATIVES)
        : [];
    for (const firstChoices of alternatives) {
      for (const secondChoices of alternatives) {
        if (firstChoices === secondChoices) continue;
        const tools: ToolPair['tools'] = [firstChoices[0].tool, secondChoices[0].tool];
        const pair = pairs.get(tools.join('\n')) ?? { tools, runs: [new Set(), new Set()] };
        pairs.set(tools.join('\n'), pair);
        for (const { run } of firstChoices) if (!callsTool(run, tools[1])) pair.runs[0].add(run);
        for (const { run } of secondChoices) if (!callsTool(run, tools[0])) pair.runs[1].add(run);
      }
    }
  }
  return [...pairs.values()].filter(({ runs }) => runs.every(({ size }) => size >= MIN_RUNS));
}

export function findWrongToolChoices(
  sample: readonly StepSequence[],
  hasBadOutcome: (run: StepSequence) => boolean,
): Anomaly[] {
  const computeBadRatio = (runs: Set<StepSequence>): Ratio => ({
    count: countBy([...runs], hasBadOutcome),
    of: runs.size,
  });
  const anomaliesByTool = new Map<string, Anomaly>();
  for (const similarityKey of ['input', 'feature'] as const) {
    const pairs = findToolPairs(sample, similarityKey);
    for (const { tools, runs } of pairs) {
      const worseChoice = { tool: tools[0], bad: computeBadRatio(runs[0]) };
      const betterChoice = { tool: tools[1], bad: computeBadRatio(runs[1]) };
      const logP = computeFisherLogP(worseChoice.bad, betterChoice.bad) + Math.log(pairs.length);
      // Requests with only a feature in common are less similar, so at least half must have a bad
      // outcome.
      const isBelowMajority =
        similarityKey === 'feature' && worseChoice.bad.count < worseChoice.bad.of / 2;
      if (logP >= LOG_ALPHA || isBelowMajority || anomaliesByTool.has(worseChoice.tool)) continue;
      anomaliesByTool.set(worseChoice.tool, {
        kind: 'wrong_tool_choice',
        subject: worseChoice.tool,
        ...summarizeRuns(sample.filter((run) => runs[0].has(run) && hasBadOutcome(run))),
        alike: similarityKey,
        worse: worseChoice,
        better: betterChoice,
        pValue: toPValue(logP),
      });
    }
  }
  return [...anomaliesByTool.values()];
}
