import { expect, test } from '@jest/globals';
import { Metric } from '@spanglass/semconv';
import {
  createApplication,
  getSortedNames,
  PRELOAD_FLAGS,
  RUN_SPAN_NAMES,
  useReceivers,
} from '../helpers/application.ts';

const app = createApplication();
const startReceiver = useReceivers();
const testOnLinux = process.platform === 'linux' ? test : test.skip;

async function expectTerminationBySignal(scenario, signal, env) {
  const result = await app.run([...PRELOAD_FLAGS, 'unhandled-signal.mjs', scenario, signal], env);
  expect(result).toEqual({ code: null, signal, stdout: '', stderr: '' });
}

async function expectRunExportedBeforeTermination(scenario, signal, protocol) {
  const receiver = await startReceiver(protocol);
  await expectTerminationBySignal(scenario, signal, receiver.env);
  expect(getSortedNames(receiver.spans)).toEqual(RUN_SPAN_NAMES);
  expect(receiver.getTotal(Metric.runs.name)).toBe(1);
}

test.each([
  ['a pending timer', 'SIGTERM', 'grpc'],
  ['a second signal', 'SIGINT', 'http/protobuf'],
  ['an empty event loop', 'SIGTERM', 'http/json'],
  ['a listener that is added and removed', 'SIGTERM', 'http/json'],
  ['a listener that was removed during the run', 'SIGINT', 'http/json'],
  ['a guard that is about to deactivate', 'SIGTERM', 'http/json'],
])(
  'with %s, %s during synchronous code exports the run and kills the process',
  expectRunExportedBeforeTermination,
);

testOnLinux.each([
  ['process.exit()', 'SIGTERM', 'grpc'],
  ['a beforeExit listener', 'SIGINT', 'http/json'],
])('with %s, an undispatched %s kills the process at exit', expectRunExportedBeforeTermination);

testOnLinux('an idle process exports its metrics and restores the default action', () =>
  expectRunExportedBeforeTermination('idle', 'SIGTERM', 'http/json'),
);

test('a signal exports the spans that the content policy has deferred', async () => {
  const receiver = await startReceiver();
  await expectTerminationBySignal('deferred span', 'SIGTERM', receiver.env);
  expect(getSortedNames(receiver.spans)).toEqual(['lookup']);
});

test('a signal exports the metrics of an unsampled call', async () => {
  const receiver = await startReceiver();
  const env = { ...receiver.env, OTEL_TRACES_SAMPLER: 'always_off' };
  await expectTerminationBySignal('unsampled call', 'SIGTERM', env);
  expect(receiver.getTotal(Metric.inputTokens.name)).toBe(12);
});

test("a signal exports the application's own metrics", async () => {
  const receiver = await startReceiver();
  await expectTerminationBySignal('application metric', 'SIGTERM', receiver.env);
  expect(receiver.getTotal('orders')).toBe(3);
});

test.each([
  [
    'no exporter',
    { OTEL_TRACES_EXPORTER: 'none', OTEL_LOGS_EXPORTER: 'none', OTEL_METRICS_EXPORTER: 'none' },
  ],
  ['the spool', { SPANGLASS_SPOOL_DIRECTORY: 'spool' }],
])('with %s, a signal kills the process during synchronous code', (_output, env) =>
  expectTerminationBySignal('side effect', 'SIGTERM', env),
);
