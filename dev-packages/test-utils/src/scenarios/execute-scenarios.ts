// node execute-scenarios.ts <max run count> <seed>...
// Prints the run ids of each scenario, then sends SIGKILL to itself.
import { writeSync } from 'node:fs';
import { register } from 'spanglass/node';
import { planScenario } from './plan-scenario.ts';
import { executeRun } from './execute-run.ts';

// The last flush must complete before SIGKILL, also on a loaded machine.
const { flush } = register({ flushTimeoutMs: 60_000 });

const [maxRunCount = 0, ...seeds] = process.argv.slice(2).map(Number);
for (const seed of seeds) {
  const scenario = planScenario(seed, maxRunCount);
  const runIds = [];
  for (const plan of scenario.runs) runIds.push(await executeRun(scenario, plan));
  writeSync(1, `${JSON.stringify(runIds)}\n`);
  await flush();
}
process.kill(process.pid, 'SIGKILL');
