// Runs one subject on one workload. Each IPC message is a call count, answered with the CPU time.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { loadSuite } from './suite.ts';

export interface BatchResult {
  microsPerCall: number;
  spans: number | undefined;
  /** The error message, if the call failed. */
  errorMessage?: string;
}

const [suiteName = '', subjectName = '', workloadName = '', directory = ''] = process.argv.slice(2);
const { subjects, workloads } = await loadSuite(suiteName);
const subject = subjects[subjectName];
const workload = workloads[workloadName];
if (!subject || !workload)
  throw new Error(
    `Suite "${suiteName}" lacks subject "${subjectName}" or workload "${workloadName}".`,
  );

const loadModule = createRequire(join(directory, 'index.js'));
const instance = await subject.start(loadModule, workload.content === true, [
  suiteName,
  workloadName,
]);
const prepareCall = await workload.prepare(loadModule, instance.wrap ?? ((client) => client));

async function runBatch(callCount: number): Promise<BatchResult> {
  const calls = Array.from({ length: callCount }, prepareCall);
  const spansBefore = instance.getSpanCount?.() ?? 0;
  const start = process.cpuUsage();
  for (const call of calls) {
    await (instance.wrapCall ? instance.wrapCall(call) : call());
    // Yields to the event loop as a network call does, so that timers and exporters run.
    await nextTurn();
  }
  await instance.flush?.();
  const { user, system } = process.cpuUsage(start);
  return {
    microsPerCall: (user + system) / callCount,
    spans: instance.getSpanCount && instance.getSpanCount() - spansBefore,
  };
}

const sendResult = (batchResult: BatchResult): unknown => process.send?.(batchResult);
const sendError = (error: unknown): unknown =>
  sendResult({ microsPerCall: Number.NaN, spans: 0, errorMessage: String(error) });

process.on('message', (callCount: number) => void runBatch(callCount).then(sendResult, sendError));
process.on('disconnect', () => process.exit());
process.send?.('ready');
