// The billing of refusals, including the declined attempts that precede a fallback model's response.
import { asArray } from '../coerce.ts';
import type { BillingStatus, ExtraUsage } from '../usage.ts';
import { type AnthropicIteration, readAnthropicCounts } from './token-counts.ts';

/**
 * A content block of type `fallback`: model `from` refused, and model `to` continued the response.
 */
export interface FallbackBlock {
  type: string;
  from?: { model?: string };
  to?: { model?: string };
  trigger?: { category?: string | null };
}

/** The billing status of a refusal that precedes any output, by category, as of January 2027. */
const BILLING_BY_CATEGORY = new Map<unknown, BillingStatus>([
  ['bio', 'billed'],
  ['frontier_llm', 'billed'],
  ['reasoning_extraction', 'billed'],
  ['cyber', 'free'],
  ['cryptanalysis', 'free'],
  ['general_harms', 'free'],
  [null, 'free'],
]);

/** `category` is null if the refusal has no category, and undefined if the category is unknown. */
export function getRefusalBilling(
  category: unknown,
  outputTokenCount: number | undefined,
): BillingStatus {
  // On Bedrock, a refusal before any output reports one output token.
  if (outputTokenCount !== undefined && outputTokenCount > 1) return 'billed';
  return BILLING_BY_CATEGORY.get(category) ?? 'unknown';
}

/** Returns the last iteration that a fallback model generated. */
export const findFallbackIteration = (
  iterations: readonly AnthropicIteration[] | null | undefined,
): AnthropicIteration | undefined =>
  asArray(iterations).findLast((iteration) => iteration?.type === 'fallback_message');

/**
 * Returns the usage of the attempts that a fallback replaced, which the top-level counts exclude.
 */
export function readDeclinedAttempts(
  iterations: readonly AnthropicIteration[] | null | undefined,
  content: readonly FallbackBlock[] | undefined,
): ExtraUsage[] {
  const fallbackIteration = findFallbackIteration(iterations);
  if (!fallbackIteration) return [];
  const blocks = asArray(content).filter((block) => block?.type === 'fallback');
  // Any attempt that runs server tools has several iterations, including the fallback model's.
  const declinedIterations = asArray(iterations).filter(
    (iteration) => iteration?.type === 'message' && iteration.model !== fallbackIteration.model,
  );
  return [...Map.groupBy(declinedIterations, ({ model }) => model)].flatMap(
    ([name, attempt], index) => {
      const model = name ?? blocks[index]?.from?.model;
      const usages = attempt.map(readAnthropicCounts);
      const outputTokenCount = usages.reduce((total, { output = 0 }) => total + output, 0);
      const billing = model
        ? getRefusalBilling(blocks[index]?.trigger?.category, outputTokenCount)
        : 'unknown';
      return usages.map((usage) => ({ model, usage, billing }));
    },
  );
}
