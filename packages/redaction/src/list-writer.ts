import { writeItem } from './item-writer.ts';
import { memoize } from './memoize.ts';
import {
  type Fields,
  isFields,
  isList,
  getLength,
  MAX_NODES,
  getMemberView,
  toJsonView,
} from './json-view.ts';
import type { JsonFragment, ScalarWriter } from './scalar-writer.ts';

type ItemConverter = (source: never) => unknown;

export interface ListWriter {
  /** Keeps the last items. */
  writeLastItems(
    sources: readonly unknown[],
    convertItem: ItemConverter,
  ): Omit<JsonFragment, 'byteCount'>;
  /** Keeps the first items. */
  writeFirstItems(items: readonly unknown[]): Omit<JsonFragment, 'byteCount'>;
}

/** Added to the item at the truncation boundary. */
const TRUNCATED_FIELD = '"truncated":true';
/** An item is omitted instead of truncated if fewer bytes than this remain. */
const MIN_TRUNCATED_ITEM_BYTES = 256;
const CACHE_CHARS = 1_000_000;
const wrapInArray = (item: unknown): unknown[] => [item];

function convertToItems(source: unknown, convertItem: ItemConverter): Fields[] {
  const converted = convertItem(source as never);
  return (isList(converted) ? converted : [converted]).map(toJsonView).filter(isFields);
}

export function createListWriter(scalarWriter: ScalarWriter, maxBytes: number): ListWriter {
  const capacityBytes = maxBytes - TRUNCATED_FIELD.length - 2;
  const serializeSource = memoize(
    (source: unknown, convertItem: ItemConverter) =>
      convertToItems(source, convertItem).map((item) =>
        writeItem(item, capacityBytes - 1, scalarWriter),
      ),
    CACHE_CHARS,
  );

  function writeList(
    sources: readonly unknown[],
    convertItem: ItemConverter,
    fromEnd: boolean,
  ): Omit<JsonFragment, 'byteCount'> {
    const serializedItems: string[] = [];
    let remainingBytes = capacityBytes;
    let truncated = false;

    function appendFragment(fragment: JsonFragment): void {
      serializedItems.push(fragment.json);
      remainingBytes -= fragment.byteCount + 1;
      truncated ||= fragment.truncated;
    }

    /** Returns false if the list has reached its capacity. */
    function appendSource(source: unknown): boolean {
      const fragments = serializeSource(source, convertItem);
      for (let iteration = 0; iteration < fragments.length; iteration++) {
        const index = fromEnd ? fragments.length - 1 - iteration : iteration;
        const fragment = fragments[index];
        if (fragment && fragment.byteCount < remainingBytes) {
          appendFragment(fragment);
          continue;
        }
        const item =
          fragment &&
          remainingBytes >= MIN_TRUNCATED_ITEM_BYTES &&
          convertToItems(source, convertItem)[index];
        // A partial schema is misleading, so a tool definition is omitted instead of truncated.
        const truncatedItem =
          item &&
          !getMemberView(item, 'parameters') &&
          writeItem(item, remainingBytes - 1, scalarWriter);
        if (truncatedItem) appendFragment(truncatedItem);
        return false;
      }
      return true;
    }

    const length = isList(sources) ? getLength(sources) : 0;
    let hasCapacity = true;
    for (let iteration = 0; iteration < length && hasCapacity; iteration++) {
      try {
        hasCapacity =
          iteration < MAX_NODES &&
          appendSource(sources[fromEnd ? length - 1 - iteration : iteration]);
      } catch {
        // Skip an item that cannot be read or converted, and keep the other items.
        truncated = true;
      }
    }
    truncated ||= !hasCapacity;
    const boundaryItem = truncated ? serializedItems.pop() : undefined;
    if (boundaryItem)
      serializedItems.push(
        `${boundaryItem.slice(0, -1)}${boundaryItem === '{}' ? '' : ','}${TRUNCATED_FIELD}}`,
      );
    // Unlike `join()`, concatenation lets spans in the export queue share the strings of their
    // history.
    let json = serializedItems[0] ?? '';
    for (let index = 1; index < serializedItems.length; index++)
      json = fromEnd ? `${serializedItems[index]},${json}` : `${json},${serializedItems[index]}`;
    return { json: `[${json}]`, truncated };
  }

  return {
    writeLastItems: (sources, convertItem) => writeList(sources, convertItem, true),
    writeFirstItems: (items) => writeList(items, wrapInArray, false),
  };
}
