import { dirname, join } from 'node:path';
import {
  uninstrumented,
  createContentSetting,
  SDK_2,
  SDK_3,
  createSpanCounter,
  spanglass,
  startContext,
  startMetrics,
  startSdk2,
  startSdk3,
} from '../harness/host-sdk.ts';
import type { LoadModule, SubjectInstance, Subject } from '../harness/suite.ts';
import { createManualInstrumentation } from './manual-instrumentation.ts';

const OPENAI_7 = 'openai@7.83';
// Two peers record nothing on version 7.
const OPENAI_6 = 'openai@6.49';
const UNINSTRUMENTED_6 = 'uninstrumented, openai 6';

function startBaselineWithExport(loadModule: LoadModule): SubjectInstance {
  const { trace, metrics } = loadModule('@opentelemetry/api');
  const { TracerProvider, BatchSpanProcessor } = loadModule('@opentelemetry/sdk-trace');
  const { MeterProvider, PeriodicExportingMetricReader } = loadModule('@opentelemetry/sdk-metrics');
  const spanExporter = new (loadModule(
    '@opentelemetry/exporter-trace-otlp-grpc',
  ).OTLPTraceExporter)();
  const metricExporter = new (loadModule(
    '@opentelemetry/exporter-metrics-otlp-grpc',
  ).OTLPMetricExporter)();
  const tracerProvider = new TracerProvider({
    spanProcessors: [new BatchSpanProcessor({ exporter: spanExporter, maxQueueSize: 100_000 })],
  });
  const meterProvider = new MeterProvider({
    readers: [new PeriodicExportingMetricReader({ exporter: metricExporter })],
  });
  startContext(loadModule);
  trace.setGlobalTracerProvider(tracerProvider);
  metrics.setGlobalMeterProvider(meterProvider);
  return {
    wrap: createManualInstrumentation(loadModule),
    flush: () =>
      Promise.all([tracerProvider.forceFlush(), meterProvider.forceFlush()]).then(() =>
        spanExporter.forceFlush(),
      ),
  };
}

export const openaiSubjects: Record<string, Subject> = {
  uninstrumented,
  [UNINSTRUMENTED_6]: { ...uninstrumented, packages: [OPENAI_6] },
  baseline: {
    role: 'baseline',
    recordsMetrics: true,
    start: (loadModule) => ({
      ...startSdk3(loadModule),
      wrap: createManualInstrumentation(loadModule),
    }),
  },
  Spanglass: spanglass,
  'baseline, exported': {
    role: 'baseline',
    recordsMetrics: true,
    exports: true,
    start: startBaselineWithExport,
  },
  'Spanglass, exported': {
    role: 'spanglass',
    recordsMetrics: true,
    exports: true,
    start: (loadModule, content) => ({
      flush: loadModule('spanglass/node').register(createContentSetting(content)).flush,
    }),
  },
  'OpenTelemetry 0.25': {
    role: 'peer',
    packages: ['@opentelemetry/instrumentation-openai@0.25.0', OPENAI_6, ...SDK_3],
    uninstrumentedSubject: UNINSTRUMENTED_6,
    recordsMetrics: true,
    start(loadModule, content) {
      const instance = startSdk3(loadModule);
      const instrumentations = [
        new (loadModule('@opentelemetry/instrumentation-openai').OpenAIInstrumentation)({
          captureContent: content ? 'span_only' : 'no_content',
        }),
      ];
      loadModule('@opentelemetry/instrumentation').registerInstrumentations({ instrumentations });
      return instance;
    },
  },
  'OpenLLMetry 0.27': {
    role: 'peer',
    packages: ['@traceloop/instrumentation-openai@0.27.0', OPENAI_6, ...SDK_2],
    uninstrumentedSubject: UNINSTRUMENTED_6,
    start(loadModule, traceContent) {
      const instance = startSdk2(loadModule);
      new (loadModule('@traceloop/instrumentation-openai').OpenAIInstrumentation)({
        traceContent,
      }).enable();
      return instance;
    },
  },
  'OpenInference 4.4': {
    role: 'peer',
    packages: ['@arizeai/openinference-instrumentation-openai@4.4.6', OPENAI_7, ...SDK_2],
    start(loadModule, content) {
      const instance = startSdk2(loadModule);
      const traceConfig = { hideInputs: !content, hideOutputs: !content };
      new (loadModule('@arizeai/openinference-instrumentation-openai').OpenAIInstrumentation)({
        traceConfig,
      }).enable();
      return instance;
    },
  },
  'OpenLIT 1.15': {
    role: 'peer',
    packages: ['openlit@1.15.0', OPENAI_7, ...SDK_2],
    recordsMetrics: true,
    start(loadModule, captureMessageContent) {
      startMetrics(loadModule);
      // OpenLIT always creates its own tracer provider, and downloads prices without `pricingJson`.
      const { processor, ...counts } = createSpanCounter();
      loadModule(
        join(dirname((loadModule as NodeJS.Require).resolve('openlit')), 'otel/tracing.js'),
      ).default.buildSpanProcessors = () => [processor];
      const pricingJson = {
        chat: { 'gpt-4o-mini': { promptPrice: 0.00015, completionPrice: 0.0006 } },
      };
      loadModule('openlit').Openlit.init({
        captureMessageContent,
        pricingJson,
        disableEvents: true,
      });
      return counts;
    },
  },
  'Langfuse 5.11 (content always on)': {
    role: 'peer',
    packages: ['@langfuse/openai@5.11.1', OPENAI_7, ...SDK_2],
    start: (loadModule) => ({
      ...startSdk2(loadModule),
      wrap: (client) => loadModule('@langfuse/openai').observeOpenAI(client),
    }),
  },
  'Sentry 11.31': {
    role: 'peer',
    packages: ['@sentry/node@11.31.0', OPENAI_7],
    start(loadModule, content) {
      const Sentry = loadModule('@sentry/node');
      const createTransport = (): object => ({ send: async () => ({}), flush: async () => true });
      let endedSpanCount = 0;
      Sentry.init({
        dsn: 'http://unused@127.0.0.1/1',
        transport: createTransport,
        tracesSampleRate: 1,
        defaultIntegrations: false,
      }).on('spanEnd', () => (endedSpanCount += 1));
      return {
        getSpanCount: () => endedSpanCount,
        wrap: (client) =>
          Sentry.instrumentOpenAiClient(client, { recordInputs: content, recordOutputs: content }),
      };
    },
  },
};
