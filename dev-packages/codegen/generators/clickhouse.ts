// The schema as plain SQL, which deploy/clickhouse/migrate.sh applies.
import {
  buildChangeSettingSql,
  buildCreateSettingsSql,
  type Layout,
  buildMigrations,
  SETTING_NAMES,
  buildViews,
} from '@spanglass/store';
import type { GeneratedFiles } from '../generated-files.ts';

const SQL_DIRECTORY = 'deploy/clickhouse/sql';
const SINGLE_SERVER: Layout = {};

function formatSqlFile(statements: string[]): string {
  const header = '-- Generated from packages/store/src/schema by `npm run generate`.';
  return `${header}\n\n${statements.join(';\n\n')};\n`;
}

export function generateOutputs(): GeneratedFiles {
  const files: GeneratedFiles = {
    [`${SQL_DIRECTORY}/database.sql`]: formatSqlFile(buildCreateSettingsSql(SINGLE_SERVER)),
    [`${SQL_DIRECTORY}/views.sql`]: formatSqlFile(buildViews(SINGLE_SERVER).statements),
  };
  for (const [index, statements] of buildMigrations(SINGLE_SERVER).entries()) {
    files[`${SQL_DIRECTORY}/migration-${String(index + 1).padStart(3, '0')}.sql`] =
      formatSqlFile(statements);
  }
  for (const name of SETTING_NAMES) {
    files[`${SQL_DIRECTORY}/set-${name}.sql`] = formatSqlFile(
      buildChangeSettingSql(name, '@VALUE@', SINGLE_SERVER),
    );
  }
  return files;
}
