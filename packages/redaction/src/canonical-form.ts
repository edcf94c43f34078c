import { hash } from 'node:crypto';
import {
  isList,
  isOpaque,
  getOwnKeys,
  getLength,
  MAX_DEPTH,
  MAX_NODES,
  getMemberView,
  type View,
  toJsonView,
} from './json-view.ts';

export const MAX_CANONICAL_CHARS = 4_000_000;

/** Returns `text`, or its prefix, length and suffix if it exceeds `MAX_CANONICAL_CHARS`. */
function limitText(text: string): string {
  if (text.length <= MAX_CANONICAL_CHARS) return text;
  return `${text.slice(0, MAX_CANONICAL_CHARS / 2)}${text.length}${text.slice(-MAX_CANONICAL_CHARS / 2)}`;
}

export interface CanonicalForm {
  /** Equal for values that are equal as JSON, regardless of key order. */
  text: string;
  /** False if a size limit or an unreadable value caused data to be omitted. */
  isComplete: boolean;
}

export function toCanonicalForm(value: unknown): CanonicalForm {
  const canonicalForm = { text: '', isComplete: true };
  const ancestors: object[] = [];
  let nodeCount = 0;

  function consumeBudget(): boolean {
    if (++nodeCount <= MAX_NODES && canonicalForm.text.length <= MAX_CANONICAL_CHARS) return true;
    return (canonicalForm.isComplete = false);
  }

  function writeValue(view: View): void {
    if (typeof view === 'string') {
      if (view.length > MAX_CANONICAL_CHARS) canonicalForm.isComplete = false;
      // The length prefix makes escaping unnecessary.
      canonicalForm.text += `"${view.length}:${limitText(view)}`;
    } else if (typeof view !== 'object' || view === null) {
      canonicalForm.text += `${view ?? null},`;
    } else if (isOpaque(view)) {
      const { bytes, kind } = view;
      nodeCount += (bytes?.length ?? 0) / 100;
      if (!bytes || bytes.length > MAX_CANONICAL_CHARS) canonicalForm.isComplete = false;
      canonicalForm.text += bytes
        ? `<${bytes.length}:${hash('sha256', bytes.subarray(0, MAX_CANONICAL_CHARS))}`
        : kind;
    } else if (ancestors.includes(view)) {
      canonicalForm.text += `^${ancestors.indexOf(view)},`;
    } else if (ancestors.length >= MAX_DEPTH) {
      canonicalForm.isComplete = false;
    } else {
      ancestors.push(view);
      if (isList(view)) writeList(view);
      else writeFields(view);
      ancestors.pop();
    }
  }

  function writeList(items: unknown[]): void {
    const length = getLength(items);
    canonicalForm.text += `[${length}:`;
    for (let index = 0; index < length && consumeBudget(); index++)
      writeValue(getMemberView(items, index));
  }

  function writeFields(fields: object): void {
    const keys = getOwnKeys(fields);
    canonicalForm.text += '{';
    for (const key of keys.length > MAX_NODES ? keys : keys.sort()) {
      if (!consumeBudget()) break;
      const member = getMemberView(fields, key);
      if (member === undefined) continue;
      writeValue(key);
      writeValue(member);
    }
    canonicalForm.text += '}';
  }

  writeValue(toJsonView(value));
  return canonicalForm;
}

/** Compares as JSON, ignoring key order. Data beyond the size limits is not compared. */
export function isJsonEqual(left: unknown, right: unknown): boolean {
  if (left === right) return true;
  if (typeof left === 'string' && typeof right === 'string') return false;
  return toCanonicalForm(left).text === toCanonicalForm(right).text;
}
