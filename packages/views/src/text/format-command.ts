// Formats commands that a user can paste into a POSIX shell.
import { DEFAULT_DATA_DIRECTORY, type StoreOptions } from '@spanglass/store';

export const quoteArgument = (text: string): string =>
  /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", String.raw`'\''`)}'`;

/** Removes the password from `serverUrl`, so that it appears in neither logs nor the web UI. */
function removePassword(serverUrl: string): string {
  const url = new URL(serverUrl);
  url.password = '';
  url.searchParams.delete('password');
  return url.href.replace(/\/$/, '');
}

/** Formats `spanglass <subcommand>` with the option that selects the same store. */
export function formatCommand(subcommand: string, { data, clickhouse }: StoreOptions): string {
  const command = `spanglass ${subcommand}`;
  if (clickhouse) return `${command} --clickhouse ${quoteArgument(removePassword(clickhouse))}`;
  return data === DEFAULT_DATA_DIRECTORY ? command : `${command} --data ${quoteArgument(data)}`;
}
