import { expect, test } from '@jest/globals';
import { runTrial } from './collector-outages.ts';

// With a small queue and short timers, a one-second outage overflows the queue.
const SHORT_TRIAL = {
  seconds: 1,
  runsPerSecond: 100,
  promptLength: 100,
  env: {
    OTEL_BSP_MAX_QUEUE_SIZE: '20',
    OTEL_BSP_SCHEDULE_DELAY: '20',
    OTEL_METRIC_EXPORT_INTERVAL: '100',
  },
};

test.concurrent.each([
  ['down', 'grpc'],
  ['slow', 'http/protobuf'],
  ['overloaded', 'http/protobuf'],
  ['refusing', 'grpc'],
  ['flapping', 'grpc'],
])(
  '%s over %s: export recovers, and each span arrives or is counted',
  async (outageType, protocol) => {
    const { spans, exitCode, warnings } = await runTrial({ ...SHORT_TRIAL, outageType, protocol });
    expect(exitCode).toBe(0);
    // If the connection closes before the response, the request is resent with its drop counts.
    if (outageType === 'flapping')
      expect(spans.delivered + spans.dropped).toBeGreaterThanOrEqual(spans.made);
    else expect(spans.delivered + spans.dropped).toBe(spans.made);
    expect(warnings.length > 0 || spans.dropped === 0).toBe(true);
  },
);
