import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { createJsonReply, type Turn } from '../provider/index.ts';
import {
  RESPONSE_TEXT,
  type Case,
  PROMPT,
  readAll,
  type CaseContext,
  type Subject,
} from './subject.ts';

interface HelperPromise {
  withResponse(): Promise<{ data: unknown; response: Response }>;
  asResponse(): Promise<Response>;
}

interface HelperStream extends AsyncIterable<unknown> {
  controller: AbortController;
  tee(): [HelperStream, HelperStream];
  toReadableStream(): ReadableStream;
}

const INCOMPLETE = 'spanglass.response.incomplete';
const STATUS = 'http.response.status_code';

const badRequestTurn: Turn = {
  error: { status: 400, code: 'invalid_request_error', message: `Cannot answer "${PROMPT}"` },
};
const rateLimitTurn: Turn = {
  error: { status: 429, code: 'rate_limit_error', message: 'Slow down' },
  headers: { 'retry-after-ms': '1' },
};
const createFailingTurns = (kind: 'error' | 'drop' | 'hang'): Turn[] => [
  { text: RESPONSE_TEXT, streamFailure: { after: 3, kind } },
];

function deepFreeze<Value>(value: Value): Value {
  if (typeof value === 'object' && value) Object.values(value).forEach(deepFreeze);
  return Object.freeze(value);
}

/** Returns each chunk with the number of chunks sent by then, followed by any error. */
async function readWithProgress(
  { exchanges }: CaseContext<unknown>,
  stream: AsyncIterable<unknown>,
  onChunk?: () => unknown,
): Promise<unknown[]> {
  const observations: unknown[] = [];
  try {
    for await (const chunk of stream) {
      await nextTurn();
      observations.push([chunk, exchanges.at(-1)?.sentChunkCount]);
      if (onChunk?.() === 'break') break;
    }
  } catch (error) {
    observations.push(error);
  }
  return observations;
}

const COMMON_CASES: Case[] = [
  { name: 'a plain call', act: ({ call }) => call(), expected: {} },
  {
    name: 'a stream keeps its back-pressure',
    act: async (caseContext) => readWithProgress(caseContext, await caseContext.stream()),
    expected: {},
  },
  {
    name: 'break ends the span and stops the download',
    act: async (caseContext) =>
      readWithProgress(caseContext, await caseContext.stream(), () => 'break'),
    expected: { usage: 'partial', attributes: { [INCOMPLETE]: 'cancelled' } },
  },
  {
    name: 'iterator.return() after one chunk',
    async act({ stream }) {
      const iterator = (await stream())[Symbol.asyncIterator]();
      return [await iterator.next(), await iterator.return?.(), await iterator.next()];
    },
    expected: { usage: 'partial', attributes: { [INCOMPLETE]: 'cancelled' } },
  },
  {
    name: "the caller's signal aborts a stream",
    turns: createFailingTurns('hang'),
    async act(caseContext) {
      const controller = new AbortController();
      return readWithProgress(caseContext, await caseContext.stream(controller.signal), () =>
        controller.abort(),
      );
    },
    expected: { usage: 'partial', attributes: { [INCOMPLETE]: 'cancelled' } },
  },
  {
    name: "the caller's timeout aborts a call",
    turns: [{ text: RESPONSE_TEXT, delayMs: 60_000 }],
    async act({ call, exchanges }) {
      const controller = new AbortController();
      const abortWithTimeout = async (): Promise<void> => {
        while (exchanges.length === 0) await nextTurn();
        controller.abort(new DOMException('Too slow', 'TimeoutError'));
      };
      return Promise.all([call(controller.signal), abortWithTimeout()]);
    },
    expected: { usage: 'none', failed: true, attributes: { 'error.type': 'timeout' } },
  },
  {
    name: 'a stream never read',
    act: async ({ stream }) => typeof (await stream()),
    expected: { usage: 'partial', endsAtShutdown: true, attributes: { [INCOMPLETE]: 'abandoned' } },
  },
  {
    name: 'an error mid-stream',
    turns: createFailingTurns('error'),
    act: async (caseContext) => readWithProgress(caseContext, await caseContext.stream()),
    expected: { usage: 'partial', failed: true },
  },
  {
    name: 'the connection drops mid-stream',
    turns: createFailingTurns('drop'),
    act: async (caseContext) => readWithProgress(caseContext, await caseContext.stream()),
    expected: { usage: 'partial', failed: true },
  },
  {
    name: 'HTTP 400',
    turns: [badRequestTurn],
    act: ({ call }) => call(),
    expected: { usage: 'none', failed: true, attributes: { [STATUS]: 400 } },
  },
  {
    name: 'HTTP 400 for a stream',
    turns: [badRequestTurn],
    act: ({ stream }) => stream(),
    expected: { usage: 'none', failed: true, attributes: { [STATUS]: 400 } },
  },
  {
    name: 'a 429, then success',
    turns: [rateLimitTurn, { text: RESPONSE_TEXT }],
    act: ({ call }) => call(),
    expected: { attributes: { 'spanglass.attempts': 2 } },
  },
  {
    name: 'an un-awaited failure still rejects, once',
    turns: [badRequestTurn],
    async act({ call, exchanges }) {
      void call();
      while (!exchanges[0]?.sentChunkCount) await nextTurn();
      await sleep(20);
    },
    expected: { usage: 'none', failed: true },
  },
  {
    name: 'a frozen request',
    act: ({ call, request }) => call(undefined, deepFreeze(request([PROMPT]))),
    expected: {},
  },
  {
    name: 'a 200 with an unexpected body',
    turns: [{ reply: createJsonReply({ output: [], healthy: true }) }],
    act: ({ call }) => call(),
    expected: { usage: 'none' },
  },
  {
    name: '100 messages lose no attribute',
    act: ({ call, request }) =>
      call(undefined, request(Array.from({ length: 100 }, (_, index) => `Message ${index}`))),
    expected: {},
  },
];

const asHelperPromise = (promise: Promise<unknown>): HelperPromise =>
  promise as unknown as HelperPromise;

const RESPONSE_HELPER_CASES: Case[] = [
  {
    name: 'withResponse()',
    async act({ call }) {
      const { data, response } = await asHelperPromise(call()).withResponse();
      return [data, response.status];
    },
    expected: {},
  },
  {
    name: 'withResponse() on a stream',
    async act({ stream }) {
      const { data, response } = await asHelperPromise(stream()).withResponse();
      return [await readAll(data as HelperStream), response.status];
    },
    expected: {},
  },
  {
    name: 'asResponse() leaves the body unread',
    async act({ call }) {
      const response = await asHelperPromise(call()).asResponse();
      await nextTurn();
      return [response.bodyUsed, await response.text()];
    },
    expected: { usage: 'none', attributes: { [INCOMPLETE]: 'raw' } },
  },
  {
    name: 'tee()',
    async act({ stream }) {
      const [left, right] = ((await stream()) as HelperStream).tee();
      return [await readAll(left), await readAll(right)];
    },
    expected: {},
  },
  {
    name: 'break out of both branches of tee()',
    async act(caseContext) {
      const [left, right] = ((await caseContext.stream()) as HelperStream).tee();
      return [
        await readWithProgress(caseContext, left, () => 'break'),
        await readWithProgress(caseContext, right, () => 'break'),
      ];
    },
    expected: { usage: 'partial', endsAtShutdown: true },
  },
  {
    name: 'toReadableStream()',
    act: async ({ stream }) =>
      new Response(((await stream()) as HelperStream).toReadableStream()).text(),
    expected: {},
  },
  {
    name: 'controller.abort()',
    turns: createFailingTurns('hang'),
    async act(caseContext) {
      const stream = (await caseContext.stream()) as HelperStream;
      return readWithProgress(caseContext, stream, () => stream.controller.abort());
    },
    expected: { usage: 'partial', attributes: { [INCOMPLETE]: 'cancelled' } },
  },
  {
    name: 'a stream read twice',
    async act(caseContext) {
      const stream = await caseContext.stream();
      return [
        await readWithProgress(caseContext, stream),
        await readWithProgress(caseContext, stream),
      ];
    },
    expected: {},
  },
];

export function getCases<Client>({
  hasResponseHelpers,
  additionalCases = [],
}: Subject<Client>): Case<Client>[] {
  return [
    ...COMMON_CASES,
    ...(hasResponseHelpers ? RESPONSE_HELPER_CASES : []),
    ...additionalCases,
  ];
}
