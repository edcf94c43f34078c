import { createBlobPart, createMediaUrlPart } from '@spanglass/redaction';
import type { Modality, Part, ToolDefinition } from '@spanglass/semconv';
import { asArray } from '../coerce.ts';

interface WireFile {
  file_id?: string | null;
  file_data?: string;
  file_url?: string;
}

/** A content part of the Chat Completions API, the Responses API or a compatible host. */
export interface WirePart extends WireFile {
  type: string;
  text?: string;
  refusal?: string;
  image_url?: string | { url: string } | null;
  input_audio?: { data: string; format: string };
  file?: WireFile;
  /** Mistral's reasoning */
  thinking?: string | WirePart[];
}

export type WireContent = string | readonly WirePart[] | null | undefined;

function toFilePart(file: WireFile, modality: Modality): Part {
  if (file.file_id) return { type: 'file', modality, file_id: file.file_id };
  return file.file_url
    ? createMediaUrlPart(file.file_url, modality)
    : createBlobPart(file.file_data, undefined, modality);
}

export const extractText = (content: WireContent): string =>
  typeof content === 'string'
    ? content
    : asArray(content)
        .map((part) => part?.text ?? '')
        .join('');

function toPart(part: WirePart): Part {
  if (typeof part?.text === 'string') return { type: 'text', content: part.text };
  switch (part?.type) {
    case 'refusal':
      return { type: 'refusal', content: part.refusal ?? '' };
    case 'thinking':
      return { type: 'reasoning', content: extractText(part.thinking) };
    case 'image_url':
    case 'input_image': {
      const url = typeof part.image_url === 'string' ? part.image_url : part.image_url?.url;
      return url ? createMediaUrlPart(url, 'image') : toFilePart(part, 'image');
    }
    case 'input_audio':
      return createBlobPart(part.input_audio?.data, `audio/${part.input_audio?.format}`, 'audio');
    case 'file':
    case 'input_file':
      return toFilePart(part.file ?? part, 'document');
    default:
      return { type: part?.type ?? 'unknown' };
  }
}

export function toParts(content: WireContent): Part[] {
  if (typeof content === 'string') return content === '' ? [] : [{ type: 'text', content }];
  return asArray(content).map(toPart);
}

/** Converts array `content` to parts. Returns string `content` unchanged. */
export const toToolResult = (content: WireContent): unknown =>
  Array.isArray(content) ? toParts(content) : (content ?? null);

interface ToolFields {
  name?: string;
  description?: string | null;
  parameters?: unknown;
}

/** Chat nests a tool's fields under its type; Responses and the legacy `functions` do not. */
export function toToolDefinitions(
  tool: ToolFields & {
    type?: string;
    function?: ToolFields;
    custom?: ToolFields;
    server_label?: string;
  },
): ToolDefinition {
  const { name, description, parameters } = tool.function ?? tool.custom ?? tool;
  const type = tool.type ?? 'function';
  // Copy only these fields, because the other fields of an MCP tool contain credentials.
  return {
    type,
    name: name ?? tool.server_label ?? type,
    description: description ?? undefined,
    parameters,
  };
}
