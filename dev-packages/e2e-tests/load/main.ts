// Sends load through the real Collector into ClickHouse, checks that nothing was lost, and prints
// CPU and memory use. docs/guides/deployment.md has the commands. Needs `npm run test:stack` to have run once.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { startBackends } from '../native/backends.ts';
import { readComposeEnvironment } from '../native/repository.ts';
import { sendLoad } from './send-load.ts';
import { assertTotals, waitForEmptyQueues } from './totals.ts';
import { recordTraffic } from './traffic.ts';

const { values } = parseArgs({
  options: {
    spans: { type: 'string', default: '600000' },
    rate: { type: 'string' },
    percent: { type: 'string', default: '10' },
    content: { type: 'boolean', default: false },
    outage: { type: 'string' },
    gogc: { type: 'string' },
  },
});

const TICKS_PER_SECOND = 100;

function readCpuSeconds(pid: number): number {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8')
    .split(') ')[1]!
    .split(' ')
    .slice(11);
  return (Number(user) + Number(system)) / TICKS_PER_SECOND;
}

function readPeakMegabytes(pid: number): number {
  return Math.round(
    Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024,
  );
}

const traffic = await recordTraffic(values.content);
const batches = Math.ceil(Number(values.spans) / traffic.spans);
const spans = batches * traffic.spans;
const backends = await startBackends('nop');
try {
  const { clickhouse, tempo, phoenix } = backends;
  const { GOGC = '', GOMEMLIMIT = '' } = readComposeEnvironment('docker-compose.yml', 'collector');
  const collector = await backends.startCollector({
    GOGC: values.gogc ?? GOGC,
    GOMEMLIMIT,
    SPANGLASS_SAMPLE_PERCENT: values.percent,
  });
  const programs = { collector, clickhouse, tempo, phoenix, sender: process };
  const cpuBefore = Object.values(programs).map(({ pid }) => readCpuSeconds(pid));
  const startedAt = Date.now();
  const getElapsedSeconds = (): number => (Date.now() - startedAt) / 1000;
  const spansPerSecond = values.rate ? Number(values.rate) : undefined;
  const loadState = sendLoad(collector.grpc, traffic, { batches, spansPerSecond });

  if (values.outage) {
    await sleep(5000);
    await clickhouse.kill();
    await sleep(Number(values.outage) * 1000);
    const queuedCount = await collector.readSelfMetric(
      'otelcol_exporter_queue_size',
      'exporter="clickhouse"',
    );
    console.log(
      `Killing the Collector with ${Math.round(queuedCount / 1e6)} MB queued for ClickHouse`,
    );
    await collector.restart();
    await clickhouse.restart();
  }

  await loadState.done;
  const acceptedSeconds = getElapsedSeconds();
  await waitForEmptyQueues(collector);
  const storedSeconds = getElapsedSeconds();
  const cpu = Object.entries(programs).map(([name, { pid }], index) => {
    const seconds = readCpuSeconds(pid) - cpuBefore[index]!;
    const perSpan = Math.round((seconds / spans) * 1e6);
    return [
      name,
      {
        'CPU s': Number(seconds.toFixed(1)),
        'CPU µs a span': perSpan,
        'peak MB': readPeakMegabytes(pid),
      },
    ];
  });
  // A restart resets these counts.
  if (!values.outage) console.table(Object.fromEntries(cpu));
  await assertTotals(clickhouse, traffic, batches);

  const bytesOnDisk = await clickhouse.queryNumber(
    `SELECT sum(bytes_on_disk) FROM system.parts WHERE active AND database = 'spanglass'`,
  );
  const batch = traffic.next();
  console.log({
    spans,
    runs: batches * traffic.runs,
    requestsSentAgain: loadState.retried,
    acceptedPerSecond: Math.round(spans / acceptedSeconds),
    storedPerSecond: Math.round(spans / storedSeconds),
    spansAtTempo: await tempo.readSelfMetric('otelcol_receiver_accepted_spans'),
    spansAtPhoenix: await phoenix.readSelfMetric('otelcol_receiver_accepted_spans'),
    sentBytesPerSpan: Math.round((batch.traces.length + batch.logs.length) / traffic.spans),
    storedBytesPerSpan: Math.round(bytesOnDisk / spans),
  });
} finally {
  await backends.stop();
}
