// node dev-packages/benchmarks/stress/collector.ts [--seconds 60] [--protocol grpc] [outage type...]
import { parseArgs } from 'node:util';
import type { OtlpProtocol } from '@spanglass/test-utils/otlp-receiver';
import { type OutageType, OUTAGE_TYPES, runTrial } from './collector-outages.ts';

// About 1 MB of telemetry per second, so that a one-minute outage overflows the queue.
const LOAD = { runsPerSecond: 100, promptLength: 10_000 };
const MAX_GROWTH_MB = 64;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seconds: { type: 'string', default: '60' },
    protocol: { type: 'string', default: 'grpc' },
  },
});
const unknownName = positionals.find((name) => !OUTAGE_TYPES.includes(name as OutageType));
if (unknownName)
  throw new Error(
    `Unknown outage type "${unknownName}". Expected one of: ${OUTAGE_TYPES.join(', ')}`,
  );

const rows: Record<string, object> = {};
for (const outageType of positionals.length > 0 ? (positionals as OutageType[]) : OUTAGE_TYPES) {
  const protocol = values.protocol as OtlpProtocol;
  const outcome = await runTrial({
    ...LOAD,
    outageType,
    protocol,
    seconds: Number(values.seconds),
  });
  const { healthy, faulty, spans } = outcome;
  const formatChange = (key: keyof typeof healthy, digits: number): string =>
    `${healthy[key].toFixed(digits)} → ${faulty[key].toFixed(digits)}`;
  const hasPassed =
    outcome.exitCode === 0 &&
    spans.delivered + spans.dropped === spans.made &&
    faulty.heldMb - healthy.heldMb < MAX_GROWTH_MB;
  if (!hasPassed) process.exitCode = 1;
  rows[outageType] = {
    'p50 ms': formatChange('p50', 2),
    'p99 ms': formatChange('p99', 1),
    'held MB': formatChange('heldMb', 0),
    'peak RSS MB': formatChange('peakMb', 0),
    ...spans,
    'recovery s': outcome.recoverySeconds,
    warnings: outcome.warnings.length,
    holds: hasPassed,
  };
}
console.table(rows);
