import { getMessageText } from '@spanglass/core';
import { asArray, isObject, parseArguments } from '@spanglass/protocols';
import { createBlobPart, createMediaUrlPart } from '@spanglass/redaction';
import type { Message, Modality, Part } from '@spanglass/semconv';

/** A content block, in LangChain's standard format or a provider's format. */
export interface ContentBlock {
  type: string;
  text?: string;
  reasoning?: string;
  thinking?: string;
  image_url?: string | { url?: string };
  url?: string;
  data?: unknown;
  mimeType?: string;
  mime_type?: string;
  id?: string;
  name?: string;
  args?: unknown;
}

export interface ToolCall {
  id?: string;
  name?: string;
  args?: unknown;
}

export interface UsageMetadata {
  input_tokens?: number;
  output_tokens?: number;
  input_token_details?: { cache_read?: number; cache_creation?: number };
  output_token_details?: { reasoning?: number };
}

export interface ChainMessage {
  type?: string;
  _getType?(): string;
  role?: string;
  id?: string;
  content?: string | ContentBlock[];
  tool_calls?: ToolCall[];
  invalid_tool_calls?: ToolCall[];
  tool_call_chunks?: (ToolCall & { index?: number })[];
  tool_call_id?: string;
  status?: string;
  usage_metadata?: UsageMetadata;
  response_metadata?: Record<string, unknown>;
  additional_kwargs?: Record<string, unknown>;
}

const ROLES_BY_MESSAGE_TYPE = new Map([
  ['human', 'user'],
  ['ai', 'assistant'],
]);

// Content blocks that duplicate the message's `tool_calls` are omitted.
const TOOL_BLOCK_PATTERN =
  /^(tool_use|tool_call(_chunk)?|invalid_tool_call|input_json_delta|functionCall)$/;

export function getMessageRole(message: ChainMessage): string {
  const type = message.role ?? message._getType?.() ?? message.type ?? 'user';
  return ROLES_BY_MESSAGE_TYPE.get(type) ?? type;
}

function toMediaPart(block: ContentBlock, modality: Modality): Part {
  const { image_url: image, data } = block;
  const url = block.url ?? (typeof image === 'string' ? image : image?.url);
  if (url) return createMediaUrlPart(url, modality);
  return data
    ? createBlobPart(data, block.mimeType ?? block.mime_type, modality)
    : { type: `${modality}_reference` };
}

function toParts(block: ContentBlock | string): Part | Part[] {
  if (typeof block === 'string') return block ? { type: 'text', content: block } : [];
  switch (block.type) {
    case 'text':
    case 'text_delta':
      return toParts(block.text ?? '');
    case 'reasoning':
    case 'thinking':
      return { type: 'reasoning', content: block.reasoning ?? block.thinking ?? '' };
    case 'image_url':
      return toMediaPart(block, 'image');
    case 'image':
    case 'audio':
    case 'video':
      return toMediaPart(block, block.type);
    case 'file':
      return toMediaPart(block, 'document');
    default:
      return TOOL_BLOCK_PATTERN.test(block.type) ? [] : { type: block.type ?? 'unknown' };
  }
}

export const getContentParts = ({ content }: ChainMessage): Part[] =>
  [content ?? []].flat().flatMap(toParts);

export function toMessage(message: ChainMessage): Message {
  const role = getMessageRole(message);
  if (role === 'tool')
    return {
      role,
      parts: [
        { type: 'tool_call_response', id: message.tool_call_id, response: message.content ?? null },
      ],
    };
  const parts = getContentParts(message);
  for (const { id, name = '', args } of [
    ...asArray(message.tool_calls),
    ...asArray(message.invalid_tool_calls),
  ])
    parts.push({ type: 'tool_call', id, name, arguments: parseArguments(args) });
  return { role, parts };
}

/** Normalizes `state.messages`, whose items may be strings or `[role, content]` pairs. */
export function getStateMessages(state: unknown): ChainMessage[] {
  const messages = isObject(state) && 'messages' in state ? [state.messages].flat() : [];
  return messages.map((item) =>
    Array.isArray(item)
      ? { role: item[0], content: item[1] }
      : isObject(item)
        ? item
        : { content: String(item) },
  );
}

/** Returns the text of the last user message in `input`, else `input` itself. */
export function extractRunInput(input: unknown): unknown {
  const message = getStateMessages(input).findLast(
    (candidate) => getMessageRole(candidate) === 'user',
  );
  return (message && getMessageText([toMessage(message)])) || (input ?? undefined);
}

/**
 * Returns the structured response or the final assistant text of `output`, else `output` itself.
 */
export function extractRunOutput(output: unknown): unknown {
  if (isObject(output) && output.structuredResponse !== undefined) return output.structuredResponse;
  const message =
    isObject(output) && 'lc_kwargs' in output
      ? (output as ChainMessage)
      : getStateMessages(output).at(-1);
  return message && getMessageRole(message) === 'assistant'
    ? getMessageText([toMessage(message)])
    : output;
}
