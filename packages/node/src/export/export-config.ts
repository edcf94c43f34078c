import {
  readEnumVariable,
  readEnumListVariable,
  readNumberVariable,
  readStringVariable,
  warnAboutVariable,
} from '../environment.ts';
import {
  EXPORTERS,
  isHttpUrl,
  type Protocol,
  PROTOCOLS,
  type SetupOptions,
} from '../register-options.ts';
import type { Destination, Signal } from './thread-messages.ts';

export interface SignalConfig {
  destination: Destination | undefined;
  console: boolean;
  delayMs: number;
  /** Whether to export before `delayMs` at a low rate. False if a variable sets `delayMs`. */
  exportsEarly: boolean;
  maxBatchSize: number;
  maxQueueSize: number;
  maxValueLength: number;
}

export interface ExportConfig extends Record<Signal, SignalConfig> {
  flushTimeoutMs: number;
  /** Replaces the network, under `spanglass run`. */
  spoolDirectory?: string;
}

// Keeps the total exit time under two seconds.
const FLUSH_TIMEOUT_MS = 1600;
const METRIC_INTERVAL_MS = 10_000;
const DEFAULT_SIGNAL_CONFIG: SignalConfig = {
  destination: undefined,
  console: false,
  delayMs: 250,
  exportsEarly: false,
  maxBatchSize: 512,
  maxQueueSize: 262_144,
  maxValueLength: Infinity,
};

const OTLP_PREFIX = 'OTEL_EXPORTER_OTLP';
const PROXY_VARIABLE = /^(https?|grpc|no|no_grpc)_proxy$/i;
const LOOPBACK_URL = /^(\w+:\/\/)?(localhost|127(\.\d+){3}|\[::1\])(:|\/|$)/i;

/** gRPC has no base path, and 4318 is the port of OTLP over HTTP. */
function inferProtocol(endpoint = ''): Protocol {
  const hasPath = isHttpUrl(endpoint) && /[^/]/.test(new URL(endpoint).pathname);
  return hasPath || /:4318([/?]|$)/.test(endpoint) ? 'http/protobuf' : 'grpc';
}

function getSignalUrl(endpoint: string, signal: Signal): string {
  const url = new URL(endpoint);
  url.pathname = `${url.pathname.replace(/(\/v1\/(traces|logs|metrics))?\/*$/, '')}/v1/${signal}`;
  return url.href;
}

function isValidEndpoint(endpoint: string, protocol: Protocol): boolean {
  if (isHttpUrl(endpoint)) return true;
  if (protocol !== 'grpc') return false;
  return endpoint.includes('://')
    ? endpoint.startsWith('unix://')
    : URL.canParse(`https://${endpoint}`);
}

function buildExporterVariables(
  signalPrefix: string,
  url: string,
  headers: SetupOptions['headers'],
  batchTimeoutMs: number | undefined,
): Record<string, string> {
  const variables: Record<string, string> = {};
  const allowsProxy = !LOOPBACK_URL.test(url);
  for (const [name, value = ''] of Object.entries(process.env)) {
    if (name.startsWith(OTLP_PREFIX) || (allowsProxy && PROXY_VARIABLE.test(name)))
      variables[name] = value;
  }
  const timeoutMs =
    readNumberVariable(`${signalPrefix}_TIMEOUT`, 1) ??
    readNumberVariable(`${OTLP_PREFIX}_TIMEOUT`, 1) ??
    10_000;
  delete variables[`${OTLP_PREFIX}_TIMEOUT`];
  variables[`${signalPrefix}_TIMEOUT`] = String(Math.min(timeoutMs, batchTimeoutMs ?? Infinity));
  const headerPairs = Object.entries(headers ?? {}).map((pair) =>
    pair.map(encodeURIComponent).join('='),
  );
  variables[`${signalPrefix}_HEADERS`] = [variables[`${signalPrefix}_HEADERS`], ...headerPairs]
    .filter(Boolean)
    .join(',');
  return variables;
}

function resolveDestination(
  signal: Signal,
  options: SetupOptions,
  batchTimeoutMs: number | undefined,
): Destination | undefined {
  const signalPrefix = `${OTLP_PREFIX}_${signal.toUpperCase()}`;
  const signalEndpoint = options.endpoint
    ? undefined
    : readStringVariable(`${signalPrefix}_ENDPOINT`);
  const configuredEndpoint =
    options.endpoint ?? signalEndpoint ?? readStringVariable(`${OTLP_PREFIX}_ENDPOINT`);
  const protocol =
    options.protocol ??
    readEnumVariable(`${signalPrefix}_PROTOCOL`, PROTOCOLS) ??
    readEnumVariable(`${OTLP_PREFIX}_PROTOCOL`, PROTOCOLS) ??
    inferProtocol(configuredEndpoint);
  const endpoint = configuredEndpoint ?? `http://localhost:${protocol === 'grpc' ? 4317 : 4318}`;
  if (!isValidEndpoint(endpoint, protocol)) {
    const warningText =
      'is not a URL that starts with http:// or https://, so nothing is sent to it';
    warnAboutVariable(`${signalEndpoint ? signalPrefix : OTLP_PREFIX}_ENDPOINT`, warningText);
    return undefined;
  }
  const url = protocol === 'grpc' || signalEndpoint ? endpoint : getSignalUrl(endpoint, signal);
  const variables = buildExporterVariables(signalPrefix, url, options.headers, batchTimeoutMs);
  return { signal, protocol, url, variables };
}

function resolveOutputs(
  signal: Signal,
  options: SetupOptions,
  timeoutVariableName: string,
): SignalConfig {
  const exporters = options.exporter
    ? [options.exporter]
    : (readEnumListVariable(`OTEL_${signal.toUpperCase()}_EXPORTER`, EXPORTERS) ?? ['otlp']);
  if (exporters.includes('none')) return DEFAULT_SIGNAL_CONFIG;
  const destination = exporters.includes('otlp')
    ? resolveDestination(signal, options, readNumberVariable(timeoutVariableName, 1))
    : undefined;
  return { ...DEFAULT_SIGNAL_CONFIG, destination, console: exporters.includes('console') };
}

function resolveBatchConfig(signal: 'traces' | 'logs', options: SetupOptions): SignalConfig {
  const [processorPrefix, itemPrefix] =
    signal === 'traces' ? ['BSP', 'SPAN'] : ['BLRP', 'LOGRECORD'];
  const maxQueueSize =
    readNumberVariable(`OTEL_${processorPrefix}_MAX_QUEUE_SIZE`, 1) ??
    DEFAULT_SIGNAL_CONFIG.maxQueueSize;
  const batchSize =
    readNumberVariable(`OTEL_${processorPrefix}_MAX_EXPORT_BATCH_SIZE`, 1) ??
    DEFAULT_SIGNAL_CONFIG.maxBatchSize;
  const delayMs = readNumberVariable(`OTEL_${processorPrefix}_SCHEDULE_DELAY`);
  return {
    ...resolveOutputs(signal, options, `OTEL_${processorPrefix}_EXPORT_TIMEOUT`),
    delayMs: delayMs ?? DEFAULT_SIGNAL_CONFIG.delayMs,
    exportsEarly: delayMs === undefined,
    maxBatchSize: Math.min(batchSize, maxQueueSize),
    maxQueueSize,
    maxValueLength:
      readNumberVariable(`OTEL_${itemPrefix}_ATTRIBUTE_VALUE_LENGTH_LIMIT`, 1) ??
      readNumberVariable('OTEL_ATTRIBUTE_VALUE_LENGTH_LIMIT', 1) ??
      Infinity,
  };
}

export function resolveExportConfig(options: SetupOptions): ExportConfig {
  const intervalMs = readNumberVariable('OTEL_METRIC_EXPORT_INTERVAL', 1);
  return {
    traces: resolveBatchConfig('traces', options),
    logs: resolveBatchConfig('logs', options),
    metrics: {
      ...resolveOutputs('metrics', options, 'OTEL_METRIC_EXPORT_TIMEOUT'),
      delayMs: intervalMs ?? METRIC_INTERVAL_MS,
      exportsEarly: intervalMs === undefined,
    },
    flushTimeoutMs: options.flushTimeoutMs ?? FLUSH_TIMEOUT_MS,
  };
}

/** Under `spanglass run` spans hold content, so no variable or option changes their destination. */
export function createSpoolExportConfig(spoolDirectory: string): ExportConfig {
  const createSpoolSignalConfig = (signal: Signal): SignalConfig => ({
    ...DEFAULT_SIGNAL_CONFIG,
    destination: { signal, protocol: 'http/protobuf', url: spoolDirectory, variables: {} },
  });
  return {
    traces: createSpoolSignalConfig('traces'),
    logs: createSpoolSignalConfig('logs'),
    metrics: DEFAULT_SIGNAL_CONFIG,
    flushTimeoutMs: FLUSH_TIMEOUT_MS,
    spoolDirectory,
  };
}
