import type { LoadModule, SubjectInstance, Subject } from './suite.ts';

export const SDK_2: string[] = [
  '@opentelemetry/api@1.9',
  '@opentelemetry/sdk-trace-node@2',
  '@opentelemetry/sdk-metrics@2',
];
export const SDK_3: string[] = [
  '@opentelemetry/api@1.10',
  '@opentelemetry/sdk-trace@3',
  '@opentelemetry/sdk-metrics@3',
  '@opentelemetry/sdk-logs@3',
  '@opentelemetry/context-async-hooks@3',
];

const noopAsync = async (): Promise<void> => {};

/** Creates a span processor that counts ended spans and dropped attributes. */
export function createSpanCounter(): SubjectInstance & { processor: object } {
  let endedSpanCount = 0;
  let droppedAttributeCount = 0;
  const onEnd = (span: { droppedAttributesCount: number }): void => {
    endedSpanCount += 1;
    droppedAttributeCount += span.droppedAttributesCount;
  };
  const processor = { onStart() {}, onEnd, forceFlush: noopAsync, shutdown: noopAsync };
  return {
    processor,
    getSpanCount: () => endedSpanCount,
    getDroppedAttributeCount: () => droppedAttributeCount,
  };
}

export function startMetrics(loadModule: LoadModule): void {
  const { MeterProvider, MetricReader } = loadModule('@opentelemetry/sdk-metrics');
  const reader = Object.assign(new MetricReader(), {
    onForceFlush: noopAsync,
    onShutdown: noopAsync,
  });
  loadModule('@opentelemetry/api').metrics.setGlobalMeterProvider(
    new MeterProvider({ readers: [reader] }),
  );
}

/** Registers OpenTelemetry SDK 2, with metric aggregation and a span counter. */
export function startSdk2(loadModule: LoadModule): SubjectInstance {
  const { processor, ...counts } = createSpanCounter();
  new (loadModule('@opentelemetry/sdk-trace-node').NodeTracerProvider)({
    spanProcessors: [processor],
  }).register();
  startMetrics(loadModule);
  return counts;
}

export function startContext(loadModule: LoadModule): void {
  const { AsyncLocalStorageContextManager } = loadModule('@opentelemetry/context-async-hooks');
  loadModule('@opentelemetry/api').context.setGlobalContextManager(
    new AsyncLocalStorageContextManager().enable(),
  );
}

/** Registers OpenTelemetry SDK 3, with metric aggregation, logs and a span counter. */
export function startSdk3(loadModule: LoadModule): SubjectInstance {
  const { processor, ...counts } = createSpanCounter();
  const { trace, logs } = loadModule('@opentelemetry/api');
  startContext(loadModule);
  trace.setGlobalTracerProvider(
    new (loadModule('@opentelemetry/sdk-trace').TracerProvider)({ spanProcessors: [processor] }),
  );
  const processors = [{ onEmit() {}, forceFlush: noopAsync, shutdown: noopAsync }];
  logs.setGlobalLoggerProvider(
    new (loadModule('@opentelemetry/sdk-logs').LoggerProvider)({ processors }),
  );
  startMetrics(loadModule);
  return counts;
}

export const uninstrumented: Subject = { role: 'uninstrumented', start: () => ({}) };

export const createContentSetting = (
  content: boolean,
): { content: { mode: 'SPAN_ONLY' | 'NO_CONTENT' } } => ({
  content: { mode: content ? 'SPAN_ONLY' : 'NO_CONTENT' },
});

/** The built package with every instrumentation enabled, in a host SDK like the peers'. */
export const spanglass: Subject = {
  role: 'spanglass',
  recordsMetrics: true,
  start(loadModule, content) {
    const instance = startSdk3(loadModule);
    const classes = Object.entries(loadModule('spanglass/instrumentations')).filter(([name]) =>
      /^[A-Z]\w+Instrumentation$/.test(name),
    );
    for (const [, Class] of classes)
      Reflect.construct(Class as new () => unknown, [createContentSetting(content)]);
    return instance;
  },
};
