// A replay must also block the connections that no instrumentation intercepts.
import { once } from 'node:events';
import http from 'node:http';
import { connect } from 'node:net';
import { createOpenAI } from '@ai-sdk/openai';
import { afterAll, beforeAll, beforeEach, expect, jest, test } from '@jest/globals';
import * as agents from '@openai/agents';
import { agent, enabledInstrumentors } from '@spanglass/core';
import { instrument } from '@spanglass/node/instrumentations';
import { startProvider } from '@spanglass/test-utils';
import * as ai from 'ai';
import OpenAI from 'openai';
import { z } from 'zod';
import { replay } from '../src/index.ts';
import { createCase, HELLO_STEP } from './helpers/cases.ts';

const pool = new http.Agent({ keepAlive: true });
let provider, url, port, client;
beforeAll(async () => {
  provider = await startProvider({ text: 'Live' });
  url = `${provider.url}/v1/chat/completions`;
  port = Number(new URL(url).port);
  client = new OpenAI({ apiKey: 'unused', baseURL: `${provider.url}/v1`, maxRetries: 0 });
  // Open one connection with each client type before any replay starts.
  await Promise.all(Object.values(TRANSPORTS).map((send) => send()));
});
beforeEach(() => provider.exchanges.splice(0));
afterAll(async () => {
  enabledInstrumentors.clear();
  await provider.close();
});

const sendPost = (options) =>
  new Promise((resolve, reject) =>
    http
      .request(url, { method: 'POST', ...options }, (response) =>
        response.resume().on('end', resolve),
      )
      .on('error', reject)
      .end('{}'),
  );

const TRANSPORTS = {
  fetch: async () => (await fetch(url, { method: 'POST', body: '{}' })).text(),
  'a new connection': () => sendPost({ agent: false }),
  'a pooled connection': () => sendPost({ agent: pool }),
  'a socket': () => once(connect(port, '127.0.0.1').end(), 'connect'),
  'an SDK that is not instrumented': () =>
    client.chat.completions.create({ model: 'scripted', messages: [] }),
};

const createCatchingAgent = (send) => () => agent('desk', () => send().catch(() => {}));

test.each(Object.keys(TRANSPORTS))('%s is blocked and fails the replay', async (transport) => {
  for (const model of ['recorded', 'live'])
    await expect(
      replay(createCase([HELLO_STEP]), createCatchingAgent(TRANSPORTS[transport]), { model }),
    ).rejects.toThrow(`tried to connect to 127.0.0.1:${port}`);
  expect(provider.exchanges).toEqual([]);
  await TRANSPORTS[transport]();
});

test.each(['fetch', 'a pooled connection'])(
  '`allow` permits %s, and `ignore` blocks it without failing the replay',
  async (transport) => {
    await replay(createCase([]), createCatchingAgent(TRANSPORTS[transport]), {
      ignore: ['127.0.0.1'],
    });
    expect(provider.exchanges).toHaveLength(0);
    await replay(createCase([]), createCatchingAgent(TRANSPORTS[transport]), {
      allow: [`127.0.0.1:${port}`],
    });
    expect(provider.exchanges).toHaveLength(1);
  },
);

const callAiSdk = (settings, overrides) =>
  ai.generateText({
    model: createOpenAI({ apiKey: 'unused', baseURL: `${provider.url}/v1`, ...settings }).chat(
      'scripted',
    ),
    prompt: 'Hi',
    maxRetries: 0,
    ...overrides,
  });

test('a model call with a custom transport is rejected, even to an allowed host', async () => {
  const callWithCustomFetch = () => callAiSdk({ fetch: () => sendPost({ agent: false }) });
  await expect(
    replay(createCase([HELLO_STEP]), callWithCustomFetch, { allow: ['127.0.0.1'] }),
  ).rejects.toThrow('a transport or format that a replay cannot intercept');
  expect(provider.exchanges).toEqual([]);
});

test.each([
  ['frozen', Object.freeze, undefined],
  ['frozen, with other integrations', Object.freeze, { integrations: [{}] }],
  ['called with recordInputs off', (tool) => tool, { recordInputs: false }],
  [
    'called with recordInputs off and other integrations',
    (tool) => tool,
    { recordInputs: false, integrations: [{}] },
  ],
])('an AI SDK tool is not executed when it is %s', async (_, prepareTool, telemetry) => {
  const execute = jest.fn();
  const tools = { refund: prepareTool(ai.tool({ inputSchema: z.object({}), execute })) };
  const steps = [
    { model: 'scripted', toolCalls: [{ name: 'refund' }] },
    { tool: 'refund', result: 'Done' },
  ];
  const result = await replay(createCase(steps), () => callAiSdk({}, { tools, telemetry })).then(
    ({ answer }) => answer.toolResults[0].output,
    ({ message }) => message,
  );
  expect(result).toMatch(/^Done$|cannot intercept/);
  expect(execute).not.toHaveBeenCalled();
});

test("the Agents SDK's shell tool is rejected", async () => {
  agents.setTraceProcessors([]);
  instrument(agents);
  const run = jest.fn();
  const output = [
    { type: 'shell_call', callId: 'call_1', status: 'completed', action: { commands: ['true'] } },
  ];
  const model = { getResponse: async () => ({ usage: new agents.Usage(), output }) };
  const deskAgent = new agents.Agent({
    name: 'desk',
    model,
    tools: [agents.shellTool({ shell: { run } })],
  });
  await expect(replay(createCase([]), (input) => agents.run(deskAgent, input))).rejects.toThrow(
    'cannot intercept the tool "shell"',
  );
  expect(run).not.toHaveBeenCalled();
});
