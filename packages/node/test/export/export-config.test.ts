import { afterEach, expect, test } from '@jest/globals';
import { resolveExportConfig } from '../../src/export/export-config.ts';

const originalEnvironment = process.env;
afterEach(() => void (process.env = originalEnvironment));

function resolveWithEnvironment(env, options = {}) {
  process.env = env;
  return resolveExportConfig(options);
}

test.each([
  [undefined, undefined, 'grpc', 'http://localhost:4317'],
  [undefined, 'HTTP/JSON ', 'http/json', 'http://localhost:4318/v1/logs'],
  ['collector.test:4317', undefined, 'grpc', 'collector.test:4317'],
  ['http://collector.test:4318/', undefined, 'http/protobuf', 'http://collector.test:4318/v1/logs'],
  ['https://a.test/otlp/v1/traces', undefined, 'http/protobuf', 'https://a.test/otlp/v1/logs'],
  ['https://a.test/api/otel', undefined, 'http/protobuf', 'https://a.test/api/otel/v1/logs'],
  ['https://a.test/api/otel/', undefined, 'http/protobuf', 'https://a.test/api/otel/v1/logs'],
  ['https://a.test/otel?org=1', undefined, 'http/protobuf', 'https://a.test/otel/v1/logs?org=1'],
  ['https://a.test:4317/', undefined, 'grpc', 'https://a.test:4317/'],
  ['unix:///run/otel.sock', undefined, 'grpc', 'unix:///run/otel.sock'],
  ['https://a.test/otel', 'grpc', 'grpc', 'https://a.test/otel'],
])(
  'endpoint %s with protocol %s resolves to %s at %s',
  (endpoint, configuredProtocol, protocol, url) => {
    const env = {
      OTEL_EXPORTER_OTLP_ENDPOINT: endpoint,
      OTEL_EXPORTER_OTLP_PROTOCOL: configuredProtocol,
    };
    expect(resolveWithEnvironment(env).logs.destination).toMatchObject({ protocol, url });
  },
);

test('an endpoint with a path selects HTTP, in the option and in a per-signal variable', () => {
  expect(
    resolveWithEnvironment({}, { endpoint: 'https://a.test/otel/' }).traces.destination,
  ).toMatchObject({
    protocol: 'http/protobuf',
    url: 'https://a.test/otel/v1/traces',
  });
  const { traces, logs } = resolveWithEnvironment({
    OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: 'https://a.test/spans/',
  });
  expect(traces.destination).toMatchObject({
    protocol: 'http/protobuf',
    url: 'https://a.test/spans/',
  });
  expect(logs.destination.protocol).toBe('grpc');
});

test('batch settings apply to their own signal', () => {
  const { traces, logs, metrics } = resolveWithEnvironment({
    OTEL_BSP_SCHEDULE_DELAY: '7',
    OTEL_BSP_MAX_EXPORT_BATCH_SIZE: '8',
    OTEL_BSP_EXPORT_TIMEOUT: '900',
    OTEL_BLRP_MAX_QUEUE_SIZE: '9',
    OTEL_METRIC_EXPORT_INTERVAL: '11',
  });
  expect(traces).toMatchObject({ delayMs: 7, maxBatchSize: 8 });
  expect(traces.destination.variables.OTEL_EXPORTER_OTLP_TRACES_TIMEOUT).toBe('900');
  expect(logs).toMatchObject({ delayMs: 250, maxBatchSize: 9, maxQueueSize: 9 });
  expect(metrics.delayMs).toBe(11);
});

test('a proxy is used for other hosts, never for loopback', () => {
  const getProxy = (endpoint) =>
    resolveWithEnvironment({ https_proxy: 'http://proxy.test' }, { endpoint }).traces.destination
      .variables.https_proxy;
  expect([getProxy('https://a.test'), getProxy('http://127.0.0.1:4317')]).toEqual([
    'http://proxy.test',
    undefined,
  ]);
});
