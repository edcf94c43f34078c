import { OpenTelemetry } from '@ai-sdk/otel';
import { beforeEach, describe, expect, test } from '@jest/globals';
import { trace } from '@opentelemetry/api';
import { configure } from '@spanglass/core';
import { Attr } from '@spanglass/semconv';
import {
  getErrorSpanNames,
  getSpanPaths,
  enableOnly,
  useProviders,
  useTelemetry,
} from '@spanglass/test-utils';
import * as ai from 'ai';
import { z } from 'zod';
import { createChatModel, createOpenAIProvider } from './helpers/forecaster.ts';

const telemetry = useTelemetry();
const startTestProvider = useProviders();
const prompt = 'Oslo?';
const schema = z.object({ a: z.number() });
const CHAT_SPAN_NAME = 'chat scripted';

ai.registerTelemetry(new OpenTelemetry());
beforeEach(() => enableOnly(['ai-sdk']));

describe('objects', () => {
  const OBJECT_GENERATORS = {
    generateObject: async (options) => (await ai.generateObject(options)).object,
    async streamObject(options) {
      const result = ai.streamObject({ ...options, onError() {} });
      await Array.fromAsync(result.partialObjectStream);
      return result.object;
    },
  };

  test.each(Object.entries(OBJECT_GENERATORS))(
    '%s records one model call when @ai-sdk/otel is registered',
    async (name, generate) => {
      const model = createOpenAIProvider(await startTestProvider({ text: '{"a": 1}' })).responses(
        'scripted',
      );
      expect(await generate({ model, schema, prompt })).toEqual({ a: 1 });
      trace.getTracer('app').startSpan('afterwards').end();
      expect(getSpanPaths(telemetry)).toEqual([
        `invoke_agent ${name} > ${CHAT_SPAN_NAME}`,
        `invoke_agent ${name}`,
        'afterwards',
      ]);
      expect(telemetry.getOnlySpan('chat').attributes).toMatchObject({
        [Attr.inputTokens]: 12,
        [Attr.outputType]: 'json',
        [Attr.serverAddress]: '127.0.0.1',
      });
    },
  );

  test.each(Object.entries(OBJECT_GENERATORS))(
    '%s fails the run and records its tokens when the output violates the schema',
    async (_name, generate) => {
      await expect(
        generate({
          model: createChatModel(await startTestProvider({ text: '{"a": "one"}' })),
          schema,
          prompt,
        }),
      ).rejects.toMatchObject({ name: 'AI_NoObjectGeneratedError' });
      expect(telemetry.getOnlySpan('invoke_agent').attributes).toMatchObject({
        [Attr.runOutcome]: 'failed',
        [Attr.runInputTokens]: 12,
      });
      expect(getErrorSpanNames(telemetry)).toHaveLength(1);
    },
  );

  test.each(Object.entries(OBJECT_GENERATORS))(
    '%s fails the call and the run on HTTP 400',
    async (_name, generate) => {
      const model = createChatModel(
        await startTestProvider({ error: { status: 400, code: 'bad', message: 'No.' } }),
      );
      await expect(generate({ model, schema, prompt })).rejects.toMatchObject({
        name: 'AI_APICallError',
        statusCode: 400,
      });
      expect(telemetry.spans.map(({ attributes }) => attributes[Attr.httpStatus])).toEqual([
        400, 400,
      ]);
    },
  );
});

describe('embeddings', () => {
  const limitBatchSizeToTwo = (model) =>
    ai.wrapEmbeddingModel({
      model,
      middleware: { specificationVersion: 'v4', overrideMaxEmbeddingsPerCall: () => 2 },
    });

  test('embed and embedMany have one span each, priced by their host', async () => {
    const provider = await startTestProvider({ usage: { input: 1000, output: 0 } });
    configure({ hosts: { [new URL(provider.url).host]: 'openai' } });
    const model = createOpenAIProvider(provider).embedding('text-embedding-3-small');
    await ai.embed({ model, value: 'a' });
    await ai.embedMany({ model: limitBatchSizeToTwo(model), values: ['a', 'b', 'c'] });
    expect(telemetry.spans.map(({ attributes }) => attributes)).toMatchObject([
      { [Attr.operationName]: 'embeddings', [Attr.inputTokens]: 1000, [Attr.cost]: 0.00002 },
      { [Attr.inputTokens]: 2000, [Attr.embeddingDimensions]: expect.any(Number) },
    ]);
  });

  test('counts the tokens of completed batches when a later batch fails', async () => {
    const provider = await startTestProvider([
      {},
      { error: { status: 400, code: 'bad', message: 'No.' } },
    ]);
    const model = limitBatchSizeToTwo(createOpenAIProvider(provider).embedding('scripted'));
    await expect(
      ai.embedMany({ model, values: ['a', 'b', 'c'], maxParallelCalls: 1 }),
    ).rejects.toMatchObject({ name: 'AI_APICallError', statusCode: 400 });
    expect(telemetry.getOnlySpan().attributes).toMatchObject({
      [Attr.inputTokens]: 12,
      [Attr.httpStatus]: 400,
    });
  });
});
