import { asId, omitUndefined } from '@spanglass/protocols';
import { Attr, EventName, Metric } from '@spanglass/semconv';
import { reportQuota } from '../limits/quota.ts';
import { getErrorType, type Failure } from '../runtime/failure.ts';
import type { Operation } from '../runtime/operation.ts';
import { pickMetricAttributes, recordMetric } from '../runtime/record-metric.ts';
import { pickCallMetricAttributes } from './model-metrics.ts';

/** One HTTP request within a call. */
export interface Attempt {
  startedAt: number;
  endedAt?: number;
  status?: number;
  failure?: Failure;
}

/** The names of a provider's request id and rate limit response headers. */
export interface HeaderNames {
  requestId: string;
  rateLimits: { kind: string; remaining: string; limit: string }[];
}

export interface ResponseHeaders {
  get(name: string): string | null | undefined;
}

const RATE_LIMIT_KEYS = [Attr.providerName, Attr.serverAddress, Attr.requestModel];

function parseQuotaHeader(header: string | null | undefined): number | undefined {
  // Azure sends -1 for an unknown value.
  const value = header ? Number(header) : Number.NaN;
  return value >= 0 ? value : undefined;
}

export function recordResponseHeaders(
  { attributes }: Operation,
  headers: ResponseHeaders,
  names: HeaderNames,
): void {
  attributes[Attr.providerRequestId] = asId(headers.get(names.requestId));
  for (const { kind, remaining, limit } of names.rateLimits) {
    const remainingCount = parseQuotaHeader(headers.get(remaining));
    if (remainingCount === undefined) continue;
    const labels = pickMetricAttributes(attributes, RATE_LIMIT_KEYS);
    labels[Attr.rateLimitKind] = kind;
    recordMetric(Metric.rateLimitRemaining, remainingCount, labels);
    const limitCount = parseQuotaHeader(headers.get(limit));
    recordMetric(Metric.rateLimitSize, limitCount, labels);
    if (limitCount === undefined) continue;
    const [provider, host, model] = RATE_LIMIT_KEYS.map(
      (key) => attributes[key] as string | undefined,
    );
    reportQuota({
      provider: provider ?? '',
      host,
      model,
      kind,
      remaining: remainingCount,
      limit: limitCount,
    });
  }
}

/** Adds a span event for each attempt, if the call was retried. */
export function recordAttempts(
  { span, attributes, clockOffsetMs: clockOffset }: Operation,
  attempts: Attempt[],
): void {
  if (attempts.length < 2) return;
  attributes[Attr.attempts] = attempts.length;
  for (const [index, { startedAt, endedAt, status, failure }] of attempts.entries()) {
    const nextAttempt = attempts[index + 1];
    const outcome = omitUndefined({
      [Attr.httpStatus]: status,
      [Attr.errorType]: failure && getErrorType(failure),
    });
    const waitSeconds =
      nextAttempt && endedAt !== undefined ? (nextAttempt.startedAt - endedAt) / 1000 : undefined;
    const event = { ...outcome, [Attr.attemptNumber]: index + 1, [Attr.attemptWait]: waitSeconds };
    span.addEvent(EventName.attempt, omitUndefined(event), startedAt + clockOffset);
    if (nextAttempt)
      recordMetric(Metric.retries, 1, { ...pickCallMetricAttributes(attributes), ...outcome });
  }
}
