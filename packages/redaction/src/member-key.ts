// Resolves the name of a value from a sibling, as in `{ name, value }` and `[name, value]`,
// or from a table's column.
import { isFields, isList, getLength, getMemberView, type View } from './json-view.ts';
import { isCredentialKey, isCredentialValue, resemblesPassword } from './rules/credential-keys.ts';
import { isReferenceKey } from './rules/number-context.ts';

const VALUE_KEY = /^(?:(.{0,20}?)[vV]alues?|val)$/;
const NAME_KEYS = ['name', 'key', 'Name', 'Key', 'header', 'field', 'label', 'selector', 'type'];
/** The keys of the values in a change record or a form field. */
const VERSIONED_VALUE_KEY = /^(?:old|new|previous|prev|current|default|initial)_?value$/i;
/** Keys that hold either the named value or other text, such as a hint or a route. */
const AMBIGUOUS_VALUE_KEYS = new Set(
  'text content input answer old new from to before after previous current default'.split(' '),
);
const COLUMN_LIST_KEYS = [
  'columns',
  'columnNames',
  'column_names',
  'cols',
  'fields',
  'headers',
  'header',
];
/** Keys whose meaning comes from the parent's key, as in `{ phone: { number } }`. */
const DEPENDENT_KEYS = new Set(['number', 'home', 'work', 'office']);
const NAME_PATTERN = /^[\w .#/\u0080-\uffff-]{1,80}$/;
const IDENTIFIER = /^[A-Za-z]{1,20}(?:[_ -][A-Za-z]{1,20})*$/;
const HEADER_LIST_KEY = /^(?:raw|request|response)?_?headers$/i;
const NAME_LIST_KEY = /^(?:required|enum|fields|columns|keys|tokens|tags)$/;

/** The name that describes the member `key` of `fields`, which is itself under `parentKey`. */
export function resolveFieldKey(fields: object, key: string, parentKey: string): string {
  if (DEPENDENT_KEYS.has(key)) return parentKey ? `${parentKey} ${key}` : key;
  const credentialName = findCredentialName(fields, key);
  if (credentialName) return credentialName;
  const match = VALUE_KEY.exec(key);
  if (!match) return key;
  const prefix = match[1];
  const nameKeys = prefix
    ? ['Name', 'Key', 'name', 'key'].map((suffix) => prefix + suffix)
    : NAME_KEYS;
  for (const nameKey of nameKeys) {
    const name = getMemberView(fields, nameKey);
    if (typeof name === 'string' && NAME_PATTERN.test(name) && name !== 'string') return name;
  }
  return prefix ? key : parentKey || key;
}

function isCredentialName(name: View, value: View): name is string {
  if (typeof name !== 'string' || !NAME_PATTERN.test(name)) return false;
  return (
    isCredentialKey(name) || (typeof value !== 'object' && isCredentialValue(name, String(value)))
  );
}

function isPasswordString(value: View): boolean {
  return typeof value === 'string' && resemblesPassword(value);
}

/** The sibling that names a credential under `key`, as in `{ field: 'password', oldValue }`. */
function findCredentialName(fields: object, key: string): string | undefined {
  const isAmbiguous = AMBIGUOUS_VALUE_KEYS.has(key);
  if (!isAmbiguous && !VERSIONED_VALUE_KEY.test(key)) return undefined;
  const value = getMemberView(fields, key);
  if (isAmbiguous && !isPasswordString(value)) return undefined;
  return NAME_KEYS.map((nameKey) => getMemberView(fields, nameKey)).find((name) =>
    isCredentialName(name, value),
  );
}

/**
 * The name of the column of `row[index]`, from a column list in `table`, or else from the first of
 * `rows`.
 */
function findColumnName(row: unknown[], index: number, rows: unknown[], table: View): View {
  const isHeader = (list: View): list is unknown[] =>
    isList(list) && list !== row && getLength(list) === getLength(row);
  if (isFields(table)) {
    for (const key of COLUMN_LIST_KEYS) {
      const columns = getMemberView(table, key);
      if (columns === rows || !isHeader(columns)) continue;
      const column = getMemberView(columns, index);
      return isFields(column) ? getMemberView(column, 'name') : column;
    }
  }
  // The first row may be data or a `[name, value]` pair, so the value must resemble a password.
  const firstRow = getMemberView(rows, 0);
  const isPairName = index === 0 && getLength(row) === 2;
  return isHeader(firstRow) && !isPairName && isPasswordString(getMemberView(row, index))
    ? getMemberView(firstRow, index)
    : undefined;
}

function isKnownName(name: string, value: View): boolean {
  return (typeof value !== 'object' && isReferenceKey(name)) || isCredentialName(name, value);
}

/**
 * The name that describes `items[index]`. `grandparent` is the container of `parent`. See
 * `findItemName` for the other parameters.
 */
export function resolveItemKey(
  items: unknown[],
  index: number,
  listKey: string,
  parent: unknown,
  grandparent: object | undefined,
): string {
  if (isList(parent)) {
    const column = findColumnName(items, index, parent, grandparent as View);
    if (column && isCredentialName(column, getMemberView(items, index))) return column;
  }
  const name = findItemName(items, index, listKey, parent);
  // Any other string may be a value itself, as in the table row `['Ada', '4155552671']`.
  return name !== undefined && isKnownName(name, getMemberView(items, index)) ? name : listKey;
}

/**
 * The previous item, if it is the name of `items[index]` in a pair, a flat header list or an
 * argument list. `parent` is the container of `items`, and `listKey` the key of `items`.
 */
function findItemName(
  items: unknown[],
  index: number,
  listKey: string,
  parent: unknown,
): string | undefined {
  if (index === 0) return undefined;
  const name = getMemberView(items, index - 1);
  if (typeof name !== 'string' || !NAME_PATTERN.test(name)) return undefined;
  const value = getMemberView(items, index);
  if (name.startsWith('--'))
    return typeof value === 'string' && value.startsWith('-') ? undefined : name;
  const length = getLength(items);
  if (index % 2 === 0 || length % 2 === 1 || /^\d/.test(name) || NAME_LIST_KEY.test(listKey))
    return undefined;
  if ((length === 2 && isList(parent)) || HEADER_LIST_KEY.test(listKey)) return name;
  // In a list of names, such as `['password', 'email']`, no item is a value.
  return typeof value === 'string' && IDENTIFIER.test(value) ? undefined : name;
}
