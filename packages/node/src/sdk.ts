// Creates the OpenTelemetry providers and the export pipeline, and flushes them when the process ends.
import { AsyncLocalStorageContextManager } from '@opentelemetry/context-async-hooks';
import { callWithTimeout } from '@opentelemetry/core';
import { resourceFromAttributes } from '@opentelemetry/resources';
import { LoggerProvider } from '@opentelemetry/sdk-logs';
import { AlwaysOnSampler, TracerProvider } from '@opentelemetry/sdk-trace';
import {
  endOpenOperations,
  recordUncaughtError,
  openOperations,
  runSafely,
  pinProviders,
  warnOnce,
} from '@spanglass/core';
import {
  type ExportConfig,
  createSpoolExportConfig,
  resolveExportConfig,
} from './export/export-config.ts';
import { createPipeline } from './export/pipeline.ts';
import { installFallbackGlobals } from './fallback-globals.ts';
import { wrapMeterProvider } from './policy/genai-metrics.ts';
import { createProcessors } from './processors.ts';
import type { SetupOptions } from './register-options.ts';
import { buildResourceAttributes } from './resource.ts';
import {
  applyLogLevel,
  readAttributeCountLimit,
  readPropagator,
  readSampler,
  readSpanLimits,
} from './sdk-variables.ts';
import { createIdGenerator } from './sentry-trace-id.ts';
import { installSignalGuard } from './signals/signal-guard.ts';

/** The result of `register()`. */
export interface Registration {
  /** Exports the ended spans, the log records and the metrics. Never rejects. */
  flush(): Promise<void>;
  /** Ends the spans that are still open, flushes, and stops the export thread. Never rejects. */
  shutdown(): Promise<void>;
}

export interface Sdk extends Registration {
  reconfigure(options: SetupOptions): void;
}

function warnAboutApplicationSdk(isLocal: boolean): void {
  const destination = isLocal ? 'the local store' : "Spanglass's own exporter";
  warnOnce(
    'own sdk',
    `This application has its own OpenTelemetry SDK, which keeps its spans. GenAI telemetry goes to ${destination} only. ` +
      'To send it through that SDK, use spanglass/instrumentations instead of register.',
  );
}

/** `spoolDirectory` is set under `spanglass run`. */
export function startSdk(initialOptions: SetupOptions, spoolDirectory: string | undefined): Sdk {
  const isLocal = spoolDirectory !== undefined;
  const getExportConfig = (options: SetupOptions): ExportConfig =>
    isLocal ? createSpoolExportConfig(spoolDirectory) : resolveExportConfig(options);
  let config = getExportConfig(initialOptions);
  // Under `spanglass run`, content goes only to the local store.
  let userProcessors: SetupOptions = isLocal ? {} : initialOptions;
  let isExiting = false;

  const instanceId = process.getBuiltinModule('node:crypto').randomUUID();
  const resource = resourceFromAttributes(buildResourceAttributes(initialOptions, instanceId));
  const signalGuard = installSignalGuard({
    endAndFlushSync,
    pollIdle: () => openOperations.size === 0 && pipeline.pollIdle() && !hasDeferred(),
  });
  const pipeline = createPipeline(resource, config, () => signalGuard?.activate());

  function flushSync(): void {
    runSafely(pipeline.flushSync);
  }

  function endAndFlushSync(): void {
    runSafely(endOpenOperations);
    flushDeferred();
    flushSync();
  }

  const { spanProcessor, logProcessor, flushDeferred, hasDeferred } = createProcessors({
    getUserProcessors: () => userProcessors,
    isExiting: () => isExiting,
    onSpanStart(span) {
      runSafely(() => pipeline.onSpanStart(span));
      if (hasApplicationSdk()) warnAboutApplicationSdk(isLocal);
    },
    onDefer: pipeline.recordActivity,
    exportSpan(span) {
      pipeline.addSpan(span);
      if (isExiting) flushSync();
    },
    exportLogRecord(record) {
      pipeline.addLogRecord(record);
      if (isExiting) flushSync();
    },
    forceFlush: flush,
    shutdown,
  });

  async function callUserProcessors(method: 'forceFlush' | 'shutdown'): Promise<void> {
    const processors = [
      ...(userProcessors.spanProcessors ?? []),
      ...(userProcessors.logRecordProcessors ?? []),
    ];
    await Promise.allSettled(
      processors.map(async (processor) =>
        callWithTimeout(processor[method](), config.flushTimeoutMs),
      ),
    );
  }

  async function flush(): Promise<void> {
    flushDeferred();
    await Promise.allSettled([pipeline.flush(), callUserProcessors('forceFlush')]);
  }

  async function shutdown(): Promise<void> {
    runSafely(endOpenOperations);
    flushDeferred();
    const flushPromise = Promise.allSettled([pipeline.flush(), callUserProcessors('shutdown')]);
    userProcessors = {};
    await flushPromise;
    pipeline.close();
  }

  const { meterProvider } = pipeline;
  const sampler = isLocal ? new AlwaysOnSampler() : readSampler();
  const tracerProvider = new TracerProvider({
    resource,
    spanProcessors: [spanProcessor],
    idGenerator: createIdGenerator(),
    sampler: {
      // Unlike a processor, the sampler also sees the unsampled calls, which record metrics.
      shouldSample(...samplingArguments) {
        pipeline.recordActivity();
        return sampler.shouldSample(...samplingArguments);
      },
      toString: () => sampler.toString(),
    },
    spanLimits: isLocal ? {} : readSpanLimits(),
  });
  const loggerProvider = new LoggerProvider({
    resource,
    processors: [logProcessor],
    logRecordLimits: isLocal ? {} : { attributeCountLimit: readAttributeCountLimit('LOGRECORD') },
  });

  const globals = {
    trace: tracerProvider,
    metrics: wrapMeterProvider(meterProvider, pipeline.recordActivity),
    logs: loggerProvider,
    context: new AsyncLocalStorageContextManager(),
    propagation: readPropagator(),
  };
  const hasApplicationSdk = installFallbackGlobals(globals, flush);
  applyLogLevel();
  pinProviders({ tracerProvider, meterProvider, loggerProvider, flush, local: isLocal });

  process.on('uncaughtExceptionMonitor', recordUncaughtError);
  process.on('exit', () => {
    endAndFlushSync();
    signalGuard?.handleExit();
    // The application's own exit handlers run after this one, and may still end spans.
    isExiting = true;
  });

  return {
    flush,
    shutdown,
    reconfigure(options) {
      Object.assign(resource.attributes, buildResourceAttributes(options, instanceId));
      config = getExportConfig(options);
      pipeline.reconfigure(config);
      if (!isLocal) userProcessors = options;
    },
  };
}
