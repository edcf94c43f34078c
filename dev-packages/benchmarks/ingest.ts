// Measures the ingest rate of `spanglass dev` and Phoenix, until a query returns every span.
// Run `node dev-packages/benchmarks/ingest.ts [spans for Phoenix] [spans for Spanglass]` after a build. Linux only.
import { randomBytes, randomUUID } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startPhoenix } from '@spanglass/e2e-tests/native/phoenix';
import { Attr } from '@spanglass/semconv';
import { openStore } from '@spanglass/store';
import { toKeyValues } from '@spanglass/test-utils/any-value';
import { encodeProtobuf } from '@spanglass/test-utils/cli/encode-protobuf';
import { createCliRunner, getEnginePids } from '@spanglass/test-utils/cli/start-cli';

interface Receiver {
  url: string;
  pids: number[];
  count(): Promise<number>;
  stop(): Promise<unknown>;
}

/** The default of OpenTelemetry's batch processor. */
const BATCH_SPANS = 512;
const SPANS_PER_RUN = 4;
const WORDS = 'the order was shipped on Monday and your refund of 42 dollars is under way'.split(
  ' ',
);
const [phoenixSpanCount = 1024, spanglassSpanCount = 20_480] = process.argv.slice(2).map(Number);

const generateProse = (words: number): string =>
  Array.from(randomBytes(words), (byte) => WORDS[byte % WORDS.length]).join(' ');
const encodeMessages = (role: string, text: string): string =>
  JSON.stringify([{ role, parts: [{ type: 'text', content: text }], finish_reason: 'stop' }]);

/** An agent, two model calls and a tool. With content, each has its own text and an email address. */
function createRunSpans(withContent: boolean): object[] {
  const [traceId, rootId, runId] = [randomBytes(16), randomBytes(8), randomUUID()];
  const createChatAttributes = (): object => ({
    [Attr.operationName]: 'chat',
    [Attr.providerName]: 'openai',
    [Attr.serverAddress]: 'api.openai.com',
    [Attr.serverPort]: 443,
    [Attr.requestModel]: 'gpt-4o-mini',
    [Attr.responseModel]: 'gpt-4o-mini-2024-07-18',
    [Attr.responseId]: `chatcmpl-${randomBytes(12).toString('hex')}`,
    [Attr.finishReasons]: ['stop'],
    [Attr.inputTokens]: Math.ceil(Math.random() * 4000),
    [Attr.outputTokens]: Math.ceil(Math.random() * 400),
    [Attr.cost]: Math.round(Math.random() * 1e5) / 1e8,
  });
  const tool = {
    [Attr.operationName]: 'execute_tool',
    [Attr.toolName]: 'refund',
    [Attr.toolStatus]: 'completed',
  };
  const agent = {
    [Attr.operationName]: 'invoke_agent',
    [Attr.runRoot]: true,
    [Attr.runOutcome]: 'ok',
    [Attr.runDuration]: Math.random(),
  };
  return [createChatAttributes(), tool, createChatAttributes(), agent].map((spanAttributes) => ({
    traceId,
    ...(spanAttributes === agent
      ? { spanId: rootId }
      : { spanId: randomBytes(8), parentSpanId: rootId }),
    name: 'step',
    startTimeUnixNano: `${Date.now() - 500}000000`,
    endTimeUnixNano: `${Date.now()}000000`,
    attributes: toKeyValues({
      [Attr.runId]: runId,
      [Attr.agentName]: 'support',
      [Attr.userId]: `user-${traceId[0]}`,
      ...spanAttributes,
      ...(withContent && {
        [Attr.inputMessages]: encodeMessages(
          'user',
          `${generateProse(300)} user${rootId[0]}@example.com`,
        ),
        [Attr.outputMessages]: encodeMessages('assistant', generateProse(80)),
      }),
    }),
  }));
}

function createRequest(withContent: boolean): Uint8Array<ArrayBuffer> {
  const spans = Array.from({ length: BATCH_SPANS / SPANS_PER_RUN }, () =>
    createRunSpans(withContent),
  ).flat();
  const resource = { attributes: toKeyValues({ 'service.name': 'shop' }) };
  return new Uint8Array(
    encodeProtobuf({
      resourceSpans: [{ resource, scopeSpans: [{ scope: { name: 'spanglass' }, spans }] }],
    }),
  );
}

function readCpuSeconds(pids: number[]): number {
  const ticks = pids.flatMap((pid) =>
    readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1]!.split(' ').slice(11, 13),
  );
  return ticks.reduce((sum, tickCount) => sum + Number(tickCount), 0) / 100;
}

/** Sends requests sequentially, as an SDK's exporter does, and returns spans per second. */
async function measureIngestRate(
  receiver: Receiver,
  spans: number,
  withContent: boolean,
): Promise<[wallRate: number, cpuRate: number]> {
  const bodies = Array.from({ length: Math.ceil(spans / BATCH_SPANS) }, () =>
    createRequest(withContent),
  );
  const total = bodies.length * BATCH_SPANS;
  const expectedCount = (await receiver.count()) + total;
  const [startedAt, cpuBefore] = [performance.now(), readCpuSeconds(receiver.pids)];
  for (const body of bodies) {
    const headers = { 'content-type': 'application/x-protobuf' };
    const response = await fetch(`${receiver.url}/v1/traces`, { method: 'POST', headers, body });
    if (!response.ok) throw new Error(`${response.status}: ${await response.text()}`);
  }
  while ((await receiver.count()) < expectedCount) await sleep(500);
  return [
    total / ((performance.now() - startedAt) / 1000),
    total / (readCpuSeconds(receiver.pids) - cpuBefore),
  ];
}

async function startSpanglassReceiver(): Promise<Receiver> {
  const directory = mkdtempSync(join(tmpdir(), 'spanglass-'));
  const devServer = await createCliRunner(directory).dev();
  const store = await openStore({ data: join(directory, '.spanglass') });
  return {
    url: devServer.url,
    pids: [devServer.child.pid!, ...getEnginePids(devServer)],
    count: async () =>
      (
        await store.query<{ spans: number }>('SELECT count() AS spans FROM spanglass.spans FINAL')
      )[0]!.spans,
    stop: () =>
      Promise.all([store.close(), devServer.stop()]).then(() =>
        rmSync(directory, { recursive: true }),
      ),
  };
}

async function startPhoenixReceiver(): Promise<Receiver> {
  const server = await startPhoenix();
  type Projects = { projects: { edges: { node: { recordCount: number } }[] } };
  async function countStoredSpans(): Promise<number> {
    const { projects } = await server.graphql<Projects>(
      '{ projects(first: 100) { edges { node { recordCount } } } }',
    );
    return projects.edges.reduce((sum, { node }) => sum + node.recordCount, 0);
  }
  return { url: server.url, pids: [server.pid], count: countStoredSpans, stop: server.stop };
}

const spanglassReceiver = await startSpanglassReceiver();
const phoenixReceiver = await startPhoenixReceiver();
try {
  for (const receiver of [spanglassReceiver, phoenixReceiver])
    await measureIngestRate(receiver, BATCH_SPANS, true);
  const rows = [];
  for (const content of [false, true]) {
    const [wallRate, cpuRate] = await measureIngestRate(
      spanglassReceiver,
      spanglassSpanCount,
      content,
    );
    const [peerWallRate, peerCpuRate] = await measureIngestRate(
      phoenixReceiver,
      phoenixSpanCount,
      content,
    );
    rows.push({
      content,
      'spans/s': Math.round(wallRate),
      'Phoenix spans/s': Math.round(peerWallRate),
      ratio: Number((wallRate / peerWallRate).toFixed(1)),
      'spans/CPU s': Math.round(cpuRate),
      'Phoenix spans/CPU s': Math.round(peerCpuRate),
      'CPU ratio': Number((cpuRate / peerCpuRate).toFixed(1)),
    });
  }
  console.table(rows);
} finally {
  await Promise.all([spanglassReceiver.stop(), phoenixReceiver.stop()]);
}
