/** Compares by code unit, so that the order does not depend on the locale. */
export function compareText(left: string | null, right: string | null): number {
  return left === right ? 0 : (left ?? '') < (right ?? '') ? -1 : 1;
}

/** Groups `items` by `getKey`, largest group first. Items with a nullish key are omitted. */
export function groupBySize<Item>(
  items: readonly Item[],
  getKey: (item: Item) => string | null | undefined,
): [Item, ...Item[]][] {
  return [...Map.groupBy(items, getKey)]
    .filter(([key]) => key != null)
    .sort(([a, left], [b, right]) => right.length - left.length || compareText(a ?? '', b ?? ''))
    .map(([, group]) => group as [Item, ...Item[]]);
}

/** Returns the nearest-rank percentile of the non-null `values`. `level` is from 0 to 1. */
export function computePercentile(
  values: readonly (number | null)[],
  level: number,
): number | null {
  const sorted = Float64Array.from(values.filter((value) => value !== null)).sort();
  return sorted[Math.ceil(level * sorted.length) - 1] ?? null;
}

export const computeMedian = (values: readonly (number | null)[]): number | null =>
  computePercentile(values, 0.5);

export function countBy<Item>(items: readonly Item[], predicate: (item: Item) => unknown): number {
  return items.reduce((count, item) => (predicate(item) ? count + 1 : count), 0);
}

export function sumBy<Item>(items: readonly Item[], getValue: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + getValue(item), 0);
}
