import { setTimeout as sleep } from 'node:timers/promises';
import { beforeEach, describe, expect, test } from '@jest/globals';
import {
  Agent,
  handoff,
  RunState,
  setTracingDisabled,
  ToolGuardrailFunctionOutputFactory as verdicts,
  Usage,
} from '@openai/agents';
import { trace } from '@opentelemetry/api';
import { agent, guardrail } from '@spanglass/core';
import { Attr, Metric } from '@spanglass/semconv';
import {
  WEATHER_TOOL_TURN,
  getErrorSpanNames,
  FORECAST,
  getRunOutcomes,
  getSpanPaths,
  enableOnly,
  TOOL_LOOP,
  waitUntil,
  useProviders,
  useTelemetry,
} from '@spanglass/test-utils';
import { ALL_INSTRUMENTORS, createRunner, createWeatherTool } from './helpers/forecaster.ts';

const telemetry = useTelemetry();
const startTestProvider = useProviders();
const createToolCallTurn = (name, input = {}) => ({ toolCalls: [{ name, arguments: input }] });
const listToolStatuses = () =>
  telemetry.getSpans('execute_tool').map(({ attributes }) => attributes[Attr.toolStatus]);
const listGuardrailDecisions = () =>
  telemetry
    .getSpans('guardrail')
    .map(({ attributes }) => [attributes[Attr.guardrailName], attributes[Attr.guardrailDecision]]);

beforeEach(() => enableOnly(ALL_INSTRUMENTORS));

describe.each([false, true])('stream: %j', (stream) => {
  // The non-streaming cases run with SDK tracing enabled and no processor.
  beforeEach(() => setTracingDisabled(stream));

  async function runAgent(runner, initialAgent, input = 'Oslo?') {
    const result = await runner.run(initialAgent, input, { stream });
    await result.completed;
    return result;
  }

  test('records a span and token totals for each handoff target, in one run', async () => {
    const runner = createRunner(
      await startTestProvider([
        createToolCallTurn('transfer_to_router'),
        createToolCallTurn('transfer_to_forecaster'),
        ...TOOL_LOOP,
      ]),
    );
    const forecaster = new Agent({ name: 'forecaster', tools: [createWeatherTool({})] });
    forecaster.on('agent_start', () => trace.getTracer('app').startSpan('hook').end());
    const router = new Agent({ name: 'router', handoffs: [handoff(forecaster)] });
    expect(
      (await runAgent(runner, new Agent({ name: 'desk', handoffs: [router] }))).finalOutput,
    ).toBe(FORECAST);
    expect(
      getSpanPaths(telemetry).map((path) =>
        path.replaceAll(/invoke_agent |execute_tool | scripted/g, ''),
      ),
    ).toEqual([
      'desk > chat',
      'desk > transfer_to_router',
      'desk > router > chat',
      'desk > router > transfer_to_forecaster',
      'desk > router',
      'desk > forecaster > hook',
      'desk > forecaster > chat',
      'desk > forecaster > weather',
      'desk > forecaster > chat',
      'desk > forecaster',
      'desk',
    ]);
    expect(
      telemetry.getSpans('invoke_agent').map(({ attributes }) => attributes[Attr.runInputTokens]),
    ).toEqual([12, 540, 564]);
    expect(telemetry.getOnlySpan('invoke_agent desk').attributes[Attr.runTools]).not.toContain(
      'requested',
    );
    expect(getRunOutcomes(telemetry)).toEqual(['ok']);
  });

  test('an agent that is used as a tool is a child of the tool span', async () => {
    const runner = createRunner(
      await startTestProvider([createToolCallTurn('forecast', { input: 'Oslo?' }), ...TOOL_LOOP]),
    );
    const forecaster = new Agent({ name: 'forecaster', tools: [createWeatherTool({})] });
    await runAgent(
      runner,
      new Agent({
        name: 'desk',
        tools: [forecaster.asTool({ toolName: 'forecast', toolDescription: 'Forecasts' })],
      }),
    );
    expect(getSpanPaths(telemetry)).toContain(
      'invoke_agent desk > execute_tool forecast > invoke_agent forecaster > execute_tool weather',
    );
    expect(await telemetry.getTotal(Metric.inputTokens.name)).toBe(692);
    expect([getRunOutcomes(telemetry), listToolStatuses()]).toEqual([
      ['ok'],
      ['completed', 'completed'],
    ]);
  });

  test('an approval request pauses the run, which resumes from its serialized state', async () => {
    const runner = createRunner(await startTestProvider(TOOL_LOOP));
    const forecaster = new Agent({
      name: 'forecaster',
      tools: [createWeatherTool({}, { needsApproval: true })],
    });
    const pausedRun = await agent('desk', async () => ({
      state: (await runAgent(runner, forecaster)).state,
    }));
    const state = await RunState.fromString(forecaster, pausedRun.state.toString());
    state.approve(state.getInterruptions()[0]);
    expect((await runAgent(runner, forecaster, state)).finalOutput).toBe(FORECAST);
    expect([getRunOutcomes(telemetry), listToolStatuses(), getErrorSpanNames(telemetry)]).toEqual([
      ['paused', 'ok'],
      ['pending', 'completed'],
      [],
    ]);
  });

  test('an approval inside an agent that is used as a tool pauses both', async () => {
    const runner = createRunner(
      await startTestProvider([
        createToolCallTurn('forecast', { input: 'Oslo?' }),
        WEATHER_TOOL_TURN,
      ]),
    );
    const forecaster = new Agent({
      name: 'forecaster',
      tools: [createWeatherTool({}, { needsApproval: true })],
    });
    await runAgent(
      runner,
      new Agent({
        name: 'desk',
        tools: [forecaster.asTool({ toolName: 'forecast', toolDescription: 'Forecasts' })],
      }),
    );
    expect([getRunOutcomes(telemetry), listToolStatuses(), getErrorSpanNames(telemetry)]).toEqual([
      ['paused'],
      ['pending', 'pending'],
      [],
    ]);
  });

  test('each guardrail has one span with its decision, and a tripwire fails the run', async () => {
    const createGuardrail = (name, tripwireTriggered) => ({
      name,
      execute: async () => ({ tripwireTriggered, outputInfo: {} }),
      runInParallel: false,
    });
    const runner = createRunner(await startTestProvider({ text: FORECAST }), {
      inputGuardrails: [createGuardrail('house', false)],
    });
    const topicGuardrail = createGuardrail('topic', false);
    topicGuardrail.execute = guardrail('topic', topicGuardrail.execute, {
      policyVersion: '7',
      decide: () => 'allowed',
    });
    const deskAgent = new Agent({
      name: 'desk',
      inputGuardrails: [topicGuardrail],
      outputGuardrails: [createGuardrail('tone', true)],
    });
    await expect(runAgent(runner, deskAgent)).rejects.toThrow('guardrail');
    await waitUntil(() => getRunOutcomes(telemetry).length > 0);
    expect(
      listGuardrailDecisions().toSorted((left, right) => left[0].localeCompare(right[0])),
    ).toEqual([
      ['house', 'allowed'],
      ['tone', 'blocked'],
      ['topic', 'allowed'],
    ]);
    expect(telemetry.getOnlySpan('guardrail topic').attributes[Attr.guardrailPolicyVersion]).toBe(
      '7',
    );
    expect(await telemetry.getTotal(Metric.guardrailDecisions.name)).toBe(3);
    expect([getRunOutcomes(telemetry), getErrorSpanNames(telemetry)]).toEqual([
      ['failed'],
      ['invoke_agent desk'],
    ]);
  });

  test.each([
    ['inputGuardrails', 'skipped'],
    ['outputGuardrails', 'completed'],
  ])('a tool whose %s reject it is %s', async (kind, status) => {
    const tools = [
      createWeatherTool(
        {},
        { [kind]: [{ name: 'city', run: async () => verdicts.rejectContent('Not there.') }] },
      ),
    ];
    await runAgent(
      createRunner(await startTestProvider(TOOL_LOOP)),
      new Agent({ name: 'desk', tools }),
    );
    expect([listGuardrailDecisions(), listToolStatuses(), getRunOutcomes(telemetry)]).toEqual([
      [['city', 'blocked']],
      [status],
      ['ok'],
    ]);
  });

  test('records a tool that exceeds timeoutMs as timed_out, and restores its invoke', async () => {
    const slowTool = createWeatherTool({ weather: () => new Promise(() => {}) }, { timeoutMs: 10 });
    const { invoke } = slowTool;
    await runAgent(
      createRunner(await startTestProvider(TOOL_LOOP)),
      new Agent({ name: 'desk', tools: [slowTool] }),
    );
    expect([listToolStatuses(), getRunOutcomes(telemetry)]).toEqual([['timed_out'], ['ok']]);
    expect(slowTool.invoke).toBe(invoke);
  });

  test('records a separate status for each concurrent call of one tool', async () => {
    const toolCalls = ['Oslo', 'Atlantis', 'Rome'].map((city) => ({
      name: 'weather',
      arguments: { city },
    }));
    const weather = async ({ city }) => (
      await sleep(city.length),
      city === 'Atlantis' ? Promise.reject(new Error('Sunk.')) : city
    );
    const tools = [createWeatherTool({ weather }, { errorFunction: () => 'Try another.' })];
    await runAgent(
      createRunner(await startTestProvider([{ toolCalls }, { text: FORECAST }])),
      new Agent({ name: 'desk', tools }),
    );
    const statusByCallId = Object.fromEntries(
      telemetry
        .getSpans('execute_tool')
        .map(({ attributes }) => [attributes[Attr.toolCallId], attributes[Attr.toolStatus]]),
    );
    expect(statusByCallId).toEqual({
      call_0_0: 'completed',
      call_0_1: 'failed',
      call_0_2: 'completed',
    });
  });

  test('records a run that exceeds maxTurns as failed', async () => {
    await expect(
      runAgent(
        createRunner(await startTestProvider(WEATHER_TOOL_TURN)),
        new Agent({ name: 'desk', tools: [createWeatherTool({})] }),
      ),
    ).rejects.toThrow('Max turns');
    expect(telemetry.getOnlySpan('invoke_agent').attributes).toMatchObject({
      [Attr.errorType]: 'MaxTurnsExceededError',
      [Attr.runModelCalls]: 10,
    });
  });
});

test('records a span with the reported tokens for a custom Model', async () => {
  const output = [
    {
      type: 'message',
      role: 'assistant',
      status: 'completed',
      content: [{ type: 'output_text', text: FORECAST }],
    },
  ];
  const model = {
    getResponse: async () => ({ output, usage: new Usage({ inputTokens: 7, outputTokens: 3 }) }),
  };
  await createRunner(
    { url: 'http://127.0.0.1:1' },
    { modelProvider: { getModel: () => model } },
  ).run(new Agent({ name: 'desk' }), 'Oslo?');
  expect(telemetry.getOnlySpan('chat scripted').attributes).toMatchObject({
    [Attr.inputTokens]: 7,
    [Attr.outputTokens]: 3,
  });
});
