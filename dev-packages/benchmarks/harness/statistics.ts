import { computePercentile } from '@spanglass/analysis';

export const computeQuantile = (values: readonly number[], level: number): number =>
  computePercentile(values, level) ?? Number.NaN;

export const computeMedian = (values: readonly number[]): number => computeQuantile(values, 0.5);

/** Returns half the interquartile range. */
export const computeSpread = (values: readonly number[]): number =>
  (computeQuantile(values, 0.75) - computeQuantile(values, 0.25)) / 2;

export const formatWithSpread = (values: readonly number[], digits = 0): string =>
  `${computeMedian(values).toFixed(digits)} ± ${computeSpread(values).toFixed(digits)}`;

export function formatMarkdownTable(headers: string[], rows: string[][]): string {
  const widths = headers.map((title, column) =>
    Math.max(title.length, 3, ...rows.map((row) => row[column]?.length ?? 0)),
  );
  const formatRow = (cells: string[]): string =>
    `| ${widths.map((width, column) => (cells[column] ?? '').padEnd(width)).join(' | ')} |`;
  return [headers, widths.map((width) => '-'.repeat(width)), ...rows].map(formatRow).join('\n');
}
