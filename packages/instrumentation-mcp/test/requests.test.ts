import { describe, expect, test } from '@jest/globals';
import { context, ROOT_CONTEXT, SpanKind, SpanStatusCode } from '@opentelemetry/api';
import { agent, configure, enabledInstrumentors, tool } from '@spanglass/core';
import { Attr, EventName, Metric } from '@spanglass/semconv';
import {
  parseContent,
  isChildOf,
  captureBehavior,
  waitUntil,
  useTelemetry,
} from '@spanglass/test-utils';
import { connectClient, createTextResult, SDK_VERSIONS } from './helpers/sdk-versions.ts';

const telemetry = useTelemetry();
const TOOL_CALL_SPAN_NAME = 'tools/call track-parcel';

const getSpansByName = (name) => telemetry.spans.filter((span) => span.name === name);
const findSpanByKind = (kind, name = TOOL_CALL_SPAN_NAME) =>
  getSpansByName(name).find((span) => span.kind === kind);
const waitForever = () => new Promise(() => {});

describe.each(SDK_VERSIONS)('version $version', (sdk) => {
  test('a tool call has a client span and a server span, and is counted once', async () => {
    const { trackParcel } = await connectClient(sdk);
    await agent('support', () => trackParcel());
    const [clientSpan, serverSpan] = [
      findSpanByKind(SpanKind.CLIENT),
      findSpanByKind(SpanKind.SERVER),
    ];
    expect(isChildOf(serverSpan, clientSpan)).toBe(true);
    expect(telemetry.getOnlySpan('execute_tool')).toBe(clientSpan);
    for (const { attributes } of [clientSpan, serverSpan]) {
      expect(attributes).toMatchObject({
        [Attr.mcpMethod]: 'tools/call',
        [Attr.toolName]: 'track-parcel',
        [Attr.toolStatus]: 'completed',
        [Attr.jsonRpcRequestId]: '1',
        [Attr.mcpProtocolVersion]: expect.stringMatching(/^20\d\d-/),
      });
    }
    expect(await telemetry.getTotal(Metric.toolCalls.name)).toBe(1);
    expect(telemetry.getOnlySpan('invoke_agent').attributes[Attr.runToolCalls]).toBe(1);
    for (const { name } of [Metric.mcpClientDuration, Metric.mcpServerDuration])
      expect(
        (await telemetry.getPoints(name)).map(({ attributes }) => attributes[Attr.mcpMethod]),
      ).toEqual(['initialize', 'tools/call']);
    expect(await telemetry.getExportedText()).not.toContain('canary');
  });

  test.each(['track-parcel', 'depot__track_parcel'])(
    'adds MCP attributes to the open span of tool %s',
    async (name) => {
      const { trackParcel } = await connectClient(sdk);
      await tool(name, () => trackParcel())();
      const span = telemetry.getOnlySpan('execute_tool');
      expect([span.name, span.attributes[Attr.mcpMethod]]).toEqual([
        `execute_tool ${name}`,
        'tools/call',
      ]);
      expect(
        getSpansByName(TOOL_CALL_SPAN_NAME).map((serverSpan) => isChildOf(serverSpan, span)),
      ).toEqual([true]);
    },
  );

  test('records an MCP call inside a different tool as a child span', async () => {
    const { trackParcel } = await connectClient(sdk);
    await tool('investigate', () => trackParcel())();
    expect(
      isChildOf(findSpanByKind(SpanKind.CLIENT), telemetry.getOnlySpan('execute_tool investigate')),
    ).toBe(true);
  });

  test('tool() in a handler reuses the server span and emits an audit event', async () => {
    const { trackParcel } = await connectClient(
      sdk,
      tool('track-parcel', () => createTextResult('Done'), { sideEffect: true }),
    );
    await trackParcel();
    expect(telemetry.getSpans('execute_tool')).toHaveLength(1);
    expect(telemetry.getEvents(EventName.audit)).toHaveLength(1);
  });

  test('the server counts a tool call that has no valid traceparent', async () => {
    const { client, transport } = await connectClient(sdk);
    client.onerror = () => {};
    const params = { name: 'track-parcel', arguments: { id: '7' }, _meta: { traceparent: 7 } };
    await context.with(ROOT_CONTEXT, () =>
      transport.send({ jsonrpc: '2.0', id: 90, method: 'tools/call', params }),
    );
    await waitUntil(() => getSpansByName(TOOL_CALL_SPAN_NAME).length > 0);
    expect(telemetry.getOnlySpan('execute_tool').kind).toBe(SpanKind.SERVER);
  });

  test('propagates the trace context and the run id, but not the user id', async () => {
    let meta;
    const { trackParcel } = await connectClient(
      sdk,
      (_, extra) => ((meta = (extra.mcpReq ?? extra)._meta), createTextResult('')),
    );
    await agent('support', { userId: 'user-7', conversationId: 'talk-7' }, () => trackParcel());
    const runId = telemetry.getOnlySpan('invoke_agent').attributes[Attr.runId];
    expect(meta).toEqual({
      traceparent: expect.any(String),
      baggage: `${Attr.runId}=${String(runId)}`,
    });
    expect(findSpanByKind(SpanKind.CLIENT).attributes[Attr.toolResultEmpty]).toBe(true);
  });

  test('an isError result is a failure on both sides, and is still returned', async () => {
    const { trackParcel } = await connectClient(sdk, () => ({
      ...createTextResult('No canary'),
      isError: true,
    }));
    expect(await trackParcel()).toMatchObject({ isError: true });
    expect(
      getSpansByName(TOOL_CALL_SPAN_NAME).map(({ attributes }) => [
        attributes[Attr.errorType],
        attributes[Attr.toolStatus],
      ]),
    ).toEqual([
      ['tool_error', 'failed'],
      ['tool_error', 'failed'],
    ]);
    expect(await telemetry.getExportedText()).not.toContain('canary');
  });

  test('does not export the name of an unknown tool', async () => {
    const { client } = await connectClient(sdk);
    const name = `track_Ann_Smith_${sdk.version}`;
    await agent('support', () => Promise.allSettled([client.callTool({ name, arguments: {} })]));
    expect(getSpansByName('tools/call _UNKNOWN')).toHaveLength(2);
    expect(await telemetry.getExportedText()).not.toContain('Smith');
  });

  test('a JSON-RPC error has its code, and reaches the caller unchanged', async () => {
    const { client } = await connectClient(sdk);
    const tracedResult = await captureBehavior(() => client.getPrompt({ name: 'missing' }));
    enabledInstrumentors.clear();
    expect(await captureBehavior(() => client.getPrompt({ name: 'missing' }))).toEqual(
      tracedResult,
    );
    const expected = {
      [Attr.errorType]: '-32602',
      [Attr.rpcStatusCode]: '-32602',
      [Attr.promptName]: '_UNKNOWN',
    };
    expect(getSpansByName('prompts/get _UNKNOWN')).toMatchObject([
      { attributes: expected },
      { attributes: expected },
    ]);
  });

  test('a timeout sets the status timed_out and ends the server span', async () => {
    const { trackParcel } = await connectClient(sdk, waitForever);
    await expect(trackParcel({ timeout: 20 })).rejects.toThrow(/timed out/);
    await waitUntil(() => getSpansByName(TOOL_CALL_SPAN_NAME).length === 2);
    expect(findSpanByKind(SpanKind.CLIENT).attributes[Attr.toolStatus]).toBe('timed_out');
  });

  test("a caller's abort cancels the run without an error status", async () => {
    const controller = new AbortController();
    const { trackParcel } = await connectClient(sdk, () => (controller.abort(), waitForever()));
    await expect(
      agent('support', () => trackParcel({ signal: controller.signal })),
    ).rejects.toThrow(/abort/i);
    await waitUntil(() => telemetry.spans.length === telemetry.startedSpanCount);
    expect(telemetry.getOnlySpan('invoke_agent').attributes[Attr.runOutcome]).toBe('cancelled');
    expect(telemetry.spans.filter(({ status }) => status.code === SpanStatusCode.ERROR)).toEqual(
      [],
    );
  });

  test('a closed connection ends both spans', async () => {
    const { trackParcel, transport } = await connectClient(
      sdk,
      () => (void transport.close(), waitForever()),
    );
    await expect(trackParcel()).rejects.toThrow(/closed/);
    expect(findSpanByKind(SpanKind.CLIENT).attributes[Attr.toolStatus]).toBe('failed');
    expect(telemetry.spans).toHaveLength(telemetry.startedSpanCount);
  });

  test('the repeatedToolCalls limit rejects a call before it is sent', async () => {
    let callCount = 0;
    const { trackParcel } = await connectClient(sdk, () =>
      createTextResult(String((callCount += 1))),
    );
    const runPromise = agent('looper', { limits: { repeatedToolCalls: 3 } }, async () => {
      for (let iteration = 0; iteration < 9; iteration += 1) await trackParcel();
    });
    await expect(runPromise).rejects.toMatchObject({ limit: 'repeatedToolCalls' });
    expect(callCount).toBe(3);
  });

  test('records 50 concurrent calls in separate traces with matching results', async () => {
    configure({ content: { mode: 'SPAN_ONLY' } });
    const { trackParcel } = await connectClient(
      sdk,
      ({ id }) => new Promise((resolve) => setTimeout(resolve, 50 - id, createTextResult(id))),
    );
    await Promise.all(
      Array.from({ length: 50 }, (_, id) => trackParcel(undefined, { id: String(id) })),
    );
    expect(
      new Set(getSpansByName(TOOL_CALL_SPAN_NAME).map((span) => span.spanContext().traceId)).size,
    ).toBe(50);
    for (const span of getSpansByName(TOOL_CALL_SPAN_NAME))
      expect(parseContent(span, Attr.toolResult)).toBe(parseContent(span, Attr.toolArguments).id);
  });

  test('records a resource URI only with content capture, and no span for ping', async () => {
    const { client } = await connectClient(sdk);
    await client.ping();
    await client.readResource({ uri: 'file:///canary-label' });
    expect(await telemetry.getExportedText()).not.toMatch(/canary|ping/);
    configure({ content: { mode: 'SPAN_ONLY' } });
    await client.readResource({ uri: 'file:///canary-label' });
    expect(telemetry.spans.at(-1).attributes[Attr.mcpResourceUri]).toBe('file:///canary-label');
  });
});
