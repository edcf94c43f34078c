// Distinguishes the application's telemetry from a library's by the file that calls OpenTelemetry's API.
// A scope name cannot: Strands uses the service's name, and the AI SDK takes the application's tracer.
import type { Span } from '@opentelemetry/sdk-trace';

export type Origin = 'application' | 'library';

export interface Provenance {
  origin: Origin;
  /** The attribute keys and span events that the other origin added. */
  overrides?: Map<string | object, Origin>;
}

/** Includes this module's two frames, and those of a proxy tracer. */
const FRAME_COUNT = 6;
const API_SCRIPT = /^$|^node:|[\\/]@opentelemetry[\\/]api[\\/]/;
const LIBRARY_SCRIPT = /[\\/]node_modules[\\/]/;
/** These packages forward the application's own log calls. */
const LOG_BRIDGE_SCRIPT =
  /[\\/]@opentelemetry[\\/](instrumentation-(pino|winston|bunyan|console)|winston-transport)[\\/]/;

const provenances = new WeakMap<object, Provenance>();
let activeOrigin: Origin | undefined;

/** The origin of the code that called the caller of this function. */
export function getCallerOrigin(): Origin {
  const script = process
    .getBuiltinModule('node:util')
    .getCallSites(FRAME_COUNT, { sourceMap: false })
    .slice(2)
    .find(({ scriptName }) => !API_SCRIPT.test(scriptName))?.scriptName;
  if (script === undefined) return 'library';
  return LIBRARY_SCRIPT.test(script) && !LOG_BRIDGE_SCRIPT.test(script) ? 'library' : 'application';
}

/** Sets the origin of the span or log record that the SDK creates next, in the same call stack. */
export function setActiveOrigin(origin: Origin): void {
  activeOrigin = origin;
}

/** Returns the origin of the item being created, and clears it. */
export function takeActiveOrigin(): Origin {
  const origin = activeOrigin ?? 'library';
  activeOrigin = undefined;
  return origin;
}

export const getProvenance = (span: object): Provenance =>
  provenances.get(span) ?? { origin: 'application' };

function recordWrite(span: Span, target: string | object, origin: Origin): void {
  const provenance = getProvenance(span);
  if (origin === provenance.origin) provenance.overrides?.delete(target);
  else (provenance.overrides ??= new Map()).set(target, origin);
}

const getPrototype = (span: Span): Span => span.constructor.prototype as Span;

// The origin makes no difference to a number or a boolean, so those skip the stack walk.
const canHoldText = (value: unknown): boolean =>
  typeof value === 'string' || typeof value === 'object';

const TRACKING_METHODS: PropertyDescriptorMap = Object.fromEntries(
  Object.entries({
    setAttribute(this: Span, ...parameters: Parameters<Span['setAttribute']>) {
      if (canHoldText(parameters[1])) recordWrite(this, parameters[0], getCallerOrigin());
      return getPrototype(this).setAttribute.apply(this, parameters);
    },
    setAttributes(this: Span, attributes: Parameters<Span['setAttributes']>[0]) {
      const origin = getCallerOrigin();
      for (const [key, value] of Object.entries(attributes ?? {})) {
        recordWrite(this, key, origin);
        getPrototype(this).setAttribute.call(this, key, value!);
      }
      return this;
    },
    addEvent(this: Span, ...parameters: Parameters<Span['addEvent']>) {
      const previousEvent = this.events.at(-1);
      getPrototype(this).addEvent.apply(this, parameters);
      const event = this.events.at(-1);
      if (event && event !== previousEvent) recordWrite(this, event, getCallerOrigin());
      return this;
    },
  }).map(([name, value]) => [name, { value, writable: true, configurable: true }]),
);

/**
 * Records the origin of `span` and of each later write: the application annotates an HTTP
 * instrumentation's span, and a library annotates the application's active span.
 */
export function trackProvenance(span: Span): void {
  provenances.set(span, { origin: takeActiveOrigin() });
  Object.defineProperties(span, TRACKING_METHODS);
}
