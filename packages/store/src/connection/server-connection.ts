import { Readable } from 'node:stream';
import { ClickHouseLogLevel, createClient } from '@clickhouse/client';
import { DATABASE } from '../schema/sql-text.ts';
import { StoreError } from '../store-error.ts';
import { type Connection, INSERT_SETTINGS } from './connection.ts';

const REQUEST_TIMEOUT_MS = 600_000;

/** `address` is the URL of the HTTP interface. The password defaults to CLICKHOUSE_PASSWORD. */
export function connectToServer(address: string): Connection {
  const url = URL.parse(address);
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new StoreError(
      'The ClickHouse address must be a URL of its HTTP interface, such as http://user:password@localhost:8123.',
    );
  }
  const client = createClient({
    url: url.origin,
    // The URL path is a proxy prefix, except for a trailing `spanglass` or `default` database name.
    pathname: url.pathname.replace(new RegExp(`/(${DATABASE}|default)?/?$`), ''),
    username:
      decodeURIComponent(url.username) ||
      (url.searchParams.get('user') ?? process.env.CLICKHOUSE_USER ?? 'default'),
    password:
      decodeURIComponent(url.password) ||
      (url.searchParams.get('password') ?? process.env.CLICKHOUSE_PASSWORD ?? ''),
    application: 'spanglass',
    request_timeout: REQUEST_TIMEOUT_MS,
    log: { level: ClickHouseLogLevel.OFF },
  });
  const throwStoreError = (cause: NodeJS.ErrnoException): never => {
    throw new StoreError(`ClickHouse at ${url.origin}: ${cause.message || cause.code}`, { cause });
  };

  return {
    query: <Row>(query: string, parameters = {}) =>
      client
        .query({ query, query_params: parameters, format: 'JSONEachRow' })
        .then((result) => result.json<Row>())
        .catch(throwStoreError),
    async execute(query, parameters = {}) {
      // Without this setting, an error after the first response bytes arrives with status 200.
      const clickhouse_settings = { wait_end_of_query: 1 } as const;
      await client
        .command({ query, query_params: parameters, clickhouse_settings })
        .catch(throwStoreError);
    },
    async insert(table, lines) {
      const { stream } = await client
        .exec({
          query: `INSERT INTO ${DATABASE}.${table} FORMAT JSONEachRow`,
          values: Readable.from([lines], { objectMode: false }),
          clickhouse_settings: { ...INSERT_SETTINGS, wait_end_of_query: 1 },
        })
        .catch(throwStoreError);
      await stream.toArray();
    },
    close: () => client.close(),
  };
}
