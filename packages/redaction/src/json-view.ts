import { types } from 'node:util';

/** The maximum depth of a traversal, which prevents a stack overflow. */
export const MAX_DEPTH = 64;
/** The maximum number of values that one traversal visits. */
export const MAX_NODES = 50_000;

/** Represents a non-serializable value: binary data, or an object that reading would consume. */
export class Opaque {
  readonly kind: string;
  readonly bytes: Uint8Array | undefined;

  constructor(kind: string, bytes?: Uint8Array) {
    this.kind = kind;
    this.bytes = bytes;
  }
}

export type Fields = Record<string, unknown>;
export type View =
  | undefined
  | null
  | boolean
  | number
  | bigint
  | string
  | unknown[]
  | Fields
  | Opaque;

const UNREADABLE = new Opaque('unreadable');

/**
 * Returns a shallow JSON view of `value`, without calling `toJSON` or advancing an iterator.
 * Returns undefined for a value that JSON omits.
 */
export function toJsonView(value: unknown): View {
  if (typeof value !== 'object') {
    if (typeof value === 'function' || typeof value === 'symbol') return undefined;
    return typeof value === 'number' && !Number.isFinite(value) ? null : (value as View);
  }
  try {
    if (value === null || Array.isArray(value)) return value;
    const isPlain = Object.getPrototypeOf(value) === Object.prototype;
    return isPlain && !(Symbol.asyncIterator in value)
      ? (value as Fields)
      : convertInstanceToView(value);
  } catch {
    return UNREADABLE;
  }
}

function convertInstanceToView(value: object): View {
  if (value instanceof Opaque) return value;
  if (Symbol.asyncIterator in value) return new Opaque('stream');
  const prototype: unknown = Object.getPrototypeOf(value);
  // A plain object from another realm, or one with no prototype.
  if (prototype === null || Object.getPrototypeOf(prototype) === null) return value as Fields;
  if (ArrayBuffer.isView(value)) {
    return new Opaque('binary', new Uint8Array(value.buffer, value.byteOffset, value.byteLength));
  }
  if (types.isAnyArrayBuffer(value)) return new Opaque('binary', new Uint8Array(value));
  if (types.isDate(value)) {
    const time = Date.prototype.getTime.call(value);
    return Number.isNaN(time) ? null : new Date(time).toISOString();
  }
  if (types.isSet(value)) return takeFirstEntries(Set.prototype.values.call(value));
  if (types.isMap(value)) {
    const entries = takeFirstEntries<[unknown, unknown]>(Map.prototype.entries.call(value));
    return entries.every(([key]) => typeof key === 'string')
      ? Object.fromEntries(entries)
      : entries;
  }
  if (types.isNativeError(value) || value instanceof Error) {
    return { name: value.name, message: value.message };
  }
  if (types.isStringObject(value)) return String.prototype.valueOf.call(value);
  if (types.isNumberObject(value)) return toJsonView(Number.prototype.valueOf.call(value));
  if (value instanceof URL) return value.href;
  if (types.isPromise(value)) return new Opaque('promise');
  // Detected by its method, because accessing the global `Response` loads Node's fetch
  // implementation.
  if ('arrayBuffer' in value) return new Opaque('body');
  if (Symbol.iterator in value && 'next' in value) return new Opaque('iterator');
  return value as Fields;
}

function takeFirstEntries<T>(entries: Iterable<T>): T[] {
  const firstEntries: T[] = [];
  for (const entry of entries) if (firstEntries.push(entry) > MAX_NODES) break;
  return firstEntries;
}

/** Returns the view of `parent[key]`, or `UNREADABLE` if a getter or proxy trap throws. */
export function getMemberView(parent: object, key: string | number): View {
  try {
    return toJsonView((parent as Fields)[key]);
  } catch {
    return UNREADABLE;
  }
}

export function getOwnKeys(fields: object): string[] {
  try {
    return Object.keys(fields);
  } catch {
    return [];
  }
}

export function getLength(items: readonly unknown[]): number {
  try {
    return Number(items.length) || 0;
  } catch {
    return 0;
  }
}

export function isFields(view: View): view is Fields {
  return typeof view === 'object' && view !== null && !isList(view) && !isOpaque(view);
}

export function isList(view: unknown): view is unknown[] {
  try {
    return Array.isArray(view);
  } catch {
    return false;
  }
}

export function isOpaque(view: View): view is Opaque {
  try {
    return view instanceof Opaque;
  } catch {
    return false;
  }
}
