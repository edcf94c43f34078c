// Prints the time between frames while a run of 5,000 spans scrolls from top to bottom:
// `node dev-packages/e2e-tests/web/time-scrolling.ts`, after a build and `node dev-packages/e2e-tests/install.ts`.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { computeQuantile } from '@spanglass/benchmarks/harness/statistics';
import { openStore, writeBatch } from '@spanglass/store';
import { createCliRunner } from '@spanglass/test-utils/cli/start-cli';
import { startChromium } from '../index.ts';
import { openTab } from './browse.ts';
import { createLongRun } from './long-run.ts';

const FRAMES = 600;
const trace = 'long';

const directory = mkdtempSync(join(tmpdir(), 'spanglass-'));
const [devServer, browser] = await Promise.all([createCliRunner(directory).dev(), startChromium()]);
const store = await openStore({ data: join(directory, '.spanglass') });
try {
  await writeBatch(store, { spans: createLongRun(trace), logs: [] });
  const { page } = await openTab(browser, `${devServer.url}/runs/${trace}`);
  await page.getByText('5,000 spans').waitFor();
  const frameIntervals = await page.getByRole('tree').evaluate(async (tree, frames) => {
    let scroller = tree;
    while (scroller.scrollHeight <= scroller.clientHeight) scroller = scroller.parentElement!;
    const times: number[] = [];
    for (let frame = 0; frame <= frames; frame++) {
      scroller.scrollTop = (scroller.scrollHeight * frame) / frames;
      times.push(await new Promise<number>(requestAnimationFrame));
    }
    return times.slice(1).map((time, index) => time - times[index]!);
  }, FRAMES);
  await page.getByRole('treeitem', { name: 'call 4999' }).waitFor();
  const formatQuantile = (level: number): string =>
    computeQuantile(frameIntervals, level).toFixed(0);
  console.log(
    `Between frames: ${formatQuantile(0.5)} ms in the median, ${formatQuantile(0.95)} at p95, ${formatQuantile(1)} at most.`,
  );
} finally {
  await Promise.all([browser.close(), store.close(), devServer.stop()]);
  rmSync(directory, { recursive: true });
}
