/** The fields of the AI SDK's telemetry events that this package reads. */
import type { FrameworkSettings } from '@spanglass/core';
import type { AnthropicIteration } from '@spanglass/protocols/anthropic';

export interface TelemetryEvent {
  callId: string;
  functionId?: string;
  recordInputs?: boolean;
  recordOutputs?: boolean;
}

export interface ContentPart {
  type: string;
  text?: string;
  toolCallId?: string;
  toolName?: string;
  input?: unknown;
  output?: unknown;
  result?: unknown;
  error?: unknown;
  providerExecuted?: boolean;
  invalid?: boolean;
  image?: unknown;
  data?: unknown;
  mediaType?: string;
  approvalId?: string;
  approved?: boolean;
  toolCall?: ContentPart;
}

export interface ModelMessage {
  role: string;
  content: string | ContentPart[];
}

export interface ModelTool {
  type: string;
  name: string;
  description?: string;
  inputSchema?: unknown;
}

export interface ModelRequest extends TelemetryEvent, FrameworkSettings {
  provider: string;
  modelId: string;
  instructions?: string | ModelMessage | ModelMessage[];
  messages?: ModelMessage[];
  tools?: ModelTool[];
  reasoning?: unknown;
}

export interface OperationStart extends Omit<ModelRequest, 'tools'> {
  operationId: string;
  maxRetries?: number;
  headers?: object;
  prompt?: string | ModelMessage[];
  system?: ModelRequest['instructions'];
  tools?: Record<string, { description?: unknown } | undefined>;
  output?: string | { name?: string };
}

export interface ModelUsage {
  inputTokens?: { total?: number; cacheRead?: number; cacheWrite?: number };
  outputTokens?: { total?: number; reasoning?: number };
  /** The provider's unmodified usage object. */
  raw?: {
    service_tier?: unknown;
    iterations?: AnthropicIteration[] | null;
    cache_creation?: { ephemeral_1h_input_tokens?: unknown } | null;
  };
}

export type ProviderMetadata = Record<string, Record<string, unknown> | undefined>;

export interface ModelResponse {
  content?: ContentPart[];
  finishReason?: { unified?: string; raw?: string };
  usage?: ModelUsage;
  providerMetadata?: ProviderMetadata;
  request?: { url?: string };
  response?: { id?: string; modelId?: string; headers?: Record<string, string | undefined> };
  /** From an error part of a stream. */
  error?: unknown;
}

export interface StreamPart extends ContentPart, Omit<ModelResponse, 'content'> {
  id?: string;
  modelId?: string;
  delta?: string;
}
