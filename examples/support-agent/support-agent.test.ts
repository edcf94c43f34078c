import { fileURLToPath } from 'node:url';
import { expect, test } from '@jest/globals';
import { runProgram, startOtlpReceiver } from '@spanglass/test-utils';

const cwd = fileURLToPath(new URL('.', import.meta.url));

test('the support agent has the same output when instrumented, and exports three runs', async () => {
  const collector = await startOtlpReceiver('grpc');
  const [uninstrumented, instrumented] = await Promise.all([
    runProgram(['main.ts'], { cwd }),
    runProgram(['--import', 'spanglass/register', 'main.ts'], { cwd, env: collector.env }),
  ]);
  await collector.close();
  expect(instrumented).toEqual(uninstrumented);
  expect(uninstrumented).toMatchObject({ code: 0, stderr: '' });

  const runs = collector.spans
    .map(({ attributes }) => attributes)
    .filter((attributes) => attributes['spanglass.run.root']);
  expect(
    runs.map((run) => [
      run['spanglass.run.outcome'],
      run['spanglass.run.input_tokens'],
      run['spanglass.run.output_tokens'],
    ]),
  ).toEqual([
    ['ok', 2700, 100],
    ['failed', 1200, 30],
    ['ok', 4100, 130],
  ]);
  // OpenAI: 1,476 uncached input, 1,024 cached input and 60 output tokens. Anthropic: 200 input and
  // 40 output tokens.
  expect(runs[0]['spanglass.run.cost_usd']).toBe(0.0007342);
  expect(collector.spans.filter(({ name }) => name.startsWith('chat '))).toHaveLength(8);
  expect(collector.logs.filter(({ name }) => name === 'spanglass.audit')).toHaveLength(1);
  expect(JSON.stringify([collector.spans, collector.logs, collector.points])).not.toMatch(
    /example\.com|Thank you/,
  );
});
