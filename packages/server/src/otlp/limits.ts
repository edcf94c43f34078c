// Limits per OTLP request or per line of a file. The Collector's default batch is far below each.

/** Applies both before and after decompression. */
export const MAX_REQUEST_BYTES: number = 128 * 2 ** 20;
/** Counts protobuf fields, or JSON objects and arrays, which use far more memory once decoded. */
export const MAX_FIELDS = 4_000_000;
/** Counts spans and log records. */
const MAX_ITEMS = 100_000;
/** Counts each resource once per span, because each row stores a copy. */
export const MAX_RESOURCE_BYTES: number = 2 * MAX_REQUEST_BYTES;

export class RequestTooLargeError extends Error {
  constructor(limit: string = `${MAX_REQUEST_BYTES / 2 ** 20} MiB`) {
    super(`too large: the limit is ${limit}. Use smaller batches`);
  }
}

export function checkItemCount(itemCount: number): void {
  if (itemCount > MAX_ITEMS)
    throw new RequestTooLargeError(`${MAX_ITEMS.toLocaleString('en-US')} spans or records`);
}
