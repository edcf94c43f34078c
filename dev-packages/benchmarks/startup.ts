// The CPU time that registration adds to a new process: `node dev-packages/benchmarks/startup.ts [rounds]`.
import { cpSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { type OtlpReceiver, startOtlpReceiver } from '@spanglass/test-utils/otlp-receiver';
import { REGISTER_URL, runProgram } from '@spanglass/test-utils/run-program';
import { formatMarkdownTable, computeMedian, formatWithSpread } from './harness/statistics.ts';
import { installPeer } from './harness/install-peer.ts';

// The official instrumentation records nothing on openai 7, so all run on 6.
const PACKAGES = [
  '@opentelemetry/api@1.10.0',
  '@opentelemetry/instrumentation-openai@0.25.0',
  '@opentelemetry/sdk-node@0.303.0',
  'openai@6.49.0',
];

const APPLICATIONS = [
  { format: 'CommonJS', script: 'app.cjs', hook: [] },
  { format: 'ESM', script: 'app.mjs', hook: ['--import', './official-hook.mjs'] },
];

interface Subject {
  name: string;
  flags: string[];
  collector?: OtlpReceiver;
  /** CPU milliseconds of all threads: up to the application's first line, and up to its exit. */
  samples: { ready: number; ended: number }[];
}

async function recordSample(
  { name, flags, collector, samples }: Subject,
  cwd: string,
  script: string,
): Promise<void> {
  const { code, stdout, stderr } = await runProgram([...flags, script], {
    cwd,
    env: collector?.env,
  });
  if (code !== 0) throw new Error(`${name} failed: ${stderr}`);
  if (collector && collector.spans.splice(0).length !== 1) {
    throw new Error(`${name} did not send one span. ${stderr}`);
  }
  samples.push(JSON.parse(stdout));
}

function formatRows(
  format: string,
  [uninstrumentedSubject, officialSubject, ...spanglassSubjects]: [Subject, Subject, ...Subject[]],
): string[][] {
  const getAddedCpuMs = ({ samples }: Subject, key: 'ready' | 'ended'): number[] =>
    samples.map(
      (measurement, round) => measurement[key] - uninstrumentedSubject.samples[round]![key],
    );
  return [officialSubject, ...spanglassSubjects].map((subject) => [
    format,
    subject.name,
    ...(['ready', 'ended'] as const).flatMap((key) => [
      formatWithSpread(getAddedCpuMs(subject, key)),
      (
        computeMedian(getAddedCpuMs(subject, key)) /
        computeMedian(getAddedCpuMs(officialSubject, key))
      ).toFixed(2),
    ]),
  ]);
}

/** Returns a Markdown table. The target is a startup ratio of at most 0.5. */
export async function createStartupReport(rounds = 15): Promise<string> {
  const cwd = installPeer(PACKAGES);
  cpSync(fileURLToPath(new URL('startup', import.meta.url)), cwd, { recursive: true });
  const [http, grpc] = await Promise.all([startOtlpReceiver(), startOtlpReceiver('grpc')]);
  const rows: string[][] = [];
  try {
    for (const { format, script, hook } of APPLICATIONS) {
      const officialSubject = [...hook, '--import', './official.cjs'];
      const subjects: [Subject, Subject, ...Subject[]] = [
        { name: 'Uninstrumented', flags: [], samples: [] },
        { name: 'OpenTelemetry, HTTP', flags: officialSubject, collector: http, samples: [] },
        {
          name: 'Spanglass, HTTP',
          flags: ['--import', REGISTER_URL],
          collector: http,
          samples: [],
        },
        {
          name: 'Spanglass, gRPC',
          flags: ['--import', REGISTER_URL],
          collector: grpc,
          samples: [],
        },
      ];
      for (let round = 0; round < rounds; round++) {
        for (const subject of subjects) await recordSample(subject, cwd, script);
      }
      rows.push(...formatRows(format, subjects));
    }
  } finally {
    await Promise.all([http.close(), grpc.close()]);
  }
  const headers = [
    'Application',
    'Setup',
    'Startup ms',
    'Ratio',
    'With one call and exit ms',
    'Ratio',
  ];
  return formatMarkdownTable(headers, rows);
}

if (process.argv[1] === import.meta.filename)
  console.log(await createStartupReport(Number(process.argv[2] ?? 15)));
