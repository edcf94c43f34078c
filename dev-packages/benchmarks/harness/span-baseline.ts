import { startSdk3 } from './host-sdk.ts';
import type { Subject } from './suite.ts';

/** Creates a baseline that wraps each call in `count` active spans, each with a duration point. */
export const createSpanBaseline = (count = 1): Subject => ({
  role: 'baseline',
  recordsMetrics: true,
  start(loadModule) {
    const instance = startSdk3(loadModule);
    const { trace, metrics } = loadModule('@opentelemetry/api');
    const tracer = trace.getTracer('baseline');
    const duration = metrics.getMeter('baseline').createHistogram('duration');
    const attributes = { operation: 'call', provider: 'scripted', model: 'scripted' };
    const wrapInSpan = (call: () => Promise<unknown>) => (): Promise<unknown> =>
      tracer.startActiveSpan('call', { attributes }, async (span: { end(): void }) => {
        const start = performance.now();
        await call();
        duration.record((performance.now() - start) / 1000, attributes);
        span.end();
      });
    const wrapInSpans = <Call>(call: Call): Call =>
      Array.from({ length: count }).reduce(wrapInSpan as never, call) as Call;
    return { ...instance, wrap: wrapInSpans };
  },
});
