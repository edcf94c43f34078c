import { beforeAll, describe, expect, jest, test } from '@jest/globals';
import { RUNBOOKS, DEFAULT_CLICKHOUSE_URL } from '@spanglass/codegen/monitoring/alerts/runbooks';
import { runProgram } from '@spanglass/test-utils';
import { retryUntilPasses, getRepositoryPath } from '../index.ts';
import { DASHBOARDS } from './grafana.ts';
import { createExpectedPanels, BATCH_COST_USD } from './expected-panels.ts';
import { FEATURE_WITH_SPECIAL_CHARACTERS, useMonitoringStack } from './monitoring-stack.ts';

jest.setTimeout(300_000);

const stack = useMonitoringStack();
const PANELS = DASHBOARDS.flatMap(({ title, panels }) =>
  panels.flatMap(({ targets = [], ...panel }) =>
    targets.map(({ rawSql }) => ({ title, panel: panel.title, rawSql })),
  ),
);
const CLICKHOUSE_PANELS = PANELS.filter(({ rawSql }) => rawSql);

let expectedPanels;
beforeAll(async () => {
  const spans =
    "SELECT * EXCEPT (attributes, resource, events), toString(toDate(timestamp, 'UTC')) AS day FROM spans FINAL";
  expectedPanels = createExpectedPanels(await stack.clickhouse.queryRows(spans));
});

async function expectPanelRows({ title, panel }) {
  const [rows, service = 'batch'] = expectedPanels[`${title}/${panel}`];
  const actualRows = await stack.grafana.queryPanel(title, panel, {
    selected: { service: [service] },
  });
  expect({ actualRows }).toMatchObject({ actualRows: rows });
}

// The ClickHouse tests run first, while Prometheus evaluates its rules.
describe('the store', () => {
  const queryFirstRow = async (title, panel, view) =>
    (await stack.grafana.queryPanel(title, panel, view))[0];

  test.each(CLICKHOUSE_PANELS)('$title: $panel has the expected rows', expectPanelRows);

  test.each([
    [{}, 305, 827],
    [{ service: ['batch', 'day'] }, 305, 827],
    [{ agent: ['helper'] }, 4, 0],
    [{ feature: ['help'] }, 45, 45],
    [{ feature: [FEATURE_WITH_SPECIAL_CHARACTERS] }, 4, 0],
    [{ model: ['gpt-4o-2024-11-20'], feature: ['help'] }, 16, 16],
    [{ model: ['gpt-4o'], service: ['batch'] }, 300, 827],
  ])('the filter %j leaves %d runs and %d tool calls', async (selectedOptions, runs, tools) => {
    expect(
      await queryFirstRow('Overview', 'Last 24 hours', { selected: selectedOptions }),
    ).toMatchObject({ Runs: runs });
    const rows = await stack.grafana.queryPanel('Quality', 'Tools', { selected: selectedOptions });
    expect(rows.reduce((sum, { Calls }) => sum + Calls, 0)).toBe(tools);
  });

  test('the forecast extrapolates the daily mean to the end of the month', async () => {
    const spendingRows = await queryFirstRow('Cost', 'Spending', { selected: {} });
    const now = new Date();
    const remainingDays =
      (Date.UTC(now.getUTCFullYear(), now.getUTCMonth() + 1) - now) / 86_400_000;
    const dailyCostUsd = (40 + BATCH_COST_USD + 0.0048) / 4;
    expect(spendingRows['Month-end forecast']).toBeCloseTo(
      spendingRows['This month'] + dailyCostUsd * remainingDays,
      0,
    );
  });

  test('in an hour without runs, unknown values are null', async () => {
    const view = { hoursAgo: 2 };
    expect(new Set(Object.values(await queryFirstRow('Performance', 'Runs', view)))).toEqual(
      new Set([null]),
    );
    expect(await queryFirstRow('Quality', 'Tools and guardrails', view)).toEqual({
      'Tool success': null,
      Intercepted: null,
    });
  });

  test("Grafana's user can neither write nor read content", async () => {
    await expect(stack.grafana.querySql('SELECT * FROM content')).rejects.toThrow('ACCESS_DENIED');
    await expect(stack.grafana.querySql('TRUNCATE TABLE spans')).rejects.toThrow(
      /READONLY|ACCESS_DENIED/,
    );
  });
});

const listFirstSteps = (expectedLanguage) =>
  Object.entries(RUNBOOKS)
    .filter(([, { language }]) => language === expectedLanguage)
    .map(([name, { command }]) => [name, command]);

describe('the runbook of', () => {
  test.each(listFirstSteps('sql'))('%s starts with a query that finds rows', async (_, query) => {
    expect((await stack.grafana.querySql(query)).rows).toBeGreaterThan(0);
  });

  test.each(listFirstSteps('sh'))('%s starts with a command that succeeds', async (_, command) => {
    const commandArguments = command
      .replace('npx spanglass ', '')
      .replace(DEFAULT_CLICKHOUSE_URL, stack.clickhouse.url);
    const result = await runProgram(
      [getRepositoryPath('dist/cli.js'), ...commandArguments.split(' ')],
      {
        cwd: getRepositoryPath('examples/overnight-batch'),
        env: stack.createSenderEnvironment('batch'),
      },
    );
    const stdout = expect.stringMatching(/gpt-4o|look_up_order/);
    expect(result).toMatchObject({ code: 0, stderr: '', stdout });
  });

  test.each(listFirstSteps('promql'))('%s starts with a query that finds series', (_, query) =>
    retryUntilPasses(async () => expect(await stack.prometheus.query(query)).not.toEqual([])),
  );
});

describe('the webhook', () => {
  const listSummaries = (name) =>
    stack.inbox.messages
      .flatMap(({ body }) => JSON.parse(body).alerts)
      .filter(({ labels }) => labels.alertname === name)
      .map(({ labels, annotations }) => `${labels.severity}: ${annotations.summary}`);

  test('receives an alert for the failures of a job that has exited', () =>
    retryUntilPasses(() =>
      expect(listSummaries('RunFailures')).toEqual([
        'critical: 15.67% of the runs of batch/support failed',
      ]),
    ));

  test('receives an alert for a token loop that is still running', async () => {
    await retryUntilPasses(() =>
      expect(listSummaries('TokenLoop')).toContain(
        'warning: Runs of day/looper that passed 20000 uncached tokens: 1',
      ),
    );
    expect(
      await stack.clickhouse.queryRows("SELECT outcome FROM runs WHERE agent = 'looper'"),
    ).toEqual([{ outcome: 'running' }]);
  });
});

describe('Prometheus', () => {
  test.each(PANELS.filter(({ rawSql }) => !rawSql))(
    '$title: $panel has the expected rows',
    (panel) => retryUntilPasses(() => expectPanelRows(panel), 60_000),
  );

  test.each([
    ['runs', 'batch', '', 300],
    ['agent_calls', 'batch', '', 300],
    ['run_seconds', 'batch', 'le="+Inf"', 300],
    ['run_tokens', 'day', '', 3030],
    ['runs_with_tokens', 'batch', '', 300],
    ['model_calls', 'batch', 'error_type!=""', 12],
    ['first_chunk_seconds', 'batch', 'le="+Inf"', 251],
    ['tool_calls', 'batch', 'spanglass_tool_status="timed_out"', 71],
    ['cost_usd', 'batch', '', BATCH_COST_USD],
    ['guardrail_decisions', 'day', 'spanglass_guardrail_decision="blocked"', 1],
    ['scores', 'day', 'le="0.8", gen_ai_evaluation_name="hallucination"', 3],
  ])('has counted the %s of the %s', async (name, job, matcher, count) => {
    const incrementSelector = `spanglass:${name}:added{job="${job}", ${matcher}}`;
    expect(
      await stack.prometheus.queryNumber(`sum(sum_over_time(${incrementSelector}[1h]))`),
    ).toBeCloseTo(count, 3);
  });

  test('has evaluated its rules without an error', async () => {
    const { data } = await (await fetch(`${stack.prometheus.url}/api/v1/rules`)).json();
    expect(data.groups.flatMap(({ rules }) => rules).filter(({ lastError }) => lastError)).toEqual(
      [],
    );
  });
});
