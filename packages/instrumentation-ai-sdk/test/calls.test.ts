import { setTimeout as sleep } from 'node:timers/promises';
import { LegacyOpenTelemetry, OpenTelemetry } from '@ai-sdk/otel';
import { afterEach, beforeEach, describe, expect, test } from '@jest/globals';
import { agent, configure, instrumentWith } from '@spanglass/core';
import { openaiInstrumentor } from '@spanglass/instrumentation-openai';
import { Attr, Metric } from '@spanglass/semconv';
import {
  WEATHER_TOOL_TURN,
  parseContent,
  describeWithSharedData,
  getErrorSpanNames,
  FORECAST,
  createMemoryProvider,
  getRunOutcomes,
  getSpanPaths,
  findSchemaViolations,
  enableOnly,
  TOOL_LOOP,
  waitUntil,
  getSpanUsage,
  useProviders,
  useTelemetry,
} from '@spanglass/test-utils';
import * as ai from 'ai';
import { MockLanguageModelV4 } from 'ai/test';
import OpenAI from 'openai';
import { z } from 'zod';
import { openGenerations } from '../src/generation.ts';
import {
  createAnthropicModel,
  createChatModel,
  createOpenAIProvider,
  createTools,
} from './helpers/forecaster.ts';

const telemetry = useTelemetry();
const startTestProvider = useProviders();
const prompt = 'Oslo?';
const toolLoopOptions = { prompt, tools: createTools({}), stopWhen: ai.isStepCount(5) };
const schema = z.object({ a: z.number() });
const CHAT_SPAN_NAME = 'chat scripted';

beforeEach(() => enableOnly(['ai-sdk']));
afterEach(() => void globalThis.AI_SDK_TELEMETRY_INTEGRATIONS.splice(1));

const TEXT_GENERATORS = {
  generateText: (options) => ai.generateText(options),
  async streamText(options) {
    const result = ai.streamText(options);
    await result.consumeStream();
    return { responseMessages: await result.responseMessages };
  },
};

describe.each(Object.entries(TEXT_GENERATORS))('%s', (name, generate) => {
  test('starts a run at the top level, and a child span inside agent()', async () => {
    const model = createChatModel(await startTestProvider({ text: FORECAST }));
    await generate({ model, prompt });
    await agent('desk', () => generate({ model, prompt }));
    await generate({ model, prompt, telemetry: { functionId: 'summary' } });
    expect(getSpanPaths(telemetry).filter((path) => path.endsWith(CHAT_SPAN_NAME))).toEqual([
      `invoke_agent ${name} > ${CHAT_SPAN_NAME}`,
      `invoke_agent desk > ${name} > ${CHAT_SPAN_NAME}`,
      `invoke_agent summary > ${CHAT_SPAN_NAME}`,
    ]);
    expect(openGenerations.size).toBe(0);
  });

  test.each([OpenTelemetry, LegacyOpenTelemetry])(
    'records one span per call when %p is registered',
    async (Integration) => {
      ai.registerTelemetry(new Integration());
      await generate({
        model: createChatModel(await startTestProvider(TOOL_LOOP)),
        ...toolLoopOptions,
      });
      await generate({
        model: createChatModel(await startTestProvider(TOOL_LOOP)),
        ...toolLoopOptions,
        telemetry: { integrations: [new Integration()] },
      });
      const expectedNames = [
        CHAT_SPAN_NAME,
        'execute_tool weather',
        CHAT_SPAN_NAME,
        `invoke_agent ${name}`,
      ];
      expect(telemetry.spans.map((span) => span.name)).toEqual([
        ...expectedNames,
        ...expectedNames,
      ]);
      expect(await telemetry.getTotal(Metric.inputTokens.name)).toBe(1080);
      expect(
        (await telemetry.getPoints(Metric.inferenceDuration.name)).map(({ count }) => count),
      ).toEqual([2, 2]);
    },
  );

  test('records HTTP 429 and a successful retry as one span with two attempts', async () => {
    const headers = { 'retry-after-ms': '1', 'x-ratelimit-remaining-tokens': '7' };
    const model = createChatModel(
      await startTestProvider([
        { error: { status: 429, code: 'busy', message: 'Busy.' }, headers },
        { text: FORECAST },
      ]),
    );
    await generate({ model, prompt });
    const { attributes, events } = telemetry.getOnlySpan('chat');
    expect(attributes).toMatchObject({ [Attr.attempts]: 2, [Attr.inputTokens]: 12 });
    expect(events.map((event) => event.attributes[Attr.httpStatus])).toEqual([429, 200]);
    expect(await telemetry.getTotal(Metric.rateLimitRemaining.name)).toBe(7);
    expect([getRunOutcomes(telemetry), getErrorSpanNames(telemetry)]).toEqual([['ok'], []]);
  });

  test('fails the call and the run with the last HTTP status when retries are exhausted', async () => {
    const model = createChatModel(
      await startTestProvider({
        error: { status: 503, code: 'down', message: 'Down.' },
        headers: { 'retry-after-ms': '1' },
      }),
    );
    await expect(generate({ model, prompt, onError() {} })).rejects.toMatchObject({
      name: 'AI_RetryError',
    });
    expect(telemetry.spans.map(({ attributes }) => attributes)).toMatchObject([
      { [Attr.attempts]: 3, [Attr.httpStatus]: 503 },
      { [Attr.runOutcome]: 'failed', [Attr.httpStatus]: 503 },
    ]);
  });

  test('an approval request pauses the enclosing agent() run, unless it resumes within that run', async () => {
    const options = {
      model: createChatModel(await startTestProvider([WEATHER_TOOL_TURN, ...TOOL_LOOP])),
      tools: createTools({}, true),
    };
    await agent('desk', () => generate({ ...options, prompt }));
    expect(telemetry.getOnlySpan('execute_tool').attributes[Attr.toolStatus]).toBe('pending');
    await agent('desk', async () => {
      const { responseMessages } = await generate({ ...options, prompt });
      const { approvalId } = responseMessages[0].content.at(-1);
      const approval = {
        role: 'tool',
        content: [{ type: 'tool-approval-response', approvalId, approved: true }],
      };
      await generate({
        ...options,
        messages: [{ role: 'user', content: prompt }, ...responseMessages, approval],
      });
    });
    expect(
      telemetry.getSpans('execute_tool').map(({ attributes }) => attributes[Attr.toolStatus]),
    ).toEqual(['pending', 'pending', 'completed']);
    expect([getRunOutcomes(telemetry), getErrorSpanNames(telemetry)]).toEqual([
      ['paused', 'ok'],
      [],
    ]);
  });

  test('records tokens and statuses but no content when recordInputs and recordOutputs are false', async () => {
    configure({ content: { mode: 'SPAN_ONLY' } });
    const model = createChatModel(await startTestProvider(TOOL_LOOP));
    await generate({
      model,
      ...toolLoopOptions,
      telemetry: { recordInputs: false, recordOutputs: false },
    });
    expect(telemetry.getOnlySpan('invoke_agent').attributes).toMatchObject({
      [Attr.runInputTokens]: 540,
      [Attr.runToolCalls]: 1,
    });
    expect(await telemetry.getExportedText()).not.toMatch(/Oslo|sunny/);
  });

  test('records no spans when telemetry.isEnabled is false', async () => {
    await generate({
      model: createChatModel(await startTestProvider({ text: FORECAST })),
      prompt,
      telemetry: { isEnabled: false },
    });
    expect(telemetry.startedSpanCount).toBe(0);
  });

  test('a generation inside a tool is a child of the tool span', async () => {
    const innerModel = createChatModel(await startTestProvider({ text: 'sunny' }));
    const weather = async () => (await ai.generateText({ model: innerModel, prompt })).text;
    await generate({
      model: createChatModel(await startTestProvider(TOOL_LOOP)),
      ...toolLoopOptions,
      tools: createTools({ weather }),
    });
    expect(getSpanPaths(telemetry)).toContain(
      `invoke_agent ${name} > execute_tool weather > generateText > ${CHAT_SPAN_NAME}`,
    );
    expect(telemetry.getOnlySpan('invoke_agent').attributes[Attr.runInputTokens]).toBe(552);
  });
});

test('agent(() => streamText()) keeps the run open until the stream is read', async () => {
  const model = createChatModel(
    await startTestProvider([
      WEATHER_TOOL_TURN,
      { text: FORECAST, usage: { input: 140, output: 10 } },
    ]),
  );
  const result = agent('desk', () => ai.streamText({ model, ...toolLoopOptions }));
  await sleep(200);
  expect(await result.text).toBe(FORECAST);
  await waitUntil(() => getRunOutcomes(telemetry).length > 0);
  expect(telemetry.getOnlySpan('invoke_agent').attributes).toMatchObject({
    [Attr.runOutcome]: 'ok',
    [Attr.runInputTokens]: 540,
  });
});

test('records streamText as cancelled when it is aborted with a custom reason', async () => {
  const controller = new AbortController();
  const model = createChatModel(
    await startTestProvider({ text: FORECAST, streamFailure: { after: 4, kind: 'hang' } }),
  );
  for await (const _ of ai.streamText({ model, prompt, abortSignal: controller.signal }).textStream)
    controller.abort(new Error('Client disconnected.'));
  await waitUntil(() => getRunOutcomes(telemetry).length > 0);
  expect([getRunOutcomes(telemetry), getErrorSpanNames(telemetry)]).toEqual([['cancelled'], []]);
});

test.each([
  ['streamText', { text: 'word '.repeat(300) }],
  ['streamText', { text: 'Short.' }],
  ['streamObject', { text: '{"a": 1}' }],
])('an unread %s ends after unreadTimeoutMs and remains readable', async (name, turn) => {
  configure({ unreadTimeoutMs: 100 });
  const result = (name === 'streamText' ? ai.streamText : ai.streamObject)({
    model: createChatModel(await startTestProvider(turn)),
    prompt,
    ...(name === 'streamObject' && { schema }),
  });
  await waitUntil(
    () =>
      getRunOutcomes(telemetry).length > 0 && telemetry.spans.length === telemetry.startedSpanCount,
  );
  expect([getRunOutcomes(telemetry), getErrorSpanNames(telemetry), openGenerations.size]).toEqual([
    ['ok'],
    [],
    0,
  ]);
  expect((await Array.fromAsync(result.textStream)).join('')).toBe(turn.text);
});

test('a model that calls an instrumented SDK has one span', async () => {
  const client = instrumentWith(
    [openaiInstrumentor],
    new OpenAI({ apiKey: 'scripted', fetch: createMemoryProvider({ text: FORECAST }).fetch }),
  );
  async function doGenerate() {
    await client.chat.completions.create({ model: 'gpt-4o-mini', messages: [] });
    const usage = { inputTokens: { total: 12 }, outputTokens: { total: 5 } };
    return { content: [], finishReason: { unified: 'stop' }, usage, warnings: [] };
  }
  await ai.generateText({ model: new MockLanguageModelV4({ doGenerate }), prompt });
  expect(getSpanPaths(telemetry)[0]).toBe('invoke_agent generateText > chat gpt-4o-mini');
  expect(await telemetry.getTotal(Metric.inputTokens.name)).toBe(12);
});

test('uses catalog prices for the OpenAI host, and not for the same model on another host', async () => {
  const { fetch } = createMemoryProvider({ text: FORECAST });
  for (const url of ['https://api.openai.com', 'http://127.0.0.1:1'])
    await ai.generateText({
      model: createOpenAIProvider({ url, fetch }).chat('gpt-4o-mini'),
      prompt,
    });
  expect(telemetry.getSpans('chat').map(({ attributes }) => attributes[Attr.costSource])).toEqual([
    'catalog',
    undefined,
  ]);
});

test("counts Anthropic's cache tokens once in the input tokens", async () => {
  const usage = { input: 130_213, output: 5, cacheRead: 128_955, cacheWrite: 1253 };
  await TEXT_GENERATORS.streamText({
    model: createAnthropicModel(await startTestProvider({ text: FORECAST, usage })),
    prompt,
  });
  expect(getSpanUsage(telemetry.getOnlySpan('chat'))).toEqual(usage);
});

describeWithSharedData('media', () => {
  test('is recorded as its MIME type and size, or its URI', async () => {
    configure({ content: { mode: 'SPAN_ONLY' } });
    const content = [
      { type: 'file', mediaType: 'image/png', data: new Uint8Array(30) },
      {
        type: 'file',
        mediaType: 'image/png',
        data: { type: 'url', url: new URL('https://pictures.invalid/a.png') },
      },
    ];
    const experimental_download = async (files) => files.map(() => null);
    await ai.generateText({
      model: createChatModel(await startTestProvider({ text: FORECAST })),
      messages: [{ role: 'user', content }],
      experimental_download,
    });
    expect(parseContent(telemetry.getOnlySpan('chat'), Attr.inputMessages)[0].parts).toEqual([
      { type: 'blob', modality: 'image', mime_type: 'image/png', content: '', size: 30 },
      { type: 'uri', modality: 'image', uri: 'https://pictures.invalid/a.png' },
    ]);
    expect(telemetry.spans.flatMap(findSchemaViolations)).toEqual([]);
  });
});

describe('the modelCalls limit rejects the second call of', () => {
  const perCallTelemetry = { integrations: [{}] };

  test.each([
    [
      'generateObject',
      (provider) => ai.generateObject({ model: provider.chat('scripted'), schema, prompt }),
    ],
    [
      'streamObject',
      (provider) =>
        Array.fromAsync(
          ai.streamObject({ model: provider.chat('scripted'), schema, prompt, onError() {} })
            .fullStream,
        ),
    ],
    ['embed', (provider) => ai.embed({ model: provider.embedding('scripted'), value: 'a' })],
    [
      'embedMany',
      (provider) => ai.embedMany({ model: provider.embedding('scripted'), values: ['a'] }),
    ],
    [
      'generateText with its own integrations',
      (provider) =>
        ai.generateText({ model: provider('scripted'), prompt, telemetry: perCallTelemetry }),
    ],
    [
      'streamText with its own integrations',
      (provider) =>
        TEXT_GENERATORS.streamText({
          model: provider('scripted'),
          ...toolLoopOptions,
          telemetry: perCallTelemetry,
          onError() {},
        }),
    ],
  ])('%s', async (_name, callModel) => {
    const { fetch, exchanges } = createMemoryProvider({ text: '{"a": 1}' });
    const provider = createOpenAIProvider({ url: 'http://127.0.0.1:1', fetch });
    const runPromise = agent('desk', { limits: { modelCalls: 1 } }, () =>
      callModel(provider).then(() => callModel(provider)),
    );
    await expect(runPromise).rejects.toMatchObject({ limit: 'modelCalls' });
    await waitUntil(() => getRunOutcomes(telemetry).length > 0);
    expect([
      exchanges.length,
      telemetry.getSpans('chat', 'embeddings').length,
      getRunOutcomes(telemetry),
    ]).toEqual([1, 1, ['limited']]);
  });
});
