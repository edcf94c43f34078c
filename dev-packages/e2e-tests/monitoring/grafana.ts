// Expands the macros and variables of dashboard queries as Grafana does, and runs the queries.
import { cpSync, globSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DASHBOARDS_DIRECTORY } from '@spanglass/codegen/monitoring/dashboards/files';
import { type ClickHouse, type Prometheus, getRepositoryPath, startClickHouse } from '../index.ts';

const PASSWORD = 'for-grafana';
// The time range is one hour, which is also the graph interval.
const HOUR = 3600;

export const DASHBOARDS = globSync(getRepositoryPath(`${DASHBOARDS_DIRECTORY}/*.json`)).map(
  (path) => JSON.parse(readFileSync(path, 'utf8')),
);

/** Starts ClickHouse with the `grafana` user from the file that compose mounts. */
export function startClickHouseForGrafana(directory: string): Promise<ClickHouse> {
  mkdirSync(directory);
  cpSync(getRepositoryPath('deploy/clickhouse/users.d'), join(directory, 'users.d'), {
    recursive: true,
  });
  writeFileSync(
    join(directory, 'users.xml'),
    `<clickhouse>
      <profiles><default /></profiles>
      <users><default><password /><networks><ip>::/0</ip></networks><profile>default</profile></default></users>
    </clickhouse>`,
  );
  const configFile = join(directory, 'config.xml');
  writeFileSync(
    configFile,
    `<clickhouse><users_config>${directory}/users.xml</users_config></clickhouse>`,
  );
  return startClickHouse({ configFile, env: { CLICKHOUSE_GRAFANA_PASSWORD: PASSWORD } });
}

export interface View {
  /** The labels of the selected options, by variable name. */
  selected?: Record<string, string[]>;
  /** The time range ends this many hours ago. */
  hoursAgo?: number;
}

export function createGrafanaClient(clickhouse: ClickHouse, prometheus: Prometheus) {
  async function queryClickHouse(body: string) {
    const response = await fetch(`${clickhouse.url}/?max_execution_time=64&database=spanglass`, {
      method: 'POST',
      headers: {
        'X-ClickHouse-User': 'grafana',
        'X-ClickHouse-Key': PASSWORD,
        'X-ClickHouse-Format': 'JSON',
      },
      body,
    });
    const text = await response.text();
    if (!response.ok) throw new Error(`${text}\n${body}`);
    return JSON.parse(text);
  }

  async function queryPrometheus(query: string, endSeconds: number, isRangeQuery: boolean) {
    const times = isRangeQuery
      ? { start: endSeconds - HOUR, end: endSeconds, step: HOUR }
      : { time: endSeconds };
    const response = await fetch(
      `${prometheus.url}/api/v1/${isRangeQuery ? 'query_range' : 'query'}`,
      {
        method: 'POST',
        body: new URLSearchParams({ query, ...times }),
      },
    );
    const { error, data } = await response.json();
    if (error) throw new Error(`${query}: ${error}`);
    return data.result.flatMap(({ metric, value, values = [value] }) =>
      values.map((point) => ({ labels: metric, value: Number(point[1]) })),
    );
  }

  const expandMacros = (query: string, endSeconds: number): string =>
    query
      .replaceAll(/\$__timeFilter\((\w+)\)/g, '$1 >= $$__fromTime AND $1 <= $$__toTime')
      .replaceAll(
        /\$__timeInterval\((\w+)\)/g,
        'toStartOfInterval(toDateTime($1), INTERVAL $$__interval_s second, $$__fromTime)',
      )
      .replaceAll('$__fromTime', `toDateTime(${endSeconds - HOUR})`)
      .replaceAll('$__toTime', `toDateTime(${endSeconds})`)
      .replaceAll('$__interval_s', String(HOUR));

  /** Returns the option values of `variable`, by label. */
  async function queryOptions(variable, endSeconds = Math.ceil(Date.now() / 1000)) {
    const { data } = await queryClickHouse(expandMacros(variable.query, endSeconds));
    return Object.fromEntries(data.map((row) => Object.values(row).toReversed()));
  }

  /** Returns a panel's rows. Prometheus rows have a `name` and a `value` for each point. */
  async function queryRows(
    title: string,
    panelTitle: string,
    { selected = {}, hoursAgo = 0 }: View = {},
  ) {
    const { panels, templating } = DASHBOARDS.find((dashboard) => dashboard.title === title);
    const [target] = panels.find((panel) => panel.title === panelTitle).targets;
    const endSeconds = Math.ceil(Date.now() / 1000) - hoursAgo * HOUR;
    if (target.expr) {
      const query = target.expr.replace(/\$__(range|interval)/, `${HOUR}s`);
      const samples = await queryPrometheus(query, endSeconds, target.range);
      return samples.map(({ labels, value }) => ({
        name: target.legendFormat.replaceAll(/{{(\w+)}}/g, (_, key) => labels[key] ?? '').trim(),
        value,
      }));
    }
    let query = expandMacros(target.rawSql, endSeconds);
    for (const variable of templating.list) {
      const texts = selected[variable.name];
      const optionValues = texts && (await queryOptions(variable));
      const value = texts?.map((text) => `'${optionValues[text].replaceAll("'", "''")}'`).join(',');
      query = query.replaceAll(`\${${variable.name}:sqlstring}`, value ?? variable.allValue);
    }
    const { data, meta } = await queryClickHouse(query);
    if (target.format === 0 && !meta[0].type.startsWith('DateTime')) {
      throw new Error(`${panelTitle} is a time series, but its first column is not a DateTime`);
    }
    return data;
  }

  return { querySql: queryClickHouse, queryOptions, queryPanel: queryRows };
}
