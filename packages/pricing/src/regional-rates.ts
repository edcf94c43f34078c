// The catalog has global rates only. These rules are from the providers' price lists of January 2027.
import type { Endpoint, Usage } from '@spanglass/protocols';

const REGIONAL_MULTIPLIER = 1.1;

// OpenAI's surcharge applies to the models released since 2026-03-05, of which GPT-5.4 was the first.
const OPENAI_MODEL_WITH_SURCHARGE = /^gpt-(5\.[4-9]|[6-9])/;
const OPENAI_MODEL_WITHOUT_SURCHARGE =
  /^(ft:)?(gpt-(3\.5|4|5(\.[1-3])?($|[-:]))|o[134]|text-embedding-(3|ada))/;

/** Returns the endpoint's multiplier for a global price, or undefined if it is not published. */
export function getRegionalMultiplier(
  { billingProvider, pricing }: Endpoint,
  model: string | undefined,
  usage: Usage,
): number | undefined {
  if (!pricing) return 1;
  if (pricing === 'unknown' || !model) return undefined;
  if (billingProvider === 'openai' && !OPENAI_MODEL_WITH_SURCHARGE.test(model))
    return OPENAI_MODEL_WITHOUT_SURCHARGE.test(model) ? 1 : undefined;
  // The price lists state the surcharge for tokens, and not for search fees.
  return usage.webSearches || usage.fileSearches ? undefined : REGIONAL_MULTIPLIER;
}
