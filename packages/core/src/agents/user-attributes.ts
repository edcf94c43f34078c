import type { Attributes } from '@opentelemetry/api';
import { Attr } from '@spanglass/semconv';
import { asIdentity, getIdText } from '../runtime/attribute-values.ts';

/** Returns the inherited attributes for `userId`. A dropped id also clears the outer agent's id. */
export function getUserAttributes(userId: unknown): Attributes {
  if (getIdText(userId) === undefined) return {};
  const exportedId = asIdentity(userId);
  return { [Attr.userId]: exportedId, ...(!exportedId && { [Attr.userIdDropped]: true }) };
}
