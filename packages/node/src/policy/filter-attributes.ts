// Applies the content policy to one map of attributes.
import type { ReadableSpan } from '@opentelemetry/sdk-trace';
import {
  asAuditValue,
  asIdentity,
  asLabel,
  containsObservedText,
  extractStackFrames,
  getExportedToolName,
  isErrorIdentifier,
  isUnknownToolMessage,
  markToolNameUnknown,
  getPolicy,
  UNKNOWN_TOOL_NAME,
} from '@spanglass/core';
import { asModel, tryRead } from '@spanglass/protocols';
import { AUDIT_VALUE_ATTRIBUTES, USER_ID_ATTRIBUTES } from '@spanglass/redaction';
import {
  Attr,
  CONTENT_ATTRIBUTES,
  IDENTITY_ATTRIBUTES,
  isThirdPartyContentKey,
  THIRD_PARTY_CONTENT_PREFIX,
  RAW_ATTRIBUTES,
  UNMASKED_ATTRIBUTES,
} from '@spanglass/semconv';
import {
  isContentValue,
  isIdentifierEntry,
  isLabel,
  isStandardKey,
  isToken,
  type TrustLevel,
} from './classify-value.ts';
import {
  captureContent,
  redactMetadata,
  sanitizeStandardText,
  serializeValue,
} from './redact-value.ts';

export type AttributeMap = Readonly<Record<string, unknown>>;

/** The state of filtering one span or log record. Both passes over a deferred item share it. */
export interface FilterState {
  allowsContent: boolean;
  /** Content that is already redacted or hashed, which the second pass skips. */
  captured?: Set<unknown>;
  /** The redacted metadata by key, which the second pass does not redact again. */
  redacted?: Map<string, unknown>;
  isTruncated?: boolean;
  /** A value was kept only because no model call has contained its text yet. */
  isProvisional?: boolean;
}

const IDENTITY_KEYS = new Set([...IDENTITY_ATTRIBUTES, ...USER_ID_ATTRIBUTES, 'session.id']);
const UNMASKED_KEYS = new Set(UNMASKED_ATTRIBUTES);
const RAW_KEYS = new Set(RAW_ATTRIBUTES);
const CONTENT_KEYS = new Set([...CONTENT_ATTRIBUTES, ...RAW_ATTRIBUTES]);
const ERROR_CODE = /^([A-Z][A-Z\d_]+|-?\d{1,5}|_OTHER)$/;
/** A Redis or MongoDB command has its data inline, such as a message saved before the model call. */
const DOCUMENT_STATEMENT = /^(\{|[a-z]*(set|push|add|publish|append)[a-z]* )/i;
export const TOOL_NAME_KEYS: readonly string[] = [
  Attr.toolName,
  'ai.toolCall.name',
  'tool.name',
  'tool_name',
];

/** Returns the text to export for a content value, or undefined if `isAllowed` is false. */
export function filterContent(
  key: string,
  value: unknown,
  state: FilterState,
  isAllowed: boolean = state.allowsContent,
): unknown {
  if (!isAllowed) return undefined;
  if (state.captured?.has(value)) return value;
  const { text, truncated } = captureContent(key, value);
  (state.captured ??= new Set()).add(text);
  state.isTruncated ||= truncated;
  return text;
}

/** Whether `text` quotes a model call. If not, a later call may still contain the text. */
export function containsModelCallText(
  text: string,
  state: FilterState,
  canDefer: boolean,
): boolean {
  if (containsObservedText(text)) return true;
  state.isProvisional ||= canDefer && text.length >= 8;
  return false;
}

export const allowsErrorMessages = (state: FilterState): boolean =>
  state.allowsContent || getPolicy().settings.content?.errorMessages === true;

function filterToolName(name: string): string {
  const isText = !isLabel(name) || (/\s/.test(name) && containsObservedText(name));
  return isText ? UNKNOWN_TOOL_NAME : getExportedToolName(asLabel(name) ?? '');
}

/** The name of a tool's span, without a tool name that was not offered to the model. */
export function filterToolSpanName({ name, attributes, status }: ReadableSpan): string {
  const toolName = TOOL_NAME_KEYS.map((key) => attributes[key]).find(Boolean);
  if (typeof toolName !== 'string') {
    // Mastra has a `client_tool_call` span for any requested name that it has no tool for.
    const operation = attributes[Attr.operationName];
    return operation === 'client_tool_call' ? operation : name;
  }
  if (isUnknownToolMessage(status.message ?? '', toolName)) markToolNameUnknown(toolName);
  return name.replace(toolName, () => filterToolName(toolName));
}

/** Handles the keys that have a rule of their own. Returns undefined for any other key. */
function filterKnownText(
  key: string,
  text: string,
  attributes: AttributeMap,
  trustLevel: TrustLevel,
): string | undefined {
  if (key === Attr.exceptionStack) {
    const message = attributes[Attr.exceptionMessage];
    return extractStackFrames(text, typeof message === 'string' ? message : '') ?? '';
  }
  // `recordException()` and libraries copy a thrown value's name or code to these.
  if (key === Attr.exceptionType || (key === Attr.errorType && trustLevel !== 'application')) {
    const isType = text === 'Error' || isErrorIdentifier(text) || ERROR_CODE.test(text);
    return isType || /^[a-z]+(_[a-z]+)+$/.test(text) ? asLabel(text) : '_OTHER';
  }
  if (TOOL_NAME_KEYS.includes(key)) return filterToolName(text);
  if (!isToken(text)) return undefined;
  if (AUDIT_VALUE_ATTRIBUTES.includes(key)) return asAuditValue(text);
  if (IDENTITY_KEYS.has(key)) return asIdentity(text);
  return UNMASKED_KEYS.has(key) ? asModel(text) : undefined;
}

function filterEntry(
  key: string,
  attributes: AttributeMap,
  trustLevel: TrustLevel,
  state: FilterState,
): [key: string, value: unknown] {
  let value = attributes[key];
  if (typeof value === 'number' && (IDENTITY_KEYS.has(key) || isStandardKey(key)))
    return [key, value];
  if (typeof value === 'string') {
    const filteredText = filterKnownText(key, value, attributes, trustLevel);
    if (filteredText !== undefined) return [key, filteredText];
    value = sanitizeStandardText(key, value);
  } else if (Array.isArray(value) && isStandardKey(key)) {
    value = value.map((item: unknown) =>
      typeof item === 'string' ? sanitizeStandardText(key, item) : item,
    );
  }
  const text = serializeValue(value);
  const canDefer = isStandardKey(key)
    ? DOCUMENT_STATEMENT.test(text)
    : !isIdentifierEntry(key, text);
  const isContent =
    isContentValue(key, value, text, trustLevel) ||
    (typeof value !== 'number' && containsModelCallText(text, state, canDefer));
  if (!isContent) {
    const redacted = (state.redacted ??= new Map());
    if (redacted.get(key) !== value) redacted.set(key, redactMetadata(key, value));
    return [key, redacted.get(key)];
  }
  let isAllowed = state.allowsContent && (!RAW_KEYS.has(key) || getPolicy().isRawEnabled);
  if (key === Attr.exceptionMessage) isAllowed = allowsErrorMessages(state);
  // The store and the Collector identify content by its key.
  const isKnownKey = CONTENT_KEYS.has(key) || isThirdPartyContentKey(key);
  return [
    isKnownKey ? key : `${THIRD_PARTY_CONTENT_PREFIX}.${key}`,
    filterContent(key, value, state, isAllowed),
  ];
}

/**
 * Returns `attributes` itself if nothing changes. `getTrustLevel` returns undefined for a value
 * that Spanglass wrote, which is already redacted. A value that cannot be read is dropped.
 */
export function filterAttributes(
  attributes: AttributeMap,
  getTrustLevel: (key: string, value: unknown) => TrustLevel | undefined,
  state: FilterState,
): AttributeMap {
  let filteredAttributes: Record<string, unknown> | undefined;
  for (const key in attributes) {
    const originalValue = attributes[key];
    const trustLevel = getTrustLevel(key, originalValue);
    if (!trustLevel) continue;
    const isTextKey = /\s/.test(key) && (trustLevel === 'library' || containsObservedText(key));
    const [newKey = '', value] =
      (!isTextKey && tryRead(() => filterEntry(key, attributes, trustLevel, state))) || [];
    const redactedKey = asLabel(newKey) ?? '';
    if (redactedKey === key && value === originalValue) continue;
    filteredAttributes ??= { ...attributes };
    delete filteredAttributes[key];
    if (value !== undefined) filteredAttributes[redactedKey] = value;
  }
  return filteredAttributes ?? attributes;
}
