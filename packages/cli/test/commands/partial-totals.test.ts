import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { openStore } from '@spanglass/store';
import { createCliRunner, getFixturePath } from '@spanglass/test-utils/cli/start-cli';
import { createTemporaryDirectory } from '@spanglass/test-utils/temporary-directory';

/** Records one run in a new store, which stays open so that the commands share an engine. */
function useRecordedRun(...programArguments) {
  const directory = createTemporaryDirectory();
  const spanglass = createCliRunner(directory);
  const recording = {
    readOutput: async (...args) => (await spanglass(args)).stdout,
    async readCase() {
      const { file, notes } = await spanglass.json(['case', recording.runId]);
      return { ...JSON.parse(readFileSync(join(directory, file), 'utf8')), notes };
    },
    spanglass,
  };
  beforeAll(async () => {
    const budgets = { perUser: { monthly: { tokens: 1000 } } };
    writeFileSync(join(directory, 'spanglass.config.json'), JSON.stringify({ budgets }));
    recording.store = await openStore({ data: join(directory, '.spanglass'), create: true });
    await spanglass([
      'run',
      '--',
      'node',
      getFixturePath('partial-usage.mjs'),
      ...programArguments,
    ]);
    const [run] = await spanglass.json(['runs']);
    expect(run).toMatchObject({ missingSpans: 0, partial: false });
    recording.runId = run.runId;
  });
  afterAll(() => recording.store.close());
  return recording;
}

describe('a call without usage', () => {
  const recording = useRecordedRun('--omit-usage');

  test('marks the token totals of each command', async () => {
    expect(await recording.readOutput('runs')).toMatch(/≥200 +≥20 .* 1 call without usage/);
    expect(await recording.readOutput('show', recording.runId)).toContain(
      '≥200 in, ≥20 out (1 call without usage)',
    );
    const report = await recording.readOutput('report');
    expect(report).toContain('≥200 in, ≥20 out, in 3 model calls (1 call without usage)');
    expect(report).toMatch(/u-1 .* ≥220 of 1,000 \(1 call without usage\) .* ≥22%/);
    expect(await recording.readOutput('triage')).toContain('1 call without usage');
  });

  test('omits the token budget from the case', async () => {
    const { expect: conditions, notes } = await recording.readCase();
    expect(conditions).not.toHaveProperty('maxTokens');
    expect(notes).toContainEqual(expect.stringContaining('no maxTokens'));
  });
});

describe('a lost span', () => {
  const recording = useRecordedRun();
  beforeAll(() =>
    recording.store.execute(
      `ALTER TABLE spanglass.spans DELETE WHERE kind = 'tool' SETTINGS mutations_sync = 1`,
    ),
  );

  test('marks the run as partial in each command', async () => {
    expect(await recording.readOutput('runs')).toMatch(/ok \(partial\) .* 1 span missing/);
    expect(await recording.readOutput('show', recording.runId)).toMatch(
      /Partial +at least 1 span missing/,
    );
    for (const command of [['report'], ['triage'], ['compare', '2d..1d', '1d..']])
      expect(await recording.readOutput(...command)).toContain('1 partial run');
  });

  test('omits all budgets from the case', async () => {
    const { expect: conditions, notes } = await recording.readCase();
    expect(conditions).toEqual({ outcome: 'ok', sideEffects: [] });
    expect(notes).toEqual([expect.stringContaining('The run is partial')]);
  });
});
