import type { Attributes } from '@opentelemetry/api';
import { roundCost } from '@spanglass/pricing';
import { sumDefined, addUsage, type Usage } from '@spanglass/protocols';
import { Attr, type ToolStatus } from '@spanglass/semconv';
import { getExportedToolName } from './tool-names.ts';

export interface Interval {
  startedAt: number;
  endedAt: number;
}

export interface ModelCallTotals extends Interval {
  /** False for a lookup of an earlier response. */
  isCounted: boolean;
  /** False if the provider rejected the request, so that its usage does not count as missing. */
  isBillable: boolean;
  usage: Usage | undefined;
  cost: number | undefined;
  model: string | undefined;
}

const MAX_NAME_COUNT = 100;

/** Returns the total length of the union of `intervals`. */
export function computeUnionDurationMs(intervals: Interval[]): number {
  let totalMs = 0;
  let latestEnd = -Infinity;
  for (const { startedAt, endedAt } of intervals.toSorted(
    (left, right) => left.startedAt - right.startedAt,
  )) {
    totalMs += Math.max(0, endedAt - Math.max(startedAt, latestEnd));
    latestEnd = Math.max(latestEnd, endedAt);
  }
  return totalMs;
}

/** The usage of an agent, including its nested agents. */
export class RunTotals {
  readonly usage: Usage = {};
  cost: number | undefined;
  private modelCallCount = 0;
  private unpricedCallCount = 0;
  private missingUsageCount = 0;
  private toolCallCount = 0;
  private readonly models = new Set<string>();
  private readonly statusCountsByTool = new Map<string, Partial<Record<ToolStatus, number>>>();
  private readonly modelIntervals: Interval[] = [];
  private readonly toolIntervals: Interval[] = [];

  get tokens(): number | undefined {
    return sumDefined(this.usage.input, this.usage.output);
  }

  get uncachedTokens(): number {
    return (this.tokens ?? 0) - (this.usage.cacheRead ?? 0);
  }

  addModelCall({
    startedAt,
    endedAt,
    isCounted,
    isBillable,
    usage,
    cost,
    model,
  }: ModelCallTotals): void {
    this.modelIntervals.push({ startedAt, endedAt });
    if (isCounted) this.modelCallCount += 1;
    if (usage) addUsage(this.usage, usage);
    else if (isBillable) this.missingUsageCount += 1;
    if (isBillable && cost === undefined) this.unpricedCallCount += 1;
    if (cost !== undefined) this.cost = roundCost((this.cost ?? 0) + cost);
    if (model && this.models.size < MAX_NAME_COUNT) this.models.add(model);
  }

  addToolInterval(startedAt: number, endedAt: number): void {
    this.toolIntervals.push({ startedAt, endedAt });
  }

  addToolStatus(label: string, status: ToolStatus): void {
    const toolName = getExportedToolName(label);
    if (status === 'completed' || status === 'failed' || status === 'timed_out')
      this.toolCallCount += 1;
    const name =
      this.statusCountsByTool.has(toolName) || this.statusCountsByTool.size < MAX_NAME_COUNT
        ? toolName
        : '_OTHER';
    const counts = this.statusCountsByTool.get(name) ?? {};
    counts[status] = (counts[status] ?? 0) + 1;
    this.statusCountsByTool.set(name, counts);
  }

  private listToolCounts(): { name: string; status: string; count: number }[] {
    return [...this.statusCountsByTool].flatMap(([name, { requested = 0, ...statusCounts }]) => {
      const rows = Object.entries(statusCounts).map(([status, count]) => ({ name, status, count }));
      // A request keeps the status `requested` only if no tool call matches it.
      const unmatchedCount = rows.reduce((remainder, { count }) => remainder - count, requested);
      return unmatchedCount > 0
        ? [...rows, { name, status: 'requested', count: unmatchedCount }]
        : rows;
    });
  }

  toAttributes(durationMs: number): Attributes {
    const modelMs = computeUnionDurationMs(this.modelIntervals);
    const busyMs =
      this.toolIntervals.length > 0
        ? computeUnionDurationMs([...this.modelIntervals, ...this.toolIntervals])
        : modelMs;
    return {
      [Attr.runInputTokens]: this.usage.input,
      [Attr.runOutputTokens]: this.usage.output,
      [Attr.runCacheReadTokens]: this.usage.cacheRead,
      [Attr.runCacheWriteTokens]: this.usage.cacheWrite,
      [Attr.runReasoningTokens]: this.usage.reasoning,
      [Attr.runCost]: this.cost,
      [Attr.runModelCalls]: this.modelCallCount,
      [Attr.runUnpricedCalls]: this.unpricedCallCount,
      [Attr.runCallsWithoutUsage]: this.missingUsageCount,
      [Attr.runToolCalls]: this.toolCallCount,
      [Attr.runModels]: this.models.size > 0 ? [...this.models] : undefined,
      [Attr.runTools]:
        this.statusCountsByTool.size > 0 ? JSON.stringify(this.listToolCounts()) : undefined,
      [Attr.runDuration]: durationMs / 1000,
      [Attr.runModelTime]: modelMs / 1000,
      [Attr.runToolTime]: Math.max(0, busyMs - modelMs) / 1000,
      [Attr.runOwnTime]: Math.max(0, durationMs - busyMs) / 1000,
    };
  }
}
