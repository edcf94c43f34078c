import { describe, expect, test } from '@jest/globals';
import { Metric } from '@spanglass/semconv';
import { waitUntil } from '@spanglass/test-utils/run-program';
import {
  CHAT_SPAN_NAME,
  createApplication,
  countDroppedSpans,
  splitLines,
  runCommands,
  useReceivers,
  runCommandSession,
} from '../helpers/application.ts';

const app = createApplication();
const startReceiver = useReceivers();

describe.each(['grpc', 'http/protobuf'])('a failing Collector over %s', (protocol) => {
  test.each(['closed', 'hang', 'unavailable', 'refuse'])(
    '%s: logs one warning and the drop totals, and the process exits',
    async (mode) => {
      const receiver = await startReceiver(protocol);
      if (mode === 'closed') await receiver.close();
      else receiver.mode = mode;
      // The exporter timeout exceeds the test timeout, so only `flushTimeoutMs` ends the wait.
      const env = { ...receiver.env, OTEL_EXPORTER_OTLP_TIMEOUT: '600000' };
      const { code, stderr } = await runCommands(app, 'chat; flush', env);
      expect(code).toBe(0);
      expect(splitLines(stderr)).toEqual([
        expect.stringContaining(`127.0.0.1:${receiver.port}`),
        expect.stringMatching(/Dropped in total: .*\b1 spans/),
      ]);
    },
  );

  test('after an outage, queued spans are exported and the overflow is counted', async () => {
    const closedReceiver = await startReceiver(protocol);
    await closedReceiver.close();
    const env = {
      ...closedReceiver.env,
      OTEL_EXPORTER_OTLP_TIMEOUT: '700',
      OTEL_METRIC_EXPORT_INTERVAL: '100',
    };
    const { stderr } = await runCommandSession(app, env, async (sendCommand, program) => {
      // The warning may be about metrics. A flush waits until the spans have failed too.
      await sendCommand('chat; flush');
      await program.waitForOutput('Cannot export');
      await sendCommand('spans 100 1000000; flush');
      const restartedReceiver = await startReceiver(protocol, { port: closedReceiver.port });
      await waitUntil(
        () =>
          restartedReceiver.spans.length + countDroppedSpans(restartedReceiver, 'queue_full') ===
          101,
      );
      expect(restartedReceiver.spans[0].name).toBe(CHAT_SPAN_NAME);
      expect(restartedReceiver.spans.length).toBeLessThan(40);
      expect(restartedReceiver.getTotal(Metric.inputTokens.name)).toBe(12);
    });
    expect(splitLines(stderr)).toHaveLength(1);
  });
});
