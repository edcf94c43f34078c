import { EVALUATION_FEATURE } from '@spanglass/core';
import { KEYED_HASH, USER_ID_ATTRIBUTES } from '@spanglass/redaction';
import { Attr, EventName } from '@spanglass/semconv';
import type { Statements } from './connection/connection.ts';
import { readState } from './migrate.ts';
import { findUserRows, getRowKeySql, splitIntoChunks } from './queries/find-user-rows.ts';
import { getLocalTable } from './schema/layout.ts';
import { DATABASE, quoteString } from './schema/sql-text.ts';

export interface UserDataCounts {
  runs: number;
  spans: number;
}

export interface HashKeyUse {
  keyId: string;
  /** The number of distinct user ids that are hashed with this key. */
  users: number;
}

interface DeleteOptions {
  dryRun?: boolean | undefined;
}

const CONTENT_TABLES = ['raw_bodies', 'content'];

const buildAttributeListSql = (names: readonly string[]): string =>
  names
    .flatMap((name) => [`attributes[${quoteString(name)}]`, `resource[${quoteString(name)}]`])
    .join(', ');

const USER_IDS = `[user_id, ${buildAttributeListSql(USER_ID_ATTRIBUTES)}]`;
const USER_AND_ACTOR_IDS = `arrayPushBack(${USER_IDS}, audit_actor)`;
const IS_USER = `hasAny(${USER_AND_ACTOR_IDS}, {userIds:Array(String)})`;

/** Matches the placeholders that redaction writes, in a process or in the Collector. */
const PLACEHOLDER = '[[][A-Z_]+(_[a-z]{10})?[]]';
const IS_UNIDENTIFIED = `(has([${buildAttributeListSql([Attr.userIdDropped])}], 'true')
  OR arrayExists(id -> match(id, ${quoteString(PLACEHOLDER)}), ${USER_IDS}))`;

/** Skips the unidentified runs that have no content, which are the majority. */
const MAY_HAVE_CONTENT = `(trace_id GLOBAL IN (
    ${CONTENT_TABLES.map((table) => `SELECT trace_id FROM ${DATABASE}.${table}`).join(' UNION ALL ')})
  OR run_id GLOBAL IN (
    SELECT run_id FROM ${DATABASE}.records WHERE name = ${quoteString(EventName.evaluation)}
    UNION ALL SELECT task_id FROM ${DATABASE}.spans WHERE feature = ${quoteString(EVALUATION_FEATURE)}))`;

const buildHasKeySql = (table: string): string => `${getRowKeySql(table)} IN {keys:Array(String)}`;

async function deleteRows(store: Statements, tables: string[], keys: Set<string>): Promise<void> {
  const layout = await readState(store);
  for (const table of tables) {
    for (const chunk of splitIntoChunks(keys)) {
      await store.execute(
        `ALTER TABLE ${getLocalTable(table, layout)} DELETE WHERE ${buildHasKeySql(table)} SETTINGS mutations_sync = 2`,
        { keys: chunk },
      );
    }
  }
}

/**
 * Deletes the runs of a user, with their spans, records, content and raw bodies. `userIds` lists
 * the stored forms of one user id, such as plain and hashed.
 */
export async function deleteUser(
  store: Statements,
  userIds: readonly string[],
  { dryRun }: DeleteOptions = {},
): Promise<UserDataCounts> {
  const selector = { isUser: IS_USER, userIds: userIds.filter(Boolean) };
  const { keys, ...counts } = await findUserRows(store, selector);
  // Rows with the user id are deleted last, so that an interrupted deletion can be retried.
  if (!dryRun) await deleteRows(store, [...CONTENT_TABLES, 'records', 'spans'], keys);
  return counts;
}

/**
 * Deletes the content of every run whose user id was dropped or masked, and returns the number of
 * values. Such content arrives in a different row than the id, such as a feedback comment or a
 * third-party child span.
 */
export async function deleteUnidentifiedContent(
  store: Statements,
  { dryRun }: DeleteOptions = {},
): Promise<number> {
  const { keys } = await findUserRows(store, {
    isUser: IS_UNIDENTIFIED,
    initialCondition: MAY_HAVE_CONTENT,
  });
  let valueCount = 0;
  for (const table of CONTENT_TABLES) {
    for (const chunk of splitIntoChunks(keys)) {
      const [row] = await store.query<{ total: number }>(
        `SELECT toUInt32(count()) AS total FROM ${DATABASE}.${table} FINAL WHERE ${buildHasKeySql(table)}`,
        { keys: chunk },
      );
      valueCount += row?.total ?? 0;
    }
  }
  if (!dryRun && valueCount > 0) await deleteRows(store, CONTENT_TABLES, keys);
  return valueCount;
}

/** Lists the hash keys that the stored user ids were hashed with. */
export function listHashKeyUses(store: Statements): Promise<HashKeyUse[]> {
  const ids = ['spans', 'records'].map(
    (table) => `SELECT arrayJoin(${USER_AND_ACTOR_IDS}) AS id FROM ${DATABASE}.${table}`,
  );
  return store.query(
    `SELECT splitByChar('_', id)[2] AS keyId, toUInt32(uniqExact(id)) AS users
     FROM (${ids.join(' UNION ALL ')}) WHERE match(id, ${quoteString(`^${KEYED_HASH.pattern}$`)})
     GROUP BY keyId ORDER BY keyId`,
  );
}
