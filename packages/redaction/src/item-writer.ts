import { MIN_JSON_BYTES, writeJson } from './json-writer.ts';
import {
  type Fields,
  isFields,
  isList,
  getOwnKeys,
  getLength,
  getMemberView,
  type View,
} from './json-view.ts';
import { limitScalar, type JsonFragment, type ScalarWriter } from './scalar-writer.ts';

/** The keys of structural fields, whose values are redacted but not hashed. */
const LABEL_KEYS = new Set([
  'role',
  'type',
  'name',
  'id',
  'mime_type',
  'modality',
  'finish_reason',
  'file_id',
]);
/** The keys of fields that contain a nested item with a required `type`. */
const NESTED_ITEM_KEYS = new Set(['server_tool_call', 'server_tool_call_response']);
const MAX_LABEL_BYTES = 512;
const MAX_FIELDS = 64;
/** The bytes reserved for each remaining field and part when an item is truncated. */
const FIELD_RESERVE_BYTES = 96;
const PART_RESERVE_BYTES = 384;
const MAX_NESTING = 2;

/**
 * Serializes a message, part, tool definition or document within `maxBytes`, keeping all its keys.
 * Returns undefined if the keys alone exceed `maxBytes`.
 */
export function writeItem(
  item: Fields,
  maxBytes: number,
  scalarWriter: ScalarWriter,
): JsonFragment | undefined {
  const firstAttempt = writeFields(item, maxBytes, {
    scalarWriter,
    reservesBytes: false,
    depth: 0,
  });
  if (firstAttempt && !firstAttempt.truncated) return firstAttempt;
  return writeFields(item, maxBytes, { scalarWriter, reservesBytes: true, depth: 0 });
}

interface WriteContext {
  scalarWriter: ScalarWriter;
  /**
   * Whether to reserve bytes for later members, so that one long string cannot use the entire
   * budget.
   */
  reservesBytes: boolean;
  depth: number;
}

function allocateBytes(
  remainingBytes: number,
  reservedBytes: number,
  context: WriteContext,
): number {
  return context.reservesBytes
    ? remainingBytes - Math.min(remainingBytes >> 1, reservedBytes)
    : remainingBytes;
}

function writeFields(
  item: Fields,
  maxBytes: number,
  context: WriteContext,
): JsonFragment | undefined {
  const { scalarWriter } = context;
  const keys = getOwnKeys(item);
  const serializedMembers: string[] = [];
  const contentFields: { index: number; key: string; member: View }[] = [];
  let truncated = keys.length > MAX_FIELDS;
  let byteCount = 1;

  function appendFragment(index: number, fragment: JsonFragment): void {
    serializedMembers[index] += fragment.json;
    byteCount += fragment.byteCount;
    truncated ||= fragment.truncated;
  }

  for (const key of truncated ? keys.slice(0, MAX_FIELDS) : keys) {
    const member = getMemberView(item, key);
    if (member === undefined) continue;
    const serializedKey = scalarWriter.writeKey(key);
    const index = serializedMembers.push(`${serializedKey.json}:`) - 1;
    byteCount += serializedKey.byteCount + 2;
    // The `name` of a message identifies a person, so it is content. That of a part or tool is a
    // label.
    const isLabel = LABEL_KEYS.has(key) && !(key === 'name' && keys.includes('role'));
    if (isLabel && typeof member === 'string')
      appendFragment(index, limitScalar(scalarWriter.writeLabel(member, key), MAX_LABEL_BYTES));
    else contentFields.push({ index, key, member });
  }
  let remainingFieldCount = contentFields.length;
  for (const { index, key, member } of contentFields) {
    const budgetBytes = Math.max(
      MIN_JSON_BYTES,
      allocateBytes(maxBytes - byteCount, --remainingFieldCount * FIELD_RESERVE_BYTES, context),
    );
    const fragment = writeMember(key, member, budgetBytes, context);
    if (!fragment) return undefined;
    appendFragment(index, fragment);
  }
  byteCount = Math.max(byteCount, 2);
  return byteCount <= maxBytes
    ? { json: `{${serializedMembers.join()}}`, byteCount, truncated }
    : undefined;
}

function writeMember(
  key: string,
  member: View,
  maxBytes: number,
  context: WriteContext,
): JsonFragment | undefined {
  if (context.depth < MAX_NESTING) {
    if (key === 'parts' && isList(member))
      return writeParts(member, maxBytes, incrementDepth(context));
    if (NESTED_ITEM_KEYS.has(key) && isFields(member))
      return writeFields(member, maxBytes, incrementDepth(context));
  }
  return writeJson(member, maxBytes, context.scalarWriter, key);
}

function incrementDepth(context: WriteContext): WriteContext {
  return { ...context, depth: context.depth + 1 };
}

function writeParts(parts: unknown[], maxBytes: number, context: WriteContext): JsonFragment {
  const length = getLength(parts);
  const serializedMembers: string[] = [];
  let truncated = false;
  let byteCount = 1;
  for (let index = 0; index < length; index++) {
    const part = getMemberView(parts, index);
    const remainingBytes = maxBytes - byteCount - 1;
    const budgetBytes = allocateBytes(
      remainingBytes,
      (length - index - 1) * PART_RESERVE_BYTES,
      context,
    );
    const fragment =
      isFields(part) &&
      (writeFields(part, budgetBytes, context) ?? writeFields(part, remainingBytes, context));
    if (fragment) {
      serializedMembers.push(fragment.json);
      byteCount += fragment.byteCount + 1;
      truncated ||= fragment.truncated;
    } else if (fragment === undefined || index > maxBytes) {
      truncated = true;
      break;
    }
  }
  return { json: `[${serializedMembers.join()}]`, byteCount: Math.max(byteCount, 2), truncated };
}
