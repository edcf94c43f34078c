import { EVALUATION_FEATURE } from '@spanglass/core';
import type { Statements } from '../connection/connection.ts';
import { buildRunSpansSql } from '../schema/run-spans-sql.ts';
import { DATABASE, quoteString } from '../schema/sql-text.ts';
import { IN_TRACES, MAX_LISTED_IDS } from './list-runs.ts';

export interface UserSelector {
  /** A SQL condition on a span or record. It may reference the query parameter `userIds`. */
  isUser: string;
  userIds?: readonly string[];
  /** An additional SQL condition on the rows of the first query. Default: `true`. */
  initialCondition?: string;
}

export interface UserRows {
  runs: number;
  spans: number;
  /** Values of `getRowKeySql()`, in deletion order. */
  keys: Set<string>;
}

interface Row {
  trace_id: string;
  run_id: string;
  user_id: string;
  is_user: number;
  is_step: number;
  key: string;
}

const SPAN_KEY = `concat(trace_id, ':', span_id)`;
const IN_RUNS = 'run_id IN {runIds:Array(String)}';
/** Keeps the deleted user id out of the server's query log. */
const DISABLE_QUERY_LOG = 'SETTINGS log_queries = 0';

/**
 * Returns a key expression that is equal for a span, its records and their content. A record
 * without a span id has its own key.
 */
export function getRowKeySql(table: string): string {
  if (table === 'spans') return SPAN_KEY;
  const fingerprint = table === 'records' ? 'fingerprint' : 'holder';
  return `if(span_id = '', concat(trace_id, '@', toString(timestamp), '@', toString(${fingerprint})), ${SPAN_KEY})`;
}

export function splitIntoChunks(items: Iterable<string>): string[][] {
  const ids = [...items];
  return Array.from({ length: Math.ceil(ids.length / MAX_LISTED_IDS) }, (_, index) =>
    ids.slice(index * MAX_LISTED_IDS, (index + 1) * MAX_LISTED_IDS),
  );
}

/** Selects the user's rows from `trace`, which may also contain runs of other users. */
function selectUserRows(trace: Row[], matchingRunIds: Set<string>): Row[] {
  const isOutsideRuns = (row: Row): boolean => row.run_id === '' || row.run_id === row.trace_id;
  const matchesUser = (row: Row): boolean => Boolean(row.is_user) || matchingRunIds.has(row.run_id);
  const getRunIds = (rows: Row[]): Set<string> =>
    new Set(rows.filter((row) => !isOutsideRuns(row)).map((row) => row.run_id));
  const matchingRows = trace.filter(matchesUser);
  const userRunIds = getRunIds(matchingRows);
  // A span can have several user attributes, of which its children inherit only `user_id`.
  const aliases = new Set(matchingRows.flatMap((row) => row.user_id || []));
  const belongsToUser = (row: Row): boolean =>
    matchesUser(row) ||
    (isOutsideRuns(row) ? aliases.has(row.user_id) : userRunIds.has(row.run_id));
  const otherUserRows = trace.filter((row) => row.user_id !== '' && !belongsToUser(row));
  const otherRunIds = getRunIds(otherUserRows);
  const otherKeys = new Set(
    [...otherUserRows, ...trace.filter((row) => otherRunIds.has(row.run_id))].map((row) => row.key),
  );
  const isOnlyUser =
    otherKeys.size === 0 && trace.every((row) => !row.is_step || belongsToUser(row));
  // If the user id is set outside any run, as on an HTTP span, select all rows of no other user.
  const includesUnattributedRows = isOnlyUser || matchingRows.some(isOutsideRuns);
  return trace.filter(
    (row) => belongsToUser(row) || (includesUnattributedRows && !otherKeys.has(row.key)),
  );
}

/** Finds the rows of a user's runs in all traces, including feedback and evaluator runs. */
export async function findUserRows(
  store: Statements,
  { isUser, userIds = [], initialCondition = 'true' }: UserSelector,
): Promise<UserRows> {
  async function queryByIds(sql: string, name: string, ids: Iterable<string>): Promise<Row[]> {
    const rowChunks: Row[][] = [];
    for (const chunk of splitIntoChunks(ids))
      rowChunks.push(await store.query(`${sql} ${DISABLE_QUERY_LOG}`, { userIds, [name]: chunk }));
    return rowChunks.flat();
  }
  const buildTracesSql = (condition: string): string =>
    `SELECT DISTINCT trace_id, run_id FROM ${DATABASE}.spans WHERE ${condition}`;
  const columns = `trace_id, run_id, user_id, ${isUser} AS is_user`;
  const recordsSql = `SELECT ${columns}, 0 AS is_step, ${getRowKeySql('records')} AS key FROM ${DATABASE}.records FINAL WHERE`;

  const initialWhere = `${isUser} AND ${initialCondition}`;
  const [matchingSpans = [], matchingRecords = []] = await Promise.all(
    [buildTracesSql(initialWhere), `${recordsSql} ${initialWhere}`].map((sql) =>
      store.query<Row>(`${sql} ${DISABLE_QUERY_LOG}`, { userIds }),
    ),
  );
  const initialRows = [...matchingSpans, ...matchingRecords];
  const matchingRunIds = new Set(initialRows.flatMap((row) => row.run_id || []));
  // Another process may continue a run under a new trace id, and without the user's id.
  const continuationRows = await queryByIds(buildTracesSql(IN_RUNS), 'runIds', matchingRunIds);
  const traceIds = new Set(
    [...initialRows, ...continuationRows].flatMap((row) => row.trace_id || []),
  );
  const spans = await queryByIds(
    `SELECT ${columns}, kind != 'other' AS is_step, ${SPAN_KEY} AS key FROM (${buildRunSpansSql(IN_TRACES, { everySpan: true })})`,
    'traceIds',
    traceIds,
  );
  const traceRows = [
    ...spans,
    ...(await queryByIds(`${recordsSql} ${IN_TRACES}`, 'traceIds', traceIds)),
  ];
  const userRows = [...Map.groupBy(traceRows, (row) => row.trace_id).values()].flatMap((trace) =>
    selectUserRows(trace, matchingRunIds),
  );
  const runIds = new Set([
    ...matchingRunIds,
    ...userRows
      .filter((row) => row.is_step || (row.is_user && row.run_id !== row.trace_id))
      .map((row) => row.run_id),
  ]);
  runIds.delete('');
  // Records in other traces, such as feedback that was sent days later.
  const runRecords = await queryByIds(`${recordsSql} ${IN_RUNS}`, 'runIds', runIds);
  // An evaluator run has no user id, but contains the input and output of the evaluated run.
  const evaluatorTraces = await queryByIds(
    buildTracesSql(
      `feature = ${quoteString(EVALUATION_FEATURE)} AND task_id IN {runIds:Array(String)}`,
    ),
    'runIds',
    runIds,
  );
  const evaluatorRows = await queryByIds(
    `SELECT ${SPAN_KEY} AS key FROM ${DATABASE}.spans WHERE ${IN_TRACES}
     UNION ALL SELECT ${getRowKeySql('records')} AS key FROM ${DATABASE}.records WHERE ${IN_TRACES}`,
    'traceIds',
    evaluatorTraces.map((row) => row.trace_id),
  );
  // Evaluator rows are deleted first, because they can be found only through the evaluated run.
  const keys = new Set(
    [...evaluatorRows, ...runRecords, ...userRows, ...matchingRecords].map((row) => row.key),
  );
  return { runs: runIds.size, spans: spans.filter((row) => keys.has(row.key)).length, keys };
}
