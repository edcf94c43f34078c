import { isCredentialKey, isCredentialValue } from './credential-keys.ts';
import type { Matcher } from './rule.ts';

const SQL_TOKEN = /'((?:[^'\\]|''|\\.)*)'|\d+|[(),]/g;

/** The ranges of the literals in `rows` whose column holds a credential. */
function findCredentialLiterals(match: RegExpExecArray): [number, number][] {
  const [statement, columnList = '', rows = ''] = match;
  const columns = columnList.split(',').map((column) => column.replaceAll(/\W/g, ''));
  const offset = match.index + statement.length - rows.length;
  const ranges: [number, number][] = [];
  let depth = 0;
  let columnIndex = 0;
  for (const { 0: token, 1: quoted, index } of rows.matchAll(SQL_TOKEN)) {
    if (token === '(') depth++;
    else if (token === ')') columnIndex = --depth === 0 ? 0 : columnIndex;
    else if (token === ',') columnIndex += Number(depth === 1);
    else if (depth > 0 && rows[index - 1] !== '$') {
      const [column = '', literal] = [columns[columnIndex], quoted ?? token];
      const start = offset + index + Number(quoted !== undefined);
      const isCredential = isCredentialKey(column) || isCredentialValue(column, literal);
      if (isCredential && literal && !literal.includes('\0'))
        ranges.push([start, start + literal.length]);
    }
  }
  return ranges;
}

/** Pairs the columns of `INSERT … VALUES` with its literals by index, which RE2 cannot express. */
export const SQL_INSERT_MATCHER: Matcher = {
  gate: /\)\s{0,20}values/i,
  pattern:
    /\(([\w\s,"`[\]]{1,1000})\)\s{0,20}values((?:[\s,]{0,40}\((?:'[^']{0,1000}'|\([^()]{0,200}\)|[^'()]){0,2000}\)){1,1000})/gi,
  findRanges: findCredentialLiterals,
};
