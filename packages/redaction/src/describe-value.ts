import { hashToLetters } from './hashes.ts';
import { parseJsonText } from './json-text.ts';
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

export interface ValueDescription {
  /** The approximate JSON length, or the length of a string. Absent if it cannot be determined. */
  size?: number;
  empty: boolean;
  /** A hash of its keys and types. */
  shape: string;
}

/**
 * The types and members at one path. Array items share one shape, so the array length has no
 * effect.
 */
interface Shape {
  types: Set<string>;
  members?: Map<string, Shape>;
}

const MAX_PARSED_CHARS = 1_000_000;
const EMPTY_TEXT = /^\s*(?:null|\[\s*\]|\{\s*\}|"\s*")?\s*$/;
/**
 * Matches keys that are data (ids, dates, addresses), which must be excluded from an unkeyed hash.
 */
const DATA_KEY = /^\d|\d{3}|@|^[0-9a-f-]{16}|^.{65}/s;
const TEXT_SHAPE = hashToLetters('string');

/** Returns content-free metadata for a tool result or an agent's output. */
export function describeValue(value: unknown): ValueDescription {
  const view = toJsonView(value);
  if (typeof view !== 'string') return describeView(view);
  if (view.length > MAX_PARSED_CHARS) {
    return { size: view.length, empty: !/\S/.test(view), shape: TEXT_SHAPE };
  }
  const parsed = parseJsonText(view);
  return {
    size: view.length,
    empty: EMPTY_TEXT.test(view.trim()),
    shape: parsed === undefined ? TEXT_SHAPE : describeView(toJsonView(parsed)).shape,
  };
}

function describeView(root: View): ValueDescription {
  const ancestors: object[] = [];
  let nodeCount = 0;

  /** Adds the types of `view` to `shape`. Returns its size, or NaN if the size is unknown. */
  function measureValue(view: View, shape: Shape): number {
    if (typeof view !== 'object' || view === null) {
      shape.types.add(view == null ? 'null' : typeof view);
      return typeof view === 'string' ? view.length + 2 : String(view ?? null).length;
    }
    if (isOpaque(view)) {
      shape.types.add(view.kind);
      return view.bytes?.length ?? NaN;
    }
    if (ancestors.length >= MAX_DEPTH || ancestors.includes(view)) return NaN;
    ancestors.push(view);
    const size = isList(view) ? measureList(view, shape) : measureFields(view, shape);
    ancestors.pop();
    return size === 0 ? 2 : size + 1;
  }

  function measureList(items: unknown[], shape: Shape): number {
    shape.types.add('array');
    const itemShape = getMemberShape(shape, '[]');
    let size = 0;
    for (let index = 0, length = getLength(items); index < length; index++) {
      if (++nodeCount > MAX_NODES) return NaN;
      size += measureValue(getMemberView(items, index), itemShape) + 1;
    }
    return size;
  }

  function measureFields(fields: object, shape: Shape): number {
    shape.types.add('object');
    let size = 0;
    for (const key of getOwnKeys(fields)) {
      if (++nodeCount > MAX_NODES) return NaN;
      const member = getMemberView(fields, key);
      if (member !== undefined)
        size += key.length + 4 + measureValue(member, getMemberShape(shape, key));
    }
    return size;
  }

  const rootShape: Shape = { types: new Set() };
  const size = root === undefined ? 0 : measureValue(root, rootShape);
  const isEmpty = root == null || (typeof root === 'object' && size === (isOpaque(root) ? 0 : 2));
  const shape = hashToLetters(serializeShape(rootShape));
  return Number.isNaN(size) ? { empty: isEmpty, shape } : { size, empty: isEmpty, shape };
}

function getMemberShape(parent: Shape, key: string): Shape {
  parent.members ??= new Map();
  const existingShape = parent.members.get(key);
  if (existingShape) return existingShape;
  const name = DATA_KEY.test(key) ? '*' : key;
  const shape = parent.members.get(name) ?? { types: new Set() };
  parent.members.set(name, shape);
  return shape;
}

function serializeShape({ types, members }: Shape): string {
  // Ignore `null` in a union, so that a nullable field does not change the shape.
  if (types.size > 1) types.delete('null');
  const typeUnion = [...types].sort().join('|');
  if (!members) return typeUnion;
  const serializedMembers = [...members].map(([key, member]) => `${key}:${serializeShape(member)}`);
  return `${typeUnion}(${serializedMembers.sort().join()})`;
}
