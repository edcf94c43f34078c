import { execFileSync } from 'node:child_process';
import { existsSync, globSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { getProgramPath, readYaml, getRepositoryPath } from '../index.ts';
import { COLLECTOR_VERSION } from '../programs.ts';

const BASE = 'docker-compose.yml';
const COLLECTOR_CONFIG = 'otel-collector-config.yaml';
const cwd = getRepositoryPath('');
const readRepositoryFile = (path) => readFileSync(getRepositoryPath(path), 'utf8');
const runTool = (program, ...options) =>
  execFileSync(getProgramPath(program), options, { cwd, encoding: 'utf8', env: {} });

function loadComposeServices(...files) {
  const options = ['--env-file=/dev/null', ...files.map((file) => `--file=${file}`)];
  return JSON.parse(runTool('docker-compose', ...options, 'config', '--format=json')).services;
}

describe.each(globSync('docker-compose*.yml', { cwd }))('%s', (file) => {
  const listServices = () => Object.values(loadComposeServices(...new Set([BASE, file])));

  test('each mounted path exists, and is read-only', () => {
    const mounts = listServices().flatMap(({ volumes = [] }) =>
      volumes.filter(({ type }) => type === 'bind'),
    );
    expect(mounts.length).toBeGreaterThan(0);
    expect(mounts.filter((mount) => !existsSync(mount.source) || !mount.read_only)).toEqual([]);
  });

  test("each Collector's relative includes resolve to the repository's files", () => {
    const collectors = listServices().filter(({ volumes = [] }) =>
      volumes.some(({ source }) => source === getRepositoryPath(COLLECTOR_CONFIG)),
    );
    expect(collectors.length).toBeGreaterThan(0);
    for (const { volumes, working_dir: workingDirectory } of collectors) {
      expect(volumes).toContainEqual(
        expect.objectContaining({
          source: getRepositoryPath('deploy/collector'),
          target: posix.join(workingDirectory, 'deploy/collector'),
        }),
      );
    }
  });

  test('images are pinned, and each port is published once, on loopback', () => {
    for (const { image } of listServices()) expect(image).toMatch(/\d+\.\d+\.\d+$/);
    const ports = listServices().flatMap((service) => service.ports ?? []);
    expect(new Set(ports.map((port) => port.host_ip))).toEqual(new Set(['127.0.0.1']));
    expect(new Set(ports.map((port) => port.published)).size).toBe(ports.length);
  });
});

test('the images are of the versions that the tests run', () => {
  const { collector, phoenix } = loadComposeServices(BASE);
  expect(collector.image.endsWith(`:${COLLECTOR_VERSION}`)).toBe(true);
  expect(readRepositoryFile('dev-packages/e2e-tests/requirements/phoenix.txt')).toContain(
    `arize-phoenix==${phoenix.image.split('-').at(-1)}\n`,
  );
});

test("each of the Collector's SPANGLASS_ settings can be set through compose, and is documented", () => {
  const files = [COLLECTOR_CONFIG, ...globSync('deploy/collector/generated/*.yaml', { cwd })];
  const names = new Set(
    files
      .map(readRepositoryFile)
      .join('')
      .match(/(?<=env:)SPANGLASS_\w+/g),
  );
  expect(names.size).toBeGreaterThan(0);
  for (const name of names) {
    expect(readRepositoryFile(BASE)).toContain(`${name}:`);
    expect(readRepositoryFile('docs/guides/deployment.md')).toContain(`\`${name}\``);
  }
});

test("the Collector's configuration is under 20 KB, and valid from the repository root", () => {
  expect(Buffer.byteLength(readRepositoryFile(COLLECTOR_CONFIG))).toBeLessThan(20_000);
  expect(runTool('collector', 'validate', '--config', COLLECTOR_CONFIG)).toBe('');
});

test('SPANGLASS_CONTENT_DAYS reaches each service that expires content', () => {
  const options = { cwd, encoding: 'utf8', env: { SPANGLASS_CONTENT_DAYS: '7' } };
  const command = ['--env-file=/dev/null', 'config', '--format=json'];
  const { services: listServices } = JSON.parse(
    execFileSync(getProgramPath('docker-compose'), command, options),
  );
  for (const name of ['migrate', 'sync-retention', 'tempo'])
    expect(listServices[name].environment).toMatchObject(options.env);
  expect(readYaml('deploy/tempo/tempo.yaml').overrides.defaults.compaction).toEqual({
    block_retention: '${SPANGLASS_CONTENT_DAYS}d',
  });
});

test('Prometheus and Alertmanager accept their configuration', () => {
  expect(runTool('promtool', 'check', 'config', 'deploy/prometheus/prometheus.yml')).toContain(
    'SUCCESS',
  );
  expect(runTool('amtool', 'check-config', 'deploy/alertmanager/alertmanager.yml')).toContain(
    'SUCCESS',
  );
});
