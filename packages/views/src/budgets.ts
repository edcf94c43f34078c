import type { Report, BudgetStatus } from '@spanglass/analysis';
import { alignColumns } from './text/columns.ts';
import { formatQuantity, formatCost, formatCount, formatPercent } from './text/format-values.ts';
import {
  appendOmissions,
  formatCostTotal,
  formatTokenTotal,
  markLowerBound,
} from './text/partial-totals.ts';
import { formatLabel } from './text/escape-text.ts';
import { dimText, applyStyle } from './text/style.ts';

const WARNING_RATIO = 0.8;

export function formatBudgetCells(usage: BudgetStatus): string[] {
  const { tokens, budget, share, partial, over } = usage;
  const formatLimit = (limitText: string | false): string =>
    limitText ? dimText(` of ${limitText}`) : '';
  const usedText = budget ? markLowerBound(formatPercent(share), partial) : '';
  return [
    appendOmissions(
      formatTokenTotal(tokens, usage) +
        formatLimit(budget?.tokens !== undefined && formatCount(budget.tokens)),
      usage,
    ),
    formatCostTotal(usage) +
      formatLimit(budget?.costUsd !== undefined && formatCost(budget.costUsd, 0)),
    over
      ? applyStyle('red', `${usedText}, over`)
      : (share ?? 0) >= WARNING_RATIO
        ? applyStyle('yellow', usedText)
        : usedText,
  ];
}

export function formatBudgets(
  { day, month, users, distinct, overBudget }: Report['budgets'],
  limit: number,
): string {
  if (users.length === 0) return '';
  const hasBudgets = users.some(({ daily, monthly }) => daily.budget ?? monthly.budget);
  const usedText = hasBudgets ? 'USED' : '';
  const headings = [
    'USER',
    'DAY TOKENS',
    'DAY COST',
    usedText,
    'MONTH TOKENS',
    'MONTH COST',
    usedText,
  ];
  const rows = users
    .slice(0, limit)
    .map(({ userId, daily, monthly }) => [
      formatLabel(userId, 34),
      ...formatBudgetCells(daily),
      ...formatBudgetCells(monthly),
    ]);
  const summary = hasBudgets
    ? `${formatCount(overBudget)} of ${formatQuantity(distinct, 'user')} over budget`
    : 'no budget is set';
  const table = [headings.map(dimText), ...rows].map((row) =>
    row.filter((_, index) => headings[index]),
  );
  return [
    `${applyStyle('bold', `Use on ${day} and in ${month}`)} ${dimText('(UTC):')} ${summary}`,
    ...alignColumns(table, [1, 2, 3, 4, 5, 6].slice(0, hasBudgets ? 6 : 4)),
    ...(distinct > rows.length ? [dimText(`and ${formatCount(distinct - rows.length)} more`)] : []),
  ].join('\n');
}
