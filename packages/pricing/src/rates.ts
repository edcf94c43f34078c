import type { Usage } from '@spanglass/protocols';

const STANDARD_TIERS = new Set(['default', 'standard', 'auto', 'on_demand']);

/** Returns `tier`, or undefined if it is billed at the model's list price. */
export const getNonStandardTier = (tier: string | undefined): string | undefined =>
  tier === undefined || STANDARD_TIERS.has(tier) ? undefined : tier;

/**
 * Returns the cost in US dollars, or undefined if the counts are inconsistent or a rate is missing.
 */
export function computeCostAtRates(usage: Usage, price: ModelPrice): number | undefined {
  const { input = 0, output = 0, cacheRead = 0, cacheWrite = 0, cacheWrite1h = 0 } = usage;
  const rates =
    price.longContext && input > price.longContext.threshold ? price.longContext : price;
  const uncachedTokens = input - cacheRead - cacheWrite;
  if (uncachedTokens < 0 || cacheWrite1h > cacheWrite || (output > 0 && rates.output === undefined))
    return undefined;
  const writeRate = rates.cacheWrite ?? rates.input;
  const costMicroUsd =
    uncachedTokens * rates.input +
    cacheRead * (rates.cacheRead ?? rates.input) +
    (cacheWrite - cacheWrite1h) * writeRate +
    cacheWrite1h * (rates.cacheWrite1h ?? writeRate) +
    output * (rates.output ?? 0);
  return costMicroUsd / 1e6;
}

/** Rounds `usd` to 12 decimal places to remove floating-point error. */
export const roundCost = (usd: number): number => Math.round(usd * 1e12) / 1e12;

/** US dollars per million tokens. */
export interface TokenRates {
  /** The rate for uncached input tokens. Required. */
  input: number;
  /** The rate for output tokens. Default: none, so these rates price only calls without output. */
  output?: number;
  /** The rate for input tokens read from the cache. Default: `input`. */
  cacheRead?: number;
  /** The rate for input tokens written to the cache. Default: `input`. */
  cacheWrite?: number;
  /** The rate for writes to a one-hour cache. Default: `cacheWrite`. */
  cacheWrite1h?: number;
}

/** The configured price of one model, in US dollars per million tokens. */
export interface ModelPrice extends TokenRates {
  /** The rates for all tokens of a call whose input exceeds `threshold` tokens. Default: none. */
  longContext?: TokenRates & { threshold: number };
  /**
   * A price multiplier for each non-standard service tier. Default: none. The configured rates do
   * not price a call in an unlisted tier.
   */
  tiers?: Record<string, number>;
}
