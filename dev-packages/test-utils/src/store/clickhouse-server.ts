import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { findFreePort } from './free-port.ts';

export interface ClickHouseServerOptions {
  /** The data directory, which `stop()` keeps. Defaults to a temporary one, which `stop()` removes. */
  directory?: string;
  httpPort?: number;
  tcpPort?: number;
  /** A server configuration file, for users or clusters. */
  configFile?: string;
  env?: Record<string, string>;
}

export interface ClickHouseServer {
  /** The HTTP interface. */
  url: string;
  httpPort: number;
  tcpPort: number;
  directory: string;
  pid: number;
  /** Sends SIGKILL to the server, and keeps its data. */
  kill(): Promise<void>;
  /** Restarts the server with the same ports and data. */
  restart(): Promise<void>;
  stop(): Promise<void>;
}

const SERVER_SCRIPT_PATH = fileURLToPath(new URL('server-process.ts', import.meta.url));

/** Starts a ClickHouse server on loopback, with no schema. It exits when this process does. */
export async function startClickHouseServer(
  options: ClickHouseServerOptions = {},
): Promise<ClickHouseServer> {
  const directory = options.directory ?? mkdtempSync(join(tmpdir(), 'spanglass-clickhouse-'));
  const httpPort = options.httpPort ?? (await findFreePort());
  const tcpPort = options.tcpPort ?? (await findFreePort());
  const flags = [
    `--path=${directory}`,
    '--listen_host=127.0.0.1',
    `--http_port=${httpPort}`,
    `--tcp_port=${tcpPort}`,
    ...(options.configFile ? [`--config-file=${options.configFile}`] : []),
  ];

  const server: ClickHouseServer = {
    url: `http://127.0.0.1:${httpPort}`,
    httpPort,
    tcpPort,
    directory,
    pid: 0,
    kill: async () => {},
    async restart() {
      await server.kill();
      const child = spawn(process.execPath, [SERVER_SCRIPT_PATH, ...flags], {
        stdio: ['ignore', 'ignore', 'pipe'],
        env: { ...process.env, ...options.env },
      });
      let stderr = '';
      child.stderr.on('data', (chunk: Buffer) => (stderr += chunk.toString()));
      const closePromise = once(child, 'close');
      server.pid = child.pid ?? 0;
      server.kill = async () => {
        child.kill('SIGKILL');
        await closePromise;
      };
      while (!(await isResponding(server.url))) {
        if (child.exitCode !== null || child.signalCode !== null) {
          throw new Error(`ClickHouse did not start: ${stderr}`);
        }
        await sleep(50);
      }
    },
    async stop() {
      await server.kill();
      if (!options.directory) rmSync(directory, { recursive: true, force: true });
    },
  };
  await server.restart();
  return server;
}

function isResponding(url: string): Promise<boolean> {
  return fetch(`${url}/ping`).then(
    (response) => response.text().then(() => response.ok),
    () => false,
  );
}
