import { afterEach, beforeEach, describe, expect, jest, test } from '@jest/globals';
import {
  type Attributes,
  ROOT_CONTEXT,
  type Span,
  SpanStatusCode,
  trace,
} from '@opentelemetry/api';
import { LoggerProvider, type ReadableLogRecord } from '@opentelemetry/sdk-logs';
import { type ReadableSpan, TracerProvider } from '@opentelemetry/sdk-trace';
import {
  configure,
  getPolicy,
  resetSettings,
  getSharedState,
  startModelCall,
  pinProviders,
} from '@spanglass/core';
import type { ModelApi } from '@spanglass/protocols';
import { Attr, isThirdPartyContentKey } from '@spanglass/semconv';
import * as fc from 'fast-check';
import { type Origin, setActiveOrigin } from '../../src/policy/origin.ts';
import { createProcessors } from '../../src/processors.ts';
import type { SetupOptions } from '../../src/register-options.ts';

const PROMPT = 'Why has the "canary" parcel for ann@example.com\nnot arrived at my door?';
const CONTENT_ON = { content: { mode: 'SPAN_ONLY' } } as const;
const CHAT_API: ModelApi<{ role: string; content: string }[], object, never> = {
  operation: 'chat',
  readRequest: () => ({ model: 'gpt-4o' }),
  getInputItems: (messages) => messages,
  toMessage: ({ role, content }: { role: string; content: string }) => ({
    role,
    parts: [{ type: 'text', content }],
  }),
  readResponse: () => ({ usage: { input: 31, output: 7 } }),
};

let spans: ReadableSpan[];
let logs: ReadableLogRecord[];
let userProcessors: SetupOptions;
const resolveNow = async (): Promise<void> => {};
const { spanProcessor, logProcessor, flushDeferred } = createProcessors({
  getUserProcessors: () => userProcessors,
  isExiting: () => false,
  onSpanStart() {},
  onDefer() {},
  exportSpan: (span) => void spans.push(span),
  exportLogRecord: (record) => void logs.push(record),
  forceFlush: resolveNow,
  shutdown: resolveNow,
});
const tracerProvider = new TracerProvider({ spanProcessors: [spanProcessor] });
const loggerProvider = new LoggerProvider({ processors: [logProcessor] });
pinProviders({ tracerProvider, loggerProvider, flush: resolveNow });

beforeEach(() => {
  [spans, logs, userProcessors] = [[], [], {}];
  Object.assign(
    getSharedState('observed-text', () => ({})),
    { index: undefined, pending: [], previous: [], indexedTexts: new Set() },
  );
});
afterEach(() => {
  flushDeferred();
  resetSettings();
  delete process.env.SPANGLASS_HASH_KEY;
  jest.restoreAllMocks();
  jest.useRealTimers();
});

function startSpan(origin: Origin, attributes: Attributes = {}, name = 'work'): Span {
  setActiveOrigin(origin);
  return tracerProvider.getTracer('unknown').startSpan(name, { attributes });
}

function emitLog(origin: Origin, record: object): void {
  setActiveOrigin(origin);
  loggerProvider.getLogger('unknown').emit(record);
}

const startChat = (content = PROMPT, parent?: Span) =>
  startModelCall(
    CHAT_API,
    [{ role: 'user', content }],
    { provider: 'openai' },
    {
      parent: parent && trace.setSpan(ROOT_CONTEXT, parent),
    },
  )!;

function exportAttributes(origin: Origin, attributes: Attributes): object {
  startSpan(origin, attributes).end();
  flushDeferred();
  return spans.at(-1)!.attributes;
}

function getExportedText(): string {
  flushDeferred();
  return JSON.stringify([
    spans.map((span) => [span.name, span.attributes, span.events, span.links, span.status]),
    logs.map((log) => [log.eventName, log.body, log.attributes]),
  ]);
}

/** Puts `PROMPT` in every field of a span and of a log record. */
function writePromptEverywhere(origin: Origin): void {
  const attributes = {
    'acme.first': PROMPT,
    'acme.second': JSON.stringify({ turns: [{ said: `Customer: ${PROMPT}` }] }),
    'acme.third': [PROMPT.slice(0, 30)],
    'acme.fourth': { nested: PROMPT },
  } as Attributes;
  setActiveOrigin(origin);
  const links = [{ context: startSpan(origin).spanContext(), attributes }];
  setActiveOrigin(origin);
  const span = tracerProvider.getTracer('unknown').startSpan(PROMPT, { attributes, links });
  span.addEvent(PROMPT, { 'acme.said': PROMPT });
  span.recordException(new Error(PROMPT));
  span.setStatus({ code: SpanStatusCode.ERROR, message: PROMPT }).end();
  emitLog(origin, { eventName: PROMPT, body: { said: PROMPT }, attributes });
}

describe.each<Origin>(['library', 'application'])('a span from the %s', (origin) => {
  test.each(['before', 'during', 'after'])('that ends %s the call exports no prompt', (timing) => {
    if (timing === 'before') writePromptEverywhere(origin);
    const call = startChat();
    if (timing === 'during') writePromptEverywhere(origin);
    call.endWithResponse({});
    if (timing === 'after') writePromptEverywhere(origin);
    expect(getExportedText()).not.toMatch(/canary|parcel/);
    expect([spans.length, logs.length]).toEqual([2, 1]);
  });

  test('has its prompt redacted and under content keys with content on', () => {
    configure(CONTENT_ON);
    startChat().endWithResponse({});
    writePromptEverywhere(origin);
    expect(getExportedText()).not.toContain('ann@');
    const { attributes, name } = spans.at(-1)!;
    expect(name).toBe('span');
    expect(Object.keys(attributes).filter(isThirdPartyContentKey)).toHaveLength(5);
    expect(attributes['spanglass.other_content.acme.first']).toMatch(/parcel for \[EMAIL_\w+\]/);
  });

  test('keeps HTTP and SQL attributes, without credentials or free text', () => {
    const unchangedAttributes = {
      'http.request.method': 'GET',
      'http.route': '/orders/:id',
      'http.response.body.size': 4_155_550_123,
      'user_agent.original': 'Mozilla/5.0 (X11; Linux x86_64)',
      'http.request.header.accept': ['text/html, */*'],
      'db.system.name': 'postgresql',
      'db.statement': "SELECT id, total FROM orders WHERE state = 'open' AND id = $1",
    };
    expect(
      exportAttributes(origin, {
        ...unchangedAttributes,
        'url.full': 'https://bob:pw@shop.test/u/ann%40example.com?page=2&key=k1&sig=s1&q=my+rash',
        'url.query': 'X-Amz-Signature=abc&limit=5',
        'http.request.header.authorization': ['Basic Ym9iOnB3'],
        'http.request.header.x-shop-auth': ['abc'],
        'db.query.text': "INSERT INTO notes VALUES ('it''s a rash')",
      }),
    ).toEqual({
      ...unchangedAttributes,
      'url.full': expect.stringMatching(
        /^https:\/\/shop.test\/u\/REDACTED\?page=2&key=\[SECRET_\w+\]&sig=\[SECRET_\w+\]&q=REDACTED$/,
      ),
      'url.query': expect.stringMatching(/^X-Amz-Signature=\[SECRET_\w+\]&limit=5$/),
      'http.request.header.authorization': [expect.stringMatching(/^\[SECRET_\w+\]$/)],
      'http.request.header.x-shop-auth': [expect.stringMatching(/^\[SECRET_\w+\]$/)],
      'db.query.text': 'INSERT INTO notes VALUES (?)',
    });
  });
});

test('free text from a library is dropped under any key, even if no model call contained it', async () => {
  const word = fc.stringMatching(/^[a-z]{2,9}$/);
  const key = fc.array(word, { minLength: 1, maxLength: 4 }).map((words) => words.join('.'));
  const encoders = fc.constantFrom<(text: string) => string | string[]>(
    (text) => text,
    (text) => [text],
    (text) => JSON.stringify({ text }),
    (text) => btoa(text),
  );
  await fc.assert(
    fc.property(key, word, encoders, (name, topic, encode) => {
      const value = encode(`please tell me all about my ${topic} today`);
      expect(exportAttributes('library', { [name]: value })).toEqual({});
    }),
    { seed: 11 },
  );
});

test("a library's tool span omits a tool name that its error reports as unknown", () => {
  startSpan('library', { [Attr.toolName]: 'find_Ann' }, 'execute_tool find_Ann')
    .setStatus({ code: SpanStatusCode.ERROR, message: "Tool 'find_Ann' not found in registry" })
    .end();
  startSpan(
    'library',
    { [Attr.operationName]: 'client_tool_call' },
    'client_tool_call ask_Ann',
  ).end();
  expect(getExportedText()).not.toContain('Ann');
  expect(spans.map(({ name }) => name)).toEqual(['execute_tool _UNKNOWN', 'client_tool_call']);
});

test('a library keeps its numbers, ids and names', () => {
  const metadata = { 'acme.step.type': 'plan', 'acme.agentName': 'Travel Agent', 'acme.turn': 2 };
  const content = {
    'acme.word': 'canary',
    'acme.question': '我的包裹在哪里',
    'acme.vector': Array(64).fill(0.5),
  };
  expect(exportAttributes('library', { ...metadata, ...content })).toEqual(metadata);
});

test("the application's attributes are exported redacted, also if the prompt has the same ids", () => {
  startChat(
    'Refund order ORD-20270108 to card 4242 4242 4242 4242 on the gold plan',
  ).endWithResponse({});
  startChat('continue').endWithResponse({});
  const unchangedAttributes = {
    'order.id': 'ORD-20270108',
    plan: 'gold plan',
    action: 'continue',
    account: '{"role":"user","seats":3}',
    message: 'the cache was cold at start',
    'error.type': 'declined',
  };
  const attributes = {
    ...unchangedAttributes,
    note: 'card 4242 4242 4242 4242',
    cc: ['ann@example.com'],
  };
  const expected = {
    ...unchangedAttributes,
    note: expect.stringMatching(/^card \[CARD_\w+\]$/),
    cc: [expect.stringMatching(/^\[EMAIL_\w+\]$/)],
  };
  expect(exportAttributes('application', attributes)).toEqual(expected);

  // Written by this file on a library's span, and on one of ours.
  startSpan('library').setAttributes(attributes).end();
  flushDeferred();
  expect(spans.at(-1)!.attributes).toEqual(expected);
  const call = startChat();
  call.operation.span.setAttributes({ ...attributes, copy: PROMPT, [Attr.inputMessages]: 'Hi' });
  call.endWithResponse({});
  expect(getExportedText()).not.toMatch(/canary|"Hi"/);
  expect(spans.at(-1)!.attributes).toMatchObject({ ...expected, [Attr.inputTokens]: 31 });
});

test.each(['CANARY-7f3a9c', 'Ann Smith', '請問我的包裹什麼時候會到'])(
  'the short prompt %s is recognized',
  (prompt) => {
    startChat(prompt).endWithResponse({});
    expect(exportAttributes('application', { asked: `Q: ${prompt}` })).toEqual({});
  },
);

test("the application's log body is redacted, and a GenAI event's body is dropped", () => {
  emitLog('application', { body: 'wrote to ann@example.com' });
  emitLog('application', { eventName: 'gen_ai.user.message', body: { content: 'canary' } });
  expect(getExportedText()).not.toMatch(/canary|ann@/);
  expect(logs.map(({ body }) => body)).toContainEqual(expect.stringMatching(/^wrote to \[EMAIL_/));
});

test('content is capped as valid JSON, and hashed once under hashPrompts', () => {
  configure({ content: { mode: 'SPAN_ONLY', maxBytes: 1024 } });
  const attributes = { 'input.value': JSON.stringify([{ text: 'word '.repeat(1000) }]) };
  const truncatedAttributes = exportAttributes('library', attributes) as Record<string, string>;
  expect(truncatedAttributes['input.value']!.length).toBeLessThanOrEqual(1024);
  expect(JSON.parse(truncatedAttributes['input.value']!)).toHaveLength(1);
  expect(truncatedAttributes[Attr.contentTruncated]).toBe(true);

  process.env.SPANGLASS_HASH_KEY = 'test-key';
  configure({ content: { hashPrompts: true } });
  expect(
    exportAttributes('application', { 'input.value': PROMPT, note: 'deferred value' }),
  ).toEqual({
    'input.value': getPolicy().privacy.computeKeyedHash(PROMPT),
    note: 'deferred value',
  });
});

test('a Spanglass span is exported unchanged, with no second redaction', () => {
  configure(CONTENT_ON);
  const call = startChat();
  const redactAttribute = jest.spyOn(getPolicy().privacy, 'redactAttribute');
  const captureJson = jest.spyOn(getPolicy().privacy, 'captureJson');
  call.endWithError(new Error(PROMPT));
  expect(spans[0]).toBe(call.operation.span);
  expect(redactAttribute).not.toHaveBeenCalled();
  expect(captureJson).not.toHaveBeenCalled();
});

test('a deferred span is exported by its timer, or when the queue is full', () => {
  jest.useFakeTimers();
  for (let count = 0; count < 2_049; count++) startSpan('application', { note: 'some note' }).end();
  expect(spans).toHaveLength(1);
  jest.runAllTimers();
  expect(spans).toHaveLength(2_049);
});

test("the application's processors get the filtered span, and their changes are exported", () => {
  const receivedAttributes: string[] = [];
  function onEnd({ attributes }: { attributes: object }): void {
    receivedAttributes.push(JSON.stringify(attributes));
    Object.assign(attributes, { added: 'ann@example.com' });
  }
  const processor = { onStart() {}, onEnd, forceFlush: resolveNow, shutdown: resolveNow };
  userProcessors = { spanProcessors: [processor] };
  expect(exportAttributes('application', { 'ai.prompt': PROMPT })).toEqual({
    added: expect.stringMatching(/^\[EMAIL_/),
  });
  expect(receivedAttributes).toEqual(['{}']);
});

describe("a framework's model span", () => {
  const createCallAttributes = (model: string, inputTokens: number): Attributes => ({
    [Attr.operationName]: 'chat',
    [Attr.requestModel]: model,
    [Attr.inputTokens]: inputTokens,
    [Attr.outputTokens]: 7,
  });

  test.each(['parent', 'sibling'])(
    'is not counted twice as the %s of a Spanglass span',
    (relation) => {
      const span = startSpan('library', createCallAttributes('gpt-4o', 31));
      const call = startChat(PROMPT, relation === 'parent' ? span : undefined);
      call.endWithResponse({});
      span.end();
      expect(spans[1]!.attributes).toEqual({
        [Attr.requestModel]: 'gpt-4o',
        [Attr.duplicateOf]: call.operation.span.spanContext().spanId,
      });
    },
  );

  test('still counts for a concurrent call that Spanglass does not trace', () => {
    const attributes = createCallAttributes('mistral-large', 90);
    const span = startSpan('library', attributes);
    startChat().endWithResponse({});
    span.end();
    expect(spans[1]!.attributes).toEqual(attributes);
  });
});
