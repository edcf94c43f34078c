import { type ChildProcess, fork } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { type OtlpReceiver, startOtlpReceiver } from '@spanglass/test-utils/otlp-receiver';
import { installPeer } from './install-peer.ts';
import type { Subject, Suite, Workload } from './suite.ts';
import type { BatchResult } from './worker.ts';

// JIT compilation continues for the first 20,000 small calls, and counts as CPU time.
const WARM_UP_ROUNDS = 16;
// A shared core's speed varies within a second, so each round interleaves this many slices.
const SLICES_PER_ROUND = 10;
const PACKAGE_DIRECTORY = fileURLToPath(new URL('..', import.meta.url));

export const getInstallDirectory = ({ packages }: Subject): string =>
  packages ? installPeer(packages) : PACKAGE_DIRECTORY;

/** Excludes the developer's variables, which could make a peer export to a real service. */
export const createCleanEnvironment = (overrides: object = {}): NodeJS.ProcessEnv => ({
  PATH: process.env.PATH,
  SPANGLASS_HASH_KEY: 'a key for benchmarks',
  ...overrides,
});

export function receiveMessage<Message>(child: ChildProcess): Promise<Message> {
  return new Promise((resolve, reject) => {
    const onExit = (): void =>
      reject(
        new Error(`A benchmark process exited early: ${child.spawnargs.slice(-4).join(' | ')}`),
      );
    child.once('exit', onExit).once('message', (message) => {
      child.off('exit', onExit);
      resolve(message as Message);
    });
  });
}

function drainSpans(receiver: OtlpReceiver): number {
  receiver.requests.length = receiver.points.length = receiver.logs.length = 0;
  return receiver.spans.splice(0).length;
}

/** Returns each subject's CPU microseconds per call in each round. Subjects run one at a time. */
export async function measureWorkload(
  suiteName: string,
  suite: Suite,
  [workloadName, workload]: [string, Workload],
  { rounds, only }: { rounds: number; only?: RegExp },
): Promise<Map<string, number[]>> {
  const receiver = await startOtlpReceiver('grpc');
  const workers = [];
  for (const [name, subject] of Object.entries(suite.subjects)) {
    const isApplicable =
      subject.role === 'uninstrumented'
        ? !(workload.includesExport && subject.packages)
        : !subject.exports === !workload.includesExport;
    if (!isApplicable || (only && subject.role !== 'uninstrumented' && !only.test(name))) continue;
    const parameters = [suiteName, name, workloadName, getInstallDirectory(subject)];
    const child = fork(new URL('worker.ts', import.meta.url), parameters, {
      env: createCleanEnvironment(receiver.env),
    });
    await receiveMessage(child);
    workers.push({ name, subject, child, samples: [] as number[] });
  }
  const failedSubjects = new Set<string>();
  // Each batch ends with a flush, so smaller ones would overstate the cost of export.
  const callCount = workload.includesExport
    ? workload.callsPerRound
    : Math.ceil(workload.callsPerRound / SLICES_PER_ROUND);
  const sliceCount = Math.ceil(workload.callsPerRound / callCount);
  for (
    let sliceIndex = -WARM_UP_ROUNDS * sliceCount;
    sliceIndex < rounds * sliceCount;
    sliceIndex++
  ) {
    const round = Math.floor(sliceIndex / sliceCount);
    for (const { name, subject, child, samples } of sliceIndex % 2
      ? workers
      : workers.toReversed()) {
      if (failedSubjects.has(name)) continue;
      child.send(callCount);
      const {
        microsPerCall,
        spans = drainSpans(receiver),
        errorMessage,
      } = await receiveMessage<BatchResult>(child);
      if (errorMessage) {
        if (subject.role !== 'peer')
          throw new Error(`The call failed under ${name}: ${errorMessage}`);
        console.log(
          `\n${name} is excluded from "${workloadName}", because the call failed: ${errorMessage}`,
        );
        failedSubjects.add(name);
        continue;
      }
      if (subject.role !== 'uninstrumented' && spans < callCount)
        throw new Error(`${name} ended ${spans} spans for ${callCount} calls.`);
      if (round >= 0) samples[round] = (samples[round] ?? 0) + microsPerCall / sliceCount;
    }
  }
  for (const { child } of workers) child.disconnect();
  await receiver.close();
  return new Map(
    workers
      .filter(({ name }) => !failedSubjects.has(name))
      .map(({ name, samples }) => [name, samples]),
  );
}
