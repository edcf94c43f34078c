// Tests releases of each SDK outside the workspace, and writes the support table in the docs. With
// program names as arguments, it runs only those programs and does not write the table.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runProgram } from '@spanglass/test-utils/run-program';
import { addPrograms, assertTraced, ENTRY_FILES, runUninstrumented } from './check-program.ts';
import { type Sdk, SDKS } from './sdks.ts';

import {
  formatPackages,
  getOldestRelease,
  SUPPORT_PAGE,
  writeSupportTable,
} from './support-table.ts';

const INSTALL_TIMEOUT_MS = 600_000;

/** Returns the versions that were installed. */
async function installRelease(directory: string, sdk: Sdk, release: string): Promise<string> {
  const companions = (sdk.companions ?? []).map((companion) =>
    release === getOldestRelease(sdk) ? companion : companion.replace(/@[^@]+$/, '@latest'),
  );
  const packageSpecs = [...sdk.packages.map((name) => `${name}@${release}`), ...companions];
  writeFileSync(join(directory, 'package.json'), '{}');
  const args = ['install', '--ignore-scripts', '--no-audit', '--no-fund', ...packageSpecs];
  const { code, stderr } = await runProgram(args, {
    command: 'npm',
    cwd: directory,
    timeoutMs: INSTALL_TIMEOUT_MS,
  });
  if (code !== 0) throw new Error(stderr);
  const readInstalledVersion = (name: string): string =>
    JSON.parse(readFileSync(join(directory, 'node_modules', name, 'package.json'), 'utf8')).version;
  return [...new Set(sdk.packages.map(readInstalledVersion))].join(' and ');
}

async function checkRelease(sdk: Sdk, release: string): Promise<string> {
  const directory = realpathSync(mkdtempSync(join(tmpdir(), 'spanglass-matrix-')));
  let step = 'install';
  try {
    const version = await installRelease(directory, sdk, release);
    addPrograms(directory);
    for (const [format, entry] of Object.entries(ENTRY_FILES)) {
      step = format;
      const expectedResult = await runUninstrumented(directory, sdk, entry);
      assert.deepEqual(await assertTraced(directory, sdk, entry), expectedResult);
    }
    console.log(`ok      ${sdk.title} ${version}`);
    return version;
  } catch (error) {
    console.log(`FAILED  ${sdk.title} ${release} (${step})\n${(error as Error).message}`);
    process.exitCode = 1;
    return release;
  } finally {
    rmSync(directory, { recursive: true, force: true });
  }
}

const selectedPrograms = process.argv.slice(2);
const unknownProgram = selectedPrograms.find(
  (name) => !SDKS.some(({ program }) => program === name),
);
if (unknownProgram)
  throw new Error(
    `Unknown program "${unknownProgram}". Available programs: ${SDKS.map(({ program }) => program).join(', ')}.`,
  );

const rows: string[][] = [];
for (const sdk of SDKS.filter(
  ({ program }) => selectedPrograms.length === 0 || selectedPrograms.includes(program),
)) {
  const versions = await Promise.all(
    [getOldestRelease(sdk), ...(sdk.intermediateReleases ?? []), 'latest'].map((release) =>
      checkRelease(sdk, release),
    ),
  );
  rows.push([
    sdk.title,
    formatPackages(sdk),
    versions.shift() ?? '',
    versions.pop() ?? '',
    versions.join(', '),
  ]);
}

if (selectedPrograms.length === 0 && !process.exitCode) {
  writeSupportTable(rows);
  console.log(`Wrote the support table in ${SUPPORT_PAGE}.`);
}
