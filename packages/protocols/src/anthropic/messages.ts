import type { MessageCreateParams } from '@anthropic-ai/sdk/resources/beta/messages';
import { Attr } from '@spanglass/semconv';
import type { ModelApi } from '../model-api.ts';
import { toFinishReason } from '../finish-reason.ts';
import { asArray, asCount, asNumber, asText, asTexts } from '../coerce.ts';
import { findFallbackIteration, getRefusalBilling } from './refusals.ts';
import { type Block, type Content, toMessage, toParts, toToolDefinitions } from './blocks.ts';
import { readUsage, type WireUsage } from './usage.ts';

export interface WireMessage {
  id?: string;
  model?: string;
  content?: Block[];
  stop_reason?: string | null;
  stop_details?: { category?: string | null } | null;
  usage?: WireUsage | null;
}

export interface MessageEvent {
  type?: string;
  index?: number;
  message?: WireMessage;
  content_block?: Block;
  delta?: {
    type?: string;
    text?: string;
    thinking?: string;
    partial_json?: string;
    content?: string;
    stop_reason?: string | null;
    stop_details?: WireMessage['stop_details'];
  };
  usage?: WireUsage;
}

// Newer SDK versions omit these parameters from their types, but still send them.
type Request = MessageCreateParams & { temperature?: unknown; top_p?: unknown; top_k?: unknown };

const MAX_BLOCKS = 10_000;

function foldDelta(block: Block, delta: NonNullable<MessageEvent['delta']>): void {
  if (delta.text) block.text = (block.text ?? '') + delta.text;
  else if (delta.thinking) block.thinking = (block.thinking ?? '') + delta.thinking;
  else if (delta.partial_json)
    block.input = (typeof block.input === 'string' ? block.input : '') + delta.partial_json;
  else if (delta.type === 'compaction_delta') block.content = delta.content;
}

/**
 * Resets the model and token counts, because those of `message_start` describe the declined
 * attempt.
 */
function foldFallback(message: WireMessage, model: string | undefined): void {
  if (!model || model === message.model) return;
  const { service_tier, speed, inference_geo } = message.usage ?? {};
  message.model = model;
  message.usage = { service_tier, speed, inference_geo };
}

function foldEvent(accumulator: WireMessage | undefined, event: MessageEvent): WireMessage {
  const message = accumulator ?? {};
  const blocks = (message.content ??= []);
  const index = event.index ?? 0;
  if (event.type === 'content_block_delta') {
    const block = blocks[index];
    if (block && event.delta) foldDelta(block, event.delta);
  } else if (event.type === 'content_block_start' && event.content_block && index < MAX_BLOCKS) {
    blocks[index] = { ...event.content_block };
    if (event.content_block.type === 'fallback')
      foldFallback(message, event.content_block.to?.model);
  } else if (event.type === 'message_start' && event.message) {
    const { id, model, stop_reason, stop_details, usage, content } = event.message;
    // `output_tokens` in `message_start` is a placeholder. `message_delta` reports the final count.
    const initialUsage = usage && {
      ...usage,
      output_tokens: stop_reason ? usage.output_tokens : undefined,
    };
    return {
      id,
      model,
      stop_reason,
      stop_details,
      usage: initialUsage,
      content: asArray(content).map((block) => ({ ...block })),
    };
  } else if (event.type === 'message_delta') {
    message.stop_reason = event.delta?.stop_reason ?? message.stop_reason;
    message.stop_details = event.delta?.stop_details ?? message.stop_details;
    // The counts in `message_delta` are cumulative, and overwrite the earlier values field by
    // field.
    const reportedFields = Object.entries(event.usage ?? {}).filter(([, value]) => value != null);
    message.usage = {
      ...findFallbackIteration(event.usage?.iterations),
      ...message.usage,
      ...Object.fromEntries(reportedFields),
    };
  }
  return message;
}

export const anthropicMessagesApi: ModelApi<Request, WireMessage, MessageEvent> = {
  operation: 'chat',
  readRequest: (request) => ({
    model: request.model,
    stream: Boolean(request.stream),
    attributes: {
      [Attr.requestMaxTokens]: asCount(request.max_tokens),
      [Attr.requestTemperature]: asNumber(request.temperature),
      [Attr.requestTopP]: asNumber(request.top_p),
      [Attr.requestTopK]: asNumber(request.top_k),
      [Attr.requestStopSequences]: asTexts(request.stop_sequences),
      [Attr.requestReasoningLevel]: asText(request.output_config?.effort),
      [Attr.outputType]:
        request.output_config?.format || 'output_format' in request ? 'json' : undefined,
    },
    system: request.system,
    tools: asArray(request.tools),
  }),
  getInputItems: (request) => asArray(request.messages),
  toMessage,
  getSystemParts: (request) => toParts(request.system as Content),
  toToolDefinitions,
  foldChunk: foldEvent,
  readResponse(message, isComplete) {
    const isPartial = !isComplete && !message.stop_reason;
    return {
      id: message.id,
      model: message.model,
      finishReasons: message.stop_reason ? [message.stop_reason] : undefined,
      ...readUsage(
        isPartial && message.usage ? { ...message.usage, output_tokens: undefined } : message.usage,
        message.content,
      ),
      billing:
        message.stop_reason === 'refusal'
          ? getRefusalBilling(
              message.stop_details?.category ?? null,
              asCount(message.usage?.output_tokens),
            )
          : undefined,
    };
  },
  getOutputMessages: ({ content, stop_reason }) =>
    content
      ? [{ role: 'assistant', parts: toParts(content), finish_reason: toFinishReason(stop_reason) }]
      : [],
};
