import { expect, test } from '@jest/globals';
import { Metric } from '@spanglass/semconv';
import {
  CHAT_SPAN_NAME,
  createApplication,
  getSortedNames,
  PRELOAD_FLAGS,
  useReceivers,
} from './helpers/application.ts';

const app = createApplication();
const startReceiver = useReceivers();

async function runUntilExit(flags, scenario, signal, env) {
  const program = app.start([...flags, 'exit-scenarios.mjs', scenario], env);
  if (signal) {
    await program.waitForOutput('ready');
    program.child.kill(signal);
  }
  return program.ended;
}

test.each([
  ['return', undefined, { code: 3 }],
  ['exit', undefined, { code: 4 }],
  ['throw', undefined, { code: 1 }],
  ['reject', undefined, { code: 1 }],
  ['raise', undefined, { signal: 'SIGTERM' }],
  ['unhandled', 'SIGTERM', { signal: 'SIGTERM' }],
  ['unhandled', 'SIGINT', { signal: 'SIGINT' }],
  ['removed handler', 'SIGTERM', { signal: 'SIGTERM' }],
  ['handler that exits', 'SIGTERM', { code: 11 }],
  ['handler that drains', 'SIGTERM', { code: 0 }],
  ['once handler that raises again', 'SIGTERM', { signal: 'SIGTERM' }],
  ['guarded handler', 'SIGTERM', { code: 5 }],
  ['signal-exit', 'SIGTERM', { signal: 'SIGTERM' }],
  ['signal-exit', 'SIGHUP', { signal: 'SIGHUP' }],
])(
  '%s (%s) exits as it does uninstrumented, and exports all telemetry',
  async (scenario, signal, expected) => {
    const receiver = await startReceiver(scenario.length % 2 ? 'grpc' : 'http/protobuf');
    const env = { ...receiver.env, OTEL_BSP_SCHEDULE_DELAY: '60000' };
    const [uninstrumentedResult, instrumentedResult] = await Promise.all(
      [[], PRELOAD_FLAGS].map((flags) => runUntilExit(flags, scenario, signal, env)),
    );
    expect(uninstrumentedResult).toMatchObject(expected);
    expect(instrumentedResult).toEqual(uninstrumentedResult);

    const chatSpanNames = Array(scenario.startsWith('once') ? 2 : 1).fill(CHAT_SPAN_NAME);
    const exitHandlerSpanNames = expected.signal ? [] : ['invoke_agent farewell'];
    expect(getSortedNames(receiver.spans)).toEqual([
      ...chatSpanNames,
      ...exitHandlerSpanNames,
      'invoke_agent open',
    ]);
    const { attributes } = receiver.spans.find(({ name }) => name === 'invoke_agent open');
    const uncaughtErrorType = { throw: 'SyntaxError', reject: 'Error' }[scenario];
    expect([attributes['error.type'], attributes['spanglass.error.code']]).toEqual([
      'ProcessExit',
      uncaughtErrorType,
    ]);
    expect(receiver.logs).toHaveLength(2 + 2 * exitHandlerSpanNames.length);
    expect(receiver.getTotal(Metric.inputTokens.name)).toBe(12 * chatSpanNames.length);
    expect(receiver.getTotal(Metric.runs.name)).toBe(1 + exitHandlerSpanNames.length);
  },
);
