// Runs one agent for each failure pattern, and prints the expected cause of each run.
import { setTimeout as sleep } from 'node:timers/promises';
import { agent, type AgentOptions, guardrail, retrieval, type Run, tool } from 'spanglass';
import { register } from 'spanglass/node';
import { callModel, createErrorTurn } from './model-client.ts';

// The last flush must complete before SIGKILL, also on a loaded machine.
const { flush } = register({ flushTimeoutMs: 60_000 });

const sendTurns = (...turns: Parameters<typeof callModel>[1][]) =>
  callModel({ provider: 'anthropic', model: 'claude-test', tools: ['search'] }, ...turns);
const requestTool = (name: string, toolArguments: unknown = {}) =>
  sendTurns({ toolCalls: [{ name, arguments: toolArguments }] });
const createSucceedingTool = (name: string, options = {}) =>
  tool(name, async (_toolArguments?: unknown) => ({ ok: 1 }), options);
const createFailingTool = (name: string, message = 'It broke', options = {}) =>
  tool(name, (_toolArguments?: unknown) => Promise.reject(new Error(message)), options);
const noop = (): void => {};
const throwApplicationError = (): never => {
  throw new Error('Gave up');
};

const throwTimeoutError = (): never => {
  throw new Error('Tool call failed: timeout');
};

async function repeatSteps(times: number, ...steps: (() => Promise<unknown>)[]): Promise<void> {
  for (let turn = 0; turn < times; turn++) for (const step of steps) await step();
}
const createSearchStep = (toolArguments: unknown) => () =>
  requestTool('search', toolArguments).then(() => createSucceedingTool('search')(toolArguments));

const FAILURE_PATTERNS: Record<string, [string, (run: Run) => Promise<unknown>, AgentOptions?]> = {
  'wrapped, after cleaning up': [
    'tool_error pay',
    async () => {
      const cause = await createFailingTool('pay')().catch((error: Error) => error);
      await sendTurns({});
      await createSucceedingTool('roll_back', { sideEffect: true })();
      throw new Error('Checkout failed', { cause });
    },
  ],
  'a race against a timer': [
    'tool_timeout ship',
    () => Promise.race([tool('ship', () => new Promise(noop))(), sleep(5).then(throwTimeoutError)]),
  ],
  'a timer that aborts': [
    'tool_timeout stock',
    () => {
      const timer = new AbortController();
      setTimeout(() => timer.abort(), 5);
      return tool('stock', () => sleep(5000, 0, { signal: timer.signal }))().catch(
        throwTimeoutError,
      );
    },
  ],
  'an error of its own beside a slow tool': [
    'application_error',
    () => Promise.all([tool('slow', () => sleep(20))(), sleep(1).then(throwApplicationError)]),
  ],
  'one of several at once': [
    'tool_error search',
    async (run) => {
      await requestTool('search');
      await Promise.allSettled([
        createFailingTool('search')({ id: 1 }),
        createSucceedingTool('search')({ id: 2 }),
      ]);
      run.fail();
    },
  ],
  'the model corrected its arguments': [
    'application_error',
    async (run) => {
      await requestTool('search', { id: 'x' });
      await createFailingTool('search')({ id: 'x' }).catch(createSearchStep({ id: 1 }));
      run.fail('The answer has no source');
    },
  ],
  'a declared fallback worked': [
    'application_error',
    async () => {
      await createFailingTool('cache')().catch(
        createSucceedingTool('database', { replaces: 'cache' }),
      );
      throwApplicationError();
    },
  ],
  'a bug after a handled error': [
    'application_error',
    async () => {
      await createFailingTool('cache')().catch(createSucceedingTool('database'));
      return JSON.parse('null').total;
    },
  ],
  'a model inside a tool': [
    'rate_limit claude-test',
    async (run) => {
      await tool('summarize', () =>
        sendTurns(createErrorTurn(429, 'rate_limit_error', 'Wait.')),
      )().catch(() => run.fail());
    },
  ],
  'in an inner agent': [
    'tool_error index',
    async () => {
      await agent(
        'inner',
        retrieval('index', async () => throwApplicationError()),
      );
    },
  ],
  'arguments that are no JSON': [
    'invalid_arguments search',
    async () => {
      await requestTool('search');
      return JSON.parse('{id:');
    },
  ],
  'two tools in turn': [
    'loop search',
    async () => {
      await repeatSteps(4, createSearchStep({ id: 1 }), () =>
        requestTool('read').then(createSucceedingTool('read')),
      );
      throwApplicationError();
    },
  ],
  'stopped for repeating': [
    'loop search',
    () => repeatSteps(9, createSearchStep({ id: 1 })),
    { limits: { repeatedToolCalls: 3 } },
  ],
  'a tool that fails on every turn': [
    'tool_error search',
    async () => {
      await repeatSteps(5, () =>
        requestTool('search').then(() => createFailingTool('search')({}).catch(noop)),
      );
      throwApplicationError();
    },
  ],
  'only warned of a limit': [
    'tool_error pay',
    async () => {
      await repeatSteps(2, () => sendTurns({}));
      await createFailingTool('pay')();
    },
    { limits: { modelCalls: 1, warnOnly: true } },
  ],
  'out of calls': [
    'limit modelCalls',
    () => repeatSteps(3, () => sendTurns({})),
    { limits: { modelCalls: 2 } },
  ],
  'too long for Anthropic': [
    'context_overflow claude-test',
    () =>
      sendTurns(
        createErrorTurn(
          400,
          'invalid_request_error',
          'prompt is too long: 201000 tokens > 200000 maximum',
        ),
      ),
  ],
  quarantined: [
    'guardrail \u001B[2Jpii',
    async (run) => {
      guardrail('\u001B[2Jpii', () => 'quarantined')();
      await sendTurns({ text: 'I cannot help with that.' });
      run.fail();
    },
  ],
};

const expected: Record<string, string> = {};
for (const [name, [cause, runPattern, options]] of Object.entries(FAILURE_PATTERNS)) {
  await agent(name, options, (run) => {
    expected[run.id] = `${name}: ${cause}`;
    return runPattern(run);
  }).catch(noop);
}
await new Promise((resolve) => {
  void agent('killed', async (run) => {
    expected[run.id] = 'killed: crash';
    resolve(await createSucceedingTool('charge', { sideEffect: true })());
    await new Promise(noop);
  });
});
console.log(JSON.stringify(expected));
await flush();
process.kill(process.pid, 'SIGKILL');
