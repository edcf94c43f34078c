import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { SpanStatusCode, trace } from '@opentelemetry/api';
import {
  parseContent,
  isChildOf,
  captureBehavior,
  readAll,
  useTelemetry,
} from '@spanglass/test-utils';
import * as fc from 'fast-check';
import { agent } from '../../src/agents/agent.ts';
import { injectContext, withContext } from '../../src/agents/propagation.ts';
import { computeUnionDurationMs } from '../../src/agents/run-totals.ts';
import { tool } from '../../src/agents/tool.ts';
import { flush } from '../../src/runtime/flush.ts';
import { configure } from '../../src/runtime/settings.ts';

const telemetry = useTelemetry();

const rejectOnAbort = (signal) => once(signal, 'abort').then(() => Promise.reject(signal.reason));

test('agent() returns or throws the result of its callback, synchronously or asynchronously', async () => {
  const value = {};
  const error = new RangeError('No');
  expect(agent('sync', () => value)).toBe(value);
  expect(await agent('async', { version: '1' }, async () => value)).toBe(value);
  expect(() =>
    agent('throws', () => {
      throw error;
    }),
  ).toThrow(error);
  await expect(agent('rejects', () => Promise.reject(error))).rejects.toBe(error);
  expect(telemetry.spans).toHaveLength(4);
});

test('an unhandled rejection is reported exactly once', async () => {
  const { unhandled } = await captureBehavior(
    async () => void agent('a', () => Promise.reject(new Error('Lost'))),
  );
  expect(unhandled).toMatchObject([{ message: 'Lost' }]);
});

test.each([
  [
    'ok',
    'the callback handles an error',
    () => tool('t', () => Promise.reject(new Error('x')))().catch(() => {}),
  ],
  ['failed', 'the callback throws', () => JSON.parse('')],
  ['failed', 'the callback rejects with undefined', () => Promise.reject(undefined)],
  ['failed', 'a timeout aborts the callback', () => rejectOnAbort(AbortSignal.timeout(1))],
  ['failed', 'the callback calls fail()', (run) => run.fail('Wrong answer')],
  ['cancelled', 'the caller aborts', () => AbortSignal.abort().throwIfAborted()],
  ['paused', 'the callback calls pause()', (run) => run.pause()],
])('the outcome is %s if %s', async (outcome, _, callback) => {
  await agent('a', async (run) => callback(run)).catch(() => {});
  const { attributes, status } = telemetry.getOnlySpan('invoke_agent');
  expect(attributes['spanglass.run.outcome']).toBe(outcome);
  expect(status.code).toBe(outcome === 'failed' ? SpanStatusCode.ERROR : SpanStatusCode.UNSET);
  expect(await telemetry.getPoints('spanglass.runs')).toMatchObject([
    { value: 1, attributes: { 'spanglass.run.outcome': outcome } },
  ]);
});

test("an abort with the caller's own reason is a cancellation", async () => {
  const controller = new AbortController();
  const runPromise = agent('a', { signal: controller.signal }, (run) => rejectOnAbort(run.signal));
  controller.abort(new Error('The user left'));
  await expect(runPromise).rejects.toThrow('The user left');
  expect(telemetry.getOnlySpan().attributes['spanglass.run.outcome']).toBe('cancelled');
});

test("the run's ids are on every span and on no metric", async () => {
  const options = {
    userId: 42,
    conversationId: 'chat-1',
    taskId: 'task-1',
    feature: 'refunds',
    version: '1.4.2',
  };
  const id = agent('lead', options, (run) => (agent('helper', () => tool('t', () => 1)()), run.id));
  expect(telemetry.spans).toHaveLength(3);
  for (const { attributes } of telemetry.spans) {
    expect(attributes).toMatchObject({
      'spanglass.run.id': id,
      'user.id': '42',
      'gen_ai.conversation.id': 'chat-1',
      'spanglass.feature': 'refunds',
      'gen_ai.agent.version': '1.4.2',
    });
  }
  const points = await Promise.all(
    ['spanglass.runs', 'spanglass.tool.calls', 'gen_ai.invoke_agent.duration'].map(
      telemetry.getPoints,
    ),
  );
  expect(JSON.stringify(points)).not.toMatch(/user\.id|chat-1|task-1|run\.id/);
});

test('flag() marks the run for sampling, and changes no outcome', () => {
  agent('support', (run) => run.flag());
  expect(telemetry.getOnlySpan().attributes).toMatchObject({
    'spanglass.flagged': true,
    'spanglass.run.outcome': 'ok',
  });
});

test('one trace can hold many runs', () => {
  trace.getTracer('app').startActiveSpan('request', (span) => {
    agent('a', () => {});
    agent('b', { workflow: true }, () => {});
    span.end();
  });
  const runs = telemetry.getSpans('invoke_agent', 'invoke_workflow');
  expect(new Set(runs.map((run) => run.spanContext().traceId)).size).toBe(1);
  expect(new Set(runs.map((run) => run.attributes['spanglass.run.id'])).size).toBe(2);
});

test('the agent span stays open for an unawaited tool call', async () => {
  let unawaitedCall;
  agent('a', () => void (unawaitedCall = tool('t', () => sleep(10))()));
  expect(telemetry.spans).toEqual([]);
  await Promise.resolve(unawaitedCall);
  await flush();
  expect(telemetry.getOnlySpan('invoke_agent').attributes['spanglass.run.tool_calls']).toBe(1);
});

test('a generator executes inside its run, and only when it is read', async () => {
  let stepCount = 0;
  const generator = agent('a', async function* () {
    stepCount += 1;
    yield tool('t', () => 'Hello')();
    yield ' there';
  });
  await sleep(1);
  expect(stepCount).toBe(0);
  expect(await readAll(generator)).toEqual(['Hello', ' there']);
  expect(isChildOf(...telemetry.spans)).toBe(true);
  expect(telemetry.getOnlySpan('invoke_agent').attributes['spanglass.run.answer_size']).toBe(11);
});

test('agent() does not call then() on a lazy thenable', async () => {
  let startCount = 0;
  // oxlint-disable-next-line unicorn/no-thenable -- a query builder
  const query = agent('a', () => ({ then: (resolve) => resolve((startCount += 1)) }));
  await sleep(1);
  expect([startCount, await Promise.resolve(query), telemetry.spans.length]).toEqual([0, 1, 1]);
});

test('input and output are content, and an email as user id is a keyed hash', async () => {
  const run = () =>
    agent('a', { input: 'canary question', userId: 'kim@example.com' }, () => 'canary answer');
  run();
  expect(await telemetry.getExportedText()).not.toMatch(/canary|kim@/);
  configure({ content: { mode: 'SPAN_ONLY' } });
  run();
  const [contentOffSpan, contentOnSpan] = telemetry.spans;
  expect(contentOffSpan.attributes['user.id']).toMatch(/^hk_/);
  expect(contentOffSpan.attributes['spanglass.run.input_hash']).toBe(
    contentOnSpan.attributes['spanglass.run.input_hash'],
  );
  expect(parseContent(contentOnSpan, 'gen_ai.output.messages')).toMatchObject([
    { parts: [{ content: 'canary answer' }] },
  ]);
  expect(JSON.stringify(telemetry.logs.map(({ attributes }) => attributes))).not.toContain(
    'canary',
  );
});

test('without a key there are no hashes, and an id that needed one is dropped with one warning', async () => {
  delete process.env.SPANGLASS_HASH_KEY;
  for (let run = 0; run < 2; run++)
    agent('a', { input: 'x', userId: 'kim@example.com' }, () => tool('t', () => 1)({ a: 1 }));
  expect(await telemetry.getExportedText()).not.toMatch(/"user\.id"|_hash/);
  expect(telemetry.warnings).toEqual([expect.stringContaining('SPANGLASS_HASH_KEY')]);
});

test('error messages are redacted, and exported only with content.errorMessages', async () => {
  const runFailingAgent = () =>
    agent('a', () =>
      Promise.reject(new Error('No account for kim@example.com\n    at canary (x.js:1:1)')),
    ).catch(() => {});
  await runFailingAgent();
  expect(await telemetry.getExportedText()).not.toMatch(/No account|canary/);
  expect(telemetry.getOnlySpan().events[0].attributes['exception.stacktrace']).toContain(
    'agent.test.ts',
  );
  configure({ content: { errorMessages: true } });
  await runFailingAgent();
  expect(telemetry.spans[1].events[0].attributes['exception.message']).toMatch(
    /^No account for \[EMAIL/,
  );
});

test('a carrier propagates the trace and the run without starting a second run', () => {
  const message = agent('lead', { userId: 'u1' }, () => JSON.stringify(injectContext()));
  const forwarded = withContext(JSON.parse(message), () => agent('worker', injectContext));
  const [leadSpan, worker] = telemetry.spans;
  expect(isChildOf(worker, leadSpan)).toBe(true);
  expect(worker.attributes).toMatchObject({
    'spanglass.run.id': leadSpan.attributes['spanglass.run.id'],
    'user.id': 'u1',
  });
  expect(forwarded.traceparent).toContain(leadSpan.spanContext().traceId);
  expect(telemetry.getEvents('spanglass.run.finished')).toHaveLength(1);
});

test.each([[undefined], [{}], [{ traceparent: 'nonsense', baggage: 7 }]])(
  'the carrier %j starts a new run',
  (carrier) => {
    expect(withContext(carrier, () => agent('a', () => 1))).toBe(1);
    expect(telemetry.getOnlySpan().attributes['spanglass.run.root']).toBe(true);
  },
);

test('overlapping time counts once, in any order', async () => {
  const intervals = fc.array(fc.tuple(fc.nat(50), fc.nat(20)));
  const property = fc.property(intervals, (pairs) => {
    const coveredTicks = new Set(
      pairs.flatMap(([start, length]) => Array.from({ length }, (_, tick) => start + tick)),
    );
    expect(
      computeUnionDurationMs(
        pairs.map(([start, length]) => ({ startedAt: start, endedAt: start + length })),
      ),
    ).toBe(coveredTicks.size);
  });
  await fc.assert(property, { seed: 2 });
});

test('a long-lived agent does not retain the memory of ended calls', async () => {
  configure({ content: { mode: 'SPAN_ONLY' } });
  const echo = tool('echo', (text) => text);
  const measureHeapBytes = () => (globalThis.gc(), process.memoryUsage().heapUsed);
  agent('long', () => {
    const initialHeapBytes = measureHeapBytes();
    for (let call = 0; call < 10_000; call++) {
      echo(`${call} `.padEnd(10_000, 'word '));
      telemetry.spans.length = 0;
    }
    expect(measureHeapBytes() - initialHeapBytes).toBeLessThan(10e6);
  });
});
