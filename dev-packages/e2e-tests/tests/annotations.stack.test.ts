import { afterAll, beforeAll, expect, jest, test } from '@jest/globals';
import { markReview, openStore, readReviewQueue } from '@spanglass/store';
import { runProgram } from '@spanglass/test-utils';
import {
  retryUntilPasses,
  getRepositoryPath,
  startBackends,
  startPhoenix,
  startServer,
  sumMetric,
} from '../index.ts';
import { WITH_CONTENT } from '../sending/example.ts';

jest.setTimeout(600_000);

const AGENT_SOURCE = `
  import { agent, feedback, tool } from 'spanglass';
  import { judge } from 'spanglass/checks';
  const policy = tool('policy', async () => 'Returns are free for 30 days.');
  await agent('support', { input: 'How long?' }, async (run) => {
    await policy();
    const answer = 'Returns are free for 60 days.';
    await judge({ question: 'How long?', answer, model: () => '{"reason":"It is 30.","verdict":"fail"}' });
    feedback(run, { signal: 'asked_again' });
    console.log(run.id);
    return answer;
  });`;

const FEEDBACK_SOURCE = `
  import { feedback } from 'spanglass';
  feedback('a run that Phoenix lacks', { rating: 'good' });
  feedback({ id: 'unsampled', traceId: 'a'.repeat(32), spanId: 'b'.repeat(16) }, { rating: 'good' });
  feedback(process.argv[1], { rating: 'bad', comment: '"Wrong" \\\\ $(id)\\n错 bob@example.com' });
  feedback(process.argv[1], { name: 'note', rating: 1 });`;

let backends, phoenix, collector, annotate;
beforeAll(async () => {
  [backends, phoenix] = await Promise.all([startBackends(), startPhoenix()]);
  collector = await backends.startCollector({ PHOENIX_ENDPOINT: phoenix.url });
  annotate = await startServer(() => ({
    command: ['bash', getRepositoryPath('deploy/phoenix/annotate.sh')],
    env: {
      CLICKHOUSE_URL: backends.clickhouse.url,
      PHOENIX_ENDPOINT: phoenix.url,
      ANNOTATE_SECONDS: '1',
    },
    readyUrl: `${phoenix.url}/readyz`,
  }));
});
afterAll(async () => {
  await annotate?.kill('SIGTERM');
  await Promise.all([annotate?.stop(), backends?.stop(), phoenix?.stop()]);
});

async function runForOutput(args) {
  const result = await runProgram(args, {
    cwd: getRepositoryPath('examples/support-agent'),
    env: {
      OTEL_SERVICE_NAME: 'shop',
      OTEL_EXPORTER_OTLP_ENDPOINT: `http://${collector.grpc}`,
      ...WITH_CONTENT,
    },
  });
  expect(result).toMatchObject({ code: 0 });
  return result.stdout.trim();
}

const runTraced = (source, ...args) =>
  runForOutput(['--import=spanglass/register', '--input-type=module', '--eval', source, ...args]);

test("feedback and checks reach Phoenix's annotations and the metrics, once each", async () => {
  const runId = await runTraced(AGENT_SOURCE);
  await runTraced(FEEDBACK_SOURCE, runId);
  await retryUntilPasses(async () => {
    const addresses = [
      '--clickhouse',
      backends.clickhouse.url,
      '--metrics',
      `http://${collector.http}`,
    ];
    const summary = await runForOutput([
      getRepositoryPath('dist/cli.js'),
      'check',
      '--json',
      ...addresses,
    ]);
    expect(JSON.parse(summary)).toMatchObject({ runs: 1, verdicts: { alert: 1 } });
  });

  const readAnnotations = async () => {
    const root = (await phoenix.spans('shop')).find(({ name }) => name === 'invoke_agent support');
    const path = `/v1/projects/shop/span_annotations?span_ids=${root.context.span_id}`;
    const { data } = await (await fetch(phoenix.url + path)).json();
    return data
      .map(({ name, annotator_kind: kind, result }) => [name, kind, ...Object.values(result)])
      .sort(([left], [right]) => left.localeCompare(right));
  };
  const expected = [
    ['hallucination', 'CODE', 'alert', 0.8, 'Returns are free for 60 days. (number: 60 days)'],
    ['judge', 'LLM', 'alert', 1, 'It is 30.'],
    ['note (score)', 'HUMAN', 'good', 1, null],
    [
      'user_feedback',
      'HUMAN',
      'bad',
      0,
      expect.stringMatching(/^"Wrong" \\ \$\(id\)\n错 \[EMAIL\w*\]$/),
    ],
    ['user_signal', 'HUMAN', 'asked_again', null, null],
  ];
  await retryUntilPasses(async () => expect(await readAnnotations()).toEqual(expected));

  const store = await openStore({ clickhouse: backends.clickhouse.url });
  const [item] = (await readReviewQueue(store)).items;
  for (const [score, mark] of ['bad', 'good'].entries()) {
    await markReview(store, item, mark);
    const expectedWithMark = [['answer_review', 'HUMAN', mark, score, null], ...expected];
    await retryUntilPasses(async () => expect(await readAnnotations()).toEqual(expectedWithMark));
  }
  await store.close();
  expect(annotate.log).toBe('');

  const page = await collector.fetchMetricsPage();
  const checkLabel = 'gen_ai_evaluation_name="hallucination"';
  expect(page).toMatch(
    /^spanglass_evaluations_total\{.*"hallucination".*"alert".*job="shop".*\} 1$/m,
  );
  expect(sumMetric(page, 'spanglass_evaluation_score_sum', checkLabel)).toBe(0.8);
  expect(page).toMatch(/^spanglass_evaluation_score_bucket\{.*"hallucination".*le="0.7"\} 0$/m);
  expect(page).toMatch(/^spanglass_evaluation_score_bucket\{.*"hallucination".*le="0.8"\} 1$/m);
});
