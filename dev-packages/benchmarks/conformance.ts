// node dev-packages/benchmarks/conformance.ts
// Runs the OpenAI chat conformance cases for Spanglass and each peer.
import { fork } from 'node:child_process';
import { isDeepStrictEqual } from 'node:util';
import { formatMarkdownTable } from './harness/statistics.ts';
import { createCleanEnvironment, getInstallDirectory, receiveMessage } from './harness/measure.ts';
import type { Observation } from './openai/conformance-worker.ts';
import { openaiSubjects } from './openai/subjects.ts';

function getVerdict(
  {
    behavior: actualBehavior,
    expected: expectedBehavior,
    spans,
    hasDroppedAttributes,
  }: Observation,
  uninstrumented: Observation | undefined,
): string {
  if (!isDeepStrictEqual(actualBehavior, uninstrumented?.behavior)) return 'changes';
  if (spans < expectedBehavior.calls) return 'no span';
  // A tool loop may have spans for its tools and for itself.
  if (spans > expectedBehavior.calls && expectedBehavior.tools === 0) return 'doubles';
  return hasDroppedAttributes ? 'loses' : '✓';
}

const observationsBySubject = new Map<string, Observation[]>();
const verdicts = new Map<string, string[]>();
for (const [name, subject] of Object.entries(openaiSubjects)) {
  if (subject.role === 'baseline' || subject.exports) continue;
  const worker = fork(
    new URL('openai/conformance-worker.ts', import.meta.url),
    [name, getInstallDirectory(subject)],
    { env: createCleanEnvironment(), silent: true },
  );
  for (const output of [worker.stdout, worker.stderr]) output?.resume();
  const observations = await receiveMessage<Observation[]>(worker);
  observationsBySubject.set(name, observations);
  const uninstrumented = observationsBySubject.get(
    subject.uninstrumentedSubject ?? 'uninstrumented',
  );
  if (subject.role !== 'uninstrumented')
    verdicts.set(
      name.replace(/ [\d(].*/, ''),
      observations.map((observation, caseIndex) =>
        getVerdict(observation, uninstrumented?.[caseIndex]),
      ),
    );
}

const columns = [...verdicts.values()];
const rows = (observationsBySubject.get('uninstrumented') ?? []).map(({ name }, caseIndex) => [
  name,
  ...columns.map((column) => column[caseIndex] ?? ''),
]);
const passCounts = columns.map(
  (column) => `${column.filter((cell) => cell === '✓').length} of ${column.length}`,
);
console.log(
  formatMarkdownTable(['Case', ...verdicts.keys()], [...rows, ['**Passed**', ...passCounts]]),
);
