// Regenerates the screenshots in docs/images from the batch example:
// `node dev-packages/e2e-tests/web/take-screenshots.ts`, after a build and `node dev-packages/e2e-tests/install.ts`.
// `pngquant --force --ext .png docs/images/*.png` then makes them a third of the size.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createCliRunner, ROOT } from '@spanglass/test-utils/cli/start-cli';
import { startChromium } from '../index.ts';
import { openTab } from './browse.ts';

const directory = mkdtempSync(join(tmpdir(), 'spanglass-'));
const store = ['--data', join(directory, 'store')];
const spanglass = createCliRunner(join(ROOT, 'examples/overnight-batch'));
await spanglass(['run', ...store, '--', process.execPath, 'main.ts']);
const [devServer, browser] = await Promise.all([spanglass.dev(store), startChromium()]);
try {
  const { page } = await openTab(browser, devServer.url, {
    viewport: { width: 1280, height: 860 },
  });
  const saveScreenshot = (name: string): Promise<Buffer> =>
    page.screenshot({ path: join(ROOT, 'docs/images', name) });
  const example = page.locator('.cause .id').nth(2);
  await example.waitFor();
  await page.evaluate('document.fonts.ready');
  await saveScreenshot('causes.png');

  await example.click();
  await page.getByRole('tree', { name: 'A good run' }).waitFor();
  await page.getByText('"warehouse":"rotterdam"').waitFor();
  await page.setViewportSize({
    width: 1280,
    height: await page.evaluate('document.body.offsetHeight'),
  });
  await page.mouse.move(0, 0);
  await saveScreenshot('run.png');
} finally {
  await Promise.all([browser.close(), devServer.stop()]);
  rmSync(directory, { recursive: true });
}
