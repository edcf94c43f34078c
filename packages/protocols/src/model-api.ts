import type { Message, Part, ToolDefinition } from '@spanglass/semconv';
import type { BillingStatus, ExtraUsage, Usage } from './usage.ts';

/** Span attributes that a request or response supplies. Core redacts the strings. */
export type ProtocolAttributes = Record<string, unknown>;

export interface RequestMetadata {
  model: unknown;
  /** The name that the caller passed, where `model` is a shortened form of it. */
  fullModelName?: unknown;
  stream?: boolean;
  /**
   * The request parameters, type-checked but not redacted. An absent parameter may be undefined.
   */
  attributes?: ProtocolAttributes;
  /** The provider's conversation id. A run's `conversationId` takes precedence. */
  conversationId?: unknown;
  /** The system prompt in the provider's format, from a request field or from the messages. */
  system?: unknown;
  /** The tool definitions in the provider's format. */
  tools?: readonly unknown[];
}

export interface ResponseMetadata {
  id?: unknown;
  model?: unknown;
  /** Empty until the response is complete. */
  finishReasons?: string[];
  usage?: Usage;
  /**
   * Tokens that `usage` excludes, such as those of an advisor iteration, possibly of another model.
   */
  extraUsage?: ExtraUsage[];
  /** Applies to `usage`, not to `extraUsage`. */
  billing?: BillingStatus;
  serviceTier?: string;
  /** True for a background response, whose usage is reported when it is fetched. */
  isUsagePending?: boolean;
  /** The cost in US dollars, if the response reports it. */
  cost?: number;
  /** An error in the body of a successful HTTP response. */
  error?: unknown;
  attributes?: ProtocolAttributes;
}

/**
 * The adapter for one provider API. Its functions do not mutate the SDK's values. `foldChunk`
 * accumulates a stream into the non-streaming format, so `readResponse` handles both.
 */
export interface ModelApi<Request = never, Response = never, Chunk = never> {
  operation: 'chat' | 'text_completion' | 'generate_content' | 'embeddings' | 'fetch_response';
  readRequest(request: Request): RequestMetadata;
  /** Returns the conversation items in the provider's format. */
  getInputItems?(request: Request): readonly unknown[];
  toMessage?(this: void, item: never): Message | Message[] | undefined;
  /** Defined only if the API separates the system prompt from the messages. */
  getSystemParts?(request: Request): Part[] | undefined;
  toToolDefinitions?(this: void, tool: never): ToolDefinition | ToolDefinition[];
  /**
   * May mutate and return the accumulator `response`. Must not retain mutable objects of `chunk`.
   */
  foldChunk?(response: Response | undefined, chunk: Chunk): Response;
  /** `isComplete` is false if a stream ended early, so that its cumulative counts are not final. */
  readResponse(response: Response, isComplete: boolean): ResponseMetadata;
  getOutputMessages?(response: Response): Message[];
}

export const passThroughMessage = (message: Message): Message => message;
