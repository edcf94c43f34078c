import type { Browser, BrowserContextOptions, Page } from 'playwright-core';

export interface Tab {
  page: Page;
  /** Script errors, policy violations, and requests for anything but the page's own server. */
  errors: string[];
}

export async function openTab(
  browser: Browser,
  url: string,
  options: BrowserContextOptions = {},
): Promise<Tab> {
  const { origin } = new URL(url);
  const page = await browser.newPage({
    baseURL: origin,
    viewport: { width: 1280, height: 800 },
    ...options,
  });
  const errors: string[] = [];
  page.setDefaultTimeout(120_000);
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => {
    if (message.type() === 'error' && !message.text().startsWith('Failed to load'))
      errors.push(message.text());
  });
  page.on('request', (request) => {
    if (!request.url().startsWith(`${origin}/`)) errors.push(request.url());
  });
  await page.goto(url);
  return { page, errors };
}
