// Decides which fields of each span and log record are exported.
import type { ReadableLogRecord } from '@opentelemetry/sdk-logs';
import type { ReadableSpan, TimedEvent } from '@opentelemetry/sdk-trace';
import { asLabel, type Operation, getPolicy } from '@spanglass/core';
import { Attr, EventName, THIRD_PARTY_CONTENT_PREFIX } from '@spanglass/semconv';
import {
  hasGenAiMarker,
  isContentValue,
  isGenAiName,
  isLabel,
  type TrustLevel,
} from './classify-value.ts';
import {
  allowsErrorMessages,
  type AttributeMap,
  filterAttributes,
  filterContent,
  type FilterState,
  filterToolSpanName,
  containsModelCallText,
} from './filter-attributes.ts';
import type { Origin, Provenance } from './origin.ts';
import { redactMetadata, removeQueries, serializeValue } from './redact-value.ts';

export type TelemetryItem = ReadableSpan | ReadableLogRecord;

/** The creator of an item. `operation` is set for Spanglass spans, and holds the values written to them. */
export interface ItemSource extends Provenance {
  operation?: Pick<Operation, 'name' | 'attributes' | 'content' | 'exception'> | undefined;
}

/** Three words in a row, which `GET /orders` and `chat gpt-4o` do not have. */
const SENTENCE_PATTERN = /\p{L} \p{L}{1,30} \p{L}/u;

const isSpan = (item: TelemetryItem): item is ReadableSpan => 'status' in item;

export const createFilterState = (item: TelemetryItem): FilterState => ({
  allowsContent:
    !item.attributes[Attr.userIdDropped] &&
    (isSpan(item) ? getPolicy().contentOnSpans : getPolicy().isContentEnabled),
});

/** The SDK copies a list that is set as an attribute. */
const isSameValue = (left: unknown, right: unknown): boolean =>
  left === right ||
  (Array.isArray(left) &&
    Array.isArray(right) &&
    left.length === right.length &&
    left.every((item, index) => item === right[index]));

/** A view of `item` with `changes`. Its other fields are getters, so it cannot be spread. */
export const overrideFields = <Item extends object>(item: Item, changes: object): Item =>
  Object.create(item, Object.getOwnPropertyDescriptors(changes)) as Item;

function toTrustLevel(origin: Origin, isGenAi: boolean): TrustLevel {
  if (origin === 'library') return 'library';
  return isGenAi ? 'genai' : 'application';
}

/** Returns undefined if `text` is content. */
function filterName(text: string, trustLevel: TrustLevel, state: FilterState): string | undefined {
  const name = removeQueries(text);
  const isContent =
    (trustLevel !== 'application' && !isLabel(name)) ||
    containsModelCallText(name, state, SENTENCE_PATTERN.test(name));
  return isContent ? undefined : (asLabel(name) ?? '');
}

function mapPreservingIdentity<Item>(items: Item[], map: (item: Item) => Item): Item[] {
  const mappedItems = items.map(map);
  return mappedItems.every((item, index) => item === items[index]) ? items : mappedItems;
}

function filterEvent(
  event: TimedEvent,
  source: ItemSource,
  isGenAi: boolean,
  state: FilterState,
): TimedEvent {
  const { operation, overrides } = source;
  if (operation && event.name === EventName.attempt) return event;
  const origin = overrides?.get(event) ?? source.origin;
  const trustLevel = toTrustLevel(origin, isGenAi || isGenAiName(event.name));
  const name = filterName(event.name, trustLevel, state) ?? 'event';
  const originalAttributes = event.attributes ?? {};
  const attributes = filterAttributes(
    originalAttributes,
    (key, value) => (operation?.exception?.[key] === value ? undefined : trustLevel),
    state,
  );
  if (name === event.name && attributes === originalAttributes) return event;
  const filtered = { ...event, name, attributes } as TimedEvent;
  if (origin !== source.origin) overrides?.set(filtered, origin);
  return filtered;
}

function filterSpan(span: ReadableSpan, source: ItemSource, state: FilterState): object {
  const { operation, overrides } = source;
  const isGenAi = !operation && hasGenAiMarker(span.attributes);
  const trustLevel = toTrustLevel(source.origin, isGenAi);
  function getTrustLevel(key: string, value: unknown): TrustLevel | undefined {
    if (operation) {
      const isSpanglassValue =
        isSameValue(value, operation.attributes[key]) ||
        isSameValue(value, operation.content?.[key]);
      return isSpanglassValue ? undefined : trustLevel;
    }
    return overrides?.get(key) ?? trustLevel;
  }

  // Filter the name first: that can mark the tool name in the attributes as unknown.
  let name =
    span.name === operation?.name
      ? span.name
      : filterName(filterToolSpanName(span), trustLevel, state);
  let attributes = filterAttributes(span.attributes, getTrustLevel, state);
  if (name === undefined) {
    const content = filterContent('', span.name, state);
    if (content)
      attributes = { ...attributes, [`${THIRD_PARTY_CONTENT_PREFIX}.span.name`]: content };
    name = operation?.name ?? (attributes[Attr.operationName] as string | undefined) ?? 'span';
  }

  let { status } = span;
  if (status.message && status.message !== attributes[Attr.errorType]) {
    const message = filterContent('', status.message, state, allowsErrorMessages(state));
    if (message !== status.message) status = { code: status.code, message: message as string };
  }
  const events = mapPreservingIdentity(span.events, (event) =>
    filterEvent(event, source, isGenAi, state),
  );
  const links = mapPreservingIdentity(span.links, (link) => {
    const filtered = link.attributes && filterAttributes(link.attributes, () => trustLevel, state);
    return filtered === link.attributes ? link : ({ ...link, attributes: filtered } as typeof link);
  });
  return { name, attributes, status, events, links };
}

function filterLogRecord(
  record: ReadableLogRecord,
  source: ItemSource,
  state: FilterState,
): object {
  const eventName = record.eventName ?? record.attributes['event.name'];
  const isGenAi =
    hasGenAiMarker(record.attributes) || (typeof eventName === 'string' && isGenAiName(eventName));
  const trustLevel = toTrustLevel(source.origin, isGenAi);
  const filterLabel = (label: string | undefined): string | undefined =>
    label && filterName(label, trustLevel, state);
  // Every backend stores a body as content, so it needs no other key.
  let body: unknown = record.body;
  if (body !== undefined && body !== null) {
    const text = serializeValue(body);
    const isContent =
      trustLevel !== 'application' ||
      isContentValue('body', body, text, trustLevel) ||
      containsModelCallText(text, state, true);
    body = isContent ? filterContent('', body, state) : redactMetadata('', body);
  }
  return {
    attributes: filterAttributes(record.attributes, () => trustLevel, state),
    body,
    eventName: filterLabel(record.eventName),
    severityText: filterLabel(record.severityText),
  };
}

/**
 * Returns `item` with its metadata redacted, and its content dropped or captured according to the settings.
 * Returns `item` itself if nothing changes. A result can be filtered again with the same `state`.
 */
export function applyContentPolicy<Item extends TelemetryItem>(
  item: Item,
  source: ItemSource,
  state: FilterState,
): Item {
  const fields = (
    isSpan(item) ? filterSpan(item, source, state) : filterLogRecord(item, source, state)
  ) as Partial<Item> & { attributes: AttributeMap };
  if (state.isTruncated)
    fields.attributes = { ...fields.attributes, [Attr.contentTruncated]: true } as never;
  for (const key in fields) {
    if (fields[key as keyof Item] !== item[key as keyof Item]) return overrideFields(item, fields);
  }
  return item;
}
