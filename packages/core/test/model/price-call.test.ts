import { expect, test } from '@jest/globals';
import { calcPrice } from '@pydantic/genai-prices';
import { computeCacheSavings, createPriceTable, priceCall } from '@spanglass/pricing';
import { useTelemetry } from '@spanglass/test-utils';
import * as fc from 'fast-check';
import { resolveEndpoint } from '../../src/model/endpoint.ts';
import { configure, getPolicy } from '../../src/runtime/settings.ts';

useTelemetry();

const OPENAI_URL = 'https://api.openai.com';
const getPriceTable = () => createPriceTable(getPolicy().settings.prices);
const priceUsage = (usage, extraMetadata = {}, model = 'm', host = OPENAI_URL) =>
  priceCall(
    { usage, ...extraMetadata },
    resolveEndpoint(host, 'openai'),
    [undefined, model],
    getPriceTable(),
  );

test.each([
  [{ input: 1, output: 2 }, { input: 2400, output: 500 }, 0.0034],
  [{ input: 3, cacheRead: 0.3 }, { input: 1000, cacheRead: 900, output: 0 }, 0.00057],
  [{ input: 2, output: 12 }, { input: 324, output: 1859, reasoning: 495 }, 0.022956],
  [
    { input: 1, cacheWrite: 2, cacheWrite1h: 4 },
    { input: 1000, cacheWrite: 600, cacheWrite1h: 100, output: 0 },
    0.0018,
  ],
  [
    { input: 1, output: 1, longContext: { threshold: 1000, input: 2, output: 3 } },
    { input: 1000, output: 1000 },
    0.002,
  ],
  [
    { input: 1, output: 1, longContext: { threshold: 1000, input: 2, output: 3 } },
    { input: 2000, output: 1000 },
    0.007,
  ],
  [{ input: 0, output: 0 }, { input: 5, output: 5 }, 0],
])('at %j, %j costs $%d', (rates, usage, usd) => {
  configure({ prices: { m: rates } });
  expect(priceUsage(usage)).toEqual({ usd, source: 'configured' });
});

test.each([
  ['a read', { cacheRead: 900 }, 'm', undefined, 0.00243],
  ['a write', { cacheWrite: 1000, cacheWrite1h: 200 }, 'm', undefined, -0.0012],
  ['a read at list price', { cacheRead: 800 }, 'gpt-4o', undefined, 0.001],
  ['no use of the cache', { cacheRead: 0 }, 'm', undefined, undefined],
  ['an unpriced call', { cacheRead: 900 }, 'home-made', undefined, undefined],
  ['a provider-reported cost', { cacheRead: 900 }, 'gpt-4o', 0.5, undefined],
])('computes the cache savings of %s', (_, cache, model, cost, usd) => {
  const rates = { input: 3, output: 15, cacheRead: 0.3, cacheWrite: 3.75, cacheWrite1h: 6 };
  configure({ prices: { m: rates } });
  const metadata = { usage: { input: 1000, output: 10, ...cache }, cost };
  const call = [metadata, resolveEndpoint(OPENAI_URL, 'openai'), [model]];
  expect(computeCacheSavings(priceCall(...call, getPriceTable()), ...call, getPriceTable())).toBe(
    usd,
  );
});

test('a service tier multiplies the cost, and a tier without a multiplier is unpriced', () => {
  configure({ prices: { 'openai/m': { input: 1, output: 2, tiers: { priority: 2 } } } });
  const costs = ['default', 'priority', 'flex'].map(
    (serviceTier) => priceUsage({ input: 2400, output: 500 }, { serviceTier })?.usd,
  );
  expect(costs).toEqual([0.0034, 0.0068, undefined]);
});

test.each([
  ['an unknown model', { input: 5, output: 5 }, {}, 'home-made', OPENAI_URL],
  ['an unknown host', { input: 5, output: 5 }, {}, 'gpt-4o', 'https://llm.internal'],
  ['an unknown tier', { input: 5, output: 5 }, { serviceTier: 'gold' }, 'gpt-4o', OPENAI_URL],
  ['an unknown output count', { input: 5 }, {}, 'gpt-4o', OPENAI_URL],
  [
    'a cache read count above the input count',
    { input: 5, cacheRead: 9, output: 5 },
    {},
    'gpt-4o',
    OPENAI_URL,
  ],
  [
    'an advisor with no price',
    { input: 5, output: 5 },
    { extraUsage: [{ model: 'home-made', usage: { input: 1, output: 1 } }] },
    'gpt-4o',
    OPENAI_URL,
  ],
])('%s is unpriced, not free', (_, ...call) => {
  expect(priceUsage(...call)).toBeUndefined();
});

test('cached rates produce the same cost as calcPrice()', async () => {
  const models = fc.constantFrom(
    ['openai', OPENAI_URL, 'gpt-4o-2024-08-06'],
    ['openai', OPENAI_URL, 'gpt-5.4'],
    ['anthropic', 'https://api.anthropic.com', 'claude-sonnet-4-5'],
    ['google', 'https://generativelanguage.googleapis.com', 'gemini-2.5-pro'],
    ['groq', 'https://api.groq.com', 'llama-3.3-70b-versatile'],
  );
  const count = fc.nat(200_000);
  const property = fc.property(
    models,
    count,
    count,
    count,
    count,
    ([providerId, host, model], uncachedInput, cacheRead, cacheWrite, output) => {
      const input = uncachedInput + cacheRead + cacheWrite;
      const counts = {
        input_tokens: input,
        cache_read_tokens: cacheRead,
        cache_write_tokens: cacheWrite,
        output_tokens: output,
      };
      expect(priceUsage({ input, cacheRead, cacheWrite, output }, {}, model, host).usd).toBeCloseTo(
        calcPrice(counts, model, { providerId }).total_price,
        10,
      );
    },
  );
  await fc.assert(property, { seed: 4, numRuns: 300 });
});

const USAGE = { input: 1000, output: 100 };

test.each([
  ['mtls.api.openai.com', 'api.openai.com', 'gpt-5.4', 1],
  ['eu.api.openai.com', 'api.openai.com', 'gpt-4o-2024-08-06', 1],
  ['eu.api.openai.com', 'api.openai.com', 'gpt-5-mini', 1],
  ['eu.api.openai.com', 'api.openai.com', 'gpt-5.2', 1],
  ['eu.api.openai.com', 'api.openai.com', 'gpt-5.4-2026-03-05', 1.1],
  ['us.api.openai.com', 'api.openai.com', 'gpt-6-sol', 1.1],
  ['us.api.x.ai', 'api.x.ai', 'grok-4.6', 1.1],
])('%s bills the rate of %s for %s times %d', (host, globalHost, model, multiplier) => {
  expect(priceUsage(USAGE, {}, model, `https://${host}`).usd).toBeCloseTo(
    priceUsage(USAGE, {}, model, `https://${globalHost}`).usd * multiplier,
    10,
  );
});

test.each([
  ['eu.api.openai.com', 'gpt-chat-latest', 'openai'],
  ['gov.api.openai.com', 'gpt-4o', 'openai'],
  ['shop.openai.azure.us', 'gpt-4o', 'azure.ai.openai'],
  ['eastus.api.cognitive.microsoft.com', 'gpt-4o', 'azure.ai.openai'],
  ['eu-west-1.api.x.ai', 'grok-4.6', 'x_ai'],
])('%s has no known rate for %s, so only a configured one applies', (host, model, provider) => {
  expect(resolveEndpoint(`https://${host}`, 'other').provider).toBe(provider);
  expect(priceUsage(USAGE, {}, model, `https://${host}`)).toBeUndefined();
  configure({ prices: { [model]: { input: 1, output: 10 } } });
  expect(priceUsage(USAGE, {}, model, `https://${host}`).usd).toBe(0.002);
});

test('hosts selects the global rates, but keeps a published surcharge', () => {
  const azureHost = 'https://eastus.api.cognitive.microsoft.com';
  configure({ hosts: { [azureHost]: 'azure.ai.openai', 'us.api.x.ai': 'x_ai' } });
  expect(priceUsage(USAGE, {}, 'gpt-4o', azureHost).usd).toBe(0.0035);
  expect(priceUsage(USAGE, {}, 'grok-4.6', 'https://us.api.x.ai').usd).toBe(0.00286);
});

const PROFILE_ARN = 'arn:aws:bedrock:us-east-1:123456789012:application-inference-profile/a1b2';
const LONG_MODEL = `ft:gpt-4o:${'shop'.repeat(100)}:a1b2`;

test.each([
  [PROFILE_ARN, PROFILE_ARN, 0.002],
  [`openai/${PROFILE_ARN}`, encodeURIComponent(PROFILE_ARN), 0.002],
  [encodeURIComponent(PROFILE_ARN), PROFILE_ARN, 0.002],
  [PROFILE_ARN.replace('123456789012', '[ACCOUNT]'), PROFILE_ARN, 0.002],
  [PROFILE_ARN.replace('123456789012', '210987654321'), PROFILE_ARN, undefined],
  [LONG_MODEL, LONG_MODEL, 0.002],
])('price key %# is compared with the unmasked model name', (key, model, usd) => {
  configure({ prices: { [key]: { input: 1, output: 10 } } });
  expect(priceUsage(USAGE, {}, model, 'https://llm.test')?.usd).toBe(usd);
});
