// Installs the named programs, or all of them. Needs root on Debian, Go 1.27, Python 3.15 and micromamba.
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ON_DEMAND, PROGRAMS, type Installer } from './programs.ts';

// Retries, because a download can be interrupted.
function installWithRetries(source: Installer, remainingRetries = 2): void {
  rmSync(source.directory, { recursive: true, force: true });
  mkdirSync(source.directory, { recursive: true });
  try {
    source.install(source.directory);
  } catch (error) {
    if (remainingRetries === 0) throw error;
    installWithRetries(source, remainingRetries - 1);
  }
}

const requestedNames = process.argv.slice(2);
const unknownName = requestedNames.find((name) => !(name in PROGRAMS));
if (unknownName)
  throw new Error(
    `Unknown program "${unknownName}". Expected one of: ${Object.keys(PROGRAMS).join(', ')}`,
  );

for (const [name, [source, file]] of Object.entries(PROGRAMS)) {
  if (requestedNames.length > 0 ? !requestedNames.includes(name) : ON_DEMAND.includes(name))
    continue;
  const markerPath = join(source.directory, '.installed');
  if (existsSync(markerPath) && existsSync(join(source.directory, file))) continue;
  console.log(`Installing ${name} in ${source.directory}`);
  installWithRetries(source);
  writeFileSync(markerPath, '');
}
