import {
  describeRunExpiry,
  isFiltering,
  readRunExpiry,
  type RunFilter,
  type Statements,
  type StoreOptions,
} from '@spanglass/store';
import { formatCommand } from './text/format-command.ts';

/** Returns a message that explains why `filter` matches no run. */
export async function explainNoRuns(
  store: Statements,
  filter: RunFilter,
  options: StoreOptions,
): Promise<string> {
  const expiry = await readRunExpiry(store);
  if (expiry.expiredBefore === null) {
    return isFiltering(filter)
      ? 'No run matches.'
      : `No runs yet. Record some with \`${formatCommand('run', options)} -- <command>\`.`;
  }
  if (!isFiltering(filter)) return `No runs are stored. ${describeRunExpiry(expiry)}`;
  const isRecent = filter.since !== undefined && filter.since >= new Date(expiry.expiredBefore);
  return isRecent ? 'No run matches.' : `No run matches. ${describeRunExpiry(expiry)}`;
}
