import { execFileSync } from 'node:child_process';
import { hash } from 'node:crypto';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

/** Installs `packages` in a cached directory outside the checkout, and returns its path. */
export function installPeer(packages: readonly string[]): string {
  const cacheDirectory = process.env.XDG_CACHE_HOME || join(homedir(), '.cache');
  const directory = join(
    cacheDirectory,
    'spanglass',
    'peers',
    hash('sha256', packages.join()).slice(0, 12),
  );
  const markerPath = join(directory, 'installed');
  if (existsSync(markerPath)) return directory;
  console.error(`Installing ${packages.join(' ')}`);
  mkdirSync(directory, { recursive: true });
  writeFileSync(join(directory, 'package.json'), '{ "private": true }');
  const flags = [
    '--ignore-scripts',
    '--legacy-peer-deps',
    '--no-audit',
    '--no-fund',
    '--loglevel=error',
  ];
  execFileSync('npm', ['install', ...flags, ...packages], {
    cwd: directory,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  writeFileSync(markerPath, packages.join('\n'));
  return directory;
}
