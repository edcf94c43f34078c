import { Attr } from '@spanglass/semconv';
import type { ProtocolAttributes } from '../model-api.ts';
import { asCount, asNumber, asText, asTexts } from '../coerce.ts';

/** The request parameters that the Chat Completions, Completions and Responses APIs share. */
export interface SharedParameters {
  max_tokens?: number | null;
  max_completion_tokens?: number | null;
  max_output_tokens?: number | null;
  n?: number | null;
  temperature?: number | null;
  top_p?: number | null;
  top_k?: number | null;
  stop?: string | string[] | null;
  frequency_penalty?: number | null;
  presence_penalty?: number | null;
  seed?: number | null;
  service_tier?: string | null;
}

export function readParameters(request: SharedParameters): ProtocolAttributes {
  return {
    [Attr.requestMaxTokens]: asCount(
      request.max_completion_tokens ?? request.max_output_tokens ?? request.max_tokens,
    ),
    [Attr.requestChoiceCount]: request.n === 1 ? undefined : asCount(request.n),
    [Attr.requestTemperature]: asNumber(request.temperature),
    [Attr.requestTopP]: asNumber(request.top_p),
    [Attr.requestTopK]: asNumber(request.top_k),
    [Attr.requestStopSequences]: asTexts(request.stop),
    [Attr.requestFrequencyPenalty]: asNumber(request.frequency_penalty),
    [Attr.requestPresencePenalty]: asNumber(request.presence_penalty),
    [Attr.requestSeed]: asNumber(request.seed),
    [Attr.openaiRequestTier]:
      request.service_tier === 'auto' ? undefined : asText(request.service_tier),
  };
}

export function getOutputType(format: { type?: string } | null | undefined): string | undefined {
  if (format?.type === 'text') return 'text';
  return format?.type === 'json_object' || format?.type === 'json_schema' ? 'json' : undefined;
}

export const isSystemRole = (role: unknown): boolean => role === 'system' || role === 'developer';

/** Returns the content of each system or developer message in `items`, at any index. */
export function extractSystemContents(items: readonly unknown[]): unknown[] {
  const contents: unknown[] = [];
  for (const item of items as ({ role?: string; content?: unknown } | undefined)[]) {
    if (isSystemRole(item?.role)) contents.push(item?.content);
  }
  return contents;
}

/** Unwraps a single item, so that the same system prompt has the same hash in every API. */
export const toSystemPrompt = (contents: unknown[]): unknown =>
  contents.length > 1 ? contents : contents[0];
