import { expect, test } from '@jest/globals';
import { SpanStatusCode } from '@opentelemetry/api';
import { configure } from '@spanglass/core';
import { foldResponse } from '@spanglass/protocols/google';
import { Attr, Metric } from '@spanglass/semconv';
import {
  parseContent,
  createJsonReply,
  readAll,
  encodeServerSentEvent,
  createStreamReply,
  getSpanUsage,
  useTelemetry,
} from '@spanglass/test-utils';
import * as fc from 'fast-check';
import { createVertexClient, MODEL, createScriptedClient } from './helpers/clients.ts';

const telemetry = useTelemetry();
const request = { model: MODEL, contents: 'Hello' };

const createResponseTurn = (usageMetadata, candidate = {}, modelVersion = MODEL) => ({
  reply: createJsonReply({
    modelVersion,
    candidates: [{ content: { parts: [{ text: 'Hi' }] }, finishReason: 'STOP', ...candidate }],
    usageMetadata,
  }),
});

test('counts and prices thought tokens as output tokens', async () => {
  configure({ prices: { [MODEL]: { input: 2, output: 12 } } });
  const tokenCounts = {
    promptTokenCount: 324,
    candidatesTokenCount: 1364,
    thoughtsTokenCount: 495,
  };
  await createScriptedClient(createResponseTurn(tokenCounts)).models.generateContent(request);
  expect(getSpanUsage(telemetry.getOnlySpan())).toEqual({
    input: 324,
    output: 1859,
    reasoning: 495,
  });
  expect(telemetry.getOnlySpan().attributes[Attr.cost]).toBe(0.022956);
});

test('does not add cached tokens to promptTokenCount, which includes them', async () => {
  configure({ prices: { [MODEL]: { input: 2, output: 12, cacheRead: 0.5 } } });
  const tokenCounts = {
    promptTokenCount: 17_903,
    cachedContentTokenCount: 17_817,
    totalTokenCount: 17_903,
  };
  await createScriptedClient(createResponseTurn(tokenCounts)).models.generateContent(request);
  expect(getSpanUsage(telemetry.getOnlySpan())).toEqual({
    input: 17_903,
    output: 0,
    cacheRead: 17_817,
  });
  expect(telemetry.getOnlySpan().attributes[Attr.cost]).toBe(0.0090805);
});

test('leaves output tokens unknown without candidatesTokenCount and totalTokenCount', async () => {
  await createScriptedClient(createResponseTurn({ promptTokenCount: 9 })).models.generateContent(
    request,
  );
  expect(getSpanUsage(telemetry.getOnlySpan())).toEqual({ input: 9 });
});

test.each([
  [{ serviceTier: 'standard' }, 0.003],
  [{ trafficType: 'ON_DEMAND' }, 0.003],
  [{ trafficType: 1 }, 0.003],
  [{ trafficType: 'ON_DEMAND_PRIORITY' }, 0.006],
  [{ serviceTier: 'priority' }, 0.006],
  [{ trafficType: 'PROVISIONED_THROUGHPUT' }, undefined],
])('the tier in %j costs %s', async (tier, expectedCost) => {
  configure({ prices: { [MODEL]: { input: 1, output: 2, tiers: { priority: 2 } } } });
  const tokenCounts = { promptTokenCount: 1000, candidatesTokenCount: 1000, ...tier };
  await createScriptedClient(
    createResponseTurn(tokenCounts),
    createVertexClient,
  ).models.generateContent(request);
  expect(telemetry.getOnlySpan().attributes[Attr.cost]).toBe(expectedCost);
});

test.each([
  ['models/gemini-2.5-flash', 0.035],
  ['gemini-3-flash-preview', 2 * 0.014],
])('grounding searches of %s cost %d USD', async (model, expectedCost) => {
  const groundingFields = { groundingMetadata: { webSearchQueries: ['depot', 'route'] } };
  const turn = createResponseTurn(
    { promptTokenCount: 0, candidatesTokenCount: 0 },
    groundingFields,
    model,
  );
  await createScriptedClient(turn).models.generateContent({ ...request, model });
  expect(telemetry.getOnlySpan().attributes[Attr.cost]).toBeCloseTo(expectedCost, 9);
});

test.each(['generateContent', 'generateContentStream'])(
  '%s records a blocked prompt with finish reason content_filter',
  async (method) => {
    configure({ content: { mode: 'SPAN_ONLY' } });
    const body = {
      promptFeedback: { blockReason: 'PROHIBITED_CONTENT' },
      usageMetadata: { promptTokenCount: 8, totalTokenCount: 8 },
    };
    const isStreaming = method.endsWith('Stream');
    const reply = isStreaming
      ? createStreamReply([encodeServerSentEvent(body)])
      : createJsonReply(body);
    const result = await createScriptedClient({ reply }).models[method](request);
    if (isStreaming) await readAll(result);
    const span = telemetry.getOnlySpan();
    expect(span.status.code).toBe(SpanStatusCode.UNSET);
    expect(span.attributes[Attr.finishReasons]).toEqual(['PROHIBITED_CONTENT']);
    expect(getSpanUsage(span)).toEqual({ input: 8, output: 0 });
    expect(parseContent(span, Attr.outputMessages)).toEqual([
      { role: 'assistant', parts: [], finish_reason: 'content_filter' },
    ]);
  },
);

test('records a span event for each attempt of a retried call', async () => {
  const createErrorTurn = (status) => ({
    error: { status, code: 'UNAVAILABLE', message: 'Later' },
  });
  const config = { httpOptions: { retryOptions: { attempts: 3 } } };
  await createScriptedClient([
    createErrorTurn(503),
    createErrorTurn(529),
    { text: 'Hi' },
  ]).models.generateContent({
    ...request,
    config,
  });
  expect(
    telemetry.getOnlySpan().events.map(({ attributes }) => attributes[Attr.httpStatus]),
  ).toEqual([503, 529, 200]);
  expect(await telemetry.getTotal(Metric.retries.name)).toBe(2);
});

test("records the SDK's mid-stream timeout as a timeout, not a cancellation", async () => {
  const client = createScriptedClient({
    text: 'One two',
    streamFailure: { after: 1, kind: 'hang' },
  });
  const config = { httpOptions: { timeout: 50, retryOptions: { attempts: 1 } } };
  await expect(
    client.models.generateContentStream({ ...request, config }).then(readAll),
  ).rejects.toMatchObject({ name: 'AbortError' });
  expect(telemetry.getOnlySpan().attributes[Attr.errorType]).toBe('timeout');
});

test('counts each request of a continued response once', async () => {
  const tokenCounts = { promptTokenCount: 10, candidatesTokenCount: 4 };
  const firstTurn = createResponseTurn(tokenCounts, {
    finishReason: 'CONTINUATION',
    continuationToken: 'more',
  });
  const response = await createScriptedClient([
    firstTurn,
    createResponseTurn(tokenCounts),
  ]).models.generateContent(request);
  expect(await telemetry.getTotal(Metric.outputTokens.name)).toBe(
    response.usageMetadata.candidatesTokenCount,
  );
  expect(telemetry.spans).toHaveLength(2);
});

test('parameters, media and tools are recorded, and headers are not', async () => {
  configure({ content: { mode: 'SPAN_ONLY', raw: true } });
  const parameters = { type: 'OBJECT', properties: { id: { type: 'STRING', nullable: true } } };
  await createScriptedClient({
    toolCalls: [{ name: 'track', arguments: { id: '7' } }],
  }).models.generateContent({
    model: MODEL,
    contents: ['Where?', { inlineData: { mimeType: 'image/png', data: 'AAAA' } }],
    config: {
      systemInstruction: 'Be brief.',
      temperature: 0,
      maxOutputTokens: 50,
      tools: [{ functionDeclarations: [{ name: 'track', parameters }] }, { googleSearch: {} }],
      httpOptions: { headers: { 'x-gateway': 'canary-header' } },
    },
  });
  const span = telemetry.getOnlySpan();
  expect(span.attributes).toMatchObject({
    [Attr.requestTemperature]: 0,
    [Attr.requestMaxTokens]: 50,
    [Attr.requestedTools]: ['track'],
  });
  expect(parseContent(span, Attr.systemInstructions)).toEqual([
    { type: 'text', content: 'Be brief.' },
  ]);
  expect(parseContent(span, Attr.inputMessages)[0].parts[1]).toMatchObject({
    type: 'blob',
    modality: 'image',
    size: 3,
  });
  expect(parseContent(span, Attr.toolDefinitions)).toMatchObject([
    {
      name: 'track',
      parameters: { type: 'object', properties: { id: { type: ['string', 'null'] } } },
    },
    { type: 'googleSearch' },
  ]);
  expect(parseContent(span, Attr.outputMessages)[0].finish_reason).toBe('tool_call');
  expect(await telemetry.getExportedText()).not.toContain('canary');
});

test.each([
  ['the Gemini API', undefined, 'gemini-embedding-001', 12],
  ["Vertex's predict", createVertexClient, 'text-embedding-005', 24],
])(
  'records input tokens and dimensions for embeddings from %s',
  async (_, clientFactory, model, input) => {
    await createScriptedClient({}, clientFactory).models.embedContent({
      model,
      contents: ['One', 'Two'],
    });
    const span = telemetry.getOnlySpan(`embeddings ${model}`);
    expect(getSpanUsage(span)).toEqual({ input });
    expect(span.attributes[Attr.embeddingDimensions]).toBe(3);
  },
);

const foldParts = (parts) =>
  parts
    .map((part) => ({ candidates: [{ content: { parts: [Object.freeze(part)] } }] }))
    .reduce(foldResponse, {}).candidates[0].content.parts;

test('merges the partial function arguments that Vertex streams by JSON path', () => {
  const createArgumentChunk = (jsonPath, value) => ({
    functionCall: { partialArgs: [{ jsonPath, ...value }] },
  });
  const [{ functionCall }] = foldParts([
    { functionCall: { name: 'route', willContinue: true } },
    createArgumentChunk('$.stops[0].city', { stringValue: 'Os' }),
    createArgumentChunk('$.stops[0].city', { stringValue: 'lo' }),
    createArgumentChunk('$.days', { numberValue: 0 }),
    createArgumentChunk('$.__proto__.polluted', { boolValue: true }),
    { functionCall: {} },
  ]);
  expect(functionCall.args).toEqual({ stops: [{ city: 'Oslo' }], days: 0 });
  expect({}.polluted).toBeUndefined();
});

test('accumulates thought text and response text separately for any chunking', () => {
  const parts = fc.array(fc.record({ text: fc.string(), thought: fc.boolean() }), { minLength: 1 });
  const joinText = (inputParts, thought) =>
    inputParts
      .filter((part) => part.thought === thought)
      .map(({ text }) => text)
      .join('');
  return fc.assert(
    fc.property(
      parts,
      fc.boolean(),
      (generatedParts, thought) =>
        joinText(foldParts(generatedParts), thought) === joinText(generatedParts, thought),
    ),
    { seed: 1 },
  );
});

test('a price keyed by the resource path of a model matches', async () => {
  const model = `models/${MODEL}`;
  configure({ prices: { [model]: { input: 2, output: 10 } } });
  const tokenCounts = { promptTokenCount: 500, candidatesTokenCount: 100 };
  await createScriptedClient(createResponseTurn(tokenCounts)).models.generateContent({
    ...request,
    model,
  });
  expect(telemetry.getOnlySpan().attributes).toMatchObject({
    [Attr.requestModel]: MODEL,
    [Attr.cost]: 0.002,
  });
});
