import { afterEach, beforeEach, expect, jest } from '@jest/globals';
import {
  type Attributes,
  context,
  diag,
  DiagLogLevel,
  logs,
  metrics,
  propagation,
  trace,
} from '@opentelemetry/api';
import { AsyncLocalStorageContextManager } from '@opentelemetry/context-async-hooks';
import {
  CompositePropagator,
  W3CBaggagePropagator,
  W3CTraceContextPropagator,
} from '@opentelemetry/core';
import { LoggerProvider, type ReadableLogRecord } from '@opentelemetry/sdk-logs';
import { type Histogram, MeterProvider, MetricReader } from '@opentelemetry/sdk-metrics';
import { type ReadableSpan, TracerProvider } from '@opentelemetry/sdk-trace';
import { endOpenOperations, resetSettings, getSharedState } from '@spanglass/core';
import { Attr } from '@spanglass/semconv';

export interface MetricPoint {
  attributes: Attributes;
  /** A counter's or a gauge's value, or a histogram's sum. */
  value: number;
  count?: number;
}

export interface MemoryTelemetry {
  /** Ended spans, in order of end time. */
  spans: ReadableSpan[];
  logs: ReadableLogRecord[];
  startedSpanCount: number;
  warnings: string[];
  /** Errors that Spanglass caught in its own code. A test fails if any remain after it. */
  internalErrors: unknown[];
  /** Returns the spans whose `gen_ai.operation.name` is one of `operations`. */
  getSpans(...operations: string[]): ReadableSpan[];
  /** Asserts that exactly one span has `name` as its name or operation, and returns it. */
  getOnlySpan(name?: string): ReadableSpan;
  getEvents(name: string): ReadableLogRecord[];
  getPoints(metric: string): Promise<MetricPoint[]>;
  /** Returns the sum of the points of `metric`, or undefined if it has none. */
  getTotal(metric: string): Promise<number | undefined>;
  /** Returns every exported name and value as JSON, for leak assertions. */
  getExportedText(): Promise<string>;
}

class OnDemandReader extends MetricReader {
  protected async onForceFlush(): Promise<void> {}
  protected async onShutdown(): Promise<void> {}
}

const noopAsync = async (): Promise<void> => {};

function installProviders(telemetry: MemoryTelemetry, reader: MetricReader): void {
  const spanProcessor = {
    onStart: () => void (telemetry.startedSpanCount += 1),
    onEnd: (span: ReadableSpan) => void telemetry.spans.push(span),
    forceFlush: noopAsync,
    shutdown: noopAsync,
  };
  const logProcessor = {
    onEmit: (record: ReadableLogRecord) => void telemetry.logs.push(record),
    forceFlush: noopAsync,
    shutdown: noopAsync,
  };
  const noop = (): void => {};
  const recordInternalError = (message: string, error: unknown): void => {
    if (message.startsWith('spanglass: internal error')) telemetry.internalErrors.push(error);
  };
  diag.setLogger(
    { error: noop, warn: noop, info: noop, verbose: noop, debug: recordInternalError },
    { logLevel: DiagLogLevel.DEBUG, suppressOverrideMessage: true },
  );
  context.setGlobalContextManager(new AsyncLocalStorageContextManager().enable());
  propagation.setGlobalPropagator(
    new CompositePropagator({
      propagators: [new W3CTraceContextPropagator(), new W3CBaggagePropagator()],
    }),
  );
  trace.setGlobalTracerProvider(new TracerProvider({ spanProcessors: [spanProcessor] }));
  metrics.setGlobalMeterProvider(new MeterProvider({ readers: [reader] }));
  logs.setGlobalLoggerProvider(new LoggerProvider({ processors: [logProcessor] }));
}

/** Before each test, installs an in-memory OpenTelemetry SDK, default settings and a hash key. */
export function useTelemetry(): MemoryTelemetry {
  let reader: MetricReader;
  const collectPoints = async (): Promise<(MetricPoint & { name: string })[]> =>
    (await reader.collect()).resourceMetrics.scopeMetrics
      .flatMap((scope) => scope.metrics)
      .flatMap(({ descriptor: { name }, dataPoints }) =>
        dataPoints.map(({ attributes, value }) =>
          typeof value === 'number'
            ? { name, attributes, value }
            : { name, attributes, value: (value as Histogram).sum ?? 0, count: value.count },
        ),
      );

  const telemetry: MemoryTelemetry = {
    spans: [],
    logs: [],
    startedSpanCount: 0,
    warnings: [],
    internalErrors: [],
    getSpans: (...operations) =>
      telemetry.spans.filter((span) =>
        operations.includes(span.attributes[Attr.operationName] as string),
      ),
    getOnlySpan(name) {
      const matchingSpans = telemetry.spans.filter(
        (span) =>
          name === undefined || span.name === name || span.attributes[Attr.operationName] === name,
      );
      expect(matchingSpans.map((span) => span.name)).toHaveLength(1);
      return matchingSpans[0] as ReadableSpan;
    },
    getEvents: (name) => telemetry.logs.filter((record) => record.eventName === name),
    getPoints: async (metric) => (await collectPoints()).filter(({ name }) => name === metric),
    async getTotal(metric) {
      const points = await telemetry.getPoints(metric);
      return points.length > 0 ? points.reduce((sum, { value }) => sum + value, 0) : undefined;
    },
    getExportedText: async () =>
      JSON.stringify([
        telemetry.spans.map(({ name, attributes, events, links, status }) => [
          name,
          attributes,
          events,
          links,
          status,
        ]),
        telemetry.logs.map(({ eventName, attributes, body }) => [eventName, attributes, body]),
        await collectPoints(),
      ]),
  };

  let restoreConsole: () => void;
  beforeEach(() => {
    Object.assign(telemetry, {
      spans: [],
      logs: [],
      startedSpanCount: 0,
      warnings: [],
      internalErrors: [],
    });
    process.env.SPANGLASS_HASH_KEY = 'a key for tests';
    delete process.env.OTEL_INSTRUMENTATION_GENAI_CAPTURE_CONTENT;
    delete process.env.OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT;
    resetSettings();
    getSharedState('warnings', () => new Set()).clear();
    const warn = jest
      .spyOn(console, 'warn')
      .mockImplementation((message) => void telemetry.warnings.push(String(message)));
    restoreConsole = () => warn.mockRestore();
    reader = new OnDemandReader();
    installProviders(telemetry, reader);
  });
  afterEach(() => {
    endOpenOperations();
    for (const api of [trace, metrics, logs, propagation, context]) api.disable();
    restoreConsole();
    expect(telemetry.internalErrors).toEqual([]);
  });
  return telemetry;
}

export const getDurationSeconds = ({ duration: [integerSeconds, nanos] }: ReadableSpan): number =>
  integerSeconds + nanos / 1e9;

export const isChildOf = (child: ReadableSpan, parent: ReadableSpan): boolean =>
  child.parentSpanContext?.spanId === parent.spanContext().spanId;

/** Parses the JSON of the content attribute `key`. */
export const parseContent = (span: ReadableSpan, key: string): unknown =>
  JSON.parse((span.attributes[key] as string | undefined) ?? 'null');

/** Returns a span's token counts, with the keys of a scripted turn's `usage`. */
export const getSpanUsage = ({ attributes }: ReadableSpan): Record<string, unknown> => ({
  input: attributes[Attr.inputTokens],
  output: attributes[Attr.outputTokens],
  cacheRead: attributes[Attr.cacheReadTokens],
  cacheWrite: attributes[Attr.cacheWriteTokens],
  reasoning: attributes[Attr.reasoningTokens],
});
