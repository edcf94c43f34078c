import { readFileSync, statSync } from 'node:fs';
import { type Case, CaseError, MAX_CASE_BYTES, parseCase } from '@spanglass/analysis/cases';

/**
 * Reads and validates the case file at `file`. Throws a `CaseError` if it is unreadable, invalid or
 * larger than 32 MiB.
 */
export function loadCase(file: string | URL): Case {
  let text: string;
  try {
    const stats = statSync(file);
    if (!stats.isFile()) throw new Error('it is not a file.');
    if (stats.size > MAX_CASE_BYTES)
      throw new Error(`it is larger than ${MAX_CASE_BYTES / 2 ** 20} MiB.`);
    text = new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(file));
  } catch (cause) {
    throw new CaseError(`Cannot read the case ${String(file)}: ${(cause as Error).message}`, {
      cause,
    });
  }
  return parseCase(text, String(file));
}
