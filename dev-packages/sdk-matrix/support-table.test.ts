import { expect, test } from '@jest/globals';
import { createInstrumentations } from '@spanglass/node/instrumentations';
import { SDKS } from './sdks.ts';
import { formatPackages, getOldestRelease, readSupportTable } from './support-table.ts';

test.each(createInstrumentations().map(({ instrumentor }) => instrumentor))(
  '$name declares a range without an upper bound for each package that it hooks',
  ({ modules, supportedVersions }) => {
    const expectedRanges = modules.map(({ packageName }) => [
      packageName,
      expect.stringMatching(/^>=\d+\.\d+\.\d+$/),
    ]);
    expect(supportedVersions).toEqual(Object.fromEntries(expectedRanges));
  },
);

test('the support table lists the oldest release of each declared range', () => {
  expect(readSupportTable().map((cells) => cells.slice(0, 3))).toEqual(
    SDKS.map((sdk) => [sdk.title, formatPackages(sdk), getOldestRelease(sdk)]),
  );
});
