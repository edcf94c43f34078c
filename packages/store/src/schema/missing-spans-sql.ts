// Compares the span counts that a run's processes reported with the spans that are stored.
import { IS_SPANGLASS_SPAN } from './run-spans-sql.ts';

const CALL_COUNT = 'run_model_calls + run_tool_calls';

/** Input columns for `buildRunsSql`: one expression for spans and one for log records. */
export const SPAN_COUNT_PARTS: Record<string, [span: string, record: string]> = {
  reported_spans: ['run_span_count', 'run_span_count'],
  reported_calls: [CALL_COUNT, CALL_COUNT],
  // A span that only inherits its run id from an ancestor is not included in any reported count.
  is_reported: [`${IS_SPANGLASS_SPAN} AND has_run_id`, 'false'],
};

// The finished record repeats the root span's count, and either may be lost.
const ROOT_COUNT = `coalesce(sumIf(reported_spans, authority = 3), maxIf(reported_spans, authority = 2))`;
const SPAN_DIFFERENCE = `toInt64(${ROOT_COUNT} + ifNull(sumIf(reported_spans, authority = 0), 0)) - toInt64(countIf(is_reported))`;
const CALL_DIFFERENCE = `toInt64(maxIf(reported_calls, authority >= 2)) - toInt64(model_calls + tool_calls)`;

/**
 * A lower bound, or NULL if the run reported no count. More stored spans than reported means that a
 * span with a count is missing. A root span without a span count is checked by its call counts.
 */
export const MISSING_SPANS: string = `multiIf(${SPAN_DIFFERENCE} < 0, 1, ${ROOT_COUNT} IS NOT NULL, ${SPAN_DIFFERENCE},
    ${CALL_DIFFERENCE} < 0, 0, ${CALL_DIFFERENCE})`;
