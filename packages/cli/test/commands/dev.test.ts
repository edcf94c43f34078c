import { writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { Client, credentials, status } from '@grpc/grpc-js';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { ProtobufLogsSerializer, ProtobufTraceSerializer } from '@opentelemetry/otlp-transformer';
import { SIGNALS } from '@spanglass/server';
import { openStore } from '@spanglass/store';
import { REGISTER_URL, runProgram } from '@spanglass/test-utils';
import { encodeProtobuf } from '@spanglass/test-utils/cli/encode-protobuf';
import {
  createChatSpan,
  createLogRequest,
  START_TIME_UNIX_NANO,
  postJson,
  toAnyValue,
  toKeyValues,
  toTraceId,
  createTraceRequest,
} from '@spanglass/test-utils/cli/requests';
import { createCliRunner } from '@spanglass/test-utils/cli/start-cli';
import { createTemporaryDirectory } from '@spanglass/test-utils/temporary-directory';
import protobuf from 'protobufjs';

const directory = createTemporaryDirectory();
const spanglass = createCliRunner(directory);
let devServer, store;

beforeAll(async () => {
  const redaction = { patterns: [{ name: 'ticket', pattern: 'TCK-\\d+' }] };
  writeFileSync(
    join(directory, 'spanglass.config.json'),
    `\uFEFF${JSON.stringify({ redaction })}\r\n\r\n`,
  );
  devServer = await spanglass.dev([], { NODE_OPTIONS: '--max-old-space-size=1024' });
  store = await openStore({ data: join(directory, '.spanglass') });
});

afterAll(async () => {
  await store.close();
  await devServer.stop();
});

const JSON_HEADERS = { 'content-type': 'application/json' };
const PROTOBUF_HEADERS = { 'content-type': 'application/x-protobuf' };

function sendHttp(headers, body, path = '/v1/traces') {
  return new Promise((resolve, reject) => {
    request(devServer.url + path, { method: 'POST', headers, agent: false }, async (response) =>
      resolve(`${response.statusCode} ${await text(response)}`),
    )
      .on('error', reject)
      .end(body);
  });
}

/** Resolves with the error, or else with the response's bytes. */
function sendGrpc(body, options, signal = 'traces') {
  const client = new Client(new URL(devServer.grpcUrl).host, credentials.createInsecure(), options);
  const path = `/opentelemetry.proto.collector.${SIGNALS[signal].service}/Export`;
  const passBytes = (bytes) => bytes;
  return new Promise((resolve) => {
    client.makeUnaryRequest(path, passBytes, passBytes, body, (error, bytes) =>
      resolve(error ?? bytes),
    );
  }).finally(() => client.close());
}

const readStoredRows = (table, name) =>
  store.query(`SELECT * FROM spanglass.${table} WHERE trace_id = '${toTraceId(name)}'`);

test.each(['grpc', 'http/protobuf', 'http/json'])(
  'accepts all three signals over %s with gzip',
  async (protocol) => {
    const program = `require('spanglass').agent('${protocol}', () => {})`;
    const env = {
      OTEL_EXPORTER_OTLP_PROTOCOL: protocol,
      OTEL_EXPORTER_OTLP_COMPRESSION: 'gzip',
      OTEL_EXPORTER_OTLP_ENDPOINT: protocol === 'grpc' ? devServer.grpcUrl : devServer.url,
    };
    const flushingProgram = `${program}; require('spanglass').flush()`;
    expect(
      await runProgram(['--import', REGISTER_URL, '-e', flushingProgram], { env }),
    ).toMatchObject({
      code: 0,
      stderr: '',
    });
    const buildCountSql = (table) =>
      `(SELECT count() FROM spanglass.${table} FINAL WHERE agent = '${protocol}') AS ${table}`;
    expect(
      await store.query(`SELECT ${buildCountSql('spans')}, ${buildCountSql('records')}`),
    ).toEqual([{ spans: 1, records: 2 }]);
  },
);

test('redacts every field before storing, and preserves ids, counts and valid JSON', async () => {
  const secret = 'ann@example.com';
  const sensitiveValues = {
    [`for ${secret}`]: `TCK-12 of ${secret}`,
    list: [secret],
    map: { nested: { secret } },
    card: 4_111_111_111_111_111,
    'http.request.header.authorization': ['hunter2'],
    'user.email': secret,
    'gen_ai.tool.call.result': '2134196',
    'enduser.id': secret,
    'gen_ai.response.id': 'chatcmpl-5500005555555559',
    'gen_ai.input.messages': JSON.stringify([{ content: `to\n${secret}` }]),
  };
  const attributes = toKeyValues(sensitiveValues);
  const { traceId, spanId, ...span } = createChatSpan('injected', sensitiveValues, {
    name: secret,
    status: { code: 'STATUS_CODE_ERROR', message: secret },
    events: [{ timeUnixNano: START_TIME_UNIX_NANO, name: secret, attributes }],
  });
  const ids = { traceId, spanId };
  const record = {
    ...ids,
    timeUnixNano: START_TIME_UNIX_NANO,
    eventName: secret,
    body: toAnyValue(sensitiveValues.map),
    attributes,
  };
  expect(
    (
      await postJson(
        devServer.url,
        createTraceRequest([{ ...ids, ...span, links: [{ ...ids, attributes }] }], {
          'service.name': secret,
        }),
      )
    ).status,
  ).toBe(200);
  expect((await postJson(devServer.url, createLogRequest([record]))).status).toBe(200);

  const [spans, records, content] = await Promise.all(
    ['spans', 'records', 'content'].map((table) => readStoredRows(table, 'injected')),
  );
  expect(JSON.stringify([spans, records, content])).not.toMatch(
    /example\.com|4111111|hunter2|TCK-12|user\.email/,
  );
  expect(spans).toMatchObject([
    {
      input_tokens: 12,
      status: 'Error',
      user_id: expect.stringMatching(/^hk_/),
      attributes: { 'gen_ai.response.id': sensitiveValues['gen_ai.response.id'] },
    },
  ]);
  expect(records).toHaveLength(1);
  expect(content.map((row) => row.value)).toContain('2134196');
  const messages = content.find((row) => row.name === 'gen_ai.input.messages').value;
  expect(JSON.parse(messages)).toEqual([{ content: `to\n${spans[0].name}` }]);
});

test('rejects a non-local Host or Origin, for OTLP and the web UI', async () => {
  const body = JSON.stringify(createTraceRequest([createChatSpan('cross-origin')]));
  for (const headers of [
    { host: 'localhost.example.com' },
    { origin: 'http://localhost:1' },
    { origin: 'null' },
  ]) {
    for (const path of ['/v1/traces', '/'])
      expect(await sendHttp({ ...JSON_HEADERS, ...headers }, body, path)).toMatch(
        /^403 .*(Host|Origin)/,
      );
  }
  expect(
    await sendGrpc(Buffer.alloc(0), { 'grpc.default_authority': 'example.com' }),
  ).toMatchObject({ code: status.PERMISSION_DENIED });
  expect(await readStoredRows('spans', 'cross-origin')).toEqual([]);
  expect(await sendHttp({ ...JSON_HEADERS, origin: devServer.url }, body)).toBe('200 {}');
});

test.each([
  [{ 'content-type': 'text/plain' }, '{}', /^415 The Content-Type must be application/],
  [{ ...JSON_HEADERS, 'content-encoding': 'br' }, '{}', /^415 .*gzip/],
  [{ ...JSON_HEADERS, 'content-encoding': 'gzip' }, '{}', /^400 .*bad gzip/],
  [JSON_HEADERS, '{"resourceSpans":', /^400 .*JSON/],
  [JSON_HEADERS, '{"spans":[]}', /^400 .*no resourceSpans/],
  [JSON_HEADERS, '{"resourceSpans":[{"scopeSpans":7}]}', /^400 .*scopeSpans: array expected/],
  [PROTOBUF_HEADERS, 'no protobuf', /^400 [^]*Not an OTLP traces request/],
  [{ ...PROTOBUF_HEADERS, 'content-length': 2 ** 30 }, '', /^413 [^]*128 MiB/],
])(
  'rejects a malformed request with a specific error (%#)',
  async (headers, body, expectedResponse) => {
    expect(await sendHttp(headers, body)).toMatch(expectedResponse);
  },
);

describe.each([
  ['traces', createTraceRequest, 'spans', 'rejectedSpans', ProtobufTraceSerializer],
  ['logs', createLogRequest, 'records', 'rejectedLogRecords', ProtobufLogsSerializer],
])('invalid %s give a partial success', (signal, toRequest, table, countField, serializer) => {
  test.each(['http/json', 'http/protobuf', 'grpc'])('over %s', async (protocol) => {
    const name = `partial ${signal} ${protocol}`;
    const createItem = (index, fields) =>
      createChatSpan(
        `${index}`,
        { index },
        { traceId: toTraceId(name), timeUnixNano: START_TIME_UNIX_NANO, ...fields },
      );
    const isJson = protocol === 'http/json';
    const undecodableItems = isJson ? [null, createItem(4, { attributes: 7 })] : ['/w==', 'Cn8='];
    const exportRequest = toRequest([
      createItem(1),
      createItem(2, { traceId: 'abcd' }),
      ...undecodableItems,
      createItem(5),
    ]);
    const postSignal = (headers, body) =>
      fetch(`${devServer.url}/v1/${signal}`, { method: 'POST', headers, body });
    const { partialSuccess } = isJson
      ? await (await postSignal(JSON_HEADERS, JSON.stringify(exportRequest))).json()
      : serializer.deserializeResponse(
          protocol === 'grpc'
            ? await sendGrpc(encodeProtobuf(exportRequest), {}, signal)
            : await (await postSignal(PROTOBUF_HEADERS, encodeProtobuf(exportRequest))).bytes(),
        );
    expect(partialSuccess).toEqual({
      [countField]: isJson ? '3' : 3,
      errorMessage: expect.stringMatching(/3 of 5 .* 2: a trace id is not 32 hex digits/),
    });
    expect((await readStoredRows(table, name)).map((row) => row.attributes.index).sort()).toEqual([
      '1',
      '5',
    ]);
  });
});

test('rejects a small request that expands past a limit, within a 1 GB heap', async () => {
  const gzipBomb = Buffer.concat(Array(129).fill(gzipSync(Buffer.alloc(2 ** 20))));
  expect(await sendHttp({ ...PROTOBUF_HEADERS, 'content-encoding': 'gzip' }, gzipBomb)).toMatch(
    /^413 [^]*128 MiB/,
  );
  expect(await sendHttp(JSON_HEADERS, `{"resourceSpans":[${'{},'.repeat(4e6)}{}]}`)).toMatch(
    /^413 .*4 million/,
  );
  expect(
    await sendHttp(JSON_HEADERS, JSON.stringify(createTraceRequest(Array(100_001).fill({})))),
  ).toMatch(/^413 .*100,000 spans/);
  const largeResourceRequest = createTraceRequest(Array(300).fill({}), {
    large: 'x'.repeat(2 ** 20),
  });
  expect(await sendHttp(JSON_HEADERS, JSON.stringify(largeResourceRequest))).toMatch(
    /^413 .*of resources/,
  );
  const encodeField = (tag, bytes) => protobuf.Writer.create().uint32(tag).bytes(bytes).finish();
  const emptySpans = encodeField(0x0a, encodeField(0x12, Buffer.alloc(20_000_000, '\u0012\0')));
  expect(await sendGrpc(emptySpans)).toMatchObject({
    code: status.RESOURCE_EXHAUSTED,
  });
  expect(await sendGrpc(Buffer.from('no protobuf'))).toMatchObject({
    code: status.INVALID_ARGUMENT,
  });
});

test('stores a 6 MB span and all the small spans in its batch', async () => {
  const largeContent = JSON.stringify([{ content: 'a line\n'.repeat(800_000) }]);
  const smallSpans = Array.from({ length: 99 }, (_, index) =>
    createChatSpan(`${index}`, {}, { traceId: toTraceId('large') }),
  );
  await postJson(
    devServer.url,
    createTraceRequest([
      createChatSpan('large', { 'gen_ai.input.messages': largeContent }),
      ...smallSpans,
    ]),
  );
  expect(await readStoredRows('spans', 'large')).toHaveLength(100);
  expect((await readStoredRows('content', 'large'))[0].value === largeContent).toBe(true);
});

test('reports a port in use, and exits with code 0 when stopped', async () => {
  for (const [option, url] of [
    ['--port', devServer.url],
    ['--grpc-port', devServer.grpcUrl],
  ]) {
    const { code, stderr } = await spanglass([
      'dev',
      '--port=0',
      '--grpc-port=0',
      option,
      new URL(url).port,
    ]);
    expect([code, stderr]).toEqual([
      1,
      expect.stringMatching(`^spanglass: Port \\d+ is in use.* ${option}\\.\n$`),
    ]);
  }
  expect(await devServer.stop()).toMatchObject({ code: 0 });
});
