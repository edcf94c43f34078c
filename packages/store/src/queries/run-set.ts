// Passes a set of runs to a query as a bitmap. An id list could exceed the server's parameter limit
// of 128 KB.
import type { QueryParameters } from '../connection/connection.ts';

/** A uniform 52-bit hash of the run id, which is a safe integer in JavaScript. */
export const RUN_KEY = 'bitShiftRight(cityHash64(run_id), 12)';

const MAX_BYTES = 60_000;
const BYTES_PER_RUN = 8;
const MIN_BYTES = 1024;

const BIT_INDEX = `(${RUN_KEY} % {runBits:UInt64})`;

/** True for every run in the set, with a few false positives. */
export const MAYBE_IN_SET: string = `bitTest(reinterpretAsUInt8(substring(unhex({runSet:String}), toUInt32(intDiv(${BIT_INDEX}, 8) + 1), 1)), ${BIT_INDEX} % 8)`;

export function getRunSetParameters(keys: ReadonlySet<number>): QueryParameters {
  const bytes = Buffer.alloc(Math.min(MAX_BYTES, MIN_BYTES + keys.size * BYTES_PER_RUN));
  const runBits = bytes.length * 8;
  for (const key of keys) {
    const bit = key % runBits;
    bytes[bit >> 3] = (bytes[bit >> 3] ?? 0) | (1 << (bit % 8));
  }
  return { runBits, runSet: bytes.toString('hex') };
}
