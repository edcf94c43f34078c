import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, jest, test } from '@jest/globals';
import { runProgram, startOtlpReceiver, startProvider } from '@spanglass/test-utils';
import { createCliRunner, ROOT } from '@spanglass/test-utils/cli/start-cli';
import { startClickHouseServer } from '@spanglass/test-utils/store/clickhouse-server';
import { findFreePort } from '@spanglass/test-utils/store/free-port';
import { createTemporaryDirectory } from '@spanglass/test-utils/temporary-directory';

jest.setTimeout(180_000);

const cwd = join(ROOT, 'packages/cli');
const cli = createCliRunner(cwd);
const getDistUrl = (file) => pathToFileURL(join(ROOT, 'dist', file)).href;
const localStoreArgs = ['--data', join(createTemporaryDirectory(), 'data')];
const GROUNDED_ANSWER = 'Returns are free for 30 days.';
const UNGROUNDED_ANSWER = 'Returns are free for 60 days.';

// Each run's feature describes its expected result.
const APPLICATION = `
  import OpenAI from 'openai';
  import { agent, retrieval, tool } from '${getDistUrl('index.js')}';
  import { checkGrounding } from '${getDistUrl('checks.js')}';
  const client = new OpenAI();
  const callModel = async (text, ...extraMessages) => (await client.chat.completions.create({
    model: 'gpt-4o', messages: [{ role: 'user', content: 'How long?' }, ...extraMessages], user: text,
  })).choices[0].message.content;
  const search = retrieval('kb', async () => [{ id: 'a', score: 60, text: '${GROUNDED_ANSWER}' }]);
  const runAgent = (feature, callback) => agent('support', { feature }, callback).catch(() => {});
  const createHandler = (text) => async () => (await search('returns'), callModel(text));

  await runAgent('pass: retrieved', createHandler('${GROUNDED_ANSWER}'));
  for (let count = 0; count < 3; count++) await runAgent('alert: \\u001b[2Jretrieved', createHandler('${UNGROUNDED_ANSWER}'));
  await runAgent('pass: an object is returned', async () => ({ text: await createHandler('${GROUNDED_ANSWER}')(), ms: 1234 }));
  await runAgent('pass: an untraced tool', () => callModel('${GROUNDED_ANSWER}', { role: 'tool', tool_call_id: '1', content: '${GROUNDED_ANSWER}' }));
  await runAgent('alert: the tool failed', async () => {
    await tool('cancel', async () => { throw new Error('down'); })().catch(() => {});
    return callModel("I've cancelled your order.");
  });
  await runAgent('pass: checked by the application', async () =>
    void checkGrounding({ answer: await createHandler('${UNGROUNDED_ANSWER}')(), documents: '${UNGROUNDED_ANSWER}' }));
  await runAgent('truncated source', async () => {
    await tool('manual', async () => 'Read on. '.repeat(10_000) + '${UNGROUNDED_ANSWER}')();
    return callModel('${UNGROUNDED_ANSWER}');
  });
  await runAgent('pasted source', () => callModel('${GROUNDED_ANSWER}', { role: 'user', content: '${GROUNDED_ANSWER}' }));
  await runAgent('no answer', async () => { await search('returns'); throw new Error('lost'); });`;

let provider;
beforeAll(async () => {
  provider = await startProvider(({ body }) => ({ text: body.user }));
});
afterAll(() => provider.close());

const NODE_EVAL_ARGS = ['--input-type=module', '--eval'];

test('scores each run once, and does not count an uncheckable run as a pass', async () => {
  await cli(
    ['run', ...localStoreArgs, '--', process.execPath, ...NODE_EVAL_ARGS, APPLICATION],
    provider.env,
  );
  const closedPortUrl = `http://127.0.0.1:${await findFreePort()}`;
  const failedResult = await cli(['check', ...localStoreArgs, '--metrics', closedPortUrl]);
  expect(failedResult).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Cannot send metrics'),
  });

  const receiver = await startOtlpReceiver('http/json');
  const runCheck = () => cli.json(['check', ...localStoreArgs, '--metrics', receiver.url]);
  const [firstSummary, secondSummary] = [await runCheck(), await runCheck()];
  await receiver.close();
  expect(firstSummary).toMatchObject({
    runs: 11,
    checked: 8,
    newlyChecked: 7,
    verdicts: { pass: 4, warn: 0, alert: 4 },
  });
  expect(firstSummary.notChecked).toEqual({ incomplete: 1, no_sources: 1, no_answer: 1 });
  expect(firstSummary.by.feature.map(({ name, alerts }) => [name.split(':')[0], alerts])).toEqual([
    ['alert', 3],
    ['alert', 1],
    ...Array.from({ length: 4 }, () => ['pass', 0]),
  ]);
  expect(secondSummary).toEqual({ ...firstSummary, newlyChecked: 0 });
  const alerts = { 'gen_ai.evaluation.score.label': 'alert' };
  expect(receiver.getTotal('spanglass.evaluations', alerts)).toBe(4);

  const { stdout, stderr } = await cli(['check', ...localStoreArgs, '--prompts']);
  expect(stderr).toContain('Checking: 0 of 3 runs');
  expect(stdout).toContain('9 of 11 runs checked: 5 pass, 0 warn, 4 alert');
  expect(stdout).toMatch(/alert: \\u001b\[2Jretrieved +3 +3 +100%/);
  expect(stdout).toContain(`${UNGROUNDED_ANSWER} (number: 60 days)`);
});

test('on a server, concurrent commands store one score per run and skip runs without content', async () => {
  const server = await startClickHouseServer();
  const storeArgs = ['--clickhouse', server.url];
  await cli(['migrate', ...storeArgs]);
  const devServer = await cli.dev(storeArgs);
  const runApplication = async (content) => {
    const source = `import { register } from '${getDistUrl('node.js')}';
      register(${JSON.stringify({ content })});${APPLICATION}`;
    const env = {
      ...provider.env,
      OTEL_EXPORTER_OTLP_ENDPOINT: devServer.grpcUrl,
      SPANGLASS_HASH_KEY: 'k'.repeat(32),
    };
    const args = ['--import', getDistUrl('register.js'), ...NODE_EVAL_ARGS, source];
    expect(await runProgram(args, { cwd, env })).toMatchObject({ code: 0 });
  };
  try {
    await runApplication({ mode: 'NO_CONTENT' });
    await runApplication({ mode: 'SPAN_ONLY', hashPrompts: true });
    const noContentSummary = await cli.json(['check', ...storeArgs]);
    expect(noContentSummary).toMatchObject({
      runs: 22,
      newlyChecked: 0,
      notChecked: { no_content: 19 },
    });

    await runApplication({ mode: 'EVENT_ONLY' });
    await Promise.all([cli.json(['check', ...storeArgs]), cli.json(['check', ...storeArgs])]);
    const body = 'SELECT count() FROM spanglass.evaluations';
    expect(await (await fetch(server.url, { method: 'POST', body })).text()).toBe('10\n');
  } finally {
    await devServer.stop();
    await server.stop();
  }
});
