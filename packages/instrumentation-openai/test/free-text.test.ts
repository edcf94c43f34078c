// Text from a model or a user must not be exported in metadata attributes.
import { describe, expect, test } from '@jest/globals';
import { agent, configure, tool } from '@spanglass/core';
import { Attr, Metric } from '@spanglass/semconv';
import { useTelemetry } from '@spanglass/test-utils';
import { createScriptedClient } from './helpers/scripted-client.ts';

const telemetry = useTelemetry();
const parameters = { type: 'object', properties: { id: { type: 'string' } } };
const tools = [{ type: 'function', function: { name: 'look_up', parameters } }];

test('records stop sequences only with content capture, and redacts them', async () => {
  const request = { stop: ['Ann Smith:', 'ann@example.com'] };
  await createScriptedClient().sendChat(request);
  expect(await telemetry.getExportedText()).not.toContain('Ann Smith');
  configure({ content: { mode: 'SPAN_ONLY' } });
  await createScriptedClient().sendChat(request);
  expect(telemetry.spans[1]!.attributes[Attr.requestStopSequences]).toEqual([
    'Ann Smith:',
    expect.stringMatching(/^\[EMAIL_/),
  ]);
});

describe("a tool name that is not in the request's tools", () => {
  test.each([
    ['look_up Ann Smith', tools],
    ['look_up_Ann_Smith', tools],
    ['call Ann Smith', undefined],
  ])('%s is replaced on spans, in totals and in metrics', async (name, requestTools) => {
    const { sendChat } = createScriptedClient({
      toolCalls: [{ name, arguments: { AnnSmith: 1 } }],
    });
    await agent('clinic', async () => {
      await sendChat({ tools: requestTools });
      tool(name, () => 'no such function', { sideEffect: true })({ AnnSmith: 1 });
    });
    expect(await telemetry.getExportedText()).not.toContain('Smith');
    expect(telemetry.getOnlySpan('chat').attributes[Attr.requestedTools]).toEqual(['_UNKNOWN']);
    expect(telemetry.getOnlySpan('execute_tool').name).toBe('execute_tool _UNKNOWN');
    expect(
      JSON.parse(telemetry.getOnlySpan('invoke_agent').attributes[Attr.runTools] as string),
    ).toEqual([{ name: '_UNKNOWN', status: 'completed', count: 1 }]);
    expect(await telemetry.getTotal(Metric.toolCalls.name)).toBe(1);
  });

  test('is exported if the application declared it with tool()', async () => {
    const refund = tool('refund', () => 'done');
    await createScriptedClient({ toolCalls: [{ name: 'refund' }] }).sendChat({ tools });
    refund();
    expect(telemetry.getOnlySpan('chat').attributes[Attr.requestedTools]).toEqual(['refund']);
    expect(telemetry.getOnlySpan('execute_tool').name).toBe('execute_tool refund');
  });
});

test("records no hash for an argument name that is not in the tool's schema", async () => {
  process.env.SPANGLASS_HASH_KEY = 'test-key';
  configure();
  const toolArguments = { id: '7', AnnSmith: true };
  await agent('clinic', async () => {
    await createScriptedClient({
      toolCalls: [{ name: 'look_up', arguments: toolArguments }],
    }).sendChat({
      tools,
    });
    tool('look_up', (input: object) => input)(toolArguments);
  });
  const hashes = telemetry.getOnlySpan('execute_tool').attributes[
    Attr.toolArgumentHashes
  ] as string;
  expect(Object.keys(JSON.parse(hashes))).toEqual(['id']);
});
