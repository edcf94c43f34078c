// Tests the web UI in Chromium while edge-case runs are written to an empty store.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect, jest, test } from '@jest/globals';
import { Attr, EventName } from '@spanglass/semconv';
import { openStore, writeBatch } from '@spanglass/store';
import { createCliRunner } from '@spanglass/test-utils/cli/start-cli';
import {
  createChatAttributes,
  createLogRow,
  createRunAttributes,
  createSpanRow,
} from '@spanglass/test-utils/store/rows';
import { startChromium } from '../index.ts';
import { openTab } from './browse.ts';
import { createLongRun } from './long-run.ts';

jest.setTimeout(600_000);

const directory = mkdtempSync(join(tmpdir(), 'spanglass-'));
let devServer, browser, store, page, errors;

beforeAll(async () => {
  [devServer, browser] = await Promise.all([createCliRunner(directory).dev(), startChromium()]);
  store = await openStore({ data: join(directory, '.spanglass') });
  ({ page, errors } = await openTab(browser, devServer.url));
});
afterEach(() => expect(errors).toEqual([]));
afterAll(async () => {
  await Promise.all([browser?.close(), store?.close(), devServer?.stop()]);
  rmSync(directory, { recursive: true });
});

const writeRows = (spans, logs = []) => writeBatch(store, { spans, logs });
const createRootRow = (trace, attributes = {}, options = {}) =>
  createSpanRow(trace, { ...createRunAttributes(trace), ...attributes }, { trace, ...options });

test('an empty store shows the export command, and runs appear without a reload', async () => {
  expect(await page.locator('.empty').innerText()).toContain(`ENDPOINT=${devServer.url}`);
  await writeRows([createRootRow('first')]);
  await page.getByText('None of 1 run failed').waitFor();
  await writeRows([createRootRow('second', { [Attr.runOutcome]: 'failed' }, { error: 'broken' })]);
  await page.getByText('1 of 2 runs failed').waitFor();
});

test('every view escapes captured text, and a high score is queued for review', async () => {
  const markup = '<img src=x onerror=alert(1)>%41&a=b';
  const trace = 'markup';
  const names = { [Attr.agentName]: markup, [Attr.feature]: markup, [Attr.userId]: markup };
  const answer = JSON.stringify([
    { role: 'assistant', parts: [{ type: 'text', content: `${markup}\u202E` }] },
  ]);
  const tool = {
    ...names,
    [Attr.runId]: trace,
    [Attr.operationName]: 'execute_tool',
    [Attr.toolName]: markup,
    [Attr.toolArguments]: '{"id":12345678901234567891}',
  };
  const score = {
    [Attr.runId]: trace,
    [Attr.evaluationName]: 'hallucination',
    [Attr.evaluationSource]: 'check',
    [Attr.evaluationScore]: 0.9,
    [Attr.evaluationLabel]: 'alert',
    [Attr.evaluationExplanation]: markup,
  };
  await writeRows(
    [
      createRootRow(
        trace,
        { ...names, [Attr.runOutcome]: 'failed', [Attr.outputMessages]: answer },
        { error: markup, ms: 50 },
      ),
      createSpanRow(markup, tool, { trace, parent: trace, at: 1, error: markup }),
    ],
    [{ ...createLogRow(EventName.evaluation, score, { trace }), TraceId: '', SpanId: '' }],
  );

  for (const path of ['/', '/runs', '/runs/markup', '/review', '/report?by=agent']) {
    await page.goto(path);
    await page.locator('.card').getByText(markup).first().waitFor();
    expect(await page.locator('main img').count()).toBe(0);
  }
  await page.getByRole('link', { name: markup }).click();
  await page.getByText('Runs 1 to 1').waitFor();
  await page.locator('tbody .id').click();
  await page.getByText('{"id":12345678901234567891}').waitFor();
  expect(await page.getByRole('list', { name: 'Feedback and scores' }).innerText()).toMatch(
    /alert 0\.90\s+hallucination/,
  );

  await page.goto('/review');
  await page.getByText(`${markup}\\u202e`).waitFor();
  await page.keyboard.press('b');
  await page.getByRole('link', { name: 'Marked bad 1' }).waitFor();
  await page.keyboard.press('1');
  await page.getByText('1 of 1 reviewed answers').waitFor();
});

test('a run of 5,000 spans renders only the visible rows, and scrolls to the last', async () => {
  await writeRows(createLongRun('long'));
  await page.goto('/runs/long');
  await page.getByText('5,000 spans').waitFor();
  await page.getByRole('tree').hover();
  await page.mouse.wheel(0, 32 * 2500);
  await page.getByRole('treeitem', { name: 'call 2505' }).waitFor();
  expect(await page.getByRole('treeitem').count()).toBeLessThan(60);
  await page.getByRole('tree').press('End');
  await page.getByRole('treeitem', { name: 'call 4999', selected: true }).waitFor();
});

test('each view reports the missing data of a partial run', async () => {
  const trace = 'partial';
  const withoutUsage = { [Attr.operationName]: 'chat', [Attr.runId]: trace };
  await writeRows([
    createRootRow(trace, { [Attr.runSpanCount]: 5 }),
    createSpanRow(
      'complete',
      { ...createChatAttributes(70, trace), [Attr.outputTokens]: 7 },
      { trace },
    ),
    createSpanRow('stream', withoutUsage, { trace }),
  ]);
  for (const [path, text] of [
    ['/', '1 partial run'],
    ['/report', '1 partial run'],
    ['/runs', '1 call without usage, 2 spans missing'],
    ['/runs/partial', 'The store lacks at least 2 spans'],
  ]) {
    await page.goto(path);
    await page.getByText(text).first().waitFor();
  }
  expect(await page.locator('.figures').innerText()).toContain('≥77');
});

test('the page has a strict CSP, rejects a cross-origin mark, and reports when it is offline', async () => {
  const policy = (await fetch(devServer.url)).headers.get('content-security-policy');
  expect(policy).toContain("default-src 'none'");
  expect(policy).not.toMatch(/unsafe|\*|data:|http/);
  const mark = `${devServer.url}/api/mark?kind=answer&run=markup&mark=good`;
  expect(
    (await fetch(mark, { method: 'POST', headers: { origin: 'http://example.test' } })).status,
  ).toBe(403);
  expect((await fetch(mark)).status).toBe(404);

  await devServer.stop();
  await page.getByRole('button', { name: 'Offline' }).waitFor();
});
