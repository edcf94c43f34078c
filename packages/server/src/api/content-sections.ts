// Converts stored content to messages and indented JSON. Senders can write content of any shape.
import { isObject, tryRead } from '@spanglass/protocols';
import { Attr } from '@spanglass/semconv';
import type { ContentItem } from '@spanglass/store';
import {
  formatLabel,
  MESSAGE_LIST_ATTRIBUTES,
  escapeLines,
  sortContentWithTitles,
} from '@spanglass/views';
import type { ContentBlock, ContentPart, ContentSection } from './api-types.ts';

// TypeScript's lib does not declare `JSON.rawJSON` or the reviver's `context` parameter.
const { rawJSON } = JSON as unknown as { rawJSON: (source: string) => unknown };
type Reviver = (key: string, value: unknown, context?: { source: string }) => unknown;

/** Preserves the digits of numbers that exceed double precision, such as long ids. */
const preserveDigits: Reviver = (_key, value, context) =>
  typeof value === 'number' && context ? rawJSON(context.source) : value;

const tryParseJson = (json: string): unknown => tryRead(() => JSON.parse(json, preserveDigits));

const MAX_COMPACT_LENGTH = 80;
/** The maximum ratio of indented to compact length. Deeply nested JSON exceeds it. */
const MAX_EXPANSION_RATIO = 10;

function formatJson(value: unknown): string {
  const compact = JSON.stringify(value) ?? '';
  if (compact.length <= MAX_COMPACT_LENGTH) return compact;
  const indented = JSON.stringify(value, null, 2);
  return indented.length > compact.length * MAX_EXPANSION_RATIO ? compact : indented;
}

function toContentPart(rawValue: unknown, kind: string | null = null): ContentPart {
  const value =
    typeof rawValue === 'string' && /^\s*[[{]/.test(rawValue)
      ? (tryParseJson(rawValue) ?? rawValue)
      : rawValue;
  const isJson = typeof value !== 'string';
  return { kind, isJson, text: escapeLines(isJson ? formatJson(value) : value) };
}

function convertMessagePart(part: unknown): ContentPart {
  if (!isObject(part)) return toContentPart(part);
  const { type, content, name, arguments: rawValue, response } = part as Record<string, unknown>;
  if (type === 'tool_call' && typeof name === 'string')
    return toContentPart(rawValue, `calls ${formatLabel(name)}`);
  if (type === 'tool_call_response') return toContentPart(response);
  const kind = typeof type === 'string' && type !== 'text' ? formatLabel(type) : null;
  return toContentPart(typeof content === 'string' && content !== '' ? content : part, kind);
}

function toContentBlock(message: unknown): ContentBlock {
  const { role, parts } = (isObject(message) ? message : {}) as Record<string, unknown>;
  return Array.isArray(parts)
    ? {
        role: typeof role === 'string' ? formatLabel(role, 20) : null,
        parts: parts.map(convertMessagePart),
      }
    : { role: null, parts: [convertMessagePart(message)] };
}

function toContentBlocks({ name, value }: ContentItem): ContentBlock[] {
  const messages = MESSAGE_LIST_ATTRIBUTES.has(name) && tryParseJson(value);
  return Array.isArray(messages)
    ? messages.map(toContentBlock)
    : [{ role: null, parts: [toContentPart(value)] }];
}

export function toContentSections(content: readonly ContentItem[]): ContentSection[] {
  // The score list already displays the evaluation explanation.
  return sortContentWithTitles(
    content.filter(({ name }) => name !== Attr.evaluationExplanation),
  ).map(([title, item]) => ({ title, blocks: toContentBlocks(item) }));
}
