import { sumDefined, type ModalityCounts, type Usage } from '../usage.ts';
import { asCount, asNumber } from '../coerce.ts';

interface TokenDetails {
  cached_tokens?: number;
  cache_write_tokens?: number;
  reasoning_tokens?: number;
  text_tokens?: number;
  audio_tokens?: number;
  image_tokens?: number;
}

/** The usage of chat, Responses and embeddings, with the fields that compatible hosts add. */
export interface WireUsage {
  prompt_tokens?: number;
  completion_tokens?: number;
  input_tokens?: number;
  output_tokens?: number;
  total_tokens?: number;
  prompt_tokens_details?: TokenDetails | null;
  completion_tokens_details?: TokenDetails | null;
  input_tokens_details?: TokenDetails | null;
  output_tokens_details?: TokenDetails | null;
  /** DeepSeek */
  prompt_cache_hit_tokens?: number;
  /** Mistral */
  num_cached_tokens?: number;
  /** Moonshot, Together */
  cached_tokens?: number;
  /** Gateways that proxy Anthropic */
  cache_creation_input_tokens?: number;
  /** OpenRouter sends a number, and Perplexity sends an object. */
  cost?: number | { total_cost?: number } | null;
  /** xAI */
  cost_in_usd_ticks?: number;
  is_byok?: boolean;
  cost_details?: { upstream_inference_cost?: number | null };
}

const TICKS_PER_USD = 1e10;

function readModalityCounts(details: TokenDetails | null | undefined): ModalityCounts | undefined {
  if (!details?.text_tokens && !details?.audio_tokens && !details?.image_tokens) return undefined;
  return {
    text: asCount(details.text_tokens),
    audio: asCount(details.audio_tokens),
    image: asCount(details.image_tokens),
  };
}

export function readUsage(usage: WireUsage | null | undefined): Usage | undefined {
  if (!usage) return undefined;
  const input = asCount(usage.prompt_tokens ?? usage.input_tokens);
  const completionTokens = asCount(usage.completion_tokens ?? usage.output_tokens);
  if (input === undefined && completionTokens === undefined) return undefined;
  const inputDetails = usage.prompt_tokens_details ?? usage.input_tokens_details;
  const outputDetails = usage.completion_tokens_details ?? usage.output_tokens_details;
  // Gemini and xAI exclude reasoning tokens from the completion count, but include them in the
  // total.
  const hiddenReasoningTokens =
    input !== undefined && completionTokens !== undefined
      ? Math.max(0, (asCount(usage.total_tokens) ?? 0) - input - completionTokens)
      : 0;
  return {
    input,
    output: completionTokens === undefined ? undefined : completionTokens + hiddenReasoningTokens,
    cacheRead: asCount(
      inputDetails?.cached_tokens ??
        usage.prompt_cache_hit_tokens ??
        usage.num_cached_tokens ??
        usage.cached_tokens,
    ),
    cacheWrite: asCount(inputDetails?.cache_write_tokens ?? usage.cache_creation_input_tokens),
    reasoning: asCount(outputDetails?.reasoning_tokens) ?? (hiddenReasoningTokens || undefined),
    inputByModality: readModalityCounts(inputDetails),
    outputByModality: readModalityCounts(outputDetails),
  };
}

export function readCost(usage: WireUsage | null | undefined): number | undefined {
  const ticks = asCount(usage?.cost_in_usd_ticks);
  if (ticks !== undefined) return ticks / TICKS_PER_USD;
  const reportedCost = asNumber(
    typeof usage?.cost === 'object' ? usage.cost?.total_cost : usage?.cost,
  );
  if (reportedCost === undefined || reportedCost < 0) return undefined;
  // With `is_byok`, OpenRouter's `cost` is only its fee, and excludes the upstream inference cost.
  return usage?.is_byok
    ? sumDefined(reportedCost, asNumber(usage.cost_details?.upstream_inference_cost))
    : reportedCost;
}
