import { afterAll, beforeAll, expect, jest, test } from '@jest/globals';
import { runProgram } from '@spanglass/test-utils';
import { startProvider } from '@spanglass/test-utils/provider';
import {
  retryUntilPasses,
  createSpanId,
  createTraceId,
  getProgramPath,
  getRepositoryPath,
  sendSpans,
  startBackends,
  startChromium,
  startPhoenix,
  sumMetric,
} from '../index.ts';
import { runExample, WITH_CONTENT } from '../sending/example.ts';

jest.setTimeout(600_000);

let backends, phoenix, collector, clickhouseSpans, phoenixSpans;
beforeAll(async () => {
  backends = await startBackends();
  phoenix = await startPhoenix();
  collector = await backends.startCollector({ PHOENIX_ENDPOINT: phoenix.url });
  await runExample(collector.grpc, WITH_CONTENT);
  [clickhouseSpans, phoenixSpans] = await waitForSpans('support-agent', 23);
});
afterAll(() => Promise.all([backends?.stop(), phoenix?.stop()]));

function waitForSpans(service, count) {
  return retryUntilPasses(async () => {
    const sql = `SELECT * FROM spans FINAL WHERE service = '${service}'`;
    const spanLists = [await backends.clickhouse.queryRows(sql), await phoenix.spans(service)];
    expect(spanLists.map((spans) => spans.length)).toEqual([count, count]);
    return spanLists;
  });
}

async function readProject(name, fields) {
  const { projects } = await phoenix.graphql(
    `{ projects(first: 100) { edges { node { name ${fields} } } } }`,
  );
  return projects.edges.find(({ node }) => node.name === name).node;
}

async function listRuns(service) {
  const command = [getRepositoryPath('dist/cli.js'), 'runs', '--json', '--clickhouse'];
  const { stdout } = await runProgram([...command, backends.clickhouse.url]);
  return JSON.parse(stdout).filter((run) => run.service === service);
}

const indexById = (pairs) =>
  Object.fromEntries(pairs.map(([id, ...rest]) => [id, rest.map((value) => value ?? null)]));
const findFirstTicketSpans = (name) =>
  phoenixSpans.filter(
    (span) => span.attributes['session.id'] === 'ticket-1' && span.name.startsWith(name),
  );
const findFinalCall = () =>
  findFirstTicketSpans('chat gpt').find(
    ({ attributes }) => attributes['llm.finish_reason'] === 'stop',
  );

test('ClickHouse, Phoenix and Tempo have the same spans and tokens', async () => {
  const inClickHouse = indexById(
    clickhouseSpans.map((span) => [
      span.span_id,
      span.name,
      span.input_tokens,
      span.output_tokens,
      span.cache_read_tokens,
    ]),
  );
  const counts = ['prompt', 'completion', 'prompt_details.cache_read'];
  expect(
    indexById(
      phoenixSpans.map(({ context, name, attributes }) => [
        context.span_id,
        name,
        ...counts.map((count) => attributes[`llm.token_count.${count}`]),
      ]),
    ),
  ).toEqual(inClickHouse);

  const usage = ['input_tokens', 'output_tokens', 'cache_read.input_tokens'];
  const atTempo = await backends.tempo.trace('', clickhouseSpans.length);
  expect(
    indexById(
      atTempo.map(({ spanId, name, attributes }) => [
        spanId,
        name,
        ...usage.map((count) => attributes[`gen_ai.usage.${count}`]),
      ]),
    ),
  ).toEqual(inClickHouse);
  expect(backends.tempo.text()).not.toMatch(/openinference|input\.value|example\.com/);
});

test('every view has the same totals', async () => {
  const runs = (await listRuns('support-agent')).toReversed();
  expect(runs.map((run) => [run.outcome, run.inputTokens, run.cacheReadTokens])).toEqual([
    ['ok', 2700, 1024],
    ['failed', 1200, 0],
    ['ok', 4100, 2048],
  ]);
  expect(runs[0].costUsd).toBe(0.0007342);
  await retryUntilPasses(async () => {
    const { tokenCountPrompt, sessions } = await readProject(
      'support-agent',
      'tokenCountPrompt sessions(first: 9) { edges { node { sessionId tokenUsage { prompt } } } }',
    );
    expect(tokenCountPrompt).toBe(8000);
    expect(
      indexById(sessions.edges.map(({ node }) => [node.sessionId, node.tokenUsage.prompt])),
    ).toEqual(indexById(runs.map((run) => [run.conversationId, run.inputTokens])));
  });
  const page = await collector.fetchMetricsPage();
  expect(sumMetric(page, 'gen_ai_client_inference_usage_input_tokens_total')).toBe(8000);
});

test("Phoenix recognizes each span's kind, messages and tools", () => {
  expect(indexById(phoenixSpans.map((span) => [span.name.split(' ')[0], span.span_kind]))).toEqual({
    invoke_agent: ['AGENT'],
    guardrail: ['GUARDRAIL'],
    retrieval: ['RETRIEVER'],
    chat: ['LLM'],
    execute_tool: ['TOOL'],
  });
  expect(findFinalCall().attributes).toMatchObject({
    'llm.input_messages.1.message.content': expect.stringMatching(
      /A-1001\? Write to \[EMAIL_\w+\]/,
    ),
    'llm.input_messages.2.message.tool_calls.0.tool_call.function.name': 'look_up_order',
    'llm.output_messages.0.message.content': 'Order A-1001 arrives tomorrow.',
    'llm.tools.1.tool.json_schema': expect.stringContaining('refund'),
  });
  expect(findFirstTicketSpans('execute_tool')[0].attributes['input.value']).toBe(
    '{"orderId":"A-1001"}',
  );
  expect(findFirstTicketSpans('invoke_agent support')[0].attributes['input.value']).toMatch(
    /^Where is/,
  );
});

test("Phoenix's page shows the trace and a call's messages", async () => {
  const browser = await startChromium();
  try {
    const page = await browser.newPage({ viewport: { width: 1600, height: 1200 } });
    page.setDefaultTimeout(120_000);
    await page.goto(`${phoenix.url}/redirects/spans/${findFinalCall().context.span_id}`);
    const getVisibleText = (text) =>
      page.getByText(text, { exact: true }).filter({ visible: true }).first();
    await getVisibleText('Order A-1001 arrives tomorrow.').waitFor();
    expect(await getVisibleText('execute_tool look_up_order').isVisible()).toBe(true);
  } finally {
    await browser.close();
  }
});

test("a third-party agent's usage total is not added to its calls' tokens", async () => {
  const [traceId, spanId] = [createTraceId(), createSpanId()];
  const createUsageAttributes = (operation, tokens) => ({
    'gen_ai.operation.name': operation,
    'gen_ai.usage.input_tokens': tokens,
  });
  const calls = [3031, 4421, 10_709, 11_738].map((tokens) => ({
    traceId,
    parentSpanId: spanId,
    attributes: createUsageAttributes('chat', tokens),
  }));
  const agent = { traceId, spanId, attributes: createUsageAttributes('invoke_agent', 29_899) };
  await sendSpans(collector, [...calls, agent], { resource: { 'service.name': 'roll-up' } });
  await waitForSpans('roll-up', 5);
  await retryUntilPasses(async () =>
    expect(await readProject('roll-up', 'tokenCountPrompt')).toMatchObject({
      tokenCountPrompt: 29_899,
    }),
  );
  expect(await listRuns('roll-up')).toMatchObject([{ inputTokens: 29_899 }]);
});

test('a Python sender is redacted, and read correctly by ClickHouse and Phoenix', async () => {
  const provider = await startProvider(() => ({
    text: 'Done.',
    usage: { input: 580, output: 7 },
  }));
  const result = await runProgram(
    [
      getRepositoryPath('dev-packages/e2e-tests/fixtures/python-sender.py'),
      'Mail buyer@example.com',
    ],
    {
      command: getProgramPath('sender-python'),
      timeoutMs: 120_000,
      env: {
        ...provider.env,
        OTEL_SERVICE_NAME: 'python',
        OTEL_EXPORTER_OTLP_ENDPOINT: `http://${collector.grpc}`,
        OTEL_SEMCONV_STABILITY_OPT_IN: 'gen_ai_latest_experimental',
        OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT: 'SPAN_ONLY',
      },
    },
  );
  await provider.close();
  expect(result).toMatchObject({ code: 0 });

  const [, [call]] = await waitForSpans('python', 1);
  expect(call.span_kind).toBe('LLM');
  expect(call.attributes).toMatchObject({
    'llm.token_count.prompt': 580,
    'llm.input_messages.0.message.content': 'Mail [EMAIL]',
  });
  expect(await listRuns('python')).toMatchObject([
    {
      outcome: 'ok',
      modelCalls: 1,
      inputTokens: 580,
      outputTokens: 7,
      requestedModels: ['gpt-4o-mini'],
    },
  ]);
});
