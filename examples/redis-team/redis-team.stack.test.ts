import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { findFreePort, getProgramPath } from '@spanglass/e2e-tests';
import { runProgram, startOtlpReceiver, startProgram } from '@spanglass/test-utils';

const cwd = fileURLToPath(new URL('.', import.meta.url));
let redis, port, collector;

beforeAll(async () => {
  [port, collector] = await Promise.all([findFreePort(), startOtlpReceiver('grpc')]);
  const flags = ['--bind', '127.0.0.1', '--port', String(port), '--save', ''];
  redis = startProgram(flags, { command: getProgramPath('redis-server'), timeoutMs: 120_000 });
  await redis.waitForOutput('Ready to accept connections');
});

afterAll(async () => {
  redis?.child.kill();
  await Promise.all([redis?.ended, collector.close()]);
});

test('four processes produce one trace and one run, with tokens for each agent', async () => {
  const env = { ...collector.env, REDIS_URL: `redis://127.0.0.1:${port}` };
  const result = await runProgram(['main.ts'], { cwd, env });
  expect(result).toMatchObject({ code: 0, stdout: 'Heat pumps work in frost.\n', stderr: '' });

  const { spans } = collector;
  const countDistinct = (getValue) => new Set(spans.map(getValue)).size;
  expect(spans).toHaveLength(12);
  expect(countDistinct(({ traceId }) => traceId)).toBe(1);
  expect(countDistinct(({ attributes }) => attributes['spanglass.run.id'])).toBe(1);
  expect(countDistinct(({ resource }) => resource['process.pid'])).toBe(4);

  const agents = spans.filter(({ name }) => name.startsWith('invoke_agent'));
  const roots = agents.filter(({ attributes }) => attributes['spanglass.run.root']);
  expect(roots).toMatchObject([{ name: 'invoke_agent coordinator', parentSpanId: undefined }]);
  expect(agents.filter(({ parentSpanId }) => parentSpanId === roots[0].spanId)).toHaveLength(5);

  const tokens = {};
  for (const { name, attributes } of spans) {
    if (!name.startsWith('chat')) continue;
    const totals = (tokens[attributes['gen_ai.agent.name']] ??= [0, 0]);
    totals[0] += attributes['gen_ai.usage.input_tokens'];
    totals[1] += attributes['gen_ai.usage.output_tokens'];
  }
  expect(tokens).toEqual({
    coordinator: [100, 20],
    researcher: [900, 240],
    writer: [500, 200],
    reviewer: [400, 190],
  });

  const researcherSpans = agents.filter(({ name }) => name.endsWith('researcher'));
  const getTimestamps = (field) => researcherSpans.map((span) => Number(span[field]));
  expect(researcherSpans).toHaveLength(3);
  expect(Math.max(...getTimestamps('startTimeUnixNano'))).toBeLessThan(
    Math.min(...getTimestamps('endTimeUnixNano')),
  );
});
