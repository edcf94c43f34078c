import { beforeEach, describe, expect, test } from '@jest/globals';
import { InMemoryCache } from '@langchain/core/caches';
import { Document } from '@langchain/core/documents';
import { HumanMessage } from '@langchain/core/messages';
import { StringOutputParser } from '@langchain/core/output_parsers';
import { ChatPromptTemplate } from '@langchain/core/prompts';
import { BaseRetriever } from '@langchain/core/retrievers';
import { RunnableLambda, RunnablePassthrough, RunnableSequence } from '@langchain/core/runnables';
import { FakeListChatModel } from '@langchain/core/utils/testing';
import { ChatOpenAI, OpenAI, OpenAIEmbeddings } from '@langchain/openai';
import { agent, configure } from '@spanglass/core';
import { Attr, Metric } from '@spanglass/semconv';
import {
  parseContent,
  describeWithSharedData,
  getErrorSpanNames,
  FORECAST,
  getRunOutcomes,
  getSpanPaths,
  findSchemaViolations,
  enableOnly,
  getSpanUsage,
  useProviders,
  useTelemetry,
} from '@spanglass/test-utils';
import { z } from 'zod';
import {
  createAnthropicModel,
  createChatModel,
  ALL_INSTRUMENTORS,
  createOpenAIFields,
} from './helpers/forecaster.ts';

const telemetry = useTelemetry();
const startTestProvider = useProviders();

beforeEach(() => enableOnly(ALL_INSTRUMENTORS));

class HandbookRetriever extends BaseRetriever {
  lc_namespace = ['test'];
  k = 4;
  _getRelevantDocuments = async () => [
    new Document({ id: 'page-1', pageContent: 'Oslo is sunny.' }),
  ];
}

const createRagChain = (model) =>
  RunnableSequence.from([
    { pages: new HandbookRetriever().pipe(JSON.stringify), question: new RunnablePassthrough() },
    ChatPromptTemplate.fromTemplate('{pages} {question}'),
    model,
    new StringOutputParser(),
  ]);

describe.each([[ALL_INSTRUMENTORS], [['langchain']]])('with %j', (instrumentors) => {
  beforeEach(() => enableOnly(instrumentors));

  test.each([false, true])(
    'withStructuredOutput is one request and one span (includeRaw: %j)',
    async (includeRaw) => {
      const provider = await startTestProvider({ text: '{"a":1}' });
      const result = await createChatModel(provider)
        .withStructuredOutput(z.object({ a: z.number() }), { includeRaw })
        .invoke('Oslo?');
      expect(includeRaw ? result.parsed : result).toEqual({ a: 1 });
      expect(provider.exchanges).toHaveLength(1);
      expect(getSpanUsage(telemetry.getOnlySpan())).toMatchObject({ input: 12, output: 5 });
    },
  );

  test('records a span for each request of a batch, and none for a cached response', async () => {
    const model = new ChatOpenAI({
      ...createOpenAIFields(await startTestProvider({ text: FORECAST })),
      cache: new InMemoryCache(),
    });
    await model.generate([[new HumanMessage('a')], [new HumanMessage('b')]]);
    await model.invoke('a');
    expect(getSpanPaths(telemetry)).toEqual(['chat scripted', 'chat scripted']);
    expect(await telemetry.getTotal(Metric.inputTokens.name)).toBe(24);
  });

  test("records a completion model's call with operation text_completion", async () => {
    await new OpenAI(createOpenAIFields(await startTestProvider({ text: FORECAST }))).invoke(
      'Oslo?',
    );
    expect(telemetry.getOnlySpan().attributes).toMatchObject({
      [Attr.operationName]: 'text_completion',
      [Attr.inputTokens]: 12,
    });
  });

  test('ends the span of a cancelled stream without usage', async () => {
    for await (const _ of await createChatModel(
      await startTestProvider({ text: 'word '.repeat(50), chunkDelayMs: 2 }),
    ).stream('Oslo?'))
      break;
    expect(telemetry.getOnlySpan().attributes[Attr.incomplete]).toBe('cancelled');
    expect(getSpanUsage(telemetry.getOnlySpan())).toEqual({});
  });

  test('attributes queued requests to the runs that made them', async () => {
    const fields = {
      ...createOpenAIFields(
        await startTestProvider(({ body }) => ({
          usage: { input: Number(body.input ?? body.messages[0].content), output: 1 },
        })),
      ),
      maxConcurrency: 1,
    };
    const [model, embeddings] = [
      new ChatOpenAI(fields),
      new OpenAIEmbeddings({ ...fields, encodingFormat: 'float' }),
    ];
    const sendRequests = (tokenCount) =>
      Promise.all([model.invoke(`${tokenCount}`), embeddings.embedQuery(`${tokenCount}`)]);
    await Promise.all(
      [1, 10, 100].map((tokenCount) => agent(`${tokenCount}`, () => sendRequests(tokenCount))),
    );
    const expectedCallCount = instrumentors.includes('openai') ? 2 : 1;
    expect(
      telemetry
        .getSpans('invoke_agent')
        .map(({ attributes }) => attributes[Attr.runInputTokens] / attributes[Attr.agentName]),
    ).toEqual([expectedCallCount, expectedCallCount, expectedCallCount]);
  });
});

test("records LangChain's retry as a second span, and counts tokens once", async () => {
  const provider = await startTestProvider([
    { error: { status: 500, code: 'down', message: 'Down.' } },
    { text: FORECAST },
  ]);
  await agent('desk', () =>
    new ChatOpenAI({ ...createOpenAIFields(provider), maxRetries: 1 }).invoke('Oslo?'),
  );
  expect(getSpanPaths(telemetry).slice(0, 2)).toEqual(
    Array(2).fill('invoke_agent desk > chat scripted'),
  );
  expect([getRunOutcomes(telemetry), getErrorSpanNames(telemetry)]).toEqual([
    ['ok'],
    ['chat scripted'],
  ]);
  expect(await telemetry.getTotal(Metric.inputTokens.name)).toBe(12);
});

test("counts Anthropic's streamed cache tokens once without the anthropic instrumentation", async () => {
  enableOnly(['langchain']);
  const usage = { input: 130_213, output: 15, cacheRead: 128_955, cacheWrite: 1253 };
  const model = createAnthropicModel(await startTestProvider({ text: FORECAST, usage }));
  await Array.fromAsync(await model.stream('Oslo?'));
  expect(getSpanUsage(telemetry.getOnlySpan())).toEqual(usage);
});

test('records no usage for a model that reports none', async () => {
  await new FakeListChatModel({ responses: ['Hello'] }).invoke('Oslo?');
  expect(getSpanUsage(telemetry.getOnlySpan('chat'))).toEqual({});
});

test.each([
  ['invoke', (chain) => chain.invoke('Oslo?')],
  ['stream', async (chain) => (await Array.fromAsync(await chain.stream('Oslo?'))).join('')],
])(
  '%s: the outermost chain is a run with its retrieval and its model call',
  async (_method, runChain) => {
    const chain = createRagChain(
      createChatModel(await startTestProvider({ text: FORECAST })),
    ).withConfig({
      runName: 'answer',
    });
    expect(await runChain(chain)).toBe(FORECAST);
    expect(getSpanPaths(telemetry)).toEqual([
      'invoke_workflow answer > retrieval HandbookRetriever',
      'invoke_workflow answer > chat scripted',
      'invoke_workflow answer',
    ]);
    expect(telemetry.getOnlySpan('retrieval').attributes).toMatchObject({
      [Attr.retrievalTopK]: 4,
      [Attr.retrievalCount]: 1,
    });
    expect(telemetry.getOnlySpan('invoke_workflow').attributes).toMatchObject({
      [Attr.runOutcome]: 'ok',
      [Attr.runAnswerEmpty]: false,
    });
  },
);

test('records a runnable from asTool() as a tool call', async () => {
  const lookupTool = RunnableLambda.from(() => 'sunny').asTool({
    name: 'weather',
    schema: z.object({ city: z.string() }),
  });
  await lookupTool.invoke({
    type: 'tool_call',
    id: 'call_1',
    name: 'weather',
    args: { city: 'Oslo' },
  });
  expect(telemetry.getOnlySpan().attributes).toMatchObject({
    [Attr.toolCallId]: 'call_1',
    [Attr.toolStatus]: 'completed',
  });
});

describeWithSharedData('with content capture enabled', () => {
  test('recorded documents and media match the semantic convention schemas', async () => {
    configure({ content: { mode: 'SPAN_ONLY' } });
    await new HandbookRetriever().invoke('Oslo?');
    const content = [
      { type: 'image_url', image_url: { url: 'data:image/png;base64,AAAA' } },
      { type: 'audio', data: 'AAAA', mimeType: 'audio/wav' },
    ];
    await new FakeListChatModel({ responses: ['Hello'] }).invoke([new HumanMessage({ content })]);
    expect(parseContent(telemetry.getOnlySpan('retrieval'), Attr.retrievalDocuments)).toMatchObject(
      [{ id: 'page-1', content: 'Oslo is sunny.' }],
    );
    expect(parseContent(telemetry.getOnlySpan('chat'), Attr.inputMessages)[0].parts).toMatchObject([
      { type: 'blob', modality: 'image', size: 3 },
      { type: 'blob', modality: 'audio', size: 3 },
    ]);
    expect(telemetry.spans.flatMap(findSchemaViolations)).toEqual([]);
  });
});

test('LangChain does not retry a LimitExceededError', async () => {
  const provider = await startTestProvider({});
  let failedAttemptCount = 0;
  const embeddings = new OpenAIEmbeddings({ ...createOpenAIFields(provider), maxRetries: 6 });
  const { onFailedAttempt } = embeddings.caller;
  embeddings.caller.onFailedAttempt = (error) => (
    (failedAttemptCount += 1),
    onFailedAttempt(error)
  );
  await expect(
    agent('desk', { limits: { modelCalls: 0 } }, () => embeddings.embedQuery('a')),
  ).rejects.toThrow('modelCalls');
  expect([provider.exchanges.length, failedAttemptCount]).toEqual([0, 1]);
});
