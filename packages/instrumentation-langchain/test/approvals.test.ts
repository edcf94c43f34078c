import { beforeEach, describe, expect, test } from '@jest/globals';
import { Command, MemorySaver, MessagesAnnotation, START, StateGraph } from '@langchain/langgraph';
import { Attr } from '@spanglass/semconv';
import {
  getErrorSpanNames,
  createMemoryProvider,
  getRunOutcomes,
  enableOnly,
  useTelemetry,
} from '@spanglass/test-utils';
import { createAgent, humanInTheLoopMiddleware } from 'langchain';
import { createChatModel, ALL_INSTRUMENTORS, createWeatherTool } from './helpers/forecaster.ts';

const telemetry = useTelemetry();
const input = { messages: [['user', 'Oslo?']] };
const threadConfig = { configurable: { thread_id: 'thread-1' } };

beforeEach(() => enableOnly(ALL_INSTRUMENTORS));

const createCall = (city) => ({ id: `call-${city}`, name: 'weather', arguments: { city } });
const listToolStatuses = () =>
  telemetry
    .getSpans('execute_tool')
    .map(({ attributes }) => [attributes[Attr.toolCallId], attributes[Attr.toolStatus]].join(' '));

function createForecaster(cities, options, checkpointer) {
  const { fetch } = createMemoryProvider([
    { toolCalls: cities.map(createCall) },
    { text: 'Done.' },
  ]);
  const weather = { allowedDecisions: ['approve', 'edit', 'reject', 'respond'] };
  return createAgent({
    model: createChatModel({ url: 'https://llm.test', fetch }),
    tools: [createWeatherTool({})],
    middleware: [humanInTheLoopMiddleware({ interruptOn: { weather }, ...options })],
    checkpointer,
  });
}

describe.each(['batched', 'per_call'])('interruptMode %s', (interruptMode) => {
  const action = { name: 'weather', args: { city: 'Bergen' } };
  const createResume = (decision) =>
    new Command({ resume: interruptMode === 'batched' ? { decisions: [decision] } : decision });

  test.each([
    ['approve', {}, 'completed'],
    [
      'edit',
      { [interruptMode === 'batched' ? 'editedAction' : 'edited_action']: action },
      'completed',
    ],
    ['reject', {}, 'skipped'],
    ['respond', { message: 'It rains.' }, 'skipped'],
  ])('a call is pending until the decision to %s', async (type, fields, expectedStatus) => {
    const forecaster = createForecaster(['Oslo'], { interruptMode }, new MemorySaver());
    await forecaster.invoke(input, threadConfig);
    await forecaster.invoke(createResume({ type, ...fields }), threadConfig);
    await forecaster.invoke(input, threadConfig);
    expect(listToolStatuses()).toEqual(['call-Oslo pending', `call-Oslo ${expectedStatus}`]);
    expect([getRunOutcomes(telemetry), getErrorSpanNames(telemetry)]).toEqual([
      ['paused', 'ok', 'ok'],
      [],
    ]);
  });

  test('a call in a streamed subgraph is recorded once', async () => {
    const graph = new StateGraph(MessagesAnnotation)
      .addNode('inner', createForecaster(['Oslo'], { interruptMode }).graph)
      .addEdge(START, 'inner')
      .compile({ checkpointer: new MemorySaver() });
    await Array.fromAsync(await graph.stream(input, threadConfig));
    await Array.fromAsync(await graph.stream(createResume({ type: 'reject' }), threadConfig));
    expect(listToolStatuses()).toEqual(['call-Oslo pending', 'call-Oslo skipped']);
  });
});

test('each parallel tool call has the status of its approval decision', async () => {
  const forecaster = createForecaster(['Oslo', 'Rome'], {}, new MemorySaver());
  await forecaster.invoke(input, threadConfig);
  const decisions = [{ type: 'approve' }, { type: 'reject' }];
  await forecaster.invoke(new Command({ resume: { decisions } }), threadConfig);
  expect(listToolStatuses()).toEqual([
    'call-Oslo pending',
    'call-Rome pending',
    'call-Rome skipped',
    'call-Oslo completed',
  ]);
});
