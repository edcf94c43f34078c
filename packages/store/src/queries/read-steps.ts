import type { Step, StepError } from '@spanglass/analysis';
import type { Statements } from '../connection/connection.ts';
import { buildRunSpansSql } from '../schema/run-spans-sql.ts';
import { buildSelectList } from '../schema/sql-text.ts';
import { MAYBE_IN_SET, RUN_KEY } from './run-set.ts';
import type { QueryPlan } from './plan-query.ts';

export type ErrorRow = [type: string, code: string, template: string, httpStatus: number | null];

export const ERROR_ROW = '(error_type, error_code, error_template, http_status)';

export function toError([type, code, template, httpStatus]: ErrorRow): StepError {
  return { type: type || null, code: code || null, template: template || null, httpStatus };
}

/** Columns whose values repeat across steps. They are returned once per group. */
const GROUP_COLUMNS = {
  stepKind: 'kind',
  stepName: `multiIf(kind = 'model', if(request_model != '', request_model, response_model), kind = 'tool', tool,
    guardrail != '', guardrail, replaceRegexpOne(name, '^retrieval ', ''))`,
  stepStatus: `multiIf(tool_status != '', tool_status, guardrail_decision IN ('blocked', 'quarantined'), 'blocked',
    status != 'Error', 'completed', error_type = 'timeout', 'timed_out', 'failed')`,
  error: ERROR_ROW,
  tries: 'coalesce(attempts, tool_attempt, 1)',
  contextOverflow: 'context_overflow',
  answeringModel: 'response_model',
  finishReasons: 'finish_reasons',
  version: `if(kind = 'model', system_hash, policy_version)`,
  toolsHash: 'tools_hash',
  sideEffect: 'side_effect',
  replaces: 'replaces',
  argumentsValid: 'arguments_valid',
  resultShape: 'result_shape',
  resultEmpty: 'result_empty',
};

/** The source columns of `GROUP_COLUMNS`, which are cheaper to group by than the expressions. */
const GROUP_BY_COLUMNS = `kind, request_model, response_model, tool, guardrail, name, tool_status, guardrail_decision, status,
  error_type, error_code, error_template, http_status, attempts, tool_attempt, context_overflow, finish_reasons,
  system_hash, policy_version, tools_hash, side_effect, replaces, arguments_valid, result_shape, result_empty`;

const PER_STEP_COLUMNS = {
  runs: RUN_KEY,
  ends: 'intDiv(toUnixTimestamp64Nano(timestamp) + toInt64(duration_ns), 1000)',
  spanIds: 'span_id',
  hashes: 'arguments_hash',
  fieldHashes: 'argument_hashes',
  sizes: 'ifNull(toInt64(result_size), -1)',
};

interface Row
  extends
    Pick<Step, 'contextOverflow' | 'finishReasons' | 'sideEffect' | 'argumentsValid'>,
    Record<
      'answeringModel' | 'version' | 'toolsHash' | 'replaces' | 'resultShape' | 'stepName',
      string
    >,
    Record<'runs' | 'ends' | 'sizes', number[]>,
    Record<'spanIds' | 'hashes' | 'fieldHashes', string[]> {
  stepKind: Step['kind'];
  stepStatus: Step['status'];
  error: ErrorRow;
  tries: number;
  resultEmpty: boolean | null;
}

function toStep(row: Row, index: number, error: StepError | null): Step {
  const size = row.sizes[index] as number;
  return {
    spanId: row.spanIds[index] as string,
    endedAt: (row.ends[index] as number) / 1000,
    kind: row.stepKind,
    name: row.stepName,
    status: row.stepStatus,
    error,
    attempts: row.tries,
    contextOverflow: row.contextOverflow,
    answeringModel: row.answeringModel || null,
    finishReasons: row.finishReasons,
    version: row.version || null,
    toolsHash: row.toolsHash || null,
    sideEffect: row.sideEffect,
    replaces: row.replaces || null,
    argumentsValid: row.argumentsValid,
    argumentsHash: row.hashes[index] || null,
    argumentHashes: row.fieldHashes[index] || null,
    resultSize: size < 0 ? null : size,
    resultShape: row.resultShape || null,
    resultEmpty: row.resultEmpty === true,
  };
}

/** Reads the steps of the runs in `keys`, keyed by `RUN_KEY` and ordered by end time. */
export async function readSteps(
  store: Statements,
  { scope, parameters, selfContained }: QueryPlan,
  keys: ReadonlySet<number>,
): Promise<Map<number, Step[]>> {
  const arrays = Object.entries(PER_STEP_COLUMNS).map(
    ([name, sql]) => `groupArray(${sql}) AS ${name}`,
  );
  const rows = await store.query<Row>(
    `SELECT ${buildSelectList(GROUP_COLUMNS)}, ${arrays.join(', ')}
    FROM (${buildRunSpansSql(scope, { selfContained })})
    WHERE ${MAYBE_IN_SET} AND (counted OR kind IN ('tool', 'retrieval', 'memory', 'guardrail')) AND tool_status != 'requested'
    GROUP BY ${GROUP_BY_COLUMNS}`,
    parameters,
  );
  const steps = new Map([...keys].map((key): [number, Step[]] => [key, []]));
  for (const row of rows) {
    const error = row.error[0] ? toError(row.error) : null;
    row.runs.forEach((key, index) => steps.get(key)?.push(toStep(row, index, error)));
  }
  for (const runSteps of steps.values())
    runSteps.sort((a, b) => a.endedAt - b.endedAt || (a.spanId < b.spanId ? -1 : 1));
  return steps;
}
