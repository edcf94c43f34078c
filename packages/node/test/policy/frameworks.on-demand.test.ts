// These frameworks take minutes to install, so only `npm run test:frameworks` runs this.
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { Attr, CONTENT_ATTRIBUTES, isThirdPartyContentKey } from '@spanglass/semconv';
import { installWithSpanglass, runProgram, startProvider } from '@spanglass/test-utils';
import { createTemporaryDirectory } from '@spanglass/test-utils/temporary-directory';
import { CAPTURE_CONTENT_ENV, PRELOAD_FLAGS, useReceivers } from '../helpers/application.ts';

const INSTALL_TIMEOUT_MS = 900_000;
const PACKAGES = [
  '@ai-sdk/openai',
  '@ai-sdk/otel',
  '@arizeai/openinference-instrumentation-openai',
  '@genkit-ai/compat-oai',
  '@google/adk',
  '@llamaindex/openai',
  '@llamaindex/workflow',
  '@mastra/core',
  '@mastra/observability',
  '@mastra/otel-bridge',
  '@modelcontextprotocol/client',
  '@modelcontextprotocol/sdk',
  '@opentelemetry/api',
  '@opentelemetry/instrumentation-openai',
  '@strands-agents/sdk',
  '@traceloop/instrumentation-llamaindex',
  '@traceloop/instrumentation-openai',
  'ai',
  'ai5@npm:ai@5',
  'ai6@npm:ai@6',
  'genkit',
  'llamaindex',
  'openai',
  'openai5@npm:@ai-sdk/openai@2',
  'openai6@npm:@ai-sdk/openai@3',
  'zod',
];
const FRAMEWORKS = [
  'strands',
  'genkit',
  'ai-sdk-5',
  'ai-sdk-6',
  'ai-sdk-otel',
  'google-adk',
  'mastra',
  'llamaindex',
  'openinference',
  'openllmetry',
  'opentelemetry',
];
const EMAIL = 'ann@example.com';
const CANARY = /canary/i;
const PROMPT = `Canary prompt from ${EMAIL} about a late parcel`;

const directory = createTemporaryDirectory();
const startReceiver = useReceivers();

beforeAll(async () => {
  cpSync(new URL('fixtures', import.meta.url), directory, { recursive: true });
  writeFileSync(join(directory, 'package.json'), '{ "type": "module" }');
  await installWithSpanglass(directory, ['--legacy-peer-deps', ...PACKAGES], INSTALL_TIMEOUT_MS);
}, INSTALL_TIMEOUT_MS);

async function runFramework(name: string, env: Record<string, string>) {
  const usage = { input: 31, output: 7 };
  const provider = await startProvider([
    { toolCalls: [{ name: 'find_record', arguments: { query: 'canary_argument' } }], usage },
    { text: 'Canary answer', usage },
  ]);
  const receiver = await startReceiver('http/json');
  const result = await runProgram([...PRELOAD_FLAGS, 'frameworks.mjs', name, PROMPT], {
    cwd: directory,
    timeoutMs: 150_000,
    env: {
      ...receiver.env,
      ...env,
      PROVIDER_URL: provider.url,
      INSTRUCTIONS: 'Canary instructions',
      TOOL_RESULT: 'canary_result',
    },
  });
  await provider.close();
  expect(result).toMatchObject({ code: 0 });
  expect(provider.exchanges).toHaveLength(2);
  return receiver;
}

const isContentKey = (key: string): boolean =>
  CONTENT_ATTRIBUTES.includes(key) || isThirdPartyContentKey(key);

/** A JSON replacer that omits content attributes and bodies, from both decoded and raw OTLP. */
function omitContent(key: string, value: { key?: string } | undefined): unknown {
  return key === 'body' || isContentKey(key) || isContentKey(value?.key ?? '') ? undefined : value;
}

describe.each(FRAMEWORKS)('%s', (name) => {
  test('exports no canary with content off, and counts each model call once', async () => {
    const { spans, logs, points } = await runFramework(name, {});
    expect(JSON.stringify([spans, logs, points])).not.toMatch(CANARY);
    const modelCalls = spans.filter(
      ({ attributes }) =>
        attributes[Attr.requestModel] &&
        (attributes[Attr.providerName] ?? attributes['gen_ai.system']) &&
        !/invoke_agent|agent_step/.test(String(attributes[Attr.operationName])),
    );
    expect(modelCalls.length).toBeLessThanOrEqual(2);
    expect(modelCalls.length).toBeGreaterThan(0);
  }, 180_000);

  test('exports the canary redacted, and only under content keys, with content on', async () => {
    const { spans, logs } = await runFramework(name, CAPTURE_CONTENT_ENV);
    expect(JSON.stringify([spans, logs])).toMatch(/Canary prompt from \[EMAIL_/);
    expect(JSON.stringify([spans, logs])).not.toContain(EMAIL);
    expect(JSON.stringify([spans, logs], omitContent)).not.toMatch(CANARY);
  }, 180_000);
});
