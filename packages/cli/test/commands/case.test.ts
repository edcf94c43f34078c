import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { createCliRunner, getFixturePath } from '@spanglass/test-utils/cli/start-cli';
import { createTemporaryDirectory } from '@spanglass/test-utils/temporary-directory';

const directory = createTemporaryDirectory();
const spanglass = createCliRunner(directory);
const runIdsByAgent = {};

beforeAll(async () => {
  await spanglass(['run', '--', 'node', getFixturePath('case-runs.mjs')]);
  for (const { agent, runId } of await spanglass.json(['runs'])) runIdsByAgent[agent] = runId;
});

test('writes each step kind, with notes for the reviewer', async () => {
  // The redaction pattern is added after the run was recorded.
  const redaction = { patterns: [{ name: 'PLAN', pattern: 'PLAN-\\d+' }] };
  writeFileSync(join(directory, 'spanglass.config.json'), JSON.stringify({ redaction }));
  const { file, notes, replaced } = await spanglass.json([
    'case',
    runIdsByAgent.mixed,
    '--replace',
    'Ada',
  ]);
  const text = readFileSync(join(directory, file), 'utf8');
  expect(text).not.toContain('\u009b');
  const caseFile = JSON.parse(text, (key, value) => (key === 'ms' ? undefined : value));
  expect(caseFile).toMatchObject({
    input: 'Ask Person1 \u009b about {{ plan }} for u-example1, plan-example1',
    ids: { userId: 'u-example1' },
    recorded: { policies: { tone: '3' } },
  });
  expect(caseFile.steps).toEqual([
    { tool: 'add', arguments: [1, 2], result: 3, sync: true },
    { tool: 'notify', arguments: {} },
    {
      retrieval: 'help',
      arguments: 'plans',
      result: { hits: [{ title: 'Plans', text: 'Two plans' }] },
    },
    { memory: 'notes', operation: 'search', missing: true },
    { tool: 'checkout', arguments: { cart: 1 }, result: 'charged', sideEffect: true },
    { tool: 'slow', arguments: {}, error: { name: 'AbortError' } },
  ]);
  expect(replaced).toEqual({ NAME: 1, USER: 1, PLAN: 1 });
  expect(notes).toEqual([
    expect.stringContaining('step 4 (memory "notes")'),
    expect.stringContaining('inside tools'),
  ]);

  const secondResult = await spanglass(['case', runIdsByAgent.mixed]);
  expect(secondResult).toMatchObject({ code: 1, stderr: expect.stringContaining('--force') });
  expect(readFileSync(join(directory, file), 'utf8')).toBe(text);
});

test('lists untraced tools and writes the promptfoo configuration', async () => {
  const id = runIdsByAgent['../untraced'];
  const output = await spanglass.json([
    'case',
    id,
    '--format',
    'promptfoo',
    '--entry',
    'src/agent.js#answer',
  ]);
  const name = `untraced-${id.slice(0, 8)}`;
  expect(output.files).toEqual([`cases/${name}.json`, `cases/${name}.promptfoo.json`]);
  expect(output.case).toMatchObject({
    input: 'Mail me',
    history: [{ content: 'Hi' }, { content: 'Hello' }],
    untracedTools: ['send_mail'],
  });
  expect(JSON.parse(readFileSync(join(directory, output.files[1]), 'utf8'))).toMatchObject({
    providers: [{ config: { entry: '../src/agent.js#answer' } }],
    tests: [{ vars: { case: `${name}.json` } }],
  });
});

test('non-sensitive results are unchanged, and a result that redaction changed is marked', async () => {
  const output = await spanglass.json(['case', runIdsByAgent.masked]);
  const [quote, login] = output.case.steps;
  expect(quote.result).toEqual({ token: 'USDC', amount_minor: 2_504_503_000 });
  expect(quote).not.toHaveProperty('masked');
  expect(login).toMatchObject({ result: { password: 'secret-example1' }, masked: ['SECRET'] });
  expect(output.notes).toContainEqual(expect.stringContaining('step 2 (tool "get_login")'));
});

test('explains how to capture content if the run has none', async () => {
  await spanglass(['export', 'no-content.jsonl', '--no-content']);
  await spanglass(['import', 'no-content.jsonl', '--data', 'no-content']);
  const result = await spanglass([
    'case',
    runIdsByAgent.mixed,
    '--data',
    'no-content',
    '--out',
    'no-content.json',
  ]);
  expect(result).toMatchObject({ code: 1, stderr: expect.stringContaining('spanglass run --') });
  expect(existsSync(join(directory, 'no-content.json'))).toBe(false);
});
