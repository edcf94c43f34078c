// The expected rows of each panel. The counts follow from examples/overnight-batch and fixtures/day.js, and the
// timings and costs are computed here from the stored spans.
import { expect } from '@jest/globals';
import { EXPECTED_SPAN_COUNT } from './monitoring-stack.ts';

const expectCloseTo = (value: number) => expect.closeTo(value, 5);
const computeSum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
const computeMean = (values: number[]): number => computeSum(values) / values.length;

function expectPercentiles(values: number[]) {
  const sorted = values.toSorted((left, right) => left - right);
  const expectPercentile = (rank: number) => {
    const fractionalIndex = rank * (sorted.length - 1);
    const [lowerValue, upperValue] = [
      sorted[Math.floor(fractionalIndex)],
      sorted[Math.ceil(fractionalIndex)],
    ];
    return expectCloseTo(lowerValue + (upperValue - lowerValue) * (fractionalIndex % 1));
  };
  return { p50: expectPercentile(0.5), p95: expectPercentile(0.95), p99: expectPercentile(0.99) };
}

/** Builds row objects from `headings` and arrays of cell values. */
const createRows = (headings: string[], ...rows: unknown[][]) =>
  rows.map((row) => Object.fromEntries(headings.map((heading, index) => [heading, row[index]])));

const [OLD_MODEL, NEW_MODEL, HAIKU] = [
  'gpt-4o-2024-08-06',
  'gpt-4o-2024-11-20',
  'claude-haiku-4-5-20251001',
];
export const BATCH_COST_USD = 3.698;
const HTTP_ERRORS = { '4xx': 32, '5xx': 12, 'Rate-limit hits': 30 };

/** Returns the expected rows and the selected service, by `Dashboard/Panel`. */
export function createExpectedPanels(spans) {
  const batchSpans = spans.filter(({ service }) => service === 'batch');
  const runs = batchSpans.filter((span) => span.run_root);
  const calls = batchSpans.filter(({ kind }) => kind === 'model');
  const latency = expectPercentiles(runs.map((run) => run.run_duration_ms));
  const [meanModelMs, meanToolMs, total] = ['model', 'tool', 'duration'].map((part) =>
    computeMean(runs.map((run) => run[`run_${part}_ms`])),
  );
  const durationBreakdown = {
    'Model time': expectCloseTo(meanModelMs),
    'Tool time': expectCloseTo(meanToolMs),
    'Own time': expect.closeTo(total - meanModelMs - meanToolMs, 2),
  };
  const sumCost = (key: string, value: string, candidateCalls = calls): number =>
    computeSum(
      candidateCalls.filter((call) => call[key] === value).map((call) => Number(call.cost_usd)),
    );
  const rankByCost = (key: string): [string, number][] =>
    [...new Set(calls.map((call) => call[key]))]
      .map((value) => [value, sumCost(key, value)])
      .toSorted((left, right) => right[1] - left[1]);
  const createCostRows = (heading: string, key: string, limit?: number) =>
    rankByCost(key)
      .slice(0, limit)
      .map(([value, cost]) => ({
        ...(heading && { [heading]: value }),
        Cost: expectCloseTo(cost),
      }));
  // Input tokens vary slightly with call order, because tool call ids differ in length.
  const sumTokens = (name: string, direction: string): number =>
    computeSum(
      calls
        .filter((call) => call.response_model === name)
        .map((call) => call[`${direction}_tokens`]),
    );
  const sumAllTokens = (name: string): number =>
    sumTokens(name, 'input') + sumTokens(name, 'output');
  const computeCost = (name: string, input: number, output: number): number =>
    (sumTokens(name, 'input') * input + sumTokens(name, 'output') * output) / 1e6;
  const byModel = {
    [OLD_MODEL]: computeCost(OLD_MODEL, 2.5, 10),
    [NEW_MODEL]: computeCost(NEW_MODEL, 2.5, 10),
    [HAIKU]: computeCost(HAIKU, 1, 5),
  };
  const expectCostSince = (dateLength: number) => {
    const currentPeriod = new Date().toISOString().slice(0, dateLength);
    return expectCloseTo(
      sumCost(
        'service',
        'batch',
        calls.filter(({ day }) => day.startsWith(currentPeriod)),
      ),
    );
  };
  const expectLatency = (name: string) =>
    expectPercentiles(
      calls.filter((call) => call.response_model === name).map((call) => call.duration_ns / 1e6),
    );
  const expectTraceWith = (predicate) => ({
    asymmetricMatch: (id: string) => spans.some((span) => span.trace_id === id && predicate(span)),
  });
  const failedRun = expectTraceWith((span) => span.run_root && span.run_outcome === 'failed');
  const expectFailedToolTrace = (name: string) =>
    expectTraceWith((span) => span.tool === name && span.status === 'Error');
  const createRecentRows = (seconds: number) => [
    {
      Runs: 300,
      'Requests a second': 300 / seconds,
      'Active users': 24,
      'Error rate': 47 / 300,
      ...latency,
    },
  ];
  const expectNamedPoints = (...points: [string, unknown][]) =>
    expect.arrayContaining(createRows(['name', 'value'], ...points));
  const createCounterPanels = (title: string, rows: unknown) => ({
    [`Pipeline/${title}`]: [rows],
    [`Pipeline/${title} over time`]: [rows],
  });
  const traces = new Set(spans.map((span) => span.trace_id)).size;

  // prettier-ignore
  return {
    'Overview/Last 5 minutes': [createRecentRows(300)],
    'Overview/Last 24 hours': [createRecentRows(86_400)],
    'Overview/Requests a second': [[{ 'Requests a second': expectCloseTo(300 / 3600) }]],
    'Overview/Active users': [[{ 'Active users': 24 }]],
    'Overview/Error rate': [[{ 'Error rate': 47 / 300 }]],
    'Overview/Latency': [[latency]],
    'Overview/Agents': [[{ Service: 'batch', Agent: 'support', Runs: 300, Failed: 47 }]],
    'Overview/Latest failed runs': [Array(47).fill({ Outcome: 'failed', Trace: failedRun })],

    'Cost/Spending': [[{ Today: expectCostSince(10), 'This month': expectCostSince(7), 'Month-end forecast': null }]],
    'Cost/In the time range': [[{ Cost: expectCloseTo(0.0048), 'Cache savings': expectCloseTo(0.003), 'Input from the cache': 2400 / 27_000, 'Unpriced calls': 3 }], 'day'],
    'Cost/Missing spans': [[{ 'Partial runs': 0, 'Missing spans': 0 }]],
    'Cost/Cost by model': [expect.arrayContaining(Object.entries(byModel).map(([Model, cost]) => expect.objectContaining({ Model, Cost: expectCloseTo(cost) })))],
    'Cost/By model': [createRows(['Model', 'Cost', 'Tokens'], [OLD_MODEL, expectCloseTo(byModel[OLD_MODEL]), sumAllTokens(OLD_MODEL)], [NEW_MODEL, expectCloseTo(byModel[NEW_MODEL]), sumAllTokens(NEW_MODEL)], [HAIKU, expectCloseTo(byModel[HAIKU]), 55_240], ['claude-haiku-4-5', null, null], ['gpt-4o', null, null])],
    'Cost/By feature': [createCostRows('Feature', 'feature')],
    'Cost/By user': [createCostRows('User', 'user_id')],
    'Cost/Costliest runs': [createCostRows('', 'run_id', 20)],
    'Cost/Unpriced calls': [[{ Model: 'home-made', Calls: 3, Tokens: 24_030, Trace: expectTraceWith((span) => span.unpriced) }], 'day'],

    'Performance/Runs': [[{ ...latency, ...durationBreakdown }]],
    'Performance/Run latency': [[latency]],
    "Performance/Run time breakdown": [[durationBreakdown]],
    'Performance/Time to first chunk': [[expectPercentiles(calls.flatMap((call) => call.first_chunk_ms ?? []))]],
    'Performance/Tokens per run': [createRows(['Up to', 'Runs'], ['1000', 17], ['2000', 4], ['4000', 183], ['8000', 88], ['16000', 5], ['32000', 3])],
    'Performance/Model calls per run': [createRows(['Up to', 'Runs'], ['1', 19], ['2', 8], ['3', 47], ['4', 130], ['5', 5], ['6', 83], ['11', 3], ['12', 5])],
    'Performance/Model comparison': [[
      { Model: OLD_MODEL, Calls: 746, 'Error rate': 0, ...expectLatency(OLD_MODEL), 'First chunk p95': null, 'Mean cost': expectCloseTo(byModel[OLD_MODEL] / 746) },
      { Model: NEW_MODEL, Calls: 303, ...expectLatency(NEW_MODEL), 'Mean output': expectCloseTo(49_307 / 303) },
      { Model: HAIKU, Calls: 251, ...expectLatency(HAIKU), 'Mean input': 180 },
      { Model: 'claude-haiku-4-5', Calls: 10, 'Error rate': 1, 'Mean input': null },
      { Model: 'gpt-4o', Calls: 2, 'Error rate': 1 },
    ]],
    'Performance/Slowest runs': [runs.toSorted((left, right) => right.run_duration_ms - left.run_duration_ms).slice(0, 20).map((run) => ({ Duration: run.run_duration_ms }))],

    'Quality/Tools and guardrails': [[{ 'Tool success': 751 / 827, Intercepted: null }]],
    'Quality/Provider errors': [[HTTP_ERRORS]],
    'Quality/Provider errors over time': [[HTTP_ERRORS]],
    'Quality/Tools': [createRows(['Tool', 'Calls', 'Failed', 'Timed out', 'Trace'], ['look_up_order', 302, 0, 71, expectFailedToolTrace('look_up_order')], ['track_parcel', 214, 0, 0, null], ['cancel_order', 88, 0, 0, null], ['refund', 88, 5, 0, expectFailedToolTrace('refund')], ['send_email', 85, 0, 0, null], ['search_help', 45, 0, 0, null], ['search_archive', 5, 0, 0, null])],
    'Quality/Guardrails': [[{ Guardrail: 'screen', Decisions: 4, Rate: 0.25, Trace: expectTraceWith((span) => span.guardrail_decision === 'blocked') }], 'day'],
    'Quality/Quota remaining': [expectNamedPoints(['openai gpt-4o tokens', 0.05])],
    'Quality/Feedback': [[{ Question: 'user_feedback', Answer: 'bad', Count: 3, 'Mean score': 0 }], 'day'],
    'Quality/Hallucination scores': [[{ Mean: expectCloseTo(0.8), p95: expectCloseTo(0.8) }], 'day'],
    'Quality/Hallucination scores above 0.7': [Array(3).fill({ Score: 0.8, Trace: expectTraceWith((span) => span.agent === 'helper') }), 'day'],
    'Quality/Model changes': [createRows(['Requested', 'Answered', 'Calls'], ['gpt-4o', NEW_MODEL, 303], ['gpt-4o', OLD_MODEL, 746])],

    'Pipeline/Collectors reachable': [[{ value: 1 }]],
    'Pipeline/Alerts firing': [expectNamedPoints(['RunFailures', 1], ['TokenLoop', 1])],
    ...createCounterPanels('Accepted', expectNamedPoints(['spans accepted', EXPECTED_SPAN_COUNT])),
    ...createCounterPanels('Sampled', [{ name: 'sampled', value: traces }]),
    ...createCounterPanels('Sent', expectNamedPoints(['clickhouse spans', EXPECTED_SPAN_COUNT], ['otlp_grpc/tempo spans', EXPECTED_SPAN_COUNT])),
    'Pipeline/Queued': [expectNamedPoints(['clickhouse traces collector', 0], ['otlp_grpc/tempo traces collector', 0])],
    'Pipeline/Evicted from the sampler': [[{ name: 'collector', value: 0 }]],
    ...createCounterPanels('Dropped', [{ name: 'otlp_http/phoenix spans send_failed', value: EXPECTED_SPAN_COUNT }]),
    ...createCounterPanels('Dropped by services', [{ name: 'earlier traces queue_full', value: 7 }]),
  };
}
