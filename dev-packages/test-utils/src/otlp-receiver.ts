// An OTLP server on loopback that decodes with OpenTelemetry's generated protobuf code.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { gunzipSync } from 'node:zlib';
import type * as Grpc from '@grpc/grpc-js';

export type OtlpProtocol = 'grpc' | 'http/protobuf' | 'http/json';
export type OtlpSignal = 'traces' | 'logs' | 'metrics';

/** A span, log record or metric point: its OTLP fields, with attributes as a plain object. */
export interface ReceivedItem {
  [field: string]: unknown;
  name: string;
  attributes: Record<string, unknown>;
  resource: Record<string, unknown>;
}

export interface OtlpReceiver {
  url: string;
  port: number;
  /** Environment variables that make a process export to this receiver. */
  env: Record<string, string>;
  spans: ReceivedItem[];
  logs: ReceivedItem[];
  points: ReceivedItem[];
  requests: { signal: OtlpSignal; headers: Record<string, unknown>; body: Buffer }[];
  /** Selects the response to later requests. Only accepted items are recorded. */
  mode: 'accept' | 'hang' | 'unavailable' | 'refuse' | 'partial';
  /** The delay before each response. */
  delayMs: number;
  /** Returns the sum of the points of the counter `metric` that match `attributes`. */
  getTotal(metric: string, attributes?: Record<string, unknown>): number;
  close(): Promise<void>;
}

export interface OtlpReceiverOptions {
  port?: number;
  /** Serves gRPC over TLS. */
  tls?: { key: Buffer; cert: Buffer };
}

// oxlint-disable-next-line typescript/no-explicit-any -- decoded messages are accessed by field name
type Message = Record<string, any>;

const require = createRequire(import.meta.url);
const { collector } = require('otlp-protos/build/src/generated/root.js').opentelemetry.proto;

const SIGNALS = {
  traces: { protoPackage: 'trace', type: 'Trace', items: 'Spans', rejected: 'rejectedSpans' },
  logs: { protoPackage: 'logs', type: 'Logs', items: 'Logs', rejected: 'rejectedLogRecords' },
  metrics: {
    protoPackage: 'metrics',
    type: 'Metrics',
    items: 'Metrics',
    rejected: 'rejectedDataPoints',
  },
};

function decodeValue(value: Message = {}): unknown {
  if (value.arrayValue) return (value.arrayValue.values ?? []).map(decodeValue);
  if (value.kvlistValue) return decodeAttributes(value.kvlistValue.values);
  if (value.intValue !== undefined) return Number(value.intValue);
  return value.stringValue ?? value.boolValue ?? value.doubleValue ?? value.bytesValue;
}

function decodeAttributes(pairs: Message[] = []): Record<string, unknown> {
  return Object.fromEntries(pairs.map(({ key, value }) => [key, decodeValue(value)]));
}

const toHexId = (id: string | Uint8Array | undefined): string | undefined =>
  (typeof id === 'object' ? Buffer.from(id).toString('hex') : id) || undefined;

function getMetricPoints(metric: Message): Message[] {
  const { dataPoints = [], aggregationTemporality } =
    metric.sum ?? metric.histogram ?? metric.gauge;
  return dataPoints.map((point: Message) => ({
    ...point,
    name: metric.name,
    value: Number(point.asDouble ?? point.asInt ?? point.sum),
    temporality: [undefined, 'delta', 'cumulative'][aggregationTemporality],
  }));
}

function flattenItems(signal: OtlpSignal, request: Message): ReceivedItem[] {
  const { items } = SIGNALS[signal];
  return (request[`resource${items}`] ?? []).flatMap((resourceItems: Message) =>
    resourceItems[`scope${items}`]
      .flatMap(
        (scope: Message) =>
          scope.spans ?? scope.logRecords ?? scope.metrics.flatMap(getMetricPoints),
      )
      .map((item: Message) => ({
        ...item,
        name: item.name ?? item.eventName,
        traceId: toHexId(item.traceId),
        spanId: toHexId(item.spanId),
        parentSpanId: toHexId(item.parentSpanId),
        body: decodeValue(item.body),
        attributes: decodeAttributes(item.attributes),
        resource: decodeAttributes(resourceItems.resource.attributes),
      })),
  );
}

/** Records a request and returns the response's body. */
function acceptRequest(
  receiver: OtlpReceiver,
  request: OtlpReceiver['requests'][number],
  isJson: boolean,
): Buffer {
  const { protoPackage, type, rejected } = SIGNALS[request.signal];
  const Request = collector[protoPackage].v1[`Export${type}ServiceRequest`];
  const Response = collector[protoPackage].v1[`Export${type}ServiceResponse`];
  const decoded = isJson
    ? JSON.parse(request.body.toString())
    : Request.toObject(Request.decode(request.body), { longs: String });
  const items = flattenItems(request.signal, decoded);
  const isPartial = receiver.mode === 'partial' && request.signal === 'traces';
  const lists = { traces: receiver.spans, logs: receiver.logs, metrics: receiver.points };
  lists[request.signal].push(...items.slice(isPartial ? 1 : 0));
  receiver.requests.push(request);
  const response = isPartial ? { partialSuccess: { [rejected]: 1, errorMessage: 'too old' } } : {};
  return Buffer.from(isJson ? JSON.stringify(response) : Response.encode(response).finish());
}

async function serveHttp(receiver: OtlpReceiver, port: number): Promise<void> {
  const server = createServer(async (request, response) => {
    const rawBody = await buffer(request).catch(() => undefined);
    const signal = /^\/v1\/(traces|logs|metrics)$/.exec(request.url!)?.[1] as OtlpSignal;
    if (receiver.delayMs) await sleep(receiver.delayMs);
    if (!rawBody || receiver.mode === 'hang') return;
    const status = { unavailable: 503, refuse: 401 }[receiver.mode as string];
    if (status ?? !signal) return void response.writeHead(status ?? 404).end();
    const { headers } = request;
    const body = headers['content-encoding'] === 'gzip' ? gunzipSync(rawBody) : rawBody;
    const isJson = headers['content-type'] === 'application/json';
    response.end(acceptRequest(receiver, { signal, headers, body }, isJson));
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  receiver.port = (server.address() as AddressInfo).port;
  receiver.close = async () => {
    server.close().closeAllConnections();
  };
}

async function serveGrpc(
  receiver: OtlpReceiver,
  { port = 0, tls }: OtlpReceiverOptions,
): Promise<void> {
  const { Server, ServerCredentials, status }: typeof Grpc = require('@grpc/grpc-js');
  const server = new Server();
  const passBytes = (bytes: Buffer): Buffer => bytes;
  for (const signal of Object.keys(SIGNALS) as OtlpSignal[]) {
    const { protoPackage, type } = SIGNALS[signal];
    const handleExport: Grpc.handleUnaryCall<Buffer, Buffer> = async (call, reply) => {
      const { request: body, metadata } = call;
      if (receiver.delayMs) await sleep(receiver.delayMs);
      if (receiver.mode === 'hang') return;
      if (receiver.mode === 'unavailable') return reply({ code: status.UNAVAILABLE });
      if (receiver.mode === 'refuse') return reply({ code: status.UNAUTHENTICATED });
      reply(null, acceptRequest(receiver, { signal, headers: metadata.getMap(), body }, false));
    };
    const path = `/opentelemetry.proto.collector.${protoPackage}.v1.${type}Service/Export`;
    server.register(path, handleExport, passBytes, passBytes, 'unary');
  }
  const credentials = tls
    ? ServerCredentials.createSsl(null, [{ private_key: tls.key, cert_chain: tls.cert }])
    : ServerCredentials.createInsecure();
  receiver.port = await new Promise((resolve, reject) =>
    server.bindAsync(`127.0.0.1:${port}`, credentials, (error, boundPort) =>
      error ? reject(error) : resolve(boundPort),
    ),
  );
  receiver.close = async () => server.forceShutdown();
}

export async function startOtlpReceiver(
  protocol: OtlpProtocol = 'http/protobuf',
  options: OtlpReceiverOptions = {},
): Promise<OtlpReceiver> {
  const receiver: OtlpReceiver = {
    url: '',
    port: 0,
    env: {},
    spans: [],
    logs: [],
    points: [],
    requests: [],
    mode: 'accept',
    delayMs: 0,
    getTotal: (metric, attributes = {}) =>
      receiver.points
        .filter(({ name }) => name === metric)
        .filter((point) =>
          Object.entries(attributes).every(([key, value]) => point.attributes[key] === value),
        )
        .reduce((sum, { value }) => sum + Number(value), 0),
    close: async () => {},
  };
  await (protocol === 'grpc'
    ? serveGrpc(receiver, options)
    : serveHttp(receiver, options.port ?? 0));
  receiver.url = `${options.tls ? 'https://localhost' : 'http://127.0.0.1'}:${receiver.port}`;
  receiver.env = {
    OTEL_EXPORTER_OTLP_ENDPOINT: receiver.url,
    OTEL_EXPORTER_OTLP_PROTOCOL: protocol,
  };
  return receiver;
}
