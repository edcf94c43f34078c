import { type Browser, chromium } from 'playwright-core';
import { getProgramPath } from '../programs.ts';

/** Starts headless Chromium, which resolves only loopback hosts. */
export function startChromium(): Promise<Browser> {
  return chromium.launch({
    executablePath: getProgramPath('chromium'),
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
    ],
  });
}
