import { createHash } from 'node:crypto';
import { buildIngestViewsSql } from './ingest-views.ts';
import type { Layout } from './layout.ts';
import { buildMigration001 } from './migration-001.ts';
import { buildMigration002 } from './migration-002.ts';
import { buildReadViewsSql } from './read-views.ts';
import { buildSaveSettingSql } from './settings.ts';

const MIGRATIONS = [buildMigration001, buildMigration002];

export const SCHEMA_VERSION: number = MIGRATIONS.length;

/**
 * Returns the statements of each schema version, from 1. The last one of each saves the version.
 */
export function buildMigrations(layout: Layout): string[][] {
  return MIGRATIONS.map((statements, index) => [
    ...statements(layout),
    buildSaveSettingSql('version', index + 1),
  ]);
}

/** Views contain no data, so they are not versioned: they are recreated when `checksum` changes. */
export function buildViews(layout: Layout): { checksum: string; statements: string[] } {
  const statements = [...buildIngestViewsSql(layout), ...buildReadViewsSql(layout)];
  const checksum = createHash('sha256').update(statements.join()).digest('hex').slice(0, 16);
  return { checksum, statements: [...statements, buildSaveSettingSql('views', checksum)] };
}
