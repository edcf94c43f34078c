// OpenClaw takes minutes to install and start, so only `npm run test:openclaw` runs this.
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from '@jest/globals';
import { retryUntilPasses, findFreePort } from '@spanglass/e2e-tests';
import {
  installWithSpanglass,
  runCommand,
  startOtlpReceiver,
  startProgram,
  startProvider,
  waitUntil,
} from '@spanglass/test-utils';

const TIMEOUT_MS = 900_000;
const TOKEN = 'test-token';
const resolveExamplePath = (path) => fileURLToPath(new URL(path, import.meta.url));

const TOOL_CALLS = [
  { name: 'tool_call', arguments: { id: 'memory_get', args: { path: 'MEMORY.md' } } },
  { name: 'tool_call', arguments: { id: 'shop__stock', args: {} } },
  { name: 'read', arguments: { path: 'missing.md' } },
  { name: 'nonexistent' },
];

/** The order number is returned as the input token count, which identifies the run. */
function getScriptedTurn({ body }) {
  const input = Number(/Order (\d+)/.exec(JSON.stringify(body.messages))?.[1]);
  if (input === 400) return { error: { status: 400, code: 'invalid_value', message: 'No.' } };
  const hasResults = body.messages.some(({ role }) => role === 'tool');
  const turn = hasResults ? { text: 'Seven.' } : { toolCalls: TOOL_CALLS };
  return { ...turn, usage: { input, output: 5 }, delayMs: 1000 };
}

function writeConfig(directory, providerUrl, port) {
  const model = { id: 'gpt-4o-mini', name: 'Scripted', compat: { supportsUsageInStreaming: true } };
  const provider = { baseUrl: `${providerUrl}/v1`, apiKey: 'scripted', api: 'openai-completions' };
  const config = {
    gateway: {
      mode: 'local',
      bind: 'loopback',
      port,
      auth: { mode: 'token', token: TOKEN },
      http: { endpoints: { chatCompletions: { enabled: true } } },
    },
    logging: { file: join(directory, 'openclaw.log') },
    update: { checkOnStart: false },
    models: {
      mode: 'replace',
      catalogRefresh: { enabled: false },
      providers: { scripted: { ...provider, models: [model] } },
    },
    agents: { defaults: { model: { primary: 'scripted/gpt-4o-mini' }, skipBootstrap: true } },
    memory: { search: { provider: 'none' } },
    mcp: {
      servers: { shop: { command: process.execPath, args: [join(directory, 'mcp-server.mjs')] } },
    },
    plugins: {
      allow: ['spanglass', 'memory-core'],
      load: { paths: [join(directory, 'plugin')] },
      entries: { spanglass: { enabled: true, hooks: { allowConversationAccess: true } } },
    },
  };
  mkdirSync(join(directory, '.openclaw/workspace'), { recursive: true });
  writeFileSync(join(directory, '.openclaw/openclaw.json'), JSON.stringify(config));
  writeFileSync(join(directory, '.openclaw/workspace/MEMORY.md'), 'The kettle is blue.');
}

async function startGateway(directory, port, collector) {
  const registerPath = join(directory, 'plugin/node_modules/spanglass/dist/register.js');
  const gateway = startProgram(['node_modules/openclaw/openclaw.mjs', 'gateway'], {
    cwd: directory,
    timeoutMs: TIMEOUT_MS,
    env: {
      ...collector.env,
      HOME: directory,
      TMPDIR: directory,
      NODE_OPTIONS: `--import ${join(directory, 'loopback-only.mjs')} --import ${registerPath}`,
      OPENCLAW_OFFLINE: '1',
      OPENCLAW_NO_AUTO_UPDATE: '1',
      OPENCLAW_DISABLE_BONJOUR: '1',
      OPENCLAW_SKIP_CHANNELS: '1',
    },
  });
  await Promise.race([
    retryUntilPasses(
      async () => expect((await fetch(`http://127.0.0.1:${port}/readyz`)).ok).toBe(true),
      400_000,
    ),
    gateway.ended.then(({ stdout, stderr }) => Promise.reject(new Error(stdout + stderr))),
  ]);
  return gateway;
}

const sendQuestion = (port, orderNumber) =>
  fetch(`http://127.0.0.1:${port}/v1/chat/completions`, {
    method: 'POST',
    headers: { authorization: `Bearer ${TOKEN}`, 'content-type': 'application/json' },
    body: JSON.stringify({
      model: 'openclaw',
      messages: [{ role: 'user', content: `Order ${orderNumber}: how many kettles?` }],
    }),
  }).then((response) => response.text());

test(
  'each concurrent Gateway turn is one run, with one span per model, tool, MCP and memory call',
  async () => {
    const directory = mkdtempSync(join(tmpdir(), 'spanglass-openclaw-'));
    const [collector, provider, port] = await Promise.all([
      startOtlpReceiver('grpc'),
      startProvider(getScriptedTurn),
      findFreePort(),
    ]);
    let gateway;
    try {
      cpSync(resolveExamplePath('fixtures'), directory, { recursive: true });
      cpSync(resolveExamplePath('plugin'), join(directory, 'plugin'), { recursive: true });
      await installWithSpanglass(join(directory, 'plugin'));
      await runCommand('npm', ['install', '--ignore-scripts', '--prefix', '.', 'openclaw@2026.9'], {
        cwd: directory,
      });
      writeConfig(directory, provider.url, port);
      gateway = await startGateway(directory, port, collector);
      await Promise.all([100, 1000, 400].map((orderNumber) => sendQuestion(port, orderNumber)));

      const getRunSpans = () =>
        collector.spans.filter(({ attributes }) => attributes['spanglass.run.root']);
      await waitUntil(() => getRunSpans().length >= 3);
      const summaries = getRunSpans().map(({ attributes, spanId }) => ({
        outcome: attributes['spanglass.run.outcome'],
        tokens: attributes['spanglass.run.input_tokens'],
        toolCalls: attributes['spanglass.run.tool_calls'],
        steps: collector.spans
          .filter(({ parentSpanId }) => parentSpanId === spanId)
          .map(({ name, status }) => (status.code === 2 ? `${name} failed` : name))
          .toSorted(),
      }));
      const steps = [
        'chat gpt-4o-mini',
        'chat gpt-4o-mini',
        'execute_tool _UNKNOWN failed',
        'execute_tool memory_get',
        'execute_tool read failed',
        'tools/call stock',
      ];
      expect(summaries.toSorted((a, b) => (a.tokens ?? 0) - (b.tokens ?? 0))).toEqual([
        { outcome: 'failed', tokens: undefined, toolCalls: 0, steps: ['chat gpt-4o-mini failed'] },
        { outcome: 'ok', tokens: 200, toolCalls: 4, steps },
        { outcome: 'ok', tokens: 2000, toolCalls: 4, steps },
      ]);
      expect(JSON.stringify([collector.spans, collector.logs])).not.toMatch(/kettle/);
    } finally {
      gateway?.child.kill();
      await Promise.all([gateway?.ended, collector.close(), provider.close()]);
      rmSync(directory, { recursive: true, force: true });
    }
  },
  TIMEOUT_MS,
);
