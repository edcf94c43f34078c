// Executes a planned run through the public API.
import { agent, guardrail, type Run, tool } from 'spanglass';
import type { Turn } from '../provider/index.ts';
import { callModel, createErrorTurn } from './model-client.ts';
import { type Scenario, type PlannedRun, type InjectedCause, TOOLS } from './plan-scenario.ts';

const MAX_STEPS = 7;
const TOKEN_LIMIT = 50_000;

let serial = 1000;
const getNextSerial = (): number => (serial += 7);
const returnRows = async (): Promise<object> => ({ rows: [getNextSerial()] });
const createFailingHandler = (message: string) => async (): Promise<never> => {
  throw new Error(message);
};
const noop = (): void => {};

function createAgentCallback({ provider, model, attempts }: Scenario, plan: PlannedRun) {
  const { values, noiseKinds } = plan;
  const modelRequest = {
    provider,
    model,
    system: `Prompt ${values.prompt_version}`,
    tools: [...TOOLS, `extra_${values.tools_version}`],
  };
  const withResponseModel = (turn: Turn): Turn => ({
    model: `${model}-${values.answering_model}`,
    ...turn,
  });
  const sendTurns = (...turns: Turn[]): Promise<string> =>
    callModel(modelRequest, ...turns.map(withResponseModel));
  const createArguments = (id: unknown = getNextSerial()): object => ({
    id,
    region: `region-${values.argument}`,
  });

  /** Makes the model request the tool `name`, then calls it up to `maxAttempts` times. */
  async function callTool(
    name: string,
    handler: (toolArguments: object) => Promise<unknown>,
    { tries: maxAttempts = 1, given: toolArguments = createArguments(), timeoutMs = 60_000 } = {},
  ): Promise<unknown> {
    await sendTurns({ toolCalls: [{ name, arguments: toolArguments }] });
    for (let attempt = 1; ; attempt++) {
      try {
        return await tool(name, handler, { timeoutMs })(toolArguments);
      } catch (error) {
        if (attempt >= maxAttempts) throw error;
      }
    }
  }

  async function injectNoise(): Promise<void> {
    const hasNoise = (noiseKind: (typeof noiseKinds)[number]): boolean =>
      noiseKinds.includes(noiseKind);
    const rateLimitTurn = createErrorTurn(429, 'rate_limit_error', 'Slow down.');
    if (hasNoise('sdk retry')) await sendTurns(rateLimitTurn, { text: 'Fine.' });
    if (hasNoise('model retry'))
      await sendTurns(rateLimitTurn).catch(() => sendTurns({ text: 'Fine.' }));
    if (hasNoise('cut-off retry'))
      await sendTurns({ text: '{"a', cutOff: true }).then(() => sendTurns({ text: '{}' }));
    if (hasNoise('tool retry')) {
      const outcomes = [createFailingHandler(`Connection ${getNextSerial()} reset`), returnRows];
      await callTool(plan.tools[0] ?? '', () => (outcomes.shift() ?? returnRows)(), { tries: 2 });
    }
    if (hasNoise('fallback'))
      await callTool('cache', createFailingHandler('Cache miss storm')).catch(() =>
        tool('origin', returnRows)(),
      );
    if (hasNoise('polling')) {
      const toolArguments = createArguments();
      for (let poll = 0; poll < 3; poll++)
        await callTool('poll', returnRows, { given: toolArguments });
    }
  }

  const FAILURE_INJECTORS: Record<InjectedCause['kind'], (name: string) => Promise<unknown>> = {
    tool_error: (name) =>
      callTool(
        name,
        createFailingHandler(`Record ${crypto.randomUUID()} is locked by job ${getNextSerial()}`),
        {
          tries: attempts,
        },
      ),
    tool_timeout: (name) =>
      callTool(name, () => new Promise(noop), { tries: attempts, timeoutMs: 1 }),
    invalid_arguments: (name) =>
      callTool(name, createFailingHandler('The id is no number'), {
        given: createArguments(`no. ${getNextSerial()}`),
      }),
    provider_error: () =>
      sendTurns(createErrorTurn(500, 'api_error', `Request req_${getNextSerial()} broke.`)),
    rate_limit: () =>
      sendTurns(createErrorTurn(429, 'rate_limit_error', `Try again in ${getNextSerial()} ms.`)),
    context_overflow: () =>
      sendTurns(
        provider === 'openai'
          ? createErrorTurn(400, 'context_length_exceeded', 'Too much.')
          : createErrorTurn(
              400,
              'invalid_request_error',
              `prompt is too long: ${getNextSerial()} tokens > 999 maximum`,
            ),
      ),
    cut_off: async () =>
      JSON.parse(await sendTurns({ text: `{"total": ${getNextSerial()}, "no`, cutOff: true })),
    async loop(name) {
      const toolArguments = createArguments();
      for (let step = 0; step < MAX_STEPS; step++)
        await callTool(name, returnRows, {
          given: attempts > 1 ? toolArguments : createArguments(),
        });
      throw new Error(`Gave up after ${MAX_STEPS} steps`);
    },
    limit: () => sendTurns({ usage: { input: TOKEN_LIMIT, output: 1 } }).then(() => sendTurns({})),
    async guardrail() {
      if (guardrail('policy', () => 'blocked')() === 'blocked') throw new Error('Not allowed');
    },
    crash: async () => {},
    async application_error() {
      const response = JSON.parse(await sendTurns({ text: '{}' }));
      if (attempts === 1) throw new Error(`Invoice ${getNextSerial()} has no lines`);
      return response.invoice.lines;
    },
  };

  async function propagateFailure(cause: InjectedCause, error: Error, run: Run): Promise<void> {
    const { propagation, kind } = cause;
    if (propagation === 'rethrow') throw error;
    if (propagation === 'cause') throw new Error('The task failed', { cause: error });
    if (propagation === 'quote') throw new Error(`Step failed: ${error.message}`);
    if (propagation === 'opaque') throw new Error('The task failed');
    if (propagation === 'carry on' && /^(tool|invalid)_/.test(kind))
      await sendTurns({ text: 'Sorry.' });
    run.fail('No result');
  }

  return async (run: Run): Promise<string | undefined> => {
    const { cause } = plan;
    await sendTurns({ text: 'A plan.' });
    await injectNoise();
    for (const [index, name] of plan.tools.entries()) {
      if (name === cause?.tool && cause.kind !== 'application_error') break;
      await callTool(name, returnRows);
      if (index === 0 && noiseKinds.includes('optional tool'))
        await tool('analytics', createFailingHandler('The sink is down'))().catch(noop);
    }
    if (!cause) return sendTurns({ text: 'Done.' });
    await FAILURE_INJECTORS[cause.kind](cause.tool).catch((error: Error) =>
      propagateFailure(cause, error, run),
    );
    return undefined;
  };
}

/** Resolves to the run id when the run ends, or, for a planned crash, when it starts to hang. */
export function executeRun(scenario: Scenario, plan: PlannedRun): Promise<string> {
  const options = {
    input: plan.input,
    userId: `user-${plan.values.user}`,
    version: `1.${plan.values.agent_version}`,
    limits: { tokens: TOKEN_LIMIT },
  };
  return new Promise((resolve) => {
    let id = '';
    void agent(scenario.agent, options, async (run) => {
      id = run.id;
      const withResponseModel = await createAgentCallback(scenario, plan)(run);
      return plan.cause?.kind === 'crash' ? new Promise(() => resolve(id)) : withResponseModel;
    })
      .catch(noop)
      .then(() => resolve(id));
  });
}
