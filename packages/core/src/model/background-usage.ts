// A background response has no usage until it is fetched, and can be fetched many times.
import type { ResponseMetadata } from '@spanglass/protocols';
import { getSharedState } from '../runtime/shared-state.ts';

const MAX_PENDING_RESPONSES = 10_000;

/** The ids of responses that this process created and whose usage is not yet recorded. */
const pendingResponseIds = getSharedState('uncounted', () => new Set<unknown>());

function addPendingResponse(id: unknown): void {
  if (!id) return;
  if (pendingResponseIds.size >= MAX_PENDING_RESPONSES)
    pendingResponseIds.delete(pendingResponseIds.values().next().value);
  pendingResponseIds.add(id);
}

/**
 * Returns `metadata` of a fetched response, with usage only at the first fetch of a pending one.
 */
function omitCountedUsage(metadata: ResponseMetadata): ResponseMetadata {
  const isFirstUsage = metadata.usage && pendingResponseIds.delete(metadata.id);
  return isFirstUsage
    ? metadata
    : { ...metadata, usage: undefined, cost: undefined, error: undefined };
}

/** Returns `metadata`, without the usage of a background response that was counted before. */
export function deduplicateUsage(metadata: ResponseMetadata, operation: string): ResponseMetadata {
  if (metadata.isUsagePending) addPendingResponse(metadata.id);
  return operation === 'fetch_response' ? omitCountedUsage(metadata) : metadata;
}
