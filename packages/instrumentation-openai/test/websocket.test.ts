import { once } from 'node:events';
import { afterEach, expect, test } from '@jest/globals';
import { SpanStatusCode } from '@opentelemetry/api';
import { agent, configure, enabledInstrumentors, flush, instrumentWith } from '@spanglass/core';
import { Attr } from '@spanglass/semconv';
import {
  parseContent,
  isChildOf,
  captureBehavior,
  buildResponseEvents,
  resolveTurn,
  waitUntil,
  getSpanUsage,
  useTelemetry,
} from '@spanglass/test-utils';
import OpenAI from 'openai';
import { ResponsesWebSocketSession } from 'openai/lib/responses/responses-websocket-session';
import * as betaModule from 'openai/resources/beta/responses/ws';
import { ResponsesWS } from 'openai/resources/responses/ws';
import { WebSocketServer } from 'ws';
import { openaiInstrumentor } from '../src/index.ts';

const telemetry = useTelemetry();
const servers = [];
afterEach(() => {
  for (const server of servers.splice(0)) {
    server.clients.forEach((socket) => socket.terminate());
    server.close();
  }
});

const createRequestEvent = (overrides = {}) => ({
  type: 'response.create',
  model: 'gpt-5',
  input: 'Hello canary',
  ...overrides,
});
const createResponseEvents = (index, { stream_id } = {}, turn = {}) =>
  buildResponseEvents(
    resolveTurn(
      { text: 'Hi there', usage: { input: 10 + index, output: 5 }, ...turn },
      'gpt-5',
      index,
    ),
  ).map((event) => ({ ...event, stream_id }));
const listInputTokens = () => telemetry.getSpans('chat').map((span) => getSpanUsage(span).input);
const waitForCalls = (callCount) => waitUntil(() => telemetry.getSpans('chat').length >= callCount);

/** `script` returns the server events for each client message. */
async function connectToServer(
  script = createResponseEvents,
  { Connection = ResponsesWS, isUninstrumented = false, ...options } = {},
) {
  const server = new WebSocketServer({ port: 0, host: '127.0.0.1' });
  servers.push(server);
  let index = 0;
  server.on('connection', (socket) =>
    socket.on('message', (data) => {
      for (const event of script(index++, JSON.parse(data), socket) ?? [])
        socket.send(JSON.stringify(event));
    }),
  );
  await once(server, 'listening');
  if (!isUninstrumented) instrumentWith([openaiInstrumentor], Connection);
  const baseURL = `http://127.0.0.1:${server.address().port}/v1`;
  return new Connection(new OpenAI({ apiKey: 'canary-key', baseURL }), options);
}

const waitForOpen = (connection) =>
  new Promise((resolve) => connection.socket.on('open', () => resolve(connection)));

test.each([ResponsesWS, betaModule.ResponsesWS])(
  'each response is one call, even when sent before the socket opens',
  async (Connection) => {
    const connection = await connectToServer(createResponseEvents, { Connection });
    agent('support', () => connection.send(createRequestEvent()));
    connection.send(createRequestEvent({ previous_response_id: 'resp_scripted0' }));
    await waitForCalls(2);
    await flush();
    const [firstCall, secondCall] = telemetry.getSpans('chat');
    expect(listInputTokens()).toEqual([10, 11]);
    expect(isChildOf(firstCall, telemetry.getOnlySpan('invoke_agent'))).toBe(true);
    expect(secondCall.parentSpanContext).toBeUndefined();
    expect(secondCall.attributes).toMatchObject({
      [Attr.requestPreviousResponseId]: 'resp_scripted0',
      [Attr.networkProtocol]: 'websocket',
      [Attr.timeToFirstChunk]: expect.any(Number),
    });
    expect(await telemetry.getExportedText()).not.toContain('canary');
  },
);

test('the application receives the same events and the same unhandled error', async () => {
  const errorEvent = {
    type: 'error',
    status: 400,
    error: { code: 'previous_response_not_found', message: 'No' },
  };
  async function collectEvents(isUninstrumented) {
    const connection = await connectToServer(
      (index) => (index === 0 ? createResponseEvents(0) : [errorEvent]),
      { isUninstrumented },
    );
    const events = [];
    connection.on('event', (event) => events.push(event));
    connection.send(Object.freeze(createRequestEvent()));
    connection.send(createRequestEvent());
    await waitUntil(() => events.at(-1)?.type === 'error');
    return events;
  }
  enabledInstrumentors.clear();
  const expected = await captureBehavior(() => collectEvents(true));
  expect(expected.unhandled).toHaveLength(1);
  expect(await captureBehavior(() => collectEvents(false))).toEqual(expected);
  expect(telemetry.spans[1].attributes).toMatchObject({
    [Attr.httpStatus]: 400,
    [Attr.errorCode]: 'previous_response_not_found',
  });
});

test('traces interleaved session lanes and sendRaw() requests separately', async () => {
  configure({ content: { mode: 'SPAN_ONLY' } });
  const requests = [];
  const connection = await connectToServer((index, request) => {
    if (requests.push(request) < 3) return [];
    const lanes = requests
      .map((laneRequest, requestIndex) =>
        createResponseEvents(requestIndex, laneRequest, { text: `To ${laneRequest.input}` }),
      )
      .toReversed();
    return lanes[0].flatMap((_, eventIndex) => lanes.map((events) => events[eventIndex]));
  }).then(waitForOpen);
  const session = new ResponsesWebSocketSession(connection, {
    maxLanes: 2,
    maxBufferedEvents: 100,
    maxBufferedBytes: 100_000,
  });
  for (const name of ['left', 'right'])
    session.lane(name).create(createRequestEvent({ input: name }));
  connection.sendRaw(JSON.stringify(createRequestEvent({ input: 'raw' })));
  await waitForCalls(3);
  const getFirstText = (span, key) => parseContent(span, key)[0].parts[0].content;
  expect(
    telemetry.spans.map((span) => [
      getFirstText(span, Attr.inputMessages),
      getFirstText(span, Attr.outputMessages),
    ]),
  ).toEqual(['raw', 'right', 'left'].map((name) => [name, `To ${name}`]));
});

test('an error event fails the pending request, and not the response in progress', async () => {
  const [createdEvent, ...remainingEvents] = createResponseEvents(0);
  const connection = await connectToServer((index) =>
    index === 0 ? [createdEvent] : [{ type: 'error', status: 429, error: {} }, ...remainingEvents],
  );
  connection.on('error', () => {});
  connection.send(createRequestEvent());
  connection.send(createRequestEvent());
  await waitForCalls(2);
  expect(listInputTokens()).toEqual([undefined, 10]);
});

test('attributes the response after response.steer to the run that sent it', async () => {
  const [createdEvent, ...remainingEvents] = createResponseEvents(0, {}, { cutOff: true });
  const steeredEvents = createResponseEvents(1).map((event) => ({
    ...event,
    response: event.response && { ...event.response, previous_response_id: 'resp_scripted0' },
  }));
  const connection = await connectToServer((index) =>
    index === 0 ? [createdEvent] : [...remainingEvents, ...steeredEvents],
  );
  await agent('support', async () => {
    connection.send(createRequestEvent());
    connection.send({
      type: 'response.steer',
      previous_response_id: 'resp_scripted0',
      input: 'Shorter',
    });
    await waitForCalls(2);
  });
  expect(telemetry.getOnlySpan('invoke_agent').attributes[Attr.runInputTokens]).toBe(21);
});

test('a lost connection fails its response, and a queued request completes after reconnecting', async () => {
  const connection = await connectToServer(
    (index, request, socket) =>
      index === 0 ? void socket.terminate() : createResponseEvents(index),
    { reconnect: { initialDelay: 1, onReconnecting() {} } },
  );
  connection.on('error', () => {}).on('reconnecting', () => connection.send(createRequestEvent()));
  connection.send(createRequestEvent());
  await waitForCalls(2);
  expect(listInputTokens()).toEqual([undefined, 11]);
  expect(telemetry.spans[0].attributes[Attr.errorType]).toBe('WebSocketClosed');
});

test('closing cancels a response, and sending after that fails', async () => {
  const connection = await connectToServer(() => createResponseEvents(0).slice(0, 4));
  connection.on('error', () => {}).on('response.output_text.delta', () => connection.close());
  connection.send(createRequestEvent());
  await waitForCalls(1);
  connection.send(createRequestEvent());
  const [cancelledSpan, unsentSpan] = telemetry.spans;
  expect([cancelledSpan.status.code, cancelledSpan.attributes[Attr.incomplete]]).toEqual([
    SpanStatusCode.UNSET,
    'cancelled',
  ]);
  expect(unsentSpan.attributes[Attr.errorType]).toBe('WebSocketError');
});

test('the modelCalls limit rejects a request before it is sent', async () => {
  const connection = await connectToServer();
  const runPromise = agent('looper', { limits: { modelCalls: 1 } }, async () => {
    connection.send(createRequestEvent());
    await waitForCalls(1);
    connection.send(createRequestEvent());
  });
  await expect(runPromise).rejects.toMatchObject({ limit: 'modelCalls' });
  expect(listInputTokens()).toEqual([10]);
});
