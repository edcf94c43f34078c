// The token counts of Anthropic's usage object, which its SDK and the AI SDK's provider both expose.
import { asCount } from '../coerce.ts';
import type { Usage } from '../usage.ts';

export interface AnthropicCounts {
  input_tokens?: number | null;
  output_tokens?: number | null;
  cache_read_input_tokens?: number | null;
  cache_creation_input_tokens?: number | null;
  cache_creation?: { ephemeral_1h_input_tokens?: number } | null;
  output_tokens_details?: { thinking_tokens?: number } | null;
  server_tool_use?: { web_search_requests?: number } | null;
}

export interface AnthropicIteration extends AnthropicCounts {
  type?: string;
  model?: string | null;
}

export function readAnthropicCounts(counts: AnthropicCounts): Usage {
  const uncachedTokens = asCount(counts.input_tokens);
  const cacheRead = asCount(counts.cache_read_input_tokens);
  const cacheWrite = asCount(counts.cache_creation_input_tokens);
  return {
    // Anthropic's `input_tokens` excludes cache reads and cache writes.
    input:
      uncachedTokens === undefined
        ? undefined
        : uncachedTokens + (cacheRead ?? 0) + (cacheWrite ?? 0),
    output: asCount(counts.output_tokens),
    cacheRead,
    cacheWrite,
    cacheWrite1h: asCount(counts.cache_creation?.ephemeral_1h_input_tokens),
    reasoning: asCount(counts.output_tokens_details?.thinking_tokens),
    webSearches: asCount(counts.server_tool_use?.web_search_requests),
  };
}
