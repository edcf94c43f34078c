import type { Content, FunctionDeclaration, Part as WirePart, Tool } from '@google/genai';
import { createBlobPart, getMimeTypeModality } from '@spanglass/redaction';
import {
  type Message,
  type Part,
  resolveMessageRole,
  type ToolDefinition,
} from '@spanglass/semconv';
import { asArray, isObject } from '../coerce.ts';

/** Matches the metadata keys of a part, which do not identify the part type. */
const ANNOTATION_KEY = /^thought|Metadata$|^media/;

function convertPart(part: WirePart | string | undefined): Part | [] {
  if (typeof part === 'string') return { type: 'text', content: part };
  if (!part) return [];
  const { text, functionCall, functionResponse, inlineData, fileData } = part;
  if (text) return { type: part.thought ? 'reasoning' : 'text', content: text };
  if (functionCall) {
    const { id, name = '', args } = functionCall;
    return { type: 'tool_call', id, name, arguments: args };
  }
  if (functionResponse) {
    const { id, response = null } = functionResponse;
    return { type: 'tool_call_response', id, response };
  }
  if (inlineData) return createBlobPart(inlineData.data, inlineData.mimeType);
  if (fileData) {
    const { mimeType, fileUri = '' } = fileData;
    return {
      type: 'uri',
      modality: getMimeTypeModality(mimeType),
      mime_type: mimeType,
      uri: fileUri,
    };
  }
  return toServerToolPart(part) ?? toUnknownPart(part);
}

function toServerToolPart(part: WirePart): Part | undefined {
  const { executableCode, codeExecutionResult, toolCall, toolResponse } = part;
  const type = (toolCall ?? toolResponse)?.toolType?.toLowerCase() ?? 'code_execution';
  const call = executableCode ?? (toolCall && { arguments: toolCall.args });
  const result = codeExecutionResult ?? (toolResponse && { output: toolResponse.response });
  const id = (executableCode ?? codeExecutionResult ?? toolCall ?? toolResponse)?.id;
  if (call)
    return { type: 'server_tool_call', id, name: type, server_tool_call: { ...call, type } };
  return (
    result && {
      type: 'server_tool_call_response',
      id,
      server_tool_call_response: { ...result, type },
    }
  );
}

function toUnknownPart(part: WirePart): Part | [] {
  const type = Object.entries(part).find(([key, value]) => value && !ANNOTATION_KEY.test(key))?.[0];
  return type ? { type } : [];
}

export const toParts = (parts: readonly (WirePart | string)[] | undefined): Part[] =>
  asArray(parts).flatMap(convertPart);

const isContent = (value: unknown): value is Content =>
  isObject(value) && Array.isArray(value.parts);

/**
 * Normalizes `input`, which the SDK accepts as one or more `Content` objects or user message parts.
 */
export function toContents(input: unknown): readonly Content[] {
  if (input == null) return [];
  const items: unknown[] = Array.isArray(input) ? input : [input];
  return isContent(items[0]) ? (items as Content[]) : [{ parts: items as WirePart[] }];
}

export function toMessage(content: Content | undefined): Message | undefined {
  if (!content) return undefined;
  const parts = toParts(content.parts);
  return {
    role: content.role === 'model' ? 'assistant' : resolveMessageRole(content.role, parts),
    parts,
  };
}

export function toToolDefinitions(tool: Tool): ToolDefinition[] {
  return Object.entries(tool ?? {}).flatMap(([kind, value]) => {
    // Record only the type of a built-in tool, because its configuration may contain credentials.
    if (kind !== 'functionDeclarations') return value ? { type: kind, name: kind } : [];
    return asArray(value as FunctionDeclaration[]).map((declaration) => ({
      type: 'function',
      name: declaration?.name ?? '',
      description: declaration?.description,
      parameters: getParameterSchema(declaration),
    }));
  });
}

/**
 * Converts a Gemini schema, which has uppercase type names, string-valued limits and `nullable`.
 */
function toJsonSchema(schema: unknown): unknown {
  if (!isObject(schema)) return schema;
  const { type, nullable, items, anyOf, properties, ...converted } = schema;
  for (const key in converted)
    if (/^m(in|ax)(Items|Length|Properties)$/.test(key)) converted[key] = Number(converted[key]);
  if (typeof type === 'string' && type !== 'TYPE_UNSPECIFIED')
    converted.type = nullable ? [type.toLowerCase(), 'null'] : type.toLowerCase();
  else if (Array.isArray(type)) converted.type = type;
  if (items) converted.items = toJsonSchema(items);
  if (Array.isArray(anyOf)) converted.anyOf = anyOf.map(toJsonSchema);
  if (isObject(properties)) {
    const entries = Object.entries(properties).map(([key, value]) => [key, toJsonSchema(value)]);
    converted.properties = Object.fromEntries(entries);
  }
  return converted;
}

export const getParameterSchema = (declaration: FunctionDeclaration | undefined): unknown =>
  declaration?.parametersJsonSchema ?? toJsonSchema(declaration?.parameters);
