// The SDK's own length limit produces invalid JSON and sets no truncation flag, so limits apply here.
import { Attr } from '@spanglass/semconv';

type AttributeValues = Record<string, unknown>;

/** A span or a log record. */
export interface ExportItem {
  readonly attributes: AttributeValues;
  readonly events?: readonly { readonly attributes?: AttributeValues | undefined }[];
  readonly status?: { readonly message?: string | undefined };
  readonly body?: unknown;
}

// Roles, types and ids are shorter than this, so truncated messages still match their schema.
const MIN_TEXT_LENGTH = 64;

const sliceText = (text: string, length: number): string =>
  text.length > length ? text.slice(0, length).toWellFormed() : text;

/** Keeps the start of each text and the end of each list, which holds the newest messages. */
function pruneJson(value: unknown, textLength: number, listLength: number): unknown {
  if (typeof value === 'string') return sliceText(value, textLength);
  if (typeof value !== 'object' || value === null) return value;
  if (value instanceof Uint8Array) return value.subarray(0, textLength);
  const pruneChild = (child: unknown): unknown => pruneJson(child, textLength, listLength);
  if (Array.isArray(value)) return value.slice(-listLength).map(pruneChild);
  const entries = Object.entries(value).slice(0, Math.max(listLength, MIN_TEXT_LENGTH));
  return Object.fromEntries(entries.map(([key, child]) => [key, pruneChild(child)]));
}

export function truncateText(text: string, maxLength: number): string {
  if (text.length <= maxLength) return text;
  if (!/^\s*[[{"]/.test(text)) return sliceText(text, maxLength);
  try {
    const parsed: unknown = JSON.parse(text);
    for (
      let lengthLimit = Math.floor(maxLength);
      lengthLimit >= 1;
      lengthLimit = Math.floor(lengthLimit / 2)
    ) {
      const json = JSON.stringify(
        pruneJson(parsed, Math.max(lengthLimit, MIN_TEXT_LENGTH), lengthLimit),
      );
      if (json.length <= maxLength) return json;
    }
    if (typeof parsed === 'string') return '""';
    return Array.isArray(parsed) ? '[]' : '{}';
  } catch {
    return sliceText(text, maxLength);
  }
}

/** Returns `item` if no value exceeds `maxLength`, else a truncated copy with `Attr.contentTruncated`. */
export function truncateItem<Item extends ExportItem>(item: Item, maxLength: number): Item {
  let isTruncated = false;
  function truncateValue(value: unknown): unknown {
    if (typeof value === 'string' || value instanceof Uint8Array) {
      if (value.length <= maxLength) return value;
      isTruncated = true;
      return typeof value === 'string' ? truncateText(value, maxLength) : value.slice(0, maxLength);
    }
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) return value.map(truncateValue);
    return Object.fromEntries(
      Object.entries(value).map(([key, child]) => [key, truncateValue(child)]),
    );
  }
  const attributes = truncateValue(item.attributes) as AttributeValues;
  const events = item.events?.map((event) => ({
    ...event,
    attributes: truncateValue(event.attributes),
  }));
  const status = truncateValue(item.status);
  const body = truncateValue(item.body);
  if (!isTruncated) return item;
  attributes[Attr.contentTruncated] = true;
  // Other processors hold the same item, and its remaining fields are getters.
  return Object.create(
    item,
    Object.getOwnPropertyDescriptors({ attributes, events, status, body }),
  );
}
