import {
  AUDIT_VALUE_ATTRIBUTES,
  maskAccountId,
  type PrivacyFilter,
  USER_EMAIL_ATTRIBUTE,
  USER_ID_ATTRIBUTES,
} from '@spanglass/redaction';
import {
  Attr,
  CONTENT_ATTRIBUTES,
  IDENTITY_ATTRIBUTES,
  ATTRIBUTE_ALIASES,
  RAW_ATTRIBUTES,
  UNMASKED_ATTRIBUTES,
} from '@spanglass/semconv';
import type { Batch, SignalOrigin, StoredAttributes } from '@spanglass/store';
import { LRUCache } from 'lru-cache';

const CONTENT_KEYS = new Set([...CONTENT_ATTRIBUTES, ...RAW_ATTRIBUTES]);
const UNMASKED_KEYS = new Set(UNMASKED_ATTRIBUTES);
const IDENTITY_KEYS = new Set(
  IDENTITY_ATTRIBUTES.flatMap((name) => [name, ...(ATTRIBUTE_ALIASES[name] ?? [])]),
);

/** Short values, such as provider names and token counts, repeat often, so they are cached. */
const CACHE_LIMITS = { entryCount: 20_000, entryLength: 200 };

/** Creates a function that redacts a batch from any sender. Redaction is idempotent. */
export function createBatchRedactor(privacy: PrivacyFilter): (batch: Batch) => Batch {
  const cache = new LRUCache<string, string>({ max: CACHE_LIMITS.entryCount });

  function redactValue(key: string, text: string): string | undefined {
    if (key === USER_EMAIL_ATTRIBUTE) return undefined;
    if (UNMASKED_KEYS.has(key)) return maskAccountId(text);
    if (AUDIT_VALUE_ATTRIBUTES.includes(key)) return privacy.sanitizeAuditValue(text);
    if (IDENTITY_KEYS.has(key)) return privacy.sanitizeIdentity(text);
    // Content is redacted without its key, because `call` in `gen_ai.tool.call.*` would count as a
    // phone number keyword.
    if (CONTENT_KEYS.has(key)) return privacy.redactAttribute('', text);
    if (key.length + text.length > CACHE_LIMITS.entryLength)
      return privacy.redactAttribute(key, text);
    const cacheKey = `${key.length}:${key}${text}`;
    let redacted = cache.get(cacheKey);
    if (redacted === undefined)
      cache.set(cacheKey, (redacted = privacy.redactAttribute(key, text)));
    return redacted;
  }

  function redactAttributes(input: StoredAttributes): StoredAttributes {
    const redacted: StoredAttributes = {};
    for (const key in input) {
      const text = redactValue(key, input[key] ?? '');
      if (text !== undefined) redacted[privacy.redact(key)] = text;
    }
    const userKeys = USER_ID_ATTRIBUTES.filter((key) => input[key]);
    const email = userKeys.length === 0 && input[USER_EMAIL_ATTRIBUTE];
    const emailHash = email && privacy.computeKeyedHash(email);
    if (emailHash) redacted[Attr.userId] = emailHash;
    else if (email || userKeys.some((key) => !redacted[key])) redacted[Attr.userIdDropped] = 'true';
    return redacted;
  }

  const redactText = (input: string): string => redactValue('', input) ?? '';

  return ({ spans, logs }) => {
    // The rows of one scope share their resource.
    const redactedResources = new Map<StoredAttributes, StoredAttributes>();
    function redactOrigin(row: SignalOrigin): SignalOrigin {
      const resource =
        redactedResources.get(row.ResourceAttributes) ?? redactAttributes(row.ResourceAttributes);
      redactedResources.set(row.ResourceAttributes, resource);
      return {
        ResourceAttributes: resource,
        ServiceName: redactText(row.ServiceName),
        ScopeName: redactText(row.ScopeName),
        ScopeVersion: redactText(row.ScopeVersion),
      };
    }
    return {
      spans: spans.map((span) => ({
        ...span,
        ...redactOrigin(span),
        SpanName: redactText(span.SpanName),
        SpanAttributes: redactAttributes(span.SpanAttributes),
        StatusMessage: redactText(span.StatusMessage),
        'Events.Name': span['Events.Name'].map(redactText),
        'Events.Attributes': span['Events.Attributes'].map(redactAttributes),
        'Links.Attributes': span['Links.Attributes'].map(redactAttributes),
      })),
      logs: logs.map((log) => ({
        ...log,
        ...redactOrigin(log),
        EventName: redactText(log.EventName),
        Body: redactText(log.Body),
        LogAttributes: redactAttributes(log.LogAttributes),
      })),
    };
  };
}
