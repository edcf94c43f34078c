import { createHash } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { IS_CONTENT_KEY } from '../../src/schema/ingest-views.ts';
import { IS_SCHEMA_2_CONTENT_KEY } from '../../src/schema/migration-002-content-keys.ts';
import { buildMigrations } from '../../src/schema/migrations.ts';

const LAYOUTS = [{}, { embedded: true }, { cluster: 'main' }];

// A store never repeats a migration. Add a checksum for a new one, and never update a released one.
const CHECKSUMS = ['b6c2bee97f97bc60', 'f1674f9cd0ce3d76'];

test('the SQL of each migration is unchanged', () => {
  const migrationsByLayout = LAYOUTS.map((layout) => buildMigrations(layout));
  const checksums = migrationsByLayout[0].map((_, index) =>
    createHash('sha256')
      .update(JSON.stringify(migrationsByLayout.map((migrations) => migrations[index])))
      .digest('hex')
      .slice(0, 16),
  );
  expect(checksums).toEqual(CHECKSUMS);
});

// Stored rows have a new content key in `attributes`, under the metadata retention. Add a migration
// that moves it to `content`, as migration 2 does, and compare with that migration's keys here.
test('every content key is covered by a migration', () => {
  const splitKeys = (condition) => condition.split(/[|,]/);
  expect(splitKeys(IS_CONTENT_KEY)).toEqual(splitKeys(IS_SCHEMA_2_CONTENT_KEY));
});
