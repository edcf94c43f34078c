import { createKeyedHash } from '@spanglass/redaction';
import { Attr, Metric } from '@spanglass/semconv';
import type { Operation } from '../runtime/operation.ts';
import { pickMetricAttributes, recordMetric } from '../runtime/record-metric.ts';
import { warnOnce } from '../runtime/warnings.ts';
import type { LimitName, Limits } from '../settings-types.ts';
import { LimitExceededError } from './limit-error.ts';

interface RunUsage {
  tokens: number | undefined;
  cost: number | undefined;
}

const METRIC_KEYS = [Attr.agentName, Attr.feature, Attr.limitName, Attr.limitWarned];
const MAX_TRACKED_CALLS = 100_000;
const MAX_TIMER_MS = 2 ** 31 - 1;

const UNCOUNTED_REASONS = {
  tokens:
    'reported no usage. For a chat stream from an OpenAI-compatible host, set includeStreamUsage to true',
  costUsd: 'has no price or reported no usage. Add its rates to the prices setting',
};

// Hashes arguments regardless of key order. The hash is never exported, so its key is not secret.
let hashArguments: ((value: unknown) => string | undefined) | undefined;

export function setLimitAttributes(
  { attributes }: Operation,
  { limit, value }: LimitExceededError,
): void {
  attributes[Attr.limitName] = limit;
  attributes[Attr.limitValue] = value;
}

/** Enforces the limits of one agent, including the usage of its nested agents. */
export class RunGuard {
  /** Set when a limit stops the agent. Every later call is rejected with this error. */
  error: LimitExceededError | undefined;
  modelCallCount = 0;
  /**
   * True until the agent's callback settles, which can be after `durationMs` has ended the span.
   */
  isCallbackRunning = false;
  private readonly abortController = new AbortController();
  private readonly toolCallCounts = new Map<string, number>();
  private readonly limits: Limits;
  private readonly operation: Operation;
  private readonly usage: RunUsage;
  private timer: NodeJS.Timeout | undefined;

  constructor(limits: Limits, operation: Operation, usage: RunUsage) {
    this.limits = limits;
    this.operation = operation;
    this.usage = usage;
    const { durationMs } = limits;
    if (durationMs == null || durationMs > MAX_TIMER_MS || limits.warnOnly) return;
    this.timer = setTimeout(() => {
      // An agent that is waiting for its stream to be read is stopped at its next call.
      if (operation.idleSince === undefined)
        this.checkLimit('durationMs', Math.max(durationMs, this.getElapsedMs()));
    }, durationMs);
  }

  get signal(): AbortSignal {
    return this.abortController.signal;
  }

  beforeModelCall(): void {
    this.checkLimit('durationMs', this.getElapsedMs());
    this.checkLimit('tokens', this.usage.tokens ?? 0);
    this.checkLimit('costUsd', this.usage.cost ?? 0);
    this.checkLimit('modelCalls', this.modelCallCount);
  }

  beforeToolCall(tool: string, toolArguments: unknown): void {
    this.checkLimit('durationMs', this.getElapsedMs());
    const argumentsHash =
      this.limits.repeatedToolCalls == null || toolArguments === undefined
        ? undefined
        : (hashArguments ??= createKeyedHash('repeats'))(toolArguments);
    if (argumentsHash === undefined) return;
    const key = `${argumentsHash} ${tool}`;
    const previousCount = this.toolCallCounts.get(key) ?? 0;
    this.checkLimit('repeatedToolCalls', previousCount, tool);
    if (this.toolCallCounts.size >= MAX_TRACKED_CALLS) this.toolCallCounts.clear();
    this.toolCallCounts.set(key, previousCount + 1);
  }

  /** Records a call to `model` that lacks the usage or cost that `limit` needs. */
  recordUncountedCall(limit: keyof typeof UNCOUNTED_REASONS, model: string | undefined): void {
    if (this.limits[limit] == null) return;
    const { attributes } = this.operation;
    attributes[Attr.limitUncounted] = [
      ...new Set((attributes[Attr.limitUncounted] ?? []) as string[]).add(limit),
    ];
    warnOnce(
      `uncounted ${limit} ${model}`,
      `The ${limit} limit cannot count a call to ${model ?? 'a model'}, which ${UNCOUNTED_REASONS[limit]}, or add a modelCalls limit.`,
    );
  }

  /** Called when the agent's callback has completed. */
  finish(): void {
    clearTimeout(this.timer);
    if (this.limits.warnOnly) this.checkLimit('durationMs', this.getElapsedMs());
  }

  private getElapsedMs(): number {
    return Math.floor(performance.now() - this.operation.startedAt);
  }

  private checkLimit(limit: LimitName, usedAmount: number, tool?: string): void {
    const { operation, limits } = this;
    const { attributes } = operation;
    const value = limits[limit];
    if (value == null || usedAmount < value || attributes[Attr.limitName]) return;
    const agent = attributes[Attr.agentName] as string;
    const runId = attributes[Attr.runId] as string;
    const error = new LimitExceededError({
      limit,
      value,
      used: usedAmount,
      agent,
      tool,
      runId,
      traceId: operation.span.spanContext().traceId,
    });
    setLimitAttributes(operation, error);
    attributes[Attr.limitWarned] = limits.warnOnly === true;
    recordMetric(Metric.limitsReached, 1, pickMetricAttributes(attributes, METRIC_KEYS));
    if (limits.warnOnly) {
      attributes[Attr.flagged] = true;
      warnOnce(
        `limit ${limit} ${agent}`,
        `${error.message}. The run continues because warnOnly is set.`,
      );
    } else {
      this.error = error;
      this.abortController.abort(error);
    }
  }
}
