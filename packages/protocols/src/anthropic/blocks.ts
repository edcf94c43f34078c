import { createBlobPart, createMediaUrlPart } from '@spanglass/redaction';
import {
  type Message,
  type Modality,
  type Part,
  resolveMessageRole,
  type ToolDefinition,
} from '@spanglass/semconv';
import { asArray, parseArguments } from '../coerce.ts';
import type { FallbackBlock } from './refusals.ts';

/** The union of the fields that are read from all content block types. */
export interface Block extends FallbackBlock {
  text?: string;
  thinking?: string;
  id?: string;
  name?: string;
  input?: unknown;
  tool_use_id?: string;
  content?: unknown;
  source?: {
    type?: string;
    data?: string;
    media_type?: string;
    url?: string;
    file_id?: string;
    content?: Content;
  };
}

export type Content = string | readonly Block[] | null | undefined;

function toMediaParts({ source }: Block, modality: Modality): Part[] {
  if (source?.type === 'text') return toParts(source.data);
  if (source?.type === 'content') return toParts(source.content);
  if (source?.url) return [createMediaUrlPart(source.url, modality)];
  if (source?.file_id) return [{ type: 'file', modality, file_id: source.file_id }];
  return [createBlobPart(source?.data, source?.media_type, modality)];
}

function convertBlock(block: Block | undefined): Part | Part[] {
  if (!block) return [];
  const { type, id, name = '', input, content } = block;
  switch (type) {
    case 'text':
      return { type, content: block.text ?? '' };
    case 'thinking':
      return { type: 'reasoning', content: block.thinking ?? '' };
    case 'image':
    case 'document':
      return toMediaParts(block, type);
    case 'tool_use':
      return { type: 'tool_call', id, name, arguments: parseArguments(input) };
    case 'tool_result':
      return {
        type: 'tool_call_response',
        id: block.tool_use_id,
        response: Array.isArray(content) ? toParts(content) : (content ?? null),
      };
    case 'server_tool_use':
    case 'mcp_tool_use': {
      const call = {
        type: type === 'mcp_tool_use' ? 'mcp' : name,
        arguments: parseArguments(input),
      };
      return { type: 'server_tool_call', id, name, server_tool_call: call };
    }
    case 'compaction':
      return { type, content: typeof content === 'string' ? content : undefined };
  }
  if (!String(type).endsWith('_tool_result')) return { type: type ?? 'unknown' };
  const response = { type: type.replace(/_tool_result$/, ''), content };
  return {
    type: 'server_tool_call_response',
    id: block.tool_use_id,
    server_tool_call_response: response,
  };
}

export function toParts(content: Content): Part[] {
  return typeof content === 'string'
    ? [{ type: 'text', content }]
    : asArray(content).flatMap(convertBlock);
}

export function toMessage(
  message: { role?: string; content?: Content } | undefined,
): Message | undefined {
  if (!message) return undefined;
  const parts = toParts(message.content);
  return { role: resolveMessageRole(message.role, parts), parts };
}

export function toToolDefinitions(tool: {
  type?: string | null;
  name?: string;
  description?: string;
  input_schema?: unknown;
}): ToolDefinition {
  const type = !tool.type || tool.type === 'custom' ? 'function' : tool.type;
  return {
    type,
    name: tool.name ?? type,
    description: tool.description,
    parameters: tool.input_schema,
  };
}
