import type { Attributes } from '@opentelemetry/api';
import type { ModalityCounts, Usage } from '@spanglass/protocols';
import { Attr, Metric, type MetricDefinition } from '@spanglass/semconv';
import { pickMetricAttributes, recordMetric } from '../runtime/record-metric.ts';

const CALL_KEYS = [
  Attr.operationName,
  Attr.providerName,
  Attr.requestModel,
  Attr.responseModel,
  Attr.serverAddress,
  Attr.serverPort,
  Attr.agentName,
  Attr.feature,
];
const ERROR_KEYS = [Attr.errorType, Attr.httpStatus];
const MODALITIES = ['text', 'image', 'audio'] as const;

export const pickCallMetricAttributes = (spanAttributes: Attributes): Attributes =>
  pickMetricAttributes(spanAttributes, CALL_KEYS);

/** Tokens that the provider did not attribute to a modality are `unknown`, not assumed text. */
function recordTokenCounts(
  metric: MetricDefinition,
  total: number | undefined,
  modalityCounts: ModalityCounts | undefined,
  callAttributes: Attributes,
  unknownModalityAttributes: Attributes,
): void {
  if (!total) return;
  let remainingCount = total;
  for (const modality of modalityCounts ? MODALITIES : []) {
    const count = Math.min(modalityCounts?.[modality] ?? 0, remainingCount);
    if (count > 0)
      recordMetric(metric, count, { ...callAttributes, [Attr.tokenModality]: modality });
    remainingCount -= count;
  }
  recordMetric(metric, remainingCount, unknownModalityAttributes);
}

function recordInferenceUsage(usage: Usage, callAttributes: Attributes): void {
  const unknownModalityAttributes = { ...callAttributes, [Attr.tokenModality]: 'unknown' };
  recordTokenCounts(
    Metric.inputTokens,
    usage.input,
    usage.inputByModality,
    callAttributes,
    unknownModalityAttributes,
  );
  recordTokenCounts(
    Metric.outputTokens,
    usage.output,
    usage.outputByModality,
    callAttributes,
    unknownModalityAttributes,
  );
  recordTokenCounts(
    Metric.cacheReadTokens,
    usage.cacheRead,
    usage.cacheReadByModality,
    callAttributes,
    unknownModalityAttributes,
  );
  recordTokenCounts(
    Metric.cacheWriteTokens,
    usage.cacheWrite,
    undefined,
    callAttributes,
    unknownModalityAttributes,
  );
  recordMetric(Metric.reasoningTokens, usage.reasoning, callAttributes);
  recordMetric(Metric.inputTokensPerCall, usage.input, callAttributes);
  recordMetric(Metric.outputTokensPerCall, usage.output, callAttributes);
}

const DURATION_METRICS: Record<string, MetricDefinition | undefined> = {
  embeddings: Metric.embeddingsDuration,
  fetch_response: Metric.operationDuration,
};

/** `durationSeconds` is undefined for an abandoned response, whose duration is unknown. */
export function recordModelMetrics(
  spanAttributes: Attributes,
  usage: Usage | undefined,
  durationSeconds: number | undefined,
  isUnpriced: boolean,
): void {
  const callAttributes = pickCallMetricAttributes(spanAttributes);
  const operation = spanAttributes[Attr.operationName] as string;
  const durationAttributes = spanAttributes[Attr.errorType]
    ? { ...callAttributes, ...pickMetricAttributes(spanAttributes, ERROR_KEYS) }
    : callAttributes;
  recordMetric(
    DURATION_METRICS[operation] ?? Metric.inferenceDuration,
    durationSeconds,
    durationAttributes,
  );
  recordMetric(
    Metric.timeToFirstChunk,
    spanAttributes[Attr.timeToFirstChunk] as number | undefined,
    callAttributes,
  );
  recordMetric(Metric.cost, spanAttributes[Attr.cost] as number | undefined, callAttributes);
  if (isUnpriced) recordMetric(Metric.unpricedCalls, 1, callAttributes);
  if (operation === 'embeddings')
    recordMetric(Metric.embeddingTokensPerCall, usage?.input, callAttributes);
  else if (usage) recordInferenceUsage(usage, callAttributes);
}
