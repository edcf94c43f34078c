import { type Budgets, readConfigFile } from '@spanglass/core';
import type { StoreOptions } from '@spanglass/store';
import { UserError } from '../user-error.ts';
import { listStoredUserIds } from './stored-user-ids.ts';

/** Reads the budgets from the config file, keyed by every stored form of each user id. */
export function readConfiguredBudgets(options: StoreOptions): Budgets {
  try {
    const { perUser, users = {} } = readConfigFile().budgets ?? {};
    const budgetEntries = Object.entries(users).flatMap(([id, budget]) =>
      listStoredUserIds(id, options).map((storedId) => [storedId, budget] as const),
    );
    return { perUser, users: Object.fromEntries(budgetEntries) };
  } catch (error) {
    const { message } = error as Error;
    const isUserIdError = error instanceof UserError;
    throw new UserError(
      isUserIdError ? `In "budgets.users": ${message}` : message.replace(/^Spanglass: /, ''),
    );
  }
}
