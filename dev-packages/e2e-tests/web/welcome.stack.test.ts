// The commands on the empty page, copied from Chromium into a shell.
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, jest, test } from '@jest/globals';
import { createChatSpan, createTraceRequest } from '@spanglass/test-utils/cli/requests';
import { CLI_PATH, createCliRunner, ROOT } from '@spanglass/test-utils/cli/start-cli';
import { runProgram } from '@spanglass/test-utils/run-program';
import { startClickHouseServer } from '@spanglass/test-utils/store/clickhouse-server';
import { createTemporaryDirectory } from '@spanglass/test-utils/temporary-directory';
import { startChromium } from '../index.ts';
import { openTab } from './browse.ts';

jest.setTimeout(600_000);

const spanglass = createCliRunner(createTemporaryDirectory());
const applicationDirectory = createTemporaryDirectory();
let browser, server;

beforeAll(async () => {
  [browser, server] = await Promise.all([startChromium(), startClickHouseServer()]);
  await spanglass.json(['migrate', '--clickhouse', server.url]);
  const getPath = (path) => join(applicationDirectory, path);
  mkdirSync(getPath('node_modules/.bin'), { recursive: true });
  symlinkSync(ROOT, getPath('node_modules/spanglass'));
  const launcher = `#!/bin/sh\nexec node '${CLI_PATH}' "$@"\n`;
  writeFileSync(getPath('node_modules/.bin/spanglass'), launcher, { mode: 0o755 });
  writeFileSync(
    getPath('app.js'),
    `require('spanglass').agent('a', { userId: 'ann@example.com' }, () => 1)`,
  );
  writeFileSync(
    getPath('traces.jsonl'),
    JSON.stringify(createTraceRequest([createChatSpan('imported')])),
  );
});
afterAll(() => Promise.all([browser?.close(), server?.stop()]));

test.each([
  ['--data', () => `Ann's  "runs" $HOME \`id\``, expect.stringMatching(/^hk_/)],
  ['--clickhouse', () => server.url, null],
])('with %s, each command delivers its run to the page', async (option, getValue, userId) => {
  const devServer = await spanglass.dev([option, getValue()]);
  try {
    const { page, errors } = await openTab(browser, devServer.url);
    await page.locator('.empty pre').first().waitFor();
    for (const command of await page.locator('.empty pre').allInnerTexts()) {
      const options = { command: 'sh', cwd: applicationDirectory, timeoutMs: 120_000 };
      expect(await runProgram(['-c', command], options)).toMatchObject({ code: 0 });
    }
    await page.getByText('None of 2 runs failed').waitFor();
    expect(errors).toEqual([]);
    expect(await spanglass.json(['runs', option, getValue(), '--agent=a'])).toMatchObject([
      { userId },
    ]);
  } finally {
    // The page is still open, and polls.
    expect(await devServer.stop()).toMatchObject({ code: 0 });
  }
});
