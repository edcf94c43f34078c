// Calls that start after the callback of `agent()` or `tool()` has returned.
import { AsyncResource } from 'node:async_hooks';
import { once } from 'node:events';
import { readFile } from 'node:fs';
import { PassThrough, Readable, Transform } from 'node:stream';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { trace } from '@opentelemetry/api';
import { agent, configure, flush, tool } from '@spanglass/core';
import {
  isChildOf,
  getRunOutcomes,
  getDurationSeconds,
  waitUntil,
  useTelemetry,
} from '@spanglass/test-utils';
import { REQUEST, createScriptedClient } from './helpers/scripted-client.ts';

const telemetry = useTelemetry();

const LIMITED_RUN_OPTIONS = { userId: 'ann', limits: { modelCalls: 2 } };
const BAD_REQUEST = { error: { status: 400, code: 'invalid', message: 'No.' } };

const ignoreError = () => {};
const getUserIds = () => telemetry.getSpans('chat').map(({ attributes }) => attributes['user.id']);
const waitForRun = () => waitUntil(() => getRunOutcomes(telemetry).length > 0);

async function* generateSections(sendChat) {
  for (let index = 0; index < 4; index++) {
    await sleep(2);
    yield Buffer.from((await sendChat()).choices[0].message.content);
  }
}

async function expectOneLimitedRun(exchanges) {
  await waitForRun();
  expect([exchanges.length, getUserIds(), getRunOutcomes(telemetry)]).toEqual([
    2,
    ['ann', 'ann'],
    ['limited'],
  ]);
  expect(telemetry.getOnlySpan('invoke_agent writer').attributes['spanglass.run.model_calls']).toBe(
    2,
  );
}

test.each([
  ['a promise chain', (sendCalls) => void Promise.resolve().then(sendCalls)],
  ['a timer, which it returns', (sendCalls) => setTimeout(() => sendCalls(), 150)],
  ['I/O', (sendCalls) => readFile(import.meta.filename, sendCalls)],
  [
    'a timer after an await',
    async (sendCalls) => (await sleep(1), setTimeout(() => sendCalls(), 5), 'accepted'),
  ],
  [
    'a timer after a synchronous tool',
    (sendCalls) => void (tool('t', () => 1)(), setTimeout(() => sendCalls(), 5)),
  ],
  ['a delayed nested agent', (sendCalls) => void sleep(20).then(() => agent('child', sendCalls))],
])('calls that a callback starts through %s stay in its run', async (_, scheduleWork) => {
  const { sendChat, exchanges } = createScriptedClient();
  const sendCalls = () => text(generateSections(sendChat)).catch(ignoreError);
  agent('writer', LIMITED_RUN_OPTIONS, () => scheduleWork(sendCalls));
  await expectOneLimitedRun(exchanges);
});

test.each([
  [{ text: 'On its way.' }, 'ok', 11],
  [BAD_REQUEST, 'failed', undefined],
])(
  'a stream consumed with stream().on() determines the run outcome: %j',
  async (turn, outcome, answerSize) => {
    const { client } = createScriptedClient(turn);
    await new Promise((resolve) => {
      agent('writer', () => {
        client.chat.completions.stream(REQUEST).on('error', ignoreError).on('end', resolve);
      });
    });
    await flush();
    const { attributes } = telemetry.getOnlySpan('invoke_agent');
    expect([getRunOutcomes(telemetry), attributes['spanglass.run.model_calls']]).toEqual([
      [outcome],
      1,
    ]);
    expect(attributes['spanglass.run.answer_size']).toBe(answerSize);
  },
);

test('a call that loses a race and then fails does not fail the run', async () => {
  const { sendChat } = createScriptedClient({ ...BAD_REQUEST, delayMs: 10 });
  await agent('racer', () => Promise.race([sendChat(), Promise.resolve('fallback')]));
  await flush();
  expect(getRunOutcomes(telemetry)).toEqual(['ok']);
});

test('nested agents of one promise chain stay in the run', async () => {
  const { sendChat } = createScriptedClient();
  const runSteps = async () => {
    for (const name of ['planner', 'writer']) await agent(name, async () => sendChat());
  };
  await new Promise((resolve) =>
    agent('lead', { userId: 'ann' }, () => void runSteps().then(resolve)),
  );
  await flush();
  expect([getUserIds(), getRunOutcomes(telemetry)]).toEqual([['ann', 'ann'], ['ok']]);
});

test('a nested agent that follows a deferred call stays in the run', async () => {
  const { sendChat, exchanges } = createScriptedClient();
  const runSteps = async () => {
    await sleep(5);
    await sendChat();
    await agent('child', () => text(generateSections(sendChat)));
  };
  agent('writer', LIMITED_RUN_OPTIONS, () => void runSteps().catch(ignoreError));
  await expectOneLimitedRun(exchanges);
});

test.each([
  [
    'AsyncResource.bind()',
    (request, listener) => void request.on('end', AsyncResource.bind(listener)),
  ],
  ['once()', (request, listener) => once(request, 'end').then(listener)],
])('an event listener that uses %s stays in the run', async (_, addListener) => {
  const { sendChat, exchanges } = createScriptedClient();
  const request = new PassThrough().resume();
  const sendCalls = () => text(generateSections(sendChat)).catch(ignoreError);
  const result = agent('writer', LIMITED_RUN_OPTIONS, () => addListener(request, sendCalls));
  result?.catch(ignoreError);
  await sleep(5);
  request.end('body');
  await expectOneLimitedRun(exchanges);
});

test.each([
  ['unreadTimeoutMs', async () => {}],
  ['flush()', () => flush()],
  ['forceFlush()', () => trace.getTracerProvider().getDelegate().forceFlush()],
  ['shutdown()', () => trace.getTracerProvider().getDelegate().shutdown()],
])(
  'the wait for deferred work ends on %s, without changing the duration or outcome',
  async (trigger, endWait) => {
    const isTimeout = trigger === 'unreadTimeoutMs';
    if (isTimeout) configure({ unreadTimeoutMs: 300 });
    agent('idle', () => void sleep(1));
    const returnedAt = performance.now();
    await sleep(20);
    await (isTimeout ? waitForRun() : endWait());
    expect(getRunOutcomes(telemetry)).toEqual(['ok']);
    expect(getDurationSeconds(telemetry.getOnlySpan()) * 1000).toBeLessThan(
      performance.now() - returnedAt,
    );
  },
);

function createPullStream(sections, type) {
  const pull = async (controller) => {
    const { done, value } = await sections.next();
    if (done) controller.close();
    else controller.enqueue(new Uint8Array(value));
  };
  return new ReadableStream({ type, pull }, { highWaterMark: 0 });
}

function createTransform(sections) {
  const transform = (_chunk, _encoding, callback) =>
    sections.next().then(({ value }) => callback(null, value), callback);
  return new Transform({ transform });
}

const writeAndRead = (stream) => {
  for (const chunk of 'abcd') stream.write(chunk);
  return text(stream.end());
};
const readResponse = (response) => response.text();
const createWebStream = (sections) => ReadableStream.from(sections);

const LAZY_STREAMS = [
  ['a Response', (sections) => new Response(createWebStream(sections)), readResponse],
  ['a Response of a generator', (sections) => new Response(sections), readResponse],
  ['ReadableStream.from()', createWebStream, text],
  ['a pull stream', createPullStream, (stream) => stream.pipeTo(new WritableStream())],
  ['a byte stream', (sections) => createPullStream(sections, 'bytes'), text],
  ['a stream for Readable.fromWeb()', createWebStream, (stream) => text(Readable.fromWeb(stream))],
  ['a stream for tee()', createWebStream, (stream) => text(stream.tee()[0])],
  [
    'pipeThrough()',
    (sections) => createWebStream(sections).pipeThrough(new TextDecoderStream()),
    text,
  ],
  ['Readable.from()', (sections) => Readable.from(sections), text],
  ['Readable.toWeb()', (sections) => Readable.toWeb(Readable.from(sections)), text],
  ['compose()', (sections) => Readable.from(sections).compose(new PassThrough()), text],
  ['a Transform', createTransform, writeAndRead],
  ['a generator', (sections) => sections, text],
  ['an async iterable', (sections) => ({ [Symbol.asyncIterator]: () => sections }), text],
  ['{ body }', (sections) => ({ body: createWebStream(sections) }), ({ body }) => text(body)],
  ['[{ sections }]', (sections) => [{ sections }], ([{ sections }]) => text(sections)],
];

test.each(LAZY_STREAMS)(
  'an agent that returns %s includes the calls made while it is read',
  async (_, createStream, readStream) => {
    const { sendChat, exchanges } = createScriptedClient();
    let createdStream;
    const result = agent(
      'writer',
      LIMITED_RUN_OPTIONS,
      () => (createdStream = createStream(generateSections(sendChat))),
    );
    expect(result).toBe(createdStream);
    await sleep(5);
    await expect(readStream(result)).rejects.toThrow('modelCalls limit');
    await expectOneLimitedRun(exchanges);
  },
);

test.each(LAZY_STREAMS)(
  'a tool that returns %s includes the calls made while it is read',
  async (_, createStream, readStream) => {
    const { sendChat } = createScriptedClient();
    const writeSections = tool('write', () => createStream(generateSections(sendChat)));
    await readStream(await agent('writer', { userId: 'ann' }, async () => writeSections()));
    await waitForRun();
    const toolSpan = telemetry.getOnlySpan('execute_tool');
    expect(telemetry.getSpans('chat').filter((span) => isChildOf(span, toolSpan))).toHaveLength(4);
    expect(telemetry.getOnlySpan('invoke_agent').attributes['spanglass.run.model_calls']).toBe(4);
  },
);

test('a returned stream is pulled only by its reader, and forwards cancellation', async () => {
  const events = [];
  const source = {
    pull: (controller) => controller.enqueue(events.push('pull')),
    cancel: (reason) => void events.push(reason),
  };
  const stream = agent('writer', () => new ReadableStream(source, { highWaterMark: 0 }));
  await sleep(5);
  expect([events, stream.locked]).toEqual([[], false]);
  const reader = stream.getReader();
  await reader.read();
  await reader.cancel('closed');
  expect(events).toEqual(['pull', 'closed']);
});
