import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { EVALUATION_FEATURE } from '@spanglass/core';
import { Attr, EventName } from '@spanglass/semconv';
import { openStore, writeBatch } from '@spanglass/store';
import { createCliRunner } from '@spanglass/test-utils/cli/start-cli';
import { startClickHouseServer } from '@spanglass/test-utils/store/clickhouse-server';
import {
  createChatAttributes,
  createLogRow,
  createRunAttributes,
  createSpanRow,
} from '@spanglass/test-utils/store/rows';
import { createTemporaryDirectory } from '@spanglass/test-utils/temporary-directory';

const TIMEOUT_MS = 180_000;
const HOUR_MS = 3_600_000;
const UNSAFE_VERSION = 'v`|@all [a](http://x)\n<b>\u001B[2J';

const directory = createTemporaryDirectory();
const cli = createCliRunner(directory);
let server;

const buildToolAttributes = (name, status, extraAttributes) => ({
  [Attr.operationName]: 'execute_tool',
  [Attr.toolName]: name,
  [Attr.toolStatus]: status,
  ...extraAttributes,
});
const TIMED_OUT_CALL = buildToolAttributes('search_kb', 'timed_out');
const TICKET_CALL = buildToolAttributes('open_ticket', 'completed', {
  [Attr.toolSideEffect]: true,
});

/** In the first `timeoutRunCount` runs, the search times out and the agent opens a ticket. */
function buildReleaseBatch(version, runCount, timeoutRunCount, hoursAgo, extraAttributes = {}) {
  const ids = Array.from({ length: runCount }, (_, index) => `${version}-${hoursAgo}-${index}`);
  const offsetMs = -hoursAgo * HOUR_MS;
  const spans = ids.flatMap((id, index) => {
    const commonAttributes = { [Attr.runId]: id, [Attr.agentVersion]: version, ...extraAttributes };
    const steps = [
      { ...createChatAttributes(1000), [Attr.outputTokens]: 0, [Attr.cost]: 0.001 },
      ...(index < timeoutRunCount
        ? [TIMED_OUT_CALL, TIMED_OUT_CALL, TIMED_OUT_CALL, TICKET_CALL]
        : [buildToolAttributes('search_kb', 'completed')]),
    ];
    return [
      createSpanRow(
        id,
        { ...createRunAttributes(id), ...commonAttributes },
        { trace: id, at: offsetMs },
      ),
      ...steps.map((step, stepIndex) =>
        createSpanRow(
          `${id}/${stepIndex}`,
          { ...step, ...commonAttributes },
          { trace: id, parent: id, at: offsetMs },
        ),
      ),
    ];
  });
  const logs = ids.map((id, index) =>
    createLogRow(
      EventName.evaluation,
      {
        [Attr.runId]: id,
        [Attr.evaluationName]: 'user_feedback',
        [Attr.evaluationSource]: 'user',
        [Attr.evaluationScore]: Number(index >= timeoutRunCount),
      },
      { trace: 'days later' },
    ),
  );
  return { spans, logs };
}

beforeAll(async () => {
  server = await startClickHouseServer();
  await cli(['migrate', '--clickhouse', server.url]);
  const judgeAttributes = { [Attr.feature]: EVALUATION_FEATURE, [Attr.runOutcome]: 'failed' };
  const batches = [
    buildReleaseBatch('1.0', 24, 12, 30),
    buildReleaseBatch('1.1', 24, 0, 5),
    buildReleaseBatch('1.1', 10, 0, 4, judgeAttributes),
    buildReleaseBatch(UNSAFE_VERSION, 3, 0, 100),
  ];
  for (const location of [{ data: `${directory}/.spanglass` }, { clickhouse: server.url }]) {
    const store = await openStore({ ...location, create: true });
    // Each batch is written twice, to simulate exporter retries.
    for (const batch of [...batches, ...batches]) await writeBatch(store, batch);
    await store.close();
  }
}, TIMEOUT_MS);
afterAll(() => server.stop());

const summarizeMeasures = ({ measures }) =>
  Object.fromEntries(
    measures.map(({ name, baseline, candidate, verdict }) => [
      name,
      [baseline.value, candidate.value, verdict],
    ]),
  );

test(
  'passes the fix and fails its revert, by version or time range, on either store',
  async () => {
    const fixComparison = await cli.json(['compare', '1.0', '1.1']);
    expect(fixComparison).toMatchObject({
      verdict: 'pass',
      baseline: { runs: 24 },
      candidate: { runs: 24 },
    });
    expect(summarizeMeasures(fixComparison)).toMatchObject({
      failures: [0, 0, 'no_clear_change'],
      timeouts: [0.5, 0, 'better'],
      user_feedback: [0.5, 1, 'better'],
      tokens: [1000, 1000, 'no_clear_change'],
      cost: [0.001, 0.001, 'no_clear_change'],
      'tool-calls': [2.5, 1, 'better'],
      'side-effects': [0.5, 0, 'better'],
    });
    const timeComparison = await cli.json([
      'compare',
      '2d..1d',
      '1d..',
      '--clickhouse',
      server.url,
    ]);
    expect(timeComparison.measures).toEqual(fixComparison.measures);

    const revertResult = await cli(['compare', '1.1', '1.0']);
    expect(revertResult.code).toBe(2);
    expect(revertResult.stdout).toMatch(/Side effects per run +0.00 +0.50 +\+0.50 .* regression/);
    const relaxedThresholds = 'timeouts=60%,user_feedback=off,tool-calls=200%,side-effects=off';
    expect(await cli(['compare', '1.1', '1.0', '--threshold', relaxedThresholds])).toMatchObject({
      code: 0,
    });
  },
  TIMEOUT_MS,
);

test(
  'triage and report exclude judge runs unless --feature selects them',
  async () => {
    const serverArgs = ['--clickhouse', server.url];
    expect(await cli.json(['triage', ...serverArgs])).toMatchObject({
      runs: 51,
      failed: 0,
      causes: [],
    });
    expect(await cli.json(['report', ...serverArgs])).toMatchObject({
      runs: 51,
      inputTokens: 51_000,
    });
    const judgeReport = await cli.json(['report', '--feature', EVALUATION_FEATURE, ...serverArgs]);
    expect(judgeReport).toMatchObject({ runs: 10, inputTokens: 10_000 });
  },
  TIMEOUT_MS,
);

test(
  'exits with code 3 on too little data, and escapes version names',
  async () => {
    const serverArgs = ['--clickhouse', server.url];
    const fewRunsResult = await cli([
      'compare',
      '1.1',
      UNSAFE_VERSION,
      '--format=markdown',
      ...serverArgs,
    ]);
    expect(fewRunsResult.code).toBe(3);
    expect(fewRunsResult.stdout).toContain(
      'version `v\\u0060\\u007c@all [a](http://x)\\n<b>\\u001b[2J`, 3 runs',
    );
    const noRunsResult = await cli(['compare', '1.0', '1.2', ...serverArgs]);
    expect(noRunsResult).toMatchObject({
      code: 3,
      stderr: expect.stringContaining('versions: 1.1, 1.0'),
    });
  },
  TIMEOUT_MS,
);

test.each([
  ['1.0 1.0', 'the same'],
  ['1.0 1d..', 'both be versions or both be time ranges'],
  ['3d..1d 2d..', 'overlap'],
  ['1d..3d 1d..', 'earlier time first'],
  ['1.0 1.1 --threshold tokens=5', 'tokens=25%'],
  ['1.0 1.1 --threshold token=5%', 'Unknown --threshold name "token"'],
])(
  'rejects compare %s',
  async (args, reason) => {
    const result = await cli(['compare', ...args.split(' '), '--clickhouse', server.url]);
    expect(result).toMatchObject({ code: 1, stderr: expect.stringContaining(reason) });
  },
  TIMEOUT_MS,
);
