// The SDK's batch processors cannot flush synchronously, and cannot limit or split a batch by size.
import { warnOnce } from '@spanglass/core';
import { encodeRequest } from './encode.ts';
import type { SignalConfig } from './export-config.ts';
import { ITEM_NAMES } from './drop-warnings.ts';
import type { DropHandler, EncodedRequest } from './export-queue.ts';
import { type ExportItem, truncateItem } from './truncate.ts';
import { type Destination, MAX_REQUEST_BYTES } from './thread-messages.ts';
import { createTokenBucket } from './token-bucket.ts';

export interface Batcher {
  /** `isEssential` as in `EncodedRequest`. */
  add(item: ExportItem, isEssential: boolean): void;
  /** Encodes the batched items and passes them to the export queue. */
  dispatch(): void;
  isEmpty(): boolean;
}

// At three bytes per character, such a batch is still below `MAX_REQUEST_BYTES`.
const MAX_BATCH_CHARACTERS = 1_000_000;
const MIN_VALUE_LENGTH = 256;
// Up to this rate an item is posted to the export thread before `add` returns, so that it is exported
// during synchronous code. It equals the thread's request rate. Above it, batching avoids encoding the
// resource and waking the thread for each item.
const UNBATCHED_BURST = 10;
const UNBATCHED_PER_SECOND = 4;

function countCharacters({ attributes, body }: ExportItem): number {
  let characterCount = typeof body === 'string' ? body.length : 0;
  for (const key in attributes) {
    const value = attributes[key];
    if (typeof value === 'string') characterCount += value.length;
  }
  return characterCount;
}

function encodeTruncated(destination: Destination, item: ExportItem): Uint8Array | undefined {
  for (let length = MAX_REQUEST_BYTES / 2; length >= MIN_VALUE_LENGTH; length /= 4) {
    const body = encodeRequest(destination, [truncateItem(item, Math.floor(length))]);
    if (body.length <= MAX_REQUEST_BYTES) return body;
  }
  return undefined;
}

export function createBatcher(
  getConfig: () => SignalConfig,
  sendRequest: (request: EncodedRequest) => void,
  onDrop: DropHandler,
): Batcher {
  const unbatchedLimit = createTokenBucket(UNBATCHED_BURST, UNBATCHED_PER_SECOND);
  let nonEssentialItems: ExportItem[] = [];
  let essentialItems: ExportItem[] = [];
  let characterCount = 0;
  let timer: NodeJS.Timeout | undefined;

  /** Halves a batch until each part fits, so that an oversized or invalid item is dropped alone. */
  function sendItems(destination: Destination, items: ExportItem[], isEssential: boolean): void {
    if (items.length === 0) return;
    let encodingError: unknown;
    try {
      let body: Uint8Array | undefined = encodeRequest(destination, items);
      if (body.length > MAX_REQUEST_BYTES) {
        body = items.length === 1 ? encodeTruncated(destination, items[0]!) : undefined;
      }
      if (body) return sendRequest({ destination, body, itemCount: items.length, isEssential });
    } catch (error) {
      encodingError = error;
    }
    if (items.length > 1) {
      const middleIndex = items.length >> 1;
      sendItems(destination, items.slice(0, middleIndex), isEssential);
      return sendItems(destination, items.slice(middleIndex), isEssential);
    }
    onDrop(destination.signal, encodingError ? 'export_failed' : 'too_large', 1);
    const cause =
      encodingError instanceof Error ? encodingError.message : 'it exceeds 4 MB after truncation';
    warnOnce('export item', `Dropped one of the ${ITEM_NAMES[destination.signal]}: ${cause}.`);
  }

  function dispatchBatch(): void {
    clearTimeout(timer);
    timer = undefined;
    const [nonEssentialBatch, essentialBatch] = [nonEssentialItems, essentialItems];
    nonEssentialItems = [];
    essentialItems = [];
    characterCount = 0;
    const { destination } = getConfig();
    if (!destination) return;
    sendItems(destination, nonEssentialBatch, false);
    sendItems(destination, essentialBatch, true);
  }

  function addItem(item: ExportItem, isEssential: boolean): void {
    const { destination, maxValueLength, maxBatchSize, delayMs, exportsEarly } = getConfig();
    if (!destination) return;
    const batch = isEssential ? essentialItems : nonEssentialItems;
    batch.push(maxValueLength === Infinity ? item : truncateItem(item, maxValueLength));
    characterCount += countCharacters(item);
    const isFull =
      nonEssentialItems.length + essentialItems.length >= maxBatchSize ||
      characterCount >= MAX_BATCH_CHARACTERS;
    if (isFull || (exportsEarly && unbatchedLimit.tryTake())) dispatchBatch();
    else timer ??= setTimeout(dispatchBatch, delayMs).unref();
  }

  return {
    add: addItem,
    dispatch: dispatchBatch,
    isEmpty: () => nonEssentialItems.length + essentialItems.length === 0,
  };
}
