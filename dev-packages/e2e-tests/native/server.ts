import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

export interface Server {
  /** A temporary data directory, removed by `stop()`. */
  directory: string;
  pid: number;
  /** The output of the process since its last start. */
  log: string;
  /** Sends `signal`, SIGKILL by default, and keeps the data directory. */
  kill(signal?: NodeJS.Signals): Promise<void>;
  /** Restarts the process with the same ports and data. */
  restart(): Promise<void>;
  stop(): Promise<void>;
}

export interface LaunchOptions {
  command: string[];
  /** The complete environment. The developer's variables are not inherited. */
  env?: Record<string, string>;
  /** Defaults to the data directory. */
  workingDirectory?: string;
  readyUrl: string;
}

const STARTUP_TIMEOUT_SECONDS = 240;

export async function startServer(
  getLaunchOptions: (directory: string) => LaunchOptions,
): Promise<Server> {
  const directory = mkdtempSync(join(tmpdir(), 'spanglass-stack-'));
  const { command, env, workingDirectory = directory, readyUrl } = getLaunchOptions(directory);
  const server: Server = {
    directory,
    pid: 0,
    log: '',
    kill: async () => {},
    async restart() {
      await server.kill();
      // `--pdeathsig` kills the child when this process exits, also after SIGKILL.
      const child = spawn('setpriv', ['--pdeathsig', 'KILL', ...command], {
        cwd: workingDirectory,
        env: { PATH: process.env.PATH, HOME: directory, ...env },
        stdio: ['ignore', 'pipe', 'pipe'],
      });
      const closePromise = once(child, 'close');
      Object.assign(server, { pid: child.pid, log: '' });
      for (const output of [child.stdout, child.stderr]) {
        output.on('data', (chunk: Buffer) => (server.log += chunk.toString()));
      }
      server.kill = async (signal = 'SIGKILL') => {
        child.kill(signal);
        await closePromise;
      };
      const deadline = Date.now() + STARTUP_TIMEOUT_SECONDS * 1000;
      while (!(await isResponding(readyUrl))) {
        if (child.exitCode !== null || child.signalCode !== null || Date.now() > deadline) {
          await server.stop();
          throw new Error(`${command[0]} did not start:\n${server.log}`);
        }
        await sleep(100);
      }
    },
    async stop() {
      await server.kill();
      rmSync(directory, { recursive: true, force: true });
    },
  };
  await server.restart();
  return server;
}

function isResponding(url: string): Promise<boolean> {
  return fetch(url).then(
    (response) => response.text().then(() => response.ok),
    () => false,
  );
}
