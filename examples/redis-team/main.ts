// Starts the four processes against a scripted model: REDIS_URL=redis://… node main.ts
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { startProvider } from '@spanglass/test-utils/provider';
import { getScriptedTurn } from './scripted-model.ts';

const provider = await startProvider(getScriptedTurn);

function startProcess(script: string, role: string) {
  const child = spawn(process.execPath, ['--import', 'spanglass/register', script, role], {
    cwd: import.meta.dirname,
    env: { ...process.env, ...provider.env, OTEL_SERVICE_NAME: role },
    stdio: 'inherit',
  });
  return { child, ended: once(child, 'exit') };
}

const workers = ['researcher', 'writer', 'reviewer'].map((role) => startProcess('worker.ts', role));
const [code] = await startProcess('coordinator.ts', 'coordinator').ended;

for (const { child } of workers) child.kill();
await Promise.all(workers.map(({ ended }) => ended));
await provider.close();
process.exitCode = code ?? 1;
