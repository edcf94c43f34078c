import { FAILED_OUTCOMES } from '@spanglass/semconv';
import type { Run, RunFilter, StoreOptions } from '@spanglass/store';
import { UserError } from '../user-error.ts';
import { listStoredUserIds } from './stored-user-ids.ts';

type Outcome = Run['outcome'];

export interface RunFilterOptions extends Omit<
  RunFilter,
  'runIds' | 'exceptFeature' | 'outcomes' | 'userIds'
> {
  outcome?: Outcome[];
  user?: string;
}

export const OUTCOMES: readonly Outcome[] = [
  'ok',
  ...FAILED_OUTCOMES,
  'cancelled',
  'paused',
  'running',
];

export function toRunFilter(options: RunFilterOptions & StoreOptions): RunFilter {
  const { failed, outcome, agent, user, feature, model, since, until } = options;
  if (since && until && since >= until)
    throw new UserError('--since must be earlier than --until.');
  const userIds = user === undefined ? undefined : listStoredUserIds(user, options);
  return { failed, outcomes: outcome, agent, userIds, feature, model, since, until };
}
