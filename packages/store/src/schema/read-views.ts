// The views for users and dashboards. Each deduplicates spans that were delivered more than once.
import { EventName } from '@spanglass/semconv';
import { buildEvaluationsSql } from './evaluations-sql.ts';
import { type Layout, buildOnClusterSql } from './layout.ts';
import { buildRunSpansSql } from './run-spans-sql.ts';
import { buildRunsSql } from './runs-sql.ts';
import { DATABASE, quoteString } from './sql-text.ts';

const CALL_COLUMNS = `timestamp AS started_at, duration_ns / 1e6 AS duration_ms, run_id, trace_id, span_id,
  parent_span_id, service, agent, agent_version, user_id, conversation_id, task_id, feature,
  CAST(status = 'Error', 'Bool') AS failed, error_type, error_code, error_template, http_status`;

const buildModelCallsSql = (scope: string): string => `SELECT ${CALL_COLUMNS},
  operation, provider, request_model, response_model,
  if(response_model != '', response_model, request_model) AS model, finish_reasons, incomplete, attempts,
  first_chunk_ms, input_tokens, output_tokens, cache_read_tokens, cache_write_tokens, reasoning_tokens,
  without_usage, cost_usd, cost_source, unpriced, system_hash, tools_hash, attributes
FROM (${buildRunSpansSql(scope)}) WHERE counted`;

const buildToolCallsSql = (scope: string): string => `SELECT ${CALL_COLUMNS},
  tool, tool_status, tool_attempt, side_effect, arguments_valid, arguments_match, arguments_hash,
  argument_hashes, result_size, result_shape, result_empty, attributes
FROM (${buildRunSpansSql(scope)}) WHERE kind = 'tool'`;

const AUDIT_COLUMNS = `timestamp AS started_at, run_id, trace_id, span_id, service, agent, user_id, tool,
  audit_actor AS actor, audit_action AS action, audit_resource AS resource, tool_status, error_type`;

// The span and the log record have the same audit fields, and either may be missing.
const buildAuditSql = (scope: string): string => `SELECT * EXCEPT preference FROM (
  SELECT ${AUDIT_COLUMNS}, 0 AS preference FROM ${DATABASE}.spans
  WHERE (${scope}) AND side_effect AND tool_status NOT IN ('requested', 'skipped', 'pending')
  UNION ALL
  SELECT ${AUDIT_COLUMNS}, 1 AS preference FROM ${DATABASE}.records
  WHERE (${scope}) AND name = ${quoteString(EventName.audit)}
) ORDER BY preference LIMIT 1 BY trace_id, span_id, if(span_id = '', toUnixTimestamp64Nano(started_at), 0)`;

const SINCE = `{since:DateTime64(3, 'UTC')}`;
const UNTIL = `{until:DateTime64(3, 'UTC')}`;

/**
 * Matches the rows of runs that overlap `since` to `until`, assuming that a run lasts at most a
 * day.
 */
export function buildTimeScopeSql(since: string | undefined, until: string | undefined): string {
  const lowerBound = since ? `timestamp >= ${since} - INTERVAL 1 DAY` : 'true';
  return until ? `${lowerBound} AND timestamp < ${until} + INTERVAL 1 DAY` : lowerBound;
}

const VIEWS: Record<string, (scope: string) => string> = {
  run_spans: (scope) => `SELECT *, timestamp AS started_at FROM (${buildRunSpansSql(scope)})`,
  runs: buildRunsSql,
  model_calls: buildModelCallsSql,
  tool_calls: buildToolCallsSql,
  audit_records: buildAuditSql,
  evaluations: buildEvaluationsSql,
};

/**
 * Creates each view twice: unfiltered, and as `<name>_between(since, until)`, which prunes
 * partitions.
 */
export function buildReadViewsSql(layout: Layout): string[] {
  const buildViewSql = (name: string, select: string): string =>
    `CREATE OR REPLACE VIEW ${DATABASE}.${name}${buildOnClusterSql(layout)} AS ${select}`;
  return Object.entries(VIEWS).flatMap(([name, sql]) => [
    buildViewSql(name, sql('true')),
    buildViewSql(
      `${name}_between`,
      `SELECT * FROM (${sql(buildTimeScopeSql(SINCE, UNTIL))})\nWHERE started_at >= ${SINCE} AND started_at < ${UNTIL}`,
    ),
  ]);
}
