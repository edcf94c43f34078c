// Names that Spanglass reads but never emits.

import { Attr } from './attribute-names.ts';

/** Third-party aliases of `user.id`, in order of precedence. */
export const USER_ID_ALIASES: readonly string[] = [
  'enduser.id',
  'langfuse.user.id',
  'traceloop.association.properties.user_id',
  'langsmith.metadata.user_id',
  'ai.telemetry.metadata.userId',
  'gen_ai.request.user',
  'gen_ai.user',
  'llm.user',
];

/** Deprecated or vendor-specific aliases of each attribute, in order of precedence. */
export const ATTRIBUTE_ALIASES: Record<string, readonly string[]> = {
  [Attr.providerName]: ['gen_ai.system'],
  [Attr.agentName]: ['gen_ai.workflow.name', 'ai.telemetry.functionId'],
  [Attr.userId]: USER_ID_ALIASES,
  [Attr.conversationId]: ['session.id'],
  [Attr.inputTokens]: ['gen_ai.usage.prompt_tokens'],
  [Attr.outputTokens]: ['gen_ai.usage.completion_tokens'],
  [Attr.cacheReadTokens]: ['gen_ai.usage.cache_read_input_tokens'],
  [Attr.cacheWriteTokens]: [
    'gen_ai.usage.cache_creation.input_tokens',
    'gen_ai.usage.cache_creation_input_tokens',
  ],
  [Attr.reasoningTokens]: ['gen_ai.usage.reasoning_tokens'],
  [Attr.timeToFirstChunk]: ['gen_ai.client.operation.time_to_first_chunk'],
  [Attr.toolName]: ['ai.toolCall.name'],
};

/** The AI SDK's model operation names that the semantic conventions do not define. */
export const AI_SDK_MODEL_OPERATIONS: readonly string[] = ['rerank', 'decide', 'extract'];

/** The AI SDK's legacy spans have this attribute instead of `gen_ai.operation.name`. */
export const LEGACY_OPERATION_ATTRIBUTE = 'ai.operationId';
export const LEGACY_AGENT_OPERATIONS: readonly string[] = [
  'ai.generateText',
  'ai.streamText',
  'ai.generateObject',
  'ai.streamObject',
];

/** The attribute that stored a log record's event name before OTLP added the `event_name` field. */
export const EVENT_NAME_ATTRIBUTE = 'event.name';
