// The key-value table of store settings. Its schema is the same in all versions.
import { buildCreateTableSql, type Layout, getLocalTable, buildOnClusterSql } from './layout.ts';
import { DATABASE, quoteString } from './sql-text.ts';

export interface StoreSettings {
  metadataDays: number;
  contentDays: number;
  rawDays: number;
  /** The idle time after which a run that has not ended is `unfinished`. */
  unfinishedMinutes: number;
}

export const DEFAULT_SETTINGS: StoreSettings = {
  metadataDays: 90,
  contentDays: 30,
  rawDays: 7,
  unfinishedMinutes: 30,
};

/** The tables whose TTL each setting controls. */
const RETAINED_TABLES: Record<keyof StoreSettings, readonly string[]> = {
  metadataDays: ['spans', 'records'],
  contentDays: ['content'],
  rawDays: ['raw_bodies'],
  unfinishedMinutes: [],
};

export const SETTING_NAMES = Object.keys(DEFAULT_SETTINGS) as (keyof StoreSettings)[];

export const SETTINGS_TABLE: string = `${DATABASE}.settings`;

export function buildCreateSettingsSql(layout: Layout): string[] {
  return [
    `CREATE DATABASE IF NOT EXISTS ${DATABASE}${buildOnClusterSql(layout)}`,
    ...buildCreateTableSql(
      {
        name: 'settings',
        columns: `\n  name String,\n  value String,\n  changed_at DateTime64(6, 'UTC') DEFAULT now64(6)`,
        version: 'changed_at',
        keys: 'ORDER BY name',
        shardBy: 'cityHash64(name)',
      },
      layout,
    ),
  ];
}

export function buildReadSettingSql(name: string): string {
  return `SELECT argMax(value, changed_at) FROM ${SETTINGS_TABLE} WHERE name = ${quoteString(name)}`;
}

/** Returns a SQL expression for the value of setting `name`, with its default. */
export function buildSettingValueSql(name: keyof StoreSettings): string {
  return `ifNull(toInt64OrNull((${buildReadSettingSql(name)})), ${DEFAULT_SETTINGS[name]})`;
}

export function buildSaveSettingSql(name: string, value: string | number): string {
  const settings = 'SETTINGS distributed_foreground_insert = 1';
  return `INSERT INTO ${SETTINGS_TABLE} (name, value) ${settings} SELECT ${quoteString(name)}, ${quoteString(String(value))}`;
}

/** The value is saved after the TTL changes, so that an interrupted change is retried. */
export function buildChangeSettingSql(
  name: keyof StoreSettings,
  value: string | number,
  layout: Layout,
): string[] {
  const start = layout.embedded ? 'stored_at' : 'toDateTime(timestamp)';
  return [
    ...RETAINED_TABLES[name].map(
      (table) =>
        `ALTER TABLE ${getLocalTable(table, layout)} MODIFY TTL ${start} + toIntervalDay(${value}) SETTINGS mutations_sync = 1`,
    ),
    buildSaveSettingSql(name, value),
  ];
}
