import { isCredentialKey, isCredentialValue } from './credential-keys.ts';
import type { Matcher } from './rule.ts';

interface Cell {
  text: string;
  /** The offset of `text` in its line. */
  start: number;
}

const MAX_HEADER_CHARS = 2_000;
const DELIMITER = /[,;\t|]/;
const COLUMN_NAME = /^[\p{L}_][\p{L}\d_.-]*(?: [\p{L}\d_.-]+){0,2}$/u;
const CREDENTIAL_COLUMN_GATE =
  /(?:pass|pw|secret|token|key|credential|kennwort|pin|cv[vc]|otp|密|口令)[\w"码碼钥鑰]{0,20} {0,40}[,;\t|\r\n]/i;
/** The line under the header of a Markdown or `psql` table. */
const HEADER_SEPARATOR = /^[ |:+]*-[ |:+-]*\r?$/;
const EMPTY_CELL = /^(?:null|none|true|false|yes|no|n\/a|-*)$/i;

/** Splits `line` at each `delimiter` outside double quotes, and trims whitespace and quotes. */
function splitCells(line: string, delimiter: string): Cell[] {
  const cells: Cell[] = [];
  let cellStart = 0;
  let isQuoted = false;
  for (let index = 0; index <= line.length; index++) {
    if (line[index] === '"') isQuoted = !isQuoted;
    if (index < line.length && (isQuoted || line[index] !== delimiter)) continue;
    const source = line.slice(cellStart, index);
    const text = source.trim().replace(/^"(.*)"$/, '$1');
    cells.push({ text, start: cellStart + source.indexOf(text) });
    cellStart = index + 1;
  }
  return cells;
}

/** The delimiter and column names of `line`, if it is a table header. */
function parseHeader(
  line: string,
  nextLine: string,
): { delimiter: string; columns: string[] } | undefined {
  const delimiter = DELIMITER.exec(line)?.[0];
  if (!delimiter || line.length > MAX_HEADER_CHARS) return undefined;
  // A comma followed by a space indicates prose or source code.
  if (delimiter === '|' ? !HEADER_SEPARATOR.test(nextLine) : line.includes(`${delimiter} `))
    return undefined;
  const columns = splitCells(line, delimiter).map(({ text }) => text);
  const isHeader = delimiter === '|' || columns.every((column) => COLUMN_NAME.test(column));
  return isHeader ? { delimiter, columns } : undefined;
}

function findCredentialCells({ input }: RegExpExecArray): [number, number][] {
  const ranges: [number, number][] = [];
  const lines = input.split('\n');
  let header: ReturnType<typeof parseHeader>;
  let lineStart = 0;
  for (const [lineIndex, line] of lines.entries()) {
    const cells = header ? splitCells(line, header.delimiter) : [];
    if (cells.length === header?.columns.length) {
      for (const [index, { text, start }] of cells.entries()) {
        const column = header.columns[index] ?? '';
        const isCredential = isCredentialKey(column) || isCredentialValue(column, text);
        const isValue = !EMPTY_CELL.test(text) && !text.includes('\0');
        if (isCredential && isValue && !HEADER_SEPARATOR.test(text))
          ranges.push([lineStart + start, lineStart + start + text.length]);
      }
    } else if (!HEADER_SEPARATOR.test(line)) {
      header = parseHeader(line, lines[lineIndex + 1] ?? '');
    }
    lineStart += line.length + 1;
  }
  return ranges;
}

/** Pairs the cells of a CSV, TSV or Markdown table with its header, which RE2 cannot express. */
export const TEXT_TABLE_MATCHER: Matcher = {
  gate: { test: (text) => text.includes('\n') && CREDENTIAL_COLUMN_GATE.test(text) },
  pattern: /^.+/gs,
  findRanges: findCredentialCells,
};
