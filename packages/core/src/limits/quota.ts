import { getSharedState } from '../runtime/shared-state.ts';
import { warnOnce } from '../runtime/warnings.ts';

/** The quota that the rate limit headers of a response report. */
export interface Quota {
  /** The provider name, such as `openai`. */
  provider: string;
  /** The host of the request. */
  host: string | undefined;
  /** The requested model. */
  model: string | undefined;
  /** The unit of the quota, such as `requests` or `tokens`. */
  kind: string;
  /** The remaining quota. */
  remaining: number;
  /** The total quota. */
  limit: number;
}

/** Options of `onQuotaLow()`. */
export interface QuotaOptions {
  /**
   * The ratio of `remaining` to `limit` below which the listener is called. Greater than 0 and at
   * most 1.
   * @default 0.1
   */
  below?: number;
}

const subscriptions = getSharedState(
  'quota',
  () => new Set<{ listener: (quota: Quota) => unknown; below: number }>(),
);

/** Calls `listener` for each response that reports a low quota. Returns an unsubscribe function. */
export function onQuotaLow(
  listener: (quota: Quota) => unknown,
  { below = 0.1 }: QuotaOptions = {},
): () => void {
  if (typeof listener !== 'function')
    throw new TypeError('Spanglass: onQuotaLow() takes a function.');
  if (!(below > 0 && below <= 1))
    throw new RangeError('Spanglass: "below" must be a ratio greater than 0 and at most 1.');
  const subscription = { listener, below };
  subscriptions.add(subscription);
  return () => void subscriptions.delete(subscription);
}

export function reportQuota(quota: Quota): void {
  for (const { listener, below } of subscriptions) {
    if (quota.remaining >= quota.limit * below) continue;
    // An error in `listener` must not fail the model call.
    new Promise((resolve) => resolve(listener(quota))).catch((error: unknown) =>
      warnOnce('quota', `An onQuotaLow() listener threw: ${String(error)}`),
    );
  }
}
