import { resolve } from 'node:path';
import { getHashKeyPath, type StoreOptions } from '@spanglass/store';
import { formatCommand, quoteArgument } from '@spanglass/views';
import type { SetupCommands } from './api-types.ts';

/** Paths are absolute, since the user runs these in the application's directory. */
export function createSetupCommands(options: StoreOptions): SetupCommands {
  const dataDirectory = resolve(options.data);
  const serverUrl = options.clickhouse === undefined ? undefined : new URL(options.clickhouse);
  const hasKeyFile = !serverUrl && !process.env.SPANGLASS_HASH_KEY;
  const password = serverUrl?.password || serverUrl?.searchParams.get('password');
  return {
    hashKeyAssignment: hasKeyFile
      ? `SPANGLASS_HASH_KEY="$(cat ${quoteArgument(getHashKeyPath(dataDirectory))})"`
      : null,
    importCommand: `npx ${formatCommand('import traces.jsonl', { ...options, data: dataDirectory })}`,
    needsPassword: Boolean(serverUrl && (password || process.env.CLICKHOUSE_PASSWORD)),
  };
}
