import type { Usage } from '../usage.ts';
import { asArray, asCount } from '../coerce.ts';

/**
 * Converse, Nova's native format and `invocationMetrics` use different names for the same counts.
 */
export interface WireUsage {
  inputTokens?: number;
  inputTokenCount?: number;
  outputTokens?: number;
  outputTokenCount?: number;
  cacheReadInputTokens?: number;
  cacheReadInputTokenCount?: number;
  cacheWriteInputTokens?: number;
  cacheWriteInputTokenCount?: number;
  cacheDetails?: { ttl?: string; inputTokens?: number }[];
}

/** The service options that affect the price of a call. */
export interface ServiceOptions {
  tier?: string;
  latency?: string;
}

export function readUsage(wireUsage: WireUsage | undefined): Usage | undefined {
  if (!wireUsage) return undefined;
  const uncachedTokens = asCount(wireUsage.inputTokens ?? wireUsage.inputTokenCount);
  const output = asCount(wireUsage.outputTokens ?? wireUsage.outputTokenCount);
  if (uncachedTokens === undefined && output === undefined) return undefined;
  const cacheRead = asCount(wireUsage.cacheReadInputTokens ?? wireUsage.cacheReadInputTokenCount);
  const cacheWrite = asCount(
    wireUsage.cacheWriteInputTokens ?? wireUsage.cacheWriteInputTokenCount,
  );
  return {
    // Bedrock's input token count excludes cache reads and cache writes.
    input:
      uncachedTokens === undefined
        ? undefined
        : uncachedTokens + (cacheRead ?? 0) + (cacheWrite ?? 0),
    output,
    cacheRead,
    cacheWrite,
    cacheWrite1h: asCount(
      asArray(wireUsage.cacheDetails).find((cache) => cache?.ttl === '1h')?.inputTokens,
    ),
  };
}

export function readUsageHeaders(headers: Record<string, string | undefined>): WireUsage {
  const readTokenCount = (kind: string): number =>
    Number.parseInt(headers[`x-amzn-bedrock-${kind}-token-count`] ?? '');
  return {
    inputTokenCount: readTokenCount('input'),
    outputTokenCount: readTokenCount('output'),
    cacheReadInputTokenCount: readTokenCount('cache-read-input'),
    cacheWriteInputTokenCount: readTokenCount('cache-write-input'),
  };
}

/** Latency-optimized inference has a separate price, so it is reported as a service tier. */
export function getServiceTier({ tier, latency }: ServiceOptions): string | undefined {
  if (latency !== 'optimized') return tier;
  return tier && tier !== 'default' ? `${tier}+${latency}` : latency;
}
