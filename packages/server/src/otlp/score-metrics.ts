// Exports the metrics of `recordEvaluation()` for scores that `spanglass check` computes.
import { parseKeyPairsIntoRecord } from '@opentelemetry/core';
import {
  EVALUATION_COUNT_KEYS,
  EVALUATION_SCORE_KEYS,
  pickMetricAttributes,
  SCOPE_NAME,
} from '@spanglass/core';
import { Attr, Metric } from '@spanglass/semconv';
import type { LogRow } from '@spanglass/store';
import { UserError } from '../user-error.ts';

const DELTA_TEMPORALITY = 1;
const TIMEOUT_MS = 30_000;

const toKeyValues = (attributes: object): object[] =>
  Object.entries(attributes).map(([key, stringValue]) => ({ key, value: { stringValue } }));

function buildDataPoints(
  records: LogRow[],
  keys: readonly string[],
  aggregateScores: (scores: number[]) => object,
): object[] {
  const timeUnixNano = `${Date.now()}000000`;
  const recordsByAttributes = Map.groupBy(records, ({ LogAttributes }) =>
    JSON.stringify(toKeyValues(pickMetricAttributes(LogAttributes, keys))),
  );
  return [...recordsByAttributes].map(([attributes, group]) => ({
    attributes: JSON.parse(attributes),
    startTimeUnixNano: timeUnixNano,
    timeUnixNano,
    ...aggregateScores(
      group.map(({ LogAttributes }) => Number(LogAttributes[Attr.evaluationScore])),
    ),
  }));
}

function buildHistogram(scores: number[]): object {
  const bounds = Metric.evaluationScore.buckets ?? [];
  return {
    count: scores.length,
    sum: scores.reduce((sum, score) => sum + score, 0),
    explicitBounds: bounds,
    bucketCounts: [...bounds, Infinity].map(
      (bound, index) =>
        scores.filter((score) => score <= bound && score > (bounds[index - 1] ?? -Infinity)).length,
    ),
  };
}

function buildMetrics(records: LogRow[]): object[] {
  const counts = buildDataPoints(records, EVALUATION_COUNT_KEYS, ({ length }) => ({
    asInt: length,
  }));
  const scores = buildDataPoints(records, EVALUATION_SCORE_KEYS, buildHistogram);
  const metrics = [
    [Metric.evaluations, 'sum', { isMonotonic: true, dataPoints: counts }],
    [Metric.evaluationScore, 'histogram', { dataPoints: scores }],
  ] as const;
  return metrics.map(([{ name, unit, description }, kind, points]) => ({
    name,
    unit,
    description,
    [kind]: { aggregationTemporality: DELTA_TEMPORALITY, ...points },
  }));
}

/** Sends OTLP JSON with the `service.name` of each scored run, so that alerts name that service. */
export async function sendScoreMetrics(endpoint: URL, records: LogRow[]): Promise<void> {
  const resourceMetrics = [...Map.groupBy(records, (row) => row.ServiceName)].map(
    ([service, group]) => ({
      resource: {
        attributes: toKeyValues({
          'service.name': service,
          'service.instance.id': 'spanglass-check',
        }),
      },
      scopeMetrics: [{ scope: { name: SCOPE_NAME }, metrics: buildMetrics(group) }],
    }),
  );
  const url = new URL(
    endpoint.pathname.replace(/(\/v1\/metrics)?\/*$/, '/v1/metrics'),
    endpoint.origin,
  );
  const errorMessage = await fetch(url, {
    method: 'POST',
    headers: {
      ...parseKeyPairsIntoRecord(process.env.OTEL_EXPORTER_OTLP_HEADERS),
      'content-type': 'application/json',
    },
    body: JSON.stringify({ resourceMetrics }),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).then(
    async (response) => (
      await response.arrayBuffer(),
      response.ok ? '' : `HTTP ${response.status}`
    ),
    (error: Error) => (error.cause instanceof Error ? error.cause : error).message,
  );
  if (errorMessage)
    throw new UserError(
      `Cannot send metrics to ${url.href}, which must accept OTLP over HTTP: ${errorMessage}`,
    );
}
