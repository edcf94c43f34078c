import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeEach, expect, jest, test } from '@jest/globals';
import {
  agent,
  enabledInstrumentors,
  guardrail,
  memory,
  retrieval,
  tool,
  ToolTimeoutError,
} from '@spanglass/core';
import { instrument } from '@spanglass/node/instrumentations';
import { createMemoryProvider, useTelemetry } from '@spanglass/test-utils';
import OpenAI from 'openai';
import { assertPasses, matchers, replay } from '../src/index.ts';
import { createCase, HELLO_STEP } from './helpers/cases.ts';

const telemetry = useTelemetry();
expect.extend(matchers);
instrument(OpenAI);
afterAll(() => enabledInstrumentors.clear());

const toolFunction = jest.fn(async () => 'real');
const search = tool('search', (...parameters) => toolFunction(...parameters));
const refund = tool('refund', toolFunction, { sideEffect: true });
let provider;
beforeEach(() => {
  toolFunction.mockClear();
  provider = createMemoryProvider({ text: 'Live', usage: { input: 7, output: 3 } });
});

const callModel = async (request = {}, options = {}) =>
  (
    await new OpenAI({
      apiKey: 'unused',
      baseURL: 'http://provider.invalid/v1',
      fetch: provider.fetch,
      ...options,
    }).chat.completions.create({
      model: 'scripted',
      messages: [],
      ...request,
    })
  ).choices[0].message.content;

test('a replay executes no tool, sends no request, exports no telemetry and does not affect later calls', async () => {
  const run = await replay(
    createCase([HELLO_STEP, { tool: 'refund', arguments: { id: 1 }, result: { done: true } }]),
    (input) => agent('desk', async () => [input, await callModel(), await refund({ id: 1 })]),
  );
  expect(run).toMatchObject({
    answer: ['Where is my order?', 'Hello', { done: true }],
    tokens: 2900,
    costUsd: 0.0034,
  });
  expect(run).toFollowRecording();
  expect(run).toHaveSideEffects(['refund']);
  expect([toolFunction.mock.calls, provider.exchanges, telemetry.spans, telemetry.logs]).toEqual([
    [],
    [],
    [],
    [],
  ]);
  expect([await refund(), await callModel()]).toEqual(['real', 'Live']);
});

test('recorded errors are rethrown with their class, code and status', async () => {
  class ShopError extends Error {}
  const errors = [
    { name: 'ToolTimeoutError', timeout: true },
    { name: 'TimeoutError', timeout: true },
    { name: 'ShopError', message: 'Gone', code: 'E_GONE', status: 410 },
  ];
  const run = await replay(
    createCase(errors.map((error) => ({ tool: 'search', error }))),
    () => Promise.all(errors.map(() => search().catch((error) => error))),
    { errors: [ShopError] },
  );
  expect(run.answer).toEqual([
    expect.any(ToolTimeoutError),
    expect.any(DOMException),
    expect.any(ShopError),
  ]);
  expect(run.answer[2]).toMatchObject({ message: 'Gone', code: 'E_GONE', status: 410 });
});

test.each([
  [
    { status: 429, code: 'rate_limit_exceeded', message: '429 Slow down' },
    OpenAI.RateLimitError,
    0,
  ],
  [{ timeout: true }, OpenAI.APIConnectionTimeoutError, undefined],
  [{ message: 'Connection error.' }, OpenAI.APIConnectionError, undefined],
])(
  "the recorded model error %j is thrown as the SDK's error class",
  async (error, errorClass, tokens) => {
    const maxRetries = error.status ? 2 : 0;
    const run = await replay(createCase([{ model: 'scripted', error }]), () =>
      agent('desk', () => callModel({}, { maxRetries })),
    );
    expect(run).toMatchObject({
      outcome: 'failed',
      error: expect.any(errorClass),
      tokens,
      departures: [],
    });
  },
);

test('synchronous tools, generators, retrievals and memory return recorded results of the right type', async () => {
  const steps = [
    { tool: 'add', result: 3, sync: true },
    { tool: 'lines', result: 'a b' },
    { retrieval: 'help', arguments: 'returns', result: { hits: [{ title: 'Returns' }] } },
    { memory: 'notes', operation: 'upsert' },
  ];
  const run = await replay(createCase(steps), async () => [
    tool('add', () => toolFunction())(),
    await Array.fromAsync(
      tool('lines', async function* () {
        yield toolFunction();
      })(),
    ),
    await retrieval('help', toolFunction)('returns'),
    await memory('notes', toolFunction, { operation: 'upsert' })({ text: 'x' }),
  ]);
  expect(run).toMatchObject({ answer: [3, ['a b'], steps[2].result, undefined], departures: [] });
  expect(toolFunction).not.toHaveBeenCalled();
});

test('calls match steps by arguments in any order, and mismatches are departures', async () => {
  const steps = ['a', 'b', 'c'].map((query) => ({
    tool: 'search',
    arguments: { query },
    result: query,
  }));
  const run = await replay(createCase([...steps, HELLO_STEP, { tool: 'refund' }]), () =>
    Promise.all(['c', 'a', 'z'].map((query) => search({ query }))),
  );
  expect(run.answer).toEqual(['c', 'a', 'b']);
  expect(run.departures).toEqual([
    { step: 2, message: 'step 2: tool "search" was called with {"query":"z"}, not {"query":"b"}' },
    { step: 4, message: 'steps 4 to 5: no call of model "scripted" or tool "refund"' },
  ]);
  expect(run).not.toFollowRecording();
});

test.each([
  [
    () => refund({ id: 2 }),
    'tool "refund" was called with {"id":2}, and it has no unused recorded step',
  ],
  [() => search(), 'tool "search" was called with {}, and its result was not captured'],
  [() => callModel(), 'model "scripted" was called, and it has no unused recorded step'],
])(
  'a call without a recorded result fails the replay, even if the agent catches the error',
  async (call, expectedMessage) => {
    const runRetryingAgent = async () => {
      await callModel();
      for (let attempt = 0; attempt < 120; attempt += 1) await call().catch(() => {});
    };
    await expect(
      replay(createCase([HELLO_STEP, { tool: 'search', missing: true }]), runRetryingAgent),
    ).rejects.toThrow(
      new RegExp(
        `diverged from the recording after step [12] \\(.*\\): ${expectedMessage.replaceAll(/[{}]/g, '\\$&')}`,
      ),
    );
    expect([toolFunction.mock.calls, provider.exchanges]).toEqual([[], []]);
  },
);

test('a live model supplies the response and usage, and a fallback serves an unrecorded call', async () => {
  const run = await replay(
    createCase([HELLO_STEP]),
    async () => [await callModel(), await search({ query: 'new' })],
    {
      model: 'live',
      fallbacks: { search: ({ query }) => query },
    },
  );
  expect(run).toMatchObject({ answer: ['Live', 'new'], tokens: 10, costUsd: undefined });
  expect(run.departures).toHaveLength(1);
  expect(() => assertPasses(run, { maxCostUsd: 1 })).toThrow('got an unknown cost');
});

test('a live model call that names an MCP server is rejected', async () => {
  const tools = [{ type: 'mcp', server_url: 'https://shop.invalid' }];
  await expect(
    replay(createCase([]), () => callModel({ tools }), { model: 'live' }),
  ).rejects.toThrow('MCP server');
  expect(provider.exchanges).toEqual([]);
});

test('guardrails and limits are enforced, and `changes` lists the differences', async () => {
  const checkTone = guardrail('tone', () => 'allowed', { policyVersion: '4' });
  const recording = {
    ...createCase([HELLO_STEP, HELLO_STEP]),
    recorded: { policies: { tone: '3' } },
  };
  const run = await replay(recording, () =>
    agent('desk', { limits: { tokens: 100 } }, async () => {
      checkTone();
      for (;;)
        await callModel({ model: 'newer', messages: [{ role: 'system', content: 'Be brief.' }] });
    }),
  );
  expect(run).toHaveOutcome('limited');
  expect(run.changes).toEqual([
    'the model is now "newer"',
    'the system prompt differs',
    'the policy of "tone" is now 4',
  ]);
  expect(run.costUsd).toBeUndefined();
});

test("`delays` lets the application's timeout fire", async () => {
  const slowCase = createCase([{ tool: 'search', result: 'late', ms: 200 }]);
  const runWithTimeout = () =>
    agent('desk', () => Promise.race([search(), sleep(100, 'timed out')]));
  expect((await replay(slowCase, runWithTimeout, { delays: true })).answer).toBe('timed out');
});

test('a tool is not executed from a queue, in concurrent replays, or after the replay ends', async () => {
  // Each job's promise chain begins outside any replay.
  const queues = Array.from({ length: 3 }, () => {
    const { promise, resolve } = Promise.withResolvers();
    const result = promise.then((job) => job());
    return (job) => (resolve(job), result);
  });
  const createRefundCase = (result) => createCase([{ tool: 'refund', result }]);
  expect((await replay(createRefundCase('queued'), () => queues[0](refund))).answer).toBe('queued');

  const concurrentRuns = await Promise.all(
    ['a', 'b'].map((result) => replay(createRefundCase(result), () => refund())),
  );
  expect(concurrentRuns.map((run) => run.answer)).toEqual(['a', 'b']);
  const ambiguousRuns = await Promise.allSettled(
    [1, 2].map((index) => replay(createRefundCase(index), () => queues[index](refund))),
  );
  expect(ambiguousRuns.map(({ reason }) => reason.message)).toEqual(
    Array(2).fill(expect.stringContaining('one at a time')),
  );

  let lateCall;
  const replayEnded = Promise.withResolvers();
  const callLater = () => void (lateCall = replayEnded.promise.then(() => refund()));
  await replay(createRefundCase('late'), () => agent('desk', callLater));
  replayEnded.resolve();
  await expect(lateCall).rejects.toThrow('after its replay had ended');
  expect(toolFunction).not.toHaveBeenCalled();
});

test.each([
  [{ ...createCase([]), untracedTools: ['send_mail'] }, {}, 'cannot intercept send_mail'],
  [
    createCase([{ tool: 'send_mail', calledBy: ['langchain'] }]),
    {},
    'langchain is not instrumented',
  ],
  [createCase([]), { modle: 'live' }, '"modle" is not an option'],
])(
  'the agent is not started if a tool cannot be intercepted or an option is invalid',
  async (recording, options, cause) => {
    await expect(replay(recording, toolFunction, options)).rejects.toThrow(cause);
    expect(toolFunction).not.toHaveBeenCalled();
  },
);

test('framework trace uploads are dropped after a replay', async () => {
  const originalFetch = globalThis.fetch;
  globalThis.fetch = provider.fetch;
  await replay(createCase([]), () => agent('desk', () => 'Hi'));
  const { status } = await fetch('https://api.openai.com/v1/traces/ingest', { method: 'POST' });
  globalThis.fetch = originalFetch;
  expect([status, provider.exchanges]).toEqual([204, []]);
});

test('a replay ends under fake timers', async () => {
  jest.useFakeTimers();
  const run = await replay(createCase([HELLO_STEP, { tool: 'search' }]), () =>
    callModel().then(search),
  ).finally(jest.useRealTimers);
  expect(run).toFollowRecording();
});

test('a missing agent call, a missing await, and empty or unknown conditions throw', async () => {
  await expect(replay(createCase([]), () => 'no agent')).rejects.toThrow('observed no agent');
  const pendingRun = replay(createCase([], {}), () => agent('desk', () => 'Hi'));
  expect(() => assertPasses(pendingRun)).toThrow('await replay()');
  const run = await pendingRun;
  expect(() => assertPasses(run)).toThrow('no condition');
  expect(() => assertPasses(run, { sideEfects: [] })).toThrow('"sideEfects" is not a condition');
});

test('each matcher passes at its boundary value and fails beyond it', async () => {
  const failingStep = { tool: 'search', error: { timeout: true } };
  const run = await replay(
    createCase([failingStep, failingStep, HELLO_STEP, { tool: 'refund' }]),
    async () => {
      await search()
        .catch(() => search())
        .catch(() => {});
      const responseText = await callModel();
      await refund();
      return responseText;
    },
  );
  for (const [matcher, passingArguments, failingArguments] of [
    ['toHaveOutcome', ['ok'], ['failed']],
    ['toCallTools', [['search', 'refund']], [['refund', 'search']]],
    ['toRetryAtMost', ['search', 1], ['search', 0]],
    ['toHaveSideEffects', [['refund']], [['refund', 'refund']]],
    ['toUseAtMostTokens', [2900], [2899]],
    ['toCostAtMost', [0.0034], [0.0033]],
    ['toPassCase', [{ answerIncludes: ['hello'] }], [{ answerExcludes: ['hello'] }]],
    ['toPassCase', [{ neverCalls: ['other'] }], [{ neverCalls: ['refund'] }]],
  ]) {
    const isPassing = (expected) => matchers[matcher](run, ...expected).pass;
    expect([matcher, isPassing(passingArguments), isPassing(failingArguments)]).toEqual([
      matcher,
      true,
      false,
    ]);
  }
});

test.each([
  ['with usage', HELLO_STEP, 2900],
  ['without usage', { ...HELLO_STEP, usage: undefined }, undefined],
])('a stream recorded %s replays without the usage chunk', async (_name, step, tokens) => {
  const client = new OpenAI({ apiKey: 'unused', fetch: provider.fetch });
  const run = await replay(createCase([step]), async () => {
    const request = { model: 'scripted', messages: [], stream: true };
    const chunks = await Array.fromAsync(await client.chat.completions.create(request));
    return chunks.map(({ choices }) => choices[0].delta.content).join('');
  });
  expect([run.answer, run.tokens]).toEqual(['Hello', tokens]);
  expect(run).toFollowRecording();
});
