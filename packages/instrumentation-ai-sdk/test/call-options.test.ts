import { setTimeout as sleep } from 'node:timers/promises';
import { OpenTelemetry } from '@ai-sdk/otel';
import { beforeEach, describe, expect, test } from '@jest/globals';
import { agent, configure } from '@spanglass/core';
import { Attr } from '@spanglass/semconv';
import {
  enableOnly,
  getErrorSpanNames,
  getRunOutcomes,
  useProviders,
  useTelemetry,
  waitUntil,
  WEATHER_TOOL_TURN,
} from '@spanglass/test-utils';
import * as aiModule from 'ai';
import { MockLanguageModelV4 } from 'ai/test';
import { z } from 'zod';
import { patchCallFunctions } from '../src/call-options.ts';
import { createChatModel, createOpenAIProvider, createTools } from './helpers/forecaster.ts';

const telemetry = useTelemetry();
const startTestProvider = useProviders();
const prompt = 'Oslo?';
const schema = z.object({ a: z.string() });
// Jest runs no module hooks, so a copy of the exports is patched.
const ai = { ...aiModule };
patchCallFunctions(ai);

beforeEach(() => enableOnly(['ai-sdk']));

const waitForRunEnd = () =>
  waitUntil(
    () =>
      getRunOutcomes(telemetry).length > 0 && telemetry.spans.length === telemetry.startedSpanCount,
  );

describe.each([new Error('Client disconnected.'), 'disconnected'])('abort(%p)', (reason) => {
  const CALLS = {
    generateText: (provider, options) =>
      ai.generateText({ model: provider.chat('scripted'), prompt, ...options }),
    generateObject: (provider, options) =>
      ai.generateObject({ model: provider.chat('scripted'), prompt, schema, ...options }),
    embed: (provider, options) =>
      ai.embed({ model: provider.embedding('scripted'), value: 'a', ...options }),
  };

  test.each(Object.entries(CALLS))('cancels %s before its response', async (_name, callModel) => {
    const controller = new AbortController();
    async function fetch() {
      controller.abort(reason);
      throw reason;
    }
    const provider = createOpenAIProvider({ url: 'https://llm.test', fetch });
    await expect(callModel(provider, { abortSignal: controller.signal })).rejects.toBe(reason);
    expect(getErrorSpanNames(telemetry)).toEqual([]);
    expect(telemetry.spans[0].attributes[Attr.incomplete]).toBe('cancelled');
  });

  test('cancels generateText while its response body is read', async () => {
    const controller = new AbortController();
    function pull(streamController) {
      controller.abort(reason);
      streamController.error(reason);
    }
    const fetch = async () => new Response(new ReadableStream({ pull }, { highWaterMark: 0 }));
    const provider = createOpenAIProvider({ url: 'https://llm.test', fetch });
    await expect(
      CALLS.generateText(provider, { abortSignal: controller.signal }),
    ).rejects.toMatchObject({ name: 'AI_APICallError', cause: reason });
    expect([getRunOutcomes(telemetry), getErrorSpanNames(telemetry)]).toEqual([['cancelled'], []]);
  });
});

describe('with per-call integrations', () => {
  test.each(['telemetry', 'experimental_telemetry'])(
    'in %s, generateObject has one model span and the integrations are called',
    async (key) => {
      const operationIds = [];
      const integrations = Object.freeze([
        { onStart: ({ operationId }) => void operationIds.push(operationId) },
        new OpenTelemetry(),
      ]);
      const model = createChatModel(await startTestProvider({ text: '{"a": "b"}' }));
      await ai.generateObject({ model, prompt, schema, [key]: Object.freeze({ integrations }) });
      expect(telemetry.spans.map(({ name }) => name)).toEqual([
        'chat scripted',
        'invoke_agent generateObject',
      ]);
      expect(operationIds).toEqual(['ai.generateObject']);
    },
  );

  test('a streamed approval request pauses the run', async () => {
    const model = createChatModel(await startTestProvider(WEATHER_TOOL_TURN));
    const tools = createTools({}, true);
    await ai.streamText({ model, prompt, tools, telemetry: { integrations: {} } }).consumeStream();
    await waitForRunEnd();
    expect(getRunOutcomes(telemetry)).toEqual(['paused']);
  });

  test('the repeatedToolCalls limit rejects a tool call', async () => {
    let callCount = 0;
    const toolCalls = ['Oslo', 'Oslo', 'Oslo'].map((city) => ({
      name: 'weather',
      arguments: { city },
    }));
    const model = createChatModel(await startTestProvider({ toolCalls }));
    const tools = createTools({ weather: () => String((callCount += 1)) });
    await agent('desk', { limits: { repeatedToolCalls: 2 } }, () =>
      ai.generateText({ model, prompt, tools, telemetry: { integrations: [] } }),
    ).catch(() => {});
    expect([callCount, getRunOutcomes(telemetry)]).toEqual([2, ['limited']]);
  });
});

describe('streamObject', () => {
  const text = JSON.stringify({ a: 'word '.repeat(300) });

  async function startStream(turn, options = {}) {
    const model = createChatModel(await startTestProvider(turn));
    return ai.streamObject({ model, prompt, schema, onError() {}, ...options });
  }

  test('is cancelled by a break', async () => {
    for await (const _ of (await startStream({ text })).partialObjectStream) break;
    await waitForRunEnd();
    expect([getRunOutcomes(telemetry), getErrorSpanNames(telemetry)]).toEqual([['cancelled'], []]);
  });

  test('is cancelled by an abort with a custom reason', async () => {
    const controller = new AbortController();
    const result = await startStream(
      { text, streamFailure: { after: 4, kind: 'hang' } },
      { abortSignal: controller.signal },
    );
    await Array.fromAsync(result.textStream, () => controller.abort('disconnected')).catch(
      () => {},
    );
    await waitForRunEnd();
    expect([getRunOutcomes(telemetry), getErrorSpanNames(telemetry)]).toEqual([['cancelled'], []]);
  });

  test('fails when its stream errors', async () => {
    const error = new Error('Connection reset.');
    const stream = new ReadableStream({ pull: (controller) => controller.error(error) });
    const model = new MockLanguageModelV4({ doStream: async () => ({ stream }) });
    const result = ai.streamObject({ model, prompt, schema, onError() {} });
    await expect(Array.fromAsync(result.textStream)).rejects.toBe(error);
    await waitForRunEnd();
    expect(getRunOutcomes(telemetry)).toEqual(['failed']);
  });

  test.each([0, 1])('is abandoned after %i reads, and remains readable', async (readCount) => {
    configure({ unreadTimeoutMs: 100 });
    const result = await startStream({ text });
    const chunks = readCount > 0 ? result.textStream[Symbol.asyncIterator]() : undefined;
    const firstText = (await chunks?.next())?.value ?? '';
    await waitForRunEnd();
    expect(telemetry.getOnlySpan('chat').attributes[Attr.incomplete]).toBe('abandoned');
    const remainder = chunks ? { [Symbol.asyncIterator]: () => chunks } : result.textStream;
    expect(firstText + (await Array.fromAsync(remainder)).join('')).toBe(text);
  });

  test('keeps its tokens when a read is pending for longer than five times unreadTimeoutMs', async () => {
    configure({ unreadTimeoutMs: 100 });
    const provider = await startTestProvider({ text: '{"a": "b"}' });
    const delayedFetch = (...parameters) => sleep(700).then(() => fetch(...parameters));
    const model = createChatModel({ url: provider.url, fetch: delayedFetch });
    await Array.fromAsync(ai.streamObject({ model, prompt, schema }).textStream);
    await waitForRunEnd();
    expect(telemetry.getOnlySpan('invoke_agent').attributes).toMatchObject({
      [Attr.runOutcome]: 'ok',
      [Attr.runInputTokens]: 12,
    });
  });
});
