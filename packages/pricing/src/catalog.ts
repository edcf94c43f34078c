import type { ModelPrice as CatalogPrices, PriceCalculation } from '@pydantic/genai-prices';
import { type ModalityCounts, memoizeByString, tryRead, type Usage } from '@spanglass/protocols';
import { loadPriceCatalog } from './load-price-catalog.cjs';
import { computeCostAtRates, type ModelPrice, type TokenRates } from './rates.ts';

const RATE_KEYS = {
  input_mtok: 'input',
  output_mtok: 'output',
  cache_read_mtok: 'cacheRead',
  cache_write_mtok: 'cacheWrite',
  cache_write_1h_mtok: 'cacheWrite1h',
} as const;

/** Matches the catalog's price keys that do not apply to text-only usage. */
const NON_TEXT_PRICE_KEY = /audio|image|video|searches/;

function calculateCatalogPrice(
  usage: Usage,
  billingProvider: string,
  model: string,
  tier: string,
): PriceCalculation | undefined {
  const counts = {
    input_tokens: usage.input,
    output_tokens: usage.output,
    cache_read_tokens: usage.cacheRead,
    cache_write_tokens: usage.cacheWrite,
    cache_write_1h_tokens: usage.cacheWrite1h,
    output_reasoning_tokens: usage.reasoning && Math.min(usage.reasoning, usage.output ?? 0),
    input_audio_tokens: usage.inputByModality?.audio,
    input_image_tokens: usage.inputByModality?.image,
    input_video_tokens: usage.inputByModality?.video,
    output_audio_tokens: usage.outputByModality?.audio,
    output_image_tokens: usage.outputByModality?.image,
    cache_audio_read_tokens: usage.cacheReadByModality?.audio,
    cache_image_read_tokens: usage.cacheReadByModality?.image,
    web_searches: usage.webSearches,
    storage_searches: usage.fileSearches,
  };
  const { calcPrice } = loadPriceCatalog();
  const options = {
    providerId: billingProvider,
    priceContext: tier ? { service_tier: tier } : undefined,
  };
  // `calcPrice` throws on inconsistent token counts. The call is then unpriced.
  const calculation = tryRead(() => calcPrice(counts, model, options)) ?? undefined;
  if (!calculation || Object.keys(calculation.model_price).length === 0) return undefined;
  if (!tier) return calculation;
  // `calcPrice` returns the standard price for an unknown tier, and for any tier of a resold model.
  const hasTierPrice = calculation.model.price_variants?.some(
    ({ when }) => when.service_tier === tier,
  );
  return hasTierPrice && calculation.provider.models.includes(calculation.model)
    ? calculation
    : undefined;
}

/**
 * Converts catalog prices to a `ModelPrice`. Returns undefined if that type cannot represent them.
 */
function toRates(prices: CatalogPrices): ModelPrice | undefined {
  const baseRates: TokenRates = { input: Number.NaN };
  const longContextRates: TokenRates = { input: Number.NaN };
  let threshold: number | undefined;
  for (const [key, price] of Object.entries(prices)) {
    if (price === undefined || NON_TEXT_PRICE_KEY.test(key)) continue;
    if (!Object.hasOwn(RATE_KEYS, key)) return undefined;
    const rateName = RATE_KEYS[key as keyof typeof RATE_KEYS];
    const [upperTier, ...extraTiers] = typeof price === 'number' ? [] : price.tiers;
    if (extraTiers.length > 0 || (upperTier && upperTier.start !== (threshold ??= upperTier.start)))
      return undefined;
    baseRates[rateName] = typeof price === 'number' ? price : price.base;
    longContextRates[rateName] = upperTier?.price ?? baseRates[rateName];
  }
  if (Number.isNaN(baseRates.input)) return undefined;
  return threshold === undefined
    ? baseRates
    : { ...baseRates, longContext: { ...longContextRates, threshold } };
}

interface CachedRates {
  epochMinute?: number;
  isInCatalog?: boolean;
  rates?: ModelPrice;
}

// The caches are nested because a concatenated key would be hashed again on each call.
const getCachedRates = memoizeByString(() =>
  memoizeByString(() => memoizeByString((): CachedRates => ({}))),
);

const hasMedia = (counts: ModalityCounts | undefined): boolean =>
  Boolean(counts?.audio || counts?.image || counts?.video);

export function computeCatalogCost(
  usage: Usage,
  billingProvider: string,
  model: string,
  tier = '',
): number | undefined {
  // Some prices depend on the date or the time of day, so cached rates expire each minute.
  const cacheEntry = getCachedRates(billingProvider)(tier)(model);
  const epochMinute = Math.floor(Date.now() / 60_000);
  if (cacheEntry.epochMinute !== epochMinute) {
    cacheEntry.epochMinute = epochMinute;
    const prices = calculateCatalogPrice({}, billingProvider, model, tier)?.model_price;
    cacheEntry.isInCatalog = prices !== undefined;
    cacheEntry.rates = prices && toRates(prices);
  }
  if (!cacheEntry.isInCatalog) return undefined;
  const isTextOnly =
    !usage.webSearches &&
    !usage.fileSearches &&
    !hasMedia(usage.inputByModality) &&
    !hasMedia(usage.outputByModality);
  return cacheEntry.rates && isTextOnly
    ? computeCostAtRates(usage, cacheEntry.rates)
    : calculateCatalogPrice(usage, billingProvider, model, tier)?.total_price;
}
