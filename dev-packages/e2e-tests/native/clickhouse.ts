import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import {
  type ClickHouseServer,
  type ClickHouseServerOptions,
  startClickHouseServer,
} from '@spanglass/test-utils/store/clickhouse-server';
import { getRepositoryPath } from './repository.ts';

export interface ClickHouse extends ClickHouseServer {
  /** The Collector's CLICKHOUSE_ENDPOINT. */
  endpoint: string;
  queryRows<Row = Record<string, unknown>>(sql: string): Promise<Row[]>;
  /** Returns the first column of the first row as a number. */
  queryNumber(sql: string): Promise<number>;
}

/** Runs compose's `migrate` service against the server at `url`. */
export async function runMigrateScript(
  url: string,
  env: Record<string, string> = {},
): Promise<void> {
  await promisify(execFile)('bash', [getRepositoryPath('deploy/clickhouse/migrate.sh')], {
    env: { PATH: process.env.PATH, CLICKHOUSE_URL: url, ...env },
  });
}

/** Starts a ClickHouse server, and migrates it with the script that compose runs. */
export async function startClickHouse(options?: ClickHouseServerOptions): Promise<ClickHouse> {
  const server = await startClickHouseServer(options);
  await runMigrateScript(server.url);

  async function queryRows<Row>(sql: string): Promise<Row[]> {
    const settings =
      'database=spanglass&default_format=JSON&output_format_json_quote_64bit_integers=0';
    const response = await fetch(`${server.url}/?${settings}`, { method: 'POST', body: sql });
    const text = await response.text();
    if (!response.ok) throw new Error(text);
    return text === '' ? [] : JSON.parse(text).data;
  }

  return Object.assign(server, {
    endpoint: `tcp://127.0.0.1:${server.tcpPort}`,
    queryRows: queryRows,
    queryNumber: async (sql: string) =>
      Number(Object.values((await queryRows<object>(sql))[0] ?? {})[0]),
  });
}
