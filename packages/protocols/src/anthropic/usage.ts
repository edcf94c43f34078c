import type { ResponseMetadata } from '../model-api.ts';
import { asArray } from '../coerce.ts';
import {
  type AnthropicCounts,
  type AnthropicIteration,
  readAnthropicCounts,
} from './token-counts.ts';
import { type FallbackBlock, readDeclinedAttempts } from './refusals.ts';

export interface WireUsage extends AnthropicCounts {
  service_tier?: string | null;
  speed?: string | null;
  inference_geo?: string | null;
  iterations?: AnthropicIteration[] | null;
}

/** The iteration types whose tokens the top-level counts exclude. */
const EXTRA_ITERATION_TYPES = new Set<unknown>(['advisor_message', 'compaction']);

/** Fast mode and US-only inference have separate prices, so they are reported as service tiers. */
function getServiceTier({
  service_tier: tier,
  speed,
  inference_geo: region,
}: WireUsage): string | undefined {
  const tierComponents = [
    tier !== 'standard' && tier,
    speed === 'fast' && speed,
    region === 'us' && region,
  ];
  return tierComponents.filter(Boolean).join('+') || (tier ?? undefined);
}

export function readUsage(
  wireUsage: WireUsage | null | undefined,
  content: readonly FallbackBlock[] | undefined,
): Pick<ResponseMetadata, 'usage' | 'extraUsage' | 'serviceTier'> {
  if (!wireUsage) return {};
  const usage = readAnthropicCounts(wireUsage);
  if (usage.input === undefined && usage.output === undefined) return {};
  const extraUsage = [
    ...asArray(wireUsage.iterations)
      .filter((iteration) => EXTRA_ITERATION_TYPES.has(iteration?.type))
      .map((iteration) => ({
        model: iteration.model ?? undefined,
        usage: readAnthropicCounts(iteration),
      })),
    ...readDeclinedAttempts(wireUsage.iterations, content),
  ];
  return {
    usage,
    extraUsage: extraUsage.length > 0 ? extraUsage : undefined,
    serviceTier: getServiceTier(wireUsage),
  };
}
