import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { agent, configure, tool } from '@spanglass/core';
import { Attr } from '@spanglass/semconv';
import { isChildOf, readAll, waitUntil, getSpanUsage, useTelemetry } from '@spanglass/test-utils';
import { MODEL, createScriptedClient } from './helpers/clients.ts';

const telemetry = useTelemetry();

const parameters = { type: 'OBJECT', properties: { id: { type: 'STRING' } }, required: ['id'] };

function createCallableTool(functions) {
  return {
    tool: async () => ({
      functionDeclarations: Object.keys(functions).map((name) => ({ name, parameters })),
    }),
    async callTool(calls) {
      const parts = [];
      for (const { name, args } of calls.filter((call) => call.name in functions))
        parts.push({ functionResponse: { name, response: await functions[name](args) } });
      return parts;
    },
  };
}

const createModelsWithToolCalls = (...calls) =>
  createScriptedClient([
    { toolCalls: calls.map(([name, id]) => ({ name, arguments: { id } })) },
    { text: 'Done' },
  ]).models;
const createToolRequest = (...tools) => ({ model: MODEL, contents: 'Go', config: { tools } });
const listToolSummaries = () =>
  telemetry
    .getSpans('execute_tool')
    .map(({ attributes }) => [
      attributes[Attr.toolName],
      attributes[Attr.toolStatus],
      attributes[Attr.toolArgumentsValid],
    ]);

test.each(['generateContent', 'generateContentStream'])(
  'records the tool loop of %s as one run',
  async (method) => {
    const result = await createModelsWithToolCalls(['track', '7'])[method](
      createToolRequest(createCallableTool({ track: () => ({ at: 'Oslo' }) })),
    );
    if (method.endsWith('Stream')) await readAll(result);
    const run = telemetry.getOnlySpan('invoke_agent');
    expect(telemetry.spans.filter((span) => isChildOf(span, run))).toHaveLength(3);
    expect(run.attributes).toMatchObject({
      [Attr.runOutcome]: 'ok',
      [Attr.runInputTokens]: 24,
      [Attr.runAnswerSize]: 4,
    });
    expect(JSON.parse(run.attributes[Attr.runTools])).toEqual([
      { name: 'track', status: 'completed', count: 1 },
    ]);
  },
);

test('records one span per parallel call, across callable tools and with a nested tool()', async () => {
  const track = tool('track', async () => ({ at: 'Oslo' }), { sideEffect: true });
  const tools = [
    createCallableTool({ track }),
    createCallableTool({ refund: () => ({ error: 'Too late' }) }),
  ];
  const models = createModelsWithToolCalls(['track', '7'], ['refund', 8], ['track', '9']);
  await agent('support', () => models.generateContent(createToolRequest(...tools)));
  expect(listToolSummaries()).toEqual([
    ['track', 'completed', true],
    ['track', 'completed', true],
    ['refund', 'failed', false],
  ]);
  expect(
    telemetry.getSpans('execute_tool').map(({ attributes }) => attributes[Attr.toolSideEffect]),
  ).toEqual([true, true, undefined]);
  expect(telemetry.getOnlySpan('invoke_agent').name).toBe('invoke_agent support');
});

test('a tool that throws fails its span and the run', async () => {
  const error = new RangeError('No such parcel');
  const request = createToolRequest(createCallableTool({ track: () => Promise.reject(error) }));
  await expect(createModelsWithToolCalls(['track', '7']).generateContent(request)).rejects.toBe(
    error,
  );
  expect(listToolSummaries()).toEqual([['track', 'failed', true]]);
  expect(telemetry.getOnlySpan('invoke_agent').attributes[Attr.runOutcome]).toBe('failed');
});

test("records a streamed turn's tokens when a tool runs longer than unreadTimeoutMs", async () => {
  configure({ unreadTimeoutMs: 400 });
  const request = createToolRequest(
    createCallableTool({ track: () => sleep(1200, { at: 'Oslo' }) }),
  );
  await readAll(await createModelsWithToolCalls(['track', '7']).generateContentStream(request));
  expect(telemetry.getSpans('generate_content').map((span) => getSpanUsage(span).output)).toEqual([
    5, 5,
  ]);
});

test("a streamed turn's duration excludes its tool call", async () => {
  const request = createToolRequest(createCallableTool({ track: () => sleep(50, { at: 'Oslo' }) }));
  await readAll(await createModelsWithToolCalls(['track', '7']).generateContentStream(request));
  const [turn] = telemetry.getSpans('generate_content');
  const toMs = ([seconds, nanoseconds]) => seconds * 1000 + nanoseconds / 1e6;
  expect(toMs(turn.endTime)).toBeLessThan(toMs(telemetry.getOnlySpan('execute_tool').endTime));
  expect(getSpanUsage(turn).output).toBe(5);
});

test('cancelling a stream ends its model call and its run', async () => {
  const stream = await createModelsWithToolCalls(['track', '7']).generateContentStream(
    createToolRequest(createCallableTool({ track: () => ({}) })),
  );
  await stream.next();
  await stream.return();
  await waitUntil(() => telemetry.spans.length === telemetry.startedSpanCount);
  expect(telemetry.getOnlySpan('invoke_agent').attributes[Attr.runOutcome]).toBe('cancelled');
});

test('the repeatedToolCalls limit rejects a call before its tool runs', async () => {
  let callCount = 0;
  const { models } = createScriptedClient({
    toolCalls: [{ name: 'track', arguments: { id: '7' } }],
  });
  const request = createToolRequest(
    createCallableTool({ track: () => ({ callCount: (callCount += 1) }) }),
  );
  const runPromise = agent('looper', { limits: { repeatedToolCalls: 3 } }, () =>
    models.generateContent(request),
  );
  await expect(runPromise).rejects.toMatchObject({ limit: 'repeatedToolCalls' });
  expect(callCount).toBe(3);
});

test("does not match a tool call that starts mid-stream against an earlier turn's request", async () => {
  const turns = ['7', '8'].map((id) => ({ toolCalls: [{ name: 'track', arguments: { id } }] }));
  const { models } = createScriptedClient([...turns, { text: 'Done' }]);
  await readAll(
    await models.generateContentStream(
      createToolRequest(createCallableTool({ track: () => ({}) })),
    ),
  );
  expect(
    telemetry.getSpans('execute_tool').map(({ attributes }) => attributes[Attr.toolArgumentsMatch]),
  ).toEqual([undefined, undefined]);
});
