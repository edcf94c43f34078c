import { expect, test } from '@jest/globals';
import {
  CHAT_SPAN_NAME,
  createApplication,
  splitLines,
  getSortedNames,
  PRELOAD_FLAGS,
  CLEAN_EXIT,
  RUN_SPAN_NAMES,
  useReceivers,
} from './helpers/application.ts';

const app = createApplication();
const appWithOlderApi = createApplication({ '@opentelemetry/api': 'otel-api-1.9' });
const startReceiver = useReceivers();

const SDKS: [string, string[]][] = [
  ['2', ['--import', './api-1.9.mjs']],
  ['3', []],
];
const ONE_WARNING = [expect.stringContaining('spanglass/instrumentations')];

test.each(SDKS)('spanglass/instrumentations works inside SDK %s', async (major, flags) => {
  const result = await app.run(
    [...flags, 'inside-host-sdk.mjs', major],
    (await startReceiver()).env,
  );
  expect(result).toMatchObject(CLEAN_EXIT);
  expect(splitLines(result.stdout)).toEqual(RUN_SPAN_NAMES.map((name) => `host ${name}`));
});

test.each(
  SDKS.flatMap(([major, flags]): [string, string, string[]][] => [
    [major, 'before', flags],
    [major, 'after', [...flags, ...PRELOAD_FLAGS]],
  ]),
)('SDK %s, registered %s Spanglass, receives its own spans', async (major, _, flags) => {
  const receiver = await startReceiver();
  const { stdout, stderr } = await app.run(
    [...flags, 'alongside-host-sdk.mjs', major],
    receiver.env,
  );
  expect(splitLines(stdout)).toEqual(['host query', 'host request']);
  expect(splitLines(stderr)).toEqual(ONE_WARNING);
  expect(getSortedNames(receiver.spans)).toEqual(RUN_SPAN_NAMES);
  const [chat, run] = receiver.spans;
  expect([chat.parentSpanId, run.parentSpanId]).toEqual([run.spanId, expect.any(String)]);
});

test("an application's older copy of the API can still register", async () => {
  const receiver = await startReceiver();
  const { stdout } = await appWithOlderApi.run([...PRELOAD_FLAGS, 'other-api.mjs'], receiver.env);
  expect(splitLines(stdout)).toEqual(['true', 'host after']);
  expect(getSortedNames(receiver.spans)).toEqual(['before', ...RUN_SPAN_NAMES]);
  expect(receiver.spans[1].parentSpanId).toBe(receiver.spans[2].spanId);
});

test.each([
  ['true', ['kept otel', 'kept sentry'], ONE_WARNING],
  ['false', ['kept sentry'], []],
])(
  'Sentry at 10%% with enableOpenTelemetrySetup %s drops no GenAI span',
  async (enablesOpenTelemetry, expectedLines, expectedWarnings) => {
    const receiver = await startReceiver();
    const { stdout, stderr } = await app.run(
      [...PRELOAD_FLAGS, 'sentry.mjs', enablesOpenTelemetry],
      receiver.env,
    );
    expect(receiver.spans.filter(({ name }) => name === CHAT_SPAN_NAME)).toHaveLength(100);
    expect(splitLines(stdout).toSorted()).toEqual(expectedLines);
    expect(splitLines(stderr)).toEqual(expectedWarnings);
  },
);

test('the HTTP span is a child of the chat span, and export requests create no span', async () => {
  const receiver = await startReceiver();
  expect(await app.run([...PRELOAD_FLAGS, 'undici.mjs'], receiver.env)).toMatchObject(CLEAN_EXIT);
  expect(getSortedNames(receiver.spans)).toEqual(['POST', CHAT_SPAN_NAME]);
  const findSpan = (name) => receiver.spans.find((span) => span.name === name);
  expect(findSpan('POST').parentSpanId).toBe(findSpan(CHAT_SPAN_NAME).spanId);
});

test.each([
  {},
  { tracesSampleRate: 0 },
  { tracesSampleRate: 1 },
  { tracesSampleRate: 1, enableOpenTelemetrySetup: true },
  { tracesSampleRate: 0, enableOpenTelemetrySetup: true },
])("runs have Sentry's trace id with the options %j", async (options) => {
  const receiver = await startReceiver();
  const args = [...PRELOAD_FLAGS, 'sentry-trace-ids.mjs', JSON.stringify(options)];
  const { stdout } = await app.run(args, receiver.env);
  const runSpans = receiver.spans.filter(({ name }) => name.startsWith('invoke_agent'));
  const [jobSpan, request, firstSpan, secondSpan] = runSpans;
  expect(splitLines(stdout)).toEqual(
    [jobSpan, request].map(({ name, traceId }) => [name, traceId].join(' ')),
  );
  expect(firstSpan.traceId).not.toBe(secondSpan.traceId);
});
