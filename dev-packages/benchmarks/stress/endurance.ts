// node --expose-gc dev-packages/benchmarks/stress/endurance.ts [calls]
// Runs the built package under load and with oversized values, with content and export on.
// Exits with 1 if the heap grows or a span never ends.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import type { AddressInfo } from 'node:net';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { createResponseFactory, createStubFetch } from '../harness/stub-fetch.ts';
import { formatMarkdownTable } from '../harness/statistics.ts';
import { generateProse } from '../harness/inputs.ts';

if (process.send) {
  const collector = createServer((request, response) =>
    request.resume().on('end', () => response.end()),
  );
  collector.listen(0, '127.0.0.1', () => process.send?.((collector.address() as AddressInfo).port));
  await once(process, 'disconnect');
  process.exit();
}

const CALLS = Number(process.argv[2] ?? 1e6);
const STREAMS = 10_000;
const UNREAD_TIMEOUT_MS = 20_000;
const MAX_GROWTH_MB = 10;
const CHAT = 'https://api.openai.com/v1/chat/completions';

const collector = fork(import.meta.filename);
const [port] = await once(collector, 'message');
const spans = { started: 0, ended: 0 };
const noopAsync = async (): Promise<void> => {};
const loadModule = createRequire(import.meta.url);
process.env.SPANGLASS_HASH_KEY = 'a key for benchmarks';
const { flush } = loadModule('spanglass/node').register({
  endpoint: `http://127.0.0.1:${port}`,
  protocol: 'http/protobuf',
  content: { mode: 'SPAN_ONLY' },
  unreadTimeoutMs: UNREAD_TIMEOUT_MS,
  spanProcessors: [
    {
      onStart: () => (spans.started += 1),
      onEnd: () => (spans.ended += 1),
      forceFlush: noopAsync,
      shutdown: noopAsync,
    },
  ],
});
const { agent, tool } = loadModule('spanglass') as typeof import('spanglass');
const { OpenAI } = loadModule('openai') as typeof import('openai');

const createCompletions = (body: object): InstanceType<typeof OpenAI>['chat']['completions'] =>
  new OpenAI({
    apiKey: 'none',
    fetch: createStubFetch(createResponseFactory(CHAT, body, { text: generateProse(100) })),
  }).chat.completions;
const createRequest = (
  content: string,
): { model: string; messages: { role: 'user'; content: string }[] } => ({
  model: 'gpt-4o-mini',
  messages: [{ role: 'user', content }],
});

async function measureHeapMb(): Promise<number> {
  await flush();
  await sleep(100);
  globalThis.gc?.();
  return process.memoryUsage().heapUsed / 1e6;
}

async function repeatStep(count: number, step: (index: number) => unknown): Promise<void> {
  for (let index = 0; index < count; index++) {
    await step(index);
    if (index % 10 === 0) await nextTurn();
  }
}

const plainCompletions = createCompletions({});
const streamedCompletions = createCompletions({ stream: true });
let toolNumber = 0;

const LOADS: Record<string, (scale: number) => Promise<void>> = {
  [`${CALLS} calls, ten to a run`]: (scale) =>
    repeatStep((CALLS * scale) / 10, () =>
      agent('a', () =>
        repeatStep(10, () => plainCompletions.create(createRequest(generateProse(300)))),
      ),
    ),
  async [`${STREAMS} streams open at once, a third abandoned`](scale) {
    const streams = await Promise.all(
      Array.from({ length: STREAMS * scale }, () =>
        streamedCompletions.create({ ...createRequest(generateProse(300)), stream: true }),
      ),
    );
    await Promise.all(
      streams.map(async (stream, index) => {
        if (index % 3 === 0) await stream[Symbol.asyncIterator]().next();
        else for await (const _ of stream) await nextTurn();
      }),
    );
    for (
      let waitedMs = 0;
      spans.ended < spans.started && waitedMs < 2 * UNREAD_TIMEOUT_MS;
      waitedMs += 100
    )
      await sleep(100);
  },
  [`${CALLS} distinct tool names`]: (scale) =>
    repeatStep(CALLS * scale, () => tool(`tool_${(toolNumber += 1)}`, () => 'done')()),
};

const loadRows = [];
for (const [name, run] of Object.entries(LOADS)) {
  await run(0.1);
  const [heapBeforeMb, startedBefore] = [await measureHeapMb(), spans.started];
  await run(1);
  const heapAfterMb = await measureHeapMb();
  if (heapAfterMb - heapBeforeMb > MAX_GROWTH_MB || spans.ended !== spans.started)
    process.exitCode = 1;
  loadRows.push([
    name,
    `${heapBeforeMb.toFixed(1)} → ${heapAfterMb.toFixed(1)}`,
    String(spans.started - startedBefore),
    String(spans.started - spans.ended),
  ]);
}
console.log(formatMarkdownTable(['Load', 'Heap MB', 'Spans', 'Never ended'], loadRows));

const circular: Record<string, unknown> = {};
circular.self = circular;
const VALUES: Record<string, () => unknown> = {
  circular: () => circular,
  'nested a million deep': () => Array.from({ length: 1e6 }).reduce((inner) => [inner], []),
  'a million rows': () => Array.from({ length: 1e6 }, (_, id) => ({ id, big: BigInt(id) })),
  'a getter that throws': () =>
    Object.defineProperty({}, 'bad', { enumerable: true, get: () => JSON.parse('') }),
  'a million lone surrogates': () => Buffer.alloc(2e6, '\ud800', 'utf16le').toString('utf16le'),
  '50 MB of text': () => Buffer.alloc(50e6, generateProse(10_000)).toString(),
};

async function measureCpuMs(callback: () => void): Promise<number> {
  await measureHeapMb();
  const start = process.threadCpuUsage();
  callback();
  const { user, system } = process.threadCpuUsage(start);
  return (user + system) / 1000;
}

const echo = tool('echo', (value: unknown) => value);
const valueRows = [];
for (const [name, createValue] of Object.entries(VALUES)) {
  const value = createValue();
  const cpuTimeMs = await measureCpuMs(() => {
    if (agent('a', { input: value }, () => echo(value)) !== value) process.exitCode = 1;
  });
  valueRows.push([`${name}, as input, arguments, result and answer`, cpuTimeMs.toFixed(1)]);
}
const prompt = createRequest(VALUES['50 MB of text']?.() as string);
let pendingCall: Promise<unknown> | undefined;
valueRows.push([
  'a 50 MB prompt, before the SDK serializes it',
  (
    await measureCpuMs(() => {
      pendingCall = plainCompletions.create(prompt);
    })
  ).toFixed(1),
]);
await pendingCall;
console.log(`\n${formatMarkdownTable(['Value', 'Event loop blocked, ms'], valueRows)}`);
await flush();
collector.disconnect();
