import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { createCliRunner, ROOT } from '@spanglass/test-utils/cli/start-cli';
import { scoreScenarios } from '@spanglass/test-utils/scenarios/score-scenarios';
import { WITHOUT_CONTENT } from '@spanglass/test-utils/scenarios/without-content';
import { startClickHouseServer } from '@spanglass/test-utils/store/clickhouse-server';
import { createTemporaryDirectory } from '@spanglass/test-utils/temporary-directory';

const TIMEOUT_MS = 600_000;
const directory = createTemporaryDirectory();
const cli = createCliRunner(directory);
let server;
let serverArgs;
let expected;

async function runScenarios(storeArgs, wrapper) {
  const scenarios = join(ROOT, 'dev-packages/test-utils/src/scenarios/failure-patterns.ts');
  const program = ['env', '-u', 'SPANGLASS_HASH_KEY', process.execPath, scenarios];
  return JSON.parse((await cli(['run', ...storeArgs, '--', ...wrapper, ...program])).stdout);
}

// Records without a hash key or content, which is the minimal input for triage.
beforeAll(async () => {
  server = await startClickHouseServer();
  serverArgs = ['--clickhouse', server.url];
  await cli(['migrate', ...serverArgs]);
  expected = await runScenarios(serverArgs, WITHOUT_CONTENT);
}, TIMEOUT_MS);
afterAll(() => server.stop());

test('assigns each failure scenario to its cause', async () => {
  const { causes } = await cli.json(['triage', ...serverArgs]);
  const actualCauses = causes.flatMap(({ kind, subject, runIds }) =>
    runIds.map((id) => {
      const cause = /application|crash/.test(kind) ? kind : `${kind} ${subject}`;
      return [id, `${expected[id].split(':')[0]}: ${cause}`];
    }),
  );
  expect(Object.fromEntries(actualCauses)).toEqual(expected);
  expect(causes.find(({ kind }) => kind === 'crash').sideEffects).toEqual([
    { tool: 'charge', runs: 1, completed: 1, uncertain: 0 },
  ]);
});

/** Replaces run ids with scenario names, and removes the fields that vary between executions. */
function normalizeTriage(triage, scenarios) {
  const volatileKeyPattern = /^(traceId|spanIds?|firstAt|lastAt|goodRunId|examples?|message)$/;
  return JSON.parse(JSON.stringify(triage), (key, value) =>
    volatileKeyPattern.test(key)
      ? undefined
      : typeof value === 'string'
        ? (scenarios[value] ?? value)
        : value,
  );
}

test(
  'captured content adds error messages and changes no finding',
  async () => {
    const contentStoreArgs = ['--data', 'with-content'];
    const scenarios = await runScenarios(contentStoreArgs, []);
    const triageWithContent = await cli.json(['triage', ...contentStoreArgs]);
    const triageWithoutContent = await cli.json(['triage', ...serverArgs]);
    expect(normalizeTriage(triageWithoutContent, expected)).toEqual(
      normalizeTriage(triageWithContent, scenarios),
    );
    expect(triageWithContent.causes.map(({ error }) => error?.message)).toContain('It broke');
    expect((await cli(['export', ...contentStoreArgs])).stdout).toContain('I cannot help');
    expect((await cli(['export', ...serverArgs])).stdout).not.toMatch(/It broke|I cannot help/);
  },
  TIMEOUT_MS,
);

test('escapes control characters, and suggests setting a hash key', async () => {
  const { stdout } = await cli(['triage', '--limit=30', ...serverArgs]);
  expect(stdout).toContain('\\u001b[2Jpii blocked the run');
  expect(stdout).toContain('SPANGLASS_HASH_KEY');
  expect(stdout).not.toContain('\u001B');
});

test(
  'the embedded store gives the same triage and report as the server',
  async () => {
    writeFileSync(join(directory, 'all.jsonl'), (await cli(['export', ...serverArgs])).stdout);
    await cli(['import', 'all.jsonl']);
    for (const command of ['triage', 'report'])
      expect(await cli.json([command])).toEqual(await cli.json([command, ...serverArgs]));
  },
  TIMEOUT_MS,
);

test('reports an invalid budget setting', async () => {
  writeFileSync(join(directory, 'invalid.json'), '{ "budgets": { "perUser": { "weekly": {} } } }');
  expect(await cli(['report'], { SPANGLASS_CONFIG: 'invalid.json' })).toMatchObject({
    code: 1,
    stderr: 'spanglass: in invalid.json, "budgets.perUser.weekly" is not a setting.\n',
  });
});

test(
  'finds the injected causes and factors in generated scenarios',
  async () => {
    expect(await scoreScenarios(directory, [500, 501], 120)).toMatchObject({
      misses: [],
      factorFirst: 1,
      scenariosWithoutFactor: 1,
    });
  },
  TIMEOUT_MS,
);
