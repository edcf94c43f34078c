import { createBlobPart } from '@spanglass/redaction';
import {
  type Message,
  type Modality,
  type Part,
  resolveMessageRole,
  type ToolDefinition,
} from '@spanglass/semconv';
import { asArray, parseArguments } from '../coerce.ts';

interface Media {
  format?: string;
  source?: { bytes?: unknown; text?: string; content?: Block[]; s3Location?: { uri?: string } };
}

/** A Converse content block. Exactly one field is set, and its name is the block type. */
export interface Block {
  text?: string;
  json?: unknown;
  image?: Media;
  video?: Media;
  audio?: Media;
  document?: Media;
  reasoningContent?: { reasoningText?: { text?: string } };
  toolUse?: { toolUseId?: string; name?: string; input?: unknown; type?: string };
  toolResult?: { toolUseId?: string; content?: Block[]; type?: string };
  guardContent?: { text?: { text?: string }; image?: Media };
  citationsContent?: { content?: Block[] };
  cachePoint?: unknown;
}

const MODALITIES = ['image', 'video', 'audio', 'document'] as const;

function toMediaParts({ format, source }: Media, modality: Modality): Part[] {
  if (source?.text !== undefined) return toParts([{ text: source.text }]);
  if (source?.content) return toParts(source.content);
  // A document's `format` is a file extension, not a MIME subtype.
  const mimeType =
    modality === 'document'
      ? format === 'pdf'
        ? 'application/pdf'
        : undefined
      : format && `${modality}/${format}`;
  const uri = source?.s3Location?.uri;
  return [
    uri
      ? { type: 'uri', modality, mime_type: mimeType, uri }
      : createBlobPart(source?.bytes, mimeType, modality),
  ];
}

function toToolCallPart({
  toolUseId: id,
  name = '',
  input,
  type,
}: NonNullable<Block['toolUse']>): Part {
  const toolArguments = parseArguments(input);
  const call = { type: name, arguments: toolArguments };
  return type === 'server_tool_use'
    ? { type: 'server_tool_call', id, name, server_tool_call: call }
    : { type: 'tool_call', id, name, arguments: toolArguments };
}

function toToolResultPart({
  toolUseId: id,
  content,
  type,
}: NonNullable<Block['toolResult']>): Part {
  const values = asArray(content).map(
    (block) => block?.json ?? block?.text ?? convertBlock(block)[0],
  );
  const response = values.length === 1 ? values[0] : values;
  if (!type?.endsWith('_result') || type === 'tool_result')
    return { type: 'tool_call_response', id, response };
  const result = { type: type.replace(/_result$/, ''), output: response };
  return { type: 'server_tool_call_response', id, server_tool_call_response: result };
}

function convertBlock(block: Block | undefined): Part[] {
  if (!block || block.cachePoint) return [];
  const { text, toolUse, toolResult, reasoningContent, guardContent, citationsContent } = block;
  if (typeof text === 'string') return text ? [{ type: 'text', content: text }] : [];
  if (toolUse) return [toToolCallPart(toolUse)];
  if (toolResult) return [toToolResultPart(toolResult)];
  if (reasoningContent) {
    const content = reasoningContent.reasoningText?.text;
    return content ? [{ type: 'reasoning', content }] : [];
  }
  if (guardContent)
    return convertBlock({ text: guardContent.text?.text, image: guardContent.image });
  if (citationsContent) return toParts(citationsContent.content);
  const modality = MODALITIES.find((name) => block[name]);
  return modality
    ? toMediaParts(block[modality] as Media, modality)
    : [{ type: Object.keys(block)[0] ?? 'unknown' }];
}

export const toParts = (blocks: readonly Block[] | undefined): Part[] =>
  asArray(blocks).flatMap(convertBlock);

export function toMessage(
  message: { role?: string; content?: Block[] } | undefined,
): Message | undefined {
  if (!message) return undefined;
  const parts = toParts(message.content);
  return { role: resolveMessageRole(message.role, parts), parts };
}

export function toToolDefinitions(tool: {
  toolSpec?: { name?: string; description?: string; inputSchema?: { json?: unknown } };
  systemTool?: { name?: string };
}): ToolDefinition[] {
  const { toolSpec, systemTool } = tool ?? {};
  if (systemTool?.name) return [{ type: systemTool.name, name: systemTool.name }];
  if (!toolSpec) return [];
  const { name = '', description, inputSchema } = toolSpec;
  return [{ type: 'function', name, description, parameters: inputSchema?.json }];
}
