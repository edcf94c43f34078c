import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findFreePort } from '@spanglass/test-utils/store/free-port';
import { getProgramPath } from '../programs.ts';
import type { Collector } from './collector.ts';
import { getRepositoryPath } from './repository.ts';
import { type Server, startServer } from './server.ts';

export interface Sample {
  labels: Record<string, string>;
  value: number;
}

export interface Prometheus extends Server {
  url: string;
  query(promql: string): Promise<Sample[]>;
  /** Returns the value of the first sample of `promql`. */
  queryNumber(promql: string): Promise<number | undefined>;
}

type QueryResponse = {
  error?: string;
  data: { result: { metric: Record<string, string>; value: [number, string] }[] };
};

/** Starts Prometheus with deploy/prometheus, with only the addresses in `targets/` changed. */
export async function startPrometheus(
  collectors: Collector[],
  alertmanagers: Alertmanager[] = [],
): Promise<Prometheus> {
  const address = `127.0.0.1:${await findFreePort()}`;
  const url = `http://${address}`;
  const server = await startServer((directory) => {
    cpSync(getRepositoryPath('deploy/prometheus'), directory, { recursive: true });
    const setTargets = (name: string, targets: string[]): void =>
      writeFileSync(join(directory, 'targets', `${name}.yml`), JSON.stringify([{ targets }]));
    setTargets(
      'collector',
      collectors.flatMap(({ metrics, zeros }) => [metrics, zeros]),
    );
    setTargets(
      'alertmanager',
      alertmanagers.map((alertmanager) => new URL(alertmanager.url).host),
    );
    return {
      command: [
        getProgramPath('prometheus'),
        `--config.file=${join(directory, 'prometheus.yml')}`,
        `--storage.tsdb.path=${join(directory, 'data')}`,
        `--web.listen-address=${address}`,
      ],
      readyUrl: `${url}/-/ready`,
    };
  });

  async function querySamples(promql: string): Promise<Sample[]> {
    const body = new URLSearchParams({ query: promql });
    const response = await fetch(`${url}/api/v1/query`, { method: 'POST', body });
    const { error, data } = (await response.json()) as QueryResponse;
    if (error) throw new Error(`${promql}: ${error}`);
    return data.result.map(({ metric, value }) => ({ labels: metric, value: Number(value[1]) }));
  }

  const queryNumber = async (promql: string): Promise<number | undefined> =>
    (await querySamples(promql))[0]?.value;
  return Object.assign(server, { url, query: querySamples, queryNumber });
}

export interface Alertmanager extends Server {
  url: string;
}

export async function startAlertmanager(
  configFile: string = getRepositoryPath('deploy/alertmanager/alertmanager.yml'),
): Promise<Alertmanager> {
  const address = `127.0.0.1:${await findFreePort()}`;
  const url = `http://${address}`;
  const server = await startServer((directory) => ({
    command: [
      getProgramPath('alertmanager'),
      `--config.file=${configFile}`,
      `--storage.path=${directory}`,
      `--web.listen-address=${address}`,
      // Its gossip port would bind every interface.
      '--cluster.listen-address=',
    ],
    readyUrl: `${url}/-/ready`,
  }));
  return Object.assign(server, { url });
}
