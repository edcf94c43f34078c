// Opens what release 0.1.0 wrote: see fixtures/release-0.1.0/write-fixture.sh.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { parseCase } from '@spanglass/analysis';
import { openStore, readState } from '@spanglass/store';
import { createCliRunner, getFixturePath } from '@spanglass/test-utils/cli/start-cli';
import { createTemporaryDirectory } from '@spanglass/test-utils/temporary-directory';

const getReleasePath = (name) => getFixturePath(`release-0.1.0/${name}`);
const parseJsonLines = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

describe('a store that release 0.1.0 wrote', () => {
  const directory = createTemporaryDirectory();
  const spanglass = createCliRunner(directory);
  const readExpected = (name) => readFileSync(join(directory, 'expected', name), 'utf8');
  let store;
  beforeAll(async () => {
    execFileSync('tar', [
      '-xzf',
      getReleasePath('store.tar.gz'),
      '--no-same-owner',
      '-C',
      directory,
    ]);
    store = await openStore({ data: join(directory, '.spanglass') });
  });
  afterAll(() => store.close());

  test('keeps its retention settings', async () => {
    expect(await readState(store)).toMatchObject({
      metadataDays: 9999,
      contentDays: 9999,
      rawDays: 9999,
    });
  });

  test('exports the same spans, log records, content and raw bodies', async () => {
    const { stdout } = await spanglass(['export']);
    expect(parseJsonLines(stdout)).toEqual(parseJsonLines(readExpected('export.jsonl')));
  });

  test('lists and shows the same runs, none of them partial', async () => {
    const runs = await spanglass.json(['runs']);
    expect(runs).toMatchObject(JSON.parse(readExpected('runs.json')));
    expect(runs).toMatchObject(Array(2).fill({ missingSpans: 0, callsWithoutUsage: 0 }));
    const expected = JSON.parse(readExpected('show.json'));
    expect(await spanglass.json(['show', expected.runs[0].runId, '--content'])).toMatchObject(
      expected,
    );
  });

  test('preserves the totals, the failure cause and the score', async () => {
    expect(await spanglass.json(['report'])).toMatchObject({
      runs: 2,
      inputTokens: 240,
      outputTokens: 16,
      costUsd: 0.00076,
    });
    expect((await spanglass.json(['triage'])).causes).toMatchObject([
      { kind: 'tool_error', subject: 'refund', error: { message: 'The order is locked' } },
    ]);
    expect(await spanglass.json(['check'])).toMatchObject({ checked: 1, newlyChecked: 0 });
  });

  test('accepts new runs, and finds a hashed user id in old and new ones', async () => {
    await spanglass(['run', '--', 'node', getReleasePath('record-runs.mjs')]);
    expect(await spanglass.json(['runs', '--user', 'ann@example.com'])).toHaveLength(2);
    await spanglass(['delete-user', 'ann@example.com']);
    expect(await spanglass.json(['runs'])).toMatchObject(Array(2).fill({ failed: true }));
  });
});

describe('a case file that release 0.1.0 wrote', () => {
  test('keeps every field', () => {
    const text = readFileSync(getReleasePath('case.json'), 'utf8');
    expect(parseCase(text, 'case.json')).toMatchObject(JSON.parse(text));
  });

  test('replays the recorded failure without calling the tool', () => {
    const stdout = execFileSync(process.execPath, [getReleasePath('replay-case.mjs')]);
    expect(JSON.parse(stdout.toString())).toMatchObject({
      outcome: 'failed',
      error: 'The order is locked',
      tokens: 128,
      costUsd: 0.00038,
      departures: [],
      toolCalls: [],
      unmetConditions: expect.stringContaining('expected the outcome ok; got failed'),
    });
  });
});
