import { randomBytes } from 'node:crypto';
import { type Attributes, type Span, trace, type Tracer } from '@opentelemetry/api';
import type { PinnedProviders } from '@spanglass/core';

export interface SpanCollector {
  providers: PinnedProviders;
  /** Sorted by start time. A span's attributes are set when it ends. */
  spans: Map<Span, Attributes>;
  openSpans: Set<Span>;
}

/** Creates a tracer provider that collects a replay's spans in memory instead of exporting them. */
export function createSpanCollector(): SpanCollector {
  const spans = new Map<Span, Attributes>();
  const openSpans = new Set<Span>();
  const traceId = randomBytes(16).toString('hex');
  function startSpan(): Span {
    const spanId = (spans.size + 1).toString(16).padStart(16, '0');
    const attributes: Attributes = {};
    const span: Span = Object.assign(trace.wrapSpanContext({ traceId, spanId, traceFlags: 0 }), {
      setAttributes(newAttributes: Attributes) {
        Object.assign(attributes, newAttributes);
        return span;
      },
      end: () => void openSpans.delete(span),
    });
    spans.set(span, attributes);
    openSpans.add(span);
    return span;
  }
  const tracerProvider = { getTracer: () => ({ startSpan }) as unknown as Tracer };
  return { providers: { tracerProvider, flush: async () => {} }, spans, openSpans };
}
