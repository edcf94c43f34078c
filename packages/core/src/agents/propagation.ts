import {
  type Attributes,
  context,
  type Context,
  propagation,
  ROOT_CONTEXT,
} from '@opentelemetry/api';
import { isObject } from '@spanglass/protocols';
import { Attr } from '@spanglass/semconv';
import { getRunContext, resolveParentContext, setRunContext } from '../runtime/operation.ts';
import { asIdentity, asLabel } from '../runtime/attribute-values.ts';
import { runSafely } from '../runtime/warnings.ts';
import { getUserAttributes } from './user-attributes.ts';

/** The W3C `traceparent`, `tracestate` and `baggage` headers, as a JSON-serializable object. */
export type TraceCarrier = Record<string, string>;

// A carrier is external input, so its values are sanitized like the options of `agent()`.
const PROPAGATED_ATTRIBUTES: Record<string, (value: unknown) => string | true | undefined> = {
  [Attr.runId]: asLabel,
  [Attr.agentName]: asLabel,
  [Attr.agentVersion]: asLabel,
  [Attr.feature]: asLabel,
  [Attr.userIdDropped]: (value) => value === 'true' || undefined,
  [Attr.userId]: asIdentity,
  [Attr.conversationId]: asIdentity,
  [Attr.taskId]: asIdentity,
};

/**
 * Serializes `source`. `keys` selects the run attributes, because a receiver may be a third party.
 */
export function createCarrier(
  source: Context,
  keys: readonly string[] = Object.keys(PROPAGATED_ATTRIBUTES),
): TraceCarrier {
  const inheritedAttributes = getRunContext(source)?.inheritedAttributes ?? {};
  let baggage = propagation.getBaggage(source) ?? propagation.createBaggage();
  for (const key of keys) {
    if (inheritedAttributes[key] !== undefined)
      baggage = baggage.setEntry(key, { value: `${inheritedAttributes[key] as string | true}` });
  }
  const carrier: TraceCarrier = {};
  propagation.inject(propagation.setBaggage(source, baggage), carrier);
  return carrier;
}

export function extractContext(carrier: object): Context {
  const fields = Object.entries(carrier).map(([name, value]) => [
    name.toLowerCase(),
    Buffer.isBuffer(value) ? value.toString() : value,
  ]);
  const extractedContext = propagation.extract(ROOT_CONTEXT, Object.fromEntries(fields));
  const baggage = propagation.getBaggage(extractedContext);
  if (!baggage?.getEntry(Attr.runId)) return extractedContext;
  const inheritedAttributes: Attributes = {};
  for (const [key, sanitizeValue] of Object.entries(PROPAGATED_ATTRIBUTES)) {
    const value = sanitizeValue(baggage.getEntry(key)?.value);
    if (value !== undefined) inheritedAttributes[key] = value;
  }
  Object.assign(inheritedAttributes, getUserAttributes(baggage.getEntry(Attr.userId)?.value));
  // Baggage is sent with every HTTP request, so it would expose the user id to providers.
  const remainingBaggage = baggage.removeEntries(...Object.keys(PROPAGATED_ATTRIBUTES));
  return setRunContext(propagation.setBaggage(extractedContext, remainingBaggage), {
    inheritedAttributes,
  });
}

/** Returns the active trace and run context, for example to include in a queue message. */
export function injectContext(): TraceCarrier {
  return runSafely(() => createCarrier(resolveParentContext(context.active()))) ?? {};
}

/**
 * Calls `callback` in the trace and run of `carrier`, which `injectContext()` returned. Without a
 * carrier, `callback` runs in the active context.
 */
export function withContext<Result>(
  carrier: object | null | undefined,
  callback: () => Result,
): Result {
  const extractedContext = isObject(carrier) ? runSafely(() => extractContext(carrier)) : undefined;
  return extractedContext ? context.with(extractedContext, callback) : callback();
}
