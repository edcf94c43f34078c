// Tests the web UI in Chromium on the batch example.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect, jest, test } from '@jest/globals';
import { createCliRunner, ROOT } from '@spanglass/test-utils/cli/start-cli';
import { startClickHouseServer } from '@spanglass/test-utils/store/clickhouse-server';
import { startChromium } from '../index.ts';
import { openTab } from './browse.ts';

jest.setTimeout(600_000);

const directory = mkdtempSync(join(tmpdir(), 'spanglass-'));
const store = ['--data', join(directory, 'store')];
const spanglass = createCliRunner(join(ROOT, 'examples/overnight-batch'));
let devServer, browser, tab, triage;

beforeAll(async () => {
  await spanglass(['run', ...store, '--', process.execPath, 'main.ts']);
  [devServer, browser] = await Promise.all([spanglass.dev(store), startChromium()]);
  triage = await spanglass.json(['triage', ...store]);
});
afterEach(async () => {
  await tab.page.close();
  expect(tab.errors).toEqual([]);
});
afterAll(async () => {
  await Promise.all([browser?.close(), devServer?.stop()]);
  rmSync(directory, { recursive: true });
});

const openPage = async (path, options, { url } = devServer) =>
  (tab = await openTab(browser, url + path, options)).page;
const readTexts = async (locator) => (await locator.first().waitFor(), locator.allInnerTexts());

test('the keyboard navigates from a cause to its first bad step, and a reload keeps the selection', async () => {
  const page = await openPage('/');
  expect(await page.locator('h1').innerText()).toMatch(/^47 of 300 runs failed/);
  expect(await readTexts(page.locator('.cause .count'))).toEqual(
    triage.causes.map(({ count }) => `${count}`),
  );
  expect(await page.locator('.pattern').first().innerText()).toContain('warehouse = "rotterdam"');

  const [cause] = triage.causes;
  for (const key of ['j', 'Enter']) await page.keyboard.press(key);
  expect((await readTexts(page.locator('tbody .id'))).toSorted()).toEqual(
    cause.runIds.map((id) => id.slice(0, 8)).toSorted(),
  );
  for (const key of ['j', 'Enter']) await page.keyboard.press(key);

  const rows = page.getByRole('tree', { name: 'This run' }).getByRole('treeitem');
  const step = page.getByRole('region', { name: 'Selected step' });
  await step.getByText('"warehouse":"rotterdam"').waitFor();
  expect((await readTexts(rows)).slice(1)).toEqual([
    expect.stringMatching(/gpt-4o[^]*\$0\.00/),
    expect.stringMatching(/look_up_order\s+first bad step/),
    expect.stringContaining('attempt 2'),
    expect.stringContaining('attempt 3'),
  ]);
  const successfulRunTree = page.getByRole('tree', { name: 'A good run' });
  expect((await readTexts(successfulRunTree.getByRole('treeitem'))).length).toBeGreaterThan(3);
  expect(await successfulRunTree.locator('.failed').count()).toBe(0);

  await page.keyboard.press('k');
  await page.waitForURL(/span=/);
  await page.reload();
  await step.getByText('calls look_up_order').waitFor();
  expect(await readTexts(step.locator('.role'))).toEqual(
    expect.arrayContaining(['user', 'assistant']),
  );
  await page.keyboard.press('c');
  await successfulRunTree.waitFor({ state: 'detached' });
});

test('filters and pages list the runs that the command lists, and an invalid link shows an error', async () => {
  const page = await openPage('/runs?page=3');
  const readListedIds = () => readTexts(page.locator('tbody .id'));
  const readCliIds = async (...options) =>
    (await spanglass.json(['runs', ...store, ...options])).map(({ runId }) => runId.slice(0, 8));
  expect(await readListedIds()).toEqual((await readCliIds()).slice(200));

  await page.getByLabel('Outcome').selectOption('Any failure');
  await page.getByLabel('Feature').fill('orders');
  await page.keyboard.press('Enter');
  await page.waitForURL('/runs?failed=1&feature=orders');
  expect(await readListedIds()).toEqual(await readCliIds('--failed', '--feature', 'orders'));

  await page.goto('/?agent=nobody');
  await page.getByText('No run matches').waitFor();
  await page.goto('/runs?since=soon');
  expect(await page.getByRole('alert').innerText()).toContain('"since" is not valid');
  await page.goto('/runs/unknown');
  expect(await page.getByRole('alert').innerText()).toContain('No run or trace');
});

test('the report has the totals of the command, and dragging across a chart narrows the time', async () => {
  const page = await openPage('/report?by=tool');
  const report = await spanglass.json(['report', ...store]);
  expect(await page.locator('.figures').innerText()).toContain(
    report.inputTokens.toLocaleString('en-US'),
  );
  expect(
    await readTexts(page.getByRole('table', { name: 'By tool' }).locator('td:first-child')),
  ).toEqual(report.by.tool.map(({ name }) => name));

  const { x, y, width } = await page.locator('.u-over').first().boundingBox();
  await page.mouse.move(x + width / 2, y + 20);
  await page.mouse.down();
  await page.mouse.move(x + width - 2, y + 20, { steps: 3 });
  await page.mouse.up();
  await page.waitForURL(/since=.*until=/);
  expect(await page.locator('.figures').innerText()).not.toContain('of 300 runs');
});

test('the theme follows the system until it is changed, and no view overflows a mobile viewport', async () => {
  const page = await openPage('/', { colorScheme: 'dark', viewport: { width: 375, height: 700 } });
  const getBackgroundColor = () =>
    page.evaluate('getComputedStyle(document.documentElement).backgroundColor');
  const dark = await getBackgroundColor();
  await page.getByLabel('Use the light theme').click();
  for (const path of ['/', '/runs', `/runs/${triage.causes[0].runIds[0]}`, '/report', '/review']) {
    await page.goto(path);
    await page.locator('.card').first().waitFor();
    expect([path, await page.evaluate('document.documentElement.scrollWidth')]).toEqual([
      path,
      375,
    ]);
    expect(await getBackgroundColor()).not.toBe(dark);
  }
});

async function expectReviewToReachTriage(page, location) {
  const [first] = await readTexts(page.getByRole('list', { name: 'Queue' }).locator('b'));
  await page
    .getByRole('region', { name: 'Item in review' })
    .getByText('result', { exact: true })
    .waitFor();
  for (const key of ['b', 'g']) await page.keyboard.press(key);
  await page.getByRole('link', { name: 'Marked good 1' }).waitFor();
  const { suspicious } = await spanglass.json(['triage', ...location]);
  expect(suspicious[0]).toMatchObject({ kind: 'marked_bad', subject: first, count: 1 });

  await page.goto(`/runs/${suspicious[0].runIds[0]}`);
  expect(await page.getByRole('list', { name: 'Feedback and scores' }).innerText()).toMatch(
    /bad\s+tool_result_review/,
  );
  await page.getByText('Marked bad in review').waitFor();
}

test('a ClickHouse server returns the same API responses, and stores marks', async () => {
  const server = await startClickHouseServer();
  const location = ['--clickhouse', server.url];
  const file = join(directory, 'batch.jsonl');
  let onServer;
  try {
    await spanglass(['migrate', ...location]);
    await spanglass(['export', ...store, file]);
    expect(await spanglass(['import', ...location, file])).toMatchObject({ code: 0 });
    onServer = await spanglass.dev(location);
    for (const endpoint of [
      'findings',
      'choices',
      'runs?page=2',
      `run?id=${triage.causes[0].runIds[0]}`,
      'report',
      'review',
    ]) {
      const [local, remote] = await Promise.all(
        [devServer, onServer].map(async ({ url }) =>
          (await fetch(`${url}/api/${endpoint}`)).json(),
        ),
      );
      expect(local.error).toBeUndefined();
      expect(remote).toEqual(local);
    }
    await expectReviewToReachTriage(await openPage('/review', {}, onServer), location);
  } finally {
    await onServer?.stop();
    await server.stop();
  }
});

test('marks from the keyboard are stored, and reach triage and the run', async () => {
  await expectReviewToReachTriage(await openPage('/review'), store);
});

test('an answer with a high `check` score is queued for review, with its sources', async () => {
  const { verdicts } = await spanglass.json(['check', ...store, '--feature', 'refunds']);
  const page = await openPage('/review');
  const item = page.getByRole('region', { name: 'Item in review' });
  await item.getByText('refund failed').waitFor();
  expect(await item.innerText()).toMatch(/alert 0\.80[^]*has been refunded[^]*is older than/);
  expect(await page.locator('.queue').getByText('hallucination').count()).toBe(verdicts.alert);
});
