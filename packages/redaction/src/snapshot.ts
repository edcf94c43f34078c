import { MAX_DEPTH, MAX_NODES, Opaque, toJsonView } from './json-view.ts';

/** A flattened copy of a value, with no references to the value's objects. */
export interface Snapshot {
  /** Its keys and leaves in order. */
  leaves: unknown[];
  /** The total length of its strings. */
  charCount: number;
  /**
   * True if the value is plain data without private state, so that any equal value can share its
   * entry.
   */
  isPlain: boolean;
}

const LIST = Symbol('list');
const OPAQUE = Symbol('opaque');
const END = Symbol('end');

/** Returns undefined if `value` is circular, unreadable or exceeds `MAX_DEPTH` or `MAX_NODES`. */
export function takeSnapshot(value: unknown): Snapshot | undefined {
  const snapshot: Snapshot = { leaves: [], charCount: 0, isPlain: true };
  try {
    return recordValue(value, snapshot, 0) ? snapshot : undefined;
  } catch {
    return undefined;
  }
}

function recordValue(value: unknown, snapshot: Snapshot, depth: number): boolean {
  const { leaves } = snapshot;
  if (depth > MAX_DEPTH || leaves.length > MAX_NODES) return false;
  const view = toJsonView(value);
  if (typeof value === 'object' && view !== value) snapshot.isPlain = false;
  if (typeof view !== 'object' || view === null) {
    if (typeof view === 'string') snapshot.charCount += view.length;
    leaves.push(view);
  } else if (Array.isArray(view)) {
    leaves.push(LIST, view.length);
    for (let index = 0; index < view.length; index++) {
      if (!recordValue(view[index], snapshot, depth + 1)) return false;
    }
  } else if (view instanceof Opaque) {
    leaves.push(OPAQUE, view.bytes?.length ?? view.kind);
  } else {
    const prototype: unknown = Object.getPrototypeOf(value);
    if (prototype && Object.getPrototypeOf(prototype)) snapshot.isPlain = false;
    leaves.push(prototype ?? Object.prototype);
    for (const key in view) {
      leaves.push(key);
      if (!recordValue(view[key], snapshot, depth + 1)) return false;
    }
    leaves.push(END);
  }
  return true;
}

/** Whether `value` equals the snapshot. References to the same string compare in constant time. */
export function matchesSnapshot(value: unknown, { leaves }: Snapshot): boolean {
  try {
    return compareValue(value, leaves, 0) === leaves.length;
  } catch {
    return false;
  }
}

/** Returns the index in `leaves` after `value`, or -1 if `value` differs. */
function compareValue(value: unknown, leaves: unknown[], start: number): number {
  if (Array.isArray(value)) return compareList(value, leaves, start);
  if (typeof value !== 'object' || value === null)
    return leaves[start] === toJsonView(value) ? start + 1 : -1;
  const prototype: unknown = Object.getPrototypeOf(value) ?? Object.prototype;
  const view = prototype === Object.prototype ? value : toJsonView(value);
  if (view !== value) {
    if (typeof view !== 'object' || view === null || Array.isArray(view))
      return compareValue(view, leaves, start);
    if (view instanceof Opaque) {
      const size = view.bytes?.length ?? view.kind;
      return leaves[start] === OPAQUE && leaves[start + 1] === size ? start + 2 : -1;
    }
  }
  return leaves[start] === prototype ? compareFields(view as object, leaves, start + 1) : -1;
}

function compareList(items: unknown[], leaves: unknown[], start: number): number {
  let position = start;
  if (leaves[position++] !== LIST || leaves[position++] !== items.length) return -1;
  for (let index = 0; index < items.length && position >= 0; index++) {
    position = compareValue(items[index], leaves, position);
  }
  return position;
}

function compareFields(fields: object, leaves: unknown[], start: number): number {
  let position = start;
  for (const key in fields) {
    if (leaves[position++] !== key) return -1;
    const member: unknown = fields[key as never];
    if (typeof member === 'string' && leaves[position] === member) position++;
    else if ((position = compareValue(member, leaves, position)) < 0) return -1;
  }
  return leaves[position] === END ? position + 1 : -1;
}
