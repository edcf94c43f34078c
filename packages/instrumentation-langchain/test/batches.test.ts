import { setImmediate as nextTurn } from 'node:timers/promises';
import { beforeEach, describe, expect, test } from '@jest/globals';
import { StringOutputParser } from '@langchain/core/output_parsers';
import { ChatPromptTemplate } from '@langchain/core/prompts';
import { RouterRunnable, RunnableLambda, RunnableSequence } from '@langchain/core/runnables';
import { START, StateGraph } from '@langchain/langgraph';
import { agent, configure } from '@spanglass/core';
import { Attr } from '@spanglass/semconv';
import {
  createMemoryProvider,
  getRunOutcomes,
  getSpanPaths,
  enableOnly,
  waitUntil,
  useTelemetry,
} from '@spanglass/test-utils';
import { createAgent } from 'langchain';
import { z } from 'zod';
import { createChatModel, ALL_INSTRUMENTORS } from './helpers/forecaster.ts';

const telemetry = useTelemetry();

beforeEach(() => enableOnly(ALL_INSTRUMENTORS));

const prompt = ChatPromptTemplate.fromTemplate('{text}');
const parseJson = (message) => JSON.parse(message.content);
const createInputs = (...texts) => texts.map((text) => ({ text }));

/** Echoes its prompt, with one input token for each character. The prompt `error` fails. */
function createModel() {
  const { fetch } = createMemoryProvider(({ body }) => {
    const text = body.messages[0].content;
    return text === 'error'
      ? { error: { status: 400, code: 'invalid_request_error', message: 'Invalid' } }
      : { text, usage: { input: text.length, output: 1 } };
  });
  return createChatModel({ url: 'https://llm.test', fetch });
}

const createChain = () => RunnableSequence.from([prompt, createModel(), parseJson]);

/** Removes the ended spans, and returns a sorted summary of their runs. */
async function takeRuns() {
  await waitUntil(() => telemetry.spans.length === telemetry.startedSpanCount);
  const spans = telemetry.spans.splice(0);
  telemetry.startedSpanCount = 0;
  return spans
    .filter(({ attributes }) => attributes[Attr.runRoot])
    .map(({ name, attributes }) =>
      [
        name,
        attributes[Attr.runOutcome],
        attributes[Attr.errorType],
        attributes[Attr.runInputTokens],
        attributes[Attr.runAnswerSize],
        attributes[Attr.conversationId],
      ].join(' '),
    )
    .toSorted();
}

describe.each([
  ['a sequence', createChain],
  ['a bound sequence', () => createChain().withConfig({ tags: ['nightly'] })],
  [
    'nested sequences',
    () => RunnableSequence.from([prompt.pipe(createModel()).withConfig({}), parseJson]),
  ],
  [
    'a map and a lambda',
    () =>
      RunnableSequence.from([
        { message: prompt.pipe(createModel()) },
        ({ message }) => parseJson(message),
      ]),
  ],
  [
    'a graph',
    () =>
      new StateGraph(z.object({ text: z.any() }))
        .addNode('parse', async (state) => ({ text: await createChain().invoke(state) }))
        .addEdge(START, 'parse')
        .compile(),
  ],
  [
    'a sequence with an agent',
    () =>
      RunnableLambda.from(({ text }) => ({ messages: [['user', text]] }))
        .pipe(createAgent({ name: 'echo', model: createModel() }).graph)
        .pipe(({ messages }) => parseJson(messages.at(-1))),
  ],
])('batch() of %s records the same runs as invoke()', (_name, createRunnable) => {
  test.each([
    [['1', '22', 'invalid', 'error'], { returnExceptions: true }],
    [['1', 'error', 'invalid', '22'], { returnExceptions: true, maxConcurrency: 1 }],
    [['1', 'invalid', '22'], {}],
    [['invalid', '1', '22'], { maxConcurrency: 1 }],
  ])('for %j with %j', async (texts, batchOptions) => {
    const inputs = createInputs(...texts);
    const configs = texts.map((text) => ({ runName: text, configurable: { thread_id: text } }));
    for (const [index, input] of inputs.entries())
      await createRunnable()
        .invoke(input, configs[index])
        .catch(() => {});
    const expected = await takeRuns();
    expect(expected).toHaveLength(texts.length);

    const runBatch = (maxConcurrency = batchOptions.maxConcurrency) =>
      createRunnable()
        .batch(inputs, configs, { ...batchOptions, maxConcurrency })
        .then(String, String);
    const result = await runBatch();
    await waitUntil(() => getRunOutcomes(telemetry).length === texts.length);
    expect(await takeRuns()).toEqual(expected);
    // With a concurrency limit, a rejected batch would start its queued inputs in the next test.
    enableOnly([]);
    expect(result).toBe(await runBatch(Infinity));
  });
});

test("records an input as cancelled when another input's error skips its last step", async () => {
  const chain = RunnableSequence.from([prompt, createModel(), new StringOutputParser()]);
  await expect(chain.batch(createInputs('error', '22'))).rejects.toThrow('Invalid');
  await waitUntil(() => getRunOutcomes(telemetry).length === 2);
  expect(new Set(getRunOutcomes(telemetry))).toEqual(new Set(['cancelled', 'failed']));
});

test('an abort cancels every run', async () => {
  const controller = new AbortController();
  const chain = prompt.pipe(() => nextTurn(controller.abort())).pipe(String);
  const batch = chain.batch(createInputs('1', '2'), { signal: controller.signal });
  await expect(batch).rejects.toThrow(/abort/i);
  await waitUntil(() => getRunOutcomes(telemetry).length === 2);
  expect(getRunOutcomes(telemetry)).toEqual(['cancelled', 'cancelled']);
});

test('a retry of one input stays in the run of that input', async () => {
  const model = createModel();
  let failureCount = 0;
  const step = RunnableLambda.from(async (messages) => {
    const { content } = await model.invoke(messages);
    if (content === '22' && failureCount++ === 0) throw new Error('Transient');
    return content;
  });
  const chain = prompt.pipe(step.withRetry({ stopAfterAttempt: 2 }));
  expect(await chain.batch(createInputs('1', '22'))).toEqual(['1', '22']);
  expect(getRunOutcomes(telemetry)).toEqual(['ok', 'ok']);
  const runs = telemetry.getSpans('invoke_workflow');
  expect(runs.map(({ attributes }) => attributes[Attr.runInputTokens])).toEqual([1, 4]);
});

test('an error that a fallback handles does not fail a run', async () => {
  const chain = prompt.pipe(createModel().withFallbacks([RunnableLambda.from(() => 'default')]));
  await chain.batch(createInputs('1', 'error'));
  expect(getRunOutcomes(telemetry)).toEqual(['ok', 'ok']);
});

test('applies limits to each input separately', async () => {
  configure({ agents: { repeat: { limits: { tokens: 3 } } } });
  const echoChain = prompt.pipe(createModel()).pipe(({ content }) => ({ text: content }));
  const results = await echoChain
    .pipe(echoChain)
    .batch(createInputs('1', '55555'), { runName: 'repeat' }, { returnExceptions: true });
  expect(results).toMatchObject([{ text: '1' }, { limit: 'tokens' }]);
  expect(getRunOutcomes(telemetry)).toEqual(['ok', 'limited']);
});

test('inside agent(), a batch is part of that run', async () => {
  await agent('desk', () => createChain().batch(createInputs('1', '2'), { maxConcurrency: 1 }));
  expect(getSpanPaths(telemetry)).toEqual([
    'invoke_agent desk > chat scripted',
    'invoke_agent desk > chat scripted',
    'invoke_agent desk',
  ]);
});

test("a model's batch() records one call per input and no run", async () => {
  await createModel().batch(['1', '2'], { maxConcurrency: 1 });
  expect(getSpanPaths(telemetry)).toEqual(['chat scripted', 'chat scripted']);
});

describe.each([undefined, 1])('a RouterRunnable step with maxConcurrency %p', (maxConcurrency) => {
  function createRoutedChain() {
    const router = new RouterRunnable({ runnables: { short: createModel(), long: createModel() } });
    const selectRoute = ({ text }) => ({ key: text.length > 2 ? 'long' : 'short', input: text });
    return RunnableSequence.from([selectRoute, router, new StringOutputParser()]);
  }

  test('gives each input the run that invoke() gives it', async () => {
    const inputs = createInputs('1', '333', '22');
    for (const input of inputs) await createRoutedChain().invoke(input);
    const expectedRuns = await takeRuns();
    expect(await createRoutedChain().batch(inputs, { maxConcurrency })).toEqual(['1', '333', '22']);
    expect(await takeRuns()).toEqual(expectedRuns);
  });

  test('fails only the run of the input that failed', async () => {
    await expect(
      createRoutedChain().batch(createInputs('1', 'error', '22'), { maxConcurrency }),
    ).rejects.toMatchObject({ status: 400 });
    expect((await takeRuns()).map((run) => run.split(' ')[2])).toEqual([
      'cancelled',
      'cancelled',
      'failed',
    ]);
  });
});
