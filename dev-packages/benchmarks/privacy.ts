// Compares the CPU time of redaction with that of JSON.stringify: `node dev-packages/benchmarks/privacy.ts`.
import { createPrivacyFilter, describeValue, computeShortHash } from '@spanglass/redaction';
import type { Message } from '@spanglass/semconv';
import { computeMedian } from './harness/statistics.ts';
import { generateInteger, cloneThroughJson, generateProse } from './harness/inputs.ts';

const ROUNDS = 15;
const TURNS = 50;
const FIELDS = 'order refund shipping account delivery please policy within'.split(' ');

function measureCpuMicros(callback: () => void): number {
  const start = process.cpuUsage();
  callback();
  const { user, system } = process.cpuUsage(start);
  return user + system;
}

function printComparison<Input>(
  name: string,
  prepare: () => Input[],
  subjectFunction: (input: Input) => unknown,
  baselineFunction: (input: Input) => unknown,
): void {
  const measurePerInput = (subject: (input: Input) => unknown): number => {
    const inputs = prepare();
    return measureCpuMicros(() => inputs.forEach((input) => subject(input))) / inputs.length;
  };
  const rounds = Array.from(
    { length: ROUNDS },
    () => [measurePerInput(subjectFunction), measurePerInput(baselineFunction)] as const,
  );
  const [subjectMicros, baselineMicros] = [
    computeMedian(rounds.map(([a]) => a)),
    computeMedian(rounds.map(([, b]) => b)),
  ];
  console.log(
    `${name.padEnd(46)}${subjectMicros.toFixed(1).padStart(7)} µs   stringify ${baselineMicros.toFixed(1).padStart(6)} µs   ratio ${(subjectMicros / baselineMicros).toFixed(2)}`,
  );
}

const request = cloneThroughJson({
  system: generateProse(20_000),
  tools: Array.from({ length: 40 }, (_, index) => ({
    type: 'function',
    function: {
      name: `tool_${index}`,
      description: generateProse(400),
      parameters: {
        type: 'object',
        properties: Object.fromEntries(
          FIELDS.map((word) => [word, { type: 'string', description: generateProse(60) }]),
        ),
        required: FIELDS.slice(0, 3),
      },
    },
  })),
});
const hashBoth = ({ system, tools }: typeof request): string =>
  computeShortHash(system) + computeShortHash(tools);
const createInputs = (copy: () => typeof request) => () => Array.from({ length: 300 }, copy);
const rebuildRequest = (): typeof request => ({
  system: request.system,
  tools: request.tools.map((tool) => ({ ...tool, function: { ...tool.function } })),
});
printComparison(
  'Hashes: the same prompt and 40 tools',
  createInputs(() => request),
  hashBoth,
  JSON.stringify,
);
printComparison(
  'Hashes: the tool list built again',
  createInputs(rebuildRequest),
  hashBoth,
  JSON.stringify,
);
printComparison(
  'Hashes: all parsed again',
  createInputs(() => cloneThroughJson(request)),
  hashBoth,
  JSON.stringify,
);
printComparison(
  'Hashes: a new prompt each call',
  createInputs(() => ({
    ...request,
    system: cloneThroughJson(`${generateInteger(1e9)} ${request.system}`),
  })),
  hashBoth,
  JSON.stringify,
);

type Turn = { role: string; content: string };
const toMessage = ({ role, content }: Turn): Message => ({
  role,
  parts: [{ type: 'text', content }],
});

/** Returns each request of ten conversations. All are below `maxBytes`, so none is truncated. */
function generateConversations(): Turn[][] {
  return Array.from({ length: 10 }).flatMap(() => {
    const history = cloneThroughJson(
      Array.from({ length: TURNS * 2 }, (_, index) =>
        index % 2
          ? { role: 'assistant', content: generateProse(800) }
          : { role: 'user', content: generateProse(250) },
      ),
    );
    return Array.from({ length: TURNS }, (_, turn) => history.slice(0, turn * 2 + 1));
  });
}

const privacy = createPrivacyFilter();
// An exporter reads each attribute, which makes V8 flatten a concatenated string.
const captureTurns = (turns: Turn[]): number =>
  privacy.captureMessages(turns, toMessage).text.charCodeAt(9);
const stringifyTurns = (turns: Turn[]): number =>
  JSON.stringify(turns.map(toMessage)).charCodeAt(9);
printComparison('50 turns: history kept', generateConversations, captureTurns, stringifyTurns);
printComparison(
  '50 turns: messages built again',
  () => generateConversations().map((turns) => turns.map((turn) => ({ ...turn }))),
  captureTurns,
  stringifyTurns,
);
printComparison(
  '50 turns: history parsed again',
  () => generateConversations().map(cloneThroughJson),
  captureTurns,
  stringifyTurns,
);

console.log('\nText, per character at 100,000 and at 1,000,000 characters');
const uncappedFilter = createPrivacyFilter({ maxBytes: 10_000_000 });
const UNITS = [
  '1',
  '1 ',
  '1234 ',
  '1.',
  'a@',
  'a@b.co ',
  'a:',
  'password="',
  'eyJaaaaaaaaa-',
  '中1',
];
for (const unit of ['', ...UNITS]) {
  const formatTimePerCharacter = (length: number): string => {
    const times = Array.from({ length: 3 }, () => {
      const text = cloneThroughJson(
        unit
          ? `${generateInteger(1e4)}; ${unit.repeat(length / unit.length)}`
          : generateProse(length),
      );
      return measureCpuMicros(() => uncappedFilter.captureText(text));
    });
    return `${((computeMedian(times) * 1000) / length).toFixed(0).padStart(6)} ns`;
  };
  console.log(
    (unit ? JSON.stringify(unit) : 'prose').padEnd(20),
    formatTimePerCharacter(1e5),
    formatTimePerCharacter(1e6),
  );
}

console.log('\nOne oversized value: captured, hashed and described');
const filterWithKey = createPrivacyFilter({ hashKey: 'bench' });
const OVERSIZED_VALUES: Record<string, () => unknown> = {
  '50 MB of prose': () => cloneThroughJson(generateProse(1000).repeat(50_000)),
  '50 MB of digits': () => cloneThroughJson('1234 '.repeat(1e7)),
  '50 MB of spaces': () => cloneThroughJson(' '.repeat(5e7)),
  '50 MB of JSON text': () => cloneThroughJson(`[${'{"a":"b@c.de"},'.repeat(3.3e6)}0]`),
  '50 MB of bytes': () => Buffer.alloc(5e7),
  '1,000 texts of 50 KB': () =>
    cloneThroughJson(Array.from({ length: 1000 }, (_, id) => id + request.system.repeat(3))),
  'a million rows': () => Array.from({ length: 1e6 }, (_, id) => ({ id })),
  'a million levels': () => Array.from({ length: 1e6 }).reduce((inner) => ({ inner }), {}),
};
for (const [name, create] of Object.entries(OVERSIZED_VALUES)) {
  const value = create();
  const steps = [
    filterWithKey.captureJson,
    filterWithKey.computeKeyedHash,
    computeShortHash,
    describeValue,
  ];
  const times = steps.map((step) =>
    (measureCpuMicros(() => step(value)) / 1000).toFixed(0).padStart(5),
  );
  console.log(name.padEnd(22), `${times.join(' ms')} ms`);
}
