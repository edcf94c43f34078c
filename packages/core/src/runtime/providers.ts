import * as api from '@opentelemetry/api';
import type {
  Attributes,
  Context,
  MeterProvider,
  Tracer,
  TracerProvider,
} from '@opentelemetry/api';
import { logs as separateLogs } from '@opentelemetry/api-logs';
import manifest from '../../../../package.json' with { type: 'json' };
import { runInterceptors } from './call-interceptors.ts';
import { getSharedState } from './shared-state.ts';

export const SCOPE_NAME = 'spanglass';
export const VERSION: string = manifest.version;

interface LogRecord {
  eventName?: string;
  severityNumber?: number;
  severityText?: string;
  timestamp?: number;
  attributes?: Attributes;
  context?: Context;
}

/** The part of a logger provider that API 1.9's companion package and API 1.10 have in common. */
export interface LoggerProvider {
  getLogger(name: string, version?: string): { emit(record: LogRecord): void };
}

export interface Providers {
  tracerProvider?: TracerProvider;
  meterProvider?: MeterProvider;
  loggerProvider?: LoggerProvider;
}

export interface PinnedProviders extends Providers {
  tracerProvider: TracerProvider;
  flush: () => Promise<void>;
  /** The providers export only to the local store, so content capture is on. */
  local?: boolean;
}

const state = getSharedState<{ pinned?: PinnedProviders; host: Providers }>('providers', () => ({
  host: {},
}));

// API 1.10 added the `logs` export. A named import would fail to link against 1.9.
const logs: { getLoggerProvider(): LoggerProvider } = Reflect.get(api, 'logs') ?? separateLogs;

/** Routes all telemetry to `providers`, regardless of the global providers. */
export function pinProviders(providers: PinnedProviders): void {
  state.pinned = providers;
}

export function getPinnedProviders(): PinnedProviders | undefined {
  return state.pinned;
}

/** Sets the providers of the application's own OpenTelemetry SDK. */
export function setHostProviders(providers: Providers): void {
  Object.assign(state.host, providers);
}

const getOverridingProviders = (): PinnedProviders | undefined =>
  runInterceptors((interceptor) => interceptor.providers) ?? state.pinned;

export function getTracerProvider(): TracerProvider {
  return (getOverridingProviders() ?? state.host).tracerProvider ?? api.trace.getTracerProvider();
}

export function getMeterProvider(): MeterProvider | undefined {
  const overriding = getOverridingProviders();
  if (overriding) return overriding.meterProvider;
  return state.host.meterProvider ?? api.metrics.getMeterProvider();
}

export function getLoggerProvider(): LoggerProvider | undefined {
  const overriding = getOverridingProviders();
  if (overriding) return overriding.loggerProvider;
  return state.host.loggerProvider ?? logs.getLoggerProvider();
}

let cachedTracer: { provider: TracerProvider; tracer: Tracer } | undefined;

export function getTracer(): Tracer {
  const provider = getTracerProvider();
  if (cachedTracer?.provider !== provider) {
    cachedTracer = { provider, tracer: provider.getTracer(SCOPE_NAME, VERSION) };
  }
  return cachedTracer.tracer;
}

const INFO_SEVERITY = { severityNumber: 9, severityText: 'INFO' };
const ERROR_SEVERITY = { severityNumber: 17, severityText: 'ERROR' };

/** Emits a log record. `occurredAt` is a `performance.now()` value. */
export function emitEvent(
  eventName: string,
  attributes: Attributes,
  context: Context,
  occurredAt: number,
  isError = false,
): void {
  const timestamp = Date.now() - (performance.now() - occurredAt);
  getLoggerProvider()
    ?.getLogger(SCOPE_NAME, VERSION)
    .emit({
      eventName,
      attributes,
      context,
      timestamp,
      ...(isError ? ERROR_SEVERITY : INFO_SEVERITY),
    });
}
