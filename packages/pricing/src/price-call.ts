import { asModel, type Endpoint, type ResponseMetadata, type Usage } from '@spanglass/protocols';
import { computeCatalogCost } from './catalog.ts';
import { computeCostAtRates, type ModelPrice, roundCost, getNonStandardTier } from './rates.ts';
import { getRegionalMultiplier } from './regional-rates.ts';

export interface Cost {
  usd: number;
  source: 'configured' | 'provider' | 'catalog';
}

interface BillableUsage {
  usage: Usage;
  /** The response model, then the request model. */
  models: (string | undefined)[];
}

// The maximum length of a Bedrock model id. A longer name is unpriced.
const MAX_MODEL_LENGTH = 2048;

const toModelName = (model: unknown): string | undefined =>
  typeof model === 'string' && model !== '' && model.length <= MAX_MODEL_LENGTH ? model : undefined;

/**
 * Some clients require a percent-encoded ARN, because they insert it into the URL without encoding.
 */
const decodeArn = (model: string): string => model.replace(/%3A|%2F/gi, decodeURIComponent);

export type PriceTable = ReadonlyMap<string, ModelPrice>;

/** Indexes the `prices` setting by model name. */
export const createPriceTable = (prices: Record<string, ModelPrice> = {}): PriceTable =>
  new Map(Object.entries(prices).map(([key, price]) => [decodeArn(key), price]));

/** Looks up each model by its unmasked name, then by the masked name that its span records. */
function findConfiguredPrice(
  prices: PriceTable,
  provider: string,
  models: BillableUsage['models'],
): ModelPrice | undefined {
  if (prices.size === 0) return undefined;
  const findByName = (name: string | undefined): ModelPrice | undefined =>
    name === undefined ? undefined : (prices.get(`${provider}/${name}`) ?? prices.get(name));
  for (const model of models) {
    const name = model && decodeArn(model);
    const price = findByName(name) ?? findByName(asModel(name));
    if (price) return price;
  }
  return undefined;
}

function priceUsage(
  { usage, models }: BillableUsage,
  endpoint: Endpoint,
  prices: PriceTable,
  tier: string | undefined,
  reportedCost?: number,
): Cost | undefined {
  const hasTokenCounts = usage.input !== undefined && usage.output !== undefined;
  const price = hasTokenCounts ? findConfiguredPrice(prices, endpoint.provider, models) : undefined;
  if (price) {
    const multiplier = tier ? price.tiers?.[tier] : 1;
    const usd = computeCostAtRates(usage, price);
    if (usd !== undefined && typeof multiplier === 'number')
      return { usd: usd * multiplier, source: 'configured' };
  }
  if (reportedCost !== undefined) return { usd: reportedCost, source: 'provider' };
  // A configured price overrides the catalog, so a missing configured rate leaves the call
  // unpriced.
  const { billingProvider } = endpoint;
  if (price || !hasTokenCounts || !billingProvider) return undefined;
  const getCatalogCost = (model: string | undefined): number | undefined =>
    model ? computeCatalogCost(usage, billingProvider, model, tier) : undefined;
  // Bedrock's price depends on the inference profile, which only the request model id contains.
  const usd =
    (billingProvider === 'aws' ? getCatalogCost(models[1]) : undefined) ??
    getCatalogCost(models[0] ?? models[1]);
  const multiplier = getRegionalMultiplier(endpoint, models[0] ?? models[1], usage);
  if (usd === undefined || multiplier === undefined) return undefined;
  return { usd: usd * multiplier, source: 'catalog' };
}

/**
 * Returns the total cost of a call, or undefined if any component is unknown. `modelNames` contains
 * the unmasked response model, then the unmasked request model.
 */
export function priceCall(
  metadata: ResponseMetadata,
  endpoint: Endpoint,
  modelNames: unknown[],
  prices: PriceTable,
): Cost | undefined {
  const models = modelNames.map(toModelName);
  const tier = getNonStandardTier(metadata.serviceTier);
  const cost = priceUsage(
    { usage: metadata.usage ?? {}, models },
    endpoint,
    prices,
    tier,
    metadata.cost,
  );
  if (!cost) return undefined;
  if (cost.source !== 'provider') {
    if (metadata.billing === 'unknown') return undefined;
    if (metadata.billing === 'free') cost.usd = 0;
    for (const { model, usage, billing } of metadata.extraUsage ?? []) {
      if (billing === 'free') continue;
      const billableUsage = { usage, models: model ? [toModelName(model)] : models };
      const extraCost =
        billing === 'unknown' ? undefined : priceUsage(billableUsage, endpoint, prices, tier);
      if (!extraCost) return undefined;
      cost.usd += extraCost.usd;
    }
  }
  cost.usd = roundCost(cost.usd);
  return cost;
}

/**
 * Returns the cost without prompt caching minus `cost`, in US dollars. Returns undefined for a
 * provider-reported cost, whose rates are unknown.
 */
export function computeCacheSavings(
  cost: Cost | undefined,
  ...[metadata, ...priceArguments]: Parameters<typeof priceCall>
): number | undefined {
  const { usage } = metadata;
  if (!cost || cost.source === 'provider' || !(usage?.cacheRead || usage?.cacheWrite))
    return undefined;
  const zeroCacheCounts = {
    cacheRead: 0,
    cacheWrite: 0,
    cacheWrite1h: 0,
    cacheReadByModality: undefined,
  };
  const uncachedCost = priceCall(
    { ...metadata, usage: { ...usage, ...zeroCacheCounts } },
    ...priceArguments,
  );
  return uncachedCost && roundCost(uncachedCost.usd - cost.usd);
}
