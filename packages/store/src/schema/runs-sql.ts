import { EventName, FAILED_OUTCOMES } from '@spanglass/semconv';
import { MISSING_SPANS, SPAN_COUNT_PARTS } from './missing-spans-sql.ts';
import { buildRunSpansSql } from './run-spans-sql.ts';
import { buildSettingValueSql } from './settings.ts';
import { DATABASE, quoteString, quoteArray, buildSelectList } from './sql-text.ts';

const IDENTITY_COLUMNS = [
  'agent',
  'agent_version',
  'user_id',
  'conversation_id',
  'task_id',
  'feature',
];
const ERROR_COLUMNS = ['error_type', 'error_code', 'error_template', 'http_status'];
const TOKEN_COLUMNS = ['input', 'output', 'cache_read', 'cache_write', 'reasoning'].map(
  (kind) => `${kind}_tokens`,
);
const SHARED_COLUMNS = [
  'run_id, trace_id, span_id, service, input_hash, answer_size, answer_empty',
  'run_duration_ms, run_model_ms, run_tool_ms, run_tools',
  ...IDENTITY_COLUMNS,
  ...ERROR_COLUMNS,
].join(', ');

const START_NS = 'toUnixTimestamp64Nano(timestamp)';
const RECORDED_DURATION = 'toInt64(ifNull(run_duration_ms, 0) * 1e6)';

/**
 * Builds a sort key from authority, time in microseconds and a hash. One integer compares seven
 * times as fast as a tuple.
 */
const buildRankSql = (nanoseconds: string): string =>
  `bitShiftLeft(toUInt64(authority), 62) + bitShiftRight(bitShiftLeft(toUInt64(${nanoseconds}), 1), 11) * 512 + cityHash64(span_id) % 512`;

/**
 * The empty value for records. A plain '' would convert the union's LowCardinality column to
 * String.
 */
export const EMPTY_LOW_CARDINALITY = `toLowCardinality('')`;

const STEPS = ['other', 'agent', 'model', 'tool', 'retrieval', 'memory', 'guardrail'];
// Most aggregates filter on the step kind, and an enum compares faster than a string.
const asStep = (kind: string): string =>
  `CAST(${kind}, ${quoteString(`Enum8(${STEPS.map(quoteString).join(', ')})`)})`;

type Parts = Record<string, [span: string, record: string]>;

/**
 * The per-row inputs of the run aggregates, for spans and for log records. `authority` is a row's
 * precedence for run-level values: root span 3, finished record 2, started record 1, other span 0.
 */
const BASE_PARTS: Parts = {
  authority: ['if(run_root, 3, 0)', `if(name = ${quoteString(EventName.runFinished)}, 2, 1)`],
  start_ns: [START_NS, `${START_NS} - ${RECORDED_DURATION}`],
  end_ns: [`${START_NS} + toInt64(duration_ns)`, START_NS],
  latest: [buildRankSql('end_ns'), buildRankSql('end_ns')],
  earliest: [buildRankSql('bitNot(start_ns)'), buildRankSql('bitNot(start_ns)')],
  verdict: [
    `multiIf(run_outcome != '', run_outcome, status != 'Error', 'ok', error_type LIKE '%AbortError', 'cancelled', 'failed')`,
    'run_outcome',
  ],
  step: [
    `if(kind = 'model' AND NOT counted, ${asStep(`'other'`)}, ${asStep('kind')})`,
    asStep(`'other'`),
  ],
  step_failed: [`status = 'Error'`, 'false'],
  step_status: ['tool_status', EMPTY_LOW_CARDINALITY],
  model: [`if(counted, if(response_model != '', response_model, request_model), '')`, `''`],
  requested: [`if(counted, request_model, '')`, `''`],
  lacks_price: ['counted AND unpriced', 'false'],
  lacks_usage: ['without_usage', 'false'],
  ...SPAN_COUNT_PARTS,
  cost: ['if(counted, cost_usd, NULL)', 'NULL'],
  ...Object.fromEntries(
    TOKEN_COLUMNS.map((name) => [`own_${name}`, [`if(counted, ${name}, NULL)`, 'NULL']]),
  ),
};

const buildPartsSql = (parts: Parts, side: 0 | 1): string =>
  buildSelectList(
    Object.fromEntries(Object.entries(parts).map(([name, sql]) => [name, sql[side]])),
  );

const RANK = 'latest';
export const buildRootValueSql = (name: string): string =>
  `argMaxIf(part.${name}, ${RANK}, authority >= 2)`;
const buildFirstNonEmptySql = (name: string): string =>
  `argMaxIf(part.${name}, earliest, part.${name} != '')`;
const buildActiveTimeSql = (steps: string[]): string =>
  `intervalLengthSumIf(start_ns, end_ns, step IN ${quoteArray(steps)}) / 1e6`;
const buildDistinctValuesSql = (name: string): string =>
  `arraySort(groupUniqArrayIf(${name}, ${name} != ''))`;
const mapColumns = (names: string[], sql: (name: string) => string): Record<string, string> =>
  Object.fromEntries(names.map((name) => [name, sql(name)]));

// Calls outside any run use their trace id as run id, and the outcome of the last call.
const HAS_ENDED = '(max(authority) >= 2 OR run_id = trace_id)';
const IS_IDLE = `max(end_ns) < (toInt64(now()) - ${buildSettingValueSql('unfinishedMinutes')} * 60) * 1000000000`;

const RUN_COLUMNS: Record<string, string> = {
  run_id: 'part.run_id',
  trace_id: buildFirstNonEmptySql('trace_id'),
  trace_ids: buildDistinctValuesSql('part.trace_id'),
  root_span_id: `argMaxIf(span_id, ${RANK}, authority > 0)`,
  // Record timestamps are less precise, so they give the start time only if the root span is
  // missing.
  started_at: `fromUnixTimestamp64Nano(if(max(authority) = 3, minIf(start_ns, authority = 3), min(start_ns)), 'UTC')`,
  last_seen_at: `fromUnixTimestamp64Nano(max(end_ns), 'UTC')`,
  outcome: `multiIf(${HAS_ENDED}, argMax(verdict, ${RANK}), ${IS_IDLE}, 'unfinished', 'running')`,
  failed: `CAST(outcome IN ${quoteArray(FAILED_OUTCOMES)}, 'Bool')`,
  ...mapColumns(['service', ...IDENTITY_COLUMNS, 'input_hash'], buildFirstNonEmptySql),
  duration_ms: `if(outcome IN ('unfinished', 'running'), NULL, coalesce(${buildRootValueSql('run_duration_ms')},
    if(max(authority) = 3, argMax(end_ns - start_ns, ${RANK}), max(end_ns) - min(start_ns)) / 1e6))`,
  model_ms: `coalesce(${buildRootValueSql('run_model_ms')}, ${buildActiveTimeSql(['model'])})`,
  tool_ms: `coalesce(${buildRootValueSql('run_tool_ms')}, round(${buildActiveTimeSql(['model', 'tool', 'retrieval', 'memory'])} - ${buildActiveTimeSql(['model'])}, 6))`,
  own_ms: 'if(duration_ms IS NULL, NULL, greatest(round(duration_ms - model_ms - tool_ms, 6), 0))',
  models: buildDistinctValuesSql('model'),
  requested_models: buildDistinctValuesSql('requested'),
  model_calls: `countIf(step = 'model')`,
  model_errors: `countIf(step = 'model' AND step_failed)`,
  tool_calls: `countIf(step = 'tool' AND step_status IN ('completed', 'failed', 'timed_out'))`,
  tool_failures: `countIf(step = 'tool' AND step_status IN ('failed', 'timed_out'))`,
  tools: `JSONExtract(${buildRootValueSql('run_tools')}, 'Array(Tuple(name String, status String, count UInt32))')`,
  ...mapColumns(TOKEN_COLUMNS, (name) => `sum(own_${name})`),
  calls_without_usage: 'countIf(lacks_usage)',
  cost_usd: 'sum(cost)',
  unpriced_calls: 'countIf(lacks_price)',
  missing_spans: MISSING_SPANS,
  partial: `CAST(ifNull(missing_spans, 0) > 0, 'Bool')`,
  ...mapColumns(['answer_size', 'answer_empty'], buildRootValueSql),
  ...mapColumns(ERROR_COLUMNS, (name) => {
    const emptyValue = name === 'http_status' ? 'NULL' : `''`;
    // argMax() skips NULL, and would return the HTTP status of an earlier call.
    const lastValue =
      name === 'http_status'
        ? `nullIf(argMax(ifNull(part.${name}, 0), ${RANK}), 0)`
        : `argMax(part.${name}, ${RANK})`;
    return `if(${HAS_ENDED}, ${lastValue}, ${emptyValue})`;
  }),
};

/** Additional per-row inputs (`parts`) and aggregates over them (`columns`) for `buildRunsSql`. */
export interface RunExtensions {
  parts: Parts;
  columns: Record<string, string>;
  /** Passed to `buildRunSpansSql`. */
  selfContained?: boolean;
}

/** Selects one row per run. `scope` is a condition on `timestamp` and `trace_id`. */
export function buildRunsSql(scope: string, extensions?: RunExtensions): string {
  const parts = { ...BASE_PARTS, ...extensions?.parts };
  return `SELECT
  ${buildSelectList({ ...RUN_COLUMNS, ...extensions?.columns })}
FROM (
SELECT ${SHARED_COLUMNS},
  ${buildPartsSql(parts, 0)}
FROM (${buildRunSpansSql(scope, { ownSpans: true, selfContained: extensions?.selfContained })})
UNION ALL
SELECT ${SHARED_COLUMNS},
  ${buildPartsSql(parts, 1)}
FROM ${DATABASE}.records
WHERE (${scope}) AND run_id != '' AND name IN ${quoteArray([EventName.runStarted, EventName.runFinished])}
) AS part
GROUP BY part.run_id`;
}
