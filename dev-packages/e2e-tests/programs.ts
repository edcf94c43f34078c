// The external programs of `npm run test:stack`, with the path and installer of each.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, existsSync, globSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const COLLECTOR_VERSION = '0.165.0';

const CACHE_DIRECTORY = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'spanglass');
const resolvePath = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const MANIFEST = resolvePath('collector-manifest.yaml');
const PYTHON_VERSION = readFileSync(resolvePath('../../.python-version'), 'utf8').trim();

/** An installer for a cache directory, whose name contains a hash of the installer's inputs. */
export interface Installer {
  directory: string;
  install(directory: string): void;
}

function runCommand(cwd: string, command: string, ...commandArguments: string[]): void {
  execFileSync(command, commandArguments, { cwd, stdio: 'inherit' });
}

function createInstaller(
  name: string,
  installerInputs: string,
  install: Installer['install'],
): Installer {
  const version = createHash('sha256').update(installerInputs).digest('hex').slice(0, 8);
  return { directory: join(CACHE_DIRECTORY, `${name}-${version}`), install };
}

const createCondaInstaller = (name: string, build = ''): Installer =>
  createInstaller(name, name + build, (directory) => {
    runCommand(
      directory,
      'micromamba',
      'create',
      '-qy',
      '-p',
      join(directory, 'env'),
      '-c',
      'conda-forge',
      name + build,
    );
  });

// Unpacked rather than installed, because installing starts a service on every interface.
const createDebianInstaller = (name: string, fixedDirectory?: string): Installer =>
  createInstaller(name, [name, fixedDirectory].join(''), (directory) => {
    if (process.getuid?.() === 0) runCommand(directory, 'apt-get', '-qq', 'update');
    runCommand(directory, 'apt-get', '-qq', 'download', name);
    for (const archive of globSync('*.deb', { cwd: directory }))
      runCommand(directory, 'dpkg', '-x', archive, '.');
    if (fixedDirectory && !existsSync(fixedDirectory)) {
      cpSync(join(directory, fixedDirectory), fixedDirectory, { recursive: true });
    }
  });

function createPythonInstaller(name: string): Installer {
  const requirements = resolvePath(`requirements/${name}.txt`);
  return createInstaller(name, PYTHON_VERSION + readFileSync(requirements, 'utf8'), (directory) => {
    runCommand(directory, `python${PYTHON_VERSION}`, '-m', 'venv', '.');
    runCommand(directory, './bin/pip', 'install', '-q', 'uv==0.14.1');
    const options = ['-q', '--python=bin/python', '--compile-bytecode'];
    runCommand(directory, './bin/uv', 'pip', 'install', ...options, '-r', requirements);
  });
}

const collector = createInstaller('collector', readFileSync(MANIFEST, 'utf8'), (directory) => {
  const builder = `go.opentelemetry.io/collector/cmd/builder@v${COLLECTOR_VERSION}`;
  runCommand(directory, 'go', 'run', builder, '--config', MANIFEST);
});

const CONVERTER = resolvePath('real-model/to_gguf.py');

const smallModel = createInstaller('small-model', readFileSync(CONVERTER, 'utf8'), (directory) => {
  createPythonInstaller('converter').install(directory);
  runCommand(directory, './bin/python', CONVERTER);
});

const PROMPTFOO = 'promptfoo@0.126';

const promptfoo = createInstaller('promptfoo', PROMPTFOO, (directory) => {
  const flags = ['--no-audit', '--no-fund', '--ignore-scripts', '--prefix', directory];
  runCommand(directory, 'npm', 'install', ...flags, PROMPTFOO);
});

const findChromium = (): string | undefined =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((directory) => join(directory, 'chromium'))
    .find((path) => existsSync(path));

const chromium = createInstaller('chromium', 'chromium', (directory) => {
  if (!findChromium()) {
    runCommand(directory, 'apt-get', '-qq', 'update');
    runCommand(directory, 'apt-get', '-qq', 'install', '-y', '--no-install-recommends', 'chromium');
  }
  runCommand(directory, 'ln', '-s', findChromium() ?? 'missing', 'chromium');
});

const prometheus = createDebianInstaller('prometheus');
// Debian's build reads its templates from this path and no other.
const alertmanager = createDebianInstaller(
  'prometheus-alertmanager',
  '/usr/share/prometheus/alertmanager',
);

export type ProgramName =
  | 'collector'
  | 'phoenix-python'
  | 'sender-python'
  | 'prometheus'
  | 'promtool'
  | 'alertmanager'
  | 'amtool'
  | 'redis-server'
  | 'docker-compose'
  | 'chromium'
  | 'llama-server'
  | 'small-model'
  | 'promptfoo';

export const PROGRAMS: Record<ProgramName, [source: Installer, file: string]> = {
  collector: [collector, 'otelcol'],
  'phoenix-python': [createPythonInstaller('phoenix'), 'bin/python'],
  'sender-python': [createPythonInstaller('sender'), 'bin/python'],
  prometheus: [prometheus, 'usr/bin/prometheus'],
  promtool: [prometheus, 'usr/bin/promtool'],
  alertmanager: [alertmanager, 'usr/bin/prometheus-alertmanager'],
  amtool: [alertmanager, 'usr/bin/amtool'],
  'redis-server': [createCondaInstaller('redis-server', '=8.8.0'), 'env/bin/redis-server'],
  'docker-compose': [createCondaInstaller('docker-compose', '=5.5.1'), 'env/bin/docker-compose'],
  chromium: [chromium, 'chromium'],
  'llama-server': [createCondaInstaller('llama.cpp', '=*=cpu*'), 'env/bin/llama-server'],
  'small-model': [smallModel, 'model.gguf'],
  promptfoo: [promptfoo, 'node_modules/.bin/promptfoo'],
};

/** Installed only when named. */
export const ON_DEMAND: string[] = ['llama-server', 'small-model', 'promptfoo'];

/** Returns the path of the installed program `name`. */
export function getProgramPath(name: ProgramName): string {
  const [{ directory }, file] = PROGRAMS[name];
  const path = join(directory, file);
  if (!existsSync(path))
    throw new Error(`${name} is not installed: run node dev-packages/e2e-tests/install.ts`);
  return path;
}
