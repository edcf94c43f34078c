import { formatOpaqueLabel } from './media.ts';
import { resolveFieldKey, resolveItemKey } from './member-key.ts';
import {
  isList,
  isOpaque,
  getOwnKeys,
  getLength,
  MAX_DEPTH,
  MAX_NODES,
  getMemberView,
  type View,
} from './json-view.ts';
import { isSchemaMapKey } from './rules/credential-keys.ts';
import {
  truncateScalar,
  limitScalar,
  createLiteralFragment,
  type JsonFragment,
  type Scalar,
  createScalar,
  type ScalarWriter,
} from './scalar-writer.ts';

const TRUNCATED_ITEM = '"[truncated]"';
const TRUNCATED_FIELD = `${TRUNCATED_ITEM}:true`;
/** The size of a truncation marker, including its comma. */
const MARKER_BYTES = TRUNCATED_FIELD.length + 1;
/** The minimum `maxBytes` for which any value can be serialized. */
export const MIN_JSON_BYTES: number = MARKER_BYTES + 5;
/**
 * Limits the input that is scanned. Placeholders and media labels are shorter than their input, so
 * `maxBytes` alone does not limit it.
 */
const READ_CHARS_PER_BYTE = 8;

/**
 * Serializes `root` as redacted JSON of at most `maxBytes`. Truncation keeps the start and adds a
 * marker.
 */
export function writeJson(
  root: View,
  maxBytes: number,
  scalarWriter: ScalarWriter,
  rootKey: string = '',
): JsonFragment {
  const isRootSecret = rootKey !== '' && scalarWriter.writeKey(rootKey).isCredential;
  if (typeof root === 'string' && !isRootSecret)
    return limitScalar(scalarWriter.writeContent(root, rootKey), maxBytes);
  const ancestors: object[] = [];
  let json = '';
  let byteCount = 0;
  let budgetBytes = maxBytes - MARKER_BYTES;
  let remainingReadChars = maxBytes * READ_CHARS_PER_BYTE;
  let nodeCount = 0;
  let truncated = false;
  let isFull = false;

  function appendJson(text: string, size = text.length): void {
    json += text;
    byteCount += size;
  }

  function serializeLeaf(
    view: View,
    key: string,
    isSecretScope: boolean,
  ): JsonFragment | Scalar | undefined {
    if (view == null || typeof view === 'boolean')
      return createLiteralFragment(String(view ?? null));
    if (typeof view !== 'object') {
      if (isSecretScope) return scalarWriter.writeSecret(String(view));
      if (typeof view !== 'string') return scalarWriter.writeNumber(view, key);
      remainingReadChars -= Math.min(view.length, maxBytes / 4);
      return scalarWriter.writeContent(view, key);
    }
    if (isOpaque(view)) return createScalar(formatOpaqueLabel(view));
    if (ancestors.includes(view)) return createScalar('[circular]');
    return ancestors.length >= MAX_DEPTH ? createScalar('[truncated]', true) : undefined;
  }

  /**
   * Appends `prefix` (a comma and a key) and the value. Returns false if they exceed the budget.
   */
  function writeValue(
    prefix: string,
    prefixBytes: number,
    view: View,
    key: string,
    isSecretScope: boolean,
  ): boolean {
    const remainingBytes = budgetBytes - byteCount - prefixBytes;
    if (remainingBytes < 2 || remainingReadChars < 0 || ++nodeCount > MAX_NODES) return false;
    let leaf = serializeLeaf(view, key, isSecretScope);
    if (!leaf) {
      appendJson(prefix, prefixBytes);
      writeContainer(view as object, key, isSecretScope);
      return true;
    }
    if (leaf.byteCount > remainingBytes) {
      if (!('text' in leaf)) return false;
      // The truncated string has a marker, so it can use the bytes reserved for the container's
      // marker.
      leaf = truncateScalar(leaf, remainingBytes + MARKER_BYTES);
      isFull = true;
    }
    appendJson(prefix + leaf.json, prefixBytes + leaf.byteCount);
    truncated ||= leaf.truncated;
    return true;
  }

  function writeContainer(container: object, key: string, isSecretScope: boolean): void {
    const isArray = isList(container);
    ancestors.push(container);
    appendJson(isArray ? '[' : '{');
    budgetBytes--;
    if (isArray) writeItems(container, key, isSecretScope);
    else writeFields(container, key, isSecretScope);
    budgetBytes++;
    appendJson(isArray ? ']' : '}');
    ancestors.pop();
  }

  function appendTruncationMarker(marker: string): void {
    appendJson(marker);
    isFull = truncated = true;
  }

  function writeItems(items: unknown[], key: string, isSecretScope: boolean): void {
    for (let index = 0, length = getLength(items); index < length && !isFull; index++) {
      const comma = index > 0 ? ',' : '';
      const itemKey = resolveItemKey(items, index, key, ancestors.at(-2), ancestors.at(-3));
      const isSecret =
        isSecretScope || (itemKey !== key && scalarWriter.writeKey(itemKey).isCredential);
      if (!writeValue(comma, comma.length, getMemberView(items, index), itemKey, isSecret))
        appendTruncationMarker(comma + TRUNCATED_ITEM);
    }
  }

  function writeFields(fields: object, parentKey: string, isSecretScope: boolean): void {
    let comma = '';
    for (const key of getOwnKeys(fields)) {
      if (isFull) return;
      const member = getMemberView(fields, key);
      if (member === undefined) continue;
      const serializedKey = scalarWriter.writeKey(key);
      const isSchema = typeof member === 'object' && isSchemaMapKey(parentKey);
      const memberKey = resolveFieldKey(fields, key, parentKey);
      const isNamedBySibling = memberKey !== key && memberKey !== parentKey;
      const isCredential =
        serializedKey.isCredential ||
        (isNamedBySibling && scalarWriter.writeKey(memberKey).isCredential);
      const isSecret = isSecretScope || (isCredential && !isSchema);
      const prefix = `${comma}${serializedKey.json}:`;
      if (
        !writeValue(prefix, comma.length + serializedKey.byteCount + 1, member, memberKey, isSecret)
      )
        appendTruncationMarker(comma + TRUNCATED_FIELD);
      truncated ||= serializedKey.truncated;
      comma = ',';
    }
  }

  if (!writeValue('', 0, root, rootKey, isRootSecret)) appendTruncationMarker(TRUNCATED_ITEM);
  return { json, byteCount, truncated };
}
