import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, expect, test } from '@jest/globals';
import { runProgram, startOtlpReceiver, startProvider } from '@spanglass/test-utils';

const cwd = mkdtempSync(join(tmpdir(), 'spanglass-bundle-'));
const collector = await startOtlpReceiver('grpc');
const provider = await startProvider({ text: 'All quiet.' });

afterAll(async () => {
  await Promise.all([collector.close(), provider.close()]);
  rmSync(cwd, { recursive: true });
});

test('the minified bundle exports a run with its cost, without node_modules', async () => {
  const buildScript = fileURLToPath(new URL('build.ts', import.meta.url));
  expect(await runProgram([buildScript, 'app.mjs'], { cwd })).toMatchObject({
    code: 0,
    stderr: '',
  });

  writeFileSync(join(cwd, 'spanglass.config.json'), '{ "hosts": { "127.0.0.1": "openai" } }');
  const env = { ...collector.env, ...provider.env };
  const result = await runProgram(['app.mjs'], { cwd, env });
  expect(result).toMatchObject({ code: 0, stdout: 'All quiet.\n', stderr: '' });
  const [chatSpan, runSpan] = collector.spans;
  expect(collector.spans).toMatchObject([
    { name: 'chat gpt-4o-mini', parentSpanId: runSpan.spanId },
    { name: 'invoke_agent summarizer', resource: { 'service.name': 'summarizer' } },
  ]);
  expect(chatSpan.attributes['gen_ai.usage.input_tokens']).toBe(12);
  expect(runSpan.attributes['spanglass.run.cost_usd']).toBeGreaterThan(0);
});
