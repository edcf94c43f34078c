// Computes the report in one pass: aggregates spans into runs, expands each run into one entry per
// group, and aggregates the entries.
import { buildRootValueSql, EMPTY_LOW_CARDINALITY, buildRunsSql } from '../schema/runs-sql.ts';
import { buildSelectList } from '../schema/sql-text.ts';
import type { QueryPlan } from './plan-query.ts';

/** Arrays with one element per model or tool call of a run. A negative value means unknown. */
const CALL_ARRAYS = {
  call_ends: 'end_ns',
  call_lengths: 'end_ns - start_ns',
  call_names: 'call_name',
  call_is_model: `step = 'model'`,
  call_failed: `if(step = 'model', step_failed, step_status != 'completed')`,
  call_identities: 'identity',
  call_inputs: 'ifNull(toInt64(own_input_tokens), -1)',
  call_outputs: 'ifNull(toInt64(own_output_tokens), -1)',
  call_costs: 'ifNull(cost, -1)',
  call_unpriced: 'lacks_price',
  call_without_usage: 'lacks_usage',
  call_chunks: 'ifNull(chunk_ms, -1)',
};

const PARTS: Record<string, [string, string]> = {
  is_call: [
    `counted OR kind = 'tool' AND tool_status IN ('completed', 'failed', 'timed_out')`,
    'false',
  ],
  call_name: [
    `multiIf(NOT counted, tool, response_model != '', response_model, request_model)`,
    `''`,
  ],
  chunk_ms: ['first_chunk_ms', 'NULL'],
  decision: ['guardrail_decision', EMPTY_LOW_CARDINALITY],
  // Equal for calls with the same tool and arguments. Without an arguments hash, 1 marks a retry.
  identity: [
    `multiIf(arguments_hash != '', cityHash64(tool, arguments_hash), ifNull(tool_attempt, 1) > 1, 1, 0)`,
    'toUInt64(0)',
  ],
};

const COLUMNS = {
  ...Object.fromEntries(
    Object.entries(CALL_ARRAYS).map(([name, sql]) => [name, `groupArrayIf(${sql}, is_call)`]),
  ),
  decisions: `countIf(decision != '')`,
  interceptions: `countIf(decision IN ('blocked', 'quarantined'))`,
};

const REPORTED_DURATIONS = {
  model_ms: buildRootValueSql('run_model_ms'),
  tool_ms: buildRootValueSql('run_tool_ms'),
};

const buildSortByEndSql = (calls: string): string =>
  `arraySort((_, end, index) -> (end, index), ${calls}, call_ends, arrayEnumerate(call_ends))`;

// No lambda may capture an array: ClickHouse copies it for each element, which is quadratic.
const PER_RUN_COLUMNS = {
  call_order: buildSortByEndSql('arrayEnumerate(call_ends)'),
  ordered: buildSortByEndSql('call_identities'),
  is_repeat:
    'arrayMap((id, nth) -> id = 1 OR id > 1 AND nth > 1, ordered, arrayEnumerateUniq(ordered))',
  leads_to_repeat: 'arraySort((flag, index) -> index, arrayShiftLeft(is_repeat, 1), call_order)',
  call_tokens:
    'arrayMap((input, output) -> greatest(input, 0) + greatest(output, 0), call_inputs, call_outputs)',
  call_repeated:
    'arrayMap((tokens, error, leads) -> if(error OR leads, tokens, 0), call_tokens, call_failed, leads_to_repeat)',
  call_errors: 'arrayMap((error, is_model) -> error AND is_model, call_failed, call_is_model)',
};

/** The groupings that apply to an entire run, each with the SQL expression for the group name. */
const RUN_GROUPS = {
  total: `''`,
  agent: 'agent',
  feature: 'feature',
  version: 'agent_version',
  user: 'user_id',
  time: 'toString(intDiv(toUnixTimestamp64Milli(started_at), {intervalMs:Int64}) * {intervalMs:Int64})',
};

/** The `grouping` column is an index into this list. */
export const GROUPS: string[] = [...Object.keys(RUN_GROUPS), 'tool', 'model'];

const RUN_GROUP_COUNT = Object.keys(RUN_GROUPS).length;
const buildEntriesSql = (runValue: string, callValues: string): string =>
  `arrayConcat(arrayWithConstant(${RUN_GROUP_COUNT}, ${runValue}), ${callValues})`;
const buildSummedEntriesSql = (calls: string): string =>
  buildEntriesSql(`arraySum(${calls})`, calls);

const ENTRY_COLUMNS = {
  grouping: `arrayConcat(range(${RUN_GROUP_COUNT}), arrayMap(is_model -> toUInt8(${RUN_GROUP_COUNT} + is_model), call_is_model))`,
  name: `arrayConcat([${Object.values(RUN_GROUPS).join(', ')}], call_names)`,
  nth: buildEntriesSql('1', 'arrayEnumerateUniq(call_names, call_is_model)'),
  models: buildSummedEntriesSql('call_is_model'),
  errors: buildSummedEntriesSql('call_errors'),
  calls: buildEntriesSql('length(call_ends)', 'arrayMap(_ -> 1, call_ends)'),
  failures: buildSummedEntriesSql('call_failed'),
  input: buildEntriesSql('ifNull(toInt64(input_tokens), -1)', 'call_inputs'),
  output: buildEntriesSql('ifNull(toInt64(output_tokens), -1)', 'call_outputs'),
  repeated: buildSummedEntriesSql('call_repeated'),
  cost: buildEntriesSql('ifNull(cost_usd, -1)', 'call_costs'),
  unpriced: buildSummedEntriesSql('call_unpriced'),
  unreported: buildSummedEntriesSql('call_without_usage'),
  call_ns: buildEntriesSql('-1', 'call_lengths'),
  chunks: buildEntriesSql(
    'arrayFilter(ms -> ms >= 0, call_chunks)',
    'arrayMap(ms -> arrayWithConstant(ms >= 0, ms), call_chunks)',
  ),
};

const buildQuantilesSql = (combinators: string): string =>
  `quantilesExactInclusive${combinators}(0.5, 0.95, 0.99)`;
// Excludes runs that have not ended: they have no duration, and so no latency breakdown.
const buildLatencySql = (column: string): string =>
  `${buildQuantilesSql('If')}(assumeNotNull(${column}), nth = 1 AND duration_ms IS NOT NULL)`;

const AGGREGATES = {
  grouping: 'grouping',
  name: 'name',
  runs: 'countIf(nth = 1)',
  failedRuns: 'countIf(nth = 1 AND failed)',
  partialRuns: 'countIf(nth = 1 AND partial)',
  firstAt: 'min(started_at)',
  lastAt: 'max(started_at)',
  totalMs: buildLatencySql('duration_ms'),
  modelMs: buildLatencySql('model_ms'),
  toolMs: buildLatencySql('tool_ms'),
  ownMs: buildLatencySql('own_ms'),
  callMs: `${buildQuantilesSql('If')}(call_ns / 1e6, call_ns >= 0)`,
  firstChunkMs: `${buildQuantilesSql('Array')}(chunks)`,
  modelCalls: 'sum(models)',
  modelErrors: 'sum(errors)',
  inputTokens: 'sumOrNullIf(input, input >= 0)',
  outputTokens: 'sumOrNullIf(output, output >= 0)',
  callsWithoutUsage: 'sum(unreported)',
  failedTokens: 'sumIf(greatest(input, 0) + greatest(output, 0), failed)',
  repeatedTokens: 'sumIf(repeated, NOT failed)',
  costUsd: 'sumOrNullIf(cost, cost >= 0)',
  unpricedCalls: 'sum(unpriced)',
  toolCalls: 'toInt64(sum(calls)) - modelCalls',
  toolFailures: 'toInt64(sum(failures)) - modelErrors',
  guardrailDecisions: 'sumIf(decisions, nth = 1)',
  guardrailInterceptions: 'sumIf(interceptions, nth = 1)',
};

export function buildReportSql(
  { scope, where, selfContained }: QueryPlan,
  rowsPerGroup: number,
): string {
  const columns = { ...COLUMNS, ...(selfContained && REPORTED_DURATIONS) };
  const runs = buildRunsSql(scope, { parts: PARTS, columns, selfContained });
  return `SELECT *, count() OVER (PARTITION BY grouping) AS siblings FROM (
  SELECT ${buildSelectList(AGGREGATES)}
  FROM (SELECT *, ${buildSelectList(PER_RUN_COLUMNS)} FROM (${runs}) WHERE ${where})
  ARRAY JOIN ${buildSelectList(ENTRY_COLUMNS)}
  GROUP BY grouping, name
) ORDER BY grouping, ifNull(inputTokens, 0) + ifNull(outputTokens, 0) DESC, toolCalls DESC, runs DESC, name
LIMIT ${rowsPerGroup} BY grouping`;
}
