import { readFileSync } from 'node:fs';
import { createPrivacyFilter } from '@spanglass/redaction';
import { readConfiguredPatterns, listHashKeys, listIdForms, UserError } from '@spanglass/server';
import {
  deleteUnidentifiedContent,
  deleteUser,
  type HashKeyUse,
  listHashKeyUses,
  type StoreOptions,
} from '@spanglass/store';
import { formatQuantity, printJson } from '@spanglass/views';
import type { Command } from 'commander';
import { addStoreOptions, withStore } from '../options/store-options.ts';

interface Options extends StoreOptions {
  dryRun?: boolean;
  json?: boolean;
  keyFile?: string[];
}

const UNAFFECTED_SYSTEMS = [
  'Phoenix',
  'Tempo',
  "data still in a Collector's queue",
  'exported files and backups',
];

/** The Collector hashes more ids than the SDK does, and release 0.1.0 also hashed long numbers. */
const LONG_NUMBER = /\d(?:[ .-]?\d){8}/;

function readKeyFile(file: string): string {
  try {
    const key = readFileSync(file, 'utf8').trim();
    if (key === '') throw new Error('the file is empty');
    return key;
  } catch (cause) {
    throw new UserError(`Cannot read a key from ${file}: ${(cause as Error).message}`, { cause });
  }
}

function describeUnknownKeys(unknownKeys: HashKeyUse[]): string {
  const keyDescriptions = unknownKeys.map(
    ({ keyId, users }) => `${keyId} (${formatQuantity(users, 'user')})`,
  );
  return `The store has user ids that were hashed with other keys, and this user may be among them. Key ids: ${keyDescriptions.join(', ')}. Set SPANGLASS_HASH_KEY, or pass each key with --key-file, and run this again.`;
}

async function deleteUserData(id: string, options: Options): Promise<void> {
  const hashKeys = [...listHashKeys(options), ...(options.keyFile ?? []).map(readKeyFile)];
  const userIds = listIdForms(id, hashKeys);
  const knownKeyIds = new Set(userIds.map((userId) => userId.split('_')[1]));
  const privacy = createPrivacyFilter({ patterns: readConfiguredPatterns() });
  const needsKey = LONG_NUMBER.test(id) || privacy.sanitizeIdentity(id) === undefined;
  const {
    found: deletedCounts,
    unidentifiedValues,
    keyUses,
  } = await withStore(options, async (store) => ({
    found: await deleteUser(store, userIds, options),
    unidentifiedValues: await deleteUnidentifiedContent(store, options),
    keyUses: await listHashKeyUses(store),
  }));
  const unknownKeys = keyUses.filter(({ keyId }) => !knownKeyIds.has(keyId));
  if (unknownKeys.length > 0) console.error(`spanglass: ${describeUnknownKeys(unknownKeys)}`);
  if (unknownKeys.length > 0 && needsKey) process.exitCode = 1;

  const dryRun = options.dryRun === true;
  if (options.json)
    return printJson({
      ...deletedCounts,
      unidentifiedValues,
      unknownKeys,
      dryRun,
      notReached: UNAFFECTED_SYSTEMS,
    });
  const verb = dryRun ? 'Would delete' : 'Deleted';
  const countsText = `${formatQuantity(deletedCounts.runs, 'run')} and ${formatQuantity(deletedCounts.spans, 'span')}`;
  console.log(`${verb} ${countsText}, with their content and records.`);
  if (unidentifiedValues > 0) {
    console.log(
      `${verb} ${formatQuantity(unidentifiedValues, 'content value')} of runs whose user id was dropped or masked, since any of those runs may be this user's.`,
    );
  }
  console.log(`This does not reach: ${UNAFFECTED_SYSTEMS.join(', ')}. Metrics hold no user ids.`);
}

export function defineCommand(command: Command): void {
  addStoreOptions(command)
    .argument('<id>', "the runs' userId, as the application passed it")
    .option(
      '--key-file <file>',
      'a file with another hash key; can be repeated',
      (file, files: string[] | undefined) => [...(files ?? []), file],
    )
    .option('--dry-run', 'only count what would be deleted')
    .option('--json', 'print JSON')
    .action(deleteUserData);
}
