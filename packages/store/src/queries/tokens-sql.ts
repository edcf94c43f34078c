/** The sum of input and output tokens. Null only if both are unknown. */
export const TOKENS = 'coalesce(input_tokens + output_tokens, input_tokens, output_tokens)';

/** For a row of `buildRunsSql`: whether `TOKENS` is only a lower bound. */
export const HAS_PARTIAL_TOKENS = '(partial OR calls_without_usage > 0)';
