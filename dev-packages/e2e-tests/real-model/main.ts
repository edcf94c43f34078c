// Compares each span's tokens with llama.cpp's own counters, which are independent of the responses.
import { Attr } from '@spanglass/semconv';
import { startOtlpReceiver } from '@spanglass/test-utils/otlp-receiver';
import { REGISTER_URL, runProgram } from '@spanglass/test-utils/run-program';
import { findFreePort } from '@spanglass/test-utils/store/free-port';
import { sumMetric } from '../native/collector.ts';
import { getRepositoryPath } from '../native/repository.ts';
import { startServer } from '../native/server.ts';
import { getProgramPath } from '../programs.ts';

const APIS = ['chat', 'completions', 'responses', 'messages'];
const CALL_TIMEOUT_MS = 300_000;

const port = String(await findFreePort());
const url = `http://127.0.0.1:${port}`;
const server = await startServer(() => ({
  command: [
    getProgramPath('llama-server'),
    ...`--host 127.0.0.1 --port ${port} --metrics --parallel 1 --threads 1 --ctx-size 512`.split(
      ' ',
    ),
    '--model',
    getProgramPath('small-model'),
  ],
  readyUrl: `${url}/health`,
}));
const receiver = await startOtlpReceiver('http/protobuf');

/** The server's count of prompt tokens excludes cached tokens. */
async function readCounters(): Promise<{ fresh: number; output: number }> {
  const page = await (await fetch(`${url}/metrics`)).text();
  return {
    fresh: sumMetric(page, 'llamacpp:prompt_tokens_total'),
    output: sumMetric(page, 'llamacpp:tokens_predicted_total'),
  };
}

async function compareTokenCounts(api: string, mode: string, prompt: string): Promise<object> {
  const countersBefore = await readCounters();
  const program = [
    '--import',
    REGISTER_URL,
    getRepositoryPath('dev-packages/e2e-tests/real-model/call-model.mjs'),
  ];
  const { code, stderr } = await runProgram([...program, api, url, mode, prompt], {
    env: receiver.env,
    timeoutMs: CALL_TIMEOUT_MS,
  });
  if (code !== 0) throw new Error(stderr);
  const countersAfter = await readCounters();
  const spans = receiver.spans.splice(0);
  const getCount = (key: string): number | undefined =>
    spans[0]?.attributes[key] as number | undefined;
  const row = {
    api,
    mode,
    input: getCount(Attr.inputTokens),
    cached: getCount(Attr.cacheReadTokens),
    output: getCount(Attr.outputTokens),
    'server: uncached': countersAfter.fresh - countersBefore.fresh,
    'server: output': countersAfter.output - countersBefore.output,
  };
  const areCountsEqual =
    spans.length === 1 &&
    row.input === row['server: uncached'] + (row.cached ?? 0) &&
    row.output === row['server: output'];
  if (!areCountsEqual) process.exitCode = 1;
  return { ...row, equal: areCountsEqual };
}

try {
  const rows = [];
  for (const api of APIS) {
    rows.push(await compareTokenCounts(api, 'non-streamed', 'What is the capital of Norway?'));
    rows.push(
      await compareTokenCounts(
        api,
        'streamed',
        'What is the best way to pack a vase for the post?',
      ),
    );
  }
  console.table(rows);
} finally {
  await Promise.all([receiver.close(), server.stop()]);
}
