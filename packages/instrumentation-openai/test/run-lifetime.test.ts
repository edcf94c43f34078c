// Tests when a run ends, and which calls are attributed to it.
import { AsyncResource } from 'node:async_hooks';
import { PassThrough } from 'node:stream';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { trace } from '@opentelemetry/api';
import { agent, configure, flush, guardrail, LimitExceededError, tool } from '@spanglass/core';
import { isChildOf, getDurationSeconds, waitUntil, useTelemetry } from '@spanglass/test-utils';
import { createScriptedClient } from './helpers/scripted-client.ts';

const telemetry = useTelemetry();

const BAD_REQUEST = { error: { status: 400, code: 'invalid', message: 'No.' } };
const listAttributeValues = (operation, key) =>
  telemetry.getSpans(operation).map(({ attributes }) => attributes[key]);

/** Runs an agent and returns a function that runs each job in that agent's async context. */
async function createWorkerInRun(options, callback) {
  let runInWorker;
  await agent('first', { userId: 'ann', ...options }, async () => {
    runInWorker = AsyncResource.bind((job) => job());
    await callback();
  }).catch(() => {});
  return runInWorker;
}

test('an agent in the context of an ended run starts a new run', async () => {
  const { sendChat } = createScriptedClient();
  const runInWorker = await createWorkerInRun({ limits: { modelCalls: 1 } }, sendChat);
  await runInWorker(() => agent('second', { version: 3 }, () => sendChat()));
  expect(listAttributeValues('chat', 'gen_ai.agent.version')).toEqual([undefined, '3']);
  expect(listAttributeValues('invoke_agent', 'spanglass.run.root')).toEqual([true, true]);
  expect(listAttributeValues('chat', 'user.id')).toEqual(['ann', undefined]);
  const traceIds = telemetry.getSpans('invoke_agent').map((span) => span.spanContext().traceId);
  expect(new Set(traceIds).size).toBe(2);
});

test('an application span in the context of an ended run remains the parent of a new run', async () => {
  const runInWorker = await createWorkerInRun({}, () => {});
  runInWorker(() =>
    trace.getTracer('app').startActiveSpan('job', (span) => {
      agent('second', () => {});
      span.end();
    }),
  );
  await flush();
  const agentSpan = telemetry.getOnlySpan('invoke_agent second');
  const job = telemetry.getOnlySpan('job');
  expect([agentSpan.attributes['spanglass.run.root'], isChildOf(agentSpan, job)]).toEqual([
    true,
    true,
  ]);
});

test('attributes a call to an ended run only within unreadTimeoutMs', async () => {
  const { sendChat } = createScriptedClient();
  const runInWorker = await createWorkerInRun({ limits: { modelCalls: 2 } }, sendChat);
  await runInWorker(sendChat);
  configure({ unreadTimeoutMs: 10 });
  await sleep(20);
  await runInWorker(sendChat);
  expect(listAttributeValues('chat', 'user.id')).toEqual(['ann', 'ann', undefined]);
});

test('an exceeded limit rejects the agents of unawaited work only within unreadTimeoutMs', async () => {
  const { sendChat } = createScriptedClient();
  const runInWorker = await createWorkerInRun({ limits: { modelCalls: 1 } }, () =>
    Promise.all([tool('load', () => sleep(20))(), sendChat(), sendChat()]),
  );
  await waitUntil(() => telemetry.getSpans('invoke_agent').length === 1);
  const job = () => agent('second', async () => (await sendChat()).object);
  await expect(runInWorker(job)).rejects.toBeInstanceOf(LimitExceededError);
  configure({ unreadTimeoutMs: 10 });
  await sleep(20);
  await expect(runInWorker(job)).resolves.toBe('chat.completion');
});

test('rejects calls for as long as a callback that exceeded durationMs is running', async () => {
  configure({ unreadTimeoutMs: 10 });
  const { sendChat } = createScriptedClient();
  const runInWorker = await createWorkerInRun(
    { limits: { durationMs: 5 } },
    () => new Promise(() => {}),
  );
  await sleep(20);
  await expect(runInWorker(() => agent('second', sendChat))).rejects.toBeInstanceOf(
    LimitExceededError,
  );
});

const createWebStream = (callback) =>
  new ReadableStream({ start: (controller) => callback().then(() => controller.close()) });

function createNodeStream(callback) {
  const stream = new PassThrough();
  callback().then(
    () => stream.end(),
    (error) => stream.destroy(error),
  );
  return stream;
}

test.each([
  ['a web stream', createWebStream, text],
  [
    'a Response',
    (callback) => new Response(createWebStream(callback)),
    (response) => response.text(),
  ],
  ['a Node stream', createNodeStream, text],
])(
  'a run that writes to %s includes its delayed calls and its error',
  async (_, createStream, readStream) => {
    const { sendChat } = createScriptedClient();
    const stream = agent('streamer', () =>
      createStream(async () => {
        await sendChat();
        await sleep(20);
        await sendChat();
        throw new RangeError('Out of stock');
      }),
    );
    await expect(readStream(stream)).rejects.toThrow('Out of stock');
    await waitUntil(() => telemetry.spans.length === 3);
    expect(telemetry.getOnlySpan('invoke_agent').attributes).toMatchObject({
      'spanglass.run.input_tokens': 24,
      'spanglass.run.outcome': 'failed',
      'error.type': 'RangeError',
    });
  },
);

test.each([
  ['flush()', () => flush()],
  ['unreadTimeoutMs', async () => configure({ unreadTimeoutMs: 40 })],
])(
  'a run with an unread Response ends on %s, and its duration excludes the wait',
  async (_, endRun) => {
    await agent('handler', async () => new Response('Done'));
    await endRun();
    await waitUntil(() => telemetry.spans.length === 1);
    expect(listAttributeValues('invoke_agent', 'spanglass.run.outcome')).toEqual(['ok']);
    expect(getDurationSeconds(telemetry.spans[0])).toBeLessThan(0.2);
  },
);

test('a wrapped function that returns an APIPromise ends when that promise settles', async () => {
  const { client, sendChat } = createScriptedClient([{ text: 'Rude.' }, {}, BAD_REQUEST]);
  const checkResponse = guardrail('manners', sendChat, {
    decide: ({ choices }) => (choices[0].message.content === 'Rude.' ? 'blocked' : 'allowed'),
  });
  const summarize = tool('summarize', sendChat);
  expect((await checkResponse().withResponse()).response.status).toBe(200);
  expect((await summarize().asResponse()).bodyUsed).toBe(false);
  await expect(summarize()).rejects.toThrow('No.');
  await expect(agent('lister', () => client.post('/completions'))).rejects.toThrow('No.');
  expect(listAttributeValues('guardrail', 'spanglass.guardrail.decision')).toEqual(['blocked']);
  expect(listAttributeValues('execute_tool', 'spanglass.tool.status')).toEqual([
    'completed',
    'failed',
  ]);
  expect(listAttributeValues('invoke_agent', 'spanglass.run.outcome')).toEqual(['failed']);
});

test("records an internal abort as a failure if the caller's signal is not aborted", async () => {
  const { signal } = new AbortController();
  const runPromise = agent('waiter', { signal }, () =>
    sleep(50, 0, { signal: AbortSignal.abort() }),
  );
  await expect(runPromise).rejects.toThrow('aborted');
  expect(listAttributeValues('invoke_agent', 'spanglass.run.outcome')).toEqual(['failed']);
});
