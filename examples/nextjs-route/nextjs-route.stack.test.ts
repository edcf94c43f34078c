// Next.js is large, so this test installs it in a temporary directory instead of the workspace.
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { findFreePort } from '@spanglass/e2e-tests';
import {
  installWithSpanglass,
  runCommand,
  startOtlpReceiver,
  startProgram,
  startProvider,
  waitUntil,
} from '@spanglass/test-utils';

const NEXT_BIN = 'node_modules/next/dist/bin/next';
const OFFLINE_ENV = { NEXT_TELEMETRY_DISABLED: '1' };
const TIMEOUT_MS = 400_000;

const cwd = mkdtempSync(join(tmpdir(), 'spanglass-next-'));
const collector = await startOtlpReceiver('grpc');
const provider = await startProvider([
  { text: 'It arrives tomorrow.', usage: { input: 40, output: 7 }, chunkDelayMs: 20 },
  { text: 'This answer never ends', streamFailure: { after: 3, kind: 'hang' } },
]);
const port = await findFreePort();
let server;

beforeAll(async () => {
  const shouldCopy = (path) => !/^(node_modules|\.next|.*\.test\.ts)$/.test(basename(path));
  cpSync(fileURLToPath(new URL('.', import.meta.url)), cwd, {
    recursive: true,
    filter: shouldCopy,
  });
  writeFileSync(join(cwd, 'spanglass.config.json'), '{ "hosts": { "127.0.0.1": "openai" } }');
  await installWithSpanglass(cwd);
  await runCommand(process.execPath, [NEXT_BIN, 'build'], {
    cwd,
    env: { ...OFFLINE_ENV, ...collector.env },
  });
  // With this batch delay, only `flush()` exports spans.
  const env = {
    ...OFFLINE_ENV,
    ...collector.env,
    ...provider.env,
    OTEL_BSP_SCHEDULE_DELAY: '600000',
  };
  const flags = ['--hostname', '127.0.0.1', '--port', String(port)];
  server = startProgram([NEXT_BIN, 'start', ...flags], { cwd, env, timeoutMs: TIMEOUT_MS });
  await server.waitForOutput('Ready');
}, TIMEOUT_MS);

afterAll(async () => {
  server?.child.kill('SIGKILL');
  await Promise.all([server?.ended, collector.close(), provider.close()]);
  rmSync(cwd, { recursive: true });
});

const postQuestion = (userId) =>
  fetch(`http://127.0.0.1:${port}/api/chat`, {
    method: 'POST',
    body: JSON.stringify({ question: 'Where is my parcel?', userId }),
  });

async function waitForSpans(userId) {
  const findSpans = (name) =>
    collector.spans.filter((span) => span.name === name && span.attributes['user.id'] === userId);
  await waitUntil(() => findSpans('invoke_agent chat').length > 0);
  return { runs: findSpans('invoke_agent chat'), chats: findSpans('chat gpt-4o-mini') };
}

test("a streamed response is one run under Next.js's request span, with its tokens", async () => {
  expect(await (await postQuestion('user-1')).text()).toBe('It arrives tomorrow.');
  const { runs, chats } = await waitForSpans('user-1');
  expect(chats).toMatchObject([{ parentSpanId: runs[0].spanId }]);
  expect(runs).toHaveLength(1);
  expect(runs[0].attributes).toMatchObject({
    'spanglass.run.outcome': 'ok',
    'spanglass.run.input_tokens': 40,
    'spanglass.run.output_tokens': 7,
  });
  expect(runs[0].attributes['spanglass.run.cost_usd']).toBeGreaterThan(0);
  const parent = collector.spans.find(({ spanId }) => spanId === runs[0].parentSpanId);
  expect(parent.name).toContain('/api/chat');
});

test('the first chunk is not buffered, and cancelling the response cancels the run', async () => {
  const reader = (await postQuestion('user-2')).body.getReader();
  expect(Buffer.from((await reader.read()).value).toString()).toMatch(/^This/);
  await reader.cancel();
  const { runs, chats } = await waitForSpans('user-2');
  expect(chats).toHaveLength(1);
  expect(chats[0].attributes['gen_ai.usage.output_tokens']).toBeUndefined();
  expect(runs[0].attributes['spanglass.run.outcome']).toBe('cancelled');

  server.child.kill();
  expect((await server.ended).stderr).not.toContain('[spanglass]');
});
