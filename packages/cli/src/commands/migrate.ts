import { UserError, createIntegerParser } from '@spanglass/server';
import {
  connectToStore,
  dropExpiredPartitions,
  migrate,
  type MigrateOptions,
  type StoreOptions,
} from '@spanglass/store';
import { formatQuantity, printJson } from '@spanglass/views';
import type { Command } from 'commander';
import { adaptParser } from '../options/adapt-parser.ts';
import { addStoreOptions, withStore } from '../options/store-options.ts';

interface Options extends StoreOptions, MigrateOptions {
  json?: boolean;
}

async function migrateStore(options: Options): Promise<void> {
  if (options.cluster && !options.clickhouse)
    throw new UserError('--cluster requires --clickhouse.');
  const state = await withStore(
    { ...options, create: true },
    async (store) => {
      const migratedState = await migrate(store, options);
      await dropExpiredPartitions(store, migratedState);
      return migratedState;
    },
    connectToStore,
  );
  if (options.json) return printJson(state);
  const [metadataRetention, contentRetention, rawRetention] = [
    state.metadataDays,
    state.contentDays,
    state.rawDays,
  ].map((days) => formatQuantity(days, 'day'));
  console.log(`The Spanglass schema is at version ${state.version}.`);
  console.log(
    `Metadata is kept for ${metadataRetention}, content for ${contentRetention} and raw bodies for ${rawRetention}.`,
  );
}

export function defineCommand(command: Command): void {
  const parseCount = adaptParser(createIntegerParser(9999));
  addStoreOptions(command)
    .option(
      '--metadata-days <days>',
      'the retention of spans and log records (initially 90)',
      parseCount,
    )
    .option(
      '--content-days <days>',
      'the retention of prompts and responses (initially 30)',
      parseCount,
    )
    .option('--raw-days <days>', 'the retention of raw bodies (initially 7)', parseCount)
    .option(
      '--unfinished-minutes <minutes>',
      'the inactivity timeout after which a run is unfinished (initially 30)',
      parseCount,
    )
    .option('--cluster <name>', 'create replicated, sharded tables on this cluster')
    .option('--json', 'print JSON')
    .action(migrateStore);
}
