import { Attr, EventName } from '@spanglass/semconv';
import { DATABASE, quoteString } from './sql-text.ts';

const buildAttributeSql = (name: string): string => `attributes[${quoteString(name)}]`;

/**
 * Selects feedback, check results and review marks. Only the latest mark of a target is included.
 */
export function buildEvaluationsSql(scope: string): string {
  return `SELECT timestamp AS started_at, run_id, trace_id, span_id, service, agent, agent_version, feature, tool,
  ${buildAttributeSql(Attr.evaluationName)} AS evaluation, ${buildAttributeSql(Attr.evaluationSource)} AS source,
  ifNotFinite(toFloat64OrNull(${buildAttributeSql(Attr.evaluationScore)}), NULL) AS score,
  ${buildAttributeSql(Attr.evaluationLabel)} AS label, error_type, fingerprint
FROM ${DATABASE}.records WHERE (${scope}) AND name = ${quoteString(EventName.evaluation)}
ORDER BY timestamp DESC, fingerprint
LIMIT 1 BY run_id, trace_id, span_id, evaluation, if(source = 'review', 0, cityHash64(timestamp, fingerprint))`;
}
