import { createBlobPart } from '@spanglass/redaction';
import type { Message, Part } from '@spanglass/semconv';
import { asArray, parseArguments } from '../coerce.ts';
import { extractText, toParts, toToolResult, type WireContent } from './parts.ts';

/** The union of the fields that are read from all item types of the Responses API. */
export interface Item {
  type?: string | null;
  id?: string | null;
  role?: string;
  call_id?: string;
  name?: string;
  content?: WireContent;
  summary?: WireContent;
  arguments?: unknown;
  input?: unknown;
  action?: unknown;
  operation?: unknown;
  queries?: unknown;
  code?: unknown;
  output?: unknown;
  outputs?: unknown;
  results?: unknown;
  result?: string | null;
}

const CLIENT_TOOL_CALL_TYPE =
  /^(function|custom_tool|computer|local_shell|shell|apply_patch)_call$/;

function toServerToolParts(item: Item, type: string): Part[] {
  const id = item.id ?? undefined;
  const kind = type.replace(/_call$/, '');
  const { action, queries, code } = item;
  const call = { type: kind, arguments: parseArguments(item.arguments), action, queries, code };
  const parts: Part[] = [
    { type: 'server_tool_call', id, name: item.name ?? kind, server_tool_call: call },
  ];
  const response = { type: kind, output: item.output ?? item.outputs ?? item.results };
  if (response.output != null)
    parts.push({ type: 'server_tool_call_response', id, server_tool_call_response: response });
  if (kind === 'image_generation' && item.result)
    parts.push(createBlobPart(item.result, undefined, 'image'));
  return parts;
}

export function convertItemToParts(item: Item | undefined): Part[] {
  if (!item) return [];
  const type = item.type ?? 'message';
  if (type === 'message') return toParts(item.content);
  if (type === 'compaction') return [{ type, id: item.id ?? undefined }];
  if (type === 'reasoning') {
    const content =
      extractText(item.content) ||
      asArray(item.summary)
        .map((part) => part?.text)
        .join('\n\n');
    return content ? [{ type, content }] : [];
  }
  if (CLIENT_TOOL_CALL_TYPE.test(type)) {
    const toolArguments = item.arguments ?? item.input ?? item.action ?? item.operation;
    return [
      {
        type: 'tool_call',
        id: item.call_id,
        name: item.name ?? type.replace(/_call$/, ''),
        arguments: parseArguments(toolArguments),
      },
    ];
  }
  if (type.endsWith('_call_output')) {
    const isContent = type === 'function_call_output' || type === 'custom_tool_call_output';
    const response = isContent ? toToolResult(item.output as WireContent) : (item.output ?? null);
    return [{ type: 'tool_call_response', id: item.call_id, response }];
  }
  return type.endsWith('_call') ? toServerToolParts(item, type) : [{ type }];
}

export function convertItemToMessage(item: Item | string | undefined): Message | undefined {
  if (typeof item === 'string') return { role: 'user', parts: toParts(item) };
  const parts = convertItemToParts(item);
  if (parts.length === 0) return undefined;
  return { role: item?.role ?? (item?.type?.endsWith('_output') ? 'tool' : 'assistant'), parts };
}
