import type { Settings } from '@spanglass/core';

export type Protocol = 'grpc' | 'http/protobuf' | 'http/json';
export type ExporterName = 'otlp' | 'console' | 'none';

export const PROTOCOLS: readonly Protocol[] = ['grpc', 'http/protobuf', 'http/json'];
export const EXPORTERS: readonly ExporterName[] = ['otlp', 'console', 'none'];

/** The fields of a span or log record that are the same in every OpenTelemetry SDK version. */
export interface TelemetryItem {
  readonly attributes: object;
}

interface Processor {
  forceFlush(): Promise<void>;
  shutdown(): Promise<void>;
}

/** Any `SpanProcessor` of OpenTelemetry's SDK 2 or 3. */
export interface ExtraSpanProcessor extends Processor {
  onStart(span: TelemetryItem, parentContext: unknown): void;
  onEnding?(span: TelemetryItem): void;
  onEnd(span: TelemetryItem): void;
}

/** Any `LogRecordProcessor` of OpenTelemetry's SDK 2 or 3. */
export interface ExtraLogRecordProcessor extends Processor {
  onEmit(record: TelemetryItem, context?: unknown): void;
}

/** Each option overrides the corresponding `OTEL_*` environment variable. */
export interface SetupOptions {
  /**
   * The `service.name` resource attribute. Default: `service.name` in `resourceAttributes`,
   * `OTEL_SERVICE_NAME`, `service.name` in `OTEL_RESOURCE_ATTRIBUTES`, `AWS_LAMBDA_FUNCTION_NAME`,
   * the name in the application's package.json, or the script's name, in that order.
   */
  serviceName?: string | undefined;
  /** Resource attributes, merged over `OTEL_RESOURCE_ATTRIBUTES` and the detected ones. Default: none. */
  resourceAttributes?: Record<string, string | number | boolean>;
  /** The exporter for traces, logs and metrics. Default: `OTEL_<SIGNAL>_EXPORTER`, else `'otlp'`. */
  exporter?: ExporterName;
  /**
   * The Collector's base URL. Over HTTP, `/v1/traces`, `/v1/logs` or `/v1/metrics` is appended.
   * Default: `OTEL_EXPORTER_OTLP_ENDPOINT`, else `http://localhost:4317` (port 4318 over HTTP).
   */
  endpoint?: string | undefined;
  /**
   * The OTLP transport. Default: `OTEL_EXPORTER_OTLP_PROTOCOL`, else `'http/protobuf'` if the
   * endpoint has a path or port 4318, else `'grpc'`.
   */
  protocol?: Protocol;
  /** Headers for each export request, merged over `OTEL_EXPORTER_OTLP_HEADERS`. Default: none. */
  headers?: Record<string, string>;
  /**
   * How long `flush()`, an exit or a fatal signal waits for a Collector that does not respond, in
   * milliseconds. Default: 1600.
   */
  flushTimeoutMs?: number;
  /**
   * The short names of instrumentations to disable, such as `'openai'`, in addition to
   * `OTEL_NODE_DISABLED_INSTRUMENTATIONS`. Default: none.
   */
  disabledInstrumentations?: string[];
  /** Additional processors. `onEnd` receives each span after the content policy. Default: none. */
  spanProcessors?: ExtraSpanProcessor[];
  /** Additional processors, which receive each log record after the content policy. Default: none. */
  logRecordProcessors?: ExtraLogRecordProcessor[];
}

/** The options of `register()`: the SDK setup, and the settings of the configuration file. */
export interface RegisterOptions extends Settings, SetupOptions {}

type Validator = (value: unknown) => boolean;

const isString = (value: unknown): value is string => typeof value === 'string';
const isScalar: Validator = (value) => ['string', 'number', 'boolean'].includes(typeof value);
const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const createRecordValidator = (isValid: Validator): Validator => {
  return (value) => isRecord(value) && Object.values(value).every(isValid);
};
const createArrayValidator = (isValid: Validator): Validator => {
  return (value) => Array.isArray(value) && value.every(isValid);
};
const createMethodValidator = (name: string): Validator => {
  return (value) => isRecord(value) && typeof value[name] === 'function';
};
const createEnumRule = (choices: readonly unknown[]): [string, Validator] => [
  `one of ${choices.join(', ')}`,
  (value) => choices.includes(value),
];

export function isHttpUrl(value: unknown): boolean {
  return isString(value) && /^https?:\/\//i.test(value) && URL.canParse(value);
}

const OPTION_RULES: Record<keyof SetupOptions, [expected: string, check: Validator]> = {
  serviceName: ['a non-empty string', (value) => isString(value) && value !== ''],
  resourceAttributes: [
    'an object of strings, numbers and booleans',
    createRecordValidator(isScalar),
  ],
  exporter: createEnumRule(EXPORTERS),
  endpoint: ['a URL that starts with http:// or https://', isHttpUrl],
  protocol: createEnumRule(PROTOCOLS),
  headers: ['an object of strings', createRecordValidator(isString)],
  flushTimeoutMs: ['a number above 0', (value) => Number.isFinite(value) && Number(value) > 0],
  disabledInstrumentations: ['an array of names', createArrayValidator(isString)],
  spanProcessors: [
    'an array of span processors',
    createArrayValidator(createMethodValidator('onEnd')),
  ],
  logRecordProcessors: [
    'an array of log record processors',
    createArrayValidator(createMethodValidator('onEmit')),
  ],
};

/** Validates the setup options. Every other key is a setting, which `configure` validates. */
export function splitOptions(options: RegisterOptions): [SetupOptions, Settings] {
  if (!isRecord(options))
    throw new TypeError('Spanglass: the argument of register() must be an options object');
  const setupOptions: Record<string, unknown> = {};
  const settings: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(options)) {
    if (value === undefined) continue;
    if (!Object.hasOwn(OPTION_RULES, key)) {
      settings[key] = value;
      continue;
    }
    const [expected, isValid] = OPTION_RULES[key as keyof SetupOptions];
    if (!isValid(value)) throw new TypeError(`Spanglass: the option "${key}" must be ${expected}`);
    setupOptions[key] = value;
  }
  return [setupOptions, settings];
}

const mergeUnique = <Item>(left: Item[] = [], right: Item[] = []): Item[] => [
  ...new Set([...left, ...right]),
];

export function mergeOptions(
  previousOptions: SetupOptions,
  nextOptions: SetupOptions,
): SetupOptions {
  return {
    ...previousOptions,
    ...nextOptions,
    resourceAttributes: {
      ...previousOptions.resourceAttributes,
      ...nextOptions.resourceAttributes,
    },
    disabledInstrumentations: mergeUnique(
      previousOptions.disabledInstrumentations,
      nextOptions.disabledInstrumentations,
    ),
    spanProcessors: mergeUnique(previousOptions.spanProcessors, nextOptions.spanProcessors),
    logRecordProcessors: mergeUnique(
      previousOptions.logRecordProcessors,
      nextOptions.logRecordProcessors,
    ),
  };
}
