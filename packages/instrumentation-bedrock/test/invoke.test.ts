import { expect, test } from '@jest/globals';
import { configure } from '@spanglass/core';
import { Attr } from '@spanglass/semconv';
import {
  bedrockConverse,
  parseContent,
  buildConverseEvents,
  EVENT_STREAM_CONTENT_TYPE,
  encodeInvokeChunk,
  createInvokeFormat,
  createJsonReply,
  openaiChat,
  readAll,
  createStreamReply,
  resolveTurn,
  getSpanUsage,
  useTelemetry,
} from '@spanglass/test-utils';
import { CLAUDE_MODEL_ID, createScriptedClient } from './helpers/clients.ts';

const telemetry = useTelemetry();

const headers = {
  'x-amzn-bedrock-input-token-count': '12',
  'x-amzn-bedrock-output-token-count': '5',
};
const invocationMetrics = {
  'amazon-bedrock-invocationMetrics': { inputTokenCount: 12, outputTokenCount: 5 },
};
const modelResponse = resolveTurn({ text: 'Hi there' }, 'model', 0);
const messages = [{ role: 'user', content: 'Hello' }];
const createInvokeRequest = (modelId, body) => ({
  modelId,
  body: Buffer.from(JSON.stringify(body)),
});

const MODEL_FAMILIES = [
  {
    modelId: 'amazon.nova-micro-v1:0',
    body: {
      messages: [{ role: 'user', content: [{ text: 'Hello' }] }],
      inferenceConfig: { max_new_tokens: 9 },
    },
    responseBody: bedrockConverse.encodeResponse(modelResponse),
    chunks: buildConverseEvents(modelResponse).map(([name, event]) => ({ [name]: event })),
  },
  {
    modelId: 'openai.gpt-oss-120b-1:0',
    body: { messages, max_completion_tokens: 9 },
    responseBody: openaiChat.encodeResponse(modelResponse),
    chunks: [
      { choices: [{ delta: { content: 'Hi' } }] },
      { choices: [{ delta: { content: ' there' }, finish_reason: 'stop' }] },
    ],
  },
  {
    modelId: 'amazon.titan-text-express-v1',
    body: { inputText: 'Hello', textGenerationConfig: { maxTokenCount: 9 } },
    responseBody: { results: [{ outputText: 'Hi there', completionReason: 'FINISH' }] },
    chunks: [
      { outputText: 'Hi', completionReason: null },
      { outputText: ' there', completionReason: 'FINISH' },
    ],
  },
  {
    modelId: 'meta.llama3-8b-instruct-v1:0',
    body: { prompt: 'Hello', max_gen_len: 9 },
    responseBody: { generation: 'Hi there', stop_reason: 'stop' },
    chunks: [
      { generation: 'Hi', prompt_token_count: 12, generation_token_count: 1, stop_reason: null },
      {
        generation: ' there',
        prompt_token_count: null,
        generation_token_count: 5,
        stop_reason: 'stop',
      },
    ],
  },
  {
    modelId: 'mistral.mistral-7b-instruct-v0:2',
    body: { prompt: 'Hello', max_tokens: 9 },
    responseBody: { outputs: [{ text: 'Hi there', stop_reason: 'stop' }] },
    chunks: [{ outputs: [{ text: 'Hi' }] }, { outputs: [{ text: ' there', stop_reason: 'stop' }] }],
  },
  {
    modelId: 'cohere.command-r-v1:0',
    body: { message: 'Hello', max_tokens: 9 },
    responseBody: { text: 'Hi there', finish_reason: 'COMPLETE' },
    chunks: [
      { text: 'Hi' },
      { text: ' there' },
      { finish_reason: 'COMPLETE', response: { text: 'Hi there' } },
    ],
  },
];

test.each(MODEL_FAMILIES)(
  'records usage and messages for $modelId, streamed and non-streamed',
  async ({ modelId, body, responseBody, chunks }) => {
    configure({ content: { mode: 'SPAN_ONLY' } });
    const encodedChunks = chunks
      .with(-1, { ...chunks.at(-1), ...invocationMetrics })
      .map(encodeInvokeChunk);
    const client = createScriptedClient([
      { reply: createJsonReply(responseBody), headers },
      { reply: createStreamReply(encodedChunks, EVENT_STREAM_CONTENT_TYPE) },
    ]);
    const response = await client.invokeModel(createInvokeRequest(modelId, body));
    expect(JSON.parse(response.body.transformToString())).toEqual(
      JSON.parse(JSON.stringify(responseBody)),
    );
    await readAll(
      (await client.invokeModelWithResponseStream(createInvokeRequest(modelId, body))).body,
    );
    expect(telemetry.spans).toHaveLength(2);
    for (const span of telemetry.spans) {
      expect(getSpanUsage(span)).toEqual({ input: 12, output: 5 });
      expect(span.attributes).toMatchObject({
        [Attr.requestModel]: modelId,
        [Attr.requestMaxTokens]: 9,
      });
      expect(span.attributes[Attr.openaiApiType]).toBeUndefined();
      expect(parseContent(span, Attr.inputMessages)).toEqual([
        { role: 'user', parts: [{ type: 'text', content: 'Hello' }] },
      ]);
      expect(parseContent(span, Attr.outputMessages)).toEqual([
        {
          role: 'assistant',
          parts: [{ type: 'text', content: 'Hi there' }],
          finish_reason: 'stop',
        },
      ]);
    }
  },
);

test.each([
  [
    'amazon.titan-embed-text-v2:0',
    { inputText: 'Hello' },
    { embedding: [1, 2, 3], inputTextTokenCount: 12 },
  ],
  ['cohere.embed-english-v3', { texts: ['Hello'] }, { embeddings: [[1, 2, 3]] }],
])(
  'records input tokens and dimensions for embeddings from %s',
  async (modelId, body, responseBody) => {
    await createScriptedClient({ reply: createJsonReply(responseBody), headers }).invokeModel(
      createInvokeRequest(modelId, body),
    );
    const span = telemetry.getOnlySpan(`embeddings ${modelId}`);
    expect(getSpanUsage(span)).toEqual({ input: 12 });
    expect(span.attributes[Attr.embeddingDimensions]).toBe(3);
  },
);

test("reads token counts from Bedrock's headers for an unknown body format", async () => {
  const headersWithCache = { ...headers, 'x-amzn-bedrock-cache-read-input-token-count': '100' };
  await createScriptedClient({
    reply: { chunks: ['not JSON'] },
    headers: headersWithCache,
  }).invokeModel({
    modelId: 'custom',
    body: '[1]',
  });
  expect(getSpanUsage(telemetry.getOnlySpan())).toEqual({ input: 112, output: 5, cacheRead: 100 });
});

test("reads a stream's token counts from the model's chunks when invocation metrics are absent", async () => {
  const request = createInvokeRequest('qwen.qwen3-32b-v1:0', {
    messages,
    stream_options: { include_usage: true },
  });
  await readAll(
    (
      await createScriptedClient(
        { text: 'Hi' },
        createInvokeFormat(openaiChat),
      ).invokeModelWithResponseStream(request)
    ).body,
  );
  expect(getSpanUsage(telemetry.getOnlySpan())).toEqual({ input: 12, output: 5 });
});

test('prices a call by the requested inference profile, regardless of the response model', async () => {
  const client = createScriptedClient({
    model: 'claude-sonnet-4-5-20250929',
    usage: { input: 1000, output: 0 },
  });
  for (const modelId of [CLAUDE_MODEL_ID, CLAUDE_MODEL_ID.replace('us.', 'global.')])
    await client.invokeModel(
      createInvokeRequest(modelId, { anthropic_version: 'bedrock-2023-05-31', messages }),
    );
  expect(telemetry.spans.map(({ attributes }) => attributes[Attr.cost])).toEqual([0.0033, 0.003]);
});
