import { describe, expect, test } from '@jest/globals';
import { Attr, EventName, Metric } from '@spanglass/semconv';
import { waitUntil } from '@spanglass/test-utils/run-program';
import {
  CHAT_SPAN_NAME,
  CAPTURE_CONTENT_ENV,
  createApplication,
  countDroppedSpans,
  splitLines,
  getSortedNames,
  CLEAN_EXIT,
  runCommands,
  useReceivers,
  runCommandSession,
} from '../helpers/application.ts';

const app = createApplication();
const startReceiver = useReceivers();

describe('load', () => {
  test('1,000 concurrent runs with content fit the default queues', async () => {
    const receiver = await startReceiver('grpc');
    const result = await runCommands(app, 'concurrentRuns 1000', {
      ...receiver.env,
      ...CAPTURE_CONTENT_ENV,
    });
    expect(result).toMatchObject(CLEAN_EXIT);
    expect(new Set(receiver.spans.map(({ spanId }) => spanId)).size).toBe(4000);
    expect([receiver.spans.length, receiver.logs.length]).toEqual([4000, 2000]);
    expect(receiver.getTotal(Metric.inputTokens.name)).toBe(24_000);
  });

  test.each([
    ['oversizedSpan', 'app.rows', { kind: 'order' }],
    ['oversizedPrompt', Attr.inputMessages, { role: 'user' }],
  ])(
    '%s: a 6 MB span is exported with 99 small ones, as valid JSON with the truncation flag',
    async (sendCommand, key, expected) => {
      const receiver = await startReceiver('grpc');
      const result = await runCommands(app, sendCommand, {
        ...receiver.env,
        ...CAPTURE_CONTENT_ENV,
      });
      expect(result).toMatchObject(CLEAN_EXIT);
      expect(receiver.spans).toHaveLength(100);
      const truncatedSpans = receiver.spans.filter(
        ({ attributes }) => attributes[Attr.contentTruncated],
      );
      expect(truncatedSpans.map(({ attributes }) => JSON.parse(attributes[key])[0])).toMatchObject([
        expected,
      ]);
    },
  );

  test('10,000 ended 10 KB children of an open span retain under 10 MB', async () => {
    const receiver = await startReceiver();
    const { stdout } = await runCommands(app, 'memoryGrowth', receiver.env);
    expect(receiver.spans).toHaveLength(10_001);
    expect(Number(/growth (\S+)/.exec(stdout)[1])).toBeLessThan(10e6);
  });

  test('spans that overflow the queue are counted and reported', async () => {
    const receiver = await startReceiver();
    const env = { ...receiver.env, OTEL_BSP_MAX_QUEUE_SIZE: '10' };
    const { stderr } = await runCommands(app, 'spans 1000', env);
    expect(countDroppedSpans(receiver, 'queue_full')).toBeGreaterThan(0);
    expect(receiver.spans.length + countDroppedSpans(receiver, 'queue_full')).toBe(1000);
    expect(splitLines(stderr)).toEqual([
      expect.stringContaining('queue is full'),
      `[spanglass] Dropped in total: ${1000 - receiver.spans.length} spans (queue_full).`,
    ]);
  });

  test("a full queue keeps each run's root span and finished record", async () => {
    const receiver = await startReceiver();
    const env = { ...receiver.env, OTEL_BSP_MAX_QUEUE_SIZE: '10', OTEL_BLRP_MAX_QUEUE_SIZE: '10' };
    await runCommands(app, 'synchronousRuns 200', env);
    expect(countDroppedSpans(receiver, 'queue_full')).toBeGreaterThan(0);
    expect(receiver.spans.length + countDroppedSpans(receiver, 'queue_full')).toBe(800);
    expect(receiver.spans.filter(({ name }) => name === 'invoke_agent job')).toHaveLength(200);
    expect(receiver.logs.filter(({ name }) => name === EventName.runFinished)).toHaveLength(200);
  });

  test('an exit with a slow Collector sends the root span, and counts the dropped spans', async () => {
    const receiver = await startReceiver();
    receiver.delayMs = 100;
    const env = { ...receiver.env, OTEL_BSP_MAX_EXPORT_BATCH_SIZE: '1' };
    const { stderr } = await runCommands(app, 'spans 200; synchronousRuns 1', env);
    const droppedCount = 204 - receiver.spans.length;
    expect(receiver.spans.at(-1).name).toBe('invoke_agent job');
    expect(countDroppedSpans(receiver, 'export_failed')).toBe(droppedCount);
    expect(stderr).toContain(`Dropped in total: ${droppedCount} spans (export_failed).`);
  });

  test.each(['grpc', 'http/json'])(
    'a partial success over %s is counted and reported',
    async (protocol) => {
      const receiver = await startReceiver(protocol);
      receiver.mode = 'partial';
      const { stderr } = await runCommands(app, 'spans 5', {
        ...receiver.env,
        OTEL_BSP_SCHEDULE_DELAY: '60000',
      });
      expect([receiver.spans.length, countDroppedSpans(receiver, 'rejected')]).toEqual([4, 1]);
      expect(splitLines(stderr)).toEqual([
        expect.stringContaining('too old'),
        expect.stringContaining('1 spans (rejected)'),
      ]);
    },
  );
});

test('spans that end while a request is in flight are merged into one request', async () => {
  const receiver = await startReceiver();
  receiver.delayMs = 1000;
  const env = { ...receiver.env, OTEL_BSP_SCHEDULE_DELAY: '1' };
  await runCommandSession(app, env, async (sendCommand) => {
    for (let index = 0; index < 20; index++) await sendCommand(`spans 1 ${index + 10}`);
    await waitUntil(() => receiver.spans.length === 20);
  });
  expect(receiver.requests.length).toBeLessThan(15);
});

describe('a serverless function, frozen when flush() settles', () => {
  test('has sent the spans of a stream that it returned', async () => {
    const receiver = await startReceiver();
    await runCommandSession(
      app,
      { ...receiver.env, OTEL_BSP_SCHEDULE_DELAY: '60000' },
      async (sendCommand, { child }) => {
        await sendCommand('stream');
        child.kill('SIGSTOP');
        expect(getSortedNames(receiver.spans)).toEqual([CHAT_SPAN_NAME, 'invoke_agent handler']);
        expect(receiver.spans[0].attributes[Attr.outputTokens]).toBe(5);
      },
    );
  });
});
