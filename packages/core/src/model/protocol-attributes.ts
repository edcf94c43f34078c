import type { Attributes } from '@opentelemetry/api';
import type { ProtocolAttributes } from '@spanglass/protocols';
import { Attr } from '@spanglass/semconv';
import { asLabel, asLabels } from '../runtime/attribute-values.ts';

/** Ids that the provider generated, which are exempt from redaction. */
const ID_ATTRIBUTES = new Set<string>([
  Attr.responseId,
  Attr.requestPreviousResponseId,
  Attr.openaiFingerprint,
  Attr.bedrockGuardrailId,
]);

/** Copies the defined values of `source` to `target`, with strings redacted and truncated. */
export function setProtocolAttributes(
  target: Attributes,
  source: ProtocolAttributes | undefined,
): void {
  for (const key in source) {
    const value = source[key];
    // Stop sequences are content, and are captured separately.
    if (value === undefined || key === Attr.requestStopSequences) continue;
    if (typeof value === 'string') target[key] = ID_ATTRIBUTES.has(key) ? value : asLabel(value);
    else
      target[key] = Array.isArray(value) && typeof value[0] === 'string' ? asLabels(value) : value;
  }
}
