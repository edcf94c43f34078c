import { join } from 'node:path';
import { findFreePort } from '@spanglass/test-utils/store/free-port';
import { getProgramPath } from '../programs.ts';
import { getRepositoryPath } from './repository.ts';
import { type Server, startServer } from './server.ts';

export interface Collector extends Server {
  /** `host:port` of each listener. */
  grpc: string;
  http: string;
  metrics: string;
  zeros: string;
  selfMetrics: string;
  /** Returns the output of the Prometheus exporter. */
  fetchMetricsPage(): Promise<string>;
  /** The sum of one of the Collector's own metrics, over the series whose labels include `label`. */
  readSelfMetric(name: string, label?: string): Promise<number>;
}

const LISTENERS = ['GRPC', 'HTTP', 'METRICS', 'ZEROS', 'SELF_METRICS', 'HEALTH'];

/** Starts a Collector. A backend that `env` does not set gets a closed loopback port. */
export async function startCollector(
  env: Record<string, string> = {},
  configFiles: string[] = ['otel-collector-config.yaml'],
): Promise<Collector> {
  const ports: Record<string, string> = {};
  for (const name of LISTENERS) ports[`COLLECTOR_${name}_PORT`] = String(await findFreePort());
  const getAddress = (name: string): string => `127.0.0.1:${ports[`COLLECTOR_${name}_PORT`]}`;
  const fetchMetrics = async (name: string): Promise<string> =>
    (await fetch(`http://${getAddress(name)}/metrics`)).text();
  const closedAddress = `127.0.0.1:${await findFreePort()}`;

  const server = await startServer((directory) => ({
    command: [
      getProgramPath('collector'),
      ...configFiles.map((file) => `--config=${getRepositoryPath(file)}`),
    ],
    env: {
      ...ports,
      COLLECTOR_DATA: join(directory, 'queues'),
      COLLECTOR_TARGETS: directory,
      COLLECTOR_RETRY_INTERVAL: '1s',
      CLICKHOUSE_ENDPOINT: `tcp://${closedAddress}`,
      PHOENIX_ENDPOINT: `http://${closedAddress}`,
      TEMPO_ENDPOINT: closedAddress,
      ...env,
    },
    workingDirectory: getRepositoryPath(''),
    readyUrl: `http://${getAddress('HEALTH')}/`,
  }));

  return Object.assign(server, {
    grpc: getAddress('GRPC'),
    http: getAddress('HTTP'),
    metrics: getAddress('METRICS'),
    zeros: getAddress('ZEROS'),
    selfMetrics: getAddress('SELF_METRICS'),
    fetchMetricsPage: () => fetchMetrics('METRICS'),
    readSelfMetric: async (name: string, label?: string) =>
      sumMetric(await fetchMetrics('SELF_METRICS'), name, label),
  });
}

/** Sums the series of `page` that are named `name` and whose labels include `label`. */
export function sumMetric(fetchMetrics: string, name: string, label = ''): number {
  return fetchMetrics
    .split('\n')
    .filter((line) => line.split(/[{ ]/, 1)[0] === name && line.includes(label))
    .reduce((sum, line) => sum + Number(line.slice(line.lastIndexOf(' '))), 0);
}
