// Each case is a file for `promtool test rules`. Its clock starts on 1 January 1970.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, jest, test } from '@jest/globals';
import { generateAlertFiles, RULES_FILE } from '@spanglass/codegen/monitoring/alerts/files';
import { getRunbookPanelId, RUNBOOKS } from '@spanglass/codegen/monitoring/alerts/runbooks';
import { readDefaultSettings } from '@spanglass/codegen/monitoring/shipped-settings';
import { runProgram } from '@spanglass/test-utils';
import { parse } from 'yaml';
import { getProgramPath, getRepositoryPath } from '../index.ts';
import { generateInputSeries } from './traffic.ts';

jest.setTimeout(300_000);

const [HOUR, DAY] = [60, 1440];
const directory = mkdtempSync(join(tmpdir(), 'spanglass-rules-'));
afterAll(() => rmSync(directory, { recursive: true }));

/**
 * `everFiring` names each alert that fires at any time. `alerts` and `values` are checked at the end.
 * `only` selects rules by name, for a case that is slow with all rules.
 */
async function expectRules({
  minutes,
  traffic,
  everFiring = [],
  alerts = [],
  values = {},
  settings,
  only = '',
  extraSeries = [],
}) {
  const step = minutes > 6 * HOUR ? 30 : 1;
  const caseDirectory = mkdtempSync(join(directory, 'case-'));
  const rules = join(caseDirectory, 'rules.yml');
  const { groups } = parse(generateAlertFiles(readDefaultSettings(settings))[RULES_FILE]);
  for (const group of groups)
    group.rules = group.rules.filter((rule) => (rule.record ?? rule.alert).match(only));
  writeFileSync(rules, JSON.stringify({ groups }));
  const eval_time = `${minutes}m`;
  const firedAlertCheck = {
    expr: `group by (alertname) (count_over_time(ALERTS{alertstate="firing"}[${eval_time}]))`,
    exp_samples: everFiring.map((name: string) => ({ labels: `{alertname="${name}"}`, value: 1 })),
  };
  const results = Object.entries(values).map(([query, value]) => ({
    expr: `round(sum(${query}))`,
    exp_samples: value === undefined ? [] : [{ labels: '{}', value }],
  }));
  const file = {
    rule_files: [getRepositoryPath('deploy/prometheus/rules/pipeline-loss.yml'), rules],
    evaluation_interval: `${step}m`,
    group_eval_order: ['pipeline-loss', 'spanglass', 'spanglass-history'],
    tests: [
      {
        interval: `${step}m`,
        input_series: [...generateInputSeries(minutes, step, traffic), ...extraSeries],
        promql_expr_test: [firedAlertCheck, ...results].map((check) => ({ ...check, eval_time })),
        alert_rule_test: alerts.map((check) => ({ ...check, eval_time })),
      },
    ],
  };
  writeFileSync(join(caseDirectory, 'test.json'), JSON.stringify(file));
  const { code, stdout, stderr } = await runProgram(
    ['test', 'rules', join(caseDirectory, 'test.json')],
    {
      command: getProgramPath('promtool'),
      // With the default GOGC, promtool spends most of its time in garbage collection.
      env: { GOGC: '800' },
      timeoutMs: 300_000,
    },
  );
  expect(code === 0 ? 'passed' : stdout + stderr).toBe('passed');
}

const AGENT = { job: 'shop', gen_ai_agent_name: 'support' };
const MODEL = { job: 'shop', gen_ai_provider_name: 'openai', gen_ai_request_model: 'gpt-4o' };
const GUARDRAIL = { ...AGENT, spanglass_guardrail_name: 'policy' };
const CHECK = { ...AGENT, gen_ai_evaluation_name: 'hallucination', topic: 'hallucination' };
const TEMPO = { instance: 'collector', exporter: 'otlp_grpc/tempo' };

/** Generates default traffic for `startMinute` minutes, then `change` for `durationMinutes`. */
const createIncident = (change, startMinute = 2, durationMinutes = 16) => ({
  minutes: startMinute + durationMinutes,
  traffic: (minute) => minute > startMinute && change,
});
const createIncidentAfterDays = (days, change, hours = 2) =>
  createIncident(change, days * DAY, hours * HOUR);

// prettier-ignore
const FIRING_SCENARIOS = {
  RunFailures: ['critical', createIncident({ failed: 0.06, outcome: 'limited' }), AGENT, '6% of the runs of shop/support failed'],
  ModelCallErrors: ['critical', createIncident({ callErrors: 0.06 }), MODEL, '6% of the calls to gpt-4o in shop failed'],
  ToolFailures: ['warning', createIncident({ toolFailures: 0.12 }), { job: 'shop', gen_ai_tool_name: 'refund' }, '12% of the calls to refund in shop failed'],
  RunLatencyP95: ['warning', createIncident({ slow: 0.06, slowSeconds: 16 }), AGENT, 'The p95 of shop/support is about 15.9 s'],
  RunLatencyP99: ['critical', createIncident({ slowSeconds: 31 }), AGENT, 'The p99 of shop/support is about 35.5 s'],
  SlowFirstChunk: ['warning', createIncident({ firstChunkSeconds: 5.1 }), MODEL, 'The p95 time to the first chunk of gpt-4o in shop is about 5.1 s'],
  LatencyAnomaly: ['warning', createIncidentAfterDays(1, { seconds: 9 }), AGENT, 'The p95 of shop/support is about 4.0 times that of this time yesterday'],
  RateLimitLow: ['warning', createIncident({ quotaLeft: 0.09 }), { gen_ai_request_model: 'gpt-4o', spanglass_rate_limit_kind: 'tokens' }, '9% of the quota of tokens for gpt-4o remains'],
  TokenLoop: ['warning', createIncident({ tokenMark: 20_000 }, 2, 1), AGENT, 'Runs of shop/support that passed 20000 uncached tokens: 1'],
  TokenAnomaly: ['warning', createIncidentAfterDays(3, { tokensPerRun: 12_000 }), AGENT, 'Runs of shop/support use 3.8 times their baseline token count'],
  CostSpike: ['critical', { ...createIncidentAfterDays(3, { runs: 200 }), also: 'MonthlyBudget' }, { job: 'shop' }, "shop cost $18.00 in an hour, over 3 times that hour's average"],
  CostDrift: ['warning', { ...createIncidentAfterDays(3.125, { usdPerRun: 0.001_25 }, 7 * 24), also: 'MonthlyBudget' }, { job: 'shop' }, 'A run in shop costs 24.93% more than the week before'],
  DailyBudget: ['warning', createIncident({ runs: 125 }, 0, 17 * HOUR), { topic: 'budget' }, 'Today has cost $127.50, against a budget of $100'],
  MonthlyBudget: ['warning', createIncident({ runs: 60 }, 0, 3 * DAY + HOUR), { topic: 'budget' }, 'The forecast for this month is $2695.06, against a budget of $3000'],
  Hallucination: ['info', createIncident({ highScores: 1 }, 2, 1), CHECK, 'Answers of shop/support with a hallucination score above 0.7 in the last day: 1'],
  HallucinationsPileUp: ['warning', { ...createIncident({ highScores: 1 }, 10, 10), also: 'Hallucination' }, CHECK, 'Answers of shop/support with a hallucination score above 0.7 in the last day: 10'],
  ModelDrift: ['info', createIncident({ answering: 'gpt-4o-2024-11-20' }, 70), { ...MODEL, gen_ai_response_model: 'gpt-4o-2024-11-20' }, 'gpt-4o-2024-11-20 is a new response model for gpt-4o in shop'],
  GuardrailJump: ['warning', createIncidentAfterDays(3, { intercepted: 0.08 }), GUARDRAIL, 'policy intercepts 8% in shop/support, above its baseline rate'],
  GuardrailSilent: ['warning', createIncident({ guarded: false }, 30, 31), GUARDRAIL, 'policy made no decision in shop/support, where about 1500 were expected'],
  CollectorDropsData: ['critical', createIncident({ collectorDrops: 7 }, 2, 1), { ...TEMPO, fate: 'enqueue_failed', item: 'spans' }, 'collector dropped 7 spans: enqueue_failed for otlp_grpc/tempo'],
  SenderDropsData: ['critical', createIncident({ senderDrops: 7 }, 2, 1), { job: 'shop', spanglass_signal: 'traces', spanglass_drop_reason: 'queue_full' }, 'shop dropped 7 items of traces: queue_full'],
  SamplerEvictsTraces: ['critical', { minutes: 15, traffic: (minute) => minute === 10 && { evictions: 153 } }, { instance: 'collector' }, 'collector evicted 153 traces before their sampling decision'],
  QueueNearlyFull: ['critical', createIncident({ queueUsed: 0.85 }), { ...TEMPO, data_type: 'traces' }, 'The queue of traces for otlp_grpc/tempo on collector is 85% full'],
  CollectorDown: ['critical', createIncident({ collectorUp: false }, 10, 6), { job: 'collector', instance: 'c:8889' }, 'Prometheus cannot reach c:8889, so other alerts receive no new data'],
};

test.concurrent.each(Object.keys(RUNBOOKS))('%s fires, and no other alert does', (name) => {
  const [severity, { also, ...scenario }, labels, summary] = FIRING_SCENARIOS[name];
  const runbook_url = `http://localhost:3000/d/spanglass-runbooks?viewPanel=${getRunbookPanelId(name)}`;
  const exp_alerts = [
    { exp_labels: { ...labels, severity }, exp_annotations: { summary, runbook_url } },
  ];
  const everFiring = also ? [name, also] : [name];
  return expectRules({ ...scenario, everFiring, alerts: [{ alertname: name, exp_alerts }] });
});

const IDLE = { runs: 0, marks: 0 };
const ALL_RUNS = 'sum_over_time(spanglass:runs:added[1d])';
const createRestart = (change) => ({
  minutes: 50,
  traffic: (minute) => ({ ...change(minute), start: minute > 20 ? 1 : 0 }),
});
const isNight = (minute) => minute % DAY < 7 * HOUR;

// prettier-ignore
const NO_ALERT_SCENARIOS = {
  'an hour of normal traffic': { ...createIncident({}, 0, HOUR), values: { [ALL_RUNS]: 3000 } },
  'ten days of normal traffic': createIncidentAfterDays(10, {}),
  'a restart of the service': { ...createRestart(() => ({})), values: { [ALL_RUNS]: 2500 } },
  // The first cumulative sample may predate Prometheus, so `ALL_RUNS` excludes it.
  'a restart of a service that keeps its own totals': { ...createRestart(() => ({ cumulative: true })), values: { [ALL_RUNS]: 2450 } },
  'a restart of the Collector': { ...createRestart((minute) => ({ collectorUp: minute < 18 || minute > 20 })), values: { [ALL_RUNS]: 2350 } },
  'a first idle night, and the morning after': { minutes: 3.5 * DAY, traffic: (minute) => minute > 3 * DAY && isNight(minute) && IDLE },
  'an idle night every night': { minutes: 4 * DAY, traffic: (minute) => isNight(minute) && IDLE },
  'a low quota that nobody is using': { minutes: 30, traffic: (minute) => minute > 10 && { ...IDLE, quotaLeft: minute > 16 ? 0.01 : 0.5 } },
  'two runs that both fail': { minutes: 30, traffic: (minute) => (minute === 10 ? { runs: 2, failed: 1, callErrors: 1, toolFailures: 1, seconds: 99 } : IDLE) },
  'runs and calls that their callers cancel': createIncident({ failed: 0.5, outcome: 'cancelled', callErrors: 0.5, errorType: 'APIUserAbortError' }),
  'runs just inside each latency threshold': createIncident({ seconds: 14.9, slowSeconds: 29.9, slow: 0.04 }),
  'a jump on the second day, before there is a baseline': createIncidentAfterDays(1, { tokensPerRun: 30_000, intercepted: 0.5, usdPerRun: 0.005 }),
  "a judge's failures": createIncident({ failed: 1, feature: 'spanglass.evaluation' }),
};

describe('no alert fires on', () => {
  test.concurrent.each(Object.entries(NO_ALERT_SCENARIOS))('%s', (_, scenario) =>
    expectRules(scenario),
  );
});

const FAILING_NOW = 'ALERTS{alertname="RunFailures"}';

// prettier-ignore
const EDGE_CASES = {
  'a job that reports once raises the failure alert, on exact counts': {
    minutes: 12,
    traffic: (minute) => (minute === 10 ? { runs: 300, failed: 47 / 300 } : IDLE),
    everFiring: ['RunFailures'],
    values: { [ALL_RUNS]: 300, 'sum_over_time(spanglass:runs:added{spanglass_run_outcome="failed"}[15m])': 47 },
  },
  'an agent with a run every other minute alerts when all runs fail': {
    minutes: 40,
    traffic: (minute) => (minute % 2 === 0 ? { runs: 1, failed: 1 } : IDLE),
    everFiring: ['RunFailures'],
  },
  'the failure alert resolves 15 minutes after a busy agent recovers': {
    minutes: 36,
    traffic: (minute) => minute <= 20 && { failed: 1 },
    everFiring: ['RunFailures'],
    values: { [FAILING_NOW]: undefined },
  },
  'the daily and monthly costs reset at midnight': {
    only: /cost_usd:(seen|added|dated|today|month)|notes_are_whole/,
    minutes: 31 * DAY + 2 * HOUR,
    traffic: (minute) => (minute > 30 * DAY ? {} : IDLE),
    // Five half-hours at $1.50, the first of which is reported at midnight.
    values: { '10 * spanglass:cost_usd:today': 75, '10 * spanglass:cost_usd:month': 75 },
  },
  'the last cost before Prometheus restarted counts once': {
    minutes: 10,
    traffic: () => IDLE,
    // The series has no staleness marker after the restart.
    extraSeries: [{ series: 'spanglass:cost_usd:added{job="shop"}', values: '_ 7' }],
    values: { 'spanglass:cost_usd:today': 7 },
  },
  "a new feature's alerts carry its name, and its grace lasts through its last day": {
    ...createIncident({ failed: 0.5 }, 23 * HOUR, 2 * HOUR),
    settings: { newFeatures: { orders: '1970-01-01', other: '1970-01-02' } },
    everFiring: ['RunFailures', 'FeatureInGrace'],
    values: {
      'ALERTS{alertname="RunFailures", new_feature="orders"}': 1,
      'ALERTS{alertname="FeatureInGrace", new_feature="orders"}': undefined,
      'ALERTS{alertname="FeatureInGrace", new_feature="orders"} offset 90m': 1,
      'ALERTS{alertname="FeatureInGrace", new_feature="other"}': 1,
    },
  },
  'thresholds and the list of disabled alerts take effect': {
    ...createIncident({ queueUsed: 0.9 }),
    settings: { failures: { runPercent: 1, modelCallPercent: 5, toolPercent: 10 }, disabled: ['QueueNearlyFull'] },
    everFiring: ['RunFailures'],
  },
};

test.concurrent.each(Object.entries(EDGE_CASES))('%s', (_, scenario) => expectRules(scenario));
