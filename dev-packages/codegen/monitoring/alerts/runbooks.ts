import { QUEUE_UTILIZATION } from '../series-names.ts';

export type AlertName =
  | 'RunFailures'
  | 'ModelCallErrors'
  | 'ToolFailures'
  | 'RunLatencyP95'
  | 'RunLatencyP99'
  | 'SlowFirstChunk'
  | 'LatencyAnomaly'
  | 'RateLimitLow'
  | 'TokenLoop'
  | 'TokenAnomaly'
  | 'CostSpike'
  | 'CostDrift'
  | 'DailyBudget'
  | 'MonthlyBudget'
  | 'Hallucination'
  | 'HallucinationsPileUp'
  | 'ModelDrift'
  | 'GuardrailJump'
  | 'GuardrailSilent'
  | 'CollectorDropsData'
  | 'SenderDropsData'
  | 'SamplerEvictsTraces'
  | 'QueueNearlyFull'
  | 'CollectorDown';

export interface Runbook {
  language: 'sh' | 'sql' | 'promql';
  command: string;
  advice: string;
}

export const DEFAULT_CLICKHOUSE_URL = 'http://default:spanglass@localhost:8123';

const createRunbookFactory =
  (language: Runbook['language']) =>
  (command: string, advice: string): Runbook => ({ language, command, advice });
const [createShellRunbook, createSqlRunbook, createPromqlRunbook] = [
  createRunbookFactory('sh'),
  createRunbookFactory('sql'),
  createRunbookFactory('promql'),
];
const createCliRunbook = (cliArguments: string, advice: string): Runbook =>
  createShellRunbook(
    `npx spanglass ${cliArguments} --clickhouse ${DEFAULT_CLICKHOUSE_URL}`,
    advice,
  );
const buildRecentRowsSql = (view: string, interval: string): string =>
  `FROM spanglass.${view}_between(since = now() - INTERVAL ${interval}, until = now())`;

const SLOW_RUNS = createSqlRunbook(
  `SELECT run_id, agent, duration_ms, model_ms, tool_ms, own_ms, model_calls\n${buildRecentRowsSql('runs', '1 HOUR')}\nORDER BY duration_ms DESC LIMIT 20`,
  'Compare model, tool and own time, then run `spanglass show RUN_ID` to find the slow step. Many model calls indicate a loop. A few long calls indicate long responses or retries. Set a timeout on slow tools, and a `durationMs` limit on runs.',
);
const HIGH_SCORES = createSqlRunbook(
  `SELECT run_id, agent, agent_version, evaluation, score\n${buildRecentRowsSql('evaluations', '1 DAY')}\nWHERE source IN ('check', 'model') ORDER BY score DESC LIMIT 20`,
  'Inspect several runs with `spanglass show RUN_ID`, because the grounding check also flags loose paraphrases. If the answers are incorrect, check for an earlier empty retrieval or failed tool call, and for a common version or model.',
);
const DECISIONS = `SELECT toStartOfHour(started_at) AS hour, guardrail, policy_version, guardrail_decision, count()\n${buildRecentRowsSql('run_spans', '1 DAY')}\nWHERE kind = 'guardrail' GROUP BY ALL ORDER BY hour DESC`;

export const RUNBOOKS: Record<AlertName, Runbook> = {
  RunFailures: createCliRunbook(
    'triage --since 1h',
    'The output lists failure causes by run count, with example runs for `spanglass show`. Fix the tool or model in the first cause. If the failures started with a release, roll it back.',
  ),
  ModelCallErrors: createSqlRunbook(
    `SELECT request_model, http_status, error_type, error_code, count() AS calls, any(run_id)\n${buildRecentRowsSql('model_calls', '1 HOUR')}\nWHERE failed GROUP BY ALL ORDER BY calls DESC`,
    "For 429, lower the concurrency or raise the quota. For 5xx or timeouts, check the provider's status and switch models. 401 and 403 indicate an API key problem. 400 indicates an invalid request, often one that is too long. A call that succeeded after an SDK retry is not counted.",
  ),
  ToolFailures: createCliRunbook(
    'report --since 1h --by tool',
    'Timeouts indicate a problem in the service that the tool calls. Invalid arguments indicate a changed prompt or schema. Each attempt is counted, so the runs may still succeed. Check with `spanglass triage`.',
  ),
  RunLatencyP95: SLOW_RUNS,
  RunLatencyP99: SLOW_RUNS,
  SlowFirstChunk: createSqlRunbook(
    `SELECT run_id, model, first_chunk_ms, attempts, input_tokens, cache_read_tokens\n${buildRecentRowsSql('model_calls', '1 HOUR')}\nWHERE first_chunk_ms > 0 ORDER BY first_chunk_ms DESC LIMIT 20`,
    'Multiple attempts indicate retry backoff. Large inputs with few cache reads indicate that the prompt has grown or its prefix has changed. Otherwise the provider is slow: switch models or regions.',
  ),
  LatencyAnomaly: createSqlRunbook(
    `SELECT toStartOfHour(started_at) AS hour, agent, agent_version, count() AS runs,\n  quantile(0.95)(duration_ms), avg(model_ms), avg(tool_ms), avg(model_calls)\n${buildRecentRowsSql('runs', '26 HOUR')}\nGROUP BY ALL ORDER BY hour DESC`,
    'Compare this hour with the same hour yesterday. Check for a new version, more model calls or more tool time.',
  ),
  RateLimitLow: createSqlRunbook(
    `SELECT service, agent, request_model, count() AS calls, sum(input_tokens + output_tokens) AS tokens\n${buildRecentRowsSql('model_calls', '15 MINUTE')}\nGROUP BY ALL ORDER BY tokens DESC`,
    'Throttle or defer the largest consumer, or request more quota. With `onQuotaLow()`, the application can queue calls or switch models automatically.',
  ),
  TokenLoop: createSqlRunbook(
    `SELECT run_id, agent, outcome, model_calls,\n  input_tokens - ifNull(cache_read_tokens, 0) + output_tokens AS uncached_tokens\n${buildRecentRowsSql('runs', '1 DAY')}\nWHERE last_seen_at > now() - INTERVAL 1 HOUR ORDER BY uncached_tokens DESC LIMIT 20`,
    'A run whose outcome is `running` is still consuming tokens. `spanglass show RUN_ID` shows the repeated steps. Set the `tokens` and `repeatedToolCalls` limits on that agent to stop future loops.',
  ),
  TokenAnomaly: createSqlRunbook(
    `SELECT toStartOfHour(started_at) AS hour, agent, agent_version,\n  avg(model_calls), avg(input_tokens), avg(output_tokens)\n${buildRecentRowsSql('runs', '1 DAY')}\nGROUP BY ALL ORDER BY hour DESC`,
    'More calls per run indicate a loop. More input tokens per call indicate a longer prompt, history or tool result. More output tokens often follow a model change.',
  ),
  CostSpike: createCliRunbook(
    'report --since 1h --by model,feature,user',
    'If one user accounts for the increase, throttle that user. If one feature or model does, check for a release, a batch job or a loop. A `costUsd` limit caps each run.',
  ),
  CostDrift: createSqlRunbook(
    `SELECT toDate(started_at) AS day, agent, agent_version, avg(cost_usd), sum(unpriced_calls),\n  avg(input_tokens), avg(cache_read_tokens), avg(output_tokens)\n${buildRecentRowsSql('runs', '14 DAY')}\nGROUP BY ALL ORDER BY day DESC`,
    'Find the day on which the cost per run increased. If token usage was unchanged, check for a model or price change, fewer cache reads, or previously unpriced calls that now have a price.',
  ),
  DailyBudget: createCliRunbook(
    'report --since 24h --by feature,model,user',
    'Determine whether traffic or the cost per run increased. Totals exclude unpriced calls, so the actual cost is higher if there are any.',
  ),
  MonthlyBudget: createCliRunbook(
    'report --since 7d --by feature,model',
    'The forecast extrapolates these seven days to the end of the month. Move the largest feature to a cheaper model or cache its prompt, or raise the budget in `deploy/alerts.yml`.',
  ),
  Hallucination: HIGH_SCORES,
  HallucinationsPileUp: HIGH_SCORES,
  ModelDrift: createCliRunbook(
    'report --since 24h --by model',
    "Compare the two models' errors, latency and tokens. To pin the previous behavior, request the dated model name instead of its alias.",
  ),
  GuardrailJump: createSqlRunbook(
    DECISIONS,
    'If the increase started with a policy version, the policy may be blocking valid requests. Otherwise open the intercepted runs on the Quality dashboard, and check whether they belong to one user.',
  ),
  GuardrailSilent: createSqlRunbook(
    DECISIONS,
    'Assume that the guardrail is not running until you confirm otherwise. The last release may have removed or renamed it, or it may throw or return no verdict. Such spans have no decision. After an intentional removal, the alert resolves within a day.',
  ),
  CollectorDropsData: createPromqlRunbook(
    'sum by (exporter, fate, item) (sum_over_time(spanglass:collector_items:added[1h]))',
    '`send_failed` means that the backend rejected a batch. The reason is in `docker compose logs collector`. `enqueue_failed` means that the queue is full: restore the backend. `not_counted` means that metric points exceeded `COLLECTOR_MAX_SERIES`, or were out of order because two processes share a `service.instance.id`.',
  ),
  SenderDropsData: createShellRunbook(
    'npx spanglass doctor',
    "Run the command in the service's working directory, with its environment variables. The service produced telemetry faster than it could export it. On the Pipeline dashboard, check that the Collector is up and is not refusing data.",
  ),
  SamplerEvictsTraces: createPromqlRunbook(
    'otelcol_processor_tail_sampling_sampling_traces_on_memory',
    'The number of pending traces exceeds `SPANGLASS_SAMPLE_TRACES`. Increase it, or reduce `SPANGLASS_SAMPLE_WAIT`. Metadata and totals are complete, but a run that fails late loses its earlier spans in Phoenix and Tempo.',
  ),
  QueueNearlyFull: createPromqlRunbook(
    QUEUE_UTILIZATION,
    'The backend named in the alert is down or too slow. The error is in `docker compose logs --since 15m collector`. The queue is on disk, and drains when the backend recovers. To delay data loss, increase `COLLECTOR_QUEUE_BYTES`.',
  ),
  CollectorDown: createPromqlRunbook(
    'up{job="collector"}',
    'The query shows which Collector is unreachable, and since when. In `docker compose logs --tail 50 collector`, check for an invalid setting, a full disk or an out-of-memory kill. During the outage, services buffer a limited amount of telemetry in memory.',
  ),
};

export const RUNBOOKS_UID = 'spanglass-runbooks';

/** Returns the panel id of alert `name` on the Runbooks dashboard. */
export const getRunbookPanelId = (name: string): number => Object.keys(RUNBOOKS).indexOf(name) + 1;

export const formatRunbook = ({ language, command, advice }: Runbook): string =>
  `\`\`\`${language}\n${command}\n\`\`\`\n\n${advice}\n`;

export function formatRunbooksPage(): string {
  return [
    '# Runbooks\n',
    '<!-- Generated from dev-packages/codegen/monitoring/alerts/runbooks.ts by `npm run generate`. -->\n',
    "There is one runbook for each [alert](monitoring.md). Run SQL and PromQL in Grafana's Explore page, on the ClickHouse and Prometheus data sources. Commands use the default address and password of the [pipeline](deployment.md).\n",
    ...Object.entries(RUNBOOKS).map(([name, runbook]) => `## ${name}\n\n${formatRunbook(runbook)}`),
  ].join('\n');
}
