// Conformance tests for the agent loop of each framework.
import { setTimeout as sleep } from 'node:timers/promises';
import { beforeEach, describe, expect, test } from '@jest/globals';
import { trace } from '@opentelemetry/api';
import { agent, configure, endOpenOperations, tool } from '@spanglass/core';
import { Attr, Metric } from '@spanglass/semconv';
import { captureBehavior } from '../conformance/observe.ts';
import {
  parseContent,
  isChildOf,
  type MemoryTelemetry,
  getSpanUsage,
} from '../memory-telemetry.ts';
import { createMemoryProvider } from '../provider/index.ts';
import { waitUntil } from '../run-program.ts';
import { describeWithSharedData, findSchemaViolations } from '../shared-data.ts';
import { describeLimits } from './describe-limits.ts';
import { LOOP_CASES } from './stream-cases.ts';
import {
  WEATHER_TOOL_TURN,
  getErrorSpanNames,
  FORECAST,
  type FrameworkSubject,
  getRunOutcomes,
  getSpanPaths,
  readText,
  enableOnly,
  TOOL_LOOP,
  useProviders,
} from './subject.ts';

const RUN_SPAN_NAME = 'invoke_agent forecaster';

async function waitUntilStable(read: () => unknown): Promise<void> {
  for (let lastSpan; lastSpan !== (lastSpan = read());) await sleep(60);
}

export function describeFramework(
  title: string,
  telemetry: MemoryTelemetry,
  subject: FrameworkSubject,
): void {
  describe(title, () => {
    const startLoopbackProvider = useProviders();
    const waitForAllSpans = (): Promise<void> =>
      waitUntil(
        () =>
          getRunOutcomes(telemetry).length > 0 &&
          telemetry.spans.length === telemetry.startedSpanCount,
        10_000,
      );
    beforeEach(() => enableOnly(subject.instrumentors));

    async function expectOneLoop(): Promise<void> {
      await waitForAllSpans();
      expect(telemetry.getSpans('chat').map(getSpanUsage)).toMatchObject([
        { input: 400, output: 30 },
        { input: 140, output: 10, cacheRead: 100 },
      ]);
      expect(telemetry.getOnlySpan('execute_tool').attributes).toMatchObject({
        [Attr.toolName]: 'weather',
        [Attr.toolCallId]: 'call_0_0',
        [Attr.toolStatus]: 'completed',
        [Attr.toolArgumentsMatch]: true,
        [Attr.toolArgumentsValid]: true,
      });
      const roots = telemetry.spans.filter((span) => !span.parentSpanContext);
      expect(roots.map(({ attributes }) => attributes)).toMatchObject([
        {
          [Attr.runOutcome]: 'ok',
          [Attr.runInputTokens]: 540,
          [Attr.runOutputTokens]: 40,
          [Attr.runModelCalls]: 2,
          [Attr.runTools]: JSON.stringify([{ name: 'weather', status: 'completed', count: 1 }]),
          [Attr.runAnswerEmpty]: false,
        },
      ]);
      expect(getSpanPaths(telemetry).filter((path) => !path.startsWith(roots[0]!.name))).toEqual(
        [],
      );
      expect(await telemetry.getTotal(Metric.inputTokens.name)).toBe(540);
      expect(await telemetry.getTotal(Metric.outputTokens.name)).toBe(40);
      expect(await telemetry.getTotal(Metric.toolCalls.name)).toBe(1);
      expect([getErrorSpanNames(telemetry), telemetry.warnings]).toEqual([[], []]);
    }

    test.each(['run', 'stream'])(
      '%s: the agent is a run, and its cost uses the rates of the host',
      async (method) => {
        const { url } = await startLoopbackProvider(TOOL_LOOP);
        configure({
          hosts: { [new URL(url).host]: 'groq' },
          prices: { 'groq/scripted': { input: 1, output: 2, cacheRead: 1 } },
        });
        expect(
          await (method === 'run' ? subject.run({ url }) : readText(subject, { url })),
        ).toContain(FORECAST);
        await expectOneLoop();
        expect(telemetry.getOnlySpan(RUN_SPAN_NAME).attributes[Attr.runCost]).toBe(0.00062);
        expect(telemetry.getSpans('chat')[1]?.attributes).toMatchObject({
          [Attr.providerName]: 'groq',
          [Attr.serverAddress]: '127.0.0.1',
          [Attr.agentName]: 'forecaster',
          [Attr.systemHash]: expect.any(String),
          [Attr.toolsHash]: expect.any(String),
          ...(method === 'stream' && { [Attr.timeToFirstChunk]: expect.any(Number) }),
        });
      },
    );

    test.each(['weather', 'lookUpWeather'])(
      'inside agent(), with tool(%j) in its tool, each call is counted once',
      async (name) => {
        const { url } = await startLoopbackProvider(TOOL_LOOP);
        const getWeather = tool(name, (_input: { city: string }) => 'sunny', { sideEffect: true });
        await agent('desk', { userId: 'u1' }, () => subject.run({ url, weather: getWeather }));
        await expectOneLoop();
        expect(telemetry.getOnlySpan('execute_tool').attributes).toMatchObject({
          [Attr.toolSideEffect]: true,
          [Attr.userId]: 'u1',
        });
      },
    );

    test('an agent() that returns the stream records its token usage', async () => {
      const { url } = await startLoopbackProvider(TOOL_LOOP);
      for await (const chunk of await agent('desk', () => subject.stream({ url })))
        expect(chunk).toBeDefined();
      await expectOneLoop();
    });

    test('a tool that throws has the status failed', async () => {
      const { url } = await startLoopbackProvider(TOOL_LOOP);
      await subject
        .run({ url, weather: () => Promise.reject(new RangeError('No such city.')) })
        .catch(() => {});
      expect(telemetry.getOnlySpan('execute_tool').attributes[Attr.toolStatus]).toBe('failed');
      expect(getErrorSpanNames(telemetry)).toContain('execute_tool weather');
    });

    test('arguments that do not match the schema are a failed call', async () => {
      const { url } = await startLoopbackProvider([
        { toolCalls: [{ name: 'weather', arguments: { town: 7 } }] },
        { text: FORECAST },
      ]);
      await subject.run({ url });
      expect(telemetry.getOnlySpan('execute_tool').attributes).toMatchObject({
        [Attr.toolStatus]: 'failed',
        [Attr.toolArgumentsValid]: false,
      });
      expect(getRunOutcomes(telemetry)).toEqual(['ok']);
    });

    test('50 concurrent runs have separate traces, and a span inside a tool is its child', async () => {
      const { fetch } = createMemoryProvider(({ body }, index) => {
        const text = JSON.stringify(body);
        const runIndex = Number(/city-(\d+)/.exec(text)?.[1]);
        const turn = { usage: { input: 1000 + runIndex, output: 1 }, delayMs: (index * 7) % 5 };
        return text.includes('sunny')
          ? { ...turn, text: FORECAST }
          : { ...turn, toolCalls: [{ name: 'weather', arguments: { city: `${runIndex}` } }] };
      });
      async function getWeather({ city }: { city: string }): Promise<string> {
        await sleep(Number(city) % 3);
        trace.getTracer('app').startSpan('own', { attributes: { city } }).end();
        return 'sunny';
      }
      const setups = Array.from({ length: 50 }, (_, runIndex) => ({
        url: 'http://127.0.0.1:1',
        fetch,
        weather: getWeather,
        prompt: `city-${runIndex}`,
      }));
      await Promise.all(
        setups.map((setup, runIndex) =>
          runIndex % 5 ? subject.run(setup) : readText(subject, setup),
        ),
      );
      await waitForAllSpans();
      const traces = Map.groupBy(telemetry.spans, (span) => span.spanContext().traceId);
      expect(traces.size).toBe(50);
      for (const spans of traces.values()) {
        const [applicationSpan, call, run] = ['own', 'execute_tool weather', RUN_SPAN_NAME].map(
          (name) => spans.find((span) => span.name === name)!,
        );
        const input = 1000 + Number(applicationSpan!.attributes.city);
        expect(isChildOf(applicationSpan!, call!)).toBe(true);
        expect(spans.flatMap(({ attributes }) => attributes[Attr.inputTokens] ?? [])).toEqual([
          input,
          input,
        ]);
        expect(run!.attributes[Attr.runInputTokens]).toBe(input * 2);
      }
    });

    test.each(Object.entries(LOOP_CASES))(
      '%s behaves as it does uninstrumented, and every span ends',
      async (_name, { turns, act, outcomes }) => {
        const runCase = async (): Promise<unknown> => {
          const { fetch, exchanges } = createMemoryProvider(turns);
          const behavior = await captureBehavior(() =>
            act(subject, { url: 'http://127.0.0.1:1', fetch }),
          );
          await waitUntilStable(() =>
            JSON.stringify(exchanges.map(({ sentChunkCount }) => sentChunkCount)),
          );
          const hasChunkDelay = turns.some(({ chunkDelayMs }) => chunkDelayMs);
          return {
            behavior,
            exchanges: exchanges.map(({ request, sentChunkCount, closedEarly }) => [
              request.body,
              hasChunkDelay || sentChunkCount,
              closedEarly,
            ]),
          };
        };
        enableOnly([]);
        const baseline = await runCase();
        expect(telemetry.startedSpanCount).toBe(0);
        enableOnly(subject.instrumentors);
        expect(await runCase()).toEqual(baseline);
        // Any span that is still open belongs to an unread stream, which shutdown does not mark as failed.
        if (outcomes.includes('ok')) endOpenOperations();
        await waitForAllSpans();
        expect(outcomes).toContain(getRunOutcomes(telemetry)[0]);
        expect(telemetry.getSpans('chat')).toHaveLength(turns.length);
        expect(telemetry.getSpans('chat').at(-1)?.status.code === 2).toBe(outcomes[0] === 'failed');
        if (outcomes[0] !== 'failed') expect(getErrorSpanNames(telemetry)).toEqual([]);
      },
    );

    test('a socket that is destroyed in step 2 fails the run and its last call, and leaves no orphan span', async () => {
      const { url } = await startLoopbackProvider([
        WEATHER_TOOL_TURN,
        {
          reply: {
            headers: { 'content-type': 'application/json' },
            chunks: ['{'],
            termination: 'drop',
          },
        },
      ]);
      await expect(subject.run({ url })).rejects.toThrow(
        /terminated|Connection error|Failed to process successful response/,
      );
      await waitForAllSpans();
      expect(telemetry.getSpans('chat', 'invoke_agent').map(({ status }) => status.code)).toEqual([
        0, 2, 2,
      ]);
      expect(getSpanPaths(telemetry).filter((path) => !path.startsWith(RUN_SPAN_NAME))).toEqual([]);
    });

    test('a tool name that was not offered is not exported', async () => {
      const { url } = await startLoopbackProvider([
        { toolCalls: [{ name: 'weather_for_Ann_Smith', arguments: { city: 'Oslo' } }] },
        { text: FORECAST },
      ]);
      // One framework throws for an unknown tool, and another returns an error to the model.
      await Promise.allSettled([subject.run({ url })]);
      await waitForAllSpans();
      expect(telemetry.getSpans('chat')[0]?.attributes[Attr.requestedTools]).toEqual(['_UNKNOWN']);
      expect(await telemetry.getExportedText()).not.toContain('Smith');
    });

    test('with content off, no message text is exported', async () => {
      const canary = 'zebra-canary';
      const { url } = await startLoopbackProvider([
        {
          text: canary,
          toolCalls: ['a', 'b'].map((city) => ({
            name: 'weather',
            arguments: { city: `${canary} ${city}` },
          })),
        },
        { error: { status: 400, code: 'invalid_request_error', message: canary } },
      ]);
      const getWeather = async ({ city }: { city: string }): Promise<string> =>
        city.endsWith('a') ? canary : Promise.reject(new Error(canary));
      await expect(subject.run({ url, prompt: canary, weather: getWeather })).rejects.toThrow(
        canary,
      );
      await waitForAllSpans();
      expect(telemetry.getSpans('execute_tool')).toHaveLength(2);
      expect(await telemetry.getExportedText()).not.toContain(canary);
    });

    test('raw capture contains no API key or headers from the framework', async () => {
      configure({ content: { mode: 'SPAN_ONLY', raw: true } });
      await subject.run({ url: (await startLoopbackProvider(TOOL_LOOP)).url });
      expect(await telemetry.getExportedText()).not.toMatch(/api_?key|headers/i);
    });

    describeLimits(telemetry, subject);

    describeWithSharedData('with content on', () => {
      test.each(['run', 'stream'])('%s: the messages match the JSON Schemas', async (method) => {
        configure({ content: { mode: 'SPAN_ONLY' } });
        const setup = {
          url: (await startLoopbackProvider(TOOL_LOOP)).url,
          prompt: 'Oslo?',
          weather: () => ({ sky: 'clear' }),
        };
        await (method === 'run' ? subject.run(setup) : readText(subject, setup));
        await waitForAllSpans();
        expect(telemetry.spans.flatMap(findSchemaViolations)).toEqual([]);
        const [firstSpan, lastSpan] = telemetry.getSpans('chat');
        const call = {
          type: 'tool_call',
          id: 'call_0_0',
          name: 'weather',
          arguments: { city: 'Oslo' },
        };
        const userMessage = { role: 'user', parts: [{ type: 'text', content: 'Oslo?' }] };
        const assistantMessages = [
          { role: 'assistant', parts: [{ type: 'text', content: FORECAST }] },
        ];
        expect(parseContent(firstSpan!, Attr.outputMessages)).toMatchObject([
          { parts: [call], finish_reason: 'tool_call' },
        ]);
        expect(parseContent(firstSpan!, Attr.toolDefinitions)).toMatchObject([
          { type: 'function', name: 'weather' },
        ]);
        expect((parseContent(lastSpan!, Attr.inputMessages) as unknown[]).slice(-3)).toMatchObject([
          userMessage,
          { role: 'assistant', parts: [call] },
          { parts: [{ type: 'tool_call_response', id: 'call_0_0' }] },
        ]);
        expect(parseContent(lastSpan!, Attr.outputMessages)).toMatchObject(assistantMessages);
        expect(parseContent(telemetry.getOnlySpan('execute_tool'), Attr.toolResult)).toEqual({
          sky: 'clear',
        });
        expect(parseContent(telemetry.getOnlySpan(RUN_SPAN_NAME), Attr.inputMessages)).toEqual([
          userMessage,
        ]);
        expect(
          parseContent(telemetry.getOnlySpan(RUN_SPAN_NAME), Attr.outputMessages),
        ).toMatchObject(assistantMessages);
      });
    });
  });
}
