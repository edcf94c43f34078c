import { AnthropicBedrock } from '@anthropic-ai/bedrock-sdk';
import Anthropic from '@anthropic-ai/sdk';
import { AnthropicVertex } from '@anthropic-ai/vertex-sdk';
import { expect, test } from '@jest/globals';
import { SpanStatusCode } from '@opentelemetry/api';
import { agent, configure, instrumentWith } from '@spanglass/core';
import {
  parseContent,
  isChildOf,
  createJsonReply,
  createMemoryProvider,
  encodeTypedEvent,
  readAll,
  createStreamReply,
  getSpanUsage,
  useTelemetry,
} from '@spanglass/test-utils';
import { anthropicInstrumentor } from '../src/index.ts';

const telemetry = useTelemetry();

const request = {
  model: 'claude-haiku-4-5',
  max_tokens: 100,
  messages: [{ role: 'user', content: 'Hi' }],
};

function createScriptedClient(script, Client = Anthropic, options = { apiKey: 'test' }) {
  const { fetch, exchanges } = createMemoryProvider(script);
  return {
    client: instrumentWith([anthropicInstrumentor], new Client({ ...options, fetch })),
    exchanges,
  };
}

test.each([false, true])(
  'counts cache read and write tokens once in the input tokens (stream: %s)',
  async (stream) => {
    configure({
      prices: { 'claude-haiku-4-5': { input: 3, cacheRead: 0.3, cacheWrite: 3.75, output: 0 } },
    });
    const usage = { input: 130_213, cacheRead: 128_955, cacheWrite: 1253, output: 9 };
    const result = await createScriptedClient({ usage }).client.messages.create({
      ...request,
      stream,
    });
    if (stream) await readAll(result);
    expect(getSpanUsage(telemetry.getOnlySpan())).toEqual(usage);
    expect(telemetry.getOnlySpan().attributes['spanglass.cost.usd']).toBe(0.04340025);
  },
);

test('message_delta events overwrite the token counts field by field', async () => {
  const events = [
    {
      type: 'message_start',
      message: {
        id: 'm',
        content: [],
        usage: { input_tokens: 7, cache_read_input_tokens: 3, output_tokens: 1 },
      },
    },
    { type: 'message_delta', delta: {}, usage: { input_tokens: 20, output_tokens: 10 } },
    {
      type: 'message_delta',
      delta: { stop_reason: 'end_turn' },
      usage: { input_tokens: null, output_tokens: 15 },
    },
  ];
  await readAll(
    await createScriptedClient({
      reply: createStreamReply(events.map(encodeTypedEvent)),
    }).client.messages.create({
      ...request,
      stream: true,
    }),
  );
  expect(getSpanUsage(telemetry.getOnlySpan())).toEqual({ input: 23, cacheRead: 3, output: 15 });
});

test("suppresses the SDK's span, and sends the Spanglass span id in traceparent", async () => {
  const { client, exchanges } = createScriptedClient({});
  await client.messages.create(request);
  const { traceId, spanId } = telemetry.getOnlySpan().spanContext();
  expect(telemetry.startedSpanCount).toBe(1);
  expect(exchanges[0].request.headers.traceparent).toBe(`00-${traceId}-${spanId}-01`);
});

test('records a refusal with finish reason content_filter and no error status', async () => {
  configure({ content: { mode: 'SPAN_ONLY' } });
  const body = {
    id: 'm',
    content: [],
    stop_reason: 'refusal',
    usage: { input_tokens: 4, output_tokens: 0 },
  };
  await createScriptedClient({ reply: createJsonReply(body) }).client.messages.create({
    ...request,
    system: 'Be brief.',
  });
  const span = telemetry.getOnlySpan();
  expect([span.status.code, getSpanUsage(span).output]).toEqual([SpanStatusCode.UNSET, 0]);
  expect(parseContent(span, 'gen_ai.output.messages')).toMatchObject([
    { finish_reason: 'content_filter' },
  ]);
  expect(parseContent(span, 'gen_ai.system_instructions')).toEqual([
    { type: 'text', content: 'Be brief.' },
  ]);
});

test('records HTTP 529 on every attempt as one failed span, and rate limit headers as gauges', async () => {
  const headers = {
    'retry-after-ms': '1',
    'anthropic-ratelimit-input-tokens-remaining': '40',
    'anthropic-ratelimit-input-tokens-limit': '50',
  };
  const { client } = createScriptedClient({
    error: { status: 529, code: 'overloaded_error', message: 'Overloaded' },
    headers,
  });
  await expect(client.messages.create(request)).rejects.toThrow('Overloaded');
  expect(telemetry.getOnlySpan().attributes).toMatchObject({
    'http.response.status_code': 529,
    'spanglass.error.code': 'overloaded_error',
    'spanglass.attempts': 3,
  });
  expect(await telemetry.getPoints('spanglass.rate_limit.remaining')).toMatchObject([
    { value: 40, attributes: { 'spanglass.rate_limit.kind': 'input_tokens' } },
  ]);
});

test.each([
  [
    'aws.bedrock',
    AnthropicBedrock,
    { awsRegion: 'us-east-1', awsAccessKey: 'test', awsSecretKey: 'test' },
  ],
  [
    'gcp.vertex_ai',
    AnthropicVertex,
    {
      region: 'us-east5',
      projectId: 'shop',
      authClient: { getRequestHeaders: async () => new Headers() },
    },
  ],
])('records one span per call with provider name %s', async (provider, Client, options) => {
  const { client } = createScriptedClient({ text: 'Hello' }, Client, options);
  await client.messages.create(request);
  await client.beta.messages.create(request);
  expect(telemetry.startedSpanCount).toBe(2);
  for (const { attributes } of telemetry.spans) {
    expect(attributes).toMatchObject({
      'gen_ai.provider.name': provider,
      'gen_ai.request.model': request.model,
      'gen_ai.usage.input_tokens': 12,
    });
  }
});

test('the tool runner inside agent() adds child spans and no second run', async () => {
  const { client } = createScriptedClient([{ toolCalls: [{ name: 'track' }] }, { text: 'Done.' }]);
  const tools = [
    {
      name: 'track',
      input_schema: { type: 'object' },
      parse: (input) => input,
      run: () => 'found',
    },
  ];
  await agent('support', async () => await client.beta.messages.toolRunner({ ...request, tools }));
  const [loopSpan, runSpan] = telemetry.spans.slice(-2);
  expect(telemetry.spans.map(({ name }) => name)).toEqual([
    'chat claude-haiku-4-5',
    'execute_tool track',
    'chat claude-haiku-4-5',
    'toolRunner',
    'invoke_agent support',
  ]);
  expect(telemetry.spans.slice(0, 3).every((span) => isChildOf(span, loopSpan))).toBe(true);
  expect(runSpan.attributes).toMatchObject({
    'spanglass.run.input_tokens': 24,
    'spanglass.run.tool_calls': 1,
  });
});

test("AnthropicBedrock finds the price of a profile's ARN, and masks its account id", async () => {
  const model = 'arn:aws:bedrock:us-east-1:123456789012:application-inference-profile/a1b2';
  configure({ prices: { [model]: { input: 3, output: 15 } } });
  const options = { awsRegion: 'us-east-1', awsAccessKey: 'test', awsSecretKey: 'test' };
  const turn = { text: 'Hello', model: 'claude-haiku-4-5', usage: { input: 100, output: 100 } };
  await createScriptedClient(turn, AnthropicBedrock, options).client.messages.create({
    ...request,
    model,
  });
  expect(telemetry.getOnlySpan().attributes['spanglass.cost.usd']).toBe(0.0018);
  expect(await telemetry.getExportedText()).not.toContain('123456789012');
});
