// Finds the label of a number when the label does not directly precede it. Each finder requires
// ascending offsets, and scans its text once.

/** The items that precede a number in a list of numbers, matched backwards from `lastIndex`. */
const PREVIOUS_ITEMS =
  /(?<=((?:\d{6,24}\\?["']?(?:,? (?:and|or|und|oder|to) |[,、和]\s{0,20})\\?["']?#?){1,2}))/y;
const CELL_DELIMITER = /[,;|\t]/;
const MAX_ROW_CHARS = 1_000;

/** Returns a function from a number's offset to that of the first number in its list. */
export function createListStartFinder(text: string): (start: number) => number {
  let [previousStart, previousListStart] = [-1, -1];
  return (start) => {
    let listStart = start;
    while (listStart > previousStart) {
      PREVIOUS_ITEMS.lastIndex = listStart;
      const items = PREVIOUS_ITEMS.exec(text)?.[1];
      if (!items) break;
      listStart -= items.length;
    }
    // The previous number's result covers the rest of the list.
    if (listStart <= previousStart) listStart = previousListStart;
    [previousStart, previousListStart] = [start, listStart];
    return listStart;
  };
}

/** Returns a function from a number's offset to its column's name in a CSV or Markdown table. */
export function createColumnFinder(
  text: string,
): (start: number, value: string) => string | undefined {
  let header: string[] = [];
  let cells: string[] = [];
  let [lineStart, lineEnd] = [0, -1];
  return (start, value) => {
    while (lineEnd < start) {
      lineStart = lineEnd + 1;
      const newline = text.indexOf('\n', lineStart);
      lineEnd = newline < 0 ? text.length : newline;
      const isRow = lineEnd - lineStart <= MAX_ROW_CHARS;
      cells = isRow ? text.slice(lineStart, lineEnd).split(CELL_DELIMITER) : [];
      // The header is the first of consecutive lines with equal cell counts.
      if (cells.length !== header.length) header = cells;
    }
    if (cells.length < 2 || cells === header) return undefined;
    const index = text.slice(lineStart, start).split(CELL_DELIMITER).length - 1;
    const unquote = (cell = ''): string => cell.replaceAll('"', '').trim();
    return unquote(cells[index]) === value ? unquote(header[index]) : undefined;
  };
}
