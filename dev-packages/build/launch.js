// Installs the workspace, then runs the steps of one npm script.
import { spawnSync } from 'node:child_process';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const PNPM = 'pnpm@12.31.0';
const BUILD = ['tsdown', '--config-loader', 'native'];
const JEST = [
  'node',
  '--experimental-vm-modules',
  '--disable-warning=ExperimentalWarning',
  '--expose-gc',
  'node_modules/jest/bin/jest.js',
];

// Extra command-line arguments are appended to the task's last step.
const TASKS = {
  build: [BUILD],
  start: [BUILD, ['node', 'examples/start.ts']],
  test: [BUILD, [...JEST, '--selectProjects=unit', '--maxWorkers=2']],
  'test:stack': [
    BUILD,
    ['node', 'dev-packages/e2e-tests/install.ts'],
    [...JEST, '--selectProjects=stack', '--runInBand'],
  ],
  'test:sdks': [BUILD, ['node', 'dev-packages/sdk-matrix/main.ts']],
  'test:openclaw': [BUILD, [...JEST, 'examples/openclaw', '--selectProjects=on-demand']],
  'test:frameworks': [BUILD, [...JEST, 'packages/node/test/policy', '--selectProjects=on-demand']],
  'test:llama': [
    BUILD,
    ['node', 'dev-packages/e2e-tests/install.ts', 'llama-server', 'small-model'],
    ['node', 'dev-packages/e2e-tests/real-model/main.ts'],
  ],
  'test:promptfoo': [
    BUILD,
    ['node', 'dev-packages/e2e-tests/install.ts', 'promptfoo'],
    ['node', 'dev-packages/e2e-tests/promptfoo/main.ts'],
  ],
  bench: [BUILD, ['node', 'dev-packages/benchmarks/main.ts']],
  check: [
    BUILD,
    ['oxfmt', '--check'],
    ['oxlint', '--type-aware', '--deny-warnings'],
    ['tsc'],
    ['tsc', '-p', 'packages/web'],
  ],
  generate: [['node', 'dev-packages/codegen/generate.ts']],
  'collector:patterns': [['node', 'dev-packages/codegen/collector-rules/user-patterns/main.ts']],
  alerts: [['node', 'dev-packages/codegen/monitoring/apply.ts']],
};

const root = fileURLToPath(new URL('../..', import.meta.url));
const [task, ...taskArguments] = process.argv.slice(2);

const PATH = [dirname(process.execPath), join(root, 'node_modules', '.bin'), process.env.PATH].join(
  delimiter,
);

function runStep([command, ...commandArguments]) {
  const options = { cwd: root, stdio: 'inherit', env: { ...process.env, PATH } };
  const { status, error } = spawnSync(command, commandArguments, options);
  if (error) console.error(`Could not run ${command}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

const installArguments = ['install', '--frozen-lockfile', '--ignore-scripts', '--loglevel=error'];
runStep(['npx', '--yes', '--loglevel=error', PNPM, ...installArguments]);
const steps = TASKS[task];
for (const step of steps) runStep(step === steps.at(-1) ? [...step, ...taskArguments] : step);
