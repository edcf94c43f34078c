import { randomBytes } from 'node:crypto';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { StoreError } from '../store-error.ts';

const STORE_DIRECTORY_NAME = 'spanglass-db';

/** Returns the subdirectory of `dataDirectory` that contains all of the store's files. */
export function getStoreDirectory(dataDirectory: string): string {
  return join(dataDirectory, STORE_DIRECTORY_NAME);
}

function restrictDirectory(directory: string): void {
  fs.chmodSync(directory, 0o700);
  const ignoreFile = join(directory, '.gitignore');
  // A write to a full disk leaves an empty file, so check the size.
  if (!fs.statSync(ignoreFile, { throwIfNoEntry: false })?.size)
    fs.writeFileSync(ignoreFile, '*\n', { mode: 0o600 });
}

/**
 * Creates the store directory with mode 0700 and a `.gitignore`. `dataDirectory` gets the same only
 * if it has no other entries, unlike with `--data .`.
 */
export function prepareDataDirectory(dataDirectory: string): void {
  try {
    fs.mkdirSync(getStoreDirectory(dataDirectory), { recursive: true, mode: 0o700 });
    restrictDirectory(getStoreDirectory(dataDirectory));
    const otherEntries = fs
      .readdirSync(dataDirectory)
      .filter((name) => name !== STORE_DIRECTORY_NAME);
    if (otherEntries.every((name) => name === '.gitignore')) restrictDirectory(dataDirectory);
  } catch (cause) {
    throw new StoreError(`Cannot use ${dataDirectory} as the data directory: ${String(cause)}`, {
      cause,
    });
  }
}

export const getHashKeyPath = (dataDirectory: string): string =>
  join(getStoreDirectory(dataDirectory), 'hash-key');

export function readHashKey(dataDirectory: string): string | undefined {
  const file = getHashKeyPath(dataDirectory);
  return fs.existsSync(file) ? fs.readFileSync(file, 'utf8').trim() : undefined;
}

/** Returns the hash key of `dataDirectory`, and generates it on first use. */
export function ensureHashKey(dataDirectory: string): string {
  const existingKey = readHashKey(dataDirectory);
  if (existingKey !== undefined) return existingKey;
  prepareDataDirectory(dataDirectory);
  // link() is atomic and fails if the target exists, so concurrent processes read the same complete
  // key.
  const temporaryPath = `${getHashKeyPath(dataDirectory)}.${process.pid}`;
  fs.writeFileSync(temporaryPath, `${randomBytes(32).toString('hex')}\n`, {
    mode: 0o600,
    flush: true,
  });
  try {
    fs.linkSync(temporaryPath, getHashKeyPath(dataDirectory));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
  } finally {
    fs.rmSync(temporaryPath);
  }
  return ensureHashKey(dataDirectory);
}
