import { SCOPE_NAME } from '@spanglass/core';
import { DATABASE, quoteString } from './sql-text.ts';
import { IS_RESPONSE_LOOKUP } from './typed-columns.ts';

/** Bounds the recursion if parent ids form a cycle. */
const MAX_DEPTH = 100;

/** The columns that a span without a run id inherits from its nearest ancestor that has a value. */
const INHERITED_COLUMNS = [
  'agent',
  'agent_version',
  'user_id',
  'conversation_id',
  'task_id',
  'feature',
];

const mapInheritedColumns = (buildColumnSql: (name: string) => string): string =>
  INHERITED_COLUMNS.map(buildColumnSql).join(', ');

/**
 * Traverses the ancestors of each span without a run id, up to the trace root or a span that has
 * one. Resolving this at query time allows spans to arrive in any order. Also detects a call that
 * two instrumentations recorded as nested model spans: the Spanglass span counts, or else the inner
 * span.
 */
function buildLineageSql(scope: string, startCondition: string): string {
  const spans = `${DATABASE}.spans WHERE (${scope})`;
  const node = `trace_id, span_id, parent_span_id, kind, native, run_id, ${INHERITED_COLUMNS.join(', ')}`;
  return `WITH RECURSIVE ancestry AS (
  SELECT ${node}, span_id AS origin, native AS origin_native, toUInt32(0) AS depth,
    kind = 'model' AS within_call, '' AS repeat
  FROM (
    SELECT ${node} FROM ${spans} AND ((${startCondition}) OR (kind = 'model' AND trace_id GLOBAL IN (
      SELECT trace_id FROM ${spans} AND kind = 'model' AND NOT native)))
  )
  UNION ALL
  SELECT parent.*, child.origin, child.origin_native, toUInt32(child.depth + 1),
    child.within_call AND parent.kind IN ('other', 'model'),
    multiIf(NOT child.within_call OR parent.kind != 'model', '', NOT parent.native, parent.span_id, NOT child.origin_native, child.origin, '')
  FROM (SELECT ${node} FROM ${spans}) AS parent
  JOIN (
    SELECT DISTINCT trace_id, parent_span_id, origin, origin_native, depth, within_call FROM ancestry
    WHERE parent_span_id != '' AND depth < ${MAX_DEPTH} AND (run_id = '' OR within_call)
  ) AS child ON parent.trace_id = child.trace_id AND parent.span_id = child.parent_span_id
)
SELECT trace_id AS lineage_trace, subject AS lineage_span,
  argMinIf(run_id, depth, is_ancestor AND run_id != '') AS ancestor_run_id,
  argMaxIf(span_id, depth, is_ancestor AND kind = 'agent') AS top_agent,
  max(subject = repeat) AS is_repeat,
  ${mapInheritedColumns((name) => `argMinIf(toString(${name}), depth, is_ancestor AND ${name} != '') AS ancestor_${name}`)}
FROM ancestry
ARRAY JOIN if(repeat IN ('', origin), [origin], [origin, repeat]) AS subject,
  if(repeat IN ('', origin), [true], [true, false]) AS is_ancestor
GROUP BY trace_id, subject`;
}

/** Matches the spans whose run can be resolved only by `buildLineageSql`. */
export const NEEDS_LINEAGE: string = `(run_id = '' AND kind != 'other' OR kind = 'model' AND NOT native)`;

/** Whether the Spanglass tracer created the span. */
export const IS_SPANGLASS_SPAN: string = `(scope = ${quoteString(SCOPE_NAME)})`;

/**
 * Whether a call's usage is missing or incomplete. A rejected request (HTTP 400+) used no tokens.
 */
const WITHOUT_USAGE = `CAST(counted AND if(input_tokens IS NULL,
    NOT (status = 'Error' AND ifNull(http_status, 0) >= 400),
    output_tokens IS NULL AND operation NOT IN ('embeddings', 'rerank')), 'Bool') AS without_usage`;

interface RunSpansOptions {
  everySpan?: boolean;
  /** Also selects Spanglass spans that are not GenAI spans, such as graph nodes. */
  ownSpans?: boolean;
  /**
   * Set if no span in scope matches `NEEDS_LINEAGE`. Skips the lineage query, which is half the
   * cost.
   */
  selfContained?: boolean | undefined;
}

/**
 * Selects deduplicated spans with their run ids. `scope` is a condition on `timestamp` and
 * `trace_id`. Non-GenAI spans are excluded unless `everySpan` is set.
 */
export function buildRunSpansSql(
  scope: string,
  { everySpan, ownSpans, selfContained }: RunSpansOptions = {},
): string {
  const kindCondition = everySpan ? 'true' : `kind != 'other'`;
  const spanCondition = ownSpans
    ? `(${kindCondition} OR ${IS_SPANGLASS_SPAN} AND run_id != '')`
    : kindCondition;
  const spans = `SELECT * FROM ${DATABASE}.spans FINAL WHERE (${scope}) AND ${spanCondition}`;
  const isCall = `span.kind = 'model' AND NOT ${IS_RESPONSE_LOOKUP}`;
  if (selfContained)
    return `SELECT *, CAST(${isCall}, 'Bool') AS counted, ${WITHOUT_USAGE} FROM (${spans}) AS span WHERE run_id != ''`;
  return `SELECT span.* EXCEPT (run_id, run_root, ${INHERITED_COLUMNS.join(', ')}),
  multiIf(span.run_id != '', span.run_id, ancestor_run_id != '', ancestor_run_id, top_agent != '', top_agent, span.trace_id) AS run_id,
  CAST(span.run_root OR (span.run_id = '' AND ancestor_run_id = '' AND top_agent = span.span_id), 'Bool') AS run_root,
  ${mapInheritedColumns((name) => `if(span.${name} != '', span.${name}, ancestor_${name}) AS ${name}`)},
  CAST(${isCall} AND NOT is_repeat, 'Bool') AS counted,
  ${WITHOUT_USAGE}
FROM (${spans}) AS span
LEFT JOIN (
${buildLineageSql(scope, `run_id = '' AND ${kindCondition}`)}
) AS lineage ON span.trace_id = lineage_trace AND span.span_id = lineage_span`;
}
