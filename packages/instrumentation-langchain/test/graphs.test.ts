import { setTimeout as sleep } from 'node:timers/promises';
import { beforeEach, expect, test } from '@jest/globals';
import {
  Command,
  entrypoint,
  interrupt,
  MemorySaver,
  MessagesAnnotation,
  START,
  StateGraph,
  task,
} from '@langchain/langgraph';
import { createReactAgent } from '@langchain/langgraph/prebuilt';
import { trace } from '@opentelemetry/api';
import { agent, configure, LimitExceededError, tool } from '@spanglass/core';
import { Attr } from '@spanglass/semconv';
import {
  getErrorSpanNames,
  FORECAST,
  getRunOutcomes,
  getSpanPaths,
  enableOnly,
  TOOL_LOOP,
  waitUntil,
  useProviders,
  useTelemetry,
} from '@spanglass/test-utils';
import { createAgent, humanInTheLoopMiddleware } from 'langchain';
import { createChatModel, ALL_INSTRUMENTORS, createWeatherTool } from './helpers/forecaster.ts';

const telemetry = useTelemetry();
const startTestProvider = useProviders();
const input = { messages: [['user', 'Oslo?']] };
const threadConfig = { configurable: { thread_id: 'thread-1' } };
const recordApplicationSpan = (name) => trace.getTracer('app').startSpan(name).end();

beforeEach(() => enableOnly(ALL_INSTRUMENTORS));

/** Creates a graph whose `nodes` run in parallel. */
function createParallelGraph(nodes, options, nodeOptions) {
  const graph = new StateGraph(MessagesAnnotation);
  for (const [name, node] of Object.entries(nodes))
    graph.addNode(name, node, nodeOptions).addEdge(START, name);
  return graph.compile(options);
}

test('records a graph as a run, with application spans as children of their node spans', async () => {
  const model = createChatModel(await startTestProvider({ text: FORECAST }));
  const inner = createParallelGraph(
    { ask: async ({ messages }) => ({ messages: await model.invoke(messages) }) },
    { name: 'research' },
  );
  const runSlowNode = async () => recordApplicationSpan(await sleep(5, 'late'));
  await createParallelGraph({
    slow: runSlowNode,
    quick: () => recordApplicationSpan('early'),
    inner,
  }).invoke(input, threadConfig);
  expect(
    getSpanPaths(telemetry)
      .map((path) => path.replace('invoke_workflow LangGraph', ''))
      .toSorted(),
  ).toEqual([
    '',
    ' > node inner',
    ' > node inner > invoke_workflow research',
    ' > node inner > invoke_workflow research > node ask',
    ' > node inner > invoke_workflow research > node ask > chat scripted',
    ' > node quick',
    ' > node quick > early',
    ' > node slow',
    ' > node slow > late',
  ]);
  expect(telemetry.getOnlySpan('invoke_workflow LangGraph').attributes).toMatchObject({
    [Attr.runOutcome]: 'ok',
    [Attr.runInputTokens]: 12,
    [Attr.conversationId]: 'thread-1',
  });
});

test('an unnamed graph inside agent() keeps the name of that agent', async () => {
  const llm = createChatModel(await startTestProvider(TOOL_LOOP));
  await agent('desk', () =>
    createReactAgent({ llm, tools: [createWeatherTool({})] }).invoke(input),
  );
  expect(getSpanPaths(telemetry)).toContain(
    'invoke_agent desk > LangGraph > node tools > execute_tool weather',
  );
  expect(new Set(telemetry.spans.map(({ attributes }) => attributes[Attr.agentName]))).toEqual(
    new Set(['desk']),
  );
});

test('records the tasks of an entry point as node spans', async () => {
  const step = task('step', async (name) => recordApplicationSpan(name));
  await entrypoint('flow', () => Promise.all([step('one'), step('two')])).invoke({});
  expect(getSpanPaths(telemetry).filter((path) => !/(flow|step)$/.test(path))).toEqual([
    'invoke_workflow flow > node flow > node step > one',
    'invoke_workflow flow > node flow > node step > two',
  ]);
});

test.each([
  ['a tool', (toolFunction) => toolFunction],
  ['tool() in a tool', (toolFunction) => tool('weather', toolFunction)],
])('interrupt() in %s pauses the run without an error', async (_description, wrapTool) => {
  const tools = [createWeatherTool({ weather: wrapTool(() => interrupt('May I?')) })];
  const forecaster = createAgent({
    model: createChatModel(await startTestProvider(TOOL_LOOP)),
    tools,
    checkpointer: new MemorySaver(),
  });
  await agent('desk', () => forecaster.invoke(input, threadConfig));
  await forecaster.invoke(new Command({ resume: 'sunny' }), threadConfig);
  expect([getRunOutcomes(telemetry), getErrorSpanNames(telemetry)]).toEqual([['paused', 'ok'], []]);
  expect(
    telemetry.getSpans('execute_tool').map(({ attributes }) => attributes[Attr.toolStatus]),
  ).toEqual(['pending', 'completed']);
});

test.each([
  [
    'a subgraph',
    (checkpointer) =>
      createParallelGraph(
        { inner: createParallelGraph({ ask: () => interrupt('?') }, { name: 'inner' }) },
        { checkpointer },
      ),
  ],
  [
    'a breakpoint',
    (checkpointer) =>
      createParallelGraph({ act: () => ({}) }, { checkpointer, interruptBefore: ['act'] }),
  ],
  [
    'the approval middleware',
    async (checkpointer) => {
      const middleware = [humanInTheLoopMiddleware({ interruptOn: { weather: true } })];
      return createAgent({
        model: createChatModel(await startTestProvider(TOOL_LOOP)),
        tools: [createWeatherTool({})],
        middleware,
        checkpointer,
      });
    },
  ],
])('%s pauses a stream', async (_description, createGraph) => {
  await Array.fromAsync(await (await createGraph(new MemorySaver())).stream(input, threadConfig));
  expect([getRunOutcomes(telemetry), getErrorSpanNames(telemetry)]).toEqual([['paused'], []]);
});

test('does not record a command to the parent graph as an error', async () => {
  const inner = createParallelGraph(
    { leave: () => new Command({ graph: Command.PARENT, update: { messages: [] } }) },
    { name: 'inner' },
  );
  await createParallelGraph({ inner }).invoke(input);
  expect([getRunOutcomes(telemetry), getErrorSpanNames(telemetry)]).toEqual([['ok'], []]);
});

test('a node that throws fails the run, and its sibling is cancelled', async () => {
  const graph = createParallelGraph({
    waits: (_state, { signal }) => sleep(60_000, {}, { signal }),
    fails: () => Promise.reject(new RangeError('No.')),
  });
  await expect(graph.invoke(input)).rejects.toThrow('No.');
  await waitUntil(() => getRunOutcomes(telemetry).length > 0);
  expect(getErrorSpanNames(telemetry)).toEqual(['node fails', 'invoke_workflow LangGraph']);
  expect(telemetry.getOnlySpan('invoke_workflow').attributes[Attr.errorType]).toBe('RangeError');
});

test('each attempt of a retried node has a span, and the run is ok', async () => {
  let attemptCount = 0;
  const runFlakyNode = () => ((attemptCount += 1) < 2 ? Promise.reject(new Error('Again.')) : {});
  await createParallelGraph(
    { flaky: runFlakyNode },
    {},
    { retryPolicy: { initialInterval: 1, jitter: false, logWarning: false } },
  ).invoke(input);
  expect(telemetry.spans.map(({ name, status }) => [name, status.code])).toEqual([
    ['node flaky', 2],
    ['node flaky', 0],
    ['invoke_workflow LangGraph', 0],
  ]);
});

test.each(['getTuple', 'put'])(
  "fails the run when the checkpointer's %s rejects",
  async (method) => {
    const checkpointer = Object.assign(new MemorySaver(), {
      [method]: () => Promise.reject(new Error('Disk.')),
    });
    await expect(
      createParallelGraph({ act: () => ({}) }, { checkpointer }).invoke(input, threadConfig),
    ).rejects.toThrow('Disk.');
    expect(getRunOutcomes(telemetry)).toEqual(['failed']);
  },
);

test('records a complete run for an unread graph stream that exceeds unreadTimeoutMs', async () => {
  configure({ unreadTimeoutMs: 20 });
  const model = createChatModel(await startTestProvider({ text: FORECAST }));
  await createParallelGraph({
    slow: async () => ({ messages: await model.invoke(await sleep(150, 'Oslo?')) }),
  }).stream(input, { streamMode: 'values' });
  await waitUntil(() => getRunOutcomes(telemetry).length > 0);
  expect(telemetry.getOnlySpan('invoke_workflow').attributes[Attr.runInputTokens]).toBe(12);
});

test.each([
  ['v2', ALL_INSTRUMENTORS],
  ['v3', ALL_INSTRUMENTORS],
  ['v3', ['langchain']],
])('streamEvents %s with %j counts each call once', async (version, instrumentors) => {
  enableOnly(instrumentors);
  const forecaster = createAgent({
    model: createChatModel(await startTestProvider(TOOL_LOOP)),
    tools: [createWeatherTool({})],
  });
  await Array.fromAsync(await forecaster.streamEvents(input, { version }));
  expect(telemetry.getOnlySpan('invoke_agent').attributes).toMatchObject({
    [Attr.runInputTokens]: 540,
    [Attr.runOutputTokens]: 40,
    [Attr.runModelCalls]: 2,
    [Attr.runTools]: '[{"name":"weather","status":"completed","count":1}]',
    [Attr.runAnswerEmpty]: false,
  });
});

test('a cycle with retries and fallbacks that catches LimitExceededError sends no further request', async () => {
  configure({ limits: { modelCalls: 2 } });
  const provider = await startTestProvider({ text: FORECAST });
  const model = createChatModel(provider)
    .withRetry({ stopAfterAttempt: 1 })
    .withFallbacks([createChatModel(provider)]);
  const runReflectNode = () =>
    model.invoke('Again.').then(
      () => ({}),
      () => ({}),
    );
  const graph = new StateGraph(MessagesAnnotation)
    .addNode('reflect', runReflectNode)
    .addEdge(START, 'reflect')
    .addEdge('reflect', 'reflect');
  await expect(graph.compile().invoke(input, { recursionLimit: 1000 })).rejects.toBeInstanceOf(
    LimitExceededError,
  );
  expect(provider.exchanges).toHaveLength(2);
  expect(telemetry.spans.filter(({ name }) => name === 'node reflect')).toHaveLength(3);
  expect(getRunOutcomes(telemetry)).toEqual(['limited']);
});
