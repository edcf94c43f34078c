import type { Attributes } from '@opentelemetry/api';
import type { Usage } from '@spanglass/protocols';
import { Attr } from '@spanglass/semconv';

export function setUsageAttributes(attributes: Attributes, usage: Usage): void {
  attributes[Attr.inputTokens] = usage.input;
  attributes[Attr.outputTokens] = usage.output;
  attributes[Attr.cacheReadTokens] = usage.cacheRead;
  attributes[Attr.cacheWriteTokens] = usage.cacheWrite;
  attributes[Attr.reasoningTokens] = usage.reasoning;
}
