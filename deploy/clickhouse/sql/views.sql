-- Generated from packages/store/src/schema by `npm run generate`.

CREATE MATERIALIZED VIEW IF NOT EXISTS spanglass.traces_to_spans TO spanglass.spans AS SELECT
  mapFilter((key, _) -> NOT key IN ['spanglass.raw.request', 'spanglass.raw.response', 'gen_ai.memory.query.text', 'gen_ai.memory.records', 'spanglass.memory.result'] AND NOT ((key IN ['gen_ai.system_instructions', 'gen_ai.input.messages', 'gen_ai.output.messages', 'gen_ai.request.stop_sequences', 'gen_ai.tool.definitions', 'gen_ai.tool.description', 'gen_ai.tool.call.arguments', 'gen_ai.tool.call.result', 'gen_ai.retrieval.query.text', 'gen_ai.retrieval.documents', 'spanglass.retrieval.result', 'mcp.resource.uri', 'spanglass.guardrail.reason', 'gen_ai.evaluation.explanation', 'exception.message']
    OR match(key, '^((?:spanglass[.]other_content|gen_ai[.]prompt[.]variables|gen_ai[.]prompt[.]variable|gen_ai[.]completion|gen_ai[.]event[.]content|gen_ai[.]skill[.]description|gen_ai[.]skill[.]source[.]uri|gen_ai[.]system_instructions_ref|gen_ai[.]input[.]messages_ref|gen_ai[.]output[.]messages_ref|gen_ai[.]tool[.]definitions_ref|ai[.]prompt|ai[.]request[.]text|ai[.]response[.]text|ai[.]response[.]object|ai[.]response[.]reasoning|ai[.]response[.]toolCalls|ai[.]response[.]files|ai[.]result[.]text|ai[.]result[.]object|ai[.]result[.]toolCalls|ai[.]schema|ai[.]toolCall[.]args|ai[.]toolCall[.]result|ai[.]value|ai[.]values|ai[.]documents|ai[.]embedding|ai[.]embeddings|ai[.]decision|ai[.]extraction|input[.]value|output[.]value|llm[.]input_messages|llm[.]output_messages|llm[.]prompts|llm[.]choices|llm[.]function_call|llm[.]invocation_parameters|llm[.]prompt_template[.]template|llm[.]prompt_template[.]variables|llm[.]tools|tool[.]description|tool[.]parameters|retrieval[.]documents|reranker[.]query|reranker[.]input_documents|reranker[.]output_documents|embedding[.]embeddings|db[.]query[.]retrieved_documents|llm[.]request[.]functions|traceloop[.]entity[.]input|traceloop[.]entity[.]output|traceloop[.]prompt[.]template|traceloop[.]prompt[.]template_variables|gcp[.]vertex[.]agent[.]llm_request|gcp[.]vertex[.]agent[.]llm_response|gcp[.]vertex[.]agent[.]tool_call_args|gcp[.]vertex[.]agent[.]tool_response|gcp[.]vertex[.]agent[.]data|gen_ai[.]request[.]messages|gen_ai[.]request[.]available_tools|gen_ai[.]response[.]text|gen_ai[.]response[.]tool_calls|gen_ai[.]tool[.]input|gen_ai[.]tool[.]output|langfuse[.]observation[.]input|langfuse[.]observation[.]output|langfuse[.]trace[.]input|langfuse[.]trace[.]output|mlflow[.]spanInputs|mlflow[.]spanOutputs|pydantic_ai[.]all_messages|final_result|tool_arguments|tool_response|crew_agents|crew_inputs|crew_tasks|user_prompt|tool_input|tool_parameters|full_command|bash_command|file_path)(?:[.].*)?|gen_ai[.]prompt([.][0-9].*)?|content|message|prompt|output|error)$'))
    OR (key = 'exception.stacktrace' AND NOT native)), SpanAttributes) AS attributes,
  Timestamp AS timestamp,
  TraceId AS trace_id,
  SpanId AS span_id,
  ServiceName AS service,
  ScopeName AS scope,
  ScopeVersion AS scope_version,
  ResourceAttributes AS resource,
  attributes['spanglass.run.id'] AS run_id,
  attributes['spanglass.run.outcome'] AS run_outcome,
  coalesce(nullIf(attributes['gen_ai.agent.name'], ''), nullIf(attributes['gen_ai.workflow.name'], ''), nullIf(attributes['ai.telemetry.functionId'], ''), '') AS agent,
  attributes['gen_ai.agent.version'] AS agent_version,
  coalesce(nullIf(attributes['user.id'], ''), nullIf(attributes['enduser.id'], ''), nullIf(attributes['langfuse.user.id'], ''), nullIf(attributes['traceloop.association.properties.user_id'], ''), nullIf(attributes['langsmith.metadata.user_id'], ''), nullIf(attributes['ai.telemetry.metadata.userId'], ''), nullIf(attributes['gen_ai.request.user'], ''), nullIf(attributes['gen_ai.user'], ''), nullIf(attributes['llm.user'], ''), '') AS user_id,
  coalesce(nullIf(attributes['gen_ai.conversation.id'], ''), nullIf(attributes['session.id'], ''), '') AS conversation_id,
  attributes['spanglass.task.id'] AS task_id,
  attributes['spanglass.feature'] AS feature,
  attributes['spanglass.run.input_hash'] AS input_hash,
  if(toFloat64OrNull(attributes['spanglass.run.duration']) BETWEEN 0 AND 1000000000, round(toFloat64OrNull(attributes['spanglass.run.duration']) * 1000, 6), NULL) AS run_duration_ms,
  if(toFloat64OrNull(attributes['spanglass.run.model_time']) BETWEEN 0 AND 1000000000, round(toFloat64OrNull(attributes['spanglass.run.model_time']) * 1000, 6), NULL) AS run_model_ms,
  if(toFloat64OrNull(attributes['spanglass.run.tool_time']) BETWEEN 0 AND 1000000000, round(toFloat64OrNull(attributes['spanglass.run.tool_time']) * 1000, 6), NULL) AS run_tool_ms,
  attributes['spanglass.run.tools'] AS run_tools,
  accurateCastOrNull(toFloat64OrNull(attributes['spanglass.run.answer_size']), 'UInt64') AS answer_size,
  nullIf(attributes['spanglass.run.answer_empty'], '') = 'true' AS answer_empty,
  if(attributes['error.type'] = '' AND status = 'Error', arrayLast(type -> type != '', arrayMap(event -> event['exception.type'], `Events.Attributes`)), attributes['error.type']) AS error_type,
  attributes['spanglass.error.code'] AS error_code,
  attributes['spanglass.error.template_hash'] AS error_template,
  attributes['spanglass.error.origin_span_id'] AS error_origin,
  if(attributes['spanglass.limit.warned'] = 'true', '', attributes['spanglass.limit.name']) AS limit_name,
  accurateCastOrNull(toFloat64OrNull(attributes['http.response.status_code']), 'UInt16') AS http_status,
  coalesce(nullIf(attributes['gen_ai.tool.name'], ''), nullIf(attributes['ai.toolCall.name'], ''), '') AS tool,
  multiIf(
    attributes['spanglass.tool.status'] != '' OR kind != 'tool', attributes['spanglass.tool.status'],
    status != 'Error', 'completed',
    match(error_type, '(?i)timeout|timedout'), 'timed_out',
    'failed') AS tool_status,
  attributes['spanglass.audit.actor'] AS audit_actor,
  attributes['spanglass.audit.action'] AS audit_action,
  attributes['spanglass.audit.resource'] AS audit_resource,
  SpanName AS name,
  ParentSpanId AS parent_span_id,
  greatest(toInt64(Duration), 0) AS duration_ns,
  SpanKind AS span_kind,
  StatusCode AS status,
  attributes['gen_ai.operation.name'] AS operation,
  multiIf(
    operation IN ['invoke_agent', 'invoke_workflow'] OR (operation = '' AND attributes['ai.operationId'] IN ['ai.generateText', 'ai.streamText', 'ai.generateObject', 'ai.streamObject']), 'agent',
    operation IN ['chat', 'text_completion', 'generate_content', 'embeddings', 'fetch_response', 'rerank', 'decide', 'extract'] OR (operation = '' AND provider != '' AND request_model != ''), 'model',
    operation = 'execute_tool' OR (operation = '' AND tool != '' AND span_kind != 'Server'), 'tool',
    operation IN ['retrieval', 'guardrail'], operation,
    operation LIKE '%memory%', 'memory',
    'other') AS kind,
  (match(ScopeName, '^@?spanglass') OR SpanAttributes['spanglass.run.id'] != '') AS native,
  attributes['spanglass.run.root'] = 'true' AS run_root,
  coalesce(nullIf(attributes['gen_ai.provider.name'], ''), nullIf(attributes['gen_ai.system'], ''), '') AS provider,
  attributes['gen_ai.request.model'] AS request_model,
  attributes['gen_ai.response.model'] AS response_model,
  JSONExtract(attributes['gen_ai.response.finish_reasons'], 'Array(String)') AS finish_reasons,
  attributes['spanglass.error.context_overflow'] = 'true' AS context_overflow,
  attributes['spanglass.response.incomplete'] AS incomplete,
  accurateCastOrNull(toFloat64OrNull(attributes['spanglass.attempts']), 'UInt32') AS attempts,
  if(toFloat64OrNull(coalesce(nullIf(attributes['gen_ai.response.time_to_first_chunk'], ''), nullIf(attributes['gen_ai.client.operation.time_to_first_chunk'], ''), '')) BETWEEN 0 AND 1000000000, round(toFloat64OrNull(coalesce(nullIf(attributes['gen_ai.response.time_to_first_chunk'], ''), nullIf(attributes['gen_ai.client.operation.time_to_first_chunk'], ''), '')) * 1000, 6), NULL) AS first_chunk_ms,
  accurateCastOrNull(toFloat64OrNull(coalesce(nullIf(attributes['gen_ai.usage.input_tokens'], ''), nullIf(attributes['gen_ai.usage.prompt_tokens'], ''), '')), 'UInt64') AS input_tokens,
  accurateCastOrNull(toFloat64OrNull(coalesce(nullIf(attributes['gen_ai.usage.output_tokens'], ''), nullIf(attributes['gen_ai.usage.completion_tokens'], ''), '')), 'UInt64') AS output_tokens,
  accurateCastOrNull(toFloat64OrNull(coalesce(nullIf(attributes['gen_ai.usage.cache_read.input_tokens'], ''), nullIf(attributes['gen_ai.usage.cache_read_input_tokens'], ''), '')), 'UInt64') AS cache_read_tokens,
  accurateCastOrNull(toFloat64OrNull(coalesce(nullIf(attributes['gen_ai.usage.cache_write.input_tokens'], ''), nullIf(attributes['gen_ai.usage.cache_creation.input_tokens'], ''), nullIf(attributes['gen_ai.usage.cache_creation_input_tokens'], ''), '')), 'UInt64') AS cache_write_tokens,
  accurateCastOrNull(toFloat64OrNull(coalesce(nullIf(attributes['gen_ai.usage.reasoning.output_tokens'], ''), nullIf(attributes['gen_ai.usage.reasoning_tokens'], ''), '')), 'UInt64') AS reasoning_tokens,
  toDecimal64OrNull(toString(round(toFloat64OrNull(attributes['spanglass.cost.usd']), 12)), 12) AS cost_usd,
  attributes['spanglass.cost.source'] AS cost_source,
  kind = 'model' AND cost_usd IS NULL AND NOT (operation = 'fetch_response' AND input_tokens IS NULL AND output_tokens IS NULL)
    AND NOT (status = 'Error' AND ifNull(http_status, 0) >= 400 AND input_tokens IS NULL) AS unpriced,
  attributes['spanglass.request.system_hash'] AS system_hash,
  attributes['spanglass.request.tools_hash'] AS tools_hash,
  accurateCastOrNull(toFloat64OrNull(attributes['spanglass.tool.attempt']), 'UInt32') AS tool_attempt,
  attributes['spanglass.tool.replaces'] AS replaces,
  attributes['spanglass.tool.side_effect'] = 'true' AS side_effect,
  nullIf(attributes['spanglass.tool.arguments_valid'], '') = 'true' AS arguments_valid,
  nullIf(attributes['spanglass.tool.arguments_match'], '') = 'true' AS arguments_match,
  attributes['spanglass.tool.arguments_hash'] AS arguments_hash,
  attributes['spanglass.tool.argument_hashes'] AS argument_hashes,
  accurateCastOrNull(toFloat64OrNull(attributes['spanglass.tool.result_size']), 'UInt64') AS result_size,
  attributes['spanglass.tool.result_shape'] AS result_shape,
  coalesce(nullIf(attributes['spanglass.tool.result_empty'], '') = 'true', accurateCastOrNull(toFloat64OrNull(attributes['spanglass.retrieval.document_count']), 'UInt64') = 0) AS result_empty,
  attributes['spanglass.guardrail.name'] AS guardrail,
  attributes['spanglass.guardrail.decision'] AS guardrail_decision,
  attributes['spanglass.guardrail.policy_version'] AS policy_version,
  arrayZip(`Events.Timestamp`, `Events.Name`, arrayMap(event -> mapFilter((key, _) -> NOT key IN ['spanglass.raw.request', 'spanglass.raw.response', 'gen_ai.memory.query.text', 'gen_ai.memory.records', 'spanglass.memory.result'] AND NOT ((key IN ['gen_ai.system_instructions', 'gen_ai.input.messages', 'gen_ai.output.messages', 'gen_ai.request.stop_sequences', 'gen_ai.tool.definitions', 'gen_ai.tool.description', 'gen_ai.tool.call.arguments', 'gen_ai.tool.call.result', 'gen_ai.retrieval.query.text', 'gen_ai.retrieval.documents', 'spanglass.retrieval.result', 'mcp.resource.uri', 'spanglass.guardrail.reason', 'gen_ai.evaluation.explanation', 'exception.message']
    OR match(key, '^((?:spanglass[.]other_content|gen_ai[.]prompt[.]variables|gen_ai[.]prompt[.]variable|gen_ai[.]completion|gen_ai[.]event[.]content|gen_ai[.]skill[.]description|gen_ai[.]skill[.]source[.]uri|gen_ai[.]system_instructions_ref|gen_ai[.]input[.]messages_ref|gen_ai[.]output[.]messages_ref|gen_ai[.]tool[.]definitions_ref|ai[.]prompt|ai[.]request[.]text|ai[.]response[.]text|ai[.]response[.]object|ai[.]response[.]reasoning|ai[.]response[.]toolCalls|ai[.]response[.]files|ai[.]result[.]text|ai[.]result[.]object|ai[.]result[.]toolCalls|ai[.]schema|ai[.]toolCall[.]args|ai[.]toolCall[.]result|ai[.]value|ai[.]values|ai[.]documents|ai[.]embedding|ai[.]embeddings|ai[.]decision|ai[.]extraction|input[.]value|output[.]value|llm[.]input_messages|llm[.]output_messages|llm[.]prompts|llm[.]choices|llm[.]function_call|llm[.]invocation_parameters|llm[.]prompt_template[.]template|llm[.]prompt_template[.]variables|llm[.]tools|tool[.]description|tool[.]parameters|retrieval[.]documents|reranker[.]query|reranker[.]input_documents|reranker[.]output_documents|embedding[.]embeddings|db[.]query[.]retrieved_documents|llm[.]request[.]functions|traceloop[.]entity[.]input|traceloop[.]entity[.]output|traceloop[.]prompt[.]template|traceloop[.]prompt[.]template_variables|gcp[.]vertex[.]agent[.]llm_request|gcp[.]vertex[.]agent[.]llm_response|gcp[.]vertex[.]agent[.]tool_call_args|gcp[.]vertex[.]agent[.]tool_response|gcp[.]vertex[.]agent[.]data|gen_ai[.]request[.]messages|gen_ai[.]request[.]available_tools|gen_ai[.]response[.]text|gen_ai[.]response[.]tool_calls|gen_ai[.]tool[.]input|gen_ai[.]tool[.]output|langfuse[.]observation[.]input|langfuse[.]observation[.]output|langfuse[.]trace[.]input|langfuse[.]trace[.]output|mlflow[.]spanInputs|mlflow[.]spanOutputs|pydantic_ai[.]all_messages|final_result|tool_arguments|tool_response|crew_agents|crew_inputs|crew_tasks|user_prompt|tool_input|tool_parameters|full_command|bash_command|file_path)(?:[.].*)?|gen_ai[.]prompt([.][0-9].*)?|content|message|prompt|output|error)$'))
    OR (key = 'exception.stacktrace' AND NOT native)), event), `Events.Attributes`)) AS events,
  arrayZip(`Links.TraceId`, `Links.SpanId`, arrayMap(link -> mapFilter((key, _) -> NOT key IN ['spanglass.raw.request', 'spanglass.raw.response', 'gen_ai.memory.query.text', 'gen_ai.memory.records', 'spanglass.memory.result'] AND NOT ((key IN ['gen_ai.system_instructions', 'gen_ai.input.messages', 'gen_ai.output.messages', 'gen_ai.request.stop_sequences', 'gen_ai.tool.definitions', 'gen_ai.tool.description', 'gen_ai.tool.call.arguments', 'gen_ai.tool.call.result', 'gen_ai.retrieval.query.text', 'gen_ai.retrieval.documents', 'spanglass.retrieval.result', 'mcp.resource.uri', 'spanglass.guardrail.reason', 'gen_ai.evaluation.explanation', 'exception.message']
    OR match(key, '^((?:spanglass[.]other_content|gen_ai[.]prompt[.]variables|gen_ai[.]prompt[.]variable|gen_ai[.]completion|gen_ai[.]event[.]content|gen_ai[.]skill[.]description|gen_ai[.]skill[.]source[.]uri|gen_ai[.]system_instructions_ref|gen_ai[.]input[.]messages_ref|gen_ai[.]output[.]messages_ref|gen_ai[.]tool[.]definitions_ref|ai[.]prompt|ai[.]request[.]text|ai[.]response[.]text|ai[.]response[.]object|ai[.]response[.]reasoning|ai[.]response[.]toolCalls|ai[.]response[.]files|ai[.]result[.]text|ai[.]result[.]object|ai[.]result[.]toolCalls|ai[.]schema|ai[.]toolCall[.]args|ai[.]toolCall[.]result|ai[.]value|ai[.]values|ai[.]documents|ai[.]embedding|ai[.]embeddings|ai[.]decision|ai[.]extraction|input[.]value|output[.]value|llm[.]input_messages|llm[.]output_messages|llm[.]prompts|llm[.]choices|llm[.]function_call|llm[.]invocation_parameters|llm[.]prompt_template[.]template|llm[.]prompt_template[.]variables|llm[.]tools|tool[.]description|tool[.]parameters|retrieval[.]documents|reranker[.]query|reranker[.]input_documents|reranker[.]output_documents|embedding[.]embeddings|db[.]query[.]retrieved_documents|llm[.]request[.]functions|traceloop[.]entity[.]input|traceloop[.]entity[.]output|traceloop[.]prompt[.]template|traceloop[.]prompt[.]template_variables|gcp[.]vertex[.]agent[.]llm_request|gcp[.]vertex[.]agent[.]llm_response|gcp[.]vertex[.]agent[.]tool_call_args|gcp[.]vertex[.]agent[.]tool_response|gcp[.]vertex[.]agent[.]data|gen_ai[.]request[.]messages|gen_ai[.]request[.]available_tools|gen_ai[.]response[.]text|gen_ai[.]response[.]tool_calls|gen_ai[.]tool[.]input|gen_ai[.]tool[.]output|langfuse[.]observation[.]input|langfuse[.]observation[.]output|langfuse[.]trace[.]input|langfuse[.]trace[.]output|mlflow[.]spanInputs|mlflow[.]spanOutputs|pydantic_ai[.]all_messages|final_result|tool_arguments|tool_response|crew_agents|crew_inputs|crew_tasks|user_prompt|tool_input|tool_parameters|full_command|bash_command|file_path)(?:[.].*)?|gen_ai[.]prompt([.][0-9].*)?|content|message|prompt|output|error)$'))
    OR (key = 'exception.stacktrace' AND NOT native)), link), `Links.Attributes`)) AS links
FROM spanglass.otel_traces;

ALTER TABLE spanglass.traces_to_spans MODIFY QUERY SELECT
  mapFilter((key, _) -> NOT key IN ['spanglass.raw.request', 'spanglass.raw.response', 'gen_ai.memory.query.text', 'gen_ai.memory.records', 'spanglass.memory.result'] AND NOT ((key IN ['gen_ai.system_instructions', 'gen_ai.input.messages', 'gen_ai.output.messages', 'gen_ai.request.stop_sequences', 'gen_ai.tool.definitions', 'gen_ai.tool.description', 'gen_ai.tool.call.arguments', 'gen_ai.tool.call.result', 'gen_ai.retrieval.query.text', 'gen_ai.retrieval.documents', 'spanglass.retrieval.result', 'mcp.resource.uri', 'spanglass.guardrail.reason', 'gen_ai.evaluation.explanation', 'exception.message']
    OR match(key, '^((?:spanglass[.]other_content|gen_ai[.]prompt[.]variables|gen_ai[.]prompt[.]variable|gen_ai[.]completion|gen_ai[.]event[.]content|gen_ai[.]skill[.]description|gen_ai[.]skill[.]source[.]uri|gen_ai[.]system_instructions_ref|gen_ai[.]input[.]messages_ref|gen_ai[.]output[.]messages_ref|gen_ai[.]tool[.]definitions_ref|ai[.]prompt|ai[.]request[.]text|ai[.]response[.]text|ai[.]response[.]object|ai[.]response[.]reasoning|ai[.]response[.]toolCalls|ai[.]response[.]files|ai[.]result[.]text|ai[.]result[.]object|ai[.]result[.]toolCalls|ai[.]schema|ai[.]toolCall[.]args|ai[.]toolCall[.]result|ai[.]value|ai[.]values|ai[.]documents|ai[.]embedding|ai[.]embeddings|ai[.]decision|ai[.]extraction|input[.]value|output[.]value|llm[.]input_messages|llm[.]output_messages|llm[.]prompts|llm[.]choices|llm[.]function_call|llm[.]invocation_parameters|llm[.]prompt_template[.]template|llm[.]prompt_template[.]variables|llm[.]tools|tool[.]description|tool[.]parameters|retrieval[.]documents|reranker[.]query|reranker[.]input_documents|reranker[.]output_documents|embedding[.]embeddings|db[.]query[.]retrieved_documents|llm[.]request[.]functions|traceloop[.]entity[.]input|traceloop[.]entity[.]output|traceloop[.]prompt[.]template|traceloop[.]prompt[.]template_variables|gcp[.]vertex[.]agent[.]llm_request|gcp[.]vertex[.]agent[.]llm_response|gcp[.]vertex[.]agent[.]tool_call_args|gcp[.]vertex[.]agent[.]tool_response|gcp[.]vertex[.]agent[.]data|gen_ai[.]request[.]messages|gen_ai[.]request[.]available_tools|gen_ai[.]response[.]text|gen_ai[.]response[.]tool_calls|gen_ai[.]tool[.]input|gen_ai[.]tool[.]output|langfuse[.]observation[.]input|langfuse[.]observation[.]output|langfuse[.]trace[.]input|langfuse[.]trace[.]output|mlflow[.]spanInputs|mlflow[.]spanOutputs|pydantic_ai[.]all_messages|final_result|tool_arguments|tool_response|crew_agents|crew_inputs|crew_tasks|user_prompt|tool_input|tool_parameters|full_command|bash_command|file_path)(?:[.].*)?|gen_ai[.]prompt([.][0-9].*)?|content|message|prompt|output|error)$'))
    OR (key = 'exception.stacktrace' AND NOT native)), SpanAttributes) AS attributes,
  Timestamp AS timestamp,
  TraceId AS trace_id,
  SpanId AS span_id,
  ServiceName AS service,
  ScopeName AS scope,
  ScopeVersion AS scope_version,
  ResourceAttributes AS resource,
  attributes['spanglass.run.id'] AS run_id,
  attributes['spanglass.run.outcome'] AS run_outcome,
  coalesce(nullIf(attributes['gen_ai.agent.name'], ''), nullIf(attributes['gen_ai.workflow.name'], ''), nullIf(attributes['ai.telemetry.functionId'], ''), '') AS agent,
  attributes['gen_ai.agent.version'] AS agent_version,
  coalesce(nullIf(attributes['user.id'], ''), nullIf(attributes['enduser.id'], ''), nullIf(attributes['langfuse.user.id'], ''), nullIf(attributes['traceloop.association.properties.user_id'], ''), nullIf(attributes['langsmith.metadata.user_id'], ''), nullIf(attributes['ai.telemetry.metadata.userId'], ''), nullIf(attributes['gen_ai.request.user'], ''), nullIf(attributes['gen_ai.user'], ''), nullIf(attributes['llm.user'], ''), '') AS user_id,
  coalesce(nullIf(attributes['gen_ai.conversation.id'], ''), nullIf(attributes['session.id'], ''), '') AS conversation_id,
  attributes['spanglass.task.id'] AS task_id,
  attributes['spanglass.feature'] AS feature,
  attributes['spanglass.run.input_hash'] AS input_hash,
  if(toFloat64OrNull(attributes['spanglass.run.duration']) BETWEEN 0 AND 1000000000, round(toFloat64OrNull(attributes['spanglass.run.duration']) * 1000, 6), NULL) AS run_duration_ms,
  if(toFloat64OrNull(attributes['spanglass.run.model_time']) BETWEEN 0 AND 1000000000, round(toFloat64OrNull(attributes['spanglass.run.model_time']) * 1000, 6), NULL) AS run_model_ms,
  if(toFloat64OrNull(attributes['spanglass.run.tool_time']) BETWEEN 0 AND 1000000000, round(toFloat64OrNull(attributes['spanglass.run.tool_time']) * 1000, 6), NULL) AS run_tool_ms,
  attributes['spanglass.run.tools'] AS run_tools,
  accurateCastOrNull(toFloat64OrNull(attributes['spanglass.run.answer_size']), 'UInt64') AS answer_size,
  nullIf(attributes['spanglass.run.answer_empty'], '') = 'true' AS answer_empty,
  if(attributes['error.type'] = '' AND status = 'Error', arrayLast(type -> type != '', arrayMap(event -> event['exception.type'], `Events.Attributes`)), attributes['error.type']) AS error_type,
  attributes['spanglass.error.code'] AS error_code,
  attributes['spanglass.error.template_hash'] AS error_template,
  attributes['spanglass.error.origin_span_id'] AS error_origin,
  if(attributes['spanglass.limit.warned'] = 'true', '', attributes['spanglass.limit.name']) AS limit_name,
  accurateCastOrNull(toFloat64OrNull(attributes['http.response.status_code']), 'UInt16') AS http_status,
  coalesce(nullIf(attributes['gen_ai.tool.name'], ''), nullIf(attributes['ai.toolCall.name'], ''), '') AS tool,
  multiIf(
    attributes['spanglass.tool.status'] != '' OR kind != 'tool', attributes['spanglass.tool.status'],
    status != 'Error', 'completed',
    match(error_type, '(?i)timeout|timedout'), 'timed_out',
    'failed') AS tool_status,
  attributes['spanglass.audit.actor'] AS audit_actor,
  attributes['spanglass.audit.action'] AS audit_action,
  attributes['spanglass.audit.resource'] AS audit_resource,
  SpanName AS name,
  ParentSpanId AS parent_span_id,
  greatest(toInt64(Duration), 0) AS duration_ns,
  SpanKind AS span_kind,
  StatusCode AS status,
  attributes['gen_ai.operation.name'] AS operation,
  multiIf(
    operation IN ['invoke_agent', 'invoke_workflow'] OR (operation = '' AND attributes['ai.operationId'] IN ['ai.generateText', 'ai.streamText', 'ai.generateObject', 'ai.streamObject']), 'agent',
    operation IN ['chat', 'text_completion', 'generate_content', 'embeddings', 'fetch_response', 'rerank', 'decide', 'extract'] OR (operation = '' AND provider != '' AND request_model != ''), 'model',
    operation = 'execute_tool' OR (operation = '' AND tool != '' AND span_kind != 'Server'), 'tool',
    operation IN ['retrieval', 'guardrail'], operation,
    operation LIKE '%memory%', 'memory',
    'other') AS kind,
  (match(ScopeName, '^@?spanglass') OR SpanAttributes['spanglass.run.id'] != '') AS native,
  attributes['spanglass.run.root'] = 'true' AS run_root,
  coalesce(nullIf(attributes['gen_ai.provider.name'], ''), nullIf(attributes['gen_ai.system'], ''), '') AS provider,
  attributes['gen_ai.request.model'] AS request_model,
  attributes['gen_ai.response.model'] AS response_model,
  JSONExtract(attributes['gen_ai.response.finish_reasons'], 'Array(String)') AS finish_reasons,
  attributes['spanglass.error.context_overflow'] = 'true' AS context_overflow,
  attributes['spanglass.response.incomplete'] AS incomplete,
  accurateCastOrNull(toFloat64OrNull(attributes['spanglass.attempts']), 'UInt32') AS attempts,
  if(toFloat64OrNull(coalesce(nullIf(attributes['gen_ai.response.time_to_first_chunk'], ''), nullIf(attributes['gen_ai.client.operation.time_to_first_chunk'], ''), '')) BETWEEN 0 AND 1000000000, round(toFloat64OrNull(coalesce(nullIf(attributes['gen_ai.response.time_to_first_chunk'], ''), nullIf(attributes['gen_ai.client.operation.time_to_first_chunk'], ''), '')) * 1000, 6), NULL) AS first_chunk_ms,
  accurateCastOrNull(toFloat64OrNull(coalesce(nullIf(attributes['gen_ai.usage.input_tokens'], ''), nullIf(attributes['gen_ai.usage.prompt_tokens'], ''), '')), 'UInt64') AS input_tokens,
  accurateCastOrNull(toFloat64OrNull(coalesce(nullIf(attributes['gen_ai.usage.output_tokens'], ''), nullIf(attributes['gen_ai.usage.completion_tokens'], ''), '')), 'UInt64') AS output_tokens,
  accurateCastOrNull(toFloat64OrNull(coalesce(nullIf(attributes['gen_ai.usage.cache_read.input_tokens'], ''), nullIf(attributes['gen_ai.usage.cache_read_input_tokens'], ''), '')), 'UInt64') AS cache_read_tokens,
  accurateCastOrNull(toFloat64OrNull(coalesce(nullIf(attributes['gen_ai.usage.cache_write.input_tokens'], ''), nullIf(attributes['gen_ai.usage.cache_creation.input_tokens'], ''), nullIf(attributes['gen_ai.usage.cache_creation_input_tokens'], ''), '')), 'UInt64') AS cache_write_tokens,
  accurateCastOrNull(toFloat64OrNull(coalesce(nullIf(attributes['gen_ai.usage.reasoning.output_tokens'], ''), nullIf(attributes['gen_ai.usage.reasoning_tokens'], ''), '')), 'UInt64') AS reasoning_tokens,
  toDecimal64OrNull(toString(round(toFloat64OrNull(attributes['spanglass.cost.usd']), 12)), 12) AS cost_usd,
  attributes['spanglass.cost.source'] AS cost_source,
  kind = 'model' AND cost_usd IS NULL AND NOT (operation = 'fetch_response' AND input_tokens IS NULL AND output_tokens IS NULL)
    AND NOT (status = 'Error' AND ifNull(http_status, 0) >= 400 AND input_tokens IS NULL) AS unpriced,
  attributes['spanglass.request.system_hash'] AS system_hash,
  attributes['spanglass.request.tools_hash'] AS tools_hash,
  accurateCastOrNull(toFloat64OrNull(attributes['spanglass.tool.attempt']), 'UInt32') AS tool_attempt,
  attributes['spanglass.tool.replaces'] AS replaces,
  attributes['spanglass.tool.side_effect'] = 'true' AS side_effect,
  nullIf(attributes['spanglass.tool.arguments_valid'], '') = 'true' AS arguments_valid,
  nullIf(attributes['spanglass.tool.arguments_match'], '') = 'true' AS arguments_match,
  attributes['spanglass.tool.arguments_hash'] AS arguments_hash,
  attributes['spanglass.tool.argument_hashes'] AS argument_hashes,
  accurateCastOrNull(toFloat64OrNull(attributes['spanglass.tool.result_size']), 'UInt64') AS result_size,
  attributes['spanglass.tool.result_shape'] AS result_shape,
  coalesce(nullIf(attributes['spanglass.tool.result_empty'], '') = 'true', accurateCastOrNull(toFloat64OrNull(attributes['spanglass.retrieval.document_count']), 'UInt64') = 0) AS result_empty,
  attributes['spanglass.guardrail.name'] AS guardrail,
  attributes['spanglass.guardrail.decision'] AS guardrail_decision,
  attributes['spanglass.guardrail.policy_version'] AS policy_version,
  arrayZip(`Events.Timestamp`, `Events.Name`, arrayMap(event -> mapFilter((key, _) -> NOT key IN ['spanglass.raw.request', 'spanglass.raw.response', 'gen_ai.memory.query.text', 'gen_ai.memory.records', 'spanglass.memory.result'] AND NOT ((key IN ['gen_ai.system_instructions', 'gen_ai.input.messages', 'gen_ai.output.messages', 'gen_ai.request.stop_sequences', 'gen_ai.tool.definitions', 'gen_ai.tool.description', 'gen_ai.tool.call.arguments', 'gen_ai.tool.call.result', 'gen_ai.retrieval.query.text', 'gen_ai.retrieval.documents', 'spanglass.retrieval.result', 'mcp.resource.uri', 'spanglass.guardrail.reason', 'gen_ai.evaluation.explanation', 'exception.message']
    OR match(key, '^((?:spanglass[.]other_content|gen_ai[.]prompt[.]variables|gen_ai[.]prompt[.]variable|gen_ai[.]completion|gen_ai[.]event[.]content|gen_ai[.]skill[.]description|gen_ai[.]skill[.]source[.]uri|gen_ai[.]system_instructions_ref|gen_ai[.]input[.]messages_ref|gen_ai[.]output[.]messages_ref|gen_ai[.]tool[.]definitions_ref|ai[.]prompt|ai[.]request[.]text|ai[.]response[.]text|ai[.]response[.]object|ai[.]response[.]reasoning|ai[.]response[.]toolCalls|ai[.]response[.]files|ai[.]result[.]text|ai[.]result[.]object|ai[.]result[.]toolCalls|ai[.]schema|ai[.]toolCall[.]args|ai[.]toolCall[.]result|ai[.]value|ai[.]values|ai[.]documents|ai[.]embedding|ai[.]embeddings|ai[.]decision|ai[.]extraction|input[.]value|output[.]value|llm[.]input_messages|llm[.]output_messages|llm[.]prompts|llm[.]choices|llm[.]function_call|llm[.]invocation_parameters|llm[.]prompt_template[.]template|llm[.]prompt_template[.]variables|llm[.]tools|tool[.]description|tool[.]parameters|retrieval[.]documents|reranker[.]query|reranker[.]input_documents|reranker[.]output_documents|embedding[.]embeddings|db[.]query[.]retrieved_documents|llm[.]request[.]functions|traceloop[.]entity[.]input|traceloop[.]entity[.]output|traceloop[.]prompt[.]template|traceloop[.]prompt[.]template_variables|gcp[.]vertex[.]agent[.]llm_request|gcp[.]vertex[.]agent[.]llm_response|gcp[.]vertex[.]agent[.]tool_call_args|gcp[.]vertex[.]agent[.]tool_response|gcp[.]vertex[.]agent[.]data|gen_ai[.]request[.]messages|gen_ai[.]request[.]available_tools|gen_ai[.]response[.]text|gen_ai[.]response[.]tool_calls|gen_ai[.]tool[.]input|gen_ai[.]tool[.]output|langfuse[.]observation[.]input|langfuse[.]observation[.]output|langfuse[.]trace[.]input|langfuse[.]trace[.]output|mlflow[.]spanInputs|mlflow[.]spanOutputs|pydantic_ai[.]all_messages|final_result|tool_arguments|tool_response|crew_agents|crew_inputs|crew_tasks|user_prompt|tool_input|tool_parameters|full_command|bash_command|file_path)(?:[.].*)?|gen_ai[.]prompt([.][0-9].*)?|content|message|prompt|output|error)$'))
    OR (key = 'exception.stacktrace' AND NOT native)), event), `Events.Attributes`)) AS events,
  arrayZip(`Links.TraceId`, `Links.SpanId`, arrayMap(link -> mapFilter((key, _) -> NOT key IN ['spanglass.raw.request', 'spanglass.raw.response', 'gen_ai.memory.query.text', 'gen_ai.memory.records', 'spanglass.memory.result'] AND NOT ((key IN ['gen_ai.system_instructions', 'gen_ai.input.messages', 'gen_ai.output.messages', 'gen_ai.request.stop_sequences', 'gen_ai.tool.definitions', 'gen_ai.tool.description', 'gen_ai.tool.call.arguments', 'gen_ai.tool.call.result', 'gen_ai.retrieval.query.text', 'gen_ai.retrieval.documents', 'spanglass.retrieval.result', 'mcp.resource.uri', 'spanglass.guardrail.reason', 'gen_ai.evaluation.explanation', 'exception.message']
    OR match(key, '^((?:spanglass[.]other_content|gen_ai[.]prompt[.]variables|gen_ai[.]prompt[.]variable|gen_ai[.]completion|gen_ai[.]event[.]content|gen_ai[.]skill[.]description|gen_ai[.]skill[.]source[.]uri|gen_ai[.]system_instructions_ref|gen_ai[.]input[.]messages_ref|gen_ai[.]output[.]messages_ref|gen_ai[.]tool[.]definitions_ref|ai[.]prompt|ai[.]request[.]text|ai[.]response[.]text|ai[.]response[.]object|ai[.]response[.]reasoning|ai[.]response[.]toolCalls|ai[.]response[.]files|ai[.]result[.]text|ai[.]result[.]object|ai[.]result[.]toolCalls|ai[.]schema|ai[.]toolCall[.]args|ai[.]toolCall[.]result|ai[.]value|ai[.]values|ai[.]documents|ai[.]embedding|ai[.]embeddings|ai[.]decision|ai[.]extraction|input[.]value|output[.]value|llm[.]input_messages|llm[.]output_messages|llm[.]prompts|llm[.]choices|llm[.]function_call|llm[.]invocation_parameters|llm[.]prompt_template[.]template|llm[.]prompt_template[.]variables|llm[.]tools|tool[.]description|tool[.]parameters|retrieval[.]documents|reranker[.]query|reranker[.]input_documents|reranker[.]output_documents|embedding[.]embeddings|db[.]query[.]retrieved_documents|llm[.]request[.]functions|traceloop[.]entity[.]input|traceloop[.]entity[.]output|traceloop[.]prompt[.]template|traceloop[.]prompt[.]template_variables|gcp[.]vertex[.]agent[.]llm_request|gcp[.]vertex[.]agent[.]llm_response|gcp[.]vertex[.]agent[.]tool_call_args|gcp[.]vertex[.]agent[.]tool_response|gcp[.]vertex[.]agent[.]data|gen_ai[.]request[.]messages|gen_ai[.]request[.]available_tools|gen_ai[.]response[.]text|gen_ai[.]response[.]tool_calls|gen_ai[.]tool[.]input|gen_ai[.]tool[.]output|langfuse[.]observation[.]input|langfuse[.]observation[.]output|langfuse[.]trace[.]input|langfuse[.]trace[.]output|mlflow[.]spanInputs|mlflow[.]spanOutputs|pydantic_ai[.]all_messages|final_result|tool_arguments|tool_response|crew_agents|crew_inputs|crew_tasks|user_prompt|tool_input|tool_parameters|full_command|bash_command|file_path)(?:[.].*)?|gen_ai[.]prompt([.][0-9].*)?|content|message|prompt|output|error)$'))
    OR (key = 'exception.stacktrace' AND NOT native)), link), `Links.Attributes`)) AS links
FROM spanglass.otel_traces;

CREATE MATERIALIZED VIEW IF NOT EXISTS spanglass.logs_to_records TO spanglass.records AS SELECT
  mapFilter((key, _) -> NOT key IN ['spanglass.raw.request', 'spanglass.raw.response', 'gen_ai.memory.query.text', 'gen_ai.memory.records', 'spanglass.memory.result'] AND NOT ((key IN ['gen_ai.system_instructions', 'gen_ai.input.messages', 'gen_ai.output.messages', 'gen_ai.request.stop_sequences', 'gen_ai.tool.definitions', 'gen_ai.tool.description', 'gen_ai.tool.call.arguments', 'gen_ai.tool.call.result', 'gen_ai.retrieval.query.text', 'gen_ai.retrieval.documents', 'spanglass.retrieval.result', 'mcp.resource.uri', 'spanglass.guardrail.reason', 'gen_ai.evaluation.explanation', 'exception.message']
    OR match(key, '^((?:spanglass[.]other_content|gen_ai[.]prompt[.]variables|gen_ai[.]prompt[.]variable|gen_ai[.]completion|gen_ai[.]event[.]content|gen_ai[.]skill[.]description|gen_ai[.]skill[.]source[.]uri|gen_ai[.]system_instructions_ref|gen_ai[.]input[.]messages_ref|gen_ai[.]output[.]messages_ref|gen_ai[.]tool[.]definitions_ref|ai[.]prompt|ai[.]request[.]text|ai[.]response[.]text|ai[.]response[.]object|ai[.]response[.]reasoning|ai[.]response[.]toolCalls|ai[.]response[.]files|ai[.]result[.]text|ai[.]result[.]object|ai[.]result[.]toolCalls|ai[.]schema|ai[.]toolCall[.]args|ai[.]toolCall[.]result|ai[.]value|ai[.]values|ai[.]documents|ai[.]embedding|ai[.]embeddings|ai[.]decision|ai[.]extraction|input[.]value|output[.]value|llm[.]input_messages|llm[.]output_messages|llm[.]prompts|llm[.]choices|llm[.]function_call|llm[.]invocation_parameters|llm[.]prompt_template[.]template|llm[.]prompt_template[.]variables|llm[.]tools|tool[.]description|tool[.]parameters|retrieval[.]documents|reranker[.]query|reranker[.]input_documents|reranker[.]output_documents|embedding[.]embeddings|db[.]query[.]retrieved_documents|llm[.]request[.]functions|traceloop[.]entity[.]input|traceloop[.]entity[.]output|traceloop[.]prompt[.]template|traceloop[.]prompt[.]template_variables|gcp[.]vertex[.]agent[.]llm_request|gcp[.]vertex[.]agent[.]llm_response|gcp[.]vertex[.]agent[.]tool_call_args|gcp[.]vertex[.]agent[.]tool_response|gcp[.]vertex[.]agent[.]data|gen_ai[.]request[.]messages|gen_ai[.]request[.]available_tools|gen_ai[.]response[.]text|gen_ai[.]response[.]tool_calls|gen_ai[.]tool[.]input|gen_ai[.]tool[.]output|langfuse[.]observation[.]input|langfuse[.]observation[.]output|langfuse[.]trace[.]input|langfuse[.]trace[.]output|mlflow[.]spanInputs|mlflow[.]spanOutputs|pydantic_ai[.]all_messages|final_result|tool_arguments|tool_response|crew_agents|crew_inputs|crew_tasks|user_prompt|tool_input|tool_parameters|full_command|bash_command|file_path)(?:[.].*)?|gen_ai[.]prompt([.][0-9].*)?|content|message|prompt|output|error)$'))
    OR (key = 'exception.stacktrace' AND NOT match(ScopeName, '^@?spanglass'))), LogAttributes) AS attributes,
  Timestamp AS timestamp,
  TraceId AS trace_id,
  SpanId AS span_id,
  ServiceName AS service,
  ScopeName AS scope,
  ScopeVersion AS scope_version,
  ResourceAttributes AS resource,
  attributes['spanglass.run.id'] AS run_id,
  attributes['spanglass.run.outcome'] AS run_outcome,
  coalesce(nullIf(attributes['gen_ai.agent.name'], ''), nullIf(attributes['gen_ai.workflow.name'], ''), nullIf(attributes['ai.telemetry.functionId'], ''), '') AS agent,
  attributes['gen_ai.agent.version'] AS agent_version,
  coalesce(nullIf(attributes['user.id'], ''), nullIf(attributes['enduser.id'], ''), nullIf(attributes['langfuse.user.id'], ''), nullIf(attributes['traceloop.association.properties.user_id'], ''), nullIf(attributes['langsmith.metadata.user_id'], ''), nullIf(attributes['ai.telemetry.metadata.userId'], ''), nullIf(attributes['gen_ai.request.user'], ''), nullIf(attributes['gen_ai.user'], ''), nullIf(attributes['llm.user'], ''), '') AS user_id,
  coalesce(nullIf(attributes['gen_ai.conversation.id'], ''), nullIf(attributes['session.id'], ''), '') AS conversation_id,
  attributes['spanglass.task.id'] AS task_id,
  attributes['spanglass.feature'] AS feature,
  attributes['spanglass.run.input_hash'] AS input_hash,
  if(toFloat64OrNull(attributes['spanglass.run.duration']) BETWEEN 0 AND 1000000000, round(toFloat64OrNull(attributes['spanglass.run.duration']) * 1000, 6), NULL) AS run_duration_ms,
  if(toFloat64OrNull(attributes['spanglass.run.model_time']) BETWEEN 0 AND 1000000000, round(toFloat64OrNull(attributes['spanglass.run.model_time']) * 1000, 6), NULL) AS run_model_ms,
  if(toFloat64OrNull(attributes['spanglass.run.tool_time']) BETWEEN 0 AND 1000000000, round(toFloat64OrNull(attributes['spanglass.run.tool_time']) * 1000, 6), NULL) AS run_tool_ms,
  attributes['spanglass.run.tools'] AS run_tools,
  accurateCastOrNull(toFloat64OrNull(attributes['spanglass.run.answer_size']), 'UInt64') AS answer_size,
  nullIf(attributes['spanglass.run.answer_empty'], '') = 'true' AS answer_empty,
  attributes['error.type'] AS error_type,
  attributes['spanglass.error.code'] AS error_code,
  attributes['spanglass.error.template_hash'] AS error_template,
  attributes['spanglass.error.origin_span_id'] AS error_origin,
  if(attributes['spanglass.limit.warned'] = 'true', '', attributes['spanglass.limit.name']) AS limit_name,
  accurateCastOrNull(toFloat64OrNull(attributes['http.response.status_code']), 'UInt16') AS http_status,
  coalesce(nullIf(attributes['gen_ai.tool.name'], ''), nullIf(attributes['ai.toolCall.name'], ''), '') AS tool,
  attributes['spanglass.tool.status'] AS tool_status,
  attributes['spanglass.audit.actor'] AS audit_actor,
  attributes['spanglass.audit.action'] AS audit_action,
  attributes['spanglass.audit.resource'] AS audit_resource,
  if(EventName != '', EventName, LogAttributes['event.name']) AS name,
  SeverityNumber AS severity,
  cityHash64(if(EventName != '', EventName, LogAttributes['event.name']), mapSort(mapFilter((key, _) -> NOT key IN ['spanglass.raw.request', 'spanglass.raw.response', 'gen_ai.memory.query.text', 'gen_ai.memory.records', 'spanglass.memory.result'] AND NOT ((key IN ['gen_ai.system_instructions', 'gen_ai.input.messages', 'gen_ai.output.messages', 'gen_ai.request.stop_sequences', 'gen_ai.tool.definitions', 'gen_ai.tool.description', 'gen_ai.tool.call.arguments', 'gen_ai.tool.call.result', 'gen_ai.retrieval.query.text', 'gen_ai.retrieval.documents', 'spanglass.retrieval.result', 'mcp.resource.uri', 'spanglass.guardrail.reason', 'gen_ai.evaluation.explanation', 'exception.message']
    OR match(key, '^((?:spanglass[.]other_content|gen_ai[.]prompt[.]variables|gen_ai[.]prompt[.]variable|gen_ai[.]completion|gen_ai[.]event[.]content|gen_ai[.]skill[.]description|gen_ai[.]skill[.]source[.]uri|gen_ai[.]system_instructions_ref|gen_ai[.]input[.]messages_ref|gen_ai[.]output[.]messages_ref|gen_ai[.]tool[.]definitions_ref|ai[.]prompt|ai[.]request[.]text|ai[.]response[.]text|ai[.]response[.]object|ai[.]response[.]reasoning|ai[.]response[.]toolCalls|ai[.]response[.]files|ai[.]result[.]text|ai[.]result[.]object|ai[.]result[.]toolCalls|ai[.]schema|ai[.]toolCall[.]args|ai[.]toolCall[.]result|ai[.]value|ai[.]values|ai[.]documents|ai[.]embedding|ai[.]embeddings|ai[.]decision|ai[.]extraction|input[.]value|output[.]value|llm[.]input_messages|llm[.]output_messages|llm[.]prompts|llm[.]choices|llm[.]function_call|llm[.]invocation_parameters|llm[.]prompt_template[.]template|llm[.]prompt_template[.]variables|llm[.]tools|tool[.]description|tool[.]parameters|retrieval[.]documents|reranker[.]query|reranker[.]input_documents|reranker[.]output_documents|embedding[.]embeddings|db[.]query[.]retrieved_documents|llm[.]request[.]functions|traceloop[.]entity[.]input|traceloop[.]entity[.]output|traceloop[.]prompt[.]template|traceloop[.]prompt[.]template_variables|gcp[.]vertex[.]agent[.]llm_request|gcp[.]vertex[.]agent[.]llm_response|gcp[.]vertex[.]agent[.]tool_call_args|gcp[.]vertex[.]agent[.]tool_response|gcp[.]vertex[.]agent[.]data|gen_ai[.]request[.]messages|gen_ai[.]request[.]available_tools|gen_ai[.]response[.]text|gen_ai[.]response[.]tool_calls|gen_ai[.]tool[.]input|gen_ai[.]tool[.]output|langfuse[.]observation[.]input|langfuse[.]observation[.]output|langfuse[.]trace[.]input|langfuse[.]trace[.]output|mlflow[.]spanInputs|mlflow[.]spanOutputs|pydantic_ai[.]all_messages|final_result|tool_arguments|tool_response|crew_agents|crew_inputs|crew_tasks|user_prompt|tool_input|tool_parameters|full_command|bash_command|file_path)(?:[.].*)?|gen_ai[.]prompt([.][0-9].*)?|content|message|prompt|output|error)$'))
    OR (key = 'exception.stacktrace' AND NOT match(ScopeName, '^@?spanglass'))), LogAttributes))) AS fingerprint
FROM spanglass.otel_logs;

ALTER TABLE spanglass.logs_to_records MODIFY QUERY SELECT
  mapFilter((key, _) -> NOT key IN ['spanglass.raw.request', 'spanglass.raw.response', 'gen_ai.memory.query.text', 'gen_ai.memory.records', 'spanglass.memory.result'] AND NOT ((key IN ['gen_ai.system_instructions', 'gen_ai.input.messages', 'gen_ai.output.messages', 'gen_ai.request.stop_sequences', 'gen_ai.tool.definitions', 'gen_ai.tool.description', 'gen_ai.tool.call.arguments', 'gen_ai.tool.call.result', 'gen_ai.retrieval.query.text', 'gen_ai.retrieval.documents', 'spanglass.retrieval.result', 'mcp.resource.uri', 'spanglass.guardrail.reason', 'gen_ai.evaluation.explanation', 'exception.message']
    OR match(key, '^((?:spanglass[.]other_content|gen_ai[.]prompt[.]variables|gen_ai[.]prompt[.]variable|gen_ai[.]completion|gen_ai[.]event[.]content|gen_ai[.]skill[.]description|gen_ai[.]skill[.]source[.]uri|gen_ai[.]system_instructions_ref|gen_ai[.]input[.]messages_ref|gen_ai[.]output[.]messages_ref|gen_ai[.]tool[.]definitions_ref|ai[.]prompt|ai[.]request[.]text|ai[.]response[.]text|ai[.]response[.]object|ai[.]response[.]reasoning|ai[.]response[.]toolCalls|ai[.]response[.]files|ai[.]result[.]text|ai[.]result[.]object|ai[.]result[.]toolCalls|ai[.]schema|ai[.]toolCall[.]args|ai[.]toolCall[.]result|ai[.]value|ai[.]values|ai[.]documents|ai[.]embedding|ai[.]embeddings|ai[.]decision|ai[.]extraction|input[.]value|output[.]value|llm[.]input_messages|llm[.]output_messages|llm[.]prompts|llm[.]choices|llm[.]function_call|llm[.]invocation_parameters|llm[.]prompt_template[.]template|llm[.]prompt_template[.]variables|llm[.]tools|tool[.]description|tool[.]parameters|retrieval[.]documents|reranker[.]query|reranker[.]input_documents|reranker[.]output_documents|embedding[.]embeddings|db[.]query[.]retrieved_documents|llm[.]request[.]functions|traceloop[.]entity[.]input|traceloop[.]entity[.]output|traceloop[.]prompt[.]template|traceloop[.]prompt[.]template_variables|gcp[.]vertex[.]agent[.]llm_request|gcp[.]vertex[.]agent[.]llm_response|gcp[.]vertex[.]agent[.]tool_call_args|gcp[.]vertex[.]agent[.]tool_response|gcp[.]vertex[.]agent[.]data|gen_ai[.]request[.]messages|gen_ai[.]request[.]available_tools|gen_ai[.]response[.]text|gen_ai[.]response[.]tool_calls|gen_ai[.]tool[.]input|gen_ai[.]tool[.]output|langfuse[.]observation[.]input|langfuse[.]observation[.]output|langfuse[.]trace[.]input|langfuse[.]trace[.]output|mlflow[.]spanInputs|mlflow[.]spanOutputs|pydantic_ai[.]all_messages|final_result|tool_arguments|tool_response|crew_agents|crew_inputs|crew_tasks|user_prompt|tool_input|tool_parameters|full_command|bash_command|file_path)(?:[.].*)?|gen_ai[.]prompt([.][0-9].*)?|content|message|prompt|output|error)$'))
    OR (key = 'exception.stacktrace' AND NOT match(ScopeName, '^@?spanglass'))), LogAttributes) AS attributes,
  Timestamp AS timestamp,
  TraceId AS trace_id,
  SpanId AS span_id,
  ServiceName AS service,
  ScopeName AS scope,
  ScopeVersion AS scope_version,
  ResourceAttributes AS resource,
  attributes['spanglass.run.id'] AS run_id,
  attributes['spanglass.run.outcome'] AS run_outcome,
  coalesce(nullIf(attributes['gen_ai.agent.name'], ''), nullIf(attributes['gen_ai.workflow.name'], ''), nullIf(attributes['ai.telemetry.functionId'], ''), '') AS agent,
  attributes['gen_ai.agent.version'] AS agent_version,
  coalesce(nullIf(attributes['user.id'], ''), nullIf(attributes['enduser.id'], ''), nullIf(attributes['langfuse.user.id'], ''), nullIf(attributes['traceloop.association.properties.user_id'], ''), nullIf(attributes['langsmith.metadata.user_id'], ''), nullIf(attributes['ai.telemetry.metadata.userId'], ''), nullIf(attributes['gen_ai.request.user'], ''), nullIf(attributes['gen_ai.user'], ''), nullIf(attributes['llm.user'], ''), '') AS user_id,
  coalesce(nullIf(attributes['gen_ai.conversation.id'], ''), nullIf(attributes['session.id'], ''), '') AS conversation_id,
  attributes['spanglass.task.id'] AS task_id,
  attributes['spanglass.feature'] AS feature,
  attributes['spanglass.run.input_hash'] AS input_hash,
  if(toFloat64OrNull(attributes['spanglass.run.duration']) BETWEEN 0 AND 1000000000, round(toFloat64OrNull(attributes['spanglass.run.duration']) * 1000, 6), NULL) AS run_duration_ms,
  if(toFloat64OrNull(attributes['spanglass.run.model_time']) BETWEEN 0 AND 1000000000, round(toFloat64OrNull(attributes['spanglass.run.model_time']) * 1000, 6), NULL) AS run_model_ms,
  if(toFloat64OrNull(attributes['spanglass.run.tool_time']) BETWEEN 0 AND 1000000000, round(toFloat64OrNull(attributes['spanglass.run.tool_time']) * 1000, 6), NULL) AS run_tool_ms,
  attributes['spanglass.run.tools'] AS run_tools,
  accurateCastOrNull(toFloat64OrNull(attributes['spanglass.run.answer_size']), 'UInt64') AS answer_size,
  nullIf(attributes['spanglass.run.answer_empty'], '') = 'true' AS answer_empty,
  attributes['error.type'] AS error_type,
  attributes['spanglass.error.code'] AS error_code,
  attributes['spanglass.error.template_hash'] AS error_template,
  attributes['spanglass.error.origin_span_id'] AS error_origin,
  if(attributes['spanglass.limit.warned'] = 'true', '', attributes['spanglass.limit.name']) AS limit_name,
  accurateCastOrNull(toFloat64OrNull(attributes['http.response.status_code']), 'UInt16') AS http_status,
  coalesce(nullIf(attributes['gen_ai.tool.name'], ''), nullIf(attributes['ai.toolCall.name'], ''), '') AS tool,
  attributes['spanglass.tool.status'] AS tool_status,
  attributes['spanglass.audit.actor'] AS audit_actor,
  attributes['spanglass.audit.action'] AS audit_action,
  attributes['spanglass.audit.resource'] AS audit_resource,
  if(EventName != '', EventName, LogAttributes['event.name']) AS name,
  SeverityNumber AS severity,
  cityHash64(if(EventName != '', EventName, LogAttributes['event.name']), mapSort(mapFilter((key, _) -> NOT key IN ['spanglass.raw.request', 'spanglass.raw.response', 'gen_ai.memory.query.text', 'gen_ai.memory.records', 'spanglass.memory.result'] AND NOT ((key IN ['gen_ai.system_instructions', 'gen_ai.input.messages', 'gen_ai.output.messages', 'gen_ai.request.stop_sequences', 'gen_ai.tool.definitions', 'gen_ai.tool.description', 'gen_ai.tool.call.arguments', 'gen_ai.tool.call.result', 'gen_ai.retrieval.query.text', 'gen_ai.retrieval.documents', 'spanglass.retrieval.result', 'mcp.resource.uri', 'spanglass.guardrail.reason', 'gen_ai.evaluation.explanation', 'exception.message']
    OR match(key, '^((?:spanglass[.]other_content|gen_ai[.]prompt[.]variables|gen_ai[.]prompt[.]variable|gen_ai[.]completion|gen_ai[.]event[.]content|gen_ai[.]skill[.]description|gen_ai[.]skill[.]source[.]uri|gen_ai[.]system_instructions_ref|gen_ai[.]input[.]messages_ref|gen_ai[.]output[.]messages_ref|gen_ai[.]tool[.]definitions_ref|ai[.]prompt|ai[.]request[.]text|ai[.]response[.]text|ai[.]response[.]object|ai[.]response[.]reasoning|ai[.]response[.]toolCalls|ai[.]response[.]files|ai[.]result[.]text|ai[.]result[.]object|ai[.]result[.]toolCalls|ai[.]schema|ai[.]toolCall[.]args|ai[.]toolCall[.]result|ai[.]value|ai[.]values|ai[.]documents|ai[.]embedding|ai[.]embeddings|ai[.]decision|ai[.]extraction|input[.]value|output[.]value|llm[.]input_messages|llm[.]output_messages|llm[.]prompts|llm[.]choices|llm[.]function_call|llm[.]invocation_parameters|llm[.]prompt_template[.]template|llm[.]prompt_template[.]variables|llm[.]tools|tool[.]description|tool[.]parameters|retrieval[.]documents|reranker[.]query|reranker[.]input_documents|reranker[.]output_documents|embedding[.]embeddings|db[.]query[.]retrieved_documents|llm[.]request[.]functions|traceloop[.]entity[.]input|traceloop[.]entity[.]output|traceloop[.]prompt[.]template|traceloop[.]prompt[.]template_variables|gcp[.]vertex[.]agent[.]llm_request|gcp[.]vertex[.]agent[.]llm_response|gcp[.]vertex[.]agent[.]tool_call_args|gcp[.]vertex[.]agent[.]tool_response|gcp[.]vertex[.]agent[.]data|gen_ai[.]request[.]messages|gen_ai[.]request[.]available_tools|gen_ai[.]response[.]text|gen_ai[.]response[.]tool_calls|gen_ai[.]tool[.]input|gen_ai[.]tool[.]output|langfuse[.]observation[.]input|langfuse[.]observation[.]output|langfuse[.]trace[.]input|langfuse[.]trace[.]output|mlflow[.]spanInputs|mlflow[.]spanOutputs|pydantic_ai[.]all_messages|final_result|tool_arguments|tool_response|crew_agents|crew_inputs|crew_tasks|user_prompt|tool_input|tool_parameters|full_command|bash_command|file_path)(?:[.].*)?|gen_ai[.]prompt([.][0-9].*)?|content|message|prompt|output|error)$'))
    OR (key = 'exception.stacktrace' AND NOT match(ScopeName, '^@?spanglass'))), LogAttributes))) AS fingerprint
FROM spanglass.otel_logs;

CREATE MATERIALIZED VIEW IF NOT EXISTS spanglass.traces_to_content TO spanglass.content AS SELECT
  Timestamp AS timestamp, TraceId AS trace_id, SpanId AS span_id, item.1 AS name, item.2 AS value,
  toUInt64(item.3) AS holder, toUInt64(0) AS fingerprint, toUInt32(rowNumberInAllBlocks()) AS position
FROM spanglass.otel_traces
ARRAY JOIN arrayPushBack(arrayFlatten(arrayMap((map, map_number) -> arrayMap(entry -> (entry.1, entry.2, map_number - 1), CAST(mapFilter((key, _) -> ((key IN ['gen_ai.system_instructions', 'gen_ai.input.messages', 'gen_ai.output.messages', 'gen_ai.request.stop_sequences', 'gen_ai.tool.definitions', 'gen_ai.tool.description', 'gen_ai.tool.call.arguments', 'gen_ai.tool.call.result', 'gen_ai.retrieval.query.text', 'gen_ai.retrieval.documents', 'spanglass.retrieval.result', 'mcp.resource.uri', 'spanglass.guardrail.reason', 'gen_ai.evaluation.explanation', 'exception.message']
    OR match(key, '^((?:spanglass[.]other_content|gen_ai[.]prompt[.]variables|gen_ai[.]prompt[.]variable|gen_ai[.]completion|gen_ai[.]event[.]content|gen_ai[.]skill[.]description|gen_ai[.]skill[.]source[.]uri|gen_ai[.]system_instructions_ref|gen_ai[.]input[.]messages_ref|gen_ai[.]output[.]messages_ref|gen_ai[.]tool[.]definitions_ref|ai[.]prompt|ai[.]request[.]text|ai[.]response[.]text|ai[.]response[.]object|ai[.]response[.]reasoning|ai[.]response[.]toolCalls|ai[.]response[.]files|ai[.]result[.]text|ai[.]result[.]object|ai[.]result[.]toolCalls|ai[.]schema|ai[.]toolCall[.]args|ai[.]toolCall[.]result|ai[.]value|ai[.]values|ai[.]documents|ai[.]embedding|ai[.]embeddings|ai[.]decision|ai[.]extraction|input[.]value|output[.]value|llm[.]input_messages|llm[.]output_messages|llm[.]prompts|llm[.]choices|llm[.]function_call|llm[.]invocation_parameters|llm[.]prompt_template[.]template|llm[.]prompt_template[.]variables|llm[.]tools|tool[.]description|tool[.]parameters|retrieval[.]documents|reranker[.]query|reranker[.]input_documents|reranker[.]output_documents|embedding[.]embeddings|db[.]query[.]retrieved_documents|llm[.]request[.]functions|traceloop[.]entity[.]input|traceloop[.]entity[.]output|traceloop[.]prompt[.]template|traceloop[.]prompt[.]template_variables|gcp[.]vertex[.]agent[.]llm_request|gcp[.]vertex[.]agent[.]llm_response|gcp[.]vertex[.]agent[.]tool_call_args|gcp[.]vertex[.]agent[.]tool_response|gcp[.]vertex[.]agent[.]data|gen_ai[.]request[.]messages|gen_ai[.]request[.]available_tools|gen_ai[.]response[.]text|gen_ai[.]response[.]tool_calls|gen_ai[.]tool[.]input|gen_ai[.]tool[.]output|langfuse[.]observation[.]input|langfuse[.]observation[.]output|langfuse[.]trace[.]input|langfuse[.]trace[.]output|mlflow[.]spanInputs|mlflow[.]spanOutputs|pydantic_ai[.]all_messages|final_result|tool_arguments|tool_response|crew_agents|crew_inputs|crew_tasks|user_prompt|tool_input|tool_parameters|full_command|bash_command|file_path)(?:[.].*)?|gen_ai[.]prompt([.][0-9].*)?|content|message|prompt|output|error)$'))
    OR (key = 'exception.stacktrace' AND NOT (match(ScopeName, '^@?spanglass') OR SpanAttributes['spanglass.run.id'] != ''))), map), 'Array(Tuple(String, String))')), arrayConcat([SpanAttributes], `Events.Attributes`, `Links.Attributes`), arrayEnumerate(arrayConcat([SpanAttributes], `Events.Attributes`, `Links.Attributes`)))), ('otel.status_description', if(StatusMessage = SpanAttributes['error.type'], '', StatusMessage), 0)) AS item
WHERE value != '' AND NOT has([SpanAttributes['spanglass.user.id_dropped'], ResourceAttributes['spanglass.user.id_dropped']], 'true');

ALTER TABLE spanglass.traces_to_content MODIFY QUERY SELECT
  Timestamp AS timestamp, TraceId AS trace_id, SpanId AS span_id, item.1 AS name, item.2 AS value,
  toUInt64(item.3) AS holder, toUInt64(0) AS fingerprint, toUInt32(rowNumberInAllBlocks()) AS position
FROM spanglass.otel_traces
ARRAY JOIN arrayPushBack(arrayFlatten(arrayMap((map, map_number) -> arrayMap(entry -> (entry.1, entry.2, map_number - 1), CAST(mapFilter((key, _) -> ((key IN ['gen_ai.system_instructions', 'gen_ai.input.messages', 'gen_ai.output.messages', 'gen_ai.request.stop_sequences', 'gen_ai.tool.definitions', 'gen_ai.tool.description', 'gen_ai.tool.call.arguments', 'gen_ai.tool.call.result', 'gen_ai.retrieval.query.text', 'gen_ai.retrieval.documents', 'spanglass.retrieval.result', 'mcp.resource.uri', 'spanglass.guardrail.reason', 'gen_ai.evaluation.explanation', 'exception.message']
    OR match(key, '^((?:spanglass[.]other_content|gen_ai[.]prompt[.]variables|gen_ai[.]prompt[.]variable|gen_ai[.]completion|gen_ai[.]event[.]content|gen_ai[.]skill[.]description|gen_ai[.]skill[.]source[.]uri|gen_ai[.]system_instructions_ref|gen_ai[.]input[.]messages_ref|gen_ai[.]output[.]messages_ref|gen_ai[.]tool[.]definitions_ref|ai[.]prompt|ai[.]request[.]text|ai[.]response[.]text|ai[.]response[.]object|ai[.]response[.]reasoning|ai[.]response[.]toolCalls|ai[.]response[.]files|ai[.]result[.]text|ai[.]result[.]object|ai[.]result[.]toolCalls|ai[.]schema|ai[.]toolCall[.]args|ai[.]toolCall[.]result|ai[.]value|ai[.]values|ai[.]documents|ai[.]embedding|ai[.]embeddings|ai[.]decision|ai[.]extraction|input[.]value|output[.]value|llm[.]input_messages|llm[.]output_messages|llm[.]prompts|llm[.]choices|llm[.]function_call|llm[.]invocation_parameters|llm[.]prompt_template[.]template|llm[.]prompt_template[.]variables|llm[.]tools|tool[.]description|tool[.]parameters|retrieval[.]documents|reranker[.]query|reranker[.]input_documents|reranker[.]output_documents|embedding[.]embeddings|db[.]query[.]retrieved_documents|llm[.]request[.]functions|traceloop[.]entity[.]input|traceloop[.]entity[.]output|traceloop[.]prompt[.]template|traceloop[.]prompt[.]template_variables|gcp[.]vertex[.]agent[.]llm_request|gcp[.]vertex[.]agent[.]llm_response|gcp[.]vertex[.]agent[.]tool_call_args|gcp[.]vertex[.]agent[.]tool_response|gcp[.]vertex[.]agent[.]data|gen_ai[.]request[.]messages|gen_ai[.]request[.]available_tools|gen_ai[.]response[.]text|gen_ai[.]response[.]tool_calls|gen_ai[.]tool[.]input|gen_ai[.]tool[.]output|langfuse[.]observation[.]input|langfuse[.]observation[.]output|langfuse[.]trace[.]input|langfuse[.]trace[.]output|mlflow[.]spanInputs|mlflow[.]spanOutputs|pydantic_ai[.]all_messages|final_result|tool_arguments|tool_response|crew_agents|crew_inputs|crew_tasks|user_prompt|tool_input|tool_parameters|full_command|bash_command|file_path)(?:[.].*)?|gen_ai[.]prompt([.][0-9].*)?|content|message|prompt|output|error)$'))
    OR (key = 'exception.stacktrace' AND NOT (match(ScopeName, '^@?spanglass') OR SpanAttributes['spanglass.run.id'] != ''))), map), 'Array(Tuple(String, String))')), arrayConcat([SpanAttributes], `Events.Attributes`, `Links.Attributes`), arrayEnumerate(arrayConcat([SpanAttributes], `Events.Attributes`, `Links.Attributes`)))), ('otel.status_description', if(StatusMessage = SpanAttributes['error.type'], '', StatusMessage), 0)) AS item
WHERE value != '' AND NOT has([SpanAttributes['spanglass.user.id_dropped'], ResourceAttributes['spanglass.user.id_dropped']], 'true');

CREATE MATERIALIZED VIEW IF NOT EXISTS spanglass.traces_to_raw TO spanglass.raw_bodies AS SELECT
  Timestamp AS timestamp, TraceId AS trace_id, SpanId AS span_id, item.1 AS name, item.2 AS value,
  toUInt64(item.3) AS holder, toUInt64(0) AS fingerprint, toUInt32(rowNumberInAllBlocks()) AS position
FROM spanglass.otel_traces
ARRAY JOIN arrayFlatten(arrayMap((map, map_number) -> arrayMap(entry -> (entry.1, entry.2, map_number - 1), CAST(mapFilter((key, _) -> key IN ['spanglass.raw.request', 'spanglass.raw.response', 'gen_ai.memory.query.text', 'gen_ai.memory.records', 'spanglass.memory.result'], map), 'Array(Tuple(String, String))')), arrayConcat([SpanAttributes], `Events.Attributes`, `Links.Attributes`), arrayEnumerate(arrayConcat([SpanAttributes], `Events.Attributes`, `Links.Attributes`)))) AS item
WHERE value != '' AND NOT has([SpanAttributes['spanglass.user.id_dropped'], ResourceAttributes['spanglass.user.id_dropped']], 'true');

ALTER TABLE spanglass.traces_to_raw MODIFY QUERY SELECT
  Timestamp AS timestamp, TraceId AS trace_id, SpanId AS span_id, item.1 AS name, item.2 AS value,
  toUInt64(item.3) AS holder, toUInt64(0) AS fingerprint, toUInt32(rowNumberInAllBlocks()) AS position
FROM spanglass.otel_traces
ARRAY JOIN arrayFlatten(arrayMap((map, map_number) -> arrayMap(entry -> (entry.1, entry.2, map_number - 1), CAST(mapFilter((key, _) -> key IN ['spanglass.raw.request', 'spanglass.raw.response', 'gen_ai.memory.query.text', 'gen_ai.memory.records', 'spanglass.memory.result'], map), 'Array(Tuple(String, String))')), arrayConcat([SpanAttributes], `Events.Attributes`, `Links.Attributes`), arrayEnumerate(arrayConcat([SpanAttributes], `Events.Attributes`, `Links.Attributes`)))) AS item
WHERE value != '' AND NOT has([SpanAttributes['spanglass.user.id_dropped'], ResourceAttributes['spanglass.user.id_dropped']], 'true');

CREATE MATERIALIZED VIEW IF NOT EXISTS spanglass.sampled_to_content TO spanglass.content AS SELECT
  Timestamp AS timestamp, TraceId AS trace_id, SpanId AS span_id, item.1 AS name, item.2 AS value,
  toUInt64(item.3) AS holder, toUInt64(0) AS fingerprint, toUInt32(rowNumberInAllBlocks()) AS position
FROM spanglass.otel_traces_content
ARRAY JOIN arrayPushBack(arrayFlatten(arrayMap((map, map_number) -> arrayMap(entry -> (entry.1, entry.2, map_number - 1), CAST(mapFilter((key, _) -> ((key IN ['gen_ai.system_instructions', 'gen_ai.input.messages', 'gen_ai.output.messages', 'gen_ai.request.stop_sequences', 'gen_ai.tool.definitions', 'gen_ai.tool.description', 'gen_ai.tool.call.arguments', 'gen_ai.tool.call.result', 'gen_ai.retrieval.query.text', 'gen_ai.retrieval.documents', 'spanglass.retrieval.result', 'mcp.resource.uri', 'spanglass.guardrail.reason', 'gen_ai.evaluation.explanation', 'exception.message']
    OR match(key, '^((?:spanglass[.]other_content|gen_ai[.]prompt[.]variables|gen_ai[.]prompt[.]variable|gen_ai[.]completion|gen_ai[.]event[.]content|gen_ai[.]skill[.]description|gen_ai[.]skill[.]source[.]uri|gen_ai[.]system_instructions_ref|gen_ai[.]input[.]messages_ref|gen_ai[.]output[.]messages_ref|gen_ai[.]tool[.]definitions_ref|ai[.]prompt|ai[.]request[.]text|ai[.]response[.]text|ai[.]response[.]object|ai[.]response[.]reasoning|ai[.]response[.]toolCalls|ai[.]response[.]files|ai[.]result[.]text|ai[.]result[.]object|ai[.]result[.]toolCalls|ai[.]schema|ai[.]toolCall[.]args|ai[.]toolCall[.]result|ai[.]value|ai[.]values|ai[.]documents|ai[.]embedding|ai[.]embeddings|ai[.]decision|ai[.]extraction|input[.]value|output[.]value|llm[.]input_messages|llm[.]output_messages|llm[.]prompts|llm[.]choices|llm[.]function_call|llm[.]invocation_parameters|llm[.]prompt_template[.]template|llm[.]prompt_template[.]variables|llm[.]tools|tool[.]description|tool[.]parameters|retrieval[.]documents|reranker[.]query|reranker[.]input_documents|reranker[.]output_documents|embedding[.]embeddings|db[.]query[.]retrieved_documents|llm[.]request[.]functions|traceloop[.]entity[.]input|traceloop[.]entity[.]output|traceloop[.]prompt[.]template|traceloop[.]prompt[.]template_variables|gcp[.]vertex[.]agent[.]llm_request|gcp[.]vertex[.]agent[.]llm_response|gcp[.]vertex[.]agent[.]tool_call_args|gcp[.]vertex[.]agent[.]tool_response|gcp[.]vertex[.]agent[.]data|gen_ai[.]request[.]messages|gen_ai[.]request[.]available_tools|gen_ai[.]response[.]text|gen_ai[.]response[.]tool_calls|gen_ai[.]tool[.]input|gen_ai[.]tool[.]output|langfuse[.]observation[.]input|langfuse[.]observation[.]output|langfuse[.]trace[.]input|langfuse[.]trace[.]output|mlflow[.]spanInputs|mlflow[.]spanOutputs|pydantic_ai[.]all_messages|final_result|tool_arguments|tool_response|crew_agents|crew_inputs|crew_tasks|user_prompt|tool_input|tool_parameters|full_command|bash_command|file_path)(?:[.].*)?|gen_ai[.]prompt([.][0-9].*)?|content|message|prompt|output|error)$'))
    OR (key = 'exception.stacktrace' AND NOT (match(ScopeName, '^@?spanglass') OR SpanAttributes['spanglass.run.id'] != ''))), map), 'Array(Tuple(String, String))')), arrayConcat([SpanAttributes], `Events.Attributes`, `Links.Attributes`), arrayEnumerate(arrayConcat([SpanAttributes], `Events.Attributes`, `Links.Attributes`)))), ('otel.status_description', if(StatusMessage = SpanAttributes['error.type'], '', StatusMessage), 0)) AS item
WHERE value != '' AND NOT has([SpanAttributes['spanglass.user.id_dropped'], ResourceAttributes['spanglass.user.id_dropped']], 'true');

ALTER TABLE spanglass.sampled_to_content MODIFY QUERY SELECT
  Timestamp AS timestamp, TraceId AS trace_id, SpanId AS span_id, item.1 AS name, item.2 AS value,
  toUInt64(item.3) AS holder, toUInt64(0) AS fingerprint, toUInt32(rowNumberInAllBlocks()) AS position
FROM spanglass.otel_traces_content
ARRAY JOIN arrayPushBack(arrayFlatten(arrayMap((map, map_number) -> arrayMap(entry -> (entry.1, entry.2, map_number - 1), CAST(mapFilter((key, _) -> ((key IN ['gen_ai.system_instructions', 'gen_ai.input.messages', 'gen_ai.output.messages', 'gen_ai.request.stop_sequences', 'gen_ai.tool.definitions', 'gen_ai.tool.description', 'gen_ai.tool.call.arguments', 'gen_ai.tool.call.result', 'gen_ai.retrieval.query.text', 'gen_ai.retrieval.documents', 'spanglass.retrieval.result', 'mcp.resource.uri', 'spanglass.guardrail.reason', 'gen_ai.evaluation.explanation', 'exception.message']
    OR match(key, '^((?:spanglass[.]other_content|gen_ai[.]prompt[.]variables|gen_ai[.]prompt[.]variable|gen_ai[.]completion|gen_ai[.]event[.]content|gen_ai[.]skill[.]description|gen_ai[.]skill[.]source[.]uri|gen_ai[.]system_instructions_ref|gen_ai[.]input[.]messages_ref|gen_ai[.]output[.]messages_ref|gen_ai[.]tool[.]definitions_ref|ai[.]prompt|ai[.]request[.]text|ai[.]response[.]text|ai[.]response[.]object|ai[.]response[.]reasoning|ai[.]response[.]toolCalls|ai[.]response[.]files|ai[.]result[.]text|ai[.]result[.]object|ai[.]result[.]toolCalls|ai[.]schema|ai[.]toolCall[.]args|ai[.]toolCall[.]result|ai[.]value|ai[.]values|ai[.]documents|ai[.]embedding|ai[.]embeddings|ai[.]decision|ai[.]extraction|input[.]value|output[.]value|llm[.]input_messages|llm[.]output_messages|llm[.]prompts|llm[.]choices|llm[.]function_call|llm[.]invocation_parameters|llm[.]prompt_template[.]template|llm[.]prompt_template[.]variables|llm[.]tools|tool[.]description|tool[.]parameters|retrieval[.]documents|reranker[.]query|reranker[.]input_documents|reranker[.]output_documents|embedding[.]embeddings|db[.]query[.]retrieved_documents|llm[.]request[.]functions|traceloop[.]entity[.]input|traceloop[.]entity[.]output|traceloop[.]prompt[.]template|traceloop[.]prompt[.]template_variables|gcp[.]vertex[.]agent[.]llm_request|gcp[.]vertex[.]agent[.]llm_response|gcp[.]vertex[.]agent[.]tool_call_args|gcp[.]vertex[.]agent[.]tool_response|gcp[.]vertex[.]agent[.]data|gen_ai[.]request[.]messages|gen_ai[.]request[.]available_tools|gen_ai[.]response[.]text|gen_ai[.]response[.]tool_calls|gen_ai[.]tool[.]input|gen_ai[.]tool[.]output|langfuse[.]observation[.]input|langfuse[.]observation[.]output|langfuse[.]trace[.]input|langfuse[.]trace[.]output|mlflow[.]spanInputs|mlflow[.]spanOutputs|pydantic_ai[.]all_messages|final_result|tool_arguments|tool_response|crew_agents|crew_inputs|crew_tasks|user_prompt|tool_input|tool_parameters|full_command|bash_command|file_path)(?:[.].*)?|gen_ai[.]prompt([.][0-9].*)?|content|message|prompt|output|error)$'))
    OR (key = 'exception.stacktrace' AND NOT (match(ScopeName, '^@?spanglass') OR SpanAttributes['spanglass.run.id'] != ''))), map), 'Array(Tuple(String, String))')), arrayConcat([SpanAttributes], `Events.Attributes`, `Links.Attributes`), arrayEnumerate(arrayConcat([SpanAttributes], `Events.Attributes`, `Links.Attributes`)))), ('otel.status_description', if(StatusMessage = SpanAttributes['error.type'], '', StatusMessage), 0)) AS item
WHERE value != '' AND NOT has([SpanAttributes['spanglass.user.id_dropped'], ResourceAttributes['spanglass.user.id_dropped']], 'true');

CREATE MATERIALIZED VIEW IF NOT EXISTS spanglass.sampled_to_raw TO spanglass.raw_bodies AS SELECT
  Timestamp AS timestamp, TraceId AS trace_id, SpanId AS span_id, item.1 AS name, item.2 AS value,
  toUInt64(item.3) AS holder, toUInt64(0) AS fingerprint, toUInt32(rowNumberInAllBlocks()) AS position
FROM spanglass.otel_traces_content
ARRAY JOIN arrayFlatten(arrayMap((map, map_number) -> arrayMap(entry -> (entry.1, entry.2, map_number - 1), CAST(mapFilter((key, _) -> key IN ['spanglass.raw.request', 'spanglass.raw.response', 'gen_ai.memory.query.text', 'gen_ai.memory.records', 'spanglass.memory.result'], map), 'Array(Tuple(String, String))')), arrayConcat([SpanAttributes], `Events.Attributes`, `Links.Attributes`), arrayEnumerate(arrayConcat([SpanAttributes], `Events.Attributes`, `Links.Attributes`)))) AS item
WHERE value != '' AND NOT has([SpanAttributes['spanglass.user.id_dropped'], ResourceAttributes['spanglass.user.id_dropped']], 'true');

ALTER TABLE spanglass.sampled_to_raw MODIFY QUERY SELECT
  Timestamp AS timestamp, TraceId AS trace_id, SpanId AS span_id, item.1 AS name, item.2 AS value,
  toUInt64(item.3) AS holder, toUInt64(0) AS fingerprint, toUInt32(rowNumberInAllBlocks()) AS position
FROM spanglass.otel_traces_content
ARRAY JOIN arrayFlatten(arrayMap((map, map_number) -> arrayMap(entry -> (entry.1, entry.2, map_number - 1), CAST(mapFilter((key, _) -> key IN ['spanglass.raw.request', 'spanglass.raw.response', 'gen_ai.memory.query.text', 'gen_ai.memory.records', 'spanglass.memory.result'], map), 'Array(Tuple(String, String))')), arrayConcat([SpanAttributes], `Events.Attributes`, `Links.Attributes`), arrayEnumerate(arrayConcat([SpanAttributes], `Events.Attributes`, `Links.Attributes`)))) AS item
WHERE value != '' AND NOT has([SpanAttributes['spanglass.user.id_dropped'], ResourceAttributes['spanglass.user.id_dropped']], 'true');

CREATE MATERIALIZED VIEW IF NOT EXISTS spanglass.logs_to_content TO spanglass.content AS SELECT
  Timestamp AS timestamp, TraceId AS trace_id, SpanId AS span_id, item.1 AS name, item.2 AS value,
  toUInt64(cityHash64(if(EventName != '', EventName, LogAttributes['event.name']), mapSort(mapFilter((key, _) -> NOT key IN ['spanglass.raw.request', 'spanglass.raw.response', 'gen_ai.memory.query.text', 'gen_ai.memory.records', 'spanglass.memory.result'] AND NOT ((key IN ['gen_ai.system_instructions', 'gen_ai.input.messages', 'gen_ai.output.messages', 'gen_ai.request.stop_sequences', 'gen_ai.tool.definitions', 'gen_ai.tool.description', 'gen_ai.tool.call.arguments', 'gen_ai.tool.call.result', 'gen_ai.retrieval.query.text', 'gen_ai.retrieval.documents', 'spanglass.retrieval.result', 'mcp.resource.uri', 'spanglass.guardrail.reason', 'gen_ai.evaluation.explanation', 'exception.message']
    OR match(key, '^((?:spanglass[.]other_content|gen_ai[.]prompt[.]variables|gen_ai[.]prompt[.]variable|gen_ai[.]completion|gen_ai[.]event[.]content|gen_ai[.]skill[.]description|gen_ai[.]skill[.]source[.]uri|gen_ai[.]system_instructions_ref|gen_ai[.]input[.]messages_ref|gen_ai[.]output[.]messages_ref|gen_ai[.]tool[.]definitions_ref|ai[.]prompt|ai[.]request[.]text|ai[.]response[.]text|ai[.]response[.]object|ai[.]response[.]reasoning|ai[.]response[.]toolCalls|ai[.]response[.]files|ai[.]result[.]text|ai[.]result[.]object|ai[.]result[.]toolCalls|ai[.]schema|ai[.]toolCall[.]args|ai[.]toolCall[.]result|ai[.]value|ai[.]values|ai[.]documents|ai[.]embedding|ai[.]embeddings|ai[.]decision|ai[.]extraction|input[.]value|output[.]value|llm[.]input_messages|llm[.]output_messages|llm[.]prompts|llm[.]choices|llm[.]function_call|llm[.]invocation_parameters|llm[.]prompt_template[.]template|llm[.]prompt_template[.]variables|llm[.]tools|tool[.]description|tool[.]parameters|retrieval[.]documents|reranker[.]query|reranker[.]input_documents|reranker[.]output_documents|embedding[.]embeddings|db[.]query[.]retrieved_documents|llm[.]request[.]functions|traceloop[.]entity[.]input|traceloop[.]entity[.]output|traceloop[.]prompt[.]template|traceloop[.]prompt[.]template_variables|gcp[.]vertex[.]agent[.]llm_request|gcp[.]vertex[.]agent[.]llm_response|gcp[.]vertex[.]agent[.]tool_call_args|gcp[.]vertex[.]agent[.]tool_response|gcp[.]vertex[.]agent[.]data|gen_ai[.]request[.]messages|gen_ai[.]request[.]available_tools|gen_ai[.]response[.]text|gen_ai[.]response[.]tool_calls|gen_ai[.]tool[.]input|gen_ai[.]tool[.]output|langfuse[.]observation[.]input|langfuse[.]observation[.]output|langfuse[.]trace[.]input|langfuse[.]trace[.]output|mlflow[.]spanInputs|mlflow[.]spanOutputs|pydantic_ai[.]all_messages|final_result|tool_arguments|tool_response|crew_agents|crew_inputs|crew_tasks|user_prompt|tool_input|tool_parameters|full_command|bash_command|file_path)(?:[.].*)?|gen_ai[.]prompt([.][0-9].*)?|content|message|prompt|output|error)$'))
    OR (key = 'exception.stacktrace' AND NOT match(ScopeName, '^@?spanglass'))), LogAttributes)))) AS holder, toUInt64(cityHash64(value)) AS fingerprint, toUInt32(rowNumberInAllBlocks()) AS position
FROM spanglass.otel_logs
ARRAY JOIN arrayPushBack(CAST(mapFilter((key, _) -> ((key IN ['gen_ai.system_instructions', 'gen_ai.input.messages', 'gen_ai.output.messages', 'gen_ai.request.stop_sequences', 'gen_ai.tool.definitions', 'gen_ai.tool.description', 'gen_ai.tool.call.arguments', 'gen_ai.tool.call.result', 'gen_ai.retrieval.query.text', 'gen_ai.retrieval.documents', 'spanglass.retrieval.result', 'mcp.resource.uri', 'spanglass.guardrail.reason', 'gen_ai.evaluation.explanation', 'exception.message']
    OR match(key, '^((?:spanglass[.]other_content|gen_ai[.]prompt[.]variables|gen_ai[.]prompt[.]variable|gen_ai[.]completion|gen_ai[.]event[.]content|gen_ai[.]skill[.]description|gen_ai[.]skill[.]source[.]uri|gen_ai[.]system_instructions_ref|gen_ai[.]input[.]messages_ref|gen_ai[.]output[.]messages_ref|gen_ai[.]tool[.]definitions_ref|ai[.]prompt|ai[.]request[.]text|ai[.]response[.]text|ai[.]response[.]object|ai[.]response[.]reasoning|ai[.]response[.]toolCalls|ai[.]response[.]files|ai[.]result[.]text|ai[.]result[.]object|ai[.]result[.]toolCalls|ai[.]schema|ai[.]toolCall[.]args|ai[.]toolCall[.]result|ai[.]value|ai[.]values|ai[.]documents|ai[.]embedding|ai[.]embeddings|ai[.]decision|ai[.]extraction|input[.]value|output[.]value|llm[.]input_messages|llm[.]output_messages|llm[.]prompts|llm[.]choices|llm[.]function_call|llm[.]invocation_parameters|llm[.]prompt_template[.]template|llm[.]prompt_template[.]variables|llm[.]tools|tool[.]description|tool[.]parameters|retrieval[.]documents|reranker[.]query|reranker[.]input_documents|reranker[.]output_documents|embedding[.]embeddings|db[.]query[.]retrieved_documents|llm[.]request[.]functions|traceloop[.]entity[.]input|traceloop[.]entity[.]output|traceloop[.]prompt[.]template|traceloop[.]prompt[.]template_variables|gcp[.]vertex[.]agent[.]llm_request|gcp[.]vertex[.]agent[.]llm_response|gcp[.]vertex[.]agent[.]tool_call_args|gcp[.]vertex[.]agent[.]tool_response|gcp[.]vertex[.]agent[.]data|gen_ai[.]request[.]messages|gen_ai[.]request[.]available_tools|gen_ai[.]response[.]text|gen_ai[.]response[.]tool_calls|gen_ai[.]tool[.]input|gen_ai[.]tool[.]output|langfuse[.]observation[.]input|langfuse[.]observation[.]output|langfuse[.]trace[.]input|langfuse[.]trace[.]output|mlflow[.]spanInputs|mlflow[.]spanOutputs|pydantic_ai[.]all_messages|final_result|tool_arguments|tool_response|crew_agents|crew_inputs|crew_tasks|user_prompt|tool_input|tool_parameters|full_command|bash_command|file_path)(?:[.].*)?|gen_ai[.]prompt([.][0-9].*)?|content|message|prompt|output|error)$'))
    OR (key = 'exception.stacktrace' AND NOT match(ScopeName, '^@?spanglass'))), LogAttributes), 'Array(Tuple(String, String))'),
  (if(if(EventName != '', EventName, LogAttributes['event.name']) = '', 'log', if(EventName != '', EventName, LogAttributes['event.name'])), if(match(ScopeName, '^@?spanglass') OR Body = '{}', '', Body))) AS item
WHERE value != '' AND NOT has([LogAttributes['spanglass.user.id_dropped'], ResourceAttributes['spanglass.user.id_dropped']], 'true');

ALTER TABLE spanglass.logs_to_content MODIFY QUERY SELECT
  Timestamp AS timestamp, TraceId AS trace_id, SpanId AS span_id, item.1 AS name, item.2 AS value,
  toUInt64(cityHash64(if(EventName != '', EventName, LogAttributes['event.name']), mapSort(mapFilter((key, _) -> NOT key IN ['spanglass.raw.request', 'spanglass.raw.response', 'gen_ai.memory.query.text', 'gen_ai.memory.records', 'spanglass.memory.result'] AND NOT ((key IN ['gen_ai.system_instructions', 'gen_ai.input.messages', 'gen_ai.output.messages', 'gen_ai.request.stop_sequences', 'gen_ai.tool.definitions', 'gen_ai.tool.description', 'gen_ai.tool.call.arguments', 'gen_ai.tool.call.result', 'gen_ai.retrieval.query.text', 'gen_ai.retrieval.documents', 'spanglass.retrieval.result', 'mcp.resource.uri', 'spanglass.guardrail.reason', 'gen_ai.evaluation.explanation', 'exception.message']
    OR match(key, '^((?:spanglass[.]other_content|gen_ai[.]prompt[.]variables|gen_ai[.]prompt[.]variable|gen_ai[.]completion|gen_ai[.]event[.]content|gen_ai[.]skill[.]description|gen_ai[.]skill[.]source[.]uri|gen_ai[.]system_instructions_ref|gen_ai[.]input[.]messages_ref|gen_ai[.]output[.]messages_ref|gen_ai[.]tool[.]definitions_ref|ai[.]prompt|ai[.]request[.]text|ai[.]response[.]text|ai[.]response[.]object|ai[.]response[.]reasoning|ai[.]response[.]toolCalls|ai[.]response[.]files|ai[.]result[.]text|ai[.]result[.]object|ai[.]result[.]toolCalls|ai[.]schema|ai[.]toolCall[.]args|ai[.]toolCall[.]result|ai[.]value|ai[.]values|ai[.]documents|ai[.]embedding|ai[.]embeddings|ai[.]decision|ai[.]extraction|input[.]value|output[.]value|llm[.]input_messages|llm[.]output_messages|llm[.]prompts|llm[.]choices|llm[.]function_call|llm[.]invocation_parameters|llm[.]prompt_template[.]template|llm[.]prompt_template[.]variables|llm[.]tools|tool[.]description|tool[.]parameters|retrieval[.]documents|reranker[.]query|reranker[.]input_documents|reranker[.]output_documents|embedding[.]embeddings|db[.]query[.]retrieved_documents|llm[.]request[.]functions|traceloop[.]entity[.]input|traceloop[.]entity[.]output|traceloop[.]prompt[.]template|traceloop[.]prompt[.]template_variables|gcp[.]vertex[.]agent[.]llm_request|gcp[.]vertex[.]agent[.]llm_response|gcp[.]vertex[.]agent[.]tool_call_args|gcp[.]vertex[.]agent[.]tool_response|gcp[.]vertex[.]agent[.]data|gen_ai[.]request[.]messages|gen_ai[.]request[.]available_tools|gen_ai[.]response[.]text|gen_ai[.]response[.]tool_calls|gen_ai[.]tool[.]input|gen_ai[.]tool[.]output|langfuse[.]observation[.]input|langfuse[.]observation[.]output|langfuse[.]trace[.]input|langfuse[.]trace[.]output|mlflow[.]spanInputs|mlflow[.]spanOutputs|pydantic_ai[.]all_messages|final_result|tool_arguments|tool_response|crew_agents|crew_inputs|crew_tasks|user_prompt|tool_input|tool_parameters|full_command|bash_command|file_path)(?:[.].*)?|gen_ai[.]prompt([.][0-9].*)?|content|message|prompt|output|error)$'))
    OR (key = 'exception.stacktrace' AND NOT match(ScopeName, '^@?spanglass'))), LogAttributes)))) AS holder, toUInt64(cityHash64(value)) AS fingerprint, toUInt32(rowNumberInAllBlocks()) AS position
FROM spanglass.otel_logs
ARRAY JOIN arrayPushBack(CAST(mapFilter((key, _) -> ((key IN ['gen_ai.system_instructions', 'gen_ai.input.messages', 'gen_ai.output.messages', 'gen_ai.request.stop_sequences', 'gen_ai.tool.definitions', 'gen_ai.tool.description', 'gen_ai.tool.call.arguments', 'gen_ai.tool.call.result', 'gen_ai.retrieval.query.text', 'gen_ai.retrieval.documents', 'spanglass.retrieval.result', 'mcp.resource.uri', 'spanglass.guardrail.reason', 'gen_ai.evaluation.explanation', 'exception.message']
    OR match(key, '^((?:spanglass[.]other_content|gen_ai[.]prompt[.]variables|gen_ai[.]prompt[.]variable|gen_ai[.]completion|gen_ai[.]event[.]content|gen_ai[.]skill[.]description|gen_ai[.]skill[.]source[.]uri|gen_ai[.]system_instructions_ref|gen_ai[.]input[.]messages_ref|gen_ai[.]output[.]messages_ref|gen_ai[.]tool[.]definitions_ref|ai[.]prompt|ai[.]request[.]text|ai[.]response[.]text|ai[.]response[.]object|ai[.]response[.]reasoning|ai[.]response[.]toolCalls|ai[.]response[.]files|ai[.]result[.]text|ai[.]result[.]object|ai[.]result[.]toolCalls|ai[.]schema|ai[.]toolCall[.]args|ai[.]toolCall[.]result|ai[.]value|ai[.]values|ai[.]documents|ai[.]embedding|ai[.]embeddings|ai[.]decision|ai[.]extraction|input[.]value|output[.]value|llm[.]input_messages|llm[.]output_messages|llm[.]prompts|llm[.]choices|llm[.]function_call|llm[.]invocation_parameters|llm[.]prompt_template[.]template|llm[.]prompt_template[.]variables|llm[.]tools|tool[.]description|tool[.]parameters|retrieval[.]documents|reranker[.]query|reranker[.]input_documents|reranker[.]output_documents|embedding[.]embeddings|db[.]query[.]retrieved_documents|llm[.]request[.]functions|traceloop[.]entity[.]input|traceloop[.]entity[.]output|traceloop[.]prompt[.]template|traceloop[.]prompt[.]template_variables|gcp[.]vertex[.]agent[.]llm_request|gcp[.]vertex[.]agent[.]llm_response|gcp[.]vertex[.]agent[.]tool_call_args|gcp[.]vertex[.]agent[.]tool_response|gcp[.]vertex[.]agent[.]data|gen_ai[.]request[.]messages|gen_ai[.]request[.]available_tools|gen_ai[.]response[.]text|gen_ai[.]response[.]tool_calls|gen_ai[.]tool[.]input|gen_ai[.]tool[.]output|langfuse[.]observation[.]input|langfuse[.]observation[.]output|langfuse[.]trace[.]input|langfuse[.]trace[.]output|mlflow[.]spanInputs|mlflow[.]spanOutputs|pydantic_ai[.]all_messages|final_result|tool_arguments|tool_response|crew_agents|crew_inputs|crew_tasks|user_prompt|tool_input|tool_parameters|full_command|bash_command|file_path)(?:[.].*)?|gen_ai[.]prompt([.][0-9].*)?|content|message|prompt|output|error)$'))
    OR (key = 'exception.stacktrace' AND NOT match(ScopeName, '^@?spanglass'))), LogAttributes), 'Array(Tuple(String, String))'),
  (if(if(EventName != '', EventName, LogAttributes['event.name']) = '', 'log', if(EventName != '', EventName, LogAttributes['event.name'])), if(match(ScopeName, '^@?spanglass') OR Body = '{}', '', Body))) AS item
WHERE value != '' AND NOT has([LogAttributes['spanglass.user.id_dropped'], ResourceAttributes['spanglass.user.id_dropped']], 'true');

CREATE MATERIALIZED VIEW IF NOT EXISTS spanglass.logs_to_raw TO spanglass.raw_bodies AS SELECT
  Timestamp AS timestamp, TraceId AS trace_id, SpanId AS span_id, item.1 AS name, item.2 AS value,
  toUInt64(cityHash64(if(EventName != '', EventName, LogAttributes['event.name']), mapSort(mapFilter((key, _) -> NOT key IN ['spanglass.raw.request', 'spanglass.raw.response', 'gen_ai.memory.query.text', 'gen_ai.memory.records', 'spanglass.memory.result'] AND NOT ((key IN ['gen_ai.system_instructions', 'gen_ai.input.messages', 'gen_ai.output.messages', 'gen_ai.request.stop_sequences', 'gen_ai.tool.definitions', 'gen_ai.tool.description', 'gen_ai.tool.call.arguments', 'gen_ai.tool.call.result', 'gen_ai.retrieval.query.text', 'gen_ai.retrieval.documents', 'spanglass.retrieval.result', 'mcp.resource.uri', 'spanglass.guardrail.reason', 'gen_ai.evaluation.explanation', 'exception.message']
    OR match(key, '^((?:spanglass[.]other_content|gen_ai[.]prompt[.]variables|gen_ai[.]prompt[.]variable|gen_ai[.]completion|gen_ai[.]event[.]content|gen_ai[.]skill[.]description|gen_ai[.]skill[.]source[.]uri|gen_ai[.]system_instructions_ref|gen_ai[.]input[.]messages_ref|gen_ai[.]output[.]messages_ref|gen_ai[.]tool[.]definitions_ref|ai[.]prompt|ai[.]request[.]text|ai[.]response[.]text|ai[.]response[.]object|ai[.]response[.]reasoning|ai[.]response[.]toolCalls|ai[.]response[.]files|ai[.]result[.]text|ai[.]result[.]object|ai[.]result[.]toolCalls|ai[.]schema|ai[.]toolCall[.]args|ai[.]toolCall[.]result|ai[.]value|ai[.]values|ai[.]documents|ai[.]embedding|ai[.]embeddings|ai[.]decision|ai[.]extraction|input[.]value|output[.]value|llm[.]input_messages|llm[.]output_messages|llm[.]prompts|llm[.]choices|llm[.]function_call|llm[.]invocation_parameters|llm[.]prompt_template[.]template|llm[.]prompt_template[.]variables|llm[.]tools|tool[.]description|tool[.]parameters|retrieval[.]documents|reranker[.]query|reranker[.]input_documents|reranker[.]output_documents|embedding[.]embeddings|db[.]query[.]retrieved_documents|llm[.]request[.]functions|traceloop[.]entity[.]input|traceloop[.]entity[.]output|traceloop[.]prompt[.]template|traceloop[.]prompt[.]template_variables|gcp[.]vertex[.]agent[.]llm_request|gcp[.]vertex[.]agent[.]llm_response|gcp[.]vertex[.]agent[.]tool_call_args|gcp[.]vertex[.]agent[.]tool_response|gcp[.]vertex[.]agent[.]data|gen_ai[.]request[.]messages|gen_ai[.]request[.]available_tools|gen_ai[.]response[.]text|gen_ai[.]response[.]tool_calls|gen_ai[.]tool[.]input|gen_ai[.]tool[.]output|langfuse[.]observation[.]input|langfuse[.]observation[.]output|langfuse[.]trace[.]input|langfuse[.]trace[.]output|mlflow[.]spanInputs|mlflow[.]spanOutputs|pydantic_ai[.]all_messages|final_result|tool_arguments|tool_response|crew_agents|crew_inputs|crew_tasks|user_prompt|tool_input|tool_parameters|full_command|bash_command|file_path)(?:[.].*)?|gen_ai[.]prompt([.][0-9].*)?|content|message|prompt|output|error)$'))
    OR (key = 'exception.stacktrace' AND NOT match(ScopeName, '^@?spanglass'))), LogAttributes)))) AS holder, toUInt64(cityHash64(value)) AS fingerprint, toUInt32(rowNumberInAllBlocks()) AS position
FROM spanglass.otel_logs
ARRAY JOIN CAST(mapFilter((key, _) -> key IN ['spanglass.raw.request', 'spanglass.raw.response', 'gen_ai.memory.query.text', 'gen_ai.memory.records', 'spanglass.memory.result'], LogAttributes), 'Array(Tuple(String, String))') AS item
WHERE value != '' AND NOT has([LogAttributes['spanglass.user.id_dropped'], ResourceAttributes['spanglass.user.id_dropped']], 'true');

ALTER TABLE spanglass.logs_to_raw MODIFY QUERY SELECT
  Timestamp AS timestamp, TraceId AS trace_id, SpanId AS span_id, item.1 AS name, item.2 AS value,
  toUInt64(cityHash64(if(EventName != '', EventName, LogAttributes['event.name']), mapSort(mapFilter((key, _) -> NOT key IN ['spanglass.raw.request', 'spanglass.raw.response', 'gen_ai.memory.query.text', 'gen_ai.memory.records', 'spanglass.memory.result'] AND NOT ((key IN ['gen_ai.system_instructions', 'gen_ai.input.messages', 'gen_ai.output.messages', 'gen_ai.request.stop_sequences', 'gen_ai.tool.definitions', 'gen_ai.tool.description', 'gen_ai.tool.call.arguments', 'gen_ai.tool.call.result', 'gen_ai.retrieval.query.text', 'gen_ai.retrieval.documents', 'spanglass.retrieval.result', 'mcp.resource.uri', 'spanglass.guardrail.reason', 'gen_ai.evaluation.explanation', 'exception.message']
    OR match(key, '^((?:spanglass[.]other_content|gen_ai[.]prompt[.]variables|gen_ai[.]prompt[.]variable|gen_ai[.]completion|gen_ai[.]event[.]content|gen_ai[.]skill[.]description|gen_ai[.]skill[.]source[.]uri|gen_ai[.]system_instructions_ref|gen_ai[.]input[.]messages_ref|gen_ai[.]output[.]messages_ref|gen_ai[.]tool[.]definitions_ref|ai[.]prompt|ai[.]request[.]text|ai[.]response[.]text|ai[.]response[.]object|ai[.]response[.]reasoning|ai[.]response[.]toolCalls|ai[.]response[.]files|ai[.]result[.]text|ai[.]result[.]object|ai[.]result[.]toolCalls|ai[.]schema|ai[.]toolCall[.]args|ai[.]toolCall[.]result|ai[.]value|ai[.]values|ai[.]documents|ai[.]embedding|ai[.]embeddings|ai[.]decision|ai[.]extraction|input[.]value|output[.]value|llm[.]input_messages|llm[.]output_messages|llm[.]prompts|llm[.]choices|llm[.]function_call|llm[.]invocation_parameters|llm[.]prompt_template[.]template|llm[.]prompt_template[.]variables|llm[.]tools|tool[.]description|tool[.]parameters|retrieval[.]documents|reranker[.]query|reranker[.]input_documents|reranker[.]output_documents|embedding[.]embeddings|db[.]query[.]retrieved_documents|llm[.]request[.]functions|traceloop[.]entity[.]input|traceloop[.]entity[.]output|traceloop[.]prompt[.]template|traceloop[.]prompt[.]template_variables|gcp[.]vertex[.]agent[.]llm_request|gcp[.]vertex[.]agent[.]llm_response|gcp[.]vertex[.]agent[.]tool_call_args|gcp[.]vertex[.]agent[.]tool_response|gcp[.]vertex[.]agent[.]data|gen_ai[.]request[.]messages|gen_ai[.]request[.]available_tools|gen_ai[.]response[.]text|gen_ai[.]response[.]tool_calls|gen_ai[.]tool[.]input|gen_ai[.]tool[.]output|langfuse[.]observation[.]input|langfuse[.]observation[.]output|langfuse[.]trace[.]input|langfuse[.]trace[.]output|mlflow[.]spanInputs|mlflow[.]spanOutputs|pydantic_ai[.]all_messages|final_result|tool_arguments|tool_response|crew_agents|crew_inputs|crew_tasks|user_prompt|tool_input|tool_parameters|full_command|bash_command|file_path)(?:[.].*)?|gen_ai[.]prompt([.][0-9].*)?|content|message|prompt|output|error)$'))
    OR (key = 'exception.stacktrace' AND NOT match(ScopeName, '^@?spanglass'))), LogAttributes)))) AS holder, toUInt64(cityHash64(value)) AS fingerprint, toUInt32(rowNumberInAllBlocks()) AS position
FROM spanglass.otel_logs
ARRAY JOIN CAST(mapFilter((key, _) -> key IN ['spanglass.raw.request', 'spanglass.raw.response', 'gen_ai.memory.query.text', 'gen_ai.memory.records', 'spanglass.memory.result'], LogAttributes), 'Array(Tuple(String, String))') AS item
WHERE value != '' AND NOT has([LogAttributes['spanglass.user.id_dropped'], ResourceAttributes['spanglass.user.id_dropped']], 'true');

ALTER TABLE spanglass.otel_traces ADD COLUMN IF NOT EXISTS TraceState String;

ALTER TABLE spanglass.otel_traces_content ADD COLUMN IF NOT EXISTS TraceState String;

ALTER TABLE spanglass.otel_logs ADD COLUMN IF NOT EXISTS ScopeSchemaUrl LowCardinality(String);

CREATE OR REPLACE VIEW spanglass.run_spans AS SELECT *, timestamp AS started_at FROM (SELECT span.* EXCEPT (run_id, run_root, agent, agent_version, user_id, conversation_id, task_id, feature),
  multiIf(span.run_id != '', span.run_id, ancestor_run_id != '', ancestor_run_id, top_agent != '', top_agent, span.trace_id) AS run_id,
  CAST(span.run_root OR (span.run_id = '' AND ancestor_run_id = '' AND top_agent = span.span_id), 'Bool') AS run_root,
  if(span.agent != '', span.agent, ancestor_agent) AS agent, if(span.agent_version != '', span.agent_version, ancestor_agent_version) AS agent_version, if(span.user_id != '', span.user_id, ancestor_user_id) AS user_id, if(span.conversation_id != '', span.conversation_id, ancestor_conversation_id) AS conversation_id, if(span.task_id != '', span.task_id, ancestor_task_id) AS task_id, if(span.feature != '', span.feature, ancestor_feature) AS feature,
  CAST(span.kind = 'model' AND NOT (operation = 'fetch_response' AND input_tokens IS NULL AND output_tokens IS NULL) AND NOT is_repeat, 'Bool') AS counted,
  CAST(counted AND if(input_tokens IS NULL,
    NOT (status = 'Error' AND ifNull(http_status, 0) >= 400),
    output_tokens IS NULL AND operation NOT IN ('embeddings', 'rerank')), 'Bool') AS without_usage
FROM (SELECT * FROM spanglass.spans FINAL WHERE (true) AND kind != 'other') AS span
LEFT JOIN (
WITH RECURSIVE ancestry AS (
  SELECT trace_id, span_id, parent_span_id, kind, native, run_id, agent, agent_version, user_id, conversation_id, task_id, feature, span_id AS origin, native AS origin_native, toUInt32(0) AS depth,
    kind = 'model' AS within_call, '' AS repeat
  FROM (
    SELECT trace_id, span_id, parent_span_id, kind, native, run_id, agent, agent_version, user_id, conversation_id, task_id, feature FROM spanglass.spans WHERE (true) AND ((run_id = '' AND kind != 'other') OR (kind = 'model' AND trace_id GLOBAL IN (
      SELECT trace_id FROM spanglass.spans WHERE (true) AND kind = 'model' AND NOT native)))
  )
  UNION ALL
  SELECT parent.*, child.origin, child.origin_native, toUInt32(child.depth + 1),
    child.within_call AND parent.kind IN ('other', 'model'),
    multiIf(NOT child.within_call OR parent.kind != 'model', '', NOT parent.native, parent.span_id, NOT child.origin_native, child.origin, '')
  FROM (SELECT trace_id, span_id, parent_span_id, kind, native, run_id, agent, agent_version, user_id, conversation_id, task_id, feature FROM spanglass.spans WHERE (true)) AS parent
  JOIN (
    SELECT DISTINCT trace_id, parent_span_id, origin, origin_native, depth, within_call FROM ancestry
    WHERE parent_span_id != '' AND depth < 100 AND (run_id = '' OR within_call)
  ) AS child ON parent.trace_id = child.trace_id AND parent.span_id = child.parent_span_id
)
SELECT trace_id AS lineage_trace, subject AS lineage_span,
  argMinIf(run_id, depth, is_ancestor AND run_id != '') AS ancestor_run_id,
  argMaxIf(span_id, depth, is_ancestor AND kind = 'agent') AS top_agent,
  max(subject = repeat) AS is_repeat,
  argMinIf(toString(agent), depth, is_ancestor AND agent != '') AS ancestor_agent, argMinIf(toString(agent_version), depth, is_ancestor AND agent_version != '') AS ancestor_agent_version, argMinIf(toString(user_id), depth, is_ancestor AND user_id != '') AS ancestor_user_id, argMinIf(toString(conversation_id), depth, is_ancestor AND conversation_id != '') AS ancestor_conversation_id, argMinIf(toString(task_id), depth, is_ancestor AND task_id != '') AS ancestor_task_id, argMinIf(toString(feature), depth, is_ancestor AND feature != '') AS ancestor_feature
FROM ancestry
ARRAY JOIN if(repeat IN ('', origin), [origin], [origin, repeat]) AS subject,
  if(repeat IN ('', origin), [true], [true, false]) AS is_ancestor
GROUP BY trace_id, subject
) AS lineage ON span.trace_id = lineage_trace AND span.span_id = lineage_span);

CREATE OR REPLACE VIEW spanglass.run_spans_between AS SELECT * FROM (SELECT *, timestamp AS started_at FROM (SELECT span.* EXCEPT (run_id, run_root, agent, agent_version, user_id, conversation_id, task_id, feature),
  multiIf(span.run_id != '', span.run_id, ancestor_run_id != '', ancestor_run_id, top_agent != '', top_agent, span.trace_id) AS run_id,
  CAST(span.run_root OR (span.run_id = '' AND ancestor_run_id = '' AND top_agent = span.span_id), 'Bool') AS run_root,
  if(span.agent != '', span.agent, ancestor_agent) AS agent, if(span.agent_version != '', span.agent_version, ancestor_agent_version) AS agent_version, if(span.user_id != '', span.user_id, ancestor_user_id) AS user_id, if(span.conversation_id != '', span.conversation_id, ancestor_conversation_id) AS conversation_id, if(span.task_id != '', span.task_id, ancestor_task_id) AS task_id, if(span.feature != '', span.feature, ancestor_feature) AS feature,
  CAST(span.kind = 'model' AND NOT (operation = 'fetch_response' AND input_tokens IS NULL AND output_tokens IS NULL) AND NOT is_repeat, 'Bool') AS counted,
  CAST(counted AND if(input_tokens IS NULL,
    NOT (status = 'Error' AND ifNull(http_status, 0) >= 400),
    output_tokens IS NULL AND operation NOT IN ('embeddings', 'rerank')), 'Bool') AS without_usage
FROM (SELECT * FROM spanglass.spans FINAL WHERE (timestamp >= {since:DateTime64(3, 'UTC')} - INTERVAL 1 DAY AND timestamp < {until:DateTime64(3, 'UTC')} + INTERVAL 1 DAY) AND kind != 'other') AS span
LEFT JOIN (
WITH RECURSIVE ancestry AS (
  SELECT trace_id, span_id, parent_span_id, kind, native, run_id, agent, agent_version, user_id, conversation_id, task_id, feature, span_id AS origin, native AS origin_native, toUInt32(0) AS depth,
    kind = 'model' AS within_call, '' AS repeat
  FROM (
    SELECT trace_id, span_id, parent_span_id, kind, native, run_id, agent, agent_version, user_id, conversation_id, task_id, feature FROM spanglass.spans WHERE (timestamp >= {since:DateTime64(3, 'UTC')} - INTERVAL 1 DAY AND timestamp < {until:DateTime64(3, 'UTC')} + INTERVAL 1 DAY) AND ((run_id = '' AND kind != 'other') OR (kind = 'model' AND trace_id GLOBAL IN (
      SELECT trace_id FROM spanglass.spans WHERE (timestamp >= {since:DateTime64(3, 'UTC')} - INTERVAL 1 DAY AND timestamp < {until:DateTime64(3, 'UTC')} + INTERVAL 1 DAY) AND kind = 'model' AND NOT native)))
  )
  UNION ALL
  SELECT parent.*, child.origin, child.origin_native, toUInt32(child.depth + 1),
    child.within_call AND parent.kind IN ('other', 'model'),
    multiIf(NOT child.within_call OR parent.kind != 'model', '', NOT parent.native, parent.span_id, NOT child.origin_native, child.origin, '')
  FROM (SELECT trace_id, span_id, parent_span_id, kind, native, run_id, agent, agent_version, user_id, conversation_id, task_id, feature FROM spanglass.spans WHERE (timestamp >= {since:DateTime64(3, 'UTC')} - INTERVAL 1 DAY AND timestamp < {until:DateTime64(3, 'UTC')} + INTERVAL 1 DAY)) AS parent
  JOIN (
    SELECT DISTINCT trace_id, parent_span_id, origin, origin_native, depth, within_call FROM ancestry
    WHERE parent_span_id != '' AND depth < 100 AND (run_id = '' OR within_call)
  ) AS child ON parent.trace_id = child.trace_id AND parent.span_id = child.parent_span_id
)
SELECT trace_id AS lineage_trace, subject AS lineage_span,
  argMinIf(run_id, depth, is_ancestor AND run_id != '') AS ancestor_run_id,
  argMaxIf(span_id, depth, is_ancestor AND kind = 'agent') AS top_agent,
  max(subject = repeat) AS is_repeat,
  argMinIf(toString(agent), depth, is_ancestor AND agent != '') AS ancestor_agent, argMinIf(toString(agent_version), depth, is_ancestor AND agent_version != '') AS ancestor_agent_version, argMinIf(toString(user_id), depth, is_ancestor AND user_id != '') AS ancestor_user_id, argMinIf(toString(conversation_id), depth, is_ancestor AND conversation_id != '') AS ancestor_conversation_id, argMinIf(toString(task_id), depth, is_ancestor AND task_id != '') AS ancestor_task_id, argMinIf(toString(feature), depth, is_ancestor AND feature != '') AS ancestor_feature
FROM ancestry
ARRAY JOIN if(repeat IN ('', origin), [origin], [origin, repeat]) AS subject,
  if(repeat IN ('', origin), [true], [true, false]) AS is_ancestor
GROUP BY trace_id, subject
) AS lineage ON span.trace_id = lineage_trace AND span.span_id = lineage_span))
WHERE started_at >= {since:DateTime64(3, 'UTC')} AND started_at < {until:DateTime64(3, 'UTC')};

CREATE OR REPLACE VIEW spanglass.runs AS SELECT
  part.run_id AS run_id,
  argMaxIf(part.trace_id, earliest, part.trace_id != '') AS trace_id,
  arraySort(groupUniqArrayIf(part.trace_id, part.trace_id != '')) AS trace_ids,
  argMaxIf(span_id, latest, authority > 0) AS root_span_id,
  fromUnixTimestamp64Nano(if(max(authority) = 3, minIf(start_ns, authority = 3), min(start_ns)), 'UTC') AS started_at,
  fromUnixTimestamp64Nano(max(end_ns), 'UTC') AS last_seen_at,
  multiIf((max(authority) >= 2 OR run_id = trace_id), argMax(verdict, latest), max(end_ns) < (toInt64(now()) - ifNull(toInt64OrNull((SELECT argMax(value, changed_at) FROM spanglass.settings WHERE name = 'unfinishedMinutes')), 30) * 60) * 1000000000, 'unfinished', 'running') AS outcome,
  CAST(outcome IN ['failed', 'limited', 'unfinished'], 'Bool') AS failed,
  argMaxIf(part.service, earliest, part.service != '') AS service,
  argMaxIf(part.agent, earliest, part.agent != '') AS agent,
  argMaxIf(part.agent_version, earliest, part.agent_version != '') AS agent_version,
  argMaxIf(part.user_id, earliest, part.user_id != '') AS user_id,
  argMaxIf(part.conversation_id, earliest, part.conversation_id != '') AS conversation_id,
  argMaxIf(part.task_id, earliest, part.task_id != '') AS task_id,
  argMaxIf(part.feature, earliest, part.feature != '') AS feature,
  argMaxIf(part.input_hash, earliest, part.input_hash != '') AS input_hash,
  if(outcome IN ('unfinished', 'running'), NULL, coalesce(argMaxIf(part.run_duration_ms, latest, authority >= 2),
    if(max(authority) = 3, argMax(end_ns - start_ns, latest), max(end_ns) - min(start_ns)) / 1e6)) AS duration_ms,
  coalesce(argMaxIf(part.run_model_ms, latest, authority >= 2), intervalLengthSumIf(start_ns, end_ns, step IN ['model']) / 1e6) AS model_ms,
  coalesce(argMaxIf(part.run_tool_ms, latest, authority >= 2), round(intervalLengthSumIf(start_ns, end_ns, step IN ['model', 'tool', 'retrieval', 'memory']) / 1e6 - intervalLengthSumIf(start_ns, end_ns, step IN ['model']) / 1e6, 6)) AS tool_ms,
  if(duration_ms IS NULL, NULL, greatest(round(duration_ms - model_ms - tool_ms, 6), 0)) AS own_ms,
  arraySort(groupUniqArrayIf(model, model != '')) AS models,
  arraySort(groupUniqArrayIf(requested, requested != '')) AS requested_models,
  countIf(step = 'model') AS model_calls,
  countIf(step = 'model' AND step_failed) AS model_errors,
  countIf(step = 'tool' AND step_status IN ('completed', 'failed', 'timed_out')) AS tool_calls,
  countIf(step = 'tool' AND step_status IN ('failed', 'timed_out')) AS tool_failures,
  JSONExtract(argMaxIf(part.run_tools, latest, authority >= 2), 'Array(Tuple(name String, status String, count UInt32))') AS tools,
  sum(own_input_tokens) AS input_tokens,
  sum(own_output_tokens) AS output_tokens,
  sum(own_cache_read_tokens) AS cache_read_tokens,
  sum(own_cache_write_tokens) AS cache_write_tokens,
  sum(own_reasoning_tokens) AS reasoning_tokens,
  countIf(lacks_usage) AS calls_without_usage,
  sum(cost) AS cost_usd,
  countIf(lacks_price) AS unpriced_calls,
  multiIf(toInt64(coalesce(sumIf(reported_spans, authority = 3), maxIf(reported_spans, authority = 2)) + ifNull(sumIf(reported_spans, authority = 0), 0)) - toInt64(countIf(is_reported)) < 0, 1, coalesce(sumIf(reported_spans, authority = 3), maxIf(reported_spans, authority = 2)) IS NOT NULL, toInt64(coalesce(sumIf(reported_spans, authority = 3), maxIf(reported_spans, authority = 2)) + ifNull(sumIf(reported_spans, authority = 0), 0)) - toInt64(countIf(is_reported)),
    toInt64(maxIf(reported_calls, authority >= 2)) - toInt64(model_calls + tool_calls) < 0, 0, toInt64(maxIf(reported_calls, authority >= 2)) - toInt64(model_calls + tool_calls)) AS missing_spans,
  CAST(ifNull(missing_spans, 0) > 0, 'Bool') AS partial,
  argMaxIf(part.answer_size, latest, authority >= 2) AS answer_size,
  argMaxIf(part.answer_empty, latest, authority >= 2) AS answer_empty,
  if((max(authority) >= 2 OR run_id = trace_id), argMax(part.error_type, latest), '') AS error_type,
  if((max(authority) >= 2 OR run_id = trace_id), argMax(part.error_code, latest), '') AS error_code,
  if((max(authority) >= 2 OR run_id = trace_id), argMax(part.error_template, latest), '') AS error_template,
  if((max(authority) >= 2 OR run_id = trace_id), nullIf(argMax(ifNull(part.http_status, 0), latest), 0), NULL) AS http_status
FROM (
SELECT run_id, trace_id, span_id, service, input_hash, answer_size, answer_empty, run_duration_ms, run_model_ms, run_tool_ms, run_tools, agent, agent_version, user_id, conversation_id, task_id, feature, error_type, error_code, error_template, http_status,
  if(run_root, 3, 0) AS authority,
  toUnixTimestamp64Nano(timestamp) AS start_ns,
  toUnixTimestamp64Nano(timestamp) + toInt64(duration_ns) AS end_ns,
  bitShiftLeft(toUInt64(authority), 62) + bitShiftRight(bitShiftLeft(toUInt64(end_ns), 1), 11) * 512 + cityHash64(span_id) % 512 AS latest,
  bitShiftLeft(toUInt64(authority), 62) + bitShiftRight(bitShiftLeft(toUInt64(bitNot(start_ns)), 1), 11) * 512 + cityHash64(span_id) % 512 AS earliest,
  multiIf(run_outcome != '', run_outcome, status != 'Error', 'ok', error_type LIKE '%AbortError', 'cancelled', 'failed') AS verdict,
  if(kind = 'model' AND NOT counted, CAST('other', 'Enum8(\'other\', \'agent\', \'model\', \'tool\', \'retrieval\', \'memory\', \'guardrail\')'), CAST(kind, 'Enum8(\'other\', \'agent\', \'model\', \'tool\', \'retrieval\', \'memory\', \'guardrail\')')) AS step,
  status = 'Error' AS step_failed,
  tool_status AS step_status,
  if(counted, if(response_model != '', response_model, request_model), '') AS model,
  if(counted, request_model, '') AS requested,
  counted AND unpriced AS lacks_price,
  without_usage AS lacks_usage,
  run_span_count AS reported_spans,
  run_model_calls + run_tool_calls AS reported_calls,
  (scope = 'spanglass') AND has_run_id AS is_reported,
  if(counted, cost_usd, NULL) AS cost,
  if(counted, input_tokens, NULL) AS own_input_tokens,
  if(counted, output_tokens, NULL) AS own_output_tokens,
  if(counted, cache_read_tokens, NULL) AS own_cache_read_tokens,
  if(counted, cache_write_tokens, NULL) AS own_cache_write_tokens,
  if(counted, reasoning_tokens, NULL) AS own_reasoning_tokens
FROM (SELECT span.* EXCEPT (run_id, run_root, agent, agent_version, user_id, conversation_id, task_id, feature),
  multiIf(span.run_id != '', span.run_id, ancestor_run_id != '', ancestor_run_id, top_agent != '', top_agent, span.trace_id) AS run_id,
  CAST(span.run_root OR (span.run_id = '' AND ancestor_run_id = '' AND top_agent = span.span_id), 'Bool') AS run_root,
  if(span.agent != '', span.agent, ancestor_agent) AS agent, if(span.agent_version != '', span.agent_version, ancestor_agent_version) AS agent_version, if(span.user_id != '', span.user_id, ancestor_user_id) AS user_id, if(span.conversation_id != '', span.conversation_id, ancestor_conversation_id) AS conversation_id, if(span.task_id != '', span.task_id, ancestor_task_id) AS task_id, if(span.feature != '', span.feature, ancestor_feature) AS feature,
  CAST(span.kind = 'model' AND NOT (operation = 'fetch_response' AND input_tokens IS NULL AND output_tokens IS NULL) AND NOT is_repeat, 'Bool') AS counted,
  CAST(counted AND if(input_tokens IS NULL,
    NOT (status = 'Error' AND ifNull(http_status, 0) >= 400),
    output_tokens IS NULL AND operation NOT IN ('embeddings', 'rerank')), 'Bool') AS without_usage
FROM (SELECT * FROM spanglass.spans FINAL WHERE (true) AND (kind != 'other' OR (scope = 'spanglass') AND run_id != '')) AS span
LEFT JOIN (
WITH RECURSIVE ancestry AS (
  SELECT trace_id, span_id, parent_span_id, kind, native, run_id, agent, agent_version, user_id, conversation_id, task_id, feature, span_id AS origin, native AS origin_native, toUInt32(0) AS depth,
    kind = 'model' AS within_call, '' AS repeat
  FROM (
    SELECT trace_id, span_id, parent_span_id, kind, native, run_id, agent, agent_version, user_id, conversation_id, task_id, feature FROM spanglass.spans WHERE (true) AND ((run_id = '' AND kind != 'other') OR (kind = 'model' AND trace_id GLOBAL IN (
      SELECT trace_id FROM spanglass.spans WHERE (true) AND kind = 'model' AND NOT native)))
  )
  UNION ALL
  SELECT parent.*, child.origin, child.origin_native, toUInt32(child.depth + 1),
    child.within_call AND parent.kind IN ('other', 'model'),
    multiIf(NOT child.within_call OR parent.kind != 'model', '', NOT parent.native, parent.span_id, NOT child.origin_native, child.origin, '')
  FROM (SELECT trace_id, span_id, parent_span_id, kind, native, run_id, agent, agent_version, user_id, conversation_id, task_id, feature FROM spanglass.spans WHERE (true)) AS parent
  JOIN (
    SELECT DISTINCT trace_id, parent_span_id, origin, origin_native, depth, within_call FROM ancestry
    WHERE parent_span_id != '' AND depth < 100 AND (run_id = '' OR within_call)
  ) AS child ON parent.trace_id = child.trace_id AND parent.span_id = child.parent_span_id
)
SELECT trace_id AS lineage_trace, subject AS lineage_span,
  argMinIf(run_id, depth, is_ancestor AND run_id != '') AS ancestor_run_id,
  argMaxIf(span_id, depth, is_ancestor AND kind = 'agent') AS top_agent,
  max(subject = repeat) AS is_repeat,
  argMinIf(toString(agent), depth, is_ancestor AND agent != '') AS ancestor_agent, argMinIf(toString(agent_version), depth, is_ancestor AND agent_version != '') AS ancestor_agent_version, argMinIf(toString(user_id), depth, is_ancestor AND user_id != '') AS ancestor_user_id, argMinIf(toString(conversation_id), depth, is_ancestor AND conversation_id != '') AS ancestor_conversation_id, argMinIf(toString(task_id), depth, is_ancestor AND task_id != '') AS ancestor_task_id, argMinIf(toString(feature), depth, is_ancestor AND feature != '') AS ancestor_feature
FROM ancestry
ARRAY JOIN if(repeat IN ('', origin), [origin], [origin, repeat]) AS subject,
  if(repeat IN ('', origin), [true], [true, false]) AS is_ancestor
GROUP BY trace_id, subject
) AS lineage ON span.trace_id = lineage_trace AND span.span_id = lineage_span)
UNION ALL
SELECT run_id, trace_id, span_id, service, input_hash, answer_size, answer_empty, run_duration_ms, run_model_ms, run_tool_ms, run_tools, agent, agent_version, user_id, conversation_id, task_id, feature, error_type, error_code, error_template, http_status,
  if(name = 'spanglass.run.finished', 2, 1) AS authority,
  toUnixTimestamp64Nano(timestamp) - toInt64(ifNull(run_duration_ms, 0) * 1e6) AS start_ns,
  toUnixTimestamp64Nano(timestamp) AS end_ns,
  bitShiftLeft(toUInt64(authority), 62) + bitShiftRight(bitShiftLeft(toUInt64(end_ns), 1), 11) * 512 + cityHash64(span_id) % 512 AS latest,
  bitShiftLeft(toUInt64(authority), 62) + bitShiftRight(bitShiftLeft(toUInt64(bitNot(start_ns)), 1), 11) * 512 + cityHash64(span_id) % 512 AS earliest,
  run_outcome AS verdict,
  CAST('other', 'Enum8(\'other\', \'agent\', \'model\', \'tool\', \'retrieval\', \'memory\', \'guardrail\')') AS step,
  false AS step_failed,
  toLowCardinality('') AS step_status,
  '' AS model,
  '' AS requested,
  false AS lacks_price,
  false AS lacks_usage,
  run_span_count AS reported_spans,
  run_model_calls + run_tool_calls AS reported_calls,
  false AS is_reported,
  NULL AS cost,
  NULL AS own_input_tokens,
  NULL AS own_output_tokens,
  NULL AS own_cache_read_tokens,
  NULL AS own_cache_write_tokens,
  NULL AS own_reasoning_tokens
FROM spanglass.records
WHERE (true) AND run_id != '' AND name IN ['spanglass.run.started', 'spanglass.run.finished']
) AS part
GROUP BY part.run_id;

CREATE OR REPLACE VIEW spanglass.runs_between AS SELECT * FROM (SELECT
  part.run_id AS run_id,
  argMaxIf(part.trace_id, earliest, part.trace_id != '') AS trace_id,
  arraySort(groupUniqArrayIf(part.trace_id, part.trace_id != '')) AS trace_ids,
  argMaxIf(span_id, latest, authority > 0) AS root_span_id,
  fromUnixTimestamp64Nano(if(max(authority) = 3, minIf(start_ns, authority = 3), min(start_ns)), 'UTC') AS started_at,
  fromUnixTimestamp64Nano(max(end_ns), 'UTC') AS last_seen_at,
  multiIf((max(authority) >= 2 OR run_id = trace_id), argMax(verdict, latest), max(end_ns) < (toInt64(now()) - ifNull(toInt64OrNull((SELECT argMax(value, changed_at) FROM spanglass.settings WHERE name = 'unfinishedMinutes')), 30) * 60) * 1000000000, 'unfinished', 'running') AS outcome,
  CAST(outcome IN ['failed', 'limited', 'unfinished'], 'Bool') AS failed,
  argMaxIf(part.service, earliest, part.service != '') AS service,
  argMaxIf(part.agent, earliest, part.agent != '') AS agent,
  argMaxIf(part.agent_version, earliest, part.agent_version != '') AS agent_version,
  argMaxIf(part.user_id, earliest, part.user_id != '') AS user_id,
  argMaxIf(part.conversation_id, earliest, part.conversation_id != '') AS conversation_id,
  argMaxIf(part.task_id, earliest, part.task_id != '') AS task_id,
  argMaxIf(part.feature, earliest, part.feature != '') AS feature,
  argMaxIf(part.input_hash, earliest, part.input_hash != '') AS input_hash,
  if(outcome IN ('unfinished', 'running'), NULL, coalesce(argMaxIf(part.run_duration_ms, latest, authority >= 2),
    if(max(authority) = 3, argMax(end_ns - start_ns, latest), max(end_ns) - min(start_ns)) / 1e6)) AS duration_ms,
  coalesce(argMaxIf(part.run_model_ms, latest, authority >= 2), intervalLengthSumIf(start_ns, end_ns, step IN ['model']) / 1e6) AS model_ms,
  coalesce(argMaxIf(part.run_tool_ms, latest, authority >= 2), round(intervalLengthSumIf(start_ns, end_ns, step IN ['model', 'tool', 'retrieval', 'memory']) / 1e6 - intervalLengthSumIf(start_ns, end_ns, step IN ['model']) / 1e6, 6)) AS tool_ms,
  if(duration_ms IS NULL, NULL, greatest(round(duration_ms - model_ms - tool_ms, 6), 0)) AS own_ms,
  arraySort(groupUniqArrayIf(model, model != '')) AS models,
  arraySort(groupUniqArrayIf(requested, requested != '')) AS requested_models,
  countIf(step = 'model') AS model_calls,
  countIf(step = 'model' AND step_failed) AS model_errors,
  countIf(step = 'tool' AND step_status IN ('completed', 'failed', 'timed_out')) AS tool_calls,
  countIf(step = 'tool' AND step_status IN ('failed', 'timed_out')) AS tool_failures,
  JSONExtract(argMaxIf(part.run_tools, latest, authority >= 2), 'Array(Tuple(name String, status String, count UInt32))') AS tools,
  sum(own_input_tokens) AS input_tokens,
  sum(own_output_tokens) AS output_tokens,
  sum(own_cache_read_tokens) AS cache_read_tokens,
  sum(own_cache_write_tokens) AS cache_write_tokens,
  sum(own_reasoning_tokens) AS reasoning_tokens,
  countIf(lacks_usage) AS calls_without_usage,
  sum(cost) AS cost_usd,
  countIf(lacks_price) AS unpriced_calls,
  multiIf(toInt64(coalesce(sumIf(reported_spans, authority = 3), maxIf(reported_spans, authority = 2)) + ifNull(sumIf(reported_spans, authority = 0), 0)) - toInt64(countIf(is_reported)) < 0, 1, coalesce(sumIf(reported_spans, authority = 3), maxIf(reported_spans, authority = 2)) IS NOT NULL, toInt64(coalesce(sumIf(reported_spans, authority = 3), maxIf(reported_spans, authority = 2)) + ifNull(sumIf(reported_spans, authority = 0), 0)) - toInt64(countIf(is_reported)),
    toInt64(maxIf(reported_calls, authority >= 2)) - toInt64(model_calls + tool_calls) < 0, 0, toInt64(maxIf(reported_calls, authority >= 2)) - toInt64(model_calls + tool_calls)) AS missing_spans,
  CAST(ifNull(missing_spans, 0) > 0, 'Bool') AS partial,
  argMaxIf(part.answer_size, latest, authority >= 2) AS answer_size,
  argMaxIf(part.answer_empty, latest, authority >= 2) AS answer_empty,
  if((max(authority) >= 2 OR run_id = trace_id), argMax(part.error_type, latest), '') AS error_type,
  if((max(authority) >= 2 OR run_id = trace_id), argMax(part.error_code, latest), '') AS error_code,
  if((max(authority) >= 2 OR run_id = trace_id), argMax(part.error_template, latest), '') AS error_template,
  if((max(authority) >= 2 OR run_id = trace_id), nullIf(argMax(ifNull(part.http_status, 0), latest), 0), NULL) AS http_status
FROM (
SELECT run_id, trace_id, span_id, service, input_hash, answer_size, answer_empty, run_duration_ms, run_model_ms, run_tool_ms, run_tools, agent, agent_version, user_id, conversation_id, task_id, feature, error_type, error_code, error_template, http_status,
  if(run_root, 3, 0) AS authority,
  toUnixTimestamp64Nano(timestamp) AS start_ns,
  toUnixTimestamp64Nano(timestamp) + toInt64(duration_ns) AS end_ns,
  bitShiftLeft(toUInt64(authority), 62) + bitShiftRight(bitShiftLeft(toUInt64(end_ns), 1), 11) * 512 + cityHash64(span_id) % 512 AS latest,
  bitShiftLeft(toUInt64(authority), 62) + bitShiftRight(bitShiftLeft(toUInt64(bitNot(start_ns)), 1), 11) * 512 + cityHash64(span_id) % 512 AS earliest,
  multiIf(run_outcome != '', run_outcome, status != 'Error', 'ok', error_type LIKE '%AbortError', 'cancelled', 'failed') AS verdict,
  if(kind = 'model' AND NOT counted, CAST('other', 'Enum8(\'other\', \'agent\', \'model\', \'tool\', \'retrieval\', \'memory\', \'guardrail\')'), CAST(kind, 'Enum8(\'other\', \'agent\', \'model\', \'tool\', \'retrieval\', \'memory\', \'guardrail\')')) AS step,
  status = 'Error' AS step_failed,
  tool_status AS step_status,
  if(counted, if(response_model != '', response_model, request_model), '') AS model,
  if(counted, request_model, '') AS requested,
  counted AND unpriced AS lacks_price,
  without_usage AS lacks_usage,
  run_span_count AS reported_spans,
  run_model_calls + run_tool_calls AS reported_calls,
  (scope = 'spanglass') AND has_run_id AS is_reported,
  if(counted, cost_usd, NULL) AS cost,
  if(counted, input_tokens, NULL) AS own_input_tokens,
  if(counted, output_tokens, NULL) AS own_output_tokens,
  if(counted, cache_read_tokens, NULL) AS own_cache_read_tokens,
  if(counted, cache_write_tokens, NULL) AS own_cache_write_tokens,
  if(counted, reasoning_tokens, NULL) AS own_reasoning_tokens
FROM (SELECT span.* EXCEPT (run_id, run_root, agent, agent_version, user_id, conversation_id, task_id, feature),
  multiIf(span.run_id != '', span.run_id, ancestor_run_id != '', ancestor_run_id, top_agent != '', top_agent, span.trace_id) AS run_id,
  CAST(span.run_root OR (span.run_id = '' AND ancestor_run_id = '' AND top_agent = span.span_id), 'Bool') AS run_root,
  if(span.agent != '', span.agent, ancestor_agent) AS agent, if(span.agent_version != '', span.agent_version, ancestor_agent_version) AS agent_version, if(span.user_id != '', span.user_id, ancestor_user_id) AS user_id, if(span.conversation_id != '', span.conversation_id, ancestor_conversation_id) AS conversation_id, if(span.task_id != '', span.task_id, ancestor_task_id) AS task_id, if(span.feature != '', span.feature, ancestor_feature) AS feature,
  CAST(span.kind = 'model' AND NOT (operation = 'fetch_response' AND input_tokens IS NULL AND output_tokens IS NULL) AND NOT is_repeat, 'Bool') AS counted,
  CAST(counted AND if(input_tokens IS NULL,
    NOT (status = 'Error' AND ifNull(http_status, 0) >= 400),
    output_tokens IS NULL AND operation NOT IN ('embeddings', 'rerank')), 'Bool') AS without_usage
FROM (SELECT * FROM spanglass.spans FINAL WHERE (timestamp >= {since:DateTime64(3, 'UTC')} - INTERVAL 1 DAY AND timestamp < {until:DateTime64(3, 'UTC')} + INTERVAL 1 DAY) AND (kind != 'other' OR (scope = 'spanglass') AND run_id != '')) AS span
LEFT JOIN (
WITH RECURSIVE ancestry AS (
  SELECT trace_id, span_id, parent_span_id, kind, native, run_id, agent, agent_version, user_id, conversation_id, task_id, feature, span_id AS origin, native AS origin_native, toUInt32(0) AS depth,
    kind = 'model' AS within_call, '' AS repeat
  FROM (
    SELECT trace_id, span_id, parent_span_id, kind, native, run_id, agent, agent_version, user_id, conversation_id, task_id, feature FROM spanglass.spans WHERE (timestamp >= {since:DateTime64(3, 'UTC')} - INTERVAL 1 DAY AND timestamp < {until:DateTime64(3, 'UTC')} + INTERVAL 1 DAY) AND ((run_id = '' AND kind != 'other') OR (kind = 'model' AND trace_id GLOBAL IN (
      SELECT trace_id FROM spanglass.spans WHERE (timestamp >= {since:DateTime64(3, 'UTC')} - INTERVAL 1 DAY AND timestamp < {until:DateTime64(3, 'UTC')} + INTERVAL 1 DAY) AND kind = 'model' AND NOT native)))
  )
  UNION ALL
  SELECT parent.*, child.origin, child.origin_native, toUInt32(child.depth + 1),
    child.within_call AND parent.kind IN ('other', 'model'),
    multiIf(NOT child.within_call OR parent.kind != 'model', '', NOT parent.native, parent.span_id, NOT child.origin_native, child.origin, '')
  FROM (SELECT trace_id, span_id, parent_span_id, kind, native, run_id, agent, agent_version, user_id, conversation_id, task_id, feature FROM spanglass.spans WHERE (timestamp >= {since:DateTime64(3, 'UTC')} - INTERVAL 1 DAY AND timestamp < {until:DateTime64(3, 'UTC')} + INTERVAL 1 DAY)) AS parent
  JOIN (
    SELECT DISTINCT trace_id, parent_span_id, origin, origin_native, depth, within_call FROM ancestry
    WHERE parent_span_id != '' AND depth < 100 AND (run_id = '' OR within_call)
  ) AS child ON parent.trace_id = child.trace_id AND parent.span_id = child.parent_span_id
)
SELECT trace_id AS lineage_trace, subject AS lineage_span,
  argMinIf(run_id, depth, is_ancestor AND run_id != '') AS ancestor_run_id,
  argMaxIf(span_id, depth, is_ancestor AND kind = 'agent') AS top_agent,
  max(subject = repeat) AS is_repeat,
  argMinIf(toString(agent), depth, is_ancestor AND agent != '') AS ancestor_agent, argMinIf(toString(agent_version), depth, is_ancestor AND agent_version != '') AS ancestor_agent_version, argMinIf(toString(user_id), depth, is_ancestor AND user_id != '') AS ancestor_user_id, argMinIf(toString(conversation_id), depth, is_ancestor AND conversation_id != '') AS ancestor_conversation_id, argMinIf(toString(task_id), depth, is_ancestor AND task_id != '') AS ancestor_task_id, argMinIf(toString(feature), depth, is_ancestor AND feature != '') AS ancestor_feature
FROM ancestry
ARRAY JOIN if(repeat IN ('', origin), [origin], [origin, repeat]) AS subject,
  if(repeat IN ('', origin), [true], [true, false]) AS is_ancestor
GROUP BY trace_id, subject
) AS lineage ON span.trace_id = lineage_trace AND span.span_id = lineage_span)
UNION ALL
SELECT run_id, trace_id, span_id, service, input_hash, answer_size, answer_empty, run_duration_ms, run_model_ms, run_tool_ms, run_tools, agent, agent_version, user_id, conversation_id, task_id, feature, error_type, error_code, error_template, http_status,
  if(name = 'spanglass.run.finished', 2, 1) AS authority,
  toUnixTimestamp64Nano(timestamp) - toInt64(ifNull(run_duration_ms, 0) * 1e6) AS start_ns,
  toUnixTimestamp64Nano(timestamp) AS end_ns,
  bitShiftLeft(toUInt64(authority), 62) + bitShiftRight(bitShiftLeft(toUInt64(end_ns), 1), 11) * 512 + cityHash64(span_id) % 512 AS latest,
  bitShiftLeft(toUInt64(authority), 62) + bitShiftRight(bitShiftLeft(toUInt64(bitNot(start_ns)), 1), 11) * 512 + cityHash64(span_id) % 512 AS earliest,
  run_outcome AS verdict,
  CAST('other', 'Enum8(\'other\', \'agent\', \'model\', \'tool\', \'retrieval\', \'memory\', \'guardrail\')') AS step,
  false AS step_failed,
  toLowCardinality('') AS step_status,
  '' AS model,
  '' AS requested,
  false AS lacks_price,
  false AS lacks_usage,
  run_span_count AS reported_spans,
  run_model_calls + run_tool_calls AS reported_calls,
  false AS is_reported,
  NULL AS cost,
  NULL AS own_input_tokens,
  NULL AS own_output_tokens,
  NULL AS own_cache_read_tokens,
  NULL AS own_cache_write_tokens,
  NULL AS own_reasoning_tokens
FROM spanglass.records
WHERE (timestamp >= {since:DateTime64(3, 'UTC')} - INTERVAL 1 DAY AND timestamp < {until:DateTime64(3, 'UTC')} + INTERVAL 1 DAY) AND run_id != '' AND name IN ['spanglass.run.started', 'spanglass.run.finished']
) AS part
GROUP BY part.run_id)
WHERE started_at >= {since:DateTime64(3, 'UTC')} AND started_at < {until:DateTime64(3, 'UTC')};

CREATE OR REPLACE VIEW spanglass.model_calls AS SELECT timestamp AS started_at, duration_ns / 1e6 AS duration_ms, run_id, trace_id, span_id,
  parent_span_id, service, agent, agent_version, user_id, conversation_id, task_id, feature,
  CAST(status = 'Error', 'Bool') AS failed, error_type, error_code, error_template, http_status,
  operation, provider, request_model, response_model,
  if(response_model != '', response_model, request_model) AS model, finish_reasons, incomplete, attempts,
  first_chunk_ms, input_tokens, output_tokens, cache_read_tokens, cache_write_tokens, reasoning_tokens,
  without_usage, cost_usd, cost_source, unpriced, system_hash, tools_hash, attributes
FROM (SELECT span.* EXCEPT (run_id, run_root, agent, agent_version, user_id, conversation_id, task_id, feature),
  multiIf(span.run_id != '', span.run_id, ancestor_run_id != '', ancestor_run_id, top_agent != '', top_agent, span.trace_id) AS run_id,
  CAST(span.run_root OR (span.run_id = '' AND ancestor_run_id = '' AND top_agent = span.span_id), 'Bool') AS run_root,
  if(span.agent != '', span.agent, ancestor_agent) AS agent, if(span.agent_version != '', span.agent_version, ancestor_agent_version) AS agent_version, if(span.user_id != '', span.user_id, ancestor_user_id) AS user_id, if(span.conversation_id != '', span.conversation_id, ancestor_conversation_id) AS conversation_id, if(span.task_id != '', span.task_id, ancestor_task_id) AS task_id, if(span.feature != '', span.feature, ancestor_feature) AS feature,
  CAST(span.kind = 'model' AND NOT (operation = 'fetch_response' AND input_tokens IS NULL AND output_tokens IS NULL) AND NOT is_repeat, 'Bool') AS counted,
  CAST(counted AND if(input_tokens IS NULL,
    NOT (status = 'Error' AND ifNull(http_status, 0) >= 400),
    output_tokens IS NULL AND operation NOT IN ('embeddings', 'rerank')), 'Bool') AS without_usage
FROM (SELECT * FROM spanglass.spans FINAL WHERE (true) AND kind != 'other') AS span
LEFT JOIN (
WITH RECURSIVE ancestry AS (
  SELECT trace_id, span_id, parent_span_id, kind, native, run_id, agent, agent_version, user_id, conversation_id, task_id, feature, span_id AS origin, native AS origin_native, toUInt32(0) AS depth,
    kind = 'model' AS within_call, '' AS repeat
  FROM (
    SELECT trace_id, span_id, parent_span_id, kind, native, run_id, agent, agent_version, user_id, conversation_id, task_id, feature FROM spanglass.spans WHERE (true) AND ((run_id = '' AND kind != 'other') OR (kind = 'model' AND trace_id GLOBAL IN (
      SELECT trace_id FROM spanglass.spans WHERE (true) AND kind = 'model' AND NOT native)))
  )
  UNION ALL
  SELECT parent.*, child.origin, child.origin_native, toUInt32(child.depth + 1),
    child.within_call AND parent.kind IN ('other', 'model'),
    multiIf(NOT child.within_call OR parent.kind != 'model', '', NOT parent.native, parent.span_id, NOT child.origin_native, child.origin, '')
  FROM (SELECT trace_id, span_id, parent_span_id, kind, native, run_id, agent, agent_version, user_id, conversation_id, task_id, feature FROM spanglass.spans WHERE (true)) AS parent
  JOIN (
    SELECT DISTINCT trace_id, parent_span_id, origin, origin_native, depth, within_call FROM ancestry
    WHERE parent_span_id != '' AND depth < 100 AND (run_id = '' OR within_call)
  ) AS child ON parent.trace_id = child.trace_id AND parent.span_id = child.parent_span_id
)
SELECT trace_id AS lineage_trace, subject AS lineage_span,
  argMinIf(run_id, depth, is_ancestor AND run_id != '') AS ancestor_run_id,
  argMaxIf(span_id, depth, is_ancestor AND kind = 'agent') AS top_agent,
  max(subject = repeat) AS is_repeat,
  argMinIf(toString(agent), depth, is_ancestor AND agent != '') AS ancestor_agent, argMinIf(toString(agent_version), depth, is_ancestor AND agent_version != '') AS ancestor_agent_version, argMinIf(toString(user_id), depth, is_ancestor AND user_id != '') AS ancestor_user_id, argMinIf(toString(conversation_id), depth, is_ancestor AND conversation_id != '') AS ancestor_conversation_id, argMinIf(toString(task_id), depth, is_ancestor AND task_id != '') AS ancestor_task_id, argMinIf(toString(feature), depth, is_ancestor AND feature != '') AS ancestor_feature
FROM ancestry
ARRAY JOIN if(repeat IN ('', origin), [origin], [origin, repeat]) AS subject,
  if(repeat IN ('', origin), [true], [true, false]) AS is_ancestor
GROUP BY trace_id, subject
) AS lineage ON span.trace_id = lineage_trace AND span.span_id = lineage_span) WHERE counted;

CREATE OR REPLACE VIEW spanglass.model_calls_between AS SELECT * FROM (SELECT timestamp AS started_at, duration_ns / 1e6 AS duration_ms, run_id, trace_id, span_id,
  parent_span_id, service, agent, agent_version, user_id, conversation_id, task_id, feature,
  CAST(status = 'Error', 'Bool') AS failed, error_type, error_code, error_template, http_status,
  operation, provider, request_model, response_model,
  if(response_model != '', response_model, request_model) AS model, finish_reasons, incomplete, attempts,
  first_chunk_ms, input_tokens, output_tokens, cache_read_tokens, cache_write_tokens, reasoning_tokens,
  without_usage, cost_usd, cost_source, unpriced, system_hash, tools_hash, attributes
FROM (SELECT span.* EXCEPT (run_id, run_root, agent, agent_version, user_id, conversation_id, task_id, feature),
  multiIf(span.run_id != '', span.run_id, ancestor_run_id != '', ancestor_run_id, top_agent != '', top_agent, span.trace_id) AS run_id,
  CAST(span.run_root OR (span.run_id = '' AND ancestor_run_id = '' AND top_agent = span.span_id), 'Bool') AS run_root,
  if(span.agent != '', span.agent, ancestor_agent) AS agent, if(span.agent_version != '', span.agent_version, ancestor_agent_version) AS agent_version, if(span.user_id != '', span.user_id, ancestor_user_id) AS user_id, if(span.conversation_id != '', span.conversation_id, ancestor_conversation_id) AS conversation_id, if(span.task_id != '', span.task_id, ancestor_task_id) AS task_id, if(span.feature != '', span.feature, ancestor_feature) AS feature,
  CAST(span.kind = 'model' AND NOT (operation = 'fetch_response' AND input_tokens IS NULL AND output_tokens IS NULL) AND NOT is_repeat, 'Bool') AS counted,
  CAST(counted AND if(input_tokens IS NULL,
    NOT (status = 'Error' AND ifNull(http_status, 0) >= 400),
    output_tokens IS NULL AND operation NOT IN ('embeddings', 'rerank')), 'Bool') AS without_usage
FROM (SELECT * FROM spanglass.spans FINAL WHERE (timestamp >= {since:DateTime64(3, 'UTC')} - INTERVAL 1 DAY AND timestamp < {until:DateTime64(3, 'UTC')} + INTERVAL 1 DAY) AND kind != 'other') AS span
LEFT JOIN (
WITH RECURSIVE ancestry AS (
  SELECT trace_id, span_id, parent_span_id, kind, native, run_id, agent, agent_version, user_id, conversation_id, task_id, feature, span_id AS origin, native AS origin_native, toUInt32(0) AS depth,
    kind = 'model' AS within_call, '' AS repeat
  FROM (
    SELECT trace_id, span_id, parent_span_id, kind, native, run_id, agent, agent_version, user_id, conversation_id, task_id, feature FROM spanglass.spans WHERE (timestamp >= {since:DateTime64(3, 'UTC')} - INTERVAL 1 DAY AND timestamp < {until:DateTime64(3, 'UTC')} + INTERVAL 1 DAY) AND ((run_id = '' AND kind != 'other') OR (kind = 'model' AND trace_id GLOBAL IN (
      SELECT trace_id FROM spanglass.spans WHERE (timestamp >= {since:DateTime64(3, 'UTC')} - INTERVAL 1 DAY AND timestamp < {until:DateTime64(3, 'UTC')} + INTERVAL 1 DAY) AND kind = 'model' AND NOT native)))
  )
  UNION ALL
  SELECT parent.*, child.origin, child.origin_native, toUInt32(child.depth + 1),
    child.within_call AND parent.kind IN ('other', 'model'),
    multiIf(NOT child.within_call OR parent.kind != 'model', '', NOT parent.native, parent.span_id, NOT child.origin_native, child.origin, '')
  FROM (SELECT trace_id, span_id, parent_span_id, kind, native, run_id, agent, agent_version, user_id, conversation_id, task_id, feature FROM spanglass.spans WHERE (timestamp >= {since:DateTime64(3, 'UTC')} - INTERVAL 1 DAY AND timestamp < {until:DateTime64(3, 'UTC')} + INTERVAL 1 DAY)) AS parent
  JOIN (
    SELECT DISTINCT trace_id, parent_span_id, origin, origin_native, depth, within_call FROM ancestry
    WHERE parent_span_id != '' AND depth < 100 AND (run_id = '' OR within_call)
  ) AS child ON parent.trace_id = child.trace_id AND parent.span_id = child.parent_span_id
)
SELECT trace_id AS lineage_trace, subject AS lineage_span,
  argMinIf(run_id, depth, is_ancestor AND run_id != '') AS ancestor_run_id,
  argMaxIf(span_id, depth, is_ancestor AND kind = 'agent') AS top_agent,
  max(subject = repeat) AS is_repeat,
  argMinIf(toString(agent), depth, is_ancestor AND agent != '') AS ancestor_agent, argMinIf(toString(agent_version), depth, is_ancestor AND agent_version != '') AS ancestor_agent_version, argMinIf(toString(user_id), depth, is_ancestor AND user_id != '') AS ancestor_user_id, argMinIf(toString(conversation_id), depth, is_ancestor AND conversation_id != '') AS ancestor_conversation_id, argMinIf(toString(task_id), depth, is_ancestor AND task_id != '') AS ancestor_task_id, argMinIf(toString(feature), depth, is_ancestor AND feature != '') AS ancestor_feature
FROM ancestry
ARRAY JOIN if(repeat IN ('', origin), [origin], [origin, repeat]) AS subject,
  if(repeat IN ('', origin), [true], [true, false]) AS is_ancestor
GROUP BY trace_id, subject
) AS lineage ON span.trace_id = lineage_trace AND span.span_id = lineage_span) WHERE counted)
WHERE started_at >= {since:DateTime64(3, 'UTC')} AND started_at < {until:DateTime64(3, 'UTC')};

CREATE OR REPLACE VIEW spanglass.tool_calls AS SELECT timestamp AS started_at, duration_ns / 1e6 AS duration_ms, run_id, trace_id, span_id,
  parent_span_id, service, agent, agent_version, user_id, conversation_id, task_id, feature,
  CAST(status = 'Error', 'Bool') AS failed, error_type, error_code, error_template, http_status,
  tool, tool_status, tool_attempt, side_effect, arguments_valid, arguments_match, arguments_hash,
  argument_hashes, result_size, result_shape, result_empty, attributes
FROM (SELECT span.* EXCEPT (run_id, run_root, agent, agent_version, user_id, conversation_id, task_id, feature),
  multiIf(span.run_id != '', span.run_id, ancestor_run_id != '', ancestor_run_id, top_agent != '', top_agent, span.trace_id) AS run_id,
  CAST(span.run_root OR (span.run_id = '' AND ancestor_run_id = '' AND top_agent = span.span_id), 'Bool') AS run_root,
  if(span.agent != '', span.agent, ancestor_agent) AS agent, if(span.agent_version != '', span.agent_version, ancestor_agent_version) AS agent_version, if(span.user_id != '', span.user_id, ancestor_user_id) AS user_id, if(span.conversation_id != '', span.conversation_id, ancestor_conversation_id) AS conversation_id, if(span.task_id != '', span.task_id, ancestor_task_id) AS task_id, if(span.feature != '', span.feature, ancestor_feature) AS feature,
  CAST(span.kind = 'model' AND NOT (operation = 'fetch_response' AND input_tokens IS NULL AND output_tokens IS NULL) AND NOT is_repeat, 'Bool') AS counted,
  CAST(counted AND if(input_tokens IS NULL,
    NOT (status = 'Error' AND ifNull(http_status, 0) >= 400),
    output_tokens IS NULL AND operation NOT IN ('embeddings', 'rerank')), 'Bool') AS without_usage
FROM (SELECT * FROM spanglass.spans FINAL WHERE (true) AND kind != 'other') AS span
LEFT JOIN (
WITH RECURSIVE ancestry AS (
  SELECT trace_id, span_id, parent_span_id, kind, native, run_id, agent, agent_version, user_id, conversation_id, task_id, feature, span_id AS origin, native AS origin_native, toUInt32(0) AS depth,
    kind = 'model' AS within_call, '' AS repeat
  FROM (
    SELECT trace_id, span_id, parent_span_id, kind, native, run_id, agent, agent_version, user_id, conversation_id, task_id, feature FROM spanglass.spans WHERE (true) AND ((run_id = '' AND kind != 'other') OR (kind = 'model' AND trace_id GLOBAL IN (
      SELECT trace_id FROM spanglass.spans WHERE (true) AND kind = 'model' AND NOT native)))
  )
  UNION ALL
  SELECT parent.*, child.origin, child.origin_native, toUInt32(child.depth + 1),
    child.within_call AND parent.kind IN ('other', 'model'),
    multiIf(NOT child.within_call OR parent.kind != 'model', '', NOT parent.native, parent.span_id, NOT child.origin_native, child.origin, '')
  FROM (SELECT trace_id, span_id, parent_span_id, kind, native, run_id, agent, agent_version, user_id, conversation_id, task_id, feature FROM spanglass.spans WHERE (true)) AS parent
  JOIN (
    SELECT DISTINCT trace_id, parent_span_id, origin, origin_native, depth, within_call FROM ancestry
    WHERE parent_span_id != '' AND depth < 100 AND (run_id = '' OR within_call)
  ) AS child ON parent.trace_id = child.trace_id AND parent.span_id = child.parent_span_id
)
SELECT trace_id AS lineage_trace, subject AS lineage_span,
  argMinIf(run_id, depth, is_ancestor AND run_id != '') AS ancestor_run_id,
  argMaxIf(span_id, depth, is_ancestor AND kind = 'agent') AS top_agent,
  max(subject = repeat) AS is_repeat,
  argMinIf(toString(agent), depth, is_ancestor AND agent != '') AS ancestor_agent, argMinIf(toString(agent_version), depth, is_ancestor AND agent_version != '') AS ancestor_agent_version, argMinIf(toString(user_id), depth, is_ancestor AND user_id != '') AS ancestor_user_id, argMinIf(toString(conversation_id), depth, is_ancestor AND conversation_id != '') AS ancestor_conversation_id, argMinIf(toString(task_id), depth, is_ancestor AND task_id != '') AS ancestor_task_id, argMinIf(toString(feature), depth, is_ancestor AND feature != '') AS ancestor_feature
FROM ancestry
ARRAY JOIN if(repeat IN ('', origin), [origin], [origin, repeat]) AS subject,
  if(repeat IN ('', origin), [true], [true, false]) AS is_ancestor
GROUP BY trace_id, subject
) AS lineage ON span.trace_id = lineage_trace AND span.span_id = lineage_span) WHERE kind = 'tool';

CREATE OR REPLACE VIEW spanglass.tool_calls_between AS SELECT * FROM (SELECT timestamp AS started_at, duration_ns / 1e6 AS duration_ms, run_id, trace_id, span_id,
  parent_span_id, service, agent, agent_version, user_id, conversation_id, task_id, feature,
  CAST(status = 'Error', 'Bool') AS failed, error_type, error_code, error_template, http_status,
  tool, tool_status, tool_attempt, side_effect, arguments_valid, arguments_match, arguments_hash,
  argument_hashes, result_size, result_shape, result_empty, attributes
FROM (SELECT span.* EXCEPT (run_id, run_root, agent, agent_version, user_id, conversation_id, task_id, feature),
  multiIf(span.run_id != '', span.run_id, ancestor_run_id != '', ancestor_run_id, top_agent != '', top_agent, span.trace_id) AS run_id,
  CAST(span.run_root OR (span.run_id = '' AND ancestor_run_id = '' AND top_agent = span.span_id), 'Bool') AS run_root,
  if(span.agent != '', span.agent, ancestor_agent) AS agent, if(span.agent_version != '', span.agent_version, ancestor_agent_version) AS agent_version, if(span.user_id != '', span.user_id, ancestor_user_id) AS user_id, if(span.conversation_id != '', span.conversation_id, ancestor_conversation_id) AS conversation_id, if(span.task_id != '', span.task_id, ancestor_task_id) AS task_id, if(span.feature != '', span.feature, ancestor_feature) AS feature,
  CAST(span.kind = 'model' AND NOT (operation = 'fetch_response' AND input_tokens IS NULL AND output_tokens IS NULL) AND NOT is_repeat, 'Bool') AS counted,
  CAST(counted AND if(input_tokens IS NULL,
    NOT (status = 'Error' AND ifNull(http_status, 0) >= 400),
    output_tokens IS NULL AND operation NOT IN ('embeddings', 'rerank')), 'Bool') AS without_usage
FROM (SELECT * FROM spanglass.spans FINAL WHERE (timestamp >= {since:DateTime64(3, 'UTC')} - INTERVAL 1 DAY AND timestamp < {until:DateTime64(3, 'UTC')} + INTERVAL 1 DAY) AND kind != 'other') AS span
LEFT JOIN (
WITH RECURSIVE ancestry AS (
  SELECT trace_id, span_id, parent_span_id, kind, native, run_id, agent, agent_version, user_id, conversation_id, task_id, feature, span_id AS origin, native AS origin_native, toUInt32(0) AS depth,
    kind = 'model' AS within_call, '' AS repeat
  FROM (
    SELECT trace_id, span_id, parent_span_id, kind, native, run_id, agent, agent_version, user_id, conversation_id, task_id, feature FROM spanglass.spans WHERE (timestamp >= {since:DateTime64(3, 'UTC')} - INTERVAL 1 DAY AND timestamp < {until:DateTime64(3, 'UTC')} + INTERVAL 1 DAY) AND ((run_id = '' AND kind != 'other') OR (kind = 'model' AND trace_id GLOBAL IN (
      SELECT trace_id FROM spanglass.spans WHERE (timestamp >= {since:DateTime64(3, 'UTC')} - INTERVAL 1 DAY AND timestamp < {until:DateTime64(3, 'UTC')} + INTERVAL 1 DAY) AND kind = 'model' AND NOT native)))
  )
  UNION ALL
  SELECT parent.*, child.origin, child.origin_native, toUInt32(child.depth + 1),
    child.within_call AND parent.kind IN ('other', 'model'),
    multiIf(NOT child.within_call OR parent.kind != 'model', '', NOT parent.native, parent.span_id, NOT child.origin_native, child.origin, '')
  FROM (SELECT trace_id, span_id, parent_span_id, kind, native, run_id, agent, agent_version, user_id, conversation_id, task_id, feature FROM spanglass.spans WHERE (timestamp >= {since:DateTime64(3, 'UTC')} - INTERVAL 1 DAY AND timestamp < {until:DateTime64(3, 'UTC')} + INTERVAL 1 DAY)) AS parent
  JOIN (
    SELECT DISTINCT trace_id, parent_span_id, origin, origin_native, depth, within_call FROM ancestry
    WHERE parent_span_id != '' AND depth < 100 AND (run_id = '' OR within_call)
  ) AS child ON parent.trace_id = child.trace_id AND parent.span_id = child.parent_span_id
)
SELECT trace_id AS lineage_trace, subject AS lineage_span,
  argMinIf(run_id, depth, is_ancestor AND run_id != '') AS ancestor_run_id,
  argMaxIf(span_id, depth, is_ancestor AND kind = 'agent') AS top_agent,
  max(subject = repeat) AS is_repeat,
  argMinIf(toString(agent), depth, is_ancestor AND agent != '') AS ancestor_agent, argMinIf(toString(agent_version), depth, is_ancestor AND agent_version != '') AS ancestor_agent_version, argMinIf(toString(user_id), depth, is_ancestor AND user_id != '') AS ancestor_user_id, argMinIf(toString(conversation_id), depth, is_ancestor AND conversation_id != '') AS ancestor_conversation_id, argMinIf(toString(task_id), depth, is_ancestor AND task_id != '') AS ancestor_task_id, argMinIf(toString(feature), depth, is_ancestor AND feature != '') AS ancestor_feature
FROM ancestry
ARRAY JOIN if(repeat IN ('', origin), [origin], [origin, repeat]) AS subject,
  if(repeat IN ('', origin), [true], [true, false]) AS is_ancestor
GROUP BY trace_id, subject
) AS lineage ON span.trace_id = lineage_trace AND span.span_id = lineage_span) WHERE kind = 'tool')
WHERE started_at >= {since:DateTime64(3, 'UTC')} AND started_at < {until:DateTime64(3, 'UTC')};

CREATE OR REPLACE VIEW spanglass.audit_records AS SELECT * EXCEPT preference FROM (
  SELECT timestamp AS started_at, run_id, trace_id, span_id, service, agent, user_id, tool,
  audit_actor AS actor, audit_action AS action, audit_resource AS resource, tool_status, error_type, 0 AS preference FROM spanglass.spans
  WHERE (true) AND side_effect AND tool_status NOT IN ('requested', 'skipped', 'pending')
  UNION ALL
  SELECT timestamp AS started_at, run_id, trace_id, span_id, service, agent, user_id, tool,
  audit_actor AS actor, audit_action AS action, audit_resource AS resource, tool_status, error_type, 1 AS preference FROM spanglass.records
  WHERE (true) AND name = 'spanglass.audit'
) ORDER BY preference LIMIT 1 BY trace_id, span_id, if(span_id = '', toUnixTimestamp64Nano(started_at), 0);

CREATE OR REPLACE VIEW spanglass.audit_records_between AS SELECT * FROM (SELECT * EXCEPT preference FROM (
  SELECT timestamp AS started_at, run_id, trace_id, span_id, service, agent, user_id, tool,
  audit_actor AS actor, audit_action AS action, audit_resource AS resource, tool_status, error_type, 0 AS preference FROM spanglass.spans
  WHERE (timestamp >= {since:DateTime64(3, 'UTC')} - INTERVAL 1 DAY AND timestamp < {until:DateTime64(3, 'UTC')} + INTERVAL 1 DAY) AND side_effect AND tool_status NOT IN ('requested', 'skipped', 'pending')
  UNION ALL
  SELECT timestamp AS started_at, run_id, trace_id, span_id, service, agent, user_id, tool,
  audit_actor AS actor, audit_action AS action, audit_resource AS resource, tool_status, error_type, 1 AS preference FROM spanglass.records
  WHERE (timestamp >= {since:DateTime64(3, 'UTC')} - INTERVAL 1 DAY AND timestamp < {until:DateTime64(3, 'UTC')} + INTERVAL 1 DAY) AND name = 'spanglass.audit'
) ORDER BY preference LIMIT 1 BY trace_id, span_id, if(span_id = '', toUnixTimestamp64Nano(started_at), 0))
WHERE started_at >= {since:DateTime64(3, 'UTC')} AND started_at < {until:DateTime64(3, 'UTC')};

CREATE OR REPLACE VIEW spanglass.evaluations AS SELECT timestamp AS started_at, run_id, trace_id, span_id, service, agent, agent_version, feature, tool,
  attributes['gen_ai.evaluation.name'] AS evaluation, attributes['spanglass.evaluation.source'] AS source,
  ifNotFinite(toFloat64OrNull(attributes['gen_ai.evaluation.score.value']), NULL) AS score,
  attributes['gen_ai.evaluation.score.label'] AS label, error_type, fingerprint
FROM spanglass.records WHERE (true) AND name = 'gen_ai.evaluation.result'
ORDER BY timestamp DESC, fingerprint
LIMIT 1 BY run_id, trace_id, span_id, evaluation, if(source = 'review', 0, cityHash64(timestamp, fingerprint));

CREATE OR REPLACE VIEW spanglass.evaluations_between AS SELECT * FROM (SELECT timestamp AS started_at, run_id, trace_id, span_id, service, agent, agent_version, feature, tool,
  attributes['gen_ai.evaluation.name'] AS evaluation, attributes['spanglass.evaluation.source'] AS source,
  ifNotFinite(toFloat64OrNull(attributes['gen_ai.evaluation.score.value']), NULL) AS score,
  attributes['gen_ai.evaluation.score.label'] AS label, error_type, fingerprint
FROM spanglass.records WHERE (timestamp >= {since:DateTime64(3, 'UTC')} - INTERVAL 1 DAY AND timestamp < {until:DateTime64(3, 'UTC')} + INTERVAL 1 DAY) AND name = 'gen_ai.evaluation.result'
ORDER BY timestamp DESC, fingerprint
LIMIT 1 BY run_id, trace_id, span_id, evaluation, if(source = 'review', 0, cityHash64(timestamp, fingerprint)))
WHERE started_at >= {since:DateTime64(3, 'UTC')} AND started_at < {until:DateTime64(3, 'UTC')};

INSERT INTO spanglass.settings (name, value) SETTINGS distributed_foreground_insert = 1 SELECT 'views', '96a17a7aecf48036';
