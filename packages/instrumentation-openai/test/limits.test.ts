import { once } from 'node:events';
import { expect, test } from '@jest/globals';
import { context } from '@opentelemetry/api';
import { agent, configure, LimitExceededError, onQuotaLow, tool } from '@spanglass/core';
import { readAll, useTelemetry } from '@spanglass/test-utils';
import * as fc from 'fast-check';
import { REQUEST, createScriptedClient } from './helpers/scripted-client.ts';

const telemetry = useTelemetry();

const createLoop = (iterationCount, step) => async () => {
  for (let iteration = 0; iteration < iterationCount; iteration++) await step(iteration);
  return 'done';
};
const thousandTokenTurn = { text: 'Again.', usage: { input: 800, output: 200 } };
const getOutcomesByAgent = () =>
  Object.fromEntries(
    telemetry
      .getSpans('invoke_agent')
      .map(({ attributes }) => [
        attributes['gen_ai.agent.name'],
        attributes['spanglass.run.outcome'],
      ]),
  );

test('no limit applies by default', async () => {
  const { sendChat } = createScriptedClient({ usage: { input: 1e6, output: 1e6 } });
  await expect(
    agent(
      'free',
      createLoop(30, () => sendChat()),
    ),
  ).resolves.toBe('done');
});

test.each([
  [{ modelCalls: 3 }, 3],
  [{ modelCalls: 0 }, 0],
  [{ tokens: 3000 }, 3],
  [{ tokens: 3001 }, 4],
  [{ costUsd: 0.0036 }, 3],
])('%j lets %i calls run, and ends the run as limited', async (limits, expectedCallCount) => {
  configure({ prices: { 'gpt-4o-mini': { input: 1, output: 2 } } });
  const { sendChat, exchanges } = createScriptedClient(thousandTokenTurn);
  let signal;
  const error = await agent(
    'looper',
    { limits },
    (run) => ((signal = run.signal), createLoop(10, () => sendChat())()),
  ).catch((thrownError) => thrownError);

  const [[limit, value]] = Object.entries(limits);
  const run = telemetry.getOnlySpan('invoke_agent');
  const { traceId } = run.spanContext();
  expect(exchanges).toHaveLength(expectedCallCount);
  expect(error).toBeInstanceOf(LimitExceededError);
  expect(error).toMatchObject({ limit, value, traceId, agent: 'looper' });
  expect(error.message).toMatch(new RegExp(`${limit}.*${traceId}`));
  expect(signal.reason).toBe(error);
  expect(run.attributes).toMatchObject({
    'spanglass.run.outcome': 'limited',
    'error.type': 'LimitExceededError',
    'spanglass.limit.name': limit,
    'spanglass.limit.value': value,
    'spanglass.run.model_calls': expectedCallCount,
  });
  expect(await telemetry.getTotal('spanglass.limit.reached')).toBe(1);
});

test('a run that ends exactly at its limits is ok', async () => {
  const { sendChat } = createScriptedClient(thousandTokenTurn);
  await expect(
    agent(
      'exact',
      { limits: { modelCalls: 2, tokens: 2000 } },
      createLoop(2, () => sendChat()),
    ),
  ).resolves.toBe('done');
});

test('sends at most modelCalls of any number of parallel calls', async () => {
  const property = fc.asyncProperty(fc.nat(6), fc.nat(10), async (modelCalls, callCount) => {
    const { sendChat, exchanges } = createScriptedClient();
    await agent('fan', { limits: { modelCalls } }, () =>
      Promise.allSettled(Array.from({ length: callCount }, () => sendChat())),
    ).catch(() => {});
    expect(exchanges).toHaveLength(Math.min(modelCalls, callCount));
  });
  await fc.assert(property, { seed: 6, numRuns: 25 });
});

test('a run that catches LimitExceededError sends no request, runs no tool, and still rejects', async () => {
  const { sendChat, exchanges } = createScriptedClient();
  let refundCount = 0;
  const refund = tool('refund', async () => (refundCount += 1), { sideEffect: true });
  const run = agent('stubborn', { limits: { modelCalls: 1 } }, async () => {
    await createLoop(5, () => sendChat().catch(() => {}))();
    await refund().catch(() => {});
    return 'made-up answer';
  });
  await expect(run).rejects.toMatchObject({ limit: 'modelCalls' });
  expect([exchanges.length, refundCount, telemetry.getEvents('spanglass.audit').length]).toEqual([
    1, 0, 0,
  ]);
});

test.each([
  ['withResponse()', (chat) => chat.create(REQUEST).withResponse()],
  ['asResponse()', (chat) => chat.create(REQUEST).asResponse()],
  ['parse()', (chat) => chat.parse(REQUEST)],
  ['stream()', (chat) => chat.stream(REQUEST).finalContent()],
])('the modelCalls limit rejects %s', async (_, callHelper) => {
  const { client, exchanges } = createScriptedClient();
  await expect(
    agent('a', { limits: { modelCalls: 0 } }, async () => callHelper(client.chat.completions)),
  ).rejects.toBeInstanceOf(LimitExceededError);
  expect(exchanges).toEqual([]);
});

test('repeatedToolCalls ignores argument key order, and allows pagination', async () => {
  let callCount = 0;
  const search = tool('search', async () => (callCount += 1));
  const limits = { repeatedToolCalls: 3 };
  await agent(
    'pager',
    { limits },
    createLoop(10, (page) => search({ query: 'a', page })),
  );
  callCount = 0;
  const searchLoop = createLoop(10, (iteration) =>
    search(iteration % 2 ? { query: 'a', in: { x: 1, y: 2 } } : { in: { y: 2, x: 1 }, query: 'a' }),
  );
  await expect(agent('looper', { limits }, searchLoop)).rejects.toMatchObject({
    limit: 'repeatedToolCalls',
    tool: 'search',
  });
  expect(callCount).toBe(3);
  expect(telemetry.getSpans('execute_tool').at(-1).attributes['spanglass.tool.status']).toBe(
    'skipped',
  );
});

test('durationMs fires the signal and stops a run that hangs', async () => {
  const { sendChat, exchanges } = createScriptedClient();
  let lateCallPromise;
  const run = agent('slow', { limits: { durationMs: 20 } }, async ({ signal }) => {
    await once(signal, 'abort');
    lateCallPromise = sendChat().catch((error) => error);
    await new Promise(() => {});
  });
  await expect(run).rejects.toMatchObject({ limit: 'durationMs' });
  await expect(lateCallPromise).resolves.toBeInstanceOf(LimitExceededError);
  expect([exchanges.length, getOutcomesByAgent()]).toEqual([0, { slow: 'limited' }]);
});

test('warns about limits when no context manager is registered', () => {
  context.disable();
  agent('unregistered', { limits: { modelCalls: 1 } }, () => {});
  expect(telemetry.warnings).toEqual([expect.stringContaining('Limits cannot count')]);
});

test("nested agents count toward their parents' limits, and other runs are unaffected", async () => {
  const { sendChat, exchanges } = createScriptedClient();
  const leadRunPromise = agent('lead', { limits: { modelCalls: 3 } }, async () => {
    await agent(
      'first',
      createLoop(2, () => sendChat()),
    );
    await agent(
      'second',
      createLoop(2, () => sendChat()),
    );
  });
  await Promise.allSettled([
    leadRunPromise,
    agent(
      'other',
      createLoop(5, () => sendChat()),
    ),
  ]);
  expect(exchanges).toHaveLength(8);
  expect(getOutcomesByAgent()).toEqual({
    lead: 'limited',
    first: 'ok',
    second: 'limited',
    other: 'ok',
  });
});

test("a parent may recover from its child's limit", async () => {
  const { sendChat } = createScriptedClient();
  await agent('lead', async () => {
    await agent(
      'child',
      { limits: { modelCalls: 1 } },
      createLoop(2, () => sendChat()),
    ).catch(() => {});
    await sendChat();
  });
  expect(getOutcomesByAgent()).toEqual({ lead: 'ok', child: 'limited' });
});

test.each([
  ['any', undefined, 2],
  ['named', undefined, 4],
  ['named', { modelCalls: 6 }, 6],
  ['named', { modelCalls: null }, 10],
  ['named', { modelCalls: undefined, tokens: 1e9 }, 4],
])('settings are defaults: agent %s with %j makes %i calls', async (name, limits, callCount) => {
  configure({ limits: { modelCalls: 2 }, agents: { named: { limits: { modelCalls: 4 } } } });
  const { sendChat, exchanges } = createScriptedClient();
  await agent(
    name,
    { limits },
    createLoop(10, () => sendChat()),
  ).catch(() => {});
  expect(exchanges).toHaveLength(callCount);
});

test('global limits apply to runTools()', async () => {
  configure({ limits: { repeatedToolCalls: 2 } });
  const { client, exchanges } = createScriptedClient({ toolCalls: [{ name: 'wait' }] });
  const tools = [
    { type: 'function', function: { name: 'wait', parameters: {}, function: () => 'not yet' } },
  ];
  await expect(client.chat.completions.runTools({ ...REQUEST, tools }).done()).rejects.toThrow(
    'repeatedToolCalls',
  );
  expect([exchanges.length, getOutcomesByAgent()]).toEqual([3, { runTools: 'limited' }]);
});

test('warnOnly records an exceeded limit without stopping the run', async () => {
  const { sendChat } = createScriptedClient();
  await expect(
    agent(
      'watched',
      { limits: { modelCalls: 2, warnOnly: true } },
      createLoop(5, () => sendChat()),
    ),
  ).resolves.toBe('done');
  expect(telemetry.getOnlySpan('invoke_agent').attributes).toMatchObject({
    'spanglass.run.outcome': 'ok',
    'spanglass.limit.name': 'modelCalls',
    'spanglass.limit.warned': true,
  });
  expect(telemetry.warnings).toEqual([expect.stringContaining('warnOnly')]);
});

test('warns once for each limit whose cost or tokens are unknown', async () => {
  const { sendChat, streamChat } = createScriptedClient();
  await agent(
    'unpriced',
    { limits: { costUsd: 1 } },
    createLoop(2, () => sendChat({ model: 'home-made' })),
  );
  await agent('no usage', { limits: { tokens: 1 } }, async () =>
    readAll(await streamChat({ stream_options: { include_usage: false } })),
  );
  expect(
    telemetry
      .getSpans('invoke_agent')
      .map(({ attributes }) => attributes['spanglass.limit.uncounted']),
  ).toEqual([['costUsd'], ['tokens']]);
  expect(telemetry.warnings).toEqual([
    expect.stringMatching(/costUsd.*home-made.*prices/),
    expect.stringMatching(/tokens.*includeStreamUsage/),
  ]);
});

test.each([
  [{ token: 5 }, 'limits.token of agent "a" is not a limit'],
  [{ tokens: '5' }, 'must be a number'],
  [{ tokens: Number.NaN }, 'must be a number'],
  [{ costUsd: -1 }, 'must be a number'],
])('throws a descriptive error for the limits %j', (limits, message) => {
  expect(() => agent('a', { limits }, () => {})).toThrow(message);
});

test('records token marks for uncached tokens before the run ends', async () => {
  const { sendChat } = createScriptedClient({
    usage: { input: 10_000, cacheRead: 4000, output: 1000 },
  });
  await agent('looper', async () => {
    await createLoop(3, () => sendChat())();
    const tokenMarkPoints = await telemetry.getPoints('spanglass.run.token_marks');
    expect(
      tokenMarkPoints.map(({ attributes, value }) => [
        attributes['spanglass.run.token_mark'],
        value,
      ]),
    ).toEqual([
      [5000, 1],
      [10_000, 1],
      [20_000, 1],
    ]);
  });
});

test('onQuotaLow calls its listeners, and a listener error does not fail the call', async () => {
  const createQuotaTurn = (remaining) => ({
    headers: { 'x-ratelimit-limit-tokens': '1000', 'x-ratelimit-remaining-tokens': remaining },
  });
  const { sendChat } = createScriptedClient([
    createQuotaTurn('100'),
    createQuotaTurn('99'),
    createQuotaTurn('0'),
  ]);
  const quotaEvents = [];
  const unsubscribeFunctions = [
    onQuotaLow((quota) => quotaEvents.push(quota)),
    onQuotaLow(() => JSON.parse('')),
  ];
  await createLoop(2, () => sendChat())();
  for (const unsubscribe of unsubscribeFunctions) unsubscribe();
  await sendChat();
  expect(quotaEvents).toEqual([
    {
      provider: 'openai',
      host: 'api.openai.com',
      model: 'gpt-4o-mini',
      kind: 'tokens',
      remaining: 99,
      limit: 1000,
    },
  ]);
  expect(telemetry.warnings).toEqual([expect.stringContaining('listener threw')]);
});
