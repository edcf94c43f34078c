import { Attr, EventName } from '@spanglass/semconv';
import type { Settings } from '../alerts/settings.ts';
import { getLabelName, MODEL, PROVIDER, QUOTA_REMAINING } from '../series-names.ts';
import {
  INTERCEPTING_DECISIONS,
  FAILED_TOOL_STATUSES,
  EXECUTED_TOOL_STATUSES,
} from '../status-groups.ts';
import { type DashboardDefinition, TRACE_COLUMN } from './panel.ts';
import {
  RUN_COLUMNS,
  buildFromSql,
  buildTopGroupsSql,
  IS_SELECTED_MODEL,
  buildInListSql,
  buildTimeSeriesQuery,
  buildPercentileSql,
  buildRatioSql,
  buildSelectQuery,
} from './sql.ts';

const TOOL_RUNS = `countIf(tool_status ${buildInListSql(EXECUTED_TOOL_STATUSES)})`;
const TOOL_SUCCESS = buildRatioSql("countIf(tool_status = 'completed')", TOOL_RUNS);
const IS_INTERCEPTED = `guardrail_decision ${buildInListSql(INTERCEPTING_DECISIONS)}`;
const IS_HUMAN_RATING = `AND source ${buildInListSql(['user', 'signal', 'review'])}`;

// A retried call has one event per attempt, including the last.
const ATTEMPTS = `arrayMap(event -> toUInt16OrNull(event.3['${Attr.httpStatus}']), arrayFilter(event -> event.2 = '${EventName.attempt}', events))`;
const STATUSES = `if(ifNull(attempts, 1) > 1, ${ATTEMPTS}, [http_status])`;
const buildResponseCountSql = (minStatus: number, maxStatus: number): string =>
  `sum(arrayCount(code -> ifNull(code, 0) BETWEEN ${minStatus} AND ${maxStatus}, ${STATUSES}))`;
const HTTP_ERRORS = {
  '4xx': buildResponseCountSql(400, 499),
  '5xx': buildResponseCountSql(500, 599),
  'Rate-limit hits': buildResponseCountSql(429, 429),
};
const MODEL_CALLS = `AND counted AND ${IS_SELECTED_MODEL}`;

export function createQualityDashboard({
  checks,
  score,
}: Settings['hallucination']): DashboardDefinition {
  const isCheckScore = `AND source ${buildInListSql(['check', 'model'])} AND evaluation ${buildInListSql(checks)} AND score IS NOT NULL`;
  return {
    title: 'Quality',
    panels: [
      {
        title: 'Tools and guardrails',
        kind: 'stat',
        query: buildSelectQuery(
          {
            'Tool success': TOOL_SUCCESS,
            Intercepted: buildRatioSql(
              `countIf(${IS_INTERCEPTED})`,
              "countIf(guardrail_decision != '')",
            ),
          },
          buildFromSql('run_spans'),
          `AND kind ${buildInListSql(['tool', 'guardrail'])}`,
        ),
        unit: 'percentunit',
      },
      {
        title: 'Provider errors',
        kind: 'stat',
        description:
          'Each HTTP response, even where a retry then succeeded. Rate-limit hits are the 429s among the 4xx.',
        query: buildSelectQuery(HTTP_ERRORS, buildFromSql('run_spans'), MODEL_CALLS),
      },
      {
        title: 'Tools',
        kind: 'table',
        description: 'Each attempt counts. The Trace column links to the latest failure.',
        query: buildSelectQuery(
          {
            Tool: 'tool',
            Calls: TOOL_RUNS,
            Failed: "countIf(tool_status = 'failed')",
            'Timed out': "countIf(tool_status = 'timed_out')",
            Success: TOOL_SUCCESS,
            [TRACE_COLUMN]: `argMaxIfOrNull(trace_id, started_at, tool_status ${buildInListSql(FAILED_TOOL_STATUSES)})`,
          },
          buildFromSql('tool_calls'),
          buildTopGroupsSql('Calls'),
        ),
        units: { Success: 'percentunit' },
      },
      {
        title: 'Provider errors over time',
        kind: 'lines',
        query: buildTimeSeriesQuery(HTTP_ERRORS, buildFromSql('run_spans'), MODEL_CALLS),
      },
      {
        title: 'Guardrails',
        kind: 'table',
        description: 'The Trace column links to the latest interception.',
        query: buildSelectQuery(
          {
            Guardrail: 'guardrail',
            Policy: 'policy_version',
            Decisions: 'count()',
            Intercepted: `countIf(${IS_INTERCEPTED})`,
            Rate: buildRatioSql('"Intercepted"', '"Decisions"'),
            [TRACE_COLUMN]: `argMaxIfOrNull(trace_id, started_at, ${IS_INTERCEPTED})`,
          },
          buildFromSql('run_spans'),
          "AND guardrail_decision != ''",
          buildTopGroupsSql('Decisions'),
        ),
        units: { Rate: 'percentunit' },
      },
      {
        title: 'Quota remaining',
        kind: 'lines',
        description: "From the providers' headers. A quota is shared, so no filter applies.",
        query: {
          promql: QUOTA_REMAINING,
          legend: `{{${PROVIDER}}} {{${MODEL}}} {{${getLabelName('rateLimitKind')}}}`,
        },
        unit: 'percentunit',
      },
      {
        title: 'Feedback',
        kind: 'table',
        description: 'For these scores, 1 is best.',
        query: buildSelectQuery(
          { Question: 'evaluation', Answer: 'label', Count: 'count()', 'Mean score': 'avg(score)' },
          buildFromSql('evaluations'),
          IS_HUMAN_RATING,
          buildTopGroupsSql('Count'),
        ),
      },
      {
        title: 'Hallucination scores',
        kind: 'lines',
        description: 'For these scores, 1 is worst.',
        query: buildTimeSeriesQuery(
          { Mean: 'avg(score)', p95: buildPercentileSql(95, 'score') },
          buildFromSql('evaluations'),
          isCheckScore,
        ),
      },
      {
        title: `Hallucination scores above ${score}`,
        kind: 'table',
        query: buildSelectQuery(
          { ...RUN_COLUMNS, Check: 'evaluation', Score: 'score' },
          buildFromSql('evaluations'),
          `${isCheckScore} AND score > ${score} ORDER BY started_at DESC LIMIT 100`,
        ),
      },
      {
        title: 'Model changes',
        kind: 'table',
        description: 'Request models with more than one response model.',
        query: buildSelectQuery(
          {
            Requested: 'request_model',
            Answered: 'response_model',
            First: 'min(started_at)',
            Last: 'max(started_at)',
            Calls: 'count()',
            [TRACE_COLUMN]: 'argMin(trace_id, started_at)',
          },
          buildFromSql('model_calls'),
          "AND response_model != '' GROUP BY request_model, response_model",
          'QUALIFY count() OVER (PARTITION BY request_model) > 1 ORDER BY "First" DESC LIMIT 50',
        ),
      },
    ],
  };
}
