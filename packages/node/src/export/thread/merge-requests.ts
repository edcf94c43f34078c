import { MAX_REQUEST_BYTES, type QueuedRequest } from '../thread-messages.ts';

const JSON_FIRST_BYTE = '{'.charCodeAt(0);

const isJson = ({ body }: QueuedRequest): boolean => body[0] === JSON_FIRST_BYTE;

/** The longest prefix of `queue` that fits in one request. `isFull` if waiting cannot enlarge it. */
export function selectBatch(
  queue: readonly QueuedRequest[],
  maxItemCount: number,
): { batch: QueuedRequest[]; isFull: boolean } {
  const batch: QueuedRequest[] = [];
  let itemCount = 0;
  let byteCount = 0;
  for (const request of queue) {
    itemCount += request.itemCount;
    byteCount += request.body.length;
    const isWithinLimits = itemCount <= maxItemCount && byteCount <= MAX_REQUEST_BYTES;
    // The encoding changes if `register()` is called again with another protocol.
    if (batch[0] && (!isWithinLimits || isJson(request) !== isJson(batch[0])))
      return { batch, isFull: true };
    batch.push(request);
  }
  return { batch, isFull: itemCount >= maxItemCount };
}

/** An OTLP request has one field, which is repeated, so protobuf requests merge by concatenation. */
export function mergeRequests(batch: readonly QueuedRequest[]): Uint8Array {
  const bodies = batch.map(({ body }) => body);
  if (bodies.length === 1) return bodies[0]!;
  if (!isJson(batch[0]!)) return Buffer.concat(bodies);
  const decoder = new TextDecoder();
  const mergedRequest: Record<string, unknown[]> = {};
  for (const body of bodies) {
    const request: Record<string, unknown[]> = JSON.parse(decoder.decode(body));
    for (const [field, resources] of Object.entries(request))
      (mergedRequest[field] ??= []).push(...resources);
  }
  return Buffer.from(JSON.stringify(mergedRequest));
}
