import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { Attr, Metric } from '@spanglass/semconv';
import { NODE_20_STUB_URL } from '@spanglass/test-utils/run-program';
import {
  CHAT_SPAN_NAME,
  CAPTURE_CONTENT_ENV,
  createApplication,
  splitLines,
  getSortedNames,
  PRELOAD_FLAGS,
  CLEAN_EXIT,
  RUN_SPAN_NAMES,
  useReceivers,
} from './helpers/application.ts';

const app = createApplication();
const startReceiver = useReceivers();
const SUCCESSFUL_RESULT = { ...CLEAN_EXIT, stdout: 'Hello\n' };

describe('registration methods', () => {
  test.each(['grpc', 'http/protobuf', 'http/json'])(
    'sends all three signals over %s',
    async (protocol) => {
      const receiver = await startReceiver(protocol);
      const env = {
        ...receiver.env,
        OTEL_EXPORTER_OTLP_HEADERS: 'x-team=a%20b',
        OTEL_EXPORTER_OTLP_COMPRESSION: 'gzip',
      };
      expect(await app.run([...PRELOAD_FLAGS, 'esm.mjs', '--token=hunter2'], env)).toMatchObject(
        SUCCESSFUL_RESULT,
      );
      const [chat, run] = receiver.spans;
      expect(getSortedNames(receiver.spans)).toEqual(RUN_SPAN_NAMES);
      expect(chat.parentSpanId).toBe(run.spanId);
      expect(chat.attributes[Attr.inputTokens]).toBe(12);
      expect(chat.resource).toMatchObject({
        'service.name': 'support-desk',
        'service.instance.id': expect.stringMatching(/^[\da-f-]{36}$/),
      });
      expect(receiver.logs).toHaveLength(2);
      expect(receiver.getTotal(Metric.inputTokens.name)).toBe(12);
      expect(new Set(receiver.points.map((point) => point.temporality))).toEqual(
        new Set(['delta']),
      );
      for (const { headers, body } of receiver.requests) {
        expect(headers['x-team']).toBe('a b');
        expect(body.toString()).not.toMatch(/hunter2|parcel/);
      }
    },
  );

  test.each([
    ['CommonJS', [...PRELOAD_FLAGS, 'commonjs.cjs']],
    ['--require', ['--require', 'spanglass/register', 'commonjs.cjs']],
    ['register() in a preloaded file', ['--import', './setup.mjs', 'esm.mjs']],
    ['register() under --import', [...PRELOAD_FLAGS, 'register-in-code.mjs']],
    ['API 1.9', ['--import', './api-1.9.mjs', ...PRELOAD_FLAGS, 'esm.mjs']],
    ['a worker thread', [...PRELOAD_FLAGS, 'in-worker.mjs']],
  ])('%s exports each span and metric once', async (_, args) => {
    const receiver = await startReceiver();
    expect(await app.run(args, receiver.env)).toMatchObject(SUCCESSFUL_RESULT);
    expect(getSortedNames(receiver.spans)).toEqual(RUN_SPAN_NAMES);
    expect(receiver.logs).toHaveLength(2);
    expect(receiver.getTotal(Metric.inputTokens.name)).toBe(12);
  });

  test('default, named and required imports all construct a traced client', async () => {
    const receiver = await startReceiver();
    expect(await app.run([...PRELOAD_FLAGS, 'import-styles.cjs'], receiver.env)).toMatchObject(
      CLEAN_EXIT,
    );
    expect(getSortedNames(receiver.spans)).toEqual(Array(5).fill(CHAT_SPAN_NAME));
  });

  test('a process that records nothing starts no thread and adds no signal listener', async () => {
    const receiver = await startReceiver();
    const result = await app.run([...PRELOAD_FLAGS, 'idle.mjs'], receiver.env);
    expect(result).toMatchObject({ ...CLEAN_EXIT, stdout: '0\n' });
    expect(receiver.requests).toEqual([]);
  });
});

describe('options', () => {
  test('the options of a later call override the environment variables', async () => {
    const [unusedReceiver, receiver] = [await startReceiver(), await startReceiver('grpc')];
    const options = {
      serviceName: 'billing',
      endpoint: receiver.url,
      protocol: 'grpc',
      headers: { authorization: 'Basic a=,b' },
      content: { mode: 'SPAN_ONLY' },
    };
    const env = { ...unusedReceiver.env, OTEL_SERVICE_NAME: 'other', EXTRA_PROCESSOR: '1' };
    const { stdout } = await app.run(
      [...PRELOAD_FLAGS, 'register-in-code.mjs', JSON.stringify(options)],
      env,
    );
    expect(splitLines(stdout)).toEqual([...RUN_SPAN_NAMES.map((name) => `extra ${name}`), 'Hello']);
    expect(unusedReceiver.requests).toEqual([]);
    expect(receiver.spans[0].resource['service.name']).toBe('billing');
    expect(receiver.spans[0].attributes[Attr.inputMessages]).toContain('parcel');
    expect(receiver.requests[0].headers.authorization).toBe('Basic a=,b');
  });

  test.each([
    [{ servicename: 'a' }, '"servicename" is not a setting'],
    [{ protocol: 'udp' }, '"protocol" must be one of grpc, http/protobuf, http/json'],
    [{ endpoint: 'collector:4317' }, '"endpoint" must be a URL'],
    [{ disabledInstrumentations: ['opnai'] }, '"disabledInstrumentations" has "opnai"'],
  ])('%j throws an error that names the option', async (options, message) => {
    const { code, stderr } = await app.run(
      ['register-in-code.mjs', JSON.stringify(options)],
      (await startReceiver()).env,
    );
    expect(code).toBe(1);
    expect(stderr).toContain(message);
  });
});

describe('environment variables', () => {
  async function runWithEnvironment(env, script = 'esm.mjs') {
    const receiver = await startReceiver();
    return {
      ...receiver,
      ...(await app.run([...PRELOAD_FLAGS, script], { ...receiver.env, ...env })),
    };
  }

  test('OTEL_SDK_DISABLED sends nothing', async () => {
    expect(await runWithEnvironment({ OTEL_SDK_DISABLED: ' TRUE' })).toMatchObject({
      ...SUCCESSFUL_RESULT,
      requests: [],
    });
  });

  test('on an unsupported Node version, the application runs untraced, with one warning', async () => {
    const { stdout, stderr, requests } = await runWithEnvironment({
      NODE_OPTIONS: `--import "${NODE_20_STUB_URL}"`,
    });
    expect([stdout, requests]).toEqual([SUCCESSFUL_RESULT.stdout, []]);
    expect(stderr).toMatch(/^[^\n]*Node 26 or newer is needed, and this is 20.20.0[^\n]*\n$/);
  });

  test.each([
    ['instrumentations', 'new spanglass.OpenAIInstrumentation()'],
    ['', 'spanglass.instrument(OpenAI)'],
  ])('on an unsupported Node version, spanglass/%s patches nothing', async (entry, statement) => {
    const script = `import * as spanglass from '${join('spanglass', entry)}';
      import { OpenAI } from 'openai';
      const { create } = OpenAI.Chat.Completions.prototype;
      ${statement};
      console.log(create === OpenAI.Chat.Completions.prototype.create);`;
    const flags = ['--import', NODE_20_STUB_URL, '--input-type=module', '--eval', script];
    const { stdout, stderr } = await app.run(flags, {});
    expect(stdout).toBe('true\n');
    expect(stderr).toMatch(/^[^\n]*Node 26 or newer is needed[^\n]*\n$/);
  });

  test('on an unsupported Node version, spanglass/testing throws on import', async () => {
    const flags = ['--import', NODE_20_STUB_URL, '--eval', "import('spanglass/testing')"];
    expect(await app.run(flags, {})).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('Node 26 or newer is needed'),
    });
  });

  test('OTEL_NODE_DISABLED_INSTRUMENTATIONS disables the named instrumentation', async () => {
    const { spans, stderr } = await runWithEnvironment({
      OTEL_NODE_DISABLED_INSTRUMENTATIONS: 'fs, OpenAI',
    });
    expect([getSortedNames(spans), stderr]).toEqual([['invoke_agent support'], '']);
  });

  test('each signal has its own exporter, endpoint and protocol', async () => {
    const metrics = await startReceiver('grpc');
    const { stdout, requests } = await runWithEnvironment({
      OTEL_TRACES_EXPORTER: 'console',
      OTEL_LOGS_EXPORTER: 'none',
      OTEL_EXPORTER_OTLP_METRICS_ENDPOINT: metrics.url,
      OTEL_EXPORTER_OTLP_METRICS_PROTOCOL: 'grpc',
      OTEL_EXPORTER_OTLP_METRICS_TEMPORALITY_PREFERENCE: 'Cumulative',
      OTEL_RESOURCE_ATTRIBUTES: 'service.name=shop,region=eu%20west',
    });
    expect(stdout).toContain(`name: '${CHAT_SPAN_NAME}'`);
    expect(requests).toEqual([]);
    expect(metrics.points[0]).toMatchObject({
      temporality: 'cumulative',
      resource: { 'service.name': 'shop', region: 'eu west' },
    });
  });

  test("the application's own telemetry is exported, even under an unsampled parent", async () => {
    const {
      spans,
      logs,
      getTotal: total,
      stdout,
    } = await runWithEnvironment({}, 'application-telemetry.mjs');
    expect(spans).toMatchObject([
      { name: CHAT_SPAN_NAME, parentSpanId: spans[1].spanId },
      { name: 'request', traceId: 'a'.repeat(32) },
    ]);
    expect([getSortedNames(logs), total('requests'), stdout]).toEqual([
      ['handled'],
      1,
      'traceparent\n',
    ]);
  });

  test('the sampler and propagators are configurable, and metrics include unsampled calls', async () => {
    const env = {
      OTEL_TRACES_SAMPLER: 'parentbased_always_on',
      OTEL_PROPAGATORS: 'tracecontext,b3',
    };
    const {
      spans,
      getTotal: total,
      stdout,
    } = await runWithEnvironment(env, 'application-telemetry.mjs');
    expect([spans, total(Metric.inputTokens.name), stdout]).toEqual([[], 12, 'traceparent,b3\n']);
  });

  test('a length limit keeps JSON valid and sets the truncation flag', async () => {
    const { spans } = await runWithEnvironment({
      ...CAPTURE_CONTENT_ENV,
      OTEL_ATTRIBUTE_VALUE_LENGTH_LIMIT: '60',
    });
    const { [Attr.inputMessages]: messages, [Attr.contentTruncated]: isTruncated } =
      spans[0].attributes;
    expect([Array.isArray(JSON.parse(messages)), messages.length <= 60, isTruncated]).toEqual([
      true,
      true,
      true,
    ]);
  });

  test('each invalid variable logs one warning with its name, and spans are still exported', async () => {
    const invalidVariables = {
      OTEL_TRACES_SAMPLER: 'sometimes',
      OTEL_PROPAGATORS: 'smoke',
      OTEL_BSP_SCHEDULE_DELAY: '5s',
      OTEL_LOGS_EXPORTER: 'zipkin',
      OTEL_LOG_LEVEL: 'loud',
      OTEL_RESOURCE_ATTRIBUTES: 'region',
      OTEL_EXPORTER_OTLP_TIMEOUT: '-1',
      OTEL_EXPORTER_OTLP_COMPRESSION: 'zip',
      OTEL_EXPORTER_OTLP_METRICS_ENDPOINT: 'not a url',
    };
    const { spans, stderr } = await runWithEnvironment(invalidVariables);
    const warnedVariables = splitLines(stderr).map((line) => /OTEL_\w+/.exec(line)[0]);
    expect(warnedVariables.toSorted()).toEqual(Object.keys(invalidVariables).toSorted());
    expect(getSortedNames(spans)).toEqual(RUN_SPAN_NAMES);
  });

  test('OTEL_EXPORTER_OTLP_CERTIFICATE is trusted', async () => {
    const [key, cert] = ['key.pem', 'cert.pem'].map((name) => join(app.directory, name));
    const request = 'req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=localhost'.split(' ');
    execFileSync('openssl', [...request, '-keyout', key, '-out', cert], { stdio: 'ignore' });
    const receiver = await startReceiver('grpc', {
      tls: { key: readFileSync(key), cert: readFileSync(cert) },
    });
    const env = { ...receiver.env, OTEL_EXPORTER_OTLP_CERTIFICATE: 'cert.pem' };
    expect(await app.run([...PRELOAD_FLAGS, 'esm.mjs'], env)).toMatchObject(SUCCESSFUL_RESULT);
    expect(getSortedNames(receiver.spans)).toEqual(RUN_SPAN_NAMES);
  });
});

test('under `spanglass run`, content is only spooled, regardless of options and variables', async () => {
  const [storeReceiver, otherReceiver] = [await startReceiver(), await startReceiver()];
  const spoolDirectory = join(app.directory, 'spool');
  const options = {
    endpoint: otherReceiver.url,
    exporter: 'console',
    disabledInstrumentations: ['openai'],
    serviceName: 'billing',
  };
  const result = await app.run(
    [...PRELOAD_FLAGS, 'register-in-code.mjs', JSON.stringify(options)],
    {
      ...otherReceiver.env,
      SPANGLASS_SPOOL_DIRECTORY: spoolDirectory,
      EXTRA_PROCESSOR: '1',
      HTTP_PROXY: otherReceiver.url,
      OTEL_SDK_DISABLED: 'true',
      OTEL_TRACES_SAMPLER: 'always_off',
      OTEL_TRACES_EXPORTER: 'console',
      OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: `${otherReceiver.url}/v1/traces`,
      OTEL_EXPORTER_OTLP_HEADERS: 'authorization=secret',
      OTEL_ATTRIBUTE_VALUE_LENGTH_LIMIT: '5',
      OTEL_ATTRIBUTE_COUNT_LIMIT: '1',
      OTEL_NODE_DISABLED_INSTRUMENTATIONS: 'openai',
    },
  );
  expect(result).toMatchObject(SUCCESSFUL_RESULT);
  expect(otherReceiver.requests).toEqual([]);
  for (const name of readdirSync(spoolDirectory)) {
    const body = readFileSync(join(spoolDirectory, name));
    await fetch(`${storeReceiver.url}/v1/${name.split('.')[1]}`, { method: 'POST', body });
  }
  const endedSpans = storeReceiver.spans.filter(
    ({ endTimeUnixNano }) => Number(endTimeUnixNano) > 0,
  );
  expect(getSortedNames(endedSpans)).toEqual(RUN_SPAN_NAMES);
  expect(endedSpans[0].attributes[Attr.inputMessages]).toContain('Where is my parcel?');
  expect(storeReceiver.spans[0].resource['service.name']).toBe('billing');
  expect([storeReceiver.logs.length, storeReceiver.points.length]).toEqual([2, 0]);
});
