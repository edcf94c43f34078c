import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInstrumentations } from '@spanglass/node/instrumentations';
import semver from 'semver';
import { REPOSITORY_ROOT } from './check-program.ts';
import type { Sdk } from './sdks.ts';

export const SUPPORT_PAGE = 'docs/reference/integrations.md';

const PAGE_PATH = join(REPOSITORY_ROOT, SUPPORT_PAGE);
const TABLE_PATTERN = /(?<=<!-- support table -->\n)[^]*(?=<!-- end of support table -->)/;
const COLUMN_TITLES = ['SDK', 'Package', 'Oldest', 'Newest', 'Also run'];

const rangeByPackage = new Map(
  createInstrumentations().flatMap(({ instrumentor }) =>
    Object.entries(instrumentor.supportedVersions),
  ),
);

/** Returns the lowest version that is in each declared range of `sdk` and has the tested feature. */
export function getOldestRelease(sdk: Sdk): string {
  const ranges = (sdk.hookedPackage ? [sdk.hookedPackage] : sdk.packages).map((packageName) => {
    const range = rangeByPackage.get(packageName);
    if (!range) throw new Error(`No instrumentation declares a version range for ${packageName}.`);
    return range;
  });
  if (sdk.featureMinVersion) ranges.push(`>=${sdk.featureMinVersion}`);
  return semver.minVersion(ranges.join(' '))!.version;
}

export const formatPackages = (sdk: Sdk): string =>
  sdk.packages.map((name) => `\`${name}\``).join(', ');

/** Returns the cells of each row, without the header. */
export function readSupportTable(): string[][] {
  const table = TABLE_PATTERN.exec(readFileSync(PAGE_PATH, 'utf8'))?.[0];
  if (!table) throw new Error(`${SUPPORT_PAGE} has no "support table" marker comments.`);
  const [, , ...lines] = table.trim().split('\n');
  return lines.map((line) =>
    line
      .split('|')
      .slice(1, -1)
      .map((cell) => cell.trim()),
  );
}

export function writeSupportTable(rows: string[][]): void {
  const table = [COLUMN_TITLES, COLUMN_TITLES.map(() => '---'), ...rows]
    .map((cells) => `| ${cells.join(' | ')} |\n`)
    .join('');
  writeFileSync(PAGE_PATH, readFileSync(PAGE_PATH, 'utf8').replace(TABLE_PATTERN, `\n${table}\n`));
}
