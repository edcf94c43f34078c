// Each `spanglass run` has one spool directory, named after its store and its process id.
import { createHash, randomUUID } from 'node:crypto';
import { existsSync, lstatSync, mkdtempSync, readdirSync, renameSync, rmdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { UserError } from '@spanglass/server';
import { getStoreDirectory, type StoreOptions } from '@spanglass/store';

// Guards against process id reuse. A live owner updates the directory's mtime with each segment.
const STALE_AFTER_MS = 60_000;

function getSpoolLocation({ data, clickhouse }: StoreOptions): { parent: string; prefix: string } {
  if (clickhouse === undefined)
    return { parent: resolve(getStoreDirectory(data)), prefix: 'spool-' };
  const serverId = createHash('sha256').update(URL.parse(clickhouse)?.host ?? clickhouse);
  return { parent: tmpdir(), prefix: `spanglass-spool-${serverId.digest('hex').slice(0, 16)}-` };
}

function isProcessAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** Only the owner can access the directory. */
export function createSpoolDirectory(options: StoreOptions): string {
  const { parent, prefix } = getSpoolLocation(options);
  try {
    return mkdtempSync(join(parent, `${prefix}${process.pid}-`));
  } catch (cause) {
    throw new UserError(`Cannot create a spool directory: ${(cause as Error).message}`, { cause });
  }
}

/** Does nothing if `directory` still contains segments. */
export function removeSpoolDirectory(directory: string): void {
  try {
    rmdirSync(directory);
  } catch {
    // A later command stores the segments, and tries again.
  }
}

/** Takes ownership of this user's spool directories for the store, if their owner has ended. */
export function adoptOrphanedSpools(options: StoreOptions): string[] {
  const { parent, prefix } = getSpoolLocation(options);
  if (!existsSync(parent)) return [];
  return readdirSync(parent).flatMap((name) => {
    if (!name.startsWith(prefix)) return [];
    const directory = join(parent, name);
    const stats = lstatSync(directory, { throwIfNoEntry: false });
    if (!stats?.isDirectory() || stats.uid !== (process.getuid?.() ?? stats.uid)) return [];
    const ownerPid = Number.parseInt(name.slice(prefix.length));
    const isOwned =
      ownerPid !== process.pid &&
      isProcessAlive(ownerPid) &&
      Date.now() - stats.mtimeMs < STALE_AFTER_MS;
    if (isOwned) return [];
    const adoptedPath = join(parent, `${prefix}${process.pid}-${randomUUID()}`);
    try {
      renameSync(directory, adoptedPath);
      return [adoptedPath];
    } catch {
      // Another command renamed the spool directory first.
      return [];
    }
  });
}
