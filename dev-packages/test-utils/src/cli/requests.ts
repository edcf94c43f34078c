// Builds unredacted OTLP JSON requests, as a third-party sender would.
import { toKeyValues } from '../any-value.ts';
import { toSpanId, BASE_TIME_MS, toTraceId } from '../store/rows.ts';

export { toAnyValue, toKeyValues } from '../any-value.ts';
export { toTraceId } from '../store/rows.ts';

type Fields = Record<string, unknown>;

export const START_TIME_UNIX_NANO: string = `${BASE_TIME_MS}123456`;

/** Creates a chat span that is the only span of the trace `toTraceId(name)`. */
export function createChatSpan(name: string, attributes: Fields = {}, fields: Fields = {}): Fields {
  return {
    traceId: toTraceId(name),
    spanId: toSpanId(name),
    name,
    kind: 3,
    startTimeUnixNano: START_TIME_UNIX_NANO,
    endTimeUnixNano: `${BASE_TIME_MS + 40}123456`,
    attributes: toKeyValues({
      'gen_ai.operation.name': 'chat',
      'gen_ai.request.model': 'small',
      'gen_ai.usage.input_tokens': 12,
      ...attributes,
    }),
    ...fields,
  };
}

const createResource = (resource: Fields): Fields => ({
  resource: { attributes: toKeyValues({ 'service.name': 'other', ...resource }) },
});

export const createTraceRequest = (spans: Fields[], resource: Fields = {}): Fields => ({
  resourceSpans: [
    { ...createResource(resource), scopeSpans: [{ scope: { name: 'other' }, spans }] },
  ],
});

export const createLogRequest = (logRecords: Fields[]): Fields => ({
  resourceLogs: [{ ...createResource({}), scopeLogs: [{ scope: { name: 'other' }, logRecords }] }],
});

export function postJson(url: string, request: Fields): Promise<Response> {
  return fetch(`${url}/v1/${'resourceLogs' in request ? 'logs' : 'traces'}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(request),
  });
}
