import { omitUndefined } from '@spanglass/protocols';
import {
  Attr,
  EventName,
  FAILED_OUTCOMES,
  Metric,
  type RunOutcome,
  TOKEN_MARKS,
} from '@spanglass/semconv';
import type { Operation } from '../runtime/operation.ts';
import { emitEvent } from '../runtime/providers.ts';
import { pickMetricAttributes, recordMetric } from '../runtime/record-metric.ts';

const AGENT_KEYS = [Attr.agentName, Attr.agentVersion, Attr.feature];
const OUTCOME_KEYS = [...AGENT_KEYS, Attr.runOutcome];
const DURATION_KEYS = [...OUTCOME_KEYS, Attr.operationName, Attr.runRoot, Attr.errorType];

export function recordRunStarted({ attributes, context, startedAt }: Operation): void {
  emitEvent(EventName.runStarted, omitUndefined(attributes), context, startedAt);
}

export function recordRunFinished(
  { attributes, context }: Operation,
  tokenCount: number | undefined,
  endedAt: number,
): void {
  const hasFailed = FAILED_OUTCOMES.includes(attributes[Attr.runOutcome] as RunOutcome);
  emitEvent(EventName.runFinished, omitUndefined(attributes), context, endedAt, hasFailed);
  const labels = pickMetricAttributes(attributes, OUTCOME_KEYS);
  recordMetric(Metric.runs, 1, labels);
  recordMetric(Metric.runTokens, tokenCount, labels);
}

/**
 * Counts each threshold when it is crossed, because a run in an infinite loop never reports totals.
 */
export function recordTokenThresholds(
  { attributes }: Operation,
  previousTokenCount: number,
  tokenCount: number,
): void {
  for (const threshold of TOKEN_MARKS) {
    if (tokenCount <= threshold) return;
    if (previousTokenCount <= threshold)
      recordMetric(Metric.tokenMarks, 1, {
        ...pickMetricAttributes(attributes, AGENT_KEYS),
        [Attr.tokenMark]: threshold,
      });
  }
}

export function recordAgentMetrics(
  { attributes }: Operation,
  modelCallCount: number,
  toolCallCount: number,
): void {
  recordMetric(
    Metric.agentDuration,
    attributes[Attr.runDuration] as number,
    pickMetricAttributes(attributes, DURATION_KEYS),
  );
  const labels = pickMetricAttributes(attributes, AGENT_KEYS);
  recordMetric(Metric.agentModelCalls, modelCallCount, labels);
  recordMetric(Metric.agentToolCalls, toolCallCount, labels);
}
