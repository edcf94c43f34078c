import { Attr } from '@spanglass/semconv';
import type { ContentItem, StoredSpan } from '@spanglass/store';
import { escapeLines, escapeLine } from './text/escape-text.ts';
import { dimText } from './text/style.ts';

/** Section titles in chronological order. Other attributes follow, titled by attribute name. */
const SECTION_TITLES = new Map<string, string>([
  [Attr.systemInstructions, 'system'],
  [Attr.toolDefinitions, 'tools'],
  [Attr.inputMessages, 'input'],
  [Attr.toolArguments, 'arguments'],
  [Attr.retrievalQuery, 'query'],
  [Attr.outputMessages, 'output'],
  [Attr.toolResult, 'result'],
  [Attr.retrievalDocuments, 'documents'],
  [Attr.exceptionMessage, 'error'],
]);
export const MESSAGE_LIST_ATTRIBUTES: ReadonlySet<string> = new Set<string>([
  Attr.systemInstructions,
  Attr.inputMessages,
  Attr.outputMessages,
]);

type MessagePart = Partial<Record<string, unknown>>;

const asText = (value: unknown): string =>
  typeof value === 'string' ? value : (JSON.stringify(value) ?? '');

function formatMessagePart(part: MessagePart | null): string {
  if (part?.type === 'text') return asText(part.content);
  if (part?.type === 'tool_call') return `${asText(part.name)}(${asText(part.arguments)})`;
  if (part?.type === 'tool_call_response') return asText(part.response);
  if (!Array.isArray(part?.parts)) return asText(part);
  return `${asText(part.role)}: ${part.parts.map(formatMessagePart).join('\n')}`;
}

/** Formats a message list as a transcript. Returns any other value as stored. */
function formatContentValue({ name, value }: ContentItem): string {
  if (!MESSAGE_LIST_ATTRIBUTES.has(name)) return value;
  try {
    return (JSON.parse(value) as MessagePart[]).map(formatMessagePart).join('\n');
  } catch {
    return value;
  }
}

export function sortContentWithTitles(
  content: readonly ContentItem[],
): [title: string, item: ContentItem][] {
  const attributeOrder = [...SECTION_TITLES.keys()];
  const getSortIndex = ({ name }: ContentItem): number =>
    SECTION_TITLES.has(name) ? attributeOrder.indexOf(name) : attributeOrder.length;
  // The raw retrieval result is stored for replay and duplicates the retrieval documents.
  return content
    .filter(({ name }) => name !== Attr.retrievalResult)
    .toSorted((left, right) => getSortIndex(left) - getSortIndex(right))
    .map((item) => [escapeLine(SECTION_TITLES.get(item.name) ?? item.name), item]);
}

export function formatContentLines(content: readonly ContentItem[]): string[] {
  return sortContentWithTitles(content).flatMap(([title, item]) => [
    dimText(title),
    ...escapeLines(formatContentValue(item))
      .split('\n')
      .map((line) => `  ${line}`),
  ]);
}

/**
 * Explains why `spans` have no content. If `hasReadContent` is false, only expiry is detectable.
 */
export function explainMissingContent(
  spans: readonly StoredSpan[],
  hasReadContent: boolean,
): string | undefined {
  // Spans of other kinds often never had content.
  const calls = spans.filter(({ kind }) => kind === 'model' || kind === 'tool');
  if ((calls.length > 0 ? calls : spans).some((span) => span.contentExpired))
    return "The content has expired: this run is older than the store's content retention.";
  return hasReadContent && !spans.some((span) => span.content?.length)
    ? 'No content is stored: it was not captured or sampled. `spanglass run` captures it.'
    : undefined;
}
