import { getBorderCharacters, table } from 'table';

/** Returns one line per row. Captured text in `rows` must be escaped with `escapeLine`. */
export function alignColumns(
  rows: string[][],
  rightAlignedIndexes: readonly number[] = [],
): string[] {
  const text = table(rows, {
    border: getBorderCharacters('void'),
    columnDefault: { paddingLeft: 0, paddingRight: 2 },
    columns: Object.fromEntries(
      rightAlignedIndexes.map((index) => [index, { alignment: 'right' }]),
    ),
    drawHorizontalLine: () => false,
  });
  return text.split('\n', rows.length).map((line) => line.trimEnd());
}
