import { configure, getPolicy } from '@spanglass/core';
import { createPrivacyFilter, type RedactionPattern } from '@spanglass/redaction';
import {
  type Batch,
  type Connection,
  ensureHashKey,
  type StoreOptions,
  writeBatch,
} from '@spanglass/store';
import { createBatchRedactor } from '../otlp/redact-batch.ts';
import { UserError } from '../user-error.ts';
import { coalesceWrites } from './coalesce-writes.ts';

/** Resolves once the rows are stored. */
export type Sink = (batch: Batch) => Promise<void>;

export function resolveHashKey({ data, clickhouse }: StoreOptions): string | undefined {
  return process.env.SPANGLASS_HASH_KEY || (clickhouse ? undefined : ensureHashKey(data));
}

export function readConfiguredPatterns(): RedactionPattern[] | undefined {
  try {
    configure();
  } catch (cause) {
    throw new UserError((cause as Error).message.replace(/^Spanglass: /, ''), { cause });
  }
  return getPolicy().settings.redaction?.patterns;
}

/**
 * Creates the sink that redacts and stores batches. All external telemetry must pass through it.
 */
export function createRedactingSink(store: Connection, options: StoreOptions): Sink {
  let hasWarned = false;
  const privacy = createPrivacyFilter({
    hashKey: resolveHashKey(options),
    patterns: readConfiguredPatterns(),
    onMissingKey() {
      if (!hasWarned)
        console.error(
          'spanglass: ids that look like personal data are dropped, and with a user id, its content. Set SPANGLASS_HASH_KEY to keep them as hashes.',
        );
      hasWarned = true;
    },
  });
  const redact = createBatchRedactor(privacy);
  const write = coalesceWrites((batch) => writeBatch(store, batch));
  return async (batch) => write(redact(batch));
}
