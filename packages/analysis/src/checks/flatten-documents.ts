import {
  isList,
  isOpaque,
  getOwnKeys,
  getMemberView,
  parseJsonText,
  toJsonView,
} from '@spanglass/redaction';

const MAX_CHARS = 5_000_000;
const MAX_DEPTH = 64;

/** Flattens `documents` (text, JSON or objects) into `key: value` lines. */
export function flattenDocuments(documents: unknown): string {
  const lines: string[] = [];
  const visitedObjects = new Set<object>();
  let charCount = 0;

  function writeLine(line: string): void {
    lines.push(line);
    if ((charCount += line.length + 1) > MAX_CHARS)
      throw new RangeError('Spanglass: the input of a check must be at most 5,000,000 characters.');
  }

  function visitValue(value: unknown, key: string, depth: number): void {
    const view = toJsonView(typeof value === 'string' ? (parseJsonText(value) ?? value) : value);
    if (view == null || view === '') return writeLine('');
    if (typeof view === 'boolean') return writeLine(view ? key : `not ${key}`);
    if (typeof view !== 'object') return writeLine(key ? `${key}: ${view}` : String(view));
    if (isOpaque(view) || visitedObjects.has(view) || depth > MAX_DEPTH) return;
    visitedObjects.add(view);
    if (isList(view)) {
      // Write the array length, so that it supports a count such as "I found 3 flights".
      writeLine(depth > 0 ? `${key}: ${view.length}` : '');
      for (let index = 0; index < view.length; index++)
        visitValue(getMemberView(view, index), '', depth + 1);
    } else {
      writeLine(key);
      for (const name of getOwnKeys(view)) {
        const words = name.replace(/^is(?=[_A-Z])/, '').replaceAll('_', ' ');
        visitValue(getMemberView(view, name), words, depth + 1);
      }
    }
  }

  visitValue(isList(documents) ? documents : [documents], '', 0);
  return lines.filter(Boolean).join('\n');
}
