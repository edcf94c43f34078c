// Marks and explains a total that omits calls.
import { formatQuantity, formatCost, formatCount } from './format-values.ts';

/** The data that is missing from the totals of a run or a group of runs. */
export interface Omissions {
  callsWithoutUsage: number;
  missingSpans?: number | null;
  partialRuns?: number;
}

export const hasMissingSpans = ({ missingSpans, partialRuns }: Omissions): boolean =>
  Boolean(missingSpans) || Boolean(partialRuns);

export const hasMissingTokens = (total: Omissions): boolean =>
  total.callsWithoutUsage > 0 || hasMissingSpans(total);

export const markLowerBound = (formatted: string, isLowerBound: boolean): string =>
  isLowerBound && /^[$\d]/.test(formatted) ? `≥${formatted}` : formatted;

export const formatTokenTotal = (count: number | null, total: Omissions): string =>
  markLowerBound(formatCount(count), hasMissingTokens(total));

export const formatCallTotal = (count: number, total: Omissions): string =>
  markLowerBound(formatCount(count), hasMissingSpans(total));

export const formatCostTotal = (
  total: Omissions & { costUsd: number | null; unpricedCalls: number },
): string =>
  markLowerBound(
    formatCost(total.costUsd, total.unpricedCalls),
    total.costUsd !== null && hasMissingSpans(total),
  );

/** Returns text such as `2 calls without usage, 1 partial run`, or '' for a complete total. */
export function describeOmissions({
  callsWithoutUsage,
  missingSpans,
  partialRuns,
}: Omissions): string {
  return [
    callsWithoutUsage && `${formatQuantity(callsWithoutUsage, 'call')} without usage`,
    missingSpans && `${formatQuantity(missingSpans, 'span')} missing`,
    partialRuns && formatQuantity(partialRuns, 'partial run'),
  ]
    .filter(Boolean)
    .join(', ');
}

/** Appends the omissions of `total` to `formatted`, in parentheses. */
export function appendOmissions(formatted: string, total: Omissions): string {
  const omissions = describeOmissions(total);
  return omissions ? `${formatted} (${omissions})` : formatted;
}
