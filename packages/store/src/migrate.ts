import type { Statements } from './connection/connection.ts';
import type { Layout } from './schema/layout.ts';
import { buildMigrations, SCHEMA_VERSION, buildViews } from './schema/migrations.ts';
import {
  buildChangeSettingSql,
  buildCreateSettingsSql,
  DEFAULT_SETTINGS,
  buildSaveSettingSql,
  SETTING_NAMES,
  SETTINGS_TABLE,
  type StoreSettings,
} from './schema/settings.ts';
import { StoreError } from './store-error.ts';

export type MigrateOptions = Partial<StoreSettings> & Layout;

export interface StoreState extends StoreSettings, Layout {
  version: number;
}

type SavedSettings = Partial<Record<string, string>>;

async function readSavedSettings(connection: Statements): Promise<SavedSettings> {
  const [table] = await connection.query<{ result: number }>(`EXISTS ${SETTINGS_TABLE}`);
  if (!table?.result) return {};
  const rows = await connection.query<{ name: string; value: string }>(
    `SELECT name, value FROM ${SETTINGS_TABLE} ORDER BY changed_at`,
  );
  const savedSettings: SavedSettings = Object.fromEntries(
    rows.map(({ name, value }) => [name, value]),
  );
  if (Number(savedSettings.version) > SCHEMA_VERSION) {
    throw new StoreError(
      `This store was written by a newer Spanglass (schema ${savedSettings.version}; this version supports ${SCHEMA_VERSION}). Upgrade spanglass to open it. Nothing was changed.`,
    );
  }
  return savedSettings;
}

function toStoreState(savedSettings: SavedSettings): StoreState {
  const state = {
    ...DEFAULT_SETTINGS,
    version: Number(savedSettings.version),
    cluster: savedSettings.cluster,
    embedded: 'embedded' in savedSettings,
  };
  for (const name of SETTING_NAMES) state[name] = Number(savedSettings[name] ?? state[name]);
  return state;
}

/** Reads the store's settings. Throws unless the schema is at `SCHEMA_VERSION`. */
export async function readState(connection: Statements): Promise<StoreState> {
  const savedSettings = await readSavedSettings(connection);
  if (Number(savedSettings.version) === SCHEMA_VERSION && savedSettings.views)
    return toStoreState(savedSettings);
  const errorDetail = savedSettings.views
    ? `is at version ${savedSettings.version} of ${SCHEMA_VERSION}`
    : 'is missing';
  throw new StoreError(
    `The Spanglass schema ${errorDetail}. Run \`spanglass migrate\` on this store.`,
  );
}

/** Migrates the schema to `SCHEMA_VERSION`. Resumes an interrupted migration. */
export async function migrate(
  connection: Statements,
  options: MigrateOptions = {},
): Promise<StoreState> {
  const savedSettings = await readSavedSettings(connection);
  if (savedSettings.version && options.cluster && options.cluster !== savedSettings.cluster) {
    throw new StoreError(
      `This store was created for ${savedSettings.cluster ? `the cluster ${savedSettings.cluster}` : 'a single server'}, and cannot be moved to ${options.cluster} in place.`,
    );
  }
  const layout = {
    cluster: options.cluster ?? savedSettings.cluster,
    embedded: options.embedded ?? 'embedded' in savedSettings,
  };
  const statements = savedSettings.version ? [] : buildCreateSettingsSql(layout);
  if (layout.cluster !== savedSettings.cluster)
    statements.push(buildSaveSettingSql('cluster', `${layout.cluster}`));
  if (layout.embedded && !savedSettings.embedded)
    statements.push(buildSaveSettingSql('embedded', 'true'));
  statements.push(
    ...buildMigrations(layout)
      .slice(Number(savedSettings.version ?? 0))
      .flat(),
  );
  for (const name of SETTING_NAMES) {
    const value = options[name] ?? Number(savedSettings[name] ?? DEFAULT_SETTINGS[name]);
    if (String(value) !== savedSettings[name])
      statements.push(...buildChangeSettingSql(name, value, layout));
  }
  const currentViews = buildViews(layout);
  if (currentViews.checksum !== savedSettings.views) statements.push(...currentViews.statements);

  for (const statement of statements) await connection.execute(statement);
  return toStoreState(statements.length > 0 ? await readSavedSettings(connection) : savedSettings);
}
