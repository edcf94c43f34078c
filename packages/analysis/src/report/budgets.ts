import type { Allowance, Budget, Budgets } from '@spanglass/core';
import { compareText } from '../aggregation.ts';

export interface BudgetUsage {
  tokens: number | null;
  costUsd: number | null;
  unpricedCalls: number;
  callsWithoutUsage: number;
  /** Runs with missing spans. */
  partialRuns: number;
}

export interface BudgetStatus extends BudgetUsage {
  budget: Allowance | null;
  /** The greater of the cost and token usage ratios, relative to `budget`. */
  share: number | null;
  /** A total that the budget applies to omits calls, so `share` is a lower bound. */
  partial: boolean;
  over: boolean;
}

export interface UserBudgetStatus {
  userId: string;
  daily: BudgetStatus;
  monthly: BudgetStatus;
}

function computeBudgetStatus(usage: BudgetUsage, budget: Allowance): BudgetStatus {
  const budgetedTotals = (['costUsd', 'tokens'] as const).flatMap((unit) => {
    const [usedAmount, budgetAmount] = [usage[unit], budget[unit]];
    return usedAmount === null || budgetAmount === undefined
      ? []
      : [{ used: usedAmount, allowed: budgetAmount }];
  });
  const ratios = budgetedTotals.flatMap(({ used: usedAmount, allowed: budgetAmount }) =>
    budgetAmount > 0 ? usedAmount / budgetAmount : [],
  );
  return {
    ...usage,
    budget: Object.keys(budget).length > 0 ? budget : null,
    share: ratios.length > 0 ? Math.max(...ratios) : null,
    partial:
      (budget.tokens !== undefined && usage.callsWithoutUsage + usage.partialRuns > 0) ||
      (budget.costUsd !== undefined && usage.unpricedCalls + usage.partialRuns > 0),
    over: budgetedTotals.some(
      ({ used: usedAmount, allowed: budgetAmount }) => usedAmount > budgetAmount,
    ),
  };
}

export const isOverBudget = ({ daily, monthly }: UserBudgetStatus): boolean =>
  daily.over || monthly.over;

const getMaxBudgetRatio = ({ daily, monthly }: UserBudgetStatus): number =>
  Math.max(daily.share ?? 0, monthly.share ?? 0);

/**
 * Compares each user's usage with their budget. The keys of `users` must be the stored user ids.
 */
export function evaluateBudgets(
  usages: readonly { userId: string; daily: BudgetUsage; monthly: BudgetUsage }[],
  { perUser, users }: Budgets,
): UserBudgetStatus[] {
  const budgetsByUser = new Map(Object.entries(users ?? {}));
  return usages
    .map(({ userId, ...usage }): UserBudgetStatus => {
      const getPeriodStatus = (period: keyof Budget): BudgetStatus =>
        computeBudgetStatus(usage[period], {
          ...perUser?.[period],
          ...budgetsByUser.get(userId)?.[period],
        });
      return { userId, daily: getPeriodStatus('daily'), monthly: getPeriodStatus('monthly') };
    })
    .sort(
      (a, b) =>
        Number(isOverBudget(b)) - Number(isOverBudget(a)) ||
        getMaxBudgetRatio(b) - getMaxBudgetRatio(a) ||
        (b.monthly.tokens ?? 0) - (a.monthly.tokens ?? 0) ||
        compareText(a.userId, b.userId),
    );
}
