// Runs an application through a Collector outage, and counts delivered and dropped spans.
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { Attr, Metric } from '@spanglass/semconv';
import {
  type OtlpProtocol,
  type OtlpReceiver,
  startOtlpReceiver,
} from '@spanglass/test-utils/otlp-receiver';
import { REGISTER_URL, startProgram, waitUntil } from '@spanglass/test-utils/run-program';

export const OUTAGE_TYPES = [
  'down',
  'hanging',
  'slow',
  'overloaded',
  'refusing',
  'flapping',
] as const;
export type OutageType = (typeof OUTAGE_TYPES)[number];

export interface Trial {
  outageType: OutageType;
  protocol: OtlpProtocol;
  /** The duration of the outage. */
  seconds: number;
  runsPerSecond: number;
  promptLength: number;
  env?: Record<string, string>;
}

export interface Phase {
  /** A run's latency in milliseconds. */
  p50: number;
  p99: number;
  /** The heap and the queued requests at the phase's end, after a garbage collection. */
  heldMb: number;
  /** Resident memory, of both threads. */
  peakMb: number;
}

export interface Outcome {
  healthy: Phase;
  faulty: Phase;
  spans: { made: number; delivered: number; dropped: number; repeated: number };
  /** The time from the end of the outage until a later run is received. */
  recoverySeconds: number;
  warnings: string[];
  exitCode: number | null;
}

const APPLICATION = fileURLToPath(new URL('steady-application.mjs', import.meta.url));
const SPANS_PER_RUN = 2;
const RESTART_COUNT = 5;
const SLOW_MS = 3000;
const MODES = { hanging: 'hang', overloaded: 'unavailable', refusing: 'refuse' } as const;

/** Appends a receiver to `receivers` for each restart. */
async function simulateOutage(
  { outageType, protocol, seconds }: Trial,
  receivers: OtlpReceiver[],
): Promise<void> {
  const firstReceiver = receivers[0]!;
  if (outageType === 'down' || outageType === 'flapping') {
    const phaseCount = outageType === 'down' ? 1 : 2 * RESTART_COUNT - 1;
    for (let phaseIndex = 0; phaseIndex < phaseCount; phaseIndex++) {
      const isDown = phaseIndex % 2 === 0;
      if (isDown) await receivers.at(-1)!.close();
      await sleep((seconds * 1000) / phaseCount);
      if (isDown) receivers.push(await startOtlpReceiver(protocol, { port: firstReceiver.port }));
    }
    return;
  }
  Object.assign(
    firstReceiver,
    outageType === 'slow' ? { delayMs: SLOW_MS } : { mode: MODES[outageType] },
  );
  await sleep(seconds * 1000);
  Object.assign(firstReceiver, { delayMs: 0, mode: 'accept' });
}

function countSpans(receivers: OtlpReceiver[], createdCount: number): Outcome['spans'] {
  const ids = receivers.flatMap(({ spans }) => spans.map(({ spanId }) => spanId));
  const deliveredCount = new Set(ids).size;
  const dropped = receivers
    .map((receiver) => receiver.getTotal(Metric.dropped.name, { [Attr.signal]: 'traces' }))
    .reduce((sum, count) => sum + count);
  return {
    made: createdCount,
    delivered: deliveredCount,
    dropped,
    repeated: ids.length - deliveredCount,
  };
}

export async function runTrial(trial: Trial): Promise<Outcome> {
  const receivers = [await startOtlpReceiver(trial.protocol)];
  const hasRunSince = (time: number): boolean =>
    Number(receivers.at(-1)!.spans.at(-1)?.startTimeUnixNano) / 1e6 > time;
  const loadArguments = [trial.runsPerSecond, trial.promptLength].map(String);
  const { child, ended } = startProgram(
    ['--expose-gc', '--import', REGISTER_URL, APPLICATION, ...loadArguments],
    {
      env: {
        ...receivers[0]!.env,
        OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT: 'true',
        ...trial.env,
      },
      timeoutMs: (2 * trial.seconds + 180) * 1000,
    },
  );
  try {
    await waitUntil(() => hasRunSince(0));
    for (const phase of ['warming', 'healthy']) {
      await sleep(trial.seconds * 150);
      child.stdin.write(`${phase}\n`);
    }
    await simulateOutage(trial, receivers);
    child.stdin.write('faulty\n');
    const restoredAt = Date.now();
    await waitUntil(() => hasRunSince(restoredAt), 90_000);
    const recoverySeconds = (Date.now() - restoredAt) / 1000;
    await waitUntil(
      () => Number(receivers.at(-1)!.points.at(-1)?.timeUnixNano) / 1e6 > restoredAt,
      90_000,
    );
    child.stdin.end();
    const { code, stdout, stderr } = await ended;
    const [, healthyPhase, outagePhase, end] = stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    const spans = countSpans(receivers, end.runs * SPANS_PER_RUN);
    const warnings = stderr.split('\n').filter(Boolean);
    return {
      healthy: healthyPhase,
      faulty: outagePhase,
      spans,
      recoverySeconds,
      warnings,
      exitCode: code,
    };
  } finally {
    child.kill('SIGKILL');
    await receivers.at(-1)!.close();
  }
}
