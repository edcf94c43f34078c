// Records a run for each SDK, builds its case and replays it, using the built package.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { beforeAll, expect, test } from '@jest/globals';
import { buildCase, toReadableJson } from '@spanglass/analysis/cases';
import { listRuns, openStore, readRun } from '@spanglass/store';
import { runProgram } from '@spanglass/test-utils';
import { createCliRunner } from '@spanglass/test-utils/cli/start-cli';
import { createTemporaryDirectory } from '@spanglass/test-utils/temporary-directory';

const cwd = fileURLToPath(new URL('fixtures', import.meta.url));
const directory = createTemporaryDirectory();
const dataDirectory = join(directory, 'data');
let results;

beforeAll(async () => {
  const recordResult = await createCliRunner(cwd)([
    'run',
    '--data',
    dataDirectory,
    '--',
    'node',
    'record.mjs',
  ]);
  expect(recordResult).toMatchObject({ code: 0, stdout: '2\n', stderr: '' });
  const store = await openStore({ data: dataDirectory });
  try {
    for (const run of await listRuns(store, {}, 100)) {
      const { spans } = await readRun(store, run.runId, { content: true });
      const builtCase = buildCase(run, spans).case;
      // As after a review: with `masked`, a replay would print a warning to stderr.
      for (const step of builtCase.steps) delete step.masked;
      writeFileSync(join(directory, `${run.agent}.json`), toReadableJson(builtCase));
    }
  } finally {
    await store.close();
  }
  const { stdout, stderr } = await runProgram(['replay-all.mjs', directory], { cwd });
  expect(stderr).toBe('');
  results = JSON.parse(stdout);
}, 120_000);

const UNCHANGED = { departures: [], changes: [], executedTools: [] };

test.each([
  'openai',
  'mcp',
  'anthropic',
  'gemini',
  'gemini-mcp',
  'bedrock',
  'ai-sdk',
  'ai-sdk-stream',
  'ai-sdk-own-integrations',
  'langchain',
  'openai-agents',
])('a %s replay executes no tool, and sends requests only with a live model', (name) => {
  // The live model echoes its input, which shows that it received the recorded result and error.
  const output = 'A-7 of person1@example.com: The bank declined';
  const expected = { ...UNCHANGED, outcome: 'ok', output, tokens: 51 };
  expect(results[`${name} recorded`]).toEqual({ ...expected, requests: 0 });
  expect(results[`${name} live`]).toEqual({ ...expected, requests: 3 });
});

test("runTools() fails with its tool's recorded error", () => {
  const expected = { ...UNCHANGED, outcome: 'failed', output: 'The bank declined', tokens: 34 };
  expect(results['openai-run-tools recorded']).toEqual({ ...expected, requests: 0 });
  expect(results['openai-run-tools live']).toEqual({ ...expected, requests: 2 });
});
