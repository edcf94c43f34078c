// SQL expressions that convert string attributes to typed columns.
import {
  AGENT_OPERATIONS,
  Attr,
  LEGACY_AGENT_OPERATIONS,
  LEGACY_OPERATION_ATTRIBUTE,
  MODEL_OPERATIONS,
  AI_SDK_MODEL_OPERATIONS,
  ATTRIBUTE_ALIASES,
} from '@spanglass/semconv';
import { quoteString, quoteArray } from './sql-text.ts';

function buildStringSql(name: string): string {
  const values = [name, ...(ATTRIBUTE_ALIASES[name] ?? [])].map(
    (key) => `attributes[${quoteString(key)}]`,
  );
  return values.length === 1
    ? `${values[0]}`
    : `coalesce(${values.map((value) => `nullIf(${value}, '')`).join(', ')}, '')`;
}

const buildIntegerSql = (name: string, type = 'UInt64'): string =>
  `accurateCastOrNull(toFloat64OrNull(${buildStringSql(name)}), '${type}')`;
const buildBooleanSql = (name: string): string => `nullIf(${buildStringSql(name)}, '') = 'true'`;
// A duration outside this range is stored as NULL: an overflow would fail every query on its row.
const MAX_SECONDS = 1e9;
function buildMillisecondsSql(name: string): string {
  const seconds = `toFloat64OrNull(${buildStringSql(name)})`;
  return `if(${seconds} BETWEEN 0 AND ${MAX_SECONDS}, round(${seconds} * 1000, 6), NULL)`;
}

/** The columns of both spans and log records. The expressions read the alias `attributes`. */
export const SHARED_COLUMNS: Record<string, string> = {
  timestamp: 'Timestamp',
  trace_id: 'TraceId',
  span_id: 'SpanId',
  service: 'ServiceName',
  scope: 'ScopeName',
  scope_version: 'ScopeVersion',
  resource: 'ResourceAttributes',
  run_id: buildStringSql(Attr.runId),
  run_outcome: buildStringSql(Attr.runOutcome),
  agent: buildStringSql(Attr.agentName),
  agent_version: buildStringSql(Attr.agentVersion),
  user_id: buildStringSql(Attr.userId),
  conversation_id: buildStringSql(Attr.conversationId),
  task_id: buildStringSql(Attr.taskId),
  feature: buildStringSql(Attr.feature),
  input_hash: buildStringSql(Attr.runInputHash),
  run_duration_ms: buildMillisecondsSql(Attr.runDuration),
  run_model_ms: buildMillisecondsSql(Attr.runModelTime),
  run_tool_ms: buildMillisecondsSql(Attr.runToolTime),
  run_tools: buildStringSql(Attr.runTools),
  answer_size: buildIntegerSql(Attr.runAnswerSize),
  answer_empty: buildBooleanSql(Attr.runAnswerEmpty),
  error_type: buildStringSql(Attr.errorType),
  error_code: buildStringSql(Attr.errorCode),
  error_template: buildStringSql(Attr.errorTemplateHash),
  error_origin: buildStringSql(Attr.errorOrigin),
  limit_name: `if(${buildStringSql(Attr.limitWarned)} = 'true', '', ${buildStringSql(Attr.limitName)})`,
  http_status: buildIntegerSql(Attr.httpStatus, 'UInt16'),
  tool: buildStringSql(Attr.toolName),
  tool_status: buildStringSql(Attr.toolStatus),
  audit_actor: buildStringSql(Attr.auditActor),
  audit_action: buildStringSql(Attr.auditAction),
  audit_resource: buildStringSql(Attr.auditResource),
};

const exceptionType = `arrayLast(type -> type != '', arrayMap(event -> event[${quoteString(Attr.exceptionType)}], \`Events.Attributes\`))`;

/** Whether Spanglass created the span. */
export const IS_NATIVE: string = `(match(ScopeName, '^@?spanglass') OR SpanAttributes[${quoteString(Attr.runId)}] != '')`;

/** A retrieval of a stored response without usage, which does not count as a model call. */
export const IS_RESPONSE_LOOKUP: string = `(operation = 'fetch_response' AND input_tokens IS NULL AND output_tokens IS NULL)`;

export const IS_TIMEOUT = `match(error_type, '(?i)timeout|timedout')`;

export const SPAN_COLUMNS: Record<string, string> = {
  ...SHARED_COLUMNS,
  name: 'SpanName',
  parent_span_id: 'ParentSpanId',
  // The exporter's subtraction is unsigned, so a negative duration arrives as a value near 2^64.
  duration_ns: 'greatest(toInt64(Duration), 0)',
  span_kind: 'SpanKind',
  status: 'StatusCode',
  operation: buildStringSql(Attr.operationName),
  kind: `multiIf(
    operation IN ${quoteArray(AGENT_OPERATIONS)} OR (operation = '' AND ${buildStringSql(LEGACY_OPERATION_ATTRIBUTE)} IN ${quoteArray(LEGACY_AGENT_OPERATIONS)}), 'agent',
    operation IN ${quoteArray([...MODEL_OPERATIONS, ...AI_SDK_MODEL_OPERATIONS])} OR (operation = '' AND provider != '' AND request_model != ''), 'model',
    operation = 'execute_tool' OR (operation = '' AND tool != '' AND span_kind != 'Server'), 'tool',
    operation IN ['retrieval', 'guardrail'], operation,
    operation LIKE '%memory%', 'memory',
    'other')`,
  native: IS_NATIVE,
  run_root: `${buildStringSql(Attr.runRoot)} = 'true'`,
  error_type: `if(${buildStringSql(Attr.errorType)} = '' AND status = 'Error', ${exceptionType}, ${buildStringSql(Attr.errorType)})`,
  provider: buildStringSql(Attr.providerName),
  request_model: buildStringSql(Attr.requestModel),
  response_model: buildStringSql(Attr.responseModel),
  finish_reasons: `JSONExtract(${buildStringSql(Attr.finishReasons)}, 'Array(String)')`,
  context_overflow: `${buildStringSql(Attr.contextOverflow)} = 'true'`,
  incomplete: buildStringSql(Attr.incomplete),
  attempts: buildIntegerSql(Attr.attempts, 'UInt32'),
  first_chunk_ms: buildMillisecondsSql(Attr.timeToFirstChunk),
  input_tokens: buildIntegerSql(Attr.inputTokens),
  output_tokens: buildIntegerSql(Attr.outputTokens),
  cache_read_tokens: buildIntegerSql(Attr.cacheReadTokens),
  cache_write_tokens: buildIntegerSql(Attr.cacheWriteTokens),
  reasoning_tokens: buildIntegerSql(Attr.reasoningTokens),
  // A decimal, so that a sum does not depend on the order of its rows.
  cost_usd: `toDecimal64OrNull(toString(round(toFloat64OrNull(${buildStringSql(Attr.cost)}), 12)), 12)`,
  cost_source: buildStringSql(Attr.costSource),
  // A response lookup and a request that the provider rejected have no cost, so are not unpriced.
  unpriced: `kind = 'model' AND cost_usd IS NULL AND NOT ${IS_RESPONSE_LOOKUP}
    AND NOT (status = 'Error' AND ifNull(http_status, 0) >= 400 AND input_tokens IS NULL)`,
  system_hash: buildStringSql(Attr.systemHash),
  tools_hash: buildStringSql(Attr.toolsHash),
  tool_status: `multiIf(
    ${buildStringSql(Attr.toolStatus)} != '' OR kind != 'tool', ${buildStringSql(Attr.toolStatus)},
    status != 'Error', 'completed',
    ${IS_TIMEOUT}, 'timed_out',
    'failed')`,
  tool_attempt: buildIntegerSql(Attr.toolAttempt, 'UInt32'),
  replaces: buildStringSql(Attr.toolReplaces),
  side_effect: `${buildStringSql(Attr.toolSideEffect)} = 'true'`,
  arguments_valid: buildBooleanSql(Attr.toolArgumentsValid),
  arguments_match: buildBooleanSql(Attr.toolArgumentsMatch),
  arguments_hash: buildStringSql(Attr.toolArgumentsHash),
  argument_hashes: buildStringSql(Attr.toolArgumentHashes),
  result_size: buildIntegerSql(Attr.toolResultSize),
  result_shape: buildStringSql(Attr.toolResultShape),
  result_empty: `coalesce(${buildBooleanSql(Attr.toolResultEmpty)}, ${buildIntegerSql(Attr.retrievalCount)} = 0)`,
  guardrail: buildStringSql(Attr.guardrailName),
  guardrail_decision: buildStringSql(Attr.guardrailDecision),
  policy_version: buildStringSql(Attr.guardrailPolicyVersion),
};
