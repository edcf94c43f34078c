import { isUtf8 } from 'node:buffer';
import { isDeepStrictEqual } from 'node:util';
import protobuf from 'protobufjs';
import { checkItemCount, MAX_FIELDS, RequestTooLargeError } from './limits.ts';
import { BINARY_MESSAGES, JSON_MESSAGES } from './messages.ts';
import type { ExportRequest } from './otlp-types.ts';

export const SIGNALS = {
  traces: { message: 'Traces', field: 'resourceSpans', service: 'trace.v1.TraceService' },
  logs: { message: 'Logs', field: 'resourceLogs', service: 'logs.v1.LogsService' },
  metrics: { message: 'Metrics', field: 'resourceMetrics', service: 'metrics.v1.MetricsService' },
} as const;

export type Signal = keyof typeof SIGNALS;

export const SIGNAL_NAMES = Object.keys(SIGNALS) as Signal[];

const UTF8_DECODER = new TextDecoder();

function createFieldCounter(): () => void {
  let fieldCount = 0;
  return () => {
    if (++fieldCount > MAX_FIELDS)
      throw new RequestTooLargeError(`${MAX_FIELDS / 1e6} million fields`);
  };
}

/** For each signal that is stored: the path from a request to its items, and their message type. */
const ITEM_PATHS = [
  ['resourceSpans', 'scopeSpans', 'spans', 'Span'],
  ['resourceLogs', 'scopeLogs', 'logRecords', 'LogRecord'],
] as const;

type Message = Record<string, unknown>;

const getChildren = (parent: unknown, field: string): Message[] => {
  const children = (parent as Message | null)?.[field];
  return Array.isArray(children) ? children : [];
};

const listScopes = (request: unknown, resourceField: string, scopeField: string): Message[] =>
  getChildren(request, resourceField).flatMap((resource) => getChildren(resource, scopeField));

function decodeItem(decode: () => object): object {
  try {
    return decode();
  } catch (error) {
    if (error instanceof RequestTooLargeError) throw error;
    return new RangeError((error as Error).message);
  }
}

export function decodeProtobuf(body: Buffer, signal: Signal): ExportRequest {
  const countField = createFieldCounter();
  function decodeMessage(type: protobuf.Type, bytes: Uint8Array): object {
    const reader = protobuf.Reader.create(bytes);
    const readTag = reader.tag.bind(reader);
    reader.tag = () => {
      countField();
      return readTag();
    };
    return type.decode(reader);
  }
  const request = decodeMessage(BINARY_MESSAGES.lookupType(SIGNALS[signal].message), body);
  for (const [resourceField, scopeField, itemField, typeName] of ITEM_PATHS) {
    const type = BINARY_MESSAGES.lookupType(typeName);
    const scopes = listScopes(request, resourceField, scopeField);
    checkItemCount(scopes.reduce((sum, scope) => sum + getChildren(scope, itemField).length, 0));
    for (const scope of scopes) {
      scope[itemField] = (scope[itemField] as Uint8Array[]).map((bytes) =>
        decodeItem(() => decodeMessage(type, bytes)),
      );
    }
  }
  return request;
}

function parseJson(body: Buffer): unknown {
  if (body.length > MAX_FIELDS) {
    const countField = createFieldCounter();
    for (const openingBracket of Buffer.from('{[')) {
      for (
        let offset = body.indexOf(openingBracket);
        offset >= 0;
        offset = body.indexOf(openingBracket, offset + 1)
      )
        countField();
    }
  }
  if (!isUtf8(body)) throw new TypeError('it is not UTF-8 text');
  return JSON.parse(UTF8_DECODER.decode(body).trimEnd());
}

/** If `signal` is undefined, accepts a request of any signal. */
export function decodeJson(body: Buffer, signal?: Signal): ExportRequest {
  const json = parseJson(body);
  if (isDeepStrictEqual(json, {})) return {};
  if (Array.isArray(json))
    throw new TypeError("it is an array, not one request. `jq -c '.[]'` writes one per line");
  const expectedSignals = (signal ? [signal] : SIGNAL_NAMES).map((name) => SIGNALS[name]);
  const presentSignals = expectedSignals.filter(({ field }) => Object.hasOwn(json ?? {}, field));
  if (presentSignals.length === 0)
    throw new TypeError(`it has no ${expectedSignals.map(({ field }) => field).join(' or ')}`);
  // Items are converted separately, so that an invalid item does not fail the whole request.
  const itemsByPath = ITEM_PATHS.map(([resourceField, scopeField, itemField]) =>
    listScopes(json, resourceField, scopeField).map((scope) => {
      const items = getChildren(scope, itemField);
      if (items.length > 0) scope[itemField] = [];
      else if (scope?.[itemField] != null && !Array.isArray(scope[itemField]))
        throw new TypeError(`${itemField}: array expected`);
      return items;
    }),
  );
  checkItemCount(itemsByPath.flat().reduce((sum, items) => sum + items.length, 0));
  const request = Object.assign(
    {},
    ...presentSignals.map(({ message }) =>
      JSON_MESSAGES.lookupType(message).fromObject(json as object),
    ),
  );
  for (const [
    pathIndex,
    [resourceField, scopeField, itemField, typeName],
  ] of ITEM_PATHS.entries()) {
    const type = JSON_MESSAGES.lookupType(typeName);
    for (const [index, scope] of listScopes(request, resourceField, scopeField).entries()) {
      scope[itemField] = itemsByPath[pathIndex]?.[index]?.map((item) =>
        decodeItem(() => {
          if (typeof item !== 'object' || !item || Array.isArray(item))
            throw new TypeError(`${typeName}: object expected`);
          return type.fromObject(item);
        }),
      );
    }
  }
  return request;
}
