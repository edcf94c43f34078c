import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from '@jest/globals';
import { EVALUATION_FEATURE } from '@spanglass/core';
import { EventName } from '@spanglass/semconv';
import { runProgram, startProvider } from '@spanglass/test-utils';

const getDistUrl = (file) => new URL(`../../../dist/${file}`, import.meta.url).href;
const cwd = fileURLToPath(new URL('..', import.meta.url));

const CHECK_SCRIPT = `
  import OpenAI from 'openai';
  import { agent } from '${getDistUrl('index.js')}';
  import { checkGrounding, judge } from '${getDistUrl('checks.js')}';
  const client = new OpenAI();
  const callModel = async (content) =>
    (await client.chat.completions.create({ model: 'gpt-4o', messages: [{ role: 'user', content }] }))
      .choices[0].message.content;
  await agent('support', { userId: 'ann', limits: { tokens: 100 } }, async (run) => {
    const checkInput = { question: 'How long?', answer: await callModel('How long?'), documents: '30 days' };
    checkGrounding(checkInput);
    await judge({ ...checkInput, model: callModel });
    console.log(run.id);
  });`;

const FEEDBACK_SCRIPT = `
  import { feedback } from '${getDistUrl('index.js')}';
  feedback(process.argv[1], { rating: 'bad', comment: 'Wrong. Write to bob@example.com' });`;

const QUERY_SCRIPT = `
  import { openStore } from '@spanglass/store';
  const store = await openStore({ data: process.argv[1] });
  console.log(JSON.stringify({
    runs: await store.query('SELECT run_id, trace_id, task_id, feature, toUInt32(input_tokens) AS tokens FROM spanglass.runs ORDER BY started_at'),
    events: await store.query("SELECT run_id, attributes FROM spanglass.records WHERE name = '${EventName.evaluation}' ORDER BY timestamp"),
    explanations: await store.query("SELECT value FROM spanglass.content WHERE name = 'gen_ai.evaluation.explanation' ORDER BY timestamp"),
  }));
  await store.close();`;

test('stores checks and feedback from another process, and counts judge usage separately', async () => {
  const directory = mkdtempSync(join(tmpdir(), 'spanglass-'));
  const dataDirectory = join(directory, 'data');
  const provider = await startProvider([
    { text: '60 days', usage: { input: 10, output: 2 } },
    { text: '{"reason":"It is 30.","verdict":"fail"}', usage: { input: 500, output: 9 } },
  ]);
  const readOutput = async (args) => {
    const result = await runProgram(args, { cwd, env: provider.env });
    expect(result).toMatchObject({ code: 0 });
    return result.stdout.trim();
  };
  const buildEvalArgs = (source, ...args) => ['--input-type=module', '--eval', source, ...args];
  const tracedRunArgs = [
    fileURLToPath(getDistUrl('cli.js')),
    'run',
    '--data',
    dataDirectory,
    '--',
    process.execPath,
  ];
  try {
    const runId = await readOutput([...tracedRunArgs, ...buildEvalArgs(CHECK_SCRIPT)]);
    await readOutput([...tracedRunArgs, ...buildEvalArgs(FEEDBACK_SCRIPT, runId)]);
    const { runs, events, explanations } = JSON.parse(
      await readOutput(buildEvalArgs(QUERY_SCRIPT, dataDirectory)),
    );

    expect(runs).toMatchObject([
      { run_id: runId, tokens: 10 },
      { task_id: runId, feature: EVALUATION_FEATURE, tokens: 500 },
    ]);
    expect(runs[1].trace_id).not.toBe(runs[0].trace_id);
    expect(
      events.map(({ run_id, attributes }) => [
        run_id,
        attributes['gen_ai.evaluation.name'],
        attributes['gen_ai.evaluation.score.value'],
        attributes['gen_ai.evaluation.explanation'],
      ]),
    ).toEqual([
      [runId, 'hallucination', '0.8', undefined],
      [runId, 'judge', '1', undefined],
      [runId, 'user_feedback', '0', undefined],
    ]);
    expect(explanations.map(({ value }) => value)).toEqual([
      '60 days (number: 60 days)',
      'It is 30.',
      expect.stringMatching(/^Wrong. Write to \[EMAIL_\w+\]$/),
    ]);

    await readOutput([
      fileURLToPath(getDistUrl('cli.js')),
      'delete-user',
      'ann',
      '--data',
      dataDirectory,
    ]);
    const remainingRows = JSON.parse(await readOutput(buildEvalArgs(QUERY_SCRIPT, dataDirectory)));
    expect(remainingRows).toEqual({ runs: [], events: [], explanations: [] });
  } finally {
    await provider.close();
    rmSync(directory, { recursive: true });
  }
}, 180_000);
