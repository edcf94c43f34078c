// Builds span and log rows for tests of the schema and its queries.
import { createHash } from 'node:crypto';
import { Attr } from '@spanglass/semconv';
import type { LogRow, SpanRow, StoredAttributes } from '@spanglass/store';

type Values = Record<string, string | number | boolean>;

export interface RowOptions {
  /** Hashed to give the trace id. `parent` and the span name are hashed to give span ids. */
  trace: string;
  parent?: string;
  /** Milliseconds after `BASE_TIME_MS`. */
  at?: number;
  ms?: number;
  error?: string;
  /** The instrumentation scope. Defaults to `spanglass`. */
  scope?: string;
}

export const BASE_TIME_MS: number = Date.now() - 60_000;
export const DAY_MS = 86_400_000;

export const toTraceId = (name: string): string => createHash('md5').update(name).digest('hex');
export const toSpanId = (name: string): string => toTraceId(name).slice(16);

const toStoredAttributes = (values: Values): StoredAttributes =>
  Object.fromEntries(Object.entries(values).map(([key, value]) => [key, String(value)]));

function createCommonColumns(
  span: string,
  options: RowOptions,
): Pick<SpanRow, keyof SpanRow & keyof LogRow> {
  return {
    Timestamp: new Date(BASE_TIME_MS + (options.at ?? 0)).toISOString(),
    TraceId: toTraceId(options.trace),
    SpanId: toSpanId(span),
    ServiceName: 'shop',
    ResourceAttributes: { 'service.name': 'shop' },
    ScopeName: options.scope ?? 'spanglass',
    ScopeVersion: '1.0.0',
  };
}

export function createSpanRow(name: string, attributes: Values, options: RowOptions): SpanRow {
  return {
    ...createCommonColumns(name, options),
    ParentSpanId: options.parent ? toSpanId(options.parent) : '',
    SpanName: name,
    SpanKind: 'Internal',
    SpanAttributes: toStoredAttributes(attributes),
    Duration: (options.ms ?? 10) * 1e6,
    StatusCode: options.error === undefined ? 'Unset' : 'Error',
    StatusMessage: options.error ?? '',
    'Events.Timestamp': [],
    'Events.Name': [],
    'Events.Attributes': [],
    'Links.TraceId': [],
    'Links.SpanId': [],
    'Links.TraceState': [],
    'Links.Attributes': [],
  };
}

/** Creates a log row in the context of the span `options.parent`. */
export function createLogRow(name: string, attributes: Values, options: RowOptions): LogRow {
  return {
    ...createCommonColumns(options.parent ?? '', options),
    SeverityNumber: 9,
    EventName: name,
    Body: '',
    LogAttributes: toStoredAttributes(attributes),
  };
}

export const createRunAttributes = (runId: string, outcome: string = 'ok'): Values => ({
  [Attr.operationName]: 'invoke_agent',
  [Attr.agentName]: 'support',
  [Attr.runId]: runId,
  [Attr.runRoot]: true,
  [Attr.runOutcome]: outcome,
});

export const createChatAttributes = (inputTokens: number, runId?: string): Values => ({
  [Attr.operationName]: 'chat',
  [Attr.requestModel]: 'small',
  [Attr.inputTokens]: inputTokens,
  ...(runId && { [Attr.runId]: runId }),
});
