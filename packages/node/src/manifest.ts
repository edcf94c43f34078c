import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { tryRead } from '@spanglass/protocols';

const asNonEmptyString = (value: unknown): string | undefined =>
  typeof value === 'string' && value ? value : undefined;

/** The fields are undefined if `directory` has no readable package.json. */
export function readManifest(directory: string | undefined): { name?: string; version?: string } {
  // trim() also removes a byte order mark.
  const readJsonText = (): string => readFileSync(join(directory!, 'package.json'), 'utf8').trim();
  const manifest = tryRead(() => JSON.parse(readJsonText()));
  return { name: asNonEmptyString(manifest?.name), version: asNonEmptyString(manifest?.version) };
}
