import { setTimeout as sleep } from 'node:timers/promises';
import { overrideProperty, patchIterators, type ResponseFilter } from '@spanglass/core';
import { asArray, isObject } from '@spanglass/protocols';
import type { Completion } from '@spanglass/protocols/openai';
import { filterEventStream } from './filter-event-stream.ts';

type ReadChunk = () => Promise<IteratorResult<unknown>>;
type SdkStream = AsyncIterable<unknown> & { controller?: AbortController };

/** How long a consumer that stops at `finish_reason` waits for the usage chunk that follows it. */
const USAGE_CHUNK_TIMEOUT_MS = 100;

/** OpenAI's usage chunk has no choices. A gateway's may have one with an empty delta. */
const isUsageChunk = ({ usage, choices }: Completion): boolean =>
  isObject(usage) &&
  asArray(choices).every(
    (choice) =>
      !choice?.finish_reason && !choice?.text && !Object.values(choice?.delta ?? {}).some(Boolean),
  );

/** Deletes `usage: null` from `chunk`. Returns false if `chunk` must be dropped. */
function removeUsage(chunk: unknown): boolean {
  if (!isObject(chunk)) return true;
  if (chunk.usage === null) delete chunk.usage;
  return !isUsageChunk(chunk);
}

/** Reads up to the usage chunk. Returns false on timeout, on an error, or if there is none. */
async function drainToUsageChunk(readChunk: ReadChunk): Promise<boolean> {
  const drainChunks = async (): Promise<boolean> => {
    for (let result = await readChunk(); !result.done; result = await readChunk())
      if (!removeUsage(result.value)) return true;
    return false;
  };
  const timeoutController = new AbortController();
  return Promise.race([
    drainChunks(),
    sleep(USAGE_CHUNK_TIMEOUT_MS, false, { signal: timeoutController.signal }),
  ])
    .catch(() => false)
    .finally(() => timeoutController.abort());
}

/** Hides from the application what `include_usage` adds to one call's response. */
export class UsageFilter implements ResponseFilter {
  /** Whether `include_usage` was added when the request was last serialized. */
  usageRequested = false;
  private enabled = true;
  private unfinishedChoiceCount: number;
  private usageReceived = false;
  private iteratorOpened = false;
  private rawResponseFiltered = false;

  constructor(choiceCount: number) {
    this.unfinishedChoiceCount = choiceCount;
  }

  /** Returns the `stream_options` to serialize, based on `callerOptions`. */
  resolveStreamOptions(callerOptions: object | null | undefined): unknown {
    this.usageRequested = this.enabled;
    return this.enabled ? { ...callerOptions, include_usage: true } : callerOptions;
  }

  /** Leaves `include_usage` out of any later serialization of the request. */
  disable(): void {
    this.enabled = false;
  }

  onRawResponseRequested(): void {
    this.disable();
  }

  filterStream(stream: SdkStream): void {
    if (!this.usageRequested) return;
    patchIterators(stream, (iterator) => {
      this.iteratorOpened = true;
      const readChunk = iterator.next?.bind(iterator) as ReadChunk;
      const closeIterator = iterator.return?.bind(iterator);
      const skipUsageChunk = (
        result: IteratorResult<unknown>,
      ): IteratorResult<unknown> | ReturnType<ReadChunk> =>
        result.done || this.acceptChunk(result.value) ? result : readChunk().then(skipUsageChunk);
      overrideProperty(iterator, 'next', () => readChunk().then(skipUsageChunk));
      if (!closeIterator) return;
      overrideProperty(iterator, 'return', async (value) => {
        const isUsageChunkNext = this.unfinishedChoiceCount <= 0 && !this.usageReceived;
        // `closeIterator` also aborts, but only after a pending read has settled.
        if (isUsageChunkNext && !(await drainToUsageChunk(readChunk))) stream.controller?.abort();
        return closeIterator(value);
      });
    });
  }

  filterRawResponse(response: unknown): void {
    if (!this.usageRequested || this.rawResponseFiltered) return;
    this.rawResponseFiltered = true;
    filterEventStream(response as Response, removeUsage, () => this.iteratorOpened);
  }

  private acceptChunk(chunk: unknown): boolean {
    if (!isObject(chunk)) return true;
    for (const choice of asArray((chunk as Completion).choices))
      if (choice?.finish_reason) this.unfinishedChoiceCount -= 1;
    if (chunk.usage) this.usageReceived = true;
    return removeUsage(chunk);
  }
}
